"""Rebuilds drawings.tsv with the drawings that themes.txt names.

    npm pack @iconify-json/fluent-emoji-high-contrast@1.2.6 && tar xf iconify-json-*.tgz
    python dictionaries/art/build.py package

Each line is a name, a tab, and filled paths in PDF's notation, centred in a square of 1000 with y running down.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

HERE = Path(__file__).parent
SIDE = 1000
Point = tuple[float, float]


class PathWriter(BasePen):  # type: ignore[misc]
    """fontTools turns arcs and quadratic curves into the cubic ones that PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.parts += [*(str(round(value)) for point in points for value in point), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)


def filled_paths(element: ElementTree.Element, rule: str = "nonzero") -> Iterator[tuple[str, str]]:
    """Each path's data and fill rule. What `defs` holds only clips a drawing to its own square."""
    if element.tag == "defs":
        return
    if element.tag not in ("g", "path") or {"stroke", "mask", "transform"} & set(element.attrib):
        raise ValueError("it is more than filled paths")
    if element.get("fill", "none") not in ("none", "currentColor"):
        raise ValueError("it has a second colour")
    rule = element.get("fill-rule", rule)
    if element.tag == "path":
        yield element.attrib["d"], rule
    for child in element:
        yield from filled_paths(child, rule)


def drawing(body: str) -> str:
    paths = list(filled_paths(ElementTree.fromstring(f"<g>{body}</g>")))
    measure = ControlBoundsPen(None)  # as preflight measures a curve
    for data, _ in paths:
        parse_path(data, measure)
    left, top, right, bottom = measure.bounds
    scale = SIDE / max(right - left, bottom - top)
    centred = scale, 0, 0, scale, (SIDE - scale * (left + right)) / 2, (SIDE - scale * (top + bottom)) / 2
    writer = PathWriter()
    for data, rule in paths:
        parse_path(data, TransformPen(writer, centred))
        writer.parts.append("f*" if rule == "evenodd" else "f")
    return " ".join(writer.parts)


def main(package: Path) -> None:
    icons: dict[str, Any] = json.loads((package / "icons.json").read_text(encoding="utf-8"))["icons"]
    themes = (HERE / "themes.txt").read_text(encoding="utf-8").splitlines()
    lines = []
    for name in sorted({name for line in themes if not line.startswith("#") for name in line.split()[1:]}):
        try:
            lines.append(f"{name}\t{drawing(icons[name]['body'])}\n")
        except (KeyError, ValueError) as error:
            sys.exit(f"{name} cannot be used: {error!r}")
    (HERE / "drawings.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
