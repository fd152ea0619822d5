"""What can be seen not to fit before any puzzle is made. Whatever is in doubt is left to the real layout."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import InputError, counted
from puzzlemill.grids.shape import Size
from puzzlemill.problems import Problem
from puzzlemill.products.book import front
from puzzlemill.products.book.answers import LEADING, most_columns
from puzzlemill.products.book.back import add_back_pages
from puzzlemill.products.book.interior import Book, refusing
from puzzlemill.products.cover.sheet import refuse_long_text
from puzzlemill.render import letters, tiles
from puzzlemill.render.blocks import Type
from puzzlemill.render.pages import Document, Frame

# Both are well over what any grid has, so that no book is called short that might not be.
WORDS_A_TILE, EMS_A_WORD = 100, 5.5


class Planned(NamedTuple):
    """A section, as far as its config tells."""

    size: Size
    least: int  # puzzles
    is_usual: bool  # it has just that many, and none of the user's words or clues
    hide: Sequence[str] = ()
    in_lines: bool = False
    key: tuple[str | int, ...] = ()  # of its entry in the config


def refuse_unprintable(settings: BookSettings, sections: Sequence[Planned], has_appendix: bool) -> None:
    book = Book(settings, [])
    document = Document(book.frame(1), book.type)
    with refusing(settings):
        _set_own_text(document, settings, sections)
    puzzles = sum(section.least for section in sections)
    for section in sections:
        if section.in_lines:
            _refuse_illegible(section, settings, book.frame(puzzles // settings.per_page), book.type)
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


def _refuse_illegible(section: Planned, settings: BookSettings, frame: Frame, type_: Type) -> None:
    """Refuse a word search whose letters would be too small on a page with nothing else but its heading."""
    pitch, height = letters.smallest_pitch(type_), frame.height - type_.heading * LEADING - type_.body * 3
    most = letters.size_within(frame.width, height, pitch)
    if section.size.rows > most.rows or section.size.columns > most.columns:
        mend = "Choose a smaller size, or a larger book.trim."
        if settings.large_print:
            mend = "Choose a smaller size, or turn off book.large_print."
        told = (
            f"a {section.size} grid does not fit on {settings.trim} pages with letters of "
            f"{letters.smallest_size(type_):g} pt, the least that is easy to read. They hold up to {most.rows} rows "
            f"and {most.columns} columns. {mend}"
        )
        raise InputError(Problem.stated(told, (*section.key, "size")))


def _answer_height(section: Planned, type_: Type) -> float:
    if section.in_lines:  # its title may be beside its grid
        return letters.extent(section.size, letters.smallest_answer_pitch(type_))[1]
    return type_.floor * 2 + tiles.extent(section.size, tiles.smallest_pitch(type_))[1]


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
    heights = (section.least * _answer_height(section, type_) for section in sections)
    columns = most_columns(document, all(section.in_lines for section in sections))
    answers = sum(heights) / columns / document.frame.height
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
