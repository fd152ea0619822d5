"""Drawing on an SVG. Letters are outlines, as page-layout programs ignore the fonts that an SVG embeds."""

import io
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from puzzlemill.config.slot import Slot
from puzzlemill.render.fonts import Fonts, Weight
from puzzlemill.render.pen import BLACK, HAIRLINE, Ink, Pen, Point


@cache
def _glyphs(font: Any) -> Any:
    return TTFont(io.BytesIO(font.file_bytes)).getGlyphSet()


@cache
def _outline(font: Any, char: str) -> str:
    """In the font's own units, with y running up."""
    glyphs = _glyphs(font)
    path = SVGPathPen(glyphs, lambda number: f"{number:.0f}")
    glyphs[glyphs.font.getGlyphName(font.face.charToGlyph[ord(char)])].draw(path)
    return str(path.getCommands())


def _grey(ink: Ink | None) -> str:
    assert not isinstance(ink, tuple), "a slot has no colour"
    return "none" if ink is None else "#" + f"{round(ink * 255):02x}" * 3


class SvgPen(Pen):
    """Takes a Pen's place for text, lines and boxes, which are all that a slot has. It opens no PDF."""

    def __init__(self, slot: Slot, fonts: Fonts) -> None:
        self.width, self.height = slot.points
        self.slot, self.fonts = slot, fonts
        self._shapes: list[str] = []
        self._texts: list[str] = []
        self._names: dict[str, str] = {}  # of the outlines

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
        if not text:
            return
        self._texts.append(text)
        x -= align * self.fonts.width(text, size, bold)
        for run in self.fonts.runs(text, bold):
            face, across, letters = run.font.face, 0.0, []
            for char in run.text:
                if outline := _outline(run.font, char):
                    name = self._names.setdefault(outline, f"g{len(self._names)}")
                    letters.append(f'<use xlink:href="#{name}" x="{across * face.unitsPerEm:.0f}"/>')
                across += face.charWidths[ord(char)] / 1000 + run.tracking
            scale = size / face.unitsPerEm
            paint = f'fill="{_grey(ink)}"'
            if run.thickened:
                paint += f' stroke="{_grey(ink)}" stroke-width="{face.unitsPerEm / 28:.0f}"'
            placing = f"matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {baseline:.2f})"
            self._shapes.append(f'<g transform="{placing}" {paint}>{"".join(letters)}</g>')
            x += run.width * size

    def lines(
        self, paths: Sequence[Sequence[Point]], width: float = HAIRLINE, ink: Ink = BLACK, dash: str = ""
    ) -> None:
        drawn = " ".join("M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in path) for path in paths)
        self._shapes.append(
            f'<path d="{drawn}" fill="none" stroke="{_grey(ink)}" stroke-width="{width:.2f}" '
            f'stroke-dasharray="{dash or "none"}"/>'
        )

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
        size = f'width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}"'
        boxes = "".join(f'<rect x="{x + across:.2f}" y="{y + down:.2f}" {size}/>' for across, down in copies)
        self._shapes.append(f'<g fill="{_grey(fill)}" stroke="{_grey(stroke)}" stroke-width="{line:.2f}">{boxes}</g>')

    def document(self, title: str, credit: str) -> bytes:
        slot, unit = self.slot, self.slot.unit or "in"
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"',
            f' width="{slot.width:g}{unit}" height="{slot.height:g}{unit}"',
            f' viewBox="0 0 {self.width:g} {self.height:g}" stroke-linecap="round" stroke-linejoin="round">',
            f"<title>{escape(title)}</title>",
            f"<desc>{escape(' '.join(self._texts))}</desc>",
            f"<metadata>{escape(credit)}</metadata>",
            "<defs>",
            *(f'<path id="{name}" d="{outline}"/>' for outline, name in self._names.items()),
            "</defs>",
            *self._shapes,
            "</svg>\n",
        ]
        return "\n".join(lines).encode()
