"""The first stage: paths of the words' lengths that cover the shape and never cross. Letters play no part."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below, random_bits
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit
from puzzlemill.kinds.trails.draft import NONE, ONE, Draft, beside, corner_between

STUCK = 6  # failures in a row
NOISE, STRAIGHT_COST = 4, 2  # in choosing a cell, each of whose free neighbours costs 2


class Progress(NamedTuple):
    order: Array  # the words, as they are laid
    free: Array  # the empty cells after each number of words
    corners: Array  # likewise, the corners that a diagonal step has taken


def new_progress(cells: int, words: int) -> Progress:
    return Progress(np.arange(words, dtype=np.int64), np.full(words + 1, cells, uint64), np.zeros(words + 1, uint64))


@helper
def _tightest(choices: Any, free: Any, corners: Any, straight_on: Any, rng: Array) -> Any:
    """A random choice that favours cells with few ways out, so that none is stranded, and favours a turn."""
    best, least = np.int64(0), np.int64(1 << 30)
    while choices:
        cell = np.int64(lowest_bit(choices))
        choices &= choices - ONE
        cost = 2 * np.int64(count_bits(beside(ONE << uint64(cell), corners) & free)) + below(rng, NOISE)
        if cell == straight_on:
            cost += STRAIGHT_COST
        if cost < least:
            best, least = cell, cost
    return best


@helper
def _walk(draft: Draft, progress: Progress, laid: Any, cell: Any, within: Array, rng: Array) -> bool:
    """A path for the next word from this cell. `within[n]` has the cells at most n steps from a side to be touched."""
    word, free, corners = progress.order[laid], progress.free[laid], progress.corners[laid]
    first, last = draft.starts[word], draft.starts[word + 1] - 1
    backwards, touched, straight_on = below(rng, 2), word != 0, -1
    for left in range(last - first, -1, -1):
        draft.cells[first + left if backwards else last - left] = cell
        here = ONE << uint64(cell)
        free &= ~here
        touched |= here & within[0] != 0
        if left == 0:
            break
        choices = beside(here, corners) & free
        if not touched:
            choices &= within[left - 1]
        if not choices:
            return False
        onto = _tightest(choices, free, corners, straight_on, rng)
        corners |= corner_between(cell, onto)
        cell, straight_on = onto, 2 * onto - cell
    progress.free[laid + 1], progress.corners[laid + 1] = free, corners
    return bool(touched)


@helper
def _leaves_room(draft: Draft, progress: Progress, laid: Any) -> bool:
    """Whether each patch of empty cells is as large as some of the other words together."""
    sums = ONE
    for word in progress.order[laid:]:
        sums |= sums << uint64(draft.starts[word + 1] - draft.starts[word])
    free = progress.free[laid]
    while free:
        patch, grown = NONE, ONE << lowest_bit(free)
        while grown != patch:
            patch = grown
            grown |= beside(patch, progress.corners[laid]) & free
        if not sums >> count_bits(patch) & ONE:
            return False
        free &= ~patch
    return True


@kernel
def cover(draft: Draft, progress: Progress, spans: Array, tries: int, rng: Array) -> bool:
    """Lays one word at a time, and lifts the last few whenever it is stuck. `spans` is from `spans_for`."""
    order, laid, failures = progress.order, np.int64(0), 0
    for _ in range(tries):
        span, free = spans[below(rng, len(spans))], progress.free[laid]
        if laid == 0:
            start = any_cell(rng, span[0] & span[draft.starts[1]])
        else:
            other = laid + below(rng, len(order) - laid)
            order[laid], order[other] = order[other], order[laid]
            start = _tightest(free, free, progress.corners[laid], np.int64(-1), rng)
        if _walk(draft, progress, laid, start, span[1:], rng) and _leaves_room(draft, progress, laid + 1):
            laid, failures = laid + 1, 0
            if laid == len(order):
                return True
        elif (failures := failures + 1) == STUCK:
            # Two words half of the time, three a quarter of the time, and so on.
            lifted = 2 + np.int64(lowest_bit(random_bits(rng) | uint64(256)))
            laid, failures = max(np.int64(0), laid - lifted), 0
    return False
