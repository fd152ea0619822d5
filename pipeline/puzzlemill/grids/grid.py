"""Grids, paths and points."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from operator import itemgetter
from typing import Any, Literal, NamedTuple

Rows = Sequence[Sequence[str]]
TilePath = Sequence[Sequence[int]]
QMode = Literal["tile", "adjacent"]

SIDES = range(3, 9)
POINTS = (0, 1, 1, 1, 1, 2, 3, 5, 11)  # by letters; the last is for 8 or more


class Size(NamedTuple):
    rows: int
    columns: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


def size_of(rows: Rows) -> Size:
    return Size(len(rows), len(rows[0]))


def points(word: str) -> int:
    return POINTS[min(len(word), len(POINTS) - 1)]


def tiles_of(word: str, q: QMode) -> list[str]:
    return list(word) if q == "adjacent" else ["QU" if tile == "q" else tile for tile in word.replace("QU", "q")]


def forced_words(word: str, q: QMode, blocked: frozenset[str]) -> set[str]:
    """The blocked words that any path of this word spells along the way, forwards or backwards."""
    tiles = tiles_of(word, q)
    runs = (tiles[start:end] for end in range(len(tiles) + 1) for start in range(end))
    return {text for run in runs for text in ("".join(run), "".join(reversed(run))) if text in blocked}


def touch(one: Sequence[int], other: Sequence[int]) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


@cache
def neighbours(size: Size) -> tuple[tuple[int, ...], ...]:
    """For each cell, numbered row by row, the cells that touch it."""
    places = [divmod(cell, size.columns) for cell in range(size.cells)]
    return tuple(tuple(cell for cell, other in enumerate(places) if touch(place, other)) for place in places)


def turns(path: TilePath) -> int:
    """How often a path changes direction."""
    steps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)]
    return sum(one != other for one, other in pairwise(steps))


def paths_of(word: str, rows: Rows) -> Iterator[list[list[int]]]:
    """Every path that spells the word."""
    size = size_of(rows)
    tiles = [tile for row in rows for tile in row]

    def extend(cells: list[int], rest: str, choices: Sequence[int]) -> Iterator[list[list[int]]]:
        if not rest:
            yield [list(divmod(cell, size.columns)) for cell in cells]
        for cell in choices:
            if rest.startswith(tiles[cell]) and cell not in cells:
                yield from extend([*cells, cell], rest[len(tiles[cell]) :], neighbours(size)[cell])

    return extend([], word, range(size.cells))


@cache
def _symmetries(size: Size) -> list[Callable[[Any], Any]]:
    """The turns and reflections of a grid that leave it no taller than it is wide."""
    cells = [list(range(row * size.columns, (row + 1) * size.columns)) for row in range(size.rows)]
    orders: list[Callable[[Any], Any]] = []
    for _ in range(4):
        cells = [list(row) for row in zip(*cells[::-1], strict=True)]
        if len(cells) <= len(cells[0]):
            orders += [itemgetter(*(cell for row in view for cell in row)) for view in (cells, cells[::-1])]
    return orders


def canonical(rows: Rows) -> str:
    """One text for a grid and all its turns and reflections: the least of them, with Qu written q."""
    size = size_of(rows)
    tiles = "".join(["q" if tile == "QU" else tile for row in rows for tile in row])
    least = min(["".join(order(tiles)) for order in _symmetries(size)])
    return f"{min(size)}x{max(size)}:{least}"


def grid_id(rows: Rows) -> str:
    return hashlib.sha256(canonical(rows).encode()).hexdigest()[:16]
