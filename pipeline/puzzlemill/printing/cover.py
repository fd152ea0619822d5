"""Reads a finished cover back and checks it against a printer's rules."""

from collections.abc import Iterator
from pathlib import Path

from puzzlemill.printing.checks import ENCRYPTED, INCH, SLACK, file_extras, page_extras, small_type
from puzzlemill.printing.damage import page_damage
from puzzlemill.printing.marks import Box, Marks, marks_on
from puzzlemill.printing.printers import BARCODE, BARCODE_INSET, BLEED, Paper, Printer, Trim
from puzzlemill.printing.reading import EncryptedError, opened
from puzzlemill.printing.resources import Resources


def preflight_cover(path: Path, printer: Printer, trim: Trim, pages: int, paper: Paper) -> list[str]:
    """Every broken rule, in the cover of a book of so many `pages`."""
    try:
        with opened(path) as (reader, document):
            if len(document) != 1:
                return [f"The file: page count: it has {len(document)} pages, and a cover is one."]
            marks = marks_on(document[0], each_text=True)
            found = [
                *page_damage(reader.pages[0], marks.blank),
                *_layout(marks, printer, trim, pages, paper),
                *small_type(marks, printer.smallest_type),
                *Resources(printer).problems(reader.pages[0]),
                *page_extras(reader.pages[0], printer),
                *file_extras(reader, printer),
            ]
    except EncryptedError:
        return [ENCRYPTED]
    return [f"The cover: {problem}." for problem in found]


def _layout(marks: Marks, printer: Printer, trim: Trim, pages: int, paper: Paper) -> Iterator[str]:
    spine = printer.spine(pages, paper)
    size = Trim(2 * (trim.width + BLEED) + spine, trim.height + 2 * BLEED)
    if not marks.size.matches(size):
        yield (
            f"size: it is {marks.size.width:.3f} x {marks.size.height:.3f} in, and {pages} {paper} pages of {trim} "
            f"need {size.width:.3f} x {size.height:.3f} with bleed"
        )
        return  # there is no telling where the folds are
    if marks.blank:
        yield "blank: there is nothing on it"
    back_fold, front_fold = BLEED + trim.width, BLEED + trim.width + spine
    on_back, on_spine, on_front = [], [], []
    for left, bottom, right, top in marks.texts:
        box = left / INCH, bottom / INCH, right / INCH, top / INCH
        middle = (box[0] + box[2]) / 2
        if middle < back_fold:
            on_back.append(box)
        elif middle <= front_fold:
            on_spine.append(box)
        else:
            on_front.append(box)
    foot, head = BLEED, BLEED + trim.height
    back, front = (BLEED, foot, back_fold, head), (front_fold, foot, front_fold + trim.width, head)
    yield from _safe_area("back", on_back, back, printer.margin, printer.margin)
    yield from _safe_area("front", on_front, front, printer.margin, printer.margin)
    if on_spine and pages < printer.spine_text_from:
        yield f"spine: it has text, which needs {printer.spine_text_from} pages, and the book has {pages}"
    else:
        between_folds = back_fold, foot, front_fold, head
        yield from _safe_area("spine", on_spine, between_folds, printer.spine_clearance, printer.margin)
    yield from _barcode(on_back, back)


def _safe_area(name: str, texts: list[Box], panel: Box, at_sides: float, at_ends: float) -> Iterator[str]:
    if not texts:
        return
    lefts, bottoms, rights, tops = zip(*texts, strict=True)
    for edge, found, least in (
        ("left", min(lefts) - panel[0], at_sides),
        ("right", panel[2] - max(rights), at_sides),
        ("top", panel[3] - max(tops), at_ends),
        ("bottom", min(bottoms) - panel[1], at_ends),
    ):
        # Little slack, as a spine's whole clearance may be a sixteenth of an inch.
        if found < least - SLACK / 10:
            yield f"{name}: text is {max(0, found):.3f} in from its {edge} edge, and must keep {least:g} clear"


def _barcode(texts: list[Box], back: Box) -> Iterator[str]:
    width, height = BARCODE
    right, bottom = back[2] - BARCODE_INSET, back[1] + BARCODE_INSET
    left, top = right - width, bottom + height
    if any(box[0] < right and box[2] > left and box[1] < top and box[3] > bottom for box in texts):
        yield f"barcode: there is text in the {width:g} x {height:g} in that it takes at the back's lower right"
