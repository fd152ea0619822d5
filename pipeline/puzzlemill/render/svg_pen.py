"""Drawing on an SVG that loads nothing from elsewhere."""

import base64
import contextlib
import io
import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from PIL import Image

from puzzlemill.render.fonts import Fonts, Run, Weight
from puzzlemill.render.pen import BLACK, HAIRLINE, INCH, THICKENING, Ink, Pen, Point, loop_points

_FILL_RULES = {"f": "nonzero", "f*": "evenodd"}
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_FAMILIES = "'Atkinson Hyperlegible', Verdana, 'DejaVu Sans', sans-serif"


@cache
def _glyphs(font: Any) -> Any:
    return TTFont(io.BytesIO(font.file_bytes), fontNumber=0).getGlyphSet()


@cache
def _outline(font: Any, char: str) -> str:
    """A character's outline as an SVG path, in the font's own units and with y running up."""
    glyphs = _glyphs(font)
    path = SVGPathPen(glyphs, lambda number: f"{number:.0f}")
    glyphs[glyphs.font.getGlyphName(font.face.charToGlyph[ord(char)])].draw(path)
    return str(path.getCommands())


def _colour(ink: Ink | None) -> str:
    if ink is None:
        return "none"
    channels = ink if isinstance(ink, tuple) else (ink, ink, ink)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)


@cache
def _filled_paths(operators: str) -> str:
    """Turn PDF's path operators, which follow their numbers, into SVG paths, whose commands come first."""
    paths, steps, numbers, fill = list[str](), list[str](), list[str](), ""
    for token in operators.split():
        if token in _FILL_RULES:
            paths.append(f'<path{fill} fill-rule="{_FILL_RULES[token]}" d="{"".join(steps)}"/>')
            steps = []
        elif token == "rg":
            red, green, blue = map(float, numbers)
            fill, numbers = f' fill="{_colour((red, green, blue))}"', []
        elif token.isalpha():
            steps.append(token.upper() + " ".join(numbers))
            numbers = []
        else:
            numbers.append(token)
    return "".join(paths)


@lru_cache(maxsize=64)
def _data_address(jpeg: bytes, pixels: tuple[int, int]) -> str:
    """A photograph as a data: address, reduced to at most so many pixels across and down."""
    image, packed = Image.open(io.BytesIO(jpeg)), io.BytesIO()
    image.thumbnail(pixels)
    image.save(packed, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(packed.getvalue()).decode()}"


