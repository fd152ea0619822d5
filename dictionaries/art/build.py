"""Rebuilds drawings.tsv and coloured.tsv with the drawings that themes.txt names.

    npm install @iconify-json/fluent-emoji-high-contrast@1.2.6 @iconify-json/fluent-emoji-flat@1.2.6
    python dictionaries/art/build.py node_modules/@iconify-json

Each line is a name, a tab, and filled paths in PDF's notation, centred in a square of 1000 with y running down.
In coloured.tsv each path sets its own colour.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import SVGPath
from PIL import ImageColor

HERE = Path(__file__).parent
SIDE = 1000
Point = tuple[float, float]


class PathWriter(BasePen):  # type: ignore[misc]
    """fontTools turns arcs and quadratic curves into the cubic ones that PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.start: Point = 0, 0
        self.closes = False  # a path that is outlined needs its last side, which filling takes for granted

    def _add(self, operator: str, *points: Point) -> None:
        self.parts += [*(str(round(value)) for point in points for value in point), operator]

    def _moveTo(self, point: Point) -> None:
        self.start = point
        self._add("m", point)

    def _closePath(self) -> None:
        if self.closes and self._getCurrentPoint() != self.start:
            self._add("l", self.start)

    _endPath = _closePath

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)


class Shape(NamedTuple):
    outline: SVGPath
    rule: str
    fill: str


def shapes_in(element: ElementTree.Element, inherited: Mapping[str, str]) -> Iterator[Shape]:
    """What `defs` holds only clips a drawing to its own square. Printers refuse a see-through shine, so it goes."""
    style = {**inherited, **element.attrib}
    if element.tag == "defs" or "opacity" in style or style["fill"].startswith("url("):
        return
    if {"stroke", "mask"} & set(style):
        raise ValueError("it is more than filled shapes")
    if element.tag == "g":
        for child in element:
            yield from shapes_in(child, style)
    elif style["fill"] != "none" and "transform" not in style:  # only a shine is ever turned
        yield Shape(SVGPath.fromstring(ElementTree.tostring(element)), style["fill-rule"], style["fill"])


def drawing(body: str) -> str:
    root = ElementTree.fromstring(f"<g>{body}</g>")
    shapes = list(shapes_in(root, {"fill": "currentColor", "fill-rule": "nonzero"}))
    measure = ControlBoundsPen(None)  # as preflight measures a curve
    for shape in shapes:
        shape.outline.draw(measure)
    left, top, right, bottom = measure.bounds
    scale = SIDE / max(right - left, bottom - top)
    centred = scale, 0, 0, scale, (SIDE - scale * (left + right)) / 2, (SIDE - scale * (top + bottom)) / 2
    writer = PathWriter()
    for shape in shapes:
        if shape.fill != "currentColor":
            writer.closes = True
            writer.parts += [*(f"{part / 255:.3g}" for part in ImageColor.getrgb(shape.fill)), "rg"]
        shape.outline.draw(TransformPen(writer, centred))
        writer.parts.append("f*" if shape.rule == "evenodd" else "f")
    return " ".join(writer.parts)


def write(package: Path, path: Path) -> None:
    icons: dict[str, Any] = json.loads((package / "icons.json").read_text(encoding="utf-8"))["icons"]
    themes = (HERE / "themes.txt").read_text(encoding="utf-8").splitlines()
    lines = []
    for name in sorted({name for line in themes if not line.startswith("#") for name in line.split()[1:]}):
        try:
            lines.append(f"{name}\t{drawing(icons[name]['body'])}\n")
        except (KeyError, ValueError) as error:
            sys.exit(f"{name} cannot be used: {error!r}")
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(Path(sys.argv[1], "fluent-emoji-high-contrast"), HERE / "drawings.tsv")
    write(Path(sys.argv[1], "fluent-emoji-flat"), HERE / "coloured.tsv")
