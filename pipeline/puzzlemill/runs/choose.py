"""Accepts a section's candidates in index order, turning repeats away."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, repeat
from itertools import count as counting

from puzzlemill.errors import CheckError
from puzzlemill.kernels.chance import seeded
from puzzlemill.kinds.hunt.featured import USUAL_LENGTH
from puzzlemill.kinds.hunt.maker import Candidate, Task
from puzzlemill.kinds.hunt.pack import Packer
from puzzlemill.kinds.hunt.planter import Planting
from puzzlemill.kinds.hunt.validate import FAULTS
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section
from puzzlemill.runs.pool import WorkerPool

FAILURES = 8  # candidates in a row, before their puzzle fails
FAILURE_STRIKES = 24  # a repeat costs fewer: one for each attempt that it took, up to a third of these


@dataclass
class Ledger:
    """What a run must not repeat."""

    barred: set[str] = field(default_factory=set)  # featured words that the archive rules out
    gap_days: int = 0  # if set, no featured word comes twice in the run either
    archived: Callable[[str], bool] = lambda grid_id: False
    ids: set[int] = field(default_factory=set)


@dataclass
class Tally:
    """A section's progress, as kept in a checkpoint and then in the manifest."""

    count: int = 0
    next_index: int = 0
    featured_supply: int | None = None  # how many featured words there were, if they ran out
    candidates: int = 0
    attempts: int = 0
    moves: int = 0
    first_faults: list[int] = field(default_factory=lambda: [0] * len(FAULTS))
    rejected: dict[str, int] = field(default_factory=dict)


