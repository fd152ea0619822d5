"""The search: lays words on a grid one at a time, and lifts the last few whenever it is stuck.

Every grid sits in the top left of an 8x8 board. A cell is 8 * row + column, and a set of cells is a 64-bit mask.
A corner, where two diagonal steps could cross, has the number of the cell above it and to its left.

More letters never mend a second path or a blocked word, so each new word is checked on the unfinished grid.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.grids.trace import EMPTY, TANGLED, Tracer, trace
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below, random_bits
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit

HARMLESS, BLOCKED, RIVAL = range(3)  # a rival is a word of the theme that is not being laid
STUCK = 16  # failures in a row
STRAIGHT_COST = 3  # of a step that does not turn; each free neighbour of a cell costs 2
NOISE = 8

_NONE, _ONE, _ROW = uint64(0), uint64(1), uint64(8)
_NOT_LEFT, _NOT_RIGHT = uint64(0xFEFEFEFEFEFEFEFE), uint64(0x7F7F7F7F7F7F7F7F)


class Draft(NamedTuple):
    """Word 0 spans the grid. The others are laid in the order of `order`, which the search shuffles."""

    letters: Array  # by word and place
    lengths: Array
    order: Array
    paths: Array  # by word and place
    free: Array  # the empty cells after each number of words
    corners: Array  # likewise, the corners that a diagonal step has taken
    board: Array
    holding: Array  # the cells of each letter
    ahead: Array  # the stack for counting paths


class Watched(NamedTuple):
    """The words that must be kept off the grid, or kept from covering it."""

    trie: Array
    roles: Array  # by word number
    near: Array
    tracer: Tracer


def new_draft() -> Draft:
    return Draft(
        np.zeros((64, 64), np.uint8),
        np.zeros(64, np.int64),
        np.zeros(64, np.int64),
        np.zeros((64, 64), np.int64),
        np.zeros(65, uint64),
        np.zeros(65, uint64),
        np.zeros(64, np.uint8),
        np.zeros(256, uint64),
        np.zeros((64, 2), uint64),
    )


@helper
def _beside(cells: Any, corners: Any) -> Any:
    """The cells one step from these, by no corner that is taken."""
    left, right, up = (cells & _NOT_LEFT) >> _ONE, (cells & _NOT_RIGHT) << _ONE, cells >> _ROW
    downward = (cells & _NOT_RIGHT & ~corners) << (_ROW + _ONE) | (left & ~corners) << _ROW
    upward = (up & _NOT_RIGHT & ~corners) << _ONE | left >> _ROW & ~corners
    return left | right | up | cells << _ROW | downward | upward


@helper
def _tightest(choices: Any, free: Any, corners: Any, straight_on: int, rng: Array) -> int:
    """A random choice that favours cells with few ways out, so that none is stranded, and favours a turn."""
    best, least = -1, 1 << 30
    while choices:
        cell = np.int64(lowest_bit(choices))
        choices &= choices - _ONE
        cost = 2 * np.int64(count_bits(_beside(_ONE << uint64(cell), corners) & free)) + below(rng, NOISE)
        if cell == straight_on:
            cost += STRAIGHT_COST
        if cost < least:
            best, least = cell, cost  # type: ignore[assignment]
    return best


@helper
def _walk(draft: Draft, laid: int, cell: int, within: Array, rng: Array) -> bool:
    """A path for the next word from this cell. `within[n]` holds the cells at most n steps from where it must touch."""
    word, free, corners = draft.order[laid], draft.free[laid], draft.corners[laid]
    length, path = draft.lengths[word], draft.paths[word]
    backwards, touched, straight_on = below(rng, 2), laid > 0, -1
    for left in range(length - 1, -1, -1):
        path[left if backwards else length - 1 - left] = cell
        here = _ONE << uint64(cell)
        free &= ~here
        touched |= here & within[0] != 0
        if left == 0:
            break
        choices = _beside(here, corners) & free
        if not touched:
            choices &= within[left - 1]
        if not choices:
            return False
        onto = _tightest(choices, free, corners, straight_on, rng)
        if onto >> 3 != cell >> 3 and onto & 7 != cell & 7:
            corners |= _ONE << uint64(min(onto, cell) & 56 | min(onto & 7, cell & 7))
        cell, straight_on = onto, 2 * onto - cell
    draft.free[laid + 1], draft.corners[laid + 1] = free, corners
    return touched


@helper
def _leaves_room(draft: Draft, laid: int, count: int) -> bool:
    """Whether each patch of empty cells is as large as some of the other words together."""
    sums = _ONE
    for at in range(laid, count):
        sums |= sums << uint64(draft.lengths[draft.order[at]])
    free = draft.free[laid]
    while free:
        patch, grown = _NONE, _ONE << lowest_bit(free)
        while grown != patch:
            patch = grown
            grown |= _beside(patch, draft.corners[laid]) & free
        if not sums >> count_bits(patch) & _ONE:
            return False
        free &= ~patch
    return True


@helper
def _write_letters(draft: Draft, laid: int) -> None:
    for cell in range(64):
        draft.holding[draft.board[cell]] = 0
        draft.board[cell] = EMPTY
    for at in range(laid):
        word = draft.order[at]
        for place in range(draft.lengths[word]):
            cell, letter = draft.paths[word, place], draft.letters[word, place]
            draft.board[cell] = letter
            draft.holding[letter] |= _ONE << uint64(cell)


@helper
def _has_more_paths(draft: Draft, word: int, allowed: int) -> bool:
    letters, ahead, depth = draft.letters[word], draft.ahead, 0
    ahead[0, 0], ahead[0, 1] = draft.holding[letters[0]], _NONE
    while depth >= 0 and allowed >= 0:
        if not ahead[depth, 0]:
            depth -= 1
            continue
        here = _ONE << lowest_bit(ahead[depth, 0])
        ahead[depth, 0] &= ~here
        if depth == draft.lengths[word] - 1:
            allowed -= 1
            continue
        used = ahead[depth, 1] | here
        depth += 1
        ahead[depth, 0], ahead[depth, 1] = _beside(here, _NONE) & draft.holding[letters[depth]] & ~used, used
    return allowed < 0


@helper
def _keeps_promises(draft: Draft, laid: int, count: int, watched: Watched) -> bool:
    _write_letters(draft, laid)
    for at in range(count - 1, -1, -1):
        if _has_more_paths(draft, draft.order[at], 1 if at < laid else 0):
            return False
    found, rivals = trace(watched.trie, draft.board, watched.near, watched.tracer), _NONE
    for place in range(1, found + 1):
        hit = watched.tracer.found[place]
        if watched.roles[hit.word] == BLOCKED:
            return False
        if watched.roles[hit.word] == RIVAL:
            rivals |= hit.used
    # Another cover would leave out some word, and so rivals would have to reach all of that word's cells.
    for at in range(laid):
        if not draft.free[at] & ~draft.free[at + 1] & ~rivals:
            return False
    return found != TANGLED


@kernel
def lay(draft: Draft, count: int, spans: Array, watched: Watched, tries: int, rng: Array) -> int:
    """Cover `draft.free[0]` with the first `count` words. Returns the tries that it took, or 0 if it failed.

    `spans` has a row for each side that word 0 can start from: that side's cells, and then `within` for the far side.
    """
    order, laid, failures = draft.order, np.int64(0), 0
    for at in range(count):
        order[at] = at
    for tried in range(1, tries + 1):
        span = spans[below(rng, len(spans))]
        if laid == 0:
            start = any_cell(rng, span[0] & span[draft.lengths[0]])
        else:
            other = laid + below(rng, count - laid)  # type: ignore[arg-type]
            order[laid], order[other] = order[other], order[laid]
            start = _tightest(draft.free[laid], draft.free[laid], draft.corners[laid], np.int64(-1), rng)  # type: ignore[arg-type]
        if (
            _walk(draft, laid, start, span[1:], rng)  # type: ignore[arg-type]
            and _leaves_room(draft, laid + 1, count)  # type: ignore[arg-type]
            and _keeps_promises(draft, laid + 1, count, watched)  # type: ignore[arg-type]
        ):
            laid, failures = laid + 1, 0
            if laid == count:
                return tried
        elif (failures := failures + 1) == STUCK:
            # One word half of the time, two a quarter of the time, and so on.
            lifted = 1 + np.int64(lowest_bit(random_bits(rng) | _ONE << _ROW))
            laid, failures = max(np.int64(0), laid - lifted), 0
    return 0
