"""Drawing on a PDF, in memory."""

import contextlib
import io
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo, PDFString
from reportlab.pdfgen.canvas import Canvas

from puzzlemill.grids.shape import Rows
from puzzlemill.render.fonts import Fonts, Weight
from puzzlemill.render.pen import BLACK, HAIRLINE, THICKENING, Ink, Pen, Point, loop_points

rl_config.useA85 = 0  # ASCII-coding every stream takes longer than drawing it
# The PDF path of a loop round a word, in which each P is a point.
_LOOP = "P m P P P c P P P c P l P P P c P P P c h".replace("P", "%.2f %.2f")


class _Info(PDFInfo):  # type: ignore[misc]
    """Only what was given. reportlab would add a date, a producer and the author "anonymous"."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        super().__init__()
        self.entries = {name: PDFString(text) for name, text in entries.items() if text}

    def format(self, document: Any) -> Any:
        return PDFDictionary(self.entries).format(document)


@lru_cache
def _colour(ink: Ink, stroke: bool) -> str:
    operator = f"{ink[0]:.3f} {ink[1]:.3f} {ink[2]:.3f} rg" if isinstance(ink, tuple) else f"{ink:.2f} g"
    return operator.upper() if stroke else operator


@lru_cache(maxsize=512)
def _boxes(corners: tuple[Point, ...], width: float, height: float, radius: float) -> str:
    """One path of rounded boxes, relative to the origin. A book draws the same few again and again."""
    bend, parts = radius * 0.448, []
    for left, down in corners:
        right, top, bottom = left + width, -down, -down - height
        if not radius:
            parts.append(f"{left:.2f} {bottom:.2f} {width:.2f} {height:.2f} re")
            continue
        parts.append(f"{left + radius:.2f} {top:.2f} m")
        for x, y, in_x, in_y, out_x, out_y in (
            (right, top, -1, 0, 0, -1),
            (right, bottom, 0, 1, -1, 0),
            (left, bottom, 1, 0, 0, 1),
            (left, top, 0, -1, 1, 0),
        ):
            steps = (
                (in_x * radius, in_y * radius),
                (in_x * bend, in_y * bend),
                (out_x * bend, out_y * bend),
                (out_x * radius, out_y * radius),
            )
            line, *curve = (f"{x + dx:.2f} {y + dy:.2f}" for dx, dy in steps)
            parts.append(f"{line} l {' '.join(curve)} c")
        parts.append("h")
    return " ".join(parts)


class PdfPen(Pen):
    """Text goes in as character codes, never through reportlab's Paragraph, which would read it as markup."""

    dpi = 600

    def __init__(
        self,
        width: float,
        height: float,
        fonts: Fonts,
        info: Mapping[str, str] | None = None,
        language: str | None = None,
    ) -> None:
        """Without `info` the PDF is for a press, and has no metadata, links or bookmarks."""
        super().__init__(width, height, fonts)
        self._for_screen = info is not None
        # Without initialFontName, every page names a Helvetica that is not embedded.
        self._canvas = Canvas(
            io.BytesIO(),
            (width, height),
            invariant=1,
            pageCompression=1,
            initialFontName=fonts.main.fontName,
            lang=language,
        )
        # Private, but nothing public leaves out the metadata that KDP refuses, or names a font's subsets.
        self._document = self._canvas._doc
        self._document.info = _Info(info or {})
        self._write = self._canvas.addLiteral
        self._bookmarks = 0
        self._images, self._drawings = dict[bytes, str](), dict[str, str]()
        self._coded = lru_cache(maxsize=50_000)(self._code)
        self._cells = lru_cache(maxsize=1_000)(self._cell)

    def _code(self, text: str, size: float, bold: Weight, thickens: bool = True) -> str:
        document, parts = self._document, []
        for font, part, thickened, _, tracking in self.fonts.runs(text, bold):
            shown = " ".join(
                f"{font.getSubsetInternalName(subset, document)} {size:.2f} Tf <{codes.hex()}> Tj"
                for subset, codes in font.splitString(part, document)
            )
            if tracking:
                shown = f"{size * tracking:.3f} Tc {shown} 0 Tc"
            parts.append(f"{size / THICKENING:.2f} w 1 j 2 Tr {shown} 0 Tr" if thickened and thickens else shown)
        return " ".join(parts)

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
            if align:
                x -= align * self.fonts.width(text, size, bold)
            code = self._coded(text, size, bold)
            outline = _colour(ink, True) if "Tr" in code else ""
            self._write(f"BT {_colour(ink, False)} {outline} {x:.2f} {self.height - baseline:.2f} Td {code} ET")

    def letters(self, x: float, baseline: float, rows: Rows, pitch: float, size: float, bold: Weight, ink: Ink) -> None:
        """Each row is one string with spacing in it, which is many times quicker to write and to check."""
        cells, fonts, step = dict[str | None, str](), set(), pitch / size * 1000
        for letter in sorted(filter(None, set[str | None]().union(*rows))):
            cells[letter], font, thickened = self._cells(letter, bold, step)
            fonts.add((font, thickened))
        if len(fonts) != 1:
            super().letters(x, baseline, rows, pitch, size, bold, ink)
            return
        ((font, thickened),) = fonts
        cells[None] = f"{-step:.1f}"
        setting = f"{font} {size:.2f} Tf {pitch:.3f} TL {_colour(ink, False)}"
        if thickened:
            setting += f" {_colour(ink, True)} {size / THICKENING:.2f} w 1 j 2 Tr"
        shown = " T* ".join(f"[{' '.join([cells[letter] for letter in row])}] TJ" if any(row) else "" for row in rows)
        self._write(f"q BT {setting} {x - pitch / 2:.2f} {self.height - baseline:.2f} Td {shown} ET Q")

    def _cell(self, letter: str, bold: Weight, step: float) -> tuple[str, str, bool]:
        """A letter's code with the space round it, its font's name, and whether it is thickened."""
        (run,) = self.fonts.runs(letter, bold)
        ((subset, code),) = run.font.splitString(letter, self._document)
        side = ((run.width - run.tracking) * 1000 - step) / 2
        font = run.font.getSubsetInternalName(subset, self._document)
        return f"{side:.1f}<{code.hex()}>{side:.1f}", font, run.thickened

    def halo(self, middle: float, baseline: float, text: str, size: float, bold: Weight, ink: Ink, line: float) -> None:
        start = f"{middle - self.fonts.width(text, size, bold) / 2:.2f} {self.height - baseline:.2f} Td"
        code = self._coded(text, size, bold, False)
        self._write(f"q {_colour(ink, True)} {line:.2f} w 1 j BT 1 Tr {start} {code} ET Q")

    def lines(
        self, paths: Sequence[Sequence[Point]], width: float = HAIRLINE, ink: Ink = BLACK, dash: str = ""
    ) -> None:
        drawn = " ".join(
            f"{x:.2f} {self.height - y:.2f} {'l' if at else 'm'}" for path in paths for at, (x, y) in enumerate(path)
        )
        if drawn:
            self._write(f"q {_colour(ink, True)} {width:.2f} w 1 J 1 j [{dash}] 0 d {drawn} S Q")

    def loops(self, ends: Sequence[tuple[Point, Point]], radius: float, line: float, ink: Ink = BLACK) -> None:
        drawn = " ".join(
            _LOOP % tuple([figure for x, y in loop_points(start, end, radius) for figure in (x, self.height - y)])
            for start, end in ends
        )
        if drawn:
            self._write(f"q {_colour(ink, True)} {line:.2f} w 1 j {drawn} S Q")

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
        inks = [_colour(ink, at == 1) for at, ink in enumerate((fill, stroke)) if ink is not None]
        if fill is None:
            paint = "S"
        elif stroke is None:
            paint = "f"
        else:
            paint = "B"
        path = _boxes(copies, width, height, radius)
        self._write(f"q 1 0 0 1 {x:.2f} {self.height - y:.2f} cm {' '.join(inks)} {line:.2f} w 1 j {path} {paint} Q")

    def image(self, jpeg: bytes, x: float, y: float, width: float, height: float) -> None:
        """The file holds each picture once, however often it is drawn."""
        if jpeg not in self._images:
            self._images[jpeg] = f"image{len(self._images)}"
            self._canvas.beginForm(self._images[jpeg], 0, 0, 1, 1)
            self._canvas.drawImage(ImageReader(io.BytesIO(jpeg)), 0, 0, 1, 1)
            self._canvas.endForm()
        self._place(self._images[jpeg], f"{width:.2f} 0 0 {height:.2f} {x:.2f} {self.height - y - height:.2f} cm")

    def drawing(self, paths: str, x: float, y: float, side: float, ink: Ink = BLACK) -> None:
        """The file holds each drawing once."""
        if paths not in self._drawings:
            self._drawings[paths] = f"drawing{len(self._drawings)}"
            self._canvas.beginForm(self._drawings[paths], 0, 0, 1000, 1000)
            self._write(paths)
            self._canvas.endForm()
        placing = f"{side / 1000:.5f} 0 0 {-side / 1000:.5f} {x:.2f} {self.height - y:.2f} cm"
        self._place(self._drawings[paths], f"{_colour(ink, False)} {placing}")

    def drawing_halo(self, paths: str, x: float, y: float, side: float, ink: Ink, line: float) -> None:
        placing = f"{side / 1000:.5f} 0 0 {-side / 1000:.5f} {x:.2f} {self.height - y:.2f} cm"
        outlined = paths.replace("f*", "S").replace("f", "S")
        self._write(f"q {_colour(ink, True)} {placing} {line / side * 1000:.1f} w 1 J 1 j {outlined} Q")

    def _place(self, form: str, setting: str) -> None:
        self._write(f"q {setting}")
        self._canvas.doForm(form)
        self._write("Q")

    @contextlib.contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, self.height - y)
        self._canvas.rotate(degrees)
        self._canvas.translate(-x, y - self.height)
        yield
        self._canvas.restoreState()

    def link(self, page: int, x: float, y: float, width: float, height: float) -> None:
        if self._for_screen:
            area = x, self.height - y - height, x + width, self.height - y
            self._canvas.linkRect("", f"page{page}", area, Border="[0 0 0]")

    def bookmark(self, title: str, level: int = 0) -> None:
        if self._for_screen:
            self._bookmarks += 1
            name = f"mark{self._bookmarks}"
            self._canvas.bookmarkPage(name)
            self._canvas.addOutlineEntry(title, name, level, closed=True)

    def end_page(self) -> None:
        if self._for_screen:
            self._canvas.bookmarkPage(f"page{self._canvas.getPageNumber()}")
        self._canvas.showPage()

    def document(self) -> bytes:
        """The whole file."""
        return bytes(self._canvas.getpdfdata())
