"""Grids of tiles, with a word's path traced on them."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, Size, places, shape_of, size_of, tiles_on
from puzzlemill.kinds.view import lowered
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.looks import CLASSIC, PLAYFUL
from puzzlemill.render.pen import BLACK, HAIRLINE, INCH, RULE, TINT, TRACE, WHITE, Ink, Pen

LARGEST_PITCH = 1.45 * INCH
EASY_PITCH = 2.4  # in ems of the page's text
GAP = 0.09  # between tiles, as a share of the pitch


class Inks(NamedTuple):
    fill: Ink | None = None
    outline: Ink | None = BLACK
    letter: Ink = BLACK
    trace: Ink = TRACE
    start: Ink = WHITE


PLAIN, FAINT = Inks(), Inks(outline=RULE)


def smallest_pitch(type_: Type) -> float:
    """The least distance between tiles' centres at which Qu fits its tile in the smallest type."""
    return type_.floor * 1.72


def extent(size: Size, pitch: float) -> tuple[float, float]:
    return pitch * (size.columns - GAP), pitch * (size.rows - GAP)


def pitch_within(size: Size, width: float, height: float) -> float:
    return min(width / (size.columns - GAP), height / (size.rows - GAP))


def grid(
    rows: Rows, pitch: float, type_: Type, paths: Sequence[TilePath] = (), inks: Inks = PLAIN, given: TilePath = ()
) -> Block:
    """A grid with its `given` tiles shaded. Several paths replace the tiles' outlines."""
    look, side = type_.look, pitch * (1 - GAP)
    line, radius = max(HAIRLINE, min(pitch, 76) * look.outline), side * look.corner
    adorned = inks == PLAIN and not paths and pitch > max(0.45 * INCH, type_.floor * 2.4)
    corners = tuple((column * pitch, row * pitch) for row, column in places(shape_of(rows)))
    # In a traced grid the letters are smaller, to fit inside the ring.
    size = max(type_.floor, round(pitch * (0.5 if paths else 0.58), 1))
    on_black = {(path[0][1] * pitch, path[0][0] * pitch) for path in paths} if len(paths) > 1 else set()

    def trace(pen: Pen, x: float, y: float, path: TilePath) -> None:
        offsets, disc = tuple((column * pitch, row * pitch) for row, column in path), side * 0.82
        centres = [(x + across, y + down) for across, down in offsets]
        pen.lines([centres], pitch * 0.3, inks.trace)
        if pitch > 0.5 * INCH:  # on small tiles, discs would hide the line that gives their order
            pen.box(x - disc / 2, y - disc / 2, disc, disc, disc / 2, inks.trace, copies=offsets)
        left, top = (centre - disc / 2 for centre in centres[0])
        pen.box(left, top, disc, disc, disc / 2, inks.start, inks.letter, line * 1.3)

    def cover(pen: Pen, x: float, y: float) -> None:
        """Beads on a string, in black and white alone. Each word's first is black, and the first word is heavier."""
        disc = pitch * 0.72
        left, top = x - disc / 2, y - disc / 2
        for at, path in enumerate(paths):
            offsets = tuple((column * pitch, row * pitch) for row, column in path)
            ring, string = (HAIRLINE, pitch * 0.11) if at else (max(2 * HAIRLINE, pitch * 0.07), pitch * 0.2)
            pen.lines([[(x + across, y + down) for across, down in offsets]], string, BLACK)
            pen.box(left, top, disc, disc, disc / 2, WHITE, BLACK, ring, offsets[1:])
            pen.box(left, top, disc, disc, disc / 2, BLACK, BLACK, ring, offsets[:1])

    def boxes(pen: Pen, x: float, y: float) -> None:
        x, y, inner, fill = x + line / 2, y + line / 2, side - line, inks.fill
        if adorned and look is PLAYFUL:  # a shadow, in the gap under each tile
            pen.box(x, y + pitch * 0.06, inner, inner, radius, RULE, copies=corners)
            fill = WHITE
        if fill is not None:
            pen.box(x, y, inner, inner, radius, fill, copies=corners)
        if given:
            shaded = tuple((column * pitch, row * pitch) for row, column in given)
            pen.box(x, y, inner, inner, radius, TINT, copies=shaded)
        if inks.outline is not None:
            pen.box(x, y, inner, inner, radius, None, inks.outline, line, corners)
        if adorned and look is CLASSIC:
            inset = max(2, pitch * 0.04)
            pen.box(x + inset, y + inset, inner - 2 * inset, inner - 2 * inset, stroke=RULE, copies=corners)

    def draw(pen: Pen, x: float, y: float) -> None:
        if len(paths) < 2:
            boxes(pen, x, y)
        x, y = x + side / 2, y + side / 2
        if len(paths) > 1:
            cover(pen, x, y)
        elif paths:
            trace(pen, x, y, paths[0])
        for (across, down), tile in zip(corners, tiles_on(rows), strict=True):
            ink = WHITE if (across, down) in on_black else inks.letter
            if tile and type_.lower:
                small = max(type_.floor, round(size * (0.9 if tile == "QU" else 1.1), 1))
                # One baseline for all, set so that letters with heads and with tails are equally far from the edge.
                pen.text(x + across, y + down + small * 0.28, lowered(tile), small, True, ink, 0.5)
            elif tile == "QU":
                pen.capital(x + across, y + down, "Qu", max(type_.floor, round(size * 0.84, 1)), ink)
            elif tile:
                pen.capital(x + across, y + down, tile, size, ink)

    return Block(extent(size_of(rows), pitch)[1], draw)
