"""The bundled shapes, and shapes as people type them."""

from collections.abc import Sequence

from puzzlemill.grids.shape import Shape, Size, neighbours, shape_of

BUNDLED = {
    "arrow": "...x... ..xxx.. .xxxxx. xxxxxxx ..xxx.. ..xxx.. ..xxx..",
    "bell": "...xx... ..xxxx.. .xxxxxx. .xxxxxx. .xxxxxx. xxxxxxxx ...xx...",
    "butterfly": "xx...xx xxx.xxx xxxxxxx ..xxx.. .xxxxx. xxx.xxx xx...xx",
    "circle": "..xxx.. .xxxxx. xxxxxxx xxxxxxx xxxxxxx .xxxxx. ..xxx..",
    "cross": "..xx.. ..xx.. xxxxxx xxxxxx ..xx.. ..xx.. ..xx.. ..xx..",
    "crown": "x..x..x xx.x.xx xxxxxxx xxxxxxx xxxxxxx",
    "diamond": "...x... ..xxx.. .xxxxx. xxxxxxx .xxxxx. ..xxx.. ...x...",
    "egg": "..xx.. .xxxx. .xxxx. xxxxxx xxxxxx xxxxxx .xxxx.",
    "fish": "..xx...x .xxxx.xx xxxxxxxx .xxxx.xx ..xx...x",
    "heart": ".xx.xx. xxxxxxx xxxxxxx .xxxxx. ..xxx.. ...x...",
    "hourglass": "xxxxxx .xxxx. ..xx.. ..xx.. .xxxx. xxxxxx",
    "house": "...x... ..xxx.. .xxxxx. xxxxxxx .xxxxx. .xx.xx. .xx.xx.",
    "moon": "..xxxx .xxx.. xxx... xxx... xxx... .xxx.. ..xxxx",
    "plus": "..xx.. ..xx.. xxxxxx xxxxxx ..xx.. ..xx..",
    "pyramid": "...xx... ..xxxx.. .xxxxxx. xxxxxxxx",
    "ring": "..xxx.. .xxxxx. xx...xx xx...xx xx...xx .xxxxx. ..xxx..",
    "star": "...x... ..xxx.. xxxxxxx .xxxxx. .xxxxx. xx...xx",
    "tree": "...x... ..xxx.. .xxxxx. ..xxx.. .xxxxx. xxxxxxx ...x...",
}
FEWEST_CELLS = 8
_TILE, _HOLE = "xXoO#*1×■", ".-_0·□"


def parse_shape(rows: Sequence[str], sides: range) -> Shape:
    """Rows of x for a tile and . for a hole. Raises ValueError with the mend."""
    rows = [row.replace(" ", "").replace("…", "...") for row in rows]
    if stray := sorted(set("".join(rows)) - set(_TILE + _HOLE)):
        raise ValueError(f"has {stray[0]!r}; write x for a tile and . for a hole")
    if len(set(map(len, rows))) > 1:
        raise ValueError("has rows of different lengths; write a . for each hole, at the ends too")
    cells = {(row, column) for row, marks in enumerate(rows) for column, mark in enumerate(marks) if mark in _TILE}
    if len(cells) < FEWEST_CELLS:
        raise ValueError(f"has {len(cells)} tiles, and needs at least {FEWEST_CELLS}")
    down, across = (range(min(side), max(side) + 1) for side in zip(*cells, strict=True))
    if len(down) not in sides or len(across) not in sides:
        least, most = Size(sides[0], sides[0]), Size(sides[-1], sides[-1])
        raise ValueError(f"is {len(down)}x{len(across)}, and the sizes there are go from {least} to {most}")
    shape = shape_of([["x" if (row, column) in cells else None for column in across] for row in down])
    if not _is_one_piece(shape):
        raise ValueError("is in pieces, and no word could pass between them; join them with a tile")
    return shape


def _is_one_piece(shape: Shape) -> bool:
    reached, waiting = {0}, [0]
    while waiting:
        beyond = set(neighbours(shape)[waiting.pop()]) - reached
        reached |= beyond
        waiting += beyond
    return len(reached) == shape.cells


def typed_rows(shape: Shape) -> list[str]:
    return ["".join(tile or "." for tile in row) for row in shape.rows_of("x" * shape.cells)]
