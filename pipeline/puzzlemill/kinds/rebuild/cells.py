"""Sets of cells as masks, for the search. A cell is `row * ROW + column`, so that a shift moves a whole set."""

from typing import Any

from numpy import uint64

from puzzlemill.grids.shape import Size
from puzzlemill.kernels.compiling import helper

ROW = 8
CELLS = 5 * ROW


def cells_of(size: Size) -> list[int]:
    return [row * ROW + column for row in range(size.rows) for column in range(size.columns)]


@helper
def bit(number: Any) -> Any:
    return uint64(1) << uint64(number)


@helper
def around(cells: Any) -> Any:
    """All that touch one of these cells, with some that are off the grid."""
    beside = cells << uint64(1) | cells >> uint64(1)
    return beside | (beside | cells) << uint64(ROW) | (beside | cells) >> uint64(ROW)


@helper
def without_lowest(cells: Any) -> Any:
    return cells & cells - uint64(1)
