"""Reads a finished interior back and checks it against a printer's rules."""

from collections.abc import Iterator
from pathlib import Path

from puzzlemill.printing.checks import ENCRYPTED, INCH, SLACK, file_extras, page_extras, small_type
from puzzlemill.printing.marks import Marks, marks_on
from puzzlemill.printing.printers import BLEED, LARGE_PRINT, Paper, Printer, Trim
from puzzlemill.printing.reading import EncryptedError, opened
from puzzlemill.printing.resources import Resources


def preflight(
    path: Path, printer: Printer, paper: Paper = "white", large_print: bool = False, bound: bool = True
) -> list[str]:
    """Every broken rule, with its page. Loose pages, which are not `bound`, may be any number."""
    try:
        with opened(path) as (reader, document):
            pages = [marks_on(page) for page in document]
            if not pages:
                return ["The file: page count: it has no pages."]
            trim, bleeds = _trim_of(pages[0], printer)
            found = [*_page_count(len(pages), printer, trim, paper)] if bound and printer.press else []
            problems = [f"The file: {problem}." for problem in (*found, *file_extras(reader, printer))]
            resources = Resources(printer)
            for number, (marks, page) in enumerate(zip(pages, reader.pages, strict=True), 1):
                found = [
                    *_size(marks, pages[0], printer, trim if number == 1 else pages[0].size),
                    *_margins(marks, printer, number, len(pages), bleeds),
                    *small_type(marks, LARGE_PRINT if large_print else printer.smallest_type),
                    *_fineness(marks, printer),
                    *resources.problems(page),
                    *page_extras(page, printer),
                ]
                problems += [f"Page {number}: {problem}." for problem in found]
            return problems
    except EncryptedError:
        return [ENCRYPTED]


def _trim_of(marks: Marks, printer: Printer) -> tuple[Trim | None, bool]:
    """The printer's trim that the page has, and whether it has bleed on the three outer edges."""
    if trim := printer.trim_like(marks.size):
        return trim, False
    trim = printer.trim_like(Trim(marks.size.width - BLEED, marks.size.height - 2 * BLEED))
    return trim, trim is not None


def _page_count(count: int, printer: Printer, trim: Trim | None, paper: Paper) -> Iterator[str]:
    trims = [trim] if trim else list(printer.trims)
    most = max(printer.most_pages(known, paper) for known in trims)
    if not printer.fewest_pages <= count <= most:
        yield f"page count: it has {count} pages, and {printer.name} takes {printer.fewest_pages} to {most}"
    if count % 2:
        yield f"page count: it has {count} pages, and the number must be even"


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


def _fineness(marks: Marks, printer: Printer) -> Iterator[str]:
    if marks.thinnest_line < printer.thinnest_line - SLACK:
        yield f"line width: it has a {marks.thinnest_line:.2g} pt line, and the least is {printer.thinnest_line:g}"
    if printer.press and marks.lightest_grey < printer.lightest_grey - SLACK / 2:
        yield f"grey: it has a {marks.lightest_grey:.0%} tint, and the lightest allowed is {printer.lightest_grey:.0%}"
