"""The two ways to draw a grid, and which of them a puzzle gets."""

from collections.abc import Sequence
from typing import Protocol

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, Size
from puzzlemill.kinds.view import View
from puzzlemill.render import letters, tiles
from puzzlemill.render.blocks import Block, Type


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
