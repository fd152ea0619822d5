"""How a word can reach from one side of a shape to the other."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from puzzlemill.grids.shape import Shape, neighbours, places
from puzzlemill.kernels.arrays import Array


def _mask(cells: Iterable[tuple[int, int]]) -> int:
    return sum(1 << 8 * row + column for row, column in cells)


@cache
def mask_of(shape: Shape) -> int:
    """On the search's 8x8 board."""
    return _mask(places(shape))


@cache
def _spans(shape: Shape) -> Array:
    where, near, rows = places(shape), neighbours(shape), []
    for lines in zip(*where, strict=True):  # each cell's row, and then each cell's column
        first, last = ({cell for cell, line in enumerate(lines) if line == edge} for edge in (min(lines), max(lines)))
        for side, reached in (first, last), (last, first):
            masks = [_mask(where[cell] for cell in side)]
            for _ in range(shape.cells):
                masks.append(_mask(where[cell] for cell in reached))
                reached = reached.union(*(near[cell] for cell in reached))
            rows.append(masks)
    return np.array(rows, np.uint64)


def spans_for(shape: Shape, length: int) -> Array:
    """A row for each side from which a word of this length can cross.

    It has that side's cells, and then the cells from which 1, 2, 3... tiles reach the far side.
    """
    spans = _spans(shape)
    usable: Array = spans[spans[:, 0] & spans[:, length] != 0]
    return usable


def shortest_span(shape: Shape) -> int:
    """The fewest letters that touch two opposite sides."""
    return next((length for length in range(1, shape.cells) if len(spans_for(shape, length))), shape.cells)
