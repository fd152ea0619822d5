"""The search's data.

Every grid sits in the top left of an 8x8 board. A cell is 8 * row + column, and a set of cells is a 64-bit mask.
A corner, where two diagonal steps could cross, has the number of the cell above it and to its left.
The words are written end to end, the spanning one first, and a slot is the place of a letter in that text.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import helper

NONE, ONE = uint64(0), uint64(1)
_ROW, _NOT_LEFT, _NOT_RIGHT = uint64(8), uint64(0xFEFEFEFEFEFEFEFE), uint64(0x7F7F7F7F7F7F7F7F)


class Draft(NamedTuple):
    letters: Array  # by slot
    cells: Array  # by slot
    joined: Array  # by slot: whether it is in the same word as the slot before
    starts: Array  # each word's first slot, and then the number of slots
    weights: Array  # by word: what a fault in it counts for
    ways: Array  # by word: how many paths its own makes, which is two if it reads the same backwards


def new_draft(words: list[list[int]]) -> Draft:
    letters = np.array([letter for word in words for letter in word], np.uint8)
    starts = np.cumsum([0, *map(len, words)], dtype=np.int64)
    joined = np.ones(len(letters) + 1, np.bool_)
    joined[starts] = False
    ways = np.array([2 if word == word[::-1] else 1 for word in words], np.int64)
    return Draft(letters, np.zeros(len(letters), np.int64), joined, starts, np.ones(len(words), np.int64), ways)


@helper
def beside(cells: Any, corners: Any) -> Any:
    """The cells one step from these, by none of these corners."""
    left, right, up = (cells & _NOT_LEFT) >> ONE, (cells & _NOT_RIGHT) << ONE, cells >> _ROW
    downward = (cells & _NOT_RIGHT & ~corners) << (_ROW + ONE) | (left & ~corners) << _ROW
    upward = (up & _NOT_RIGHT & ~corners) << ONE | left >> _ROW & ~corners
    return left | right | up | cells << _ROW | downward | upward


@helper
def corner_between(one: int, other: int) -> Any:
    """As a mask, which is empty unless the step is diagonal."""
    is_diagonal = (one >> 3 != other >> 3) & (one & 7 != other & 7)
    return uint64(is_diagonal) << uint64(min(one, other) & 56 | min(one & 7, other & 7))


@helper
def cells_of(draft: Draft, word: int) -> Any:
    cells = NONE
    for slot in range(draft.starts[word], draft.starts[word + 1]):
        cells |= ONE << uint64(draft.cells[slot])
    return cells
