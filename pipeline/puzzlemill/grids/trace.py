"""The solver's kernel: every word that can be traced on a board.

A board is an array of tile numbers, row by row, and sets of cells are 64-bit masks.

A depth-first search spends its time on mispredicted branches and cache misses, so this one has no branch in its inner
loops. Unfinished paths wait in one lane for each length. `_spread` lists each way in which a lane's paths can go on,
and asks for the trie nodes early. `_arrive` reads those nodes, and writes the longer paths to the next lane.
Every write happens, and a counter moves only if the entry is worth keeping. A lane that is nearly full is emptied
first, which bounds the memory. Pruning by the letters that a subtree needs would save only 3% of the steps.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper, lowest_bit, prefetch

EMPTY = 64  # a cell with no tile, or with one that no word uses
LANE = 512
MOST_STEPS = 200_000_000  # thousands of times what a real list needs; AAA...A on a grid of As has no end
TANGLED = -1

UNFINISHED = np.dtype([("node", "u8"), ("ahead", "u8"), ("used", "u8")], align=True)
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
    cover: Array  # [word] -> the cells of its paths so far, and 0 between calls


def new_tracer(words: int) -> Tracer:
    return Tracer(
        np.zeros(8 * 256, uint64),
        np.zeros(64, uint64),
        np.zeros(66 * LANE, UNFINISHED),
        np.zeros(LANE, UNFINISHED),
        np.zeros(67, uint64),
        np.zeros(4 * LANE, HIT),
        np.zeros(words + 2, HIT),
        np.zeros(words + 1, uint64),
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
def _spread(nodes: Array, near: Array, tracer: Tracer, length: Any) -> Any:
    """Take as many steps from this lane as the next has room for. Returns their number."""
    lanes, start, count = tracer.lanes, uint64(length * LANE), tracer.waiting[length]
    made, room = uint64(0), uint64(LANE) - tracer.waiting[length + 1]
    while count and made + count < room:
        kept = start
        for at in range(count):
            path, step = lanes[start + at], tracer.steps[made + at]
            node, ahead, used = path.node, path.ahead, path.used
            cell = lowest_bit(ahead)
            step.node = nodes[node].first + count_bits(nodes[node].letters & tracer.below[cell])
            prefetch(nodes, step.node)
            step.ahead, step.used = near[cell] & ~used, used | uint64(1) << cell
            ahead &= ahead - uint64(1)
            lanes[kept].node, lanes[kept].ahead, lanes[kept].used = node, ahead, used
            kept += uint64(ahead != 0)
        made, count = made + count, kept - start
    tracer.waiting[length] = count
    return made


@helper
def _arrive(nodes: Array, tracer: Tracer, length: Any, made: Any, hits: Any, wide: bool) -> Any:
    """Note the words that the steps spell, and put those that can go on in this lane. Returns the number of hits."""
    lanes, met, start = tracer.lanes, tracer.hits, uint64(length * LANE)
    end = start + tracer.waiting[length]
    for at in range(made):
        node, used = tracer.steps[at].node, tracer.steps[at].used
        word = uint64(nodes[node].word)
        ahead = _cells_holding(nodes[node].letters, tracer.holders, wide) & tracer.steps[at].ahead
        lanes[end].node, lanes[end].ahead, lanes[end].used = node, ahead, used
        prefetch(tracer.cover, word)
        met[hits].word, met[hits].used = word, used
        end, hits = end + uint64(ahead != 0), hits + uint64(word != 0)
    tracer.waiting[length] = end - start
    return hits


@helper
def _collect(tracer: Tracer, hits: Any, count: Any) -> Any:
    """Move the hits to `found`, each word once. Returns the new number of words."""
    for at in range(hits):
        word = tracer.hits[at].word
        before = tracer.cover[word]
        tracer.cover[word] = before | tracer.hits[at].used
        tracer.found[count + uint64(1)].word = word
        count += uint64(before == 0)
    return count


@helper
def trace(nodes: Array, board: Array, near: Array, tracer: Tracer) -> int:
    """Find the words on the board. Returns their number, or TANGLED if there are too many paths to follow."""
    wide = _index_board(board, tracer.holders, tracer.below)
    waiting, root = tracer.waiting, tracer.lanes[0]
    root.node, root.ahead, root.used = 0, _cells_holding(nodes[0].letters, tracer.holders, wide), 0
    waiting[0] = root.ahead != 0
    length, steps, hits, count = np.int64(0), uint64(0), uint64(0), uint64(0)
    while length >= 0 and steps < MOST_STEPS:
        if waiting[length] and waiting[length] + waiting[length + 1] < LANE:
            made = _spread(nodes, near, tracer, length)
            hits = _arrive(nodes, tracer, length + 1, made, hits, wide)
            steps += made
            if hits >= len(tracer.hits) - LANE:
                hits, count = uint64(0), _collect(tracer, hits, count)
        else:
            length += 1 if waiting[length + 1] else -1
    count = _collect(tracer, hits, count)
    for place in range(1, np.int64(count) + 1):
        word = tracer.found[place].word
        tracer.found[place].used, tracer.cover[word] = tracer.cover[word], 0
    if length >= 0:
        for lane in range(len(waiting)):
            waiting[lane] = 0
        return TANGLED
    return np.int64(count)  # type: ignore[return-value]
