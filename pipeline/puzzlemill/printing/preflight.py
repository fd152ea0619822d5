"""Reads a finished PDF back and checks it against a printer's rules."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pypdf
import pypdfium2

from puzzlemill.errors import InputError, some
from puzzlemill.printing.marks import Marks, marks_on
from puzzlemill.printing.printers import BLEED, LARGE_PRINT, Paper, Printer, Trim

INCH = 72
SLACK = 0.01  # PDF writers round their numbers
logging.getLogger("pypdf").setLevel(logging.ERROR)


def preflight(
    path: Path, printer: Printer, paper: Paper = "white", large_print: bool = False, bound: bool = True
) -> list[str]:
    """Every broken rule, with its page. Loose pages, which are not `bound`, may be any number."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    try:
        with path.open("rb") as file:
            reader = pypdf.PdfReader(file)
            if reader.is_encrypted:
                return ["The file: encryption: it is encrypted."]
            with pypdfium2.PdfDocument(path) as document:
                pages = [marks_on(page) for page in document]
            if not pages:
                return ["The file: page count: it has no pages."]
            trim, bleeds = _trim_of(pages[0], printer)
            problems = [f"The file: {problem}." for problem in _whole_file(reader, printer, trim, paper, bound)]
            resources = _Resources()
            for number, (marks, page) in enumerate(zip(pages, reader.pages, strict=True), 1):
                found = [
                    *_size(marks, pages[0], printer, trim if number == 1 else pages[0].size),
                    *_margins(marks, printer, number, len(pages), bleeds),
                    *_fineness(marks, printer, large_print),
                    *(problem for problem in resources.problems(page) if printer.press or problem.startswith("fonts")),
                ]
                if printer.bare and page.annotations:
                    found.append("annotations: it has links or comments")
                problems += [f"Page {number}: {problem}." for problem in found]
            return problems
    except (
        pypdf.errors.PyPdfError,
        pypdfium2.PdfiumError,
        OSError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ):
        raise InputError(f"{path} is not a PDF, or it is damaged.") from None


def _trim_of(marks: Marks, printer: Printer) -> tuple[Trim | None, bool]:
    """The printer's trim that the page has, and whether it has bleed on the three outer edges."""
    if trim := printer.trim_like(marks.size):
        return trim, False
    trim = printer.trim_like(Trim(marks.size.width - BLEED, marks.size.height - 2 * BLEED))
    return trim, trim is not None


def _whole_file(reader: Any, printer: Printer, trim: Trim | None, paper: Paper, bound: bool) -> Iterator[str]:
    count = len(reader.pages)
    if bound and printer.press:
        trims = [trim] if trim else list(printer.trims)
        most = max(printer.most_pages(known, paper) for known in trims)
        if not printer.fewest_pages <= count <= most:
            yield f"page count: it has {count} pages, and {printer.name} takes {printer.fewest_pages} to {most}"
        if count % 2:
            yield f"page count: it has {count} pages, and the number must be even"
    if printer.bare:
        entries = [name[1:] for name in reader.metadata or () if str(reader.metadata[name]).strip()]
        if "/Metadata" in reader.root_object:
            entries.append("XMP")
        if entries:
            yield f"metadata: it has {some(entries, 10)}"
        if reader.outline:
            yield "bookmarks: it has some"


def _size(marks: Marks, first: Marks, printer: Printer, trim: Trim | None) -> Iterator[str]:
    if trim is None and printer.press:
        yield f"size: {marks.size} in is not a trim that {printer.name} prints"
    if not marks.size.matches(first.size):
        yield f"size: it is {marks.size} in, and page 1 is {first.size}"


def _margins(marks: Marks, printer: Printer, number: int, pages: int, bleeds: bool) -> Iterator[str]:
    # With bleed, pictures may run off the page, and text keeps that much further from its edge.
    left, bottom, right, top = marks.text_box if bleeds else marks.ink_box
    left, right = left / INCH, marks.size.width - right / INCH
    outer = printer.margin + BLEED if bleeds else printer.margin
    inside, outside = (left, right) if number % 2 else (right, left)
    for name, found, least in (
        ("inside", inside, printer.gutter(pages)),
        ("outside", outside, outer),
        ("top", marks.size.height - top / INCH, outer),
        ("bottom", bottom / INCH, outer),
    ):
        if found < least - SLACK / 2:
            yield f"margins: the {name} margin is {max(0, found):.3f} in, and must be {least:g}"


def _fineness(marks: Marks, printer: Printer, large_print: bool) -> Iterator[str]:
    least = LARGE_PRINT if large_print else printer.smallest_type
    if marks.smallest_type < least - SLACK:
        yield f"type size: it has {marks.smallest_type:.3g} pt type, and the smallest allowed is {least:g}"
    if marks.thinnest_line < printer.thinnest_line - SLACK:
        yield f"line width: it has a {marks.thinnest_line:.2g} pt line, and the least is {printer.thinnest_line:g}"
    if printer.press and marks.lightest_grey < printer.lightest_grey - SLACK / 2:
        yield f"grey: it has a {marks.lightest_grey:.0%} tint, and the lightest allowed is {printer.lightest_grey:.0%}"


class _Resources:
    """Fonts and transparency, from what a page names rather than what it uses: a printer refuses either."""

    def __init__(self) -> None:
        self._known: dict[int, list[str]] = {}

    def problems(self, holder: Any) -> list[str]:
        resources = _entry(holder, "/Resources", {})
        found = [
            problem
            for kind in ("/Font", "/ExtGState", "/XObject", "/Pattern")
            for item in _entry(resources, kind, {}).values()
            for problem in self._of(kind, item.get_object())
        ]
        return list(dict.fromkeys(found))

    def _of(self, kind: str, item: Any) -> list[str]:
        if id(item) not in self._known:
            self._known[id(item)] = []  # a form may name itself
            if kind == "/Font":
                name = str(_entry(item, "/BaseFont", "a font")).lstrip("/")
                found = [] if _is_embedded(item) else [f"fonts: {name} is not embedded"]
            elif _is_transparent(item):
                found = ["transparency: it has see-through ink or pictures", *self.problems(item)]
            else:
                found = self.problems(item)
            self._known[id(item)] = found
        return self._known[id(item)]


def _entry(holder: Any, name: str, default: Any) -> Any:
    # pypdf follows an indirect reference on [], and not on get().
    return holder[name] if name in holder else default  # noqa: SIM401


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return all(_is_embedded(part.get_object()) for part in font["/DescendantFonts"])
    files = {"/FontFile", "/FontFile2", "/FontFile3"}
    return _entry(font, "/Subtype", "") == "/Type3" or not files.isdisjoint(_entry(font, "/FontDescriptor", {}))


def _is_transparent(item: Any) -> bool:
    blended = _entry(item, "/BM", "/Normal") not in ("/Normal", "/Compatible")
    return (
        blended or _entry(item, "/SMask", "/None") != "/None" or min(_entry(item, "/ca", 1), _entry(item, "/CA", 1)) < 1
    )
