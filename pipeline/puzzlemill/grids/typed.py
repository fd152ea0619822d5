"""Grids as people type them."""

import math
import re

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped
from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import SIDES, Rows, size_of, touch
from puzzlemill.words.spelling import Tiles, capitals

_EXAMPLE = "Type rows of equal length joined by /, such as PERS/LATG/SINE/TERS."


def parse_grid(text: str, q: QMode = "tile", accents: Tiles = "fold", kept: str = "") -> list[list[str | None]]:
    """Rows of tiles. A dot is a hole. Q is the Qu tile, and so is QU where the row would otherwise be too long."""
    if len(text) > limits.CHARACTERS_IN_GRID:
        limit = f"the limit of {limits.CHARACTERS_IN_GRID:,} characters"
        raise InputError(f"The grid '{clipped(text)}' is over {limit}. {_EXAMPLE}")
    letters = capitals(text, accents, kept)
    if stray := re.search(r"[^\w\s/|;,.]|[\d_]", letters):
        raise InputError(f"The grid '{clipped(text)}' has {stray[0]!r}, which is not a letter. {_EXAMPLE}")
    rows = [tokens for row in re.split(r"[/|;\r\n]", letters) if (tokens := row.replace(",", " ").split())]
    if len(rows) == 1 and len(rows[0]) > 1 and not _are_tiles(rows[0]):
        rows = [[row] for row in rows[0]]
    tiled = [tokens if _are_tiles(tokens) and len(tokens) > 1 else list("".join(tokens)) for tokens in rows]
    if len(tiled) == 1:
        side = math.isqrt(len(tiled[0]))
        tiles = _shortened(tiled[0], side * side, q)
        if len(tiles) != side * side:
            raise InputError(f"The grid '{clipped(text)}' has {len(tiles)} letters, which is no square. {_EXAMPLE}")
        tiled = [tiles[start : start + side] for start in range(0, len(tiles), side)]
    width = min([SIDES[-1], *map(len, tiled)])
    tiled = [_shortened(row, width, q) for row in tiled]
    widths = [len(row) for row in tiled]
    if len(set(widths)) > 1:
        lengths = clipped(", ".join(map(str, widths)))
        raise InputError(f"The rows of '{clipped(text)}' differ in length: {lengths}. {_EXAMPLE}")
    if len(tiled) not in SIDES or widths[0] not in SIDES:
        found = f"{len(tiled)}x{widths[0]}" if tiled else "empty"
        raise InputError(f"The grid '{clipped(text)}' is {found}; grids are 3x3 to 8x8. {_EXAMPLE}")
    if not any(map(str.isalpha, letters)):
        raise InputError(f"The grid '{clipped(text)}' has only holes. {_EXAMPLE}")
    meant = {"Q": "QU" if q == "tile" else "Q", ".": None}
    return [[meant.get(tile, tile) for tile in row] for row in tiled]


def parse_rows(given: Rows, q: QMode, accents: Tiles, kept: str = "") -> list[list[str | None]]:
    """Rows from a program. In a list of tiles, as in a record, a Q that has a U beside it is a plain one."""
    rows = parse_grid("/".join(" ".join(tile or "." for tile in row) for row in given), q, accents, kept)
    lists = [(row, tiles) for row, tiles in enumerate(given) if not isinstance(tiles, str)]
    tiles = {(row, column): str(tile).upper() for row, tiles in lists for column, tile in enumerate(tiles)}
    for (row, column), tile in tiles.items():
        has_u = any(other == "U" and touch((row, column), place) for place, other in tiles.items())
        if tile == "Q" and has_u and size_of(rows) == size_of(given):
            rows[row][column] = "Q"
    return rows


def _are_tiles(tokens: list[str]) -> bool:
    return all(len(token) == 1 or token == "QU" for token in tokens)


def _shortened(tiles: list[str], length: int, q: QMode) -> list[str]:
    """Join Q and U into one tile, from the left, until the tiles are few enough."""
    spare, joined = len(tiles) - length, list[str]()
    for tile in tiles:
        if spare > 0 and q == "tile" and tile == "U" and joined[-1:] == ["Q"]:
            joined[-1], spare = "QU", spare - 1
        else:
            joined.append(tile)
    return joined
