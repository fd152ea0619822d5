"""What a hunt section tries, in order: which featured word, and which of its `hide` words."""

import itertools
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet

from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.chance import seeded
from puzzlemill.kinds.hunt.build import Builder
from puzzlemill.kinds.hunt.featured import USUAL_LENGTH, FeaturedOrder
from puzzlemill.kinds.hunt.pack import Packer
from puzzlemill.kinds.hunt.planter import Planting
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.maker import Candidate, Maker, Miss, Task, redraw_numbers
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section, Tally

SPARE_WORDS = 4  # tried for a puzzle that is drawn again


class HuntMaker(Maker):
    def __init__(self, section: Section[HuntPromises], solver: Solver) -> None:
        self.section, self.order = section, FeaturedOrder(section, solver.lexicon)
        self.builder = Builder(section, solver, self.order.shortest)

    def make(self, task: Task) -> Candidate | Miss:
        return self.builder.build(task)

    def featured_supply(self) -> Sequence[str]:
        return self.order.words

    def tasks(self, start: int, barred: AbstractSet[str], endless: bool) -> Iterator[Task]:
        order = self.order
        order.require_words()
        supply = len(order.words)
        endless = endless and any(word not in barred for word in itertools.islice(order.words, order.roomy))
        indexes = itertools.count(start) if endless else range(start, supply)
        for index in indexes:
            if (word := order[index]) not in barred:
                yield Task(index, word, None, not order.crowds(index), index + 1, may_repeat=index >= supply)

    def packings(self) -> Iterator[Sequence[Planting]]:
        return self._packer(self.section.promises.hide).packings(self.section.count)

    def hiding_tasks(self, share: Planting, tally: Tally, barred: AbstractSet[str], endless: bool) -> Iterator[Task]:
        numbers = itertools.count(-tally.candidates - 1, -1)
        if own := self._own_featured(share, barred):
            return (Task(number, own, share) for number in numbers)
        in_order = self.tasks(tally.next_index, barred, endless)
        return (task._replace(number=next(numbers), share=share, patient=True) for task in in_order)

    def redraw_tasks(
        self, record: Record, slot: int, times: int, tally: Tally, barred: AbstractSet[str], used: AbstractSet[str]
    ) -> Iterator[Task]:
        share, numbers = None, redraw_numbers(slot, times)
        if self.section.promises.hide and record["hidden"]:
            (share,) = next(self._packer(record["hidden"], slot, times).packings(1))
            if own := self._own_featured(share, barred):
                return (Task(number, own, share) for number in numbers)
        # Each slot begins with spare words of its own, so that two replacements seldom want the same one.
        spare = self.order.words[tally.next_index : self.order.roomy]
        unused = (word for word in spare[slot :: tally.count] + spare if word not in used and word not in barred)
        tried = itertools.islice(unused, times - 1, times - 1 + SPARE_WORDS)
        # The puzzle's own word is the last resort, if it still counts: any other would be a repeat.
        resort = [record["featured"]] if self._can_plant(record["featured"]) else self.order.words[: self.order.roomy]
        words = itertools.chain(tried, itertools.cycle(resort))
        return (Task(number, word, share) for number, word in zip(numbers, words, strict=False))

    def _can_plant(self, word: str) -> bool:
        return self.builder.solver.lexicon.number(word) in self.builder.plantable.numbers

    def _packer(self, words: Sequence[str], *seed: int) -> Packer:
        section = self.section
        rng = seeded(section.seed, section.date, section.stream, "pack", *seed)
        return Packer(self.builder.planter, words, section.effort, rng)

    def _own_featured(self, share: Planting, barred: AbstractSet[str]) -> str | None:
        """The longest of a grid's `hide` words is its featured one, if it is long enough."""
        own = max(sorted(word for word in share.paths if word not in barred), key=len, default="")
        shortest = self.section.promises.featured_length or min(USUAL_LENGTH, max(map(len, share.paths)))
        return own if len(own) >= shortest else None
