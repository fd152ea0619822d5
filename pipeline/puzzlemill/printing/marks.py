"""Measures the ink on a PDF page, through PDFium."""

import math
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import pypdfium2
from pypdfium2 import raw

from puzzlemill.printing.printers import Trim

Box = tuple[float, float, float, float]  # left, bottom, right, top
Edge = Literal["left", "bottom", "right", "top"]
EDGES: tuple[Edge, ...] = "left", "bottom", "right", "top"
PIXELS_PER_POINT = 4
HEAD, FOOT = 0.2, 0.15  # shares of a page's height; between them is its middle


@dataclass
class Marks:
    size: Trim
    texts: list[Box] = field(default_factory=list)  # only if asked for, as a book has very many
    text_box: Box = (math.inf, math.inf, -math.inf, -math.inf)
    ink_box: Box = text_box  # holds all the ink, and may be larger: see `bare_margin`
    smallest_type: float = math.inf
    thinnest_line: float = math.inf
    lightest_grey: float = 1  # as a share of black
    has_middle: bool = False  # whether anything is printed there

    @property
    def blank(self) -> bool:
        return math.isinf(self.ink_box[0])

    @property
    def nearly_empty(self) -> bool:
        """Whether it begins at the top and stops at once.

        A title, a dedication or a section's opening reaches the middle, and a notice or a page number lies below it.
        """
        return not self.has_middle and self.ink_box[3] > self.size.height * 72 * (1 - HEAD)

    def margins(self, box: Box) -> dict[Edge, float]:
        """In inches."""
        left, bottom, right, top = (side / 72 for side in box)
        return {"left": left, "bottom": bottom, "right": self.size.width - right, "top": self.size.height - top}


@dataclass
class _Survey:
    marks: Marks
    text: list[Box] = field(default_factory=list)
    art: list[Box] = field(default_factory=list)

    def __post_init__(self) -> None:
        # PDFium writes its answers into these, and making new ones for each object would double the time.
        self.edges, self.colour = [c_float() for _ in range(4)], [c_uint() for _ in range(4)]
        self.number, self.filled, self.stroked, self.matrix = c_float(), c_int(), c_int(), raw.FS_MATRIX()

    def objects(self, objects: list[Any], outer: Any) -> None:
        left, bottom, right, top = self.edges
        for item in objects:
            kind, matrix = raw.FPDFPageObj_GetType(item), self.matrix
            raw.FPDFPageObj_GetMatrix(item, matrix)
            if kind == raw.FPDF_PAGEOBJ_FORM:
                inner = pypdfium2.PdfMatrix.from_raw(matrix)
                parts = [raw.FPDFFormObj_GetObject(item, at) for at in range(raw.FPDFFormObj_CountObjects(item))]
                self.objects(parts, inner.multiply(outer) if outer else inner)
                continue
            raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
            box: Box = left.value, bottom.value, right.value, top.value
            if outer:
                box, matrix = outer.on_rect(*box), pypdfium2.PdfMatrix.from_raw(matrix).multiply(outer)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self._text(item, box, math.hypot(matrix.c, matrix.d))
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._path(item, box, math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c)))
            else:
                self.art.append(box)

    def _text(self, item: Any, box: Box, scale: float) -> None:
        if box[2] <= box[0] or box[3] <= box[1]:
            return  # only spaces
        raw.FPDFTextObj_GetFontSize(item, self.number)
        if (size := abs(self.number.value) * scale) < self.marks.smallest_type:
            self.marks.smallest_type = size
        self._shows(raw.FPDFPageObj_GetFillColor, item)
        self.text.append(box)

    def _path(self, item: Any, box: Box, scale: float) -> None:
        raw.FPDFPath_GetDrawMode(item, self.filled, self.stroked)
        filled = bool(self.filled.value) and self._shows(raw.FPDFPageObj_GetFillColor, item)
        if self.stroked.value and self._shows(raw.FPDFPageObj_GetStrokeColor, item):
            raw.FPDFPageObj_GetStrokeWidth(item, self.number)
            width = self.number.value * scale
            self.marks.thinnest_line = min(self.marks.thinnest_line, width)
            # PDFium allows a whole line width all round, and the ink reaches half as far.
            self.art.append((box[0] + width / 2, box[1] + width / 2, box[2] - width / 2, box[3] - width / 2))
        elif filled:
            short, long = sorted((box[2] - box[0], box[3] - box[1]))
            if short > 0 and long > 20 * short:  # a rule drawn as a thin box
                self.marks.thinnest_line = min(self.marks.thinnest_line, short)
            self.art.append(box)

    def _shows(self, get_colour: Any, item: Any) -> bool:
        """Note the ink's tint, and say whether it is other than white."""
        red, green, blue, opacity = self.colour
        if not get_colour(item, red, green, blue, opacity):
            return True
        tint = 1 - min(red.value, green.value, blue.value) / 255
        if 0 < tint < self.marks.lightest_grey:
            self.marks.lightest_grey = tint
        return tint > 0


def _around(boxes: list[Box], upright: Any) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return upright.on_rect(min(lefts), min(bottoms), max(rights), max(tops))  # type: ignore[no-any-return]


def marks_on(page: Any, each_text: bool = False) -> Marks:
    """Measured as the page is shown: upright, from its lower left corner."""
    width, height = page.get_size()
    survey = _Survey(Marks(Trim(width / 72, height / 72)))
    handle = page.raw
    survey.objects([raw.FPDFPage_GetObject(handle, at) for at in range(raw.FPDFPage_CountObjects(handle))], None)
    upright = pypdfium2.PdfMatrix().rotate(page.get_rotation())
    left, bottom, _, _ = upright.on_rect(*page.get_bbox())
    upright = upright.translate(-left, -bottom)
    if each_text:
        survey.marks.texts = [upright.on_rect(*box) for box in survey.text]
    if survey.text:
        survey.marks.text_box = _around(survey.text, upright)
    if survey.text or survey.art:
        survey.marks.ink_box = _around(survey.text + survey.art, upright)
    boxes = (upright.on_rect(*box) for box in (*survey.art, *survey.text))
    survey.marks.has_middle = any(low < height * (1 - HEAD) and high > height * FOOT for _, low, _, high in boxes)
    return survey.marks


def bare_margin(page: Any, edge: Edge, most: float) -> float:
    """The inches of bare paper along an edge, up to `most`, from the rendered page.

    Slow, but true. PDFium's bounds give every corner of a line a mitre's spike, though it be rounded, and take in
    a curve's control points and whatever is clipped away.
    """
    width, height = page.get_size()
    side = EDGES.index(edge)
    across = width if edge in ("left", "right") else height
    crop = [0.0] * 4
    crop[(side + 2) % 4] = max(0, across - most * 72)
    strip = page.render(scale=PIXELS_PER_POINT, crop=crop, grayscale=True, draw_annots=False)
    # Turned so that the first row lies along the edge.
    inked = np.rot90(strip.to_numpy() < 255, -(side + 1)).any(axis=1)
    return float(inked.argmax()) / PIXELS_PER_POINT / 72 if inked.any() else most
