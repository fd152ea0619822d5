"""The two ways to draw a grid, and which of them a puzzle gets."""

from collections.abc import Sequence
from typing import Protocol

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, Size, size_of
from puzzlemill.kinds.view import View
from puzzlemill.render import letters, tiles
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.pen import BLACK, Pen

RING = 0.76  # its width, as a share of the pitch


class GridStyle(Protocol):
    """What the modules `tiles` and `letters` both have. A pitch is the distance between neighbouring letters."""

    LARGEST_PITCH: float
    EASY_PITCH: float  # in ems of the page's text. With less, the grid is cramped

    def smallest_pitch(self, type_: Type) -> float: ...

    def extent(self, size: Size, pitch: float) -> tuple[float, float]: ...

    def pitch_within(self, size: Size, width: float, height: float) -> float: ...

    def grid(
        self,
        rows: Rows,
        pitch: float,
        type_: Type,
        paths: Sequence[TilePath] = (),
        inks: tiles.Inks = tiles.PLAIN,
        given: TilePath = (),
    ) -> Block: ...


def style_of(view: View) -> GridStyle:
    if view.in_lines:
        return letters
    return tiles


def unsolved_grid(view: View, pitch: float, type_: Type) -> Block:
    """The grid as the solver gets it, with its given tiles shaded, or its first letters shaded and ringed."""
    style, size = style_of(view), size_of(view.tiles)
    grid = style.grid(view.shown, pitch, type_, given=view.given or view.ringed)
    if not view.ringed:
        return grid
    ring = pitch * (0.98 if view.in_lines else RING)
    inset = (style.extent(size, pitch)[0] - pitch * (size.columns - 1) - ring) / 2
    corners = tuple(dict.fromkeys((column * pitch, row * pitch) for row, column in view.ringed))

    def draw(pen: Pen, x: float, y: float) -> None:
        grid.draw(pen, x, y)
        pen.box(x + inset, y + inset, ring, ring, ring / 2, None, BLACK, max(1, pitch * 0.05), corners)

    return Block(grid.height, draw)