class SvgPen(Pen):
    """Letters are outlines, so the picture is the same whatever fonts are installed. Each is defined once."""

    dpi = 150

    def __init__(self, width: float, height: float, fonts: Fonts) -> None:
        super().__init__(width, height, fonts)
        self._elements: list[str] = []
        self._texts: list[str] = []
        self._ids: dict[tuple[str, str], str] = {}  # of what is defined once, by its tag and the rest of its markup

    def _defined(self, tag: str, rest: str) -> str:
        return self._ids.setdefault((tag, rest), f"g{len(self._ids)}")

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
            paint = f'fill="{_colour(ink)}"'
            if run.thickened:
                paint += f' stroke="{_colour(ink)}" stroke-width="{run.font.face.unitsPerEm / THICKENING:.0f}"'
            self._letters(x, baseline, run, size, paint)
            x += run.width * size

    def halo(self, middle: float, baseline: float, text: str, size: float, bold: Weight, ink: Ink, line: float) -> None:
        x = middle - self.fonts.width(text, size, bold) / 2
        for run in self.fonts.runs(text, bold):
            paint = f'fill="none" stroke="{_colour(ink)}" stroke-width="{line / size * run.font.face.unitsPerEm:.0f}"'
            self._letters(x, baseline, run, size, paint)
            x += run.width * size

    def _letters(self, x: float, baseline: float, run: Run, size: float, paint: str) -> None:
        face, across, letters = run.font.face, 0.0, []
        for char in run.text:
            if outline := _outline(run.font, char):
                name = self._defined("path", f'd="{outline}"/>')
                letters.append(f'<use xlink:href="#{name}" x="{across * face.unitsPerEm:.0f}"/>')
            across += face.charWidths[ord(char)] / 1000 + run.tracking
        scale = size / face.unitsPerEm
        placing = f"matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {baseline:.2f})"
        self._elements.append(f'<g transform="{placing}" {paint}>{"".join(letters)}</g>')

    def lines(
        self, paths: Sequence[Sequence[Point]], width: float = HAIRLINE, ink: Ink = BLACK, dash: str = ""
    ) -> None:
        if drawn := " ".join("M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in path) for path in paths if path):
            self._elements.append(
                f'<path d="{drawn}" fill="none" stroke="{_colour(ink)}" stroke-width="{width:.2f}" '
                f'stroke-dasharray="{dash or "none"}"/>'
            )

    def loops(self, ends: Sequence[tuple[Point, Point]], radius: float, line: float, ink: Ink = BLACK) -> None:
        for start, end in ends:
            points = [f"{x:.2f} {y:.2f}" for x, y in loop_points(start, end, radius)]
            drawn = f"M{points[0]} C{' '.join(points[1:7])} L{points[7]} C{' '.join(points[8:])} Z"
            self._elements.append(f'<path d="{drawn}" fill="none" stroke="{_colour(ink)}" stroke-width="{line:.2f}"/>')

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
        paint = f'fill="{_colour(fill)}" stroke="{_colour(stroke)}" stroke-width="{line:.2f}"'
        self._elements.append(f"<g {paint}>{boxes}</g>")

    def image(self, jpeg: bytes, x: float, y: float, width: float, height: float) -> None:
        address = _data_address(jpeg, (math.ceil(width / INCH * self.dpi), math.ceil(height / INCH * self.dpi)))
        size = f'width="{width:.2f}" height="{height:.2f}" preserveAspectRatio="none"'
        name = self._defined("image", f'{size} xlink:href="{address}"/>')
        self._elements.append(f'<use xlink:href="#{name}" x="{x:.2f}" y="{y:.2f}"/>')

    def drawing(self, paths: str, x: float, y: float, side: float, ink: Ink = BLACK) -> None:
        name = self._defined("g", f">{_filled_paths(paths)}</g>")
        placing = f"translate({x:.2f} {y:.2f}) scale({side / 1000:.5f})"
        self._elements.append(f'<use xlink:href="#{name}" transform="{placing}" fill="{_colour(ink)}"/>')

    def drawing_halo(self, paths: str, x: float, y: float, side: float, ink: Ink, line: float) -> None:
        self._elements.append(f'<g stroke="{_colour(ink)}" stroke-width="{line / side * 1000:.1f}">')
        self.drawing(paths, x, y, side, ink)
        self._elements.append("</g>")

    @contextlib.contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        self._elements.append(f'<g transform="rotate({-degrees:g} {x:.2f} {y:.2f})">')
        yield
        self._elements.append("</g>")

    def link(self, page: int, x: float, y: float, width: float, height: float) -> None:
        """An SVG is one page, with no other to lead to."""

    def document(self, title: str, credit: str = "", size: tuple[str, str] | None = None) -> str:
        """The whole file. `size` is its width and height with their unit, if they are not to be in points."""
        width, height = size or (f"{self.width:g}pt", f"{self.height:g}pt")
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"',
            f' width="{width}" height="{height}"',
            f' viewBox="0 0 {self.width:g} {self.height:g}" stroke-linecap="round" stroke-linejoin="round">',
            f"<title>{escape(title)}</title>",
            f"<desc>{escape(' '.join(self._texts))}</desc>",
            f"<metadata>{escape(credit)}</metadata>",
            "<defs>",
            *(f'<{tag} id="{name}" {rest}' for (tag, rest), name in self._ids.items()),
            "</defs>",
            *self._elements,
            "</svg>\n",
        ]
        return "\n".join(lines)


class SvgTextPen(SvgPen):
    """Keeps text as text, which can be edited, and which the viewer shows in its own fonts. Use with `ViewerFonts`."""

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
        if text:
            font = f'font-family="{_FAMILIES}" font-size="{size:g}" font-weight="{"bold" if bold else "normal"}"'
            self._elements.append(
                f'<text x="{x:.2f}" y="{baseline:.2f}" {font} fill="{_colour(ink)}" text-anchor="{_ANCHORS[align]}">'
                f"{escape(text)}</text>"
            )
