"""A grid under construction."""

from typing import Any, NamedTuple

import numpy as np

from puzzlemill.grids.shape import Shape
from puzzlemill.grids.solve import near_masks
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import helper

NO_WORD = -1
LATEST = 64  # the row of `fillers` and `paths` that holds the word just laid


class Draft(NamedTuple):
    board: Array
    near: Array  # [cell] -> the cells that touch it
    fillers: Array  # [cell] -> the place in the plantable of the word laid last that ends there
    paths: Array  # [cell] -> that word's cells
    before: Array  # the board before the last move
    best: Array  # the board that came nearest
    weights: Array  # scratch space for drawing a tile


def new_draft(shape: Shape) -> Draft:
    board = np.full(shape.cells, EMPTY, np.uint8)
    fillers, paths = np.full(LATEST + 1, NO_WORD, np.int64), np.zeros((LATEST + 1, 65), np.int64)
    return Draft(board, near_masks(shape), fillers, paths, board.copy(), board.copy(), np.zeros(64, np.int64))


@helper
def bit(cell: Any) -> Any:
    return np.uint64(1) << np.uint64(cell)


@helper
def cells_with(board: Array, tile: Any) -> Any:
    cells = np.uint64(0)
    for cell in range(len(board)):
        cells |= np.uint64(board[cell] == tile) << np.uint64(cell)
    return cells


@helper
def copy_into(target: Array, source: Array) -> None:
    for at in range(len(source)):
        target[at] = source[at]
