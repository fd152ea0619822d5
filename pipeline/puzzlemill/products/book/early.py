"""What can be seen not to fit before any puzzle is made. Whatever is in doubt is left to the real layout."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import InputError, counted
from puzzlemill.grids.shape import Size
from puzzlemill.products.book import front
from puzzlemill.products.book.answers import LEADING, most_columns
from puzzlemill.products.book.back import add_back_pages
from puzzlemill.products.book.interior import Book, refusing
from puzzlemill.products.cover.sheet import refuse_long_text
from puzzlemill.render import tiles
from puzzlemill.render.pages import Document

# Both are well over what any grid has, so that no book is called short that might not be.
WORDS_A_TILE, EMS_A_WORD = 100, 5.5


class Planned(NamedTuple):
    """A section, as far as its config tells."""

    size: Size
    least: int  # puzzles
    is_usual: bool  # it has just that many, and none of the user's words or clues
    hide: Sequence[str] = ()


def refuse_unprintable(settings: BookSettings, sections: Sequence[Planned], has_appendix: bool) -> None:
    book = Book(settings, [])
    document = Document(book.frame(1), book.type)
    with refusing(settings):
        _set_own_text(document, settings, sections)
    if settings.cover:
        refuse_long_text(book, settings.cover)
    if settings.shares_sheets:  # any number of grids may share a page
        return
    printer, count = book.printer, sum(section.least for section in sections)
    least, limit = _least_pages(document, settings, sections), printer.most_pages(settings.trim, settings.paper)
    if least > limit:
        otherwise = ", or raise book.per_page" if settings.per_page < 4 else ""
        raise InputError(
            f"book: {least:,} pages or more is too long for {printer.name}, which takes at most {limit} at "
            f"{settings.trim} on {settings.paper} paper. "
            f"Take out at least {counted(math.ceil(count * (least - limit) / least), 'puzzle')}{otherwise}."
        )
    is_usual = settings.writing == "page" and not has_appendix and all(section.is_usual for section in sections)
    if is_usual and _most_pages(document, settings, sections) < printer.fewest_pages:
        raise InputError(
            f"book: with {counted(count, 'puzzle')} it is too short for {printer.name}, which needs at least "
            f"{printer.fewest_pages}. Add about {(printer.fewest_pages - least) * settings.per_page} puzzles."
        )


def _set_own_text(document: Document, settings: BookSettings, sections: Sequence[Planned]) -> None:
    """Lay out the user's own text, to find a title that is too long or a character that no font has."""
    type_, width = document.type, document.frame.width
    if settings.style == "book":
        front.add_title_pages(document, settings, "")
        document.flow(type_.paragraph(settings.introduction, type_.body, width), "")
    document.flow(type_.paragraph(settings.instructions, type_.body, width), "")
    add_back_pages(document, settings)
    if not settings.shares_sheets:
        for word in (word for section in sections for word in section.hide):
            type_.line(word, type_.small, True, width=width)  # as the answer key has it


def _least_pages(document: Document, settings: BookSettings, sections: Sequence[Planned]) -> int:
    """A lower bound on the book's pages, counting each answer as only its title and its smallest grid."""
    type_, puzzles = document.type, sum(section.least for section in sections)
    heights = (
        section.least * (type_.floor * 2 + tiles.extent(section.size, tiles.smallest_pitch(type_))[1])
        for section in sections
    )
    answers = sum(heights) / most_columns(document) / document.frame.height
    opening = 3 if settings.style == "book" else 0
    return opening + math.ceil(puzzles / settings.per_page) + math.ceil(answers)


def _most_pages(document: Document, settings: BookSettings, sections: Sequence[Planned]) -> float:
    """An upper bound on the book's pages. `document` already holds the user's own text."""
    frame, each = document.frame, 2 if settings.large_print else 1
    words_a_page = frame.width * frame.height / (EMS_A_WORD * LEADING * document.type.small**2)
    pages = len(document.pages) + 3.0  # contents, hints, and one to make the number even
    for size, count, *_ in sections:
        pages += 2 + each  # its opening, and its rules
        pages += count * (each + size.rows * size.columns * WORDS_A_TILE / words_a_page)
    return pages
