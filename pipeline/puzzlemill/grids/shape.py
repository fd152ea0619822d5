"""Which cells a grid has."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

Rows = Sequence[Sequence[str | None]]  # None is a hole
SIDES = range(3, 9)


class Size(NamedTuple):
    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


class Shape(NamedTuple):
    """A rectangle less its holes. The cells that remain are numbered row by row, and a board has a tile for each."""

    size: Size
    holes: tuple[tuple[int, int], ...] = ()  # row and column, in order

    @property
    def cells(self) -> int:
        return self.size.rows * self.size.columns - len(self.holes)

    def rows_of(self, tiles: Sequence[str]) -> list[list[str | None]]:
        """Put a tile in each cell."""
        flat: list[str | None] = list(tiles)
        columns = self.size.columns
        for row, column in self.holes:
            flat.insert(row * columns + column, None)
        return [flat[start : start + columns] for start in range(0, len(flat), columns)]

    def __str__(self) -> str:
        return f"this {self.size} shape" if self.holes else str(self.size)


def size_of(rows: Rows) -> Size:
    return Size(len(rows), len(rows[0]))


@cache
def _rectangle(rows: int, columns: int) -> Shape:
    return Shape(Size(rows, columns))


def shape_of(rows: Rows) -> Shape:
    if all(map(all, rows)):
        return _rectangle(len(rows), len(rows[0]))
    holes = [(row, column) for row, tiles in enumerate(rows) for column, tile in enumerate(tiles) if tile is None]
    return Shape(size_of(rows), tuple(holes))


def tiles_on(rows: Rows) -> list[str]:
    """The tile in each cell."""
    return [tile for row in rows for tile in row if tile is not None]


def touch(one: Sequence[int], other: Sequence[int]) -> bool:
    down, across = one[0] - other[0], one[1] - other[1]
    return 0 < down * down + across * across <= 2


@cache
def places(shape: Shape) -> tuple[tuple[int, int], ...]:
    """The row and column of each cell."""
    whole = ((row, column) for row in range(shape.size.rows) for column in range(shape.size.columns))
    return tuple(place for place in whole if place not in shape.holes)


@cache
def neighbours(shape: Shape) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it."""
    cells = {place: cell for cell, place in enumerate(places(shape))}
    steps = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
    around = ([(row + down, column + across) for down, across in steps] for row, column in cells)
    return tuple(tuple(cells[place] for place in near if place in cells) for near in around)
