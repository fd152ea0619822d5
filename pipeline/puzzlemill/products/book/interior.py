"""A book's interior, a set of worksheets, or one day's page."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.kinds.view import View, filled
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.products.book import front
from puzzlemill.products.book.answers import add_answers
from puzzlemill.products.book.back import add_back_pages, back_pages
from puzzlemill.products.book.hints import add_hints
from puzzlemill.products.book.pictures import art_by_puzzle, title_art
from puzzlemill.products.book.puzzle_pages import PuzzlePages, add_loose_pages, chapter_pages
from puzzlemill.products.book.sheet import Sheets, add_key
from puzzlemill.products.book.shortcomings import shortcomings
from puzzlemill.products.book.writing import notes
from puzzlemill.render.art import Art
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, rule, spaced, stack
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.looks import LOOKS
from puzzlemill.render.pages import Document, Frame, Page, type_for
from puzzlemill.render.pen import INCH


class Chapter(NamedTuple):
    title: str
    views: Sequence[View]
    art: Sequence[Art] = ()  # empty if it has no theme and no pictures


@dataclass(frozen=True)
class Appendix:
    title: str
    add: Callable[[Document], None]  # its first page has the anchor "appendix"


@contextlib.contextmanager
def refusing(book: BookSettings) -> Iterator[None]:
    """Puzzles take the pages that they need, so what is left to refuse is text."""
    try:
        yield
    except NoRoomError as error:
        where, mend = f"{book.trim} pages", "Shorten it, or choose a larger book.trim."
        if book.large_print:
            where, mend = (
                f"{where} in large print",
                "Shorten it, choose a larger book.trim, or turn off book.large_print.",
            )
        raise InputError(f"book: '{clipped(str(error))}' does not fit on {where}. {mend}") from None


class Book:
    def __init__(
        self, settings: BookSettings, chapters: Sequence[Chapter], credit: str = "", appendix: Appendix | None = None
    ) -> None:
        self.settings, self.labels, self.chapters = settings, settings.labels, chapters
        self.credit, self.appendix = credit, appendix
        self.printer = PRINTERS[settings.printer]
        fonts = Fonts(settings.font, settings.bold_font, LOOKS[settings.look])
        art = art_by_puzzle((chapter.views, chapter.art) for chapter in chapters)
        self.type = replace(
            type_for(settings.trim, fonts, settings.large_print),
            art=art,
            lower=settings.letters == "lower",
            handwriting=settings.has_handwriting_lines,
        )
        self.views = [view for chapter in chapters for view in chapter.views]
        self._puzzle_pages: list[PuzzlePages] = []
        self._lined: list[int] = []  # the chapters that have lines, though the book asks for blanks
        self.anchors: dict[str, int] = {}  # the page of each, once the book is written
        self._info = None if self.printer.press else {"Title": settings.title, "Author": settings.author}

    def frame(self, pages: int) -> Frame:
        return Frame.of(self.settings.trim, self.printer, self.printer.gutter(pages), self.type)

    def write(self, path: Path) -> int:
        """Returns the number of pages."""
        with refusing(self.settings):
            document = self._with_its_gutter()
            # Blanks for hundreds of words a puzzle can be more than a printer will bind.
            if len(document.pages) > self.printer.most_pages(self.settings.trim, self.settings.paper):
                self._lined = [at for at, pages in enumerate(self._puzzle_pages) if pages.blanks_run_on()]
                if self._lined and self.settings.style == "book":
                    document = self._with_its_gutter()
        self._check_length(len(document.pages))
        self.anchors = document.numbers
        document.write(path, self._info, mirrored=self.printer.press or self.settings.style == "book")
        return len(document.pages)

    def _with_its_gutter(self) -> Document:
        """A thicker book needs a wider gutter, which can make it thicker still."""
        document = self._laid_out(self.frame(len(self.views) // self.settings.per_page))
        while (frame := self.frame(len(document.pages))).inside > document.frame.inside:
            document = self._laid_out(frame)
        return document

    def write_day(self, path: Path, answers: Path, date: str) -> int:
        """One dated page, or more where the puzzles do not fit on one; the answers go in a file of their own."""
        most = max(self.settings.per_page, len(self.views) if len(self.views) <= 2 else 4)
        with refusing(self.settings):
            document = Document(self.frame(1), self.type)
            self._puzzle_pages = [add_loose_pages(document, self.settings, self.views, most, date)]
            key = Document(self.frame(1), self.type)
            add_answers(
                key, self.settings, self.views, f"{self.labels.answers}, {date}", refers=False, credit=self.credit
            )
        key.write(answers, self._info, mirrored=False)
        # Loose pages are all set alike, unless a second one's margin would then be too narrow for the printer.
        document.write(path, self._info, mirrored=document.frame.outside < self.printer.gutter(1) * INCH)
        return len(document.pages)

    def shortcomings(self) -> Iterator[str]:
        """What a reader would miss on the pages as they were written."""
        if self._lined:
            titles = some((f"'{self.chapters[at].title}'" for at in self._lined), 3)
            yield (
                f"A blank for every word would take more pages than {self.printer.name} prints, so the puzzles of "
                f"{titles} have as many lines as fit. Fewer puzzles or smaller grids would leave room for the blanks."
            )
        yield from shortcomings(self.settings, self._puzzle_pages, len(self.views))

    def _laid_out(self, frame: Frame) -> Document:
        document, book, labels = Document(frame, self.type), self.settings, self.labels
        answers = labels.answers if book.style == "book" else labels.teacher_key
        sheets = []
        if book.style == "book":
            self._add_chapters(document)
        else:
            sheets = self._add_worksheets(document)
        if book.hint_pages:
            add_hints(document, labels, self.views)
        # A book has its credit on the copyright page.
        credit = "" if book.style == "book" else self.credit
        others = [placed.view for pages in self._puzzle_pages for placed in pages.placed]
        if sheets:
            add_key(document, book, sheets, "" if others else credit, "" if others else "answers")
        if others:
            add_answers(document, book, others, answers, refers=not sheets, credit=credit)
        if self.appendix:
            self.appendix.add(document)
        add_back_pages(document, book)
        if self.printer.press:
            self._pad(document)
        document.bookmarks = {anchor: (title, 0) for anchor, title, _ in self._contents()} | {"answers": (answers, 0)}
        level = int(book.style == "book" and len(self.chapters) > 1)
        for view in self.views:
            name = filled(labels.puzzle, number=view.heading.number)
            document.bookmarks |= {
                f"puzzle {view.heading.number}": (name, level),
                f"answer {view.heading.number}": (name, 1),
            }
        return document

    def _contents(self) -> list[tuple[str, str, str]]:
        labels, entries = self.labels, []
        if self.settings.introduction:
            entries.append(("introduction", labels.introduction, ""))
        entries.append(("how to play", labels.how_to_play, ""))
        for number, (title, views, _) in enumerate(self.chapters, 1):
            anchor = f"section {number}" if len(self.chapters) > 1 else "puzzle 1"
            entries.append((anchor, title, front.puzzle_range(labels, views)))
        if self.settings.hint_pages:
            entries.append(("hints", labels.hints, ""))
        entries.append(("answers", labels.answers, ""))
        if len(self.chapters) > 1:
            entries += [(f"answer {views[0].heading.number}", title, "") for title, views, _ in self.chapters]
        if self.appendix:
            entries.append(("appendix", self.appendix.title, ""))
        return entries + [(anchor, title, "") for anchor, title, _ in back_pages(self.settings) if title]

    def _add_worksheets(self, document: Document) -> list[Sheets]:
        """Returns those whose grids share a word bank."""
        book, self._puzzle_pages, sheets = self.settings, [], []
        for _, views, _ in self.chapters:
            others = views
            if book.shares_sheets and (listed := [view for view in views if view.asked]):
                # A grid that leaves no room for its word bank is set like any other.
                with contextlib.suppress(NoRoomError):
                    sheets.append(Sheets(document, book, listed))
                    sheets[-1].add()
                    others = [view for view in views if not view.asked]
            if others:
                self._puzzle_pages.append(add_loose_pages(document, book, others, book.per_page))
        return sheets

    def _add_chapters(self, document: Document) -> None:
        book, has_openers = self.settings, len(self.chapters) > 1
        lined = book.model_copy(update={"writing": "page"})
        chapters = [
            chapter_pages(document, lined if at in self._lined else book, chapter.views)
            for at, chapter in enumerate(self.chapters)
        ]
        self._puzzle_pages = chapters
        # An opener is a right-hand page, and a puzzle that faces its blanks a left-hand one.
        if has_openers:
            self._add_front(document, pages_left_over=0)
        else:
            self._add_front(document, pages_left_over=1 if chapters[0].in_spreads else None)
        for number, (chapter, pages) in enumerate(zip(self.chapters, chapters, strict=True), 1):
            if has_openers:
                self._pad(document)
                document.add(front.section_opener(document, self.labels, number, chapter.title, chapter.views))
            pages.add()

    def _add_front(self, document: Document, pages_left_over: int | None) -> None:
        """If their number must be even or odd and is not, a page for the owner's name makes it so."""
        art = title_art(self.type.art, [chapter.views[0].heading.number for chapter in self.chapters])
        front.add_title_pages(document, self.settings, self.credit, art)
        trial = Document(document.frame, document.type, document.pages.copy())
        front.add_guide(trial, self.settings, self._contents(), self.views)
        if pages_left_over not in (None, len(trial.pages) % 2):
            document.add(_owners_page(self.labels.belongs_to, document.frame, document.type))
        front.add_guide(document, self.settings, self._contents(), self.views)

    def _pad(self, document: Document) -> None:
        """Make the next page a right-hand one, with a page for notes where a book would have a blank."""
        if len(document.pages) % 2:
            frame = document.frame
            document.add(Page(notes(self.labels.notes, frame.width, frame.height, self.type), foot=self.settings.title))

    def _check_length(self, pages: int) -> None:
        book, printer = self.settings, self.printer
        most, each = printer.most_pages(book.trim, book.paper), max(pages - 6, 1) / len(self.views)
        if pages < printer.fewest_pages:
            otherwise = ", or lower book.per_page" if book.per_page > 1 else ""
            more = int((printer.fewest_pages - pages) / min(each, 1.2 / book.per_page)) + 1
            raise InputError(
                f"book: {pages} pages is too short for {printer.name}, which needs at least {printer.fewest_pages}. "
                f"Add about {more} puzzles{otherwise}."
            )
        if pages > most:
            raise InputError(
                f"book: {pages} pages is too long for {printer.name}, which takes at most {most} at {book.trim} on "
                f"{book.paper} paper. Take out about {int((pages - most) / each) + 1} puzzles, raise book.per_page, "
                "or set book.bonus_words to false."
            )


def _owners_page(label: str, frame: Frame, type_: Type) -> Page:
    title = type_.title(label, type_.heading, frame.width, frame.height / 4, align=0.5)
    line = beside([(frame.width * 0.12, rule(frame.width * 0.76))])
    return Page(stack([Block(frame.height * 0.36), title, spaced(type_.body * 4, line)]), foot=None)
