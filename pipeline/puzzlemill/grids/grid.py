"""Words on a grid: their tiles, paths and points."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from puzzlemill.grids.shape import Rows, neighbours, places, shape_of, tiles_on, touch

TilePath = Sequence[Sequence[int]]  # the row and column of each tile
QMode = Literal["tile", "adjacent"]

LONG_BY = 2  # a long word has at least this many letters more than the minimum
POINTS = (0, 1, 1, 1, 1, 2, 3, 5, 11)  # by letters; the last is for 8 or more


def points(word: str) -> int:
    return POINTS[min(len(word), len(POINTS) - 1)]


def tiles_of(word: str, q: QMode) -> list[str]:
    if q == "adjacent":
        return list(word)
    return ["QU" if tile == "q" else tile for tile in word.replace("QU", "q")]


def forced_words(word: str, q: QMode, blocked: frozenset[str]) -> set[str]:
    """The blocked words that any path of this word spells along the way, forwards or backwards."""
    tiles = tiles_of(word, q)
    runs = (tiles[start:end] for end in range(len(tiles) + 1) for start in range(end))
    return {text for run in runs for text in ("".join(run), "".join(reversed(run))) if text in blocked}


def turns(path: TilePath) -> int:
    """How often a path changes direction."""
    steps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)]
    return sum(one != other for one, other in pairwise(steps))


def paths_of(word: str, rows: Rows) -> Iterator[list[list[int]]]:
    """Every path that spells the word."""
    shape, tiles = shape_of(rows), tiles_on(rows)
    near, place = neighbours(shape), places(shape)

    def extend(cells: list[int], rest: str, choices: Sequence[int]) -> Iterator[list[list[int]]]:
        if not rest:
            yield [list(place[cell]) for cell in cells]
            return
        wanted = {rest[0], rest[:2]}  # a tile has one letter or two
        for cell in choices:
            if tiles[cell] in wanted and cell not in cells:
                yield from extend([*cells, cell], rest[len(tiles[cell]) :], near[cell])

    return extend([], word, range(shape.cells))


def spells(path: TilePath, word: str, rows: Rows) -> bool:
    """Whether the path is a legal way to trace the word."""
    height, width, letters = len(rows), len(rows[0]), ""
    for row, column in path:
        tile = rows[row][column] if 0 <= row < height and 0 <= column < width else None
        if tile is None:
            return False
        letters += tile
    each_once = len(set(map(tuple, path))) == len(path)
    joined = all(map(touch, path, path[1:]))
    return letters == word and each_once and joined


def lies_straight(word: str, rows: Rows) -> bool:
    """Whether it reads along a row, column or diagonal, either way. Two tiles always do, and are not counted."""
    return any(len(path) > 2 and turns(path) == 0 for path in paths_of(word, rows))
