"""When two grids are the same."""

import hashlib
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any

from puzzlemill.grids.shape import Rows, Size, size_of

_ONE_CHARACTER: dict[Any, str] = {"QU": "q", None: "."}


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
    """One text for a grid and all its turns and reflections: the least of them, with q for Qu and a dot for a hole."""
    return _canonical(tuple(map(tuple, rows)))


@lru_cache(maxsize=1)  # a new grid is asked about when it is made, and again when it is verified
def _canonical(rows: Rows) -> str:
    size, tiles = size_of(rows), list(chain.from_iterable(rows))
    text = "".join(map(_ONE_CHARACTER.get, tiles, tiles))  # type: ignore[arg-type]
    least = min(["".join(order(text)) for order in _symmetries(size)])
    return f"{min(size)}x{max(size)}:{least}"


def grid_id(rows: Rows, prefix: str = "") -> str:
    return hashlib.sha256((prefix + canonical(rows)).encode()).hexdigest()[:16]
