"""The cover in one piece, with bleed."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.config.book import CoverSettings
from puzzlemill.errors import InputError, clipped
from puzzlemill.products.book.interior import Book
from puzzlemill.products.cover.back import back_words, draw_back
from puzzlemill.products.cover.design import EDGE, Design
from puzzlemill.products.cover.fronts import draw_front, front_words
from puzzlemill.products.cover.spine import draw_spine
from puzzlemill.render.blocks import NoRoomError
from puzzlemill.render.pen import INCH, Pen


@contextlib.contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except NoRoomError as error:
        raise InputError(f"book.cover: '{clipped(str(error))}' is too long for the cover. Shorten it.") from None


def refuse_long_text(book: Book, settings: CoverSettings) -> None:
    """The user's own text can be tried before the book has any puzzles."""
    design = Design(book, settings, (), lambda warning: None)
    with _refusing():
        front_words(design)
        if settings.back_text or book.settings.instructions:
            back_words(design)


def write_cover(path: Path, design: Design, pages: int) -> None:
    book = design.book
    spine = book.printer.spine(pages, design.text.paper) * INCH
    fold = EDGE + design.width + spine
    pen = Pen(path, fold + design.width + EDGE, design.height + 2 * EDGE, book.type.fonts)
    pen.box(0, 0, pen.width, pen.height, fill=design.colours.back)
    pen.box(fold, 0, pen.width - fold, pen.height, fill=design.colours.ground)
    with _refusing():
        draw_back(pen, design)
        if pages >= book.printer.spine_text_from:
            draw_spine(pen, design, spine)
        draw_front(pen, design, fold)
    pen.end_page()
    pen.save()
