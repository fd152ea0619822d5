"""The checks that an interior and a cover share."""

from collections.abc import Iterator
from typing import Any

from puzzlemill.errors import some
from puzzlemill.printing.marks import Marks
from puzzlemill.printing.printers import Printer

INCH = 72
SLACK = 0.01  # PDF writers round their numbers
ENCRYPTED = "The file: encryption: it is encrypted."


def file_extras(reader: Any, printer: Printer) -> Iterator[str]:
    if not printer.bare:
        return
    entries = [name[1:] for name in reader.metadata or () if str(reader.metadata[name]).strip()]
    if "/Metadata" in reader.root_object:
        entries.append("XMP")
    if entries:
        yield f"metadata: it has {some(entries, 10)}"
    if reader.outline:
        yield "bookmarks: it has some"


def page_extras(page: Any, printer: Printer) -> Iterator[str]:
    if printer.bare and page.annotations:
        yield "annotations: it has links or comments"


def small_type(marks: Marks, least: float) -> Iterator[str]:
    if marks.smallest_type < least - SLACK:
        yield f"type size: it has {marks.smallest_type:.3g} pt type, and the smallest allowed is {least:g}"
