"""Candidate puzzles, each a pure function of its section and its task."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from puzzlemill.grids.grid import paths_of, turns
from puzzlemill.grids.shape import Rows, places
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kernels.ahead import SPARE_CORE
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import seeded, shuffled
from puzzlemill.kinds.hunt.draft import NO_WORD, new_draft
from puzzlemill.kinds.hunt.featured import FeaturedOrder
from puzzlemill.kinds.hunt.planter import Planter, Planting
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.hunt.record import Paths, hunt_record
from puzzlemill.kinds.hunt.repair import complete
from puzzlemill.kinds.hunt.theme import ThemePlanter
from puzzlemill.kinds.hunt.validate import FAULTS, limits_of
from puzzlemill.kinds.hunt.verify import faults, faults_of_each
from puzzlemill.kinds.maker import Candidate, Cost, Miss, Task, require_no_faults
from puzzlemill.kinds.promises import ANY, Band
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import BLOCKED, INFLECTED
from puzzlemill.words.stars import star_clues

QUICK_ATTEMPTS, QUICK_MOVES_A_TILE, QUICK_HEAT = 5, 10, 7
LONG_MOVES, LONG_HEAT = 14_000, 20  # on a 4x4; a larger grid gets fewer, as each costs more
PLANTING_TRIES = 16
PLAIN_ATTEMPTS = 4  # after these, theme words are chosen for the letters that they share


class _Attempt(NamedTuple):
    moves: int
    heat: int
    free: bool = False  # the featured word is not planted first, but chosen from the finished grid


# An attempt, its words if they could be planted, and its random numbers.
_Start = tuple[_Attempt, Planting | None, Array]


class _Grid(NamedTuple):
    """A grid that the search has finished, before it is solved and verified."""

    rows: list[list[str | None]]
    featured: str
    paths: Paths
    cost: Cost


class _NearMiss(NamedTuple):
    distance: int
    planting: Planting
    board: Array


def _begun(starts: Iterator[_Start]) -> Iterator[_Start]:
    """Plant the first of a task's starts now, and the rest only if they are asked for. Most tasks need just one."""
    return chain([next(starts)], starts)


