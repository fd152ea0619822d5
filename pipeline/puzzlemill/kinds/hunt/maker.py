"""What a hunt section tries, in order: which featured word, and which of its `hide` words."""

import itertools
from collections.abc import Iterator, Sequence

from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.chance import seeded, shuffled
from puzzlemill.kinds.hunt.build import Builder
from puzzlemill.kinds.hunt.featured import USUAL_LENGTH, FeaturedOrder
from puzzlemill.kinds.hunt.pack import Packer
from puzzlemill.kinds.hunt.planter import Planting
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.maker import Avoid, Candidate, Cost, Maker, Miss, Task, redraw_numbers
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section, Tally
from puzzlemill.words.forms import Forms, stem
from puzzlemill.words.stars import star_clues

SPARE_POOL = 300  # the best of the words that a section has not reached
SPARE_WORDS = 4  # tried for a puzzle that is drawn again
TOPIC_STARS = 3  # tried in one task


class HuntMaker(Maker[HuntPromises]):
    def __init__(self, section: Section[HuntPromises], solver: Solver) -> None:
        self.section, self.order = section, FeaturedOrder(section, solver.lexicon)
        self.builder = Builder(section, solver, self.order)

    def make(self, task: Task) -> Candidate | Miss:
        if not self.section.topic:
            return self.builder.build(task)
        self.order.require_words()
        misses: list[Miss] = []
        ranked = self._topic_stars(task)
        stars = ranked[:TOPIC_STARS]
        if task.insists or self.section.topic.is_own:  # one that has been featured is known to leave room
            stars += [star for star in ranked[TOPIC_STARS:] if star in task.stale][:TOPIC_STARS]
        for star in stars:
            outcome = self.builder.build(task._replace(featured=star))
            if isinstance(outcome, Candidate):
                return outcome
            misses.append(outcome)
        cost = Cost(sum(miss.cost.attempts for miss in misses), sum(miss.cost.moves for miss in misses))
        return min(misses, key=lambda miss: miss.distance)._replace(cost=cost)

    def make_all(self, tasks: Sequence[Task]) -> list[Candidate | Miss]:
        return super().make_all(tasks) if self.section.topic else self.builder.build_all(tasks)

    def _topic_stars(self, task: Task) -> list[str]:
        """The topic's long words, the best first: unused, leaving room for the others, and with a bundled clue."""
        section, promises = self.section, self.section.promises
        used, clued = (
            {word: when for when, word in enumerate(task.stale, 1)},
            star_clues(promises.stars, section.british),
        )
        themed = section.topic.star_clues if section.topic and not section.topic.is_own else {}
        words = shuffled(seeded(section.seed, section.date, task.number), sorted(self.order.words))

        def rank(word: str) -> tuple[int, bool, bool]:
            has_clue = word in clued or word in themed
            return used.get(word, 0), 2 * len(word) > promises.shape.cells + 2, not has_clue

        return sorted(words, key=rank)

    def featured_supply(self) -> Sequence[str]:
        return self.order.words

    def tasks(self, start: int, avoid: Avoid) -> Iterator[Task]:
        self.order.require_words()
        return self._on_theme(start, avoid) if self.section.promises.on_theme else self._in_order(start, avoid)

    def _in_order(self, start: int, avoid: Avoid) -> Iterator[Task]:
        order, own = self.order, self.section.promises.own_stars
        supply = len(order.words)
        endless = avoid.endless and any(word not in avoid.barred for word in itertools.islice(order.words, order.roomy))
        indexes = itertools.count(start) if endless else range(start, supply)
        for index in indexes:
            word = order[index]
            waits = index < supply and word in avoid.elsewhere and word not in own
            if word not in avoid.barred and not waits:
                yield Task(index, word, None, not order.crowds(index), index + 1, may_repeat=index >= supply)

    def _on_theme(self, start: int, avoid: Avoid) -> Iterator[Task]:
        words, unused = self._least_recent_first(avoid.barred, avoid.elsewhere)
        for index in itertools.count(start):
            yield Task(index, words[index % len(words)], next_index=index + 1, may_repeat=index >= unused)

    def _least_recent_first(self, *used: Forms) -> tuple[list[str], int]:
        """The words that leave the grid room, and how many of them are unused."""
        when = {stem(word): at for at, word in enumerate(itertools.chain(*used), 1)}
        words = sorted(self.order.words[: self.order.roomy], key=lambda word: when.get(stem(word), 0))
        return words, sum(stem(word) not in when for word in words)

    def packings(self) -> Iterator[Sequence[Planting]]:
        return self._packer(self.section.promises.hide).packings(self.section.count)

    def hiding_tasks(self, share: Planting, tally: Tally, avoid: Avoid) -> Iterator[Task]:
        numbers = itertools.count(-tally.candidates - 1, -1)
        if own := self._own_featured(share, avoid.barred):
            return (Task(number, own, share) for number in numbers)
        in_order = self.tasks(tally.next_index, avoid)
        return (task._replace(number=next(numbers), share=share, patient=True) for task in in_order)

    def redraw_tasks(
        self, record: Record, slot: int, times: int, tally: Tally, avoid: Avoid, used: Forms
    ) -> Iterator[Task]:
        share, numbers = None, redraw_numbers(slot, times)
        if self.section.promises.hide and record["hidden"]:
            (share,) = next(self._packer(record["hidden"], slot, times).packings(1))
            if own := self._own_featured(share, avoid.barred):
                return (Task(number, own, share) for number in numbers)
        if self.section.promises.on_theme:
            by_age = itertools.cycle(self._least_recent_first(avoid.barred, avoid.elsewhere, used)[0])
            return (Task(number, word, may_repeat=True) for number, word in zip(numbers, by_age, strict=False))
        # Each slot begins with spare words of its own, so that two replacements seldom want the same one.
        spare = self.order.words[tally.next_index : self.order.roomy]
        taken = used, avoid.barred, avoid.elsewhere
        stars = [
            word
            for word in self.order.words[: len(self.section.promises.own_stars)]
            if word in self.section.promises.own_stars
        ]
        lane = stars + spare[:SPARE_POOL][slot :: tally.count] + spare
        unused = (word for word in lane if not any(word in words for words in taken))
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

    def _own_featured(self, share: Planting, barred: Forms) -> str | None:
        """The longest of a grid's `hide` words is its featured one, if it is long enough."""
        if self.section.promises.own_stars:
            return None
        own = max(sorted(word for word in share.paths if word not in barred), key=len, default="")
        shortest = self.section.promises.featured_length or min(USUAL_LENGTH, max(map(len, share.paths)))
        return own if len(own) >= shortest else None
