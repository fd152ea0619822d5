"""Finding and scoring the words on a grid."""

from functools import cache
from itertools import repeat
from typing import NamedTuple

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import POINTS
from puzzlemill.grids.shape import Rows, Shape, neighbours, shape_of, tiles_on
from puzzlemill.grids.trace import EMPTY, TANGLED, Tracer, new_tracer, trace
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel
from puzzlemill.words.lexicon import BLOCKED, COMMON, LISTED, Lexicon

TOO_TANGLED = "The words of this list can be traced on the grid in too many ways to follow."


class Findings(NamedTuple):
    """What is on a grid. Each list is in alphabetical order."""

    common: list[str]
    bonus: list[str]
    blocked: list[str]
    common_score: int
    numbers: Array  # of the common words
    covered: int  # the cells on some path of a common word, as a mask


@cache
def near_masks(shape: Shape) -> Array:
    return np.array([sum(1 << cell for cell in cells) for cells in neighbours(shape)], np.uint64)


@kernel
def _score_boards(trie: Array, boards: Array, near: Array, tracer: Tracer, points: Array, results: Array) -> None:
    for at in range(len(boards)):
        count = trace(trie, boards[at], near, tracer)
        words = score = 0
        for place in range(1, count + 1):
            worth = points[tracer.found[place].word]
            words += worth > 0
            score += worth
        results[at, 0], results[at, 1] = TANGLED if count == TANGLED else words, score


@kernel
def _trace_tiers(
    trie: Array, board: Array, near: Array, tracer: Tracer, traits: Array, points: Array, tiers: Array
) -> tuple[int, int, int, int, int]:
    """Put a board's words in tiers: common, bonus, blocked. Returns their sizes, the score and the cells covered.

    The score is TANGLED if the board is.
    """
    count = trace(trie, board, near, tracer)
    common = bonus = blocked = 0
    score = TANGLED if count == TANGLED else 0
    covered = np.uint64(0)
    for place in range(1, count + 1):
        word = tracer.found[place].word
        if traits[word] & COMMON:
            tiers[0, common] = word
            common += 1
            score += points[word]
            covered |= tracer.found[place].used
        elif traits[word] & LISTED:
            tiers[1, bonus] = word
            bonus += 1
        if traits[word] & BLOCKED:
            tiers[2, blocked] = word
            blocked += 1
    return common, bonus, blocked, score, covered  # type: ignore[return-value]


class Solver:
    """Holds scratch space, so each thread needs its own; the lexicon can be shared."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.tracer = new_tracer(len(lexicon.traits))
        self.codes = {tile: code for code, tile in enumerate(lexicon.tiles)}
        by_length = np.array(POINTS, np.uint8)[np.minimum(lexicon.lengths, len(POINTS) - 1)]
        self.points = by_length * (lexicon.traits & LISTED)
        self._tiers = np.empty((3, len(lexicon.traits)), np.intp)

    def board(self, rows: Rows) -> Array:
        return np.fromiter(map(self.codes.get, tiles_on(rows), repeat(EMPTY)), np.uint8)

    def solve(self, rows: Rows) -> Findings:
        common, bonus, blocked, score, covered = self._trace(self.lexicon.trie, self.board(rows), shape_of(rows))
        if score == TANGLED:
            raise InputError(TOO_TANGLED)
        common.sort()
        bonus.sort()
        names = self.lexicon.name_array
        blocked_names = sorted(names[blocked].tolist()) if len(blocked) else []
        return Findings(names[common].tolist(), names[bonus].tolist(), blocked_names, score, common.copy(), covered)

    def blocked_on(self, board: Array, shape: Shape) -> list[int]:
        """The numbers of the blocked words on a board, which may have empty cells."""
        numbers: list[int] = self._trace(self.lexicon.common_trie, board, shape)[2].tolist()
        return numbers

    def _trace(self, trie: Array, board: Array, shape: Shape) -> tuple[Array, Array, Array, int, int]:
        """Each tier's word numbers, which the next call overwrites; the score; and the cells covered."""
        tiers, traits = self._tiers, self.lexicon.traits
        common, bonus, blocked, score, covered = _trace_tiers(
            trie, board, near_masks(shape), self.tracer, traits, self.points, tiers
        )
        return tiers[0, :common], tiers[1, :bonus], tiers[2, :blocked], score, covered

    def score(self, boards: Array, shape: Shape) -> Array:
        """For each board, the number of its words and their score, common and bonus together."""
        results = np.empty((len(boards), 2), np.int64)
        _score_boards(self.lexicon.trie, boards, near_masks(shape), self.tracer, self.points, results)
        if TANGLED in results[:, 0]:
            raise InputError(TOO_TANGLED)
        return results