class Builder:
    def __init__(self, section: Section[HuntPromises], solver: Solver, order: FeaturedOrder) -> None:
        self.section, self.promises, self.solver = section, section.promises, solver
        self.plantable = order.plantable
        self.planter, self.draft = Planter(self.promises, solver, section.taste), new_draft(self.promises.shape)
        self.limits = limits_of(self.promises, solver, self.planter.lines)._replace(featured_length=0)
        self.shortest_featured = order.shortest
        self.theme_planter = ThemePlanter(section, self.planter)
        self._theme = self.promises.theme_set
        self._places = [list(place) for place in places(self.promises.shape)]

    def _attempts(self, task: Task) -> Iterator[_Attempt]:
        """Quick repairs meet ordinary bands. Extreme ones need long annealing, with no word holding tiles still."""
        cells = self.promises.shape.cells
        long = LONG_MOVES * 16 * 16 // max(16, cells) ** 2
        quick = max(3, QUICK_ATTEMPTS * 16 * 16 // cells**2)
        # The user's words leave few tiles to repair with, so more is gained by laying them again.
        if task.share or self._theme:
            quick *= 4
        for again in range(self.section.effort if task.patient else 1):
            yield from repeat(_Attempt(QUICK_MOVES_A_TILE * cells, QUICK_HEAT), quick)
            if task.patient:
                yield _Attempt(long // 8 * (1 + again % 8), QUICK_HEAT)
                if not task.share and not self._theme and task.featured not in self.promises.own_stars:
                    yield _Attempt(long * (1 + again % 8), LONG_HEAT, free=True)

    def build(self, task: Task) -> Candidate | Miss:
        return self.build_all([task])[0]

    def build_all(self, tasks: Sequence[Task]) -> list[Candidate | Miss]:
        """A verified puzzle or a miss for each task, in order.

        All pass through one stage before the next, as a processor runs several short loops faster than one long one.
        """
        SPARE_CORE.compile(complete, self._sample_arguments)
        section, solver = self.section, self.solver
        starts = [_begun(self._starts(task)) for task in tasks]
        outcomes = list(map(self._search, tasks, starts))
        grids = [outcome for outcome in outcomes if isinstance(outcome, _Grid)]
        findings = [solver.solve(grid.rows) for grid in grids]
        records = [
            hunt_record(section, grid.rows, found, grid.featured, grid.paths, solver.lexicon.blocked)
            for grid, found in zip(grids, findings, strict=True)
        ]
        for wrong in faults_of_each(records, self.promises, solver):
            require_no_faults(wrong)
        candidates = map(Candidate.of, records, [grid.cost for grid in grids])
        return [outcome if isinstance(outcome, Miss) else next(candidates) for outcome in outcomes]

    def _starts(self, task: Task) -> Iterator[_Start]:
        section = self.section
        for number, attempt in enumerate(self._attempts(task), 1):
            rng = seeded(section.seed, section.date, section.stream, task.number, number)
            yield attempt, self.planter.empty if attempt.free else self._planted(task, number, rng), rng

    def _search(self, task: Task, starts: Iterator[_Start]) -> _Grid | Miss:
        first_faults = np.zeros(len(FAULTS), np.int64)
        nearest: _NearMiss | None = None
        moves = attempts = 0
        for attempts, (attempt, planting, rng) in enumerate(starts, 1):
            if planting is None:
                continue
            distance, made = self._complete(planting, attempt, first_faults, rng)
            moves += made
            cost = Cost(attempts, moves, first_faults.tolist())
            if distance == 0 and (grid := self._finished(planting, task.featured, cost, rng)):
                return grid
            if distance and (nearest is None or distance < nearest.distance):
                nearest = _NearMiss(distance, planting, self.draft.best.copy())
        return self._miss(nearest, task, Cost(attempts, moves, first_faults.tolist()))

    def _sample_arguments(self) -> tuple[object, ...]:
        """For `complete`, to fill an empty grid and make no moves."""
        draft, counts = self.draft._replace(board=self.planter.empty.board), np.zeros(len(FAULTS), np.int64)
        return draft, self.plantable, self.limits, self.solver.tracer, 0, 0, counts, seeded(0)

    def _planted(self, task: Task, attempts: int, rng: Array) -> Planting | None:
        theme = self.theme_planter.turn(task.number, attempts)
        for _ in range(PLANTING_TRIES):
            planting = self._hide_words(task.share, attempts > 1, rng)
            if task.featured in planting.paths:
                return planting
            planted = self.planter.plant(planting, task.featured, rng, self.promises.twist)
            if planted and (themed := self.theme_planter.plant(planted, theme, attempts > PLAIN_ATTEMPTS, rng)):
                return themed
        return None

    def _hide_words(self, packed: Planting | None, afresh: bool, rng: Array) -> Planting:
        """On new paths if that is asked for and one try finds them; otherwise as they were packed."""
        if packed is None:
            return self.planter.empty
        if not afresh:
            return packed
        planting = self.planter.empty
        for word in shuffled(rng, list(packed.paths)):
            planted = self.planter.plant(planting, word, rng)
            if planted is None:
                return packed
            planting = planted
        return planting

    def _complete(self, planting: Planting, attempt: _Attempt, first_faults: Array, rng: Array) -> tuple[int, int]:
        limits, excused = self.limits, self.planter.excused(planting)
        if attempt.free:
            limits = limits._replace(featured_length=self.shortest_featured)
        elif self.promises.hide:
            limits = limits._replace(max_rare=self.planter.max_rare(planting))
        self.draft.board[:] = planting.board
        for number in excused:
            limits.traits[number] &= 255 ^ BLOCKED
        result = complete(self.draft, self.plantable, limits, self.solver.tracer, *attempt[:2], first_faults, rng)
        for number in excused:
            limits.traits[number] |= BLOCKED
        return result

    def _paths(self, planting: Planting) -> Paths:
        return {word: [self._places[cell] for cell in cells] for word, cells in planting.paths.items()}

    def _finished(self, planting: Planting, featured: str, cost: Cost, rng: Array) -> _Grid | None:
        """The draft's grid; None if no word was planted, and none that it has can be featured."""
        if self.planter.shows_plainly(planting, self.draft.board):
            return None
        rows, paths = self.planter.rows(self.draft.board), self._paths(planting)
        if not paths:
            words = self._featurable(self.solver.solve(rows), featured, rng)
            paths = self._first_path(words, rows, self.promises.twist)
            if not paths:
                return None
            (featured,) = paths
        for word, path in self._fillers():
            paths.setdefault(word, path)
        return _Grid(rows, featured, paths, cost)

    def _fillers(self) -> Iterator[tuple[str, list[list[int]]]]:
        """The filler words that are still whole on the draft, with their paths."""
        draft, plantable = self.draft, self.plantable
        for last, word in enumerate(draft.fillers[: len(draft.board)].tolist()):
            if word == NO_WORD:
                continue
            name = self.solver.lexicon.names[plantable.numbers[word]]
            cells = draft.paths[last, : plantable.lengths[word]]
            if name not in self.planter.hide:
                yield name, [self._places[cell] for cell in cells.tolist()]

    def _featurable(self, found: Findings, wanted: str, rng: Array) -> list[str]:
        """The task's own word first, then a star word, then the most familiar base form."""
        levels = dict(zip(found.common, self.solver.lexicon.levels[found.numbers].tolist(), strict=True))
        words = shuffled(rng, [word for word in found.common if word not in self.planter.hide])
        words = [word for word in words if len(word) >= self.shortest_featured]
        stars = star_clues(self.promises.stars, self.section.british)
        inflected = {word for word in words if self.solver.lexicon.traits[self.solver.lexicon.number(word)] & INFLECTED}
        return sorted(words, key=lambda word: (word != wanted, word not in stars, word in inflected, levels[word]))

    @staticmethod
    def _first_path(words: list[str], rows: Rows, twist: Band) -> Paths:
        for word in words:
            for path in paths_of(word, rows):
                if twist.holds(turns(path), len(path) - 2):
                    return {word: path}
        return {}

    def _miss(self, nearest: _NearMiss | None, task: Task, cost: Cost) -> Miss:
        if nearest and (record := self._near_record(nearest, task.featured)):
            reason = "; ".join(faults(record, self.promises, self.solver)) or "it has no long common word"
            return Miss(reason, nearest.distance, cost)
        if self._theme:
            where = f"beside {self.promises.theme_words} theme_words"
        elif task.share:
            where = "beside its hide words"
        else:
            where = "on a path that suits the difficulty"
        return Miss(f"there was no room for a featured word of {self.shortest_featured} letters {where}", 1 << 62, cost)

    def _near_record(self, miss: _NearMiss, featured: str) -> Record | None:
        """Only to say what is wrong with it, so its longest word will do as the featured one."""
        rows, paths = self.planter.rows(miss.board), self._paths(miss.planting)
        found = self.solver.solve(rows)
        if not paths:
            words = sorted((word for word in found.common if word not in self.planter.hide), key=len, reverse=True)
            paths = self._first_path(words, rows, self.promises.twist) or self._first_path(words, rows, ANY)
            if not paths:
                return None
            (featured,) = paths
        return hunt_record(self.section, rows, found, featured, paths, self.solver.lexicon.blocked)
