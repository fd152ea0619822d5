"""One candidate puzzle, as a pure function of its section and its task."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from puzzlemill.errors import CheckError
from puzzlemill.grids.grid import grid_id, paths_of, turns
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below, seeded, shuffled
from puzzlemill.kinds import record as records
from puzzlemill.kinds.hunt.draft import new_draft
from puzzlemill.kinds.hunt.place import whole_fillers
from puzzlemill.kinds.hunt.plantable import PlantableWords
from puzzlemill.kinds.hunt.planter import Planter, Planting
from puzzlemill.kinds.hunt.promises import ANY
from puzzlemill.kinds.hunt.repair import complete
from puzzlemill.kinds.hunt.validate import FAULTS, limits_of
from puzzlemill.kinds.hunt.verify import faults, overrides
from puzzlemill.kinds.record import Planted, Record
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import BLOCKED

QUICK_ATTEMPTS, QUICK_MOVES_A_TILE, QUICK_HEAT = 5, 10, 7
LONG_MOVES, LONG_HEAT = 14_000, 20  # on a 4x4; a larger grid gets fewer, as each costs more
PLANTING_TRIES = 16
THEME_TRIES = 80


class Task(NamedTuple):
    number: int  # the candidate's index
    featured: str
    planting: Planting | None = None  # of its `hide` words
    patient: bool = True  # whether it is worth a long search


class Candidate(NamedTuple):
    """A verified puzzle, not yet numbered; or, with no `line`, how near the search came."""

    line: bytes
    id: str
    featured: str
    first_faults: list[int]  # how often a first draft broke each of FAULTS
    attempts: int
    moves: int
    cost: int = 0
    misses: str = ""


class _Attempt(NamedTuple):
    moves: int
    heat: int
    free: bool = False  # the featured word is not planted first, but chosen from the finished grid


class Maker:
    def __init__(self, section: Section, solver: Solver, plantable: PlantableWords, shortest_featured: int) -> None:
        self.section, self.promises, self.solver, self.plantable = section, section.promises, solver, plantable
        self.planter, self.draft = Planter(self.promises, solver), new_draft(self.promises.size)
        self.limits = limits_of(self.promises, solver)._replace(featured_length=0)
        self.shortest_featured = shortest_featured
        self._theme, self._kept = frozenset(self.promises.theme), np.zeros(65, np.int64)
        self._places = [list(divmod(cell, self.promises.size.columns)) for cell in range(self.promises.size.cells)]

    def _attempts(self, task: Task) -> Iterator[_Attempt]:
        """Quick repairs meet ordinary bands. Extreme ones need long annealing, with no word holding tiles still."""
        cells = self.promises.size.cells
        long = LONG_MOVES * 16 * 16 // max(16, cells) ** 2
        quick = max(3, QUICK_ATTEMPTS * 16 * 16 // cells**2)
        # The user's words leave few tiles to repair with, so more is gained by laying them again.
        quick *= 4 if task.planting or self._theme else 1
        for again in range(self.section.effort if task.patient else 1):
            yield from [_Attempt(QUICK_MOVES_A_TILE * cells, QUICK_HEAT)] * quick
            if task.patient:
                yield _Attempt(long // 8 * (1 + again % 8), QUICK_HEAT)
                if not task.planting and not self._theme:
                    yield _Attempt(long * (1 + again % 8), LONG_HEAT, free=True)

    def make(self, task: Task) -> Candidate:
        section, first_faults = self.section, np.zeros(len(FAULTS), np.int64)
        nearest: tuple[int, Planting, Array] | None = None
        moves = attempts = 0
        for attempts, attempt in enumerate(self._attempts(task), 1):
            rng = seeded(section.seed, section.date, section.position, task.number, attempts)
            planting = self.planter.empty if attempt.free else self._planted(task, attempts > 1, rng)
            if planting is None:
                continue
            cost, made = self._complete(planting, attempt, first_faults, rng)
            moves += made
            if cost == 0 and (record := self._record(self.draft.board, planting, task.featured, rng)):
                if wrong := faults(record, self.promises, self.solver):
                    raise CheckError(f"A finished grid failed verification, which is a bug: {'; '.join(wrong)}.")
                line = records.line_of(record)
                return Candidate(line, record["id"], record["featured"], first_faults.tolist(), attempts, moves)
            if cost and (nearest is None or cost < nearest[0]):
                nearest = cost, planting, self.draft.best.copy()
        cost, misses = self._shortfall(nearest, task)
        return Candidate(b"", "", task.featured, first_faults.tolist(), attempts, moves, cost, misses)

    def _planted(self, task: Task, afresh: bool, rng: Array) -> Planting | None:
        for _ in range(PLANTING_TRIES):
            planting = (
                (afresh and task.planting and self._replanted(task.planting, rng))
                or task.planting
                or self.planter.empty
            )
            if task.featured in planting.paths:
                return planting
            planted = self.planter.plant(planting, task.featured, rng, self.promises.twist)
            if planted and (themed := self._with_theme(planted, rng)):
                return themed
        return None

    def _replanted(self, packed: Planting, rng: Array) -> Planting | None:
        planting: Planting | None = self.planter.empty
        for word in shuffled(rng, list(packed.paths)):
            planting = planting and self.planter.plant(planting, word, rng)
        return planting

    def _with_theme(self, planting: Planting, rng: Array) -> Planting | None:
        theme, wanted = self.promises.theme, self.promises.theme_words
        for _ in range(THEME_TRIES):
            lacking = wanted - len(self._theme.intersection(planting.paths))
            if lacking <= 0:
                return planting
            word = theme[below(rng, len(theme))]
            planted = None if word in planting.paths else self.planter.plant(planting, word, rng)
            # Each word must leave room for those still to come, and a little for repairs.
            if planted and planted.tiles_used + 2 * (lacking - 1) + len(planting.board) // 12 <= len(planting.board):
                planting = planted
        return None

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

    def _record(self, board: Array, planting: Planting, featured: str, rng: Array | None) -> Record | None:
        """Without `rng`, the board is a near miss, and any word will do as its featured one."""
        promises, lexicon = self.promises, self.solver.lexicon
        tiles, columns = [lexicon.tiles[code] for code in board.tolist()], promises.size.columns
        rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
        found = self.solver.solve(rows)
        paths = {word: [self._places[cell] for cell in cells] for word, cells in planting.paths.items()}
        if not paths:
            chosen = self._choose_featured(rows, found, featured, rng)
            if chosen is None:
                return None
            featured, paths = chosen["word"], {chosen["word"]: chosen["path"]}
        for cell in self._kept[
            : whole_fillers(self.draft, self.plantable, self._kept) if rng is not None else 0
        ].tolist():
            word = self.draft.fillers[cell]
            name, cells = (
                lexicon.names[self.plantable.numbers[word]],
                self.draft.paths[cell, : self.plantable.lengths[word]],
            )
            if name not in self.planter.hide:
                paths.setdefault(name, [self._places[cell] for cell in cells.tolist()])
        hide = sorted(self.planter.hide.intersection(paths))
        record: Record = {
            "format": records.FORMAT,
            "id": grid_id(rows),
            "section": "",
            "number": 0,
            "grid": rows,
            "min_length": promises.min_length,
            "featured": featured,
            "hidden": sorted(self._theme.intersection(found.common)) if self._theme else hide,
            "planted": [{"word": word, "path": path} for word, path in paths.items()],
            "common": found.common,
            "bonus": found.bonus,
            "common_score": found.common_score,
            "date": self.section.date,
            "difficulty": promises.difficulty,
            "theme": None,
            "spellings": {},
            "clues": {},
            "exceptions": [item for word in hide for item in overrides(word, promises, lexicon.blocked)],
        }
        return self.section.label(record)

    def _choose_featured(self, rows: list[list[str]], found: Findings, dealt: str, rng: Array | None) -> Planted | None:
        levels = dict(zip(found.common, self.solver.lexicon.levels[found.numbers].tolist(), strict=True))
        words = [word for word in found.common if word not in self.planter.hide]
        if rng is not None:
            words = [word for word in shuffled(rng, words) if len(word) >= self.shortest_featured]
            words.sort(key=lambda word: (word != dealt, levels[word]))
        else:
            words.sort(key=len, reverse=True)
        twist = self.promises.twist
        for band in (twist,) if rng is not None else (twist, ANY):
            for word in words:
                for path in paths_of(word, rows):
                    if band.holds(turns(path), len(path) - 2):
                        return {"word": word, "path": path}
        return None

    def _shortfall(self, nearest: tuple[int, Planting, Array] | None, task: Task) -> tuple[int, str]:
        if nearest and (record := self._record(nearest[2], nearest[1], task.featured, None)):
            return nearest[0], "; ".join(faults(record, self.promises, self.solver)) or "it has no long common word"
        company = f"{self.promises.theme_words} theme_words" if self._theme else "its hide words"
        company = f"beside {company}" if self._theme or task.planting else "on a path that suits the difficulty"
        return 1 << 62, f"there was no room for a featured word of {self.shortest_featured} letters {company}"
