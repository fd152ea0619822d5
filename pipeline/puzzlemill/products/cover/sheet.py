"""The cover in one piece, with bleed; and its front alone, to print at home."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from puzzlemill.config.book import CoverSettings
from puzzlemill.errors import InputError, clipped
from puzzlemill.problems import Problem
from puzzlemill.products.book.interior import Book
from puzzlemill.products.cover.back import back_words, draw_back
from puzzlemill.products.cover.design import EDGE, Design
from puzzlemill.products.cover.fronts import draw_front, front_words, lay_out_front
from puzzlemill.products.cover.spine import draw_spine, spine_line
from puzzlemill.render.blocks import NoRoomError
from puzzlemill.render.laid_out import Pages
from puzzlemill.render.pen import INCH, Pen


@contextlib.contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except NoRoomError as error:
        told = f"'{clipped(str(error))}' is too long for the cover. Shorten it."
        raise InputError(Problem.stated(told, ("book", "cover"))) from None


def refuse_long_text(book: Book, settings: CoverSettings) -> None:
    """Refuse text of the user's that is too long for the cover, before the book has any puzzles."""
    design = Design(book, settings, (), lambda warning: None)
    with _refusing():
        front_words(design)
        if settings.back_text or book.settings.instructions:
            back_words(design)


def lay_out_cover(design: Design, pages: int) -> Pages:
    """The cover of a book with so many pages."""
    book = design.book
    spine = book.printer.spine(pages, design.text.paper) * INCH
    fold = EDGE + design.width + spine
    with _refusing():
        back = back_words(design)
        line = spine_line(design, spine) if pages >= book.printer.spine_text_from else None
        front = lay_out_front(design)

    def draw(pen: Pen) -> None:
        pen.box(0, 0, pen.width, pen.height, fill=design.colours.back)
        pen.box(fold, 0, pen.width - fold, pen.height, fill=design.colours.ground)
        draw_back(pen, design, back)
        if line:
            draw_spine(pen, design, line, spine)
        draw_front(pen, design, front, fold)

    return Pages((fold + design.width + EDGE, design.height + 2 * EDGE), book.type.fonts, [draw])


def lay_out_front_alone(design: Design) -> Pages:
    """A page of the book's own size. It says nothing, as the whole cover has given the same warnings."""
    design = replace(design, bleed=0, warn=lambda warning: None)
    front = lay_out_front(design)

    def draw(pen: Pen) -> None:
        pen.box(0, 0, pen.width, pen.height, fill=design.colours.ground)
        draw_front(pen, design, front, 0)

    return Pages((design.width, design.height), design.book.type.fonts, [draw])
