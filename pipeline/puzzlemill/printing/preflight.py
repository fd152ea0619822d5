"""Reads a finished interior back and checks it against a printer's rules."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from puzzlemill.errors import InputError, counted, some
from puzzlemill.printing.checks import ENCRYPTED, INCH, SLACK, file_extras, page_extras, small_type
from puzzlemill.printing.damage import page_damage
from puzzlemill.printing.marks import Edge, Marks, bare_margin, marks_on
from puzzlemill.printing.printers import BLEED, LARGE_PRINT, Paper, Printer, Trim
from puzzlemill.printing.reading import EncryptedError, opened
from puzzlemill.printing.resources import Resources


def preflight(
    path: Path,
    printer: Printer,
    paper: Paper = "white",
    large_print: bool = False,
    bound: bool = True,
    advise: Callable[[str], None] | None = None,
    warn: Callable[[str], None] | None = None,
) -> list[str]:
    """Every broken rule, with its page. Loose pages, which are not `bound`, may be any number.

    What the printer only advises against is no problem, and goes to `advise`. What a buyer would mind goes to `warn`.
    """
    try:
        with opened(path) as (reader, document):
            count = len(document)
            if not count:
                return ["The file: page count: it has no pages."]
            first = _first_size(document)
            trim, bleeds = _trim_of(first, printer)
            resources, pages, problems = Resources(printer), [], []
            for number, (drawn, page) in enumerate(zip(document, reader.pages, strict=True), 1):
                marks = marks_on(drawn)
                # What is left of a damaged page would only give false alarms.
                found = [*page_damage(page, marks.blank)] or [
                    *_size(marks.size, first, printer, trim if number == 1 else first),
                    *_margins(drawn, marks, printer, number, count, bleeds),
                    *small_type(marks, LARGE_PRINT if large_print else printer.smallest_type),
                    *_fineness(marks, printer),
                    *resources.problems(page),
                    *page_extras(page, printer),
                ]
                drawn.close()
                pages.append(marks)
                problems += [f"Page {number}: {problem}." for problem in found]
            found = [*_page_count(count, printer, trim, paper)] if bound and printer.press else []
            found += [*_blank_pages(pages, printer), *file_extras(reader, printer)]
    except EncryptedError:
        return [ENCRYPTED]
    if advise:
        _advise_on_tints(pages, printer, advise)
    if warn and (bare := [str(number) for number, marks in enumerate(pages, 1) if marks.nearly_empty]):
        which = f"Page {bare[0]} is" if len(bare) == 1 else f"Pages {some(bare, 8)} are"
        warn(f"{which} nearly empty. A little more or less before, or another trim, may mend that.")
    return [f"The file: {problem}." for problem in found] + problems


def trim_and_pages(path: Path, printer: Printer) -> tuple[Trim, int]:
    """What a cover must fit."""
    try:
        with opened(path) as (_, document):
            size, pages = _first_size(document), len(document)
    except EncryptedError:
        raise InputError(f"{path} is encrypted. Save it again without a password.") from None
    trim, _ = _trim_of(size, printer)
    if trim is None and printer.press:
        raise InputError(f"{path} is {size} in, which is not a trim that {printer.name} prints. Is it the interior?")
    return trim or size, pages


def _first_size(document: Any) -> Trim:
    width, height = document.get_page_size(0)
    return Trim(width / INCH, height / INCH)


def _trim_of(size: Trim, printer: Printer) -> tuple[Trim | None, bool]:
    """The printer's trim that the page has, and whether it has bleed."""
    if trim := printer.trim_like(size):
        return trim, False
    trim = printer.trim_like(Trim(size.width - BLEED - printer.inside_bleed, size.height - 2 * BLEED))
    return trim, trim is not None


def _blank_pages(pages: list[Marks], printer: Printer) -> Iterator[str]:
    if all(marks.blank for marks in pages):
        yield "blank pages: every page is blank"
        return
    last = 0
    for blank, run in groupby(marks.blank for marks in pages):
        length = len(list(run))
        first, last = last + 1, last + length
        if last == len(pages):
            most, where = printer.most_blank_pages_at_end, "at the end"
        else:
            most, where = printer.most_blank_pages, "in a row"
        if blank and most is not None and length > most:
            yield f"blank pages: {first} to {last} are blank, and {printer.name} takes at most {most} {where}"


def _advise_on_tints(pages: list[Marks], printer: Printer, advise: Callable[[str], None]) -> None:
    pale = [number for number, marks in enumerate(pages, 1) if marks.lightest_grey < printer.advised_grey - SLACK / 2]
    if pale:
        advise(
            f"{printer.name} advises tints of {printer.advised_grey:.0%} or more. There are lighter ones on "
            f"{counted(len(pale), 'page')}, from page {pale[0]}. They may print faintly, so look at them in a proof."
        )


def _page_count(count: int, printer: Printer, trim: Trim | None, paper: Paper) -> Iterator[str]:
    trims = [trim] if trim else list(printer.trims)
    most = max(printer.most_pages(known, paper) for known in trims)
    if not printer.fewest_pages <= count <= most:
        yield f"page count: it has {counted(count, 'page')}, and {printer.name} takes {printer.fewest_pages} to {most}"
    if count % 2:
        yield f"page count: it has {counted(count, 'page')}, and the number must be even"


def _size(size: Trim, first: Trim, printer: Printer, trim: Trim | None) -> Iterator[str]:
    if trim is None and printer.press:
        yield f"size: {size} in is not a trim that {printer.name} prints"
    if not size.matches(first):
        yield f"size: it is {size} in, and page 1 is {first}"


def _margins(drawn: Any, marks: Marks, printer: Printer, number: int, pages: int, bleeds: bool) -> Iterator[str]:
    gutter, outer = printer.gutter(pages), printer.margin
    if bleeds:  # pictures may run off the page, and text keeps that much further from its edge
        gutter, outer = gutter + printer.inside_bleed, outer + BLEED
    to_text, to_ink = marks.margins(marks.text_box), marks.margins(marks.ink_box)
    rules: tuple[tuple[str, Edge, float], ...] = (
        ("inside", "left" if number % 2 else "right", gutter),
        ("outside", "right" if number % 2 else "left", outer),
        ("top", "top", outer),
        ("bottom", "bottom", outer),
    )
    for name, edge, least in rules:
        found = to_text[edge]
        if not bleeds and to_ink[edge] < min(found, least - SLACK / 2):
            found = min(found, bare_margin(drawn, edge, least))
        if found < least - SLACK / 2:
            yield f"margins: the {name} margin is {max(0, found):.3f} in, and must be {least:g}"


def _fineness(marks: Marks, printer: Printer) -> Iterator[str]:
    if marks.thinnest_line < printer.thinnest_line - SLACK:
        yield f"line width: it has a {marks.thinnest_line:.2g} pt line, and the least is {printer.thinnest_line:g}"
    if printer.press and marks.lightest_grey < printer.lightest_grey - SLACK / 2:
        yield f"grey: it has a {marks.lightest_grey:.0%} tint, and the lightest allowed is {printer.lightest_grey:.0%}"
