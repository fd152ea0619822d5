"""The solver's kernel: every word that can be traced on a board.

A board is an array of tile numbers, row by row, and sets of cells are 64-bit masks.

A depth-first search spends its time on mispredicted branches, so this one has none in its inner loop.
Unfinished paths wait in one lane for each length. A pass over a lane extends each path by one tile, writes
the longer path to the next lane, and writes the old one back if it has other ways to go. Both writes always
happen, and a counter moves only if the entry is worth keeping. Paths in a pass are independent, so the
processor overlaps their cache misses. A lane that is nearly full is emptied first, which bounds the memory.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit

EMPTY = 64  # a cell with no tile, or with one that no word uses
LANE = 512
MOST_STEPS = 200_000_000  # thousands of times what a real list needs; AAA...A on a grid of As has no end
TANGLED = -1

UNFINISHED = np.dtype([("node", "u8"), ("ahead", "u8"), ("used", "u8")], align=True)
STEP = np.dtype([*UNFINISHED.descr, ("word", "u8")], align=True)
HIT = np.dtype([("word", "u8"), ("used", "u8")], align=True)


class Tracer(NamedTuple):
    """One thread's scratch space. `trace` leaves each word, with the cells of all its paths, in `found[1:]`."""

    holders: Array  # [byte of a letter mask * 256 + its value] -> the cells that hold those letters
    below: Array  # [cell] -> the mask of the letters before its own
    lanes: Array
    steps: Array  # the longer paths of one pass
    waiting: Array  # [length] -> the paths in that lane
    hits: Array  # words met and not yet moved to `found`, with repeats
    found: Array
    slot: Array  # [word] -> its place in `found`, and 0 between calls


def new_tracer(words: int) -> Tracer:
    return Tracer(
        np.zeros(8 * 256, uint64),
        np.zeros(64, uint64),
        np.zeros(66 * LANE, UNFINISHED),
        np.zeros(LANE, STEP),
        np.zeros(67, uint64),
        np.zeros(4 * LANE, HIT),
        np.zeros(words + 2, HIT),
        np.zeros(words + 1, np.uint32),
    )


@helper
def _index_board(board: Array, holders: Array, below: Array) -> bool:
    """Fill the tables for this board, and say whether it has a tile numbered 32 or more."""
    wide = False
    for letter in range(64):
        holders[(letter >> 3 << 8) + (1 << (letter & 7))] = 0
    for cell in range(len(board)):
        letter = board[cell]
        if letter != EMPTY:
            holders[(letter >> 3 << 8) + (1 << (letter & 7))] |= uint64(1) << uint64(cell)
            below[cell] = (uint64(1) << uint64(letter)) - uint64(1)
            wide |= letter >= 32
    for byte in range(8 if wide else 4):
        for bit in range(1, 8):
            lower = holders[byte << 8 :]
            upper = lower[1 << bit :]
            cells = upper[0]
            for rest in range(1 << bit):
                upper[rest] = cells | lower[rest]
    return wide


@helper
def _cells_holding(letters: Any, holders: Array, wide: bool) -> Any:
    cells = uint64(0)
    for byte in range(4):
        cells |= holders[uint64(byte << 8) + (letters >> uint64(8 * byte) & uint64(255))]
    if wide:
        for byte in range(4, 8):
            cells |= holders[uint64(byte << 8) + (letters >> uint64(8 * byte) & uint64(255))]
    return cells


@helper
def _extend(nodes: Array, near: Array, tracer: Tracer, length: int, hits: Any, wide: bool) -> Any:
    """One pass over the lane of this length. Returns the new number of hits."""
    lanes, steps, met = tracer.lanes, tracer.steps, tracer.hits
    start, count = uint64(length * LANE), tracer.waiting[length]
    for at in range(count):
        path, step = lanes[start + at], steps[at]
        cell = lowest_bit(path.ahead)
        node = nodes[path.node].first + count_bits(nodes[path.node].letters & tracer.below[cell])
        used = path.used | uint64(1) << cell
        step.ahead = _cells_holding(nodes[node].letters, tracer.holders, wide) & near[cell] & ~used
        step.node, step.used, step.word = node, used, nodes[node].word
    # A loop of its own, so that no store's address above has to wait for a cache miss.
    kept, longer = start, start + uint64(LANE) + tracer.waiting[length + 1]
    for at in range(count):
        node, ahead, used = lanes[start + at].node, lanes[start + at].ahead, lanes[start + at].used
        ahead &= ahead - uint64(1)
        step_node, step_ahead, step_used, word = steps[at].node, steps[at].ahead, steps[at].used, steps[at].word
        lanes[kept].node, lanes[kept].ahead, lanes[kept].used = node, ahead, used
        lanes[longer].node, lanes[longer].ahead, lanes[longer].used = step_node, step_ahead, step_used
        met[hits].word, met[hits].used = word, step_used
        kept, longer, hits = kept + uint64(ahead != 0), longer + uint64(step_ahead != 0), hits + uint64(word != 0)
    tracer.waiting[length], tracer.waiting[length + 1] = kept - start, longer - start - uint64(LANE)
    return hits


@helper
def _collect(tracer: Tracer, hits: Any, count: Any) -> Any:
    """Move the hits to `found`, each word once. Returns the new number of words."""
    found, slot = tracer.found, tracer.slot
    for at in range(hits):
        word = tracer.hits[at].word
        found[count + uint64(1)].word, found[count + uint64(1)].used = word, 0
        fresh = uint64(slot[word] == 0)
        count += fresh
        place = slot[word] + fresh * count
        slot[word] = place
        found[place].used |= tracer.hits[at].used
    return count


@kernel
def trace(nodes: Array, board: Array, near: Array, tracer: Tracer) -> int:
    """Find the words on the board. Returns their number, or TANGLED if there are too many paths to follow."""
    wide = _index_board(board, tracer.holders, tracer.below)
    waiting, root = tracer.waiting, tracer.lanes[0]
    root.node, root.ahead, root.used = 0, _cells_holding(nodes[0].letters, tracer.holders, wide), 0
    waiting[0] = root.ahead != 0
    length, steps, hits, count = np.int64(0), 0, uint64(0), uint64(0)
    while length >= 0 and steps < MOST_STEPS:
        if waiting[length] and waiting[length] + waiting[length + 1] < LANE:
            steps += np.int64(waiting[length])  # type: ignore[assignment]
            hits = _extend(nodes, near, tracer, length, hits, wide)  # type: ignore[arg-type]
            if hits >= len(tracer.hits) - LANE:
                hits, count = uint64(0), _collect(tracer, hits, count)
        else:
            length += 1 if waiting[length + 1] else -1
    count = _collect(tracer, hits, count)
    for place in range(1, np.int64(count) + 1):
        tracer.slot[tracer.found[place].word] = 0
    if length >= 0:
        for lane in range(len(waiting)):
            waiting[lane] = 0
        return TANGLED
    return np.int64(count)  # type: ignore[return-value]
