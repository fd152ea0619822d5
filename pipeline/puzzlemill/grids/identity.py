"""When two grids are the same."""

import hashlib
from functools import lru_cache
from itertools import chain
from typing import Any

from puzzlemill.grids.shape import Rows, size_of

_ONE_CHARACTER: dict[Any, str] = {"QU": "q", None: "."}


def _reflections(lines: list[str]) -> list[str]:
    downwards, upwards = "".join(lines), "".join(lines[::-1])
    return [downwards, upwards, downwards[::-1], upwards[::-1]]


def canonical(rows: Rows) -> str:
    """One text for a grid and all its turns and reflections: the least of them, with q for Qu and a dot for a hole."""
    size, tiles = size_of(rows), list(chain.from_iterable(rows))
    text = "".join(map(_ONE_CHARACTER.get, tiles, tiles))  # type: ignore[arg-type]
    views = []  # those that leave it no taller than it is wide
    if size.rows <= size.columns:
        views += _reflections([text[start : start + size.columns] for start in range(0, len(text), size.columns)])
    if size.columns <= size.rows:
        views += _reflections([text[start :: size.columns] for start in range(size.columns)])
    return f"{min(size)}x{max(size)}:{min(views)}"


def grid_id(rows: Rows, prefix: str = "") -> str:
    """Every kind but the hunt has its name as a prefix, as in `trails:`, so that no two kinds share an id."""
    return _grid_id(tuple(map(tuple, rows)), prefix)


@lru_cache(maxsize=256)  # a new grid is asked about when it is made, and soon again when it is verified
def _grid_id(rows: Rows, prefix: str) -> str:
    return hashlib.sha256((prefix + canonical(rows)).encode()).hexdigest()[:16]
