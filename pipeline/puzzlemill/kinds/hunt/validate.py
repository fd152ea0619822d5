"""How far a board is from keeping its promises, as a cost that a search can lower."""

from typing import Any, NamedTuple

import numpy as np
from numpy import int64, uint64

from puzzlemill.grids.grid import LONG_BY
from puzzlemill.grids.lines import Lines, words_in_lines
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.trace import EMPTY, TANGLED, Tracer, trace
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper
from puzzlemill.kinds.hunt.draft import Draft, bit, cells_with
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.words.lexicon import BASIC, BLOCKED, COMMON, PLURAL

# The promises, in the order of `Limits.costs`. The first five are bands.
FAULTS = ("word count", "score", "word length", "familiarity", "plurals")
FAULTS += ("blocked word", "unused tile", "rare letters", "Q without U", "featured word")  # type: ignore[assignment]
FAULTS += ("unsightly line",)  # type: ignore[assignment]
WORDS, SCORE, LONG, FAMILIAR, PLURALS, BLOCKED_WORD, UNUSED, RARE, LONE_Q, FEATURED, LINE = range(len(FAULTS))
FLAW = 64  # the cost of one blocked word, unused tile or broken letter rule; or of missing a band by a tile's worth


class Limits(NamedTuple):
    """A section's promises as numbers."""

    trie: Array
    traits: Array  # this section's own copy: a forced word loses its BLOCKED bit while its grid is built
    points: Array
    lengths: Array
    rare: Array  # [tile] -> 1 if rare
    bands: Array  # [promise] -> min, max
    costs: Array  # [promise] -> its cost at the last validation
    max_rare: int
    q: int  # the plain Q tile
    u: int
    long_length: int
    featured_length: int
    all_cells: Any  # those that a common word must use
    lines: Lines


def limits_of(promises: HuntPromises, solver: Solver, lines: Lines) -> Limits:
    lexicon = solver.lexicon
    bands = promises.common_words, promises.common_score, promises.long_share, promises.basic_share
    return Limits(
        lexicon.common_trie,
        lexicon.traits.copy(),
        solver.points,
        lexicon.lengths,
        np.array([tile[0] in promises.rare_letters for tile in lexicon.tiles] + [0] * (EMPTY + 1), int64),
        np.array([*bands, promises.plural_share], int64),
        np.zeros(len(FAULTS), int64),
        promises.max_rare,
        solver.codes.get("Q", -1),
        solver.codes.get("U", -1),
        promises.min_length + LONG_BY,
        promises.featured_length,
        uint64((1 << promises.shape.cells) - 1 if promises.every_tile_used else 0),
        lines,
    )


@helper
def _miss(band: Array, value: int, cells: int) -> int:
    """The cost of a total outside its band: about the logarithm of their ratio, so that a far target pulls too."""
    low, high = (value + 1, band[0] + 1) if value < band[0] else (band[1] + 1, value + 1)
    if low >= high:
        return 0
    cost = 1
    while high > 2 * low:
        cost, low = cost + FLAW * cells * 2 // 3, 2 * low
    return cost + FLAW * cells * 2 * (high - low) // (high + low)


@helper
def _miss_share(band: Array, part: int, words: int, cells: int) -> int:
    miss = max(band[0] * words - part * 100, part * 100 - band[1] * words)
    return 1 + FLAW * cells * miss // (50 * words) if miss > 0 else 0


@helper
def _letter_faults(draft: Draft, limits: Limits) -> Any:
    rare, lone, rare_cells, at_fault = 0, 0, uint64(0), uint64(0)
    for cell in range(len(draft.board)):
        rare += limits.rare[draft.board[cell]]
        rare_cells |= uint64(limits.rare[draft.board[cell]]) << uint64(cell)
        if draft.board[cell] == limits.q and draft.near[cell] & cells_with(draft.board, limits.u) == 0:
            lone += 1
            at_fault |= bit(cell) | draft.near[cell]
    limits.costs[RARE], limits.costs[LONE_Q] = FLAW * max(0, rare - limits.max_rare), FLAW * lone
    return at_fault | rare_cells if rare > limits.max_rare else at_fault


@helper
def validate(draft: Draft, limits: Limits, tracer: Tracer) -> tuple[int, Any, bool]:
    """The board's cost, which is 0 if it keeps every promise; the cells plainly at fault; whether it lacks words."""
    at_fault, covered = _letter_faults(draft, limits), uint64(0)
    zero: Any = int64(0)  # for a plain 0, numba would compile the helpers twice
    words = score = long = basic = plurals = blocked = longest = zero
    count = trace(limits.trie, draft.board, draft.near, tracer)
    for place in range(1, count + 1):
        word = tracer.found[place].word
        traits = limits.traits[word]
        if traits & BLOCKED:
            blocked += 1
            at_fault |= tracer.found[place].used
        if traits & COMMON:
            words += 1
            score += limits.points[word]
            long += limits.lengths[word] >= limits.long_length
            basic += traits & BASIC != 0
            plurals += traits & PLURAL != 0
            longest = max(longest, int64(limits.lengths[word]))
            covered |= tracer.found[place].used
    costs, bands, cells, unused = limits.costs, limits.bands, len(draft.board), limits.all_cells & ~covered
    costs[WORDS], costs[SCORE] = _miss(bands[WORDS], words, cells), _miss(bands[SCORE], score, cells)
    for promise, part in ((LONG, long), (FAMILIAR, basic), (PLURALS, plurals)):
        costs[promise] = _miss_share(bands[promise], part, words, cells)
    costs[BLOCKED_WORD], costs[UNUSED] = FLAW * blocked, FLAW * int64(count_bits(unused))
    costs[FEATURED] = FLAW * max(1 if count == TANGLED else 0, limits.featured_length - longest)
    unsightly, in_lines = words_in_lines(limits.lines, draft.board)
    costs[LINE], total = FLAW * unsightly, 0
    for cost in costs:
        total += cost
    return total, at_fault | unused | in_lines, words < bands[WORDS, 0] or score < bands[SCORE, 0]
