"""What every page is drawn with. Lengths are points, and y runs down from the top of the page."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import ClassVar

from puzzlemill.grids.shape import Rows
from puzzlemill.render.fonts import Fonts, Weight

INCH = 72
HAIRLINE = 0.75  # the thinnest line that printers allow
THICKENING = 28  # a font with no bold weight is outlined with a line of its size divided by this
Ink = float | tuple[float, float, float]  # a grey from 0, black, to 1; or red, green and blue
BLACK, QUIET, RULE, TRACE, TINT, WHITE = 0.0, 0.33, 0.6, 0.74, 0.79, 1.0
Point = tuple[float, float]
_BEND = 0.552  # how far along its tangent a quarter circle's control point lies, as a share of the radius


def loop_points(start: Point, end: Point, radius: float) -> list[Point]:
    """The 14 points of a loop round two centres. For each end: where its half circle begins, and then two curves."""
    angle, points = math.atan2(end[1] - start[1], end[0] - start[0]), []
    for (x, y), reach in ((end, radius), (start, -radius)):
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        for on, aside in ((0, -1), (_BEND, -1), (1, -_BEND), (1, 0), (1, _BEND), (_BEND, 1), (0, 1)):
            points.append((x + on * across - aside * down, y + on * down + aside * across))
    return points


class Pen(ABC):
    """Draws on a page of a given size. `PdfPen` and `SvgPen` give the same picture for the same calls."""

    dpi: ClassVar[int]  # the most detail that is worth keeping in a photograph

    def __init__(self, width: float, height: float, fonts: Fonts) -> None:
        self.width, self.height, self.fonts = width, height, fonts

    @abstractmethod
    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        bold: Weight = False,
        ink: Ink = BLACK,
        align: float = 0,
    ) -> None:
        """Draw one line of text. `align` is the share of it that lies left of x."""

    @abstractmethod
    def halo(self, middle: float, baseline: float, text: str, size: float, bold: Weight, ink: Ink, line: float) -> None:
        """Draw a thick outline of centred text, to go under the same text."""

    @abstractmethod
    def lines(
        self, paths: Sequence[Sequence[Point]], width: float = HAIRLINE, ink: Ink = BLACK, dash: str = ""
    ) -> None:
        """Join the points of each path, with round ends. `dash` is the length of a dash and of a gap, as in "3 4"."""

    @abstractmethod
    def loops(self, ends: Sequence[tuple[Point, Point]], radius: float, line: float, ink: Ink = BLACK) -> None:
        """Outline all that lies within `radius` of the straight line between each pair of points."""

    @abstractmethod
    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        fill: Ink | None = None,
        stroke: Ink | None = None,
        line: float = HAIRLINE,
        copies: tuple[Point, ...] = ((0, 0),),
    ) -> None:
        """Draw a box, or one at each offset in `copies`."""

    @abstractmethod
    def image(self, jpeg: bytes, x: float, y: float, width: float, height: float) -> None:
        """Draw a photograph, stretched to that size."""

    @abstractmethod
    def drawing(self, paths: str, x: float, y: float, side: float, ink: Ink = BLACK) -> None:
        """Draw art, given as PDF's operators m, l, c, f, f* and rg in a square of 1000 with y running down."""

    @abstractmethod
    def drawing_halo(self, paths: str, x: float, y: float, side: float, ink: Ink, line: float) -> None:
        """Draw a thick outline of every part of a drawing, to go under the same drawing."""

    @abstractmethod
    def turned(self, x: float, y: float, degrees: float) -> AbstractContextManager[None]:
        """Turn whatever is drawn inside the `with` block anticlockwise about a point."""

    @abstractmethod
    def link(self, page: int, x: float, y: float, width: float, height: float) -> None:
        """Make an area lead to another page, if the file has links."""

    def capital(self, x: float, y: float, text: str, size: float, ink: Ink = BLACK, bold: Weight = True) -> None:
        """Draw capitals or figures, centred on a point."""
        self.text(x, y + self.fonts.cap_height(text, size, bold) / 2, text, size, bold, ink, 0.5)

    def letters(self, x: float, baseline: float, rows: Rows, pitch: float, size: float, bold: Weight, ink: Ink) -> None:
        """Draw single letters, `pitch` apart both ways. The first is centred on x."""
        for down, row in enumerate(rows):
            for across, letter in enumerate(row):
                if letter:
                    self.text(x + across * pitch, baseline + down * pitch, letter, size, bold, ink, 0.5)

    def rule(self, x: float, y: float, length: float, width: float = HAIRLINE, ink: Ink = BLACK) -> None:
        """Draw a level line, whose length includes its round ends."""
        self.lines([[(x + width / 2, y), (x + length - width / 2, y)]], width, ink)