class _Strikes:
    """The candidates lost since the last puzzle."""

    def __init__(self) -> None:
        self.total = 0
        self.nearest: Candidate | None = None

    def add(self, candidate: Candidate) -> None:
        self.total += min(candidate.attempts, FAILURE_STRIKES // 3) if candidate.line else FAILURE_STRIKES
        if self.nearest is None or candidate.cost < self.nearest.cost:
            self.nearest = candidate

    def check(self, proven: bool) -> None:
        """A section that has made a puzzle is `proven` possible, and gets longer before a run of bad luck ends it."""
        if self.nearest is None or self.total < FAILURES * FAILURE_STRIKES * (3 if proven else 1):
            return
        if self.nearest.line:
            raise CheckError(
                "every grid found repeats an earlier grid or featured word. Lower count, or loosen the promises."
            )
        raise CheckError(f"on the nearest try, {self.nearest.misses}. Loosen that, change the size or raise effort.")


class Editor:
    def __init__(
        self, section: Section, crew: WorkerPool, ledger: Ledger, tally: Tally, used: Iterable[str] = ()
    ) -> None:
        self.section, self.crew, self.ledger, self.tally, self.used = section, crew, ledger, tally, set(used)
        self.deck = crew.workshop.deck(section)
        self.maker = crew.workshop.maker(section.position, section.date, self.deck.shortest)

    def puzzles(self) -> Iterator[Candidate]:
        """The rest of the section. Whenever one is handed out, `tally` is fit to resume from."""
        if self.section.promises.hide and not self.tally.count:
            for candidate in self._hiding():
                self.tally.count += 1
                yield candidate
        strikes = _Strikes()
        while (wanted := (self.section.count or 1) - self.tally.count) > 0:
            indexes = self._indexes(self.tally.next_index)
            briefs = (Task(index, self.deck[index], patient=not self.deck.crowds(index)) for index in indexes)
            before = self.tally.candidates
            for brief, candidate in self.crew.make(self.maker, briefs, wanted):
                self.tally.next_index = brief.number + 1
                if self._accepts(brief, candidate, strikes, may_repeat=self._has_run_out(brief.number)):
                    strikes = _Strikes()
                    self.tally.count += 1
                    yield candidate
            if self.tally.candidates == before:
                raise self._out_of_words()

    def _indexes(self, start: int) -> Iterator[int]:
        deck, barred = self.deck, self.ledger.barred
        deck.require_words()
        endless = not self.ledger.gap_days and not barred.issuperset(islice(deck.words, deck.roomy))
        indexes = counting(start) if endless else range(start, len(deck.words))
        return (index for index in indexes if deck[index] not in barred)

    def _has_run_out(self, index: int) -> bool:
        if index >= len(self.deck.words) and self.tally.featured_supply is None:
            self.tally.featured_supply = len(self.used)
        return index >= len(self.deck.words)

    def _out_of_words(self) -> CheckError:
        gap, barred = self.ledger.gap_days, len(self.ledger.barred.intersection(self.deck.words))
        where = f"within featured_gap_days, {gap}" if gap else "elsewhere in the archive"
        return CheckError(
            f"the featured words ran out. The supply is {len(self.deck.words):,}: {barred:,} are used {where}, "
            f"{len(self.used):,} are used here, and any others gave no grid. "
            f"Lower {'featured_gap_days, ' * bool(gap)}count or featured_length, or widen words.common."
        )

    def _accepts(self, brief: Task, candidate: Candidate, strikes: _Strikes, may_repeat: bool) -> bool:
        tally, ledger = self.tally, self.ledger
        tally.candidates += 1
        tally.attempts += candidate.attempts
        tally.moves += candidate.moves
        tally.first_faults = [*map(int.__add__, tally.first_faults, candidate.first_faults)]
        if not candidate.line:
            reason = "search budget spent"
        elif int(candidate.id, 16) in ledger.ids:
            reason = "same grid as an earlier puzzle"
        elif candidate.featured in ledger.barred or (candidate.featured in self.used and not may_repeat):
            reason = "featured word already used"
        else:
            ledger.ids.add(int(candidate.id, 16))
            if not ledger.archived(candidate.id):
                self.used.add(candidate.featured)
                return True
            # No strike: a run with an earlier run's seed must get past all of that run's grids.
            tally.rejected["grid is in the archive"] = tally.rejected.get("grid is in the archive", 0) + 1
            return False
        tally.rejected[reason] = tally.rejected.get(reason, 0) + 1
        if brief.patient:
            strikes.add(candidate)
            strikes.check(proven=tally.count > 0)
        return False

    def _hiding(self) -> list[Candidate]:
        """The grids that carry the `hide` words, from the tightest packing whose grids can all be finished."""
        section, failure = self.section, CheckError("there was no room for the hide words.")
        rng = seeded(section.seed, section.date, section.position, "pack")
        numbers = counting(-1, -1)  # apart from the deck's indexes
        for layouts in Packer(self.maker.planter, section.promises.hide, section.effort, rng).packings(section.count):
            before = set(self.ledger.ids), set(self.used), self.tally.next_index, self.tally.featured_supply
            try:
                return [self._first_accepted(self._briefs(numbers, layout, self._dealt())) for layout in layouts]
            except CheckError as error:
                failure = error
                self.ledger.ids, self.used, self.tally.next_index, self.tally.featured_supply = before
        raise failure

    def _dealt(self) -> Iterator[str]:
        for index in self._indexes(self.tally.next_index):
            self.tally.next_index = index + 1
            self._has_run_out(index)
            yield self.deck[index]

    def _briefs(self, numbers: Iterator[int], layout: Planting | None, words: Iterator[str]) -> Iterator[Task]:
        """The longest of a layout's own words is the featured one, if it is long enough."""
        hidden = layout.paths if layout else {}
        own = max(sorted(hidden.keys() - self.ledger.barred), key=len, default="")
        if own and len(own) >= (self.section.promises.featured_length or min(USUAL_LENGTH, max(map(len, hidden)))):
            words = repeat(own)
        return (Task(number, word, layout) for number, word in zip(numbers, words, strict=False))

    def _first_accepted(self, briefs: Iterator[Task]) -> Candidate:
        strikes = _Strikes()
        for brief in briefs:
            candidate = self.maker.make(brief)
            if self._accepts(brief, candidate, strikes, may_repeat=candidate.featured == brief.featured):
                return candidate
        raise self._out_of_words()

    def redrawn(self, record: Record, slot: int, times: int) -> Candidate:
        """Another puzzle for one slot. Each slot has its own spare words and indexes, so no other is disturbed."""
        section, count, layout = self.section, self.tally.count, None
        if hide := record["hidden"] if section.promises.hide else []:
            rng = seeded(section.seed, section.date, section.position, "pack", slot, times)
            layout = next(Packer(self.maker.planter, hide, section.effort, rng).packings(1))[0]
        spare = self.deck.words[self.tally.next_index : self.deck.roomy]
        lane = (word for word in spare[slot::count] + spare if word not in self.used and word not in self.ledger.barred)
        # The puzzle's own word is the last resort: any other would be a repeat.
        words = chain(islice(lane, times - 1, times - 1 + FAILURES // 2), repeat(record["featured"]))
        return self._first_accepted(self._briefs(counting(times << 60 | slot << 30), layout, words))
