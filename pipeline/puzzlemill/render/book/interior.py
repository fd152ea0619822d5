"""A book's interior, a set of worksheets, or one day's page."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import InputError, clipped
from puzzlemill.kinds.view import View, filled
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.render.book import front
from puzzlemill.render.book.answers import add_answers
from puzzlemill.render.book.heads import masthead
from puzzlemill.render.book.pictures import art_by_puzzle, title_art
from puzzlemill.render.book.puzzle import add_puzzles, notes
from puzzlemill.render.layout.art import Art
from puzzlemill.render.layout.blocks import NoRoomError
from puzzlemill.render.layout.fonts import Fonts
from puzzlemill.render.layout.looks import LOOKS
from puzzlemill.render.layout.pages import Document, Frame, Page, type_for


class Chapter(NamedTuple):
    title: str
    views: Sequence[View]
    art: Sequence[Art] = ()  # empty if it has no theme and no pictures


@dataclass(frozen=True)
class Appendix:
    title: str
    add: Callable[[Document], None]  # its first page has the anchor "appendix"


class Book:
    def __init__(
        self, settings: BookSettings, chapters: Sequence[Chapter], credit: str = "", appendix: Appendix | None = None
    ) -> None:
        self.settings, self.labels, self.chapters = settings, settings.labels, chapters
        self.credit, self.appendix = credit, appendix
        self.printer = PRINTERS[settings.printer]
        fonts = Fonts(settings.font, settings.bold_font, LOOKS[settings.look])
        art = art_by_puzzle((chapter.views, chapter.art) for chapter in chapters)
        self.type = replace(type_for(settings.trim, fonts, settings.large_print), art=art)
        self.views = [view for chapter in chapters for view in chapter.views]
        self.anchors: dict[str, int] = {}  # the page of each, once the book is written
        self._info = None if self.printer.press else {"Title": settings.title, "Author": settings.author}

    def _frame(self, pages: int) -> Frame:
        return Frame.of(self.settings.trim, self.printer, self.printer.gutter(pages), self.type)

    @contextlib.contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except NoRoomError as error:
            book = self.settings
            mends, where = [], f"{book.trim} pages at per_page {book.per_page}"
            if book.per_page > 1:
                mends.append("lower book.per_page")
            if book.large_print:
                mends.append("turn off book.large_print")
                where += " in large print"
            mends += ["choose a larger book.trim", "or use a smaller grid or less text"]
            raise InputError(
                f"book: {clipped(str(error))} does not fit on {where}. To mend it, {', '.join(mends)}."
            ) from None

    def write(self, path: Path) -> int:
        """Returns the number of pages."""
        # A thicker book needs a wider gutter, which can make it thicker still.
        with self._refusing():
            document = self._laid_out(self._frame(len(self.views) // self.settings.per_page))
            while (frame := self._frame(len(document.pages))).inside > document.frame.inside:
                document = self._laid_out(frame)
        self._check_length(len(document.pages))
        self.anchors = document.numbers
        document.write(path, self._info, mirrored=self.printer.press or self.settings.style == "book")
        return len(document.pages)

    def write_day(self, path: Path, answers: Path, date: str) -> int:
        """One dated page, or more where the puzzles do not fit on one; the answers go in a file of their own."""
        most = max(self.settings.per_page, len(self.views) if len(self.views) <= 2 else 4)
        with self._refusing():
            for per_page in (count for count in (4, 2, 1) if count <= most):
                document = Document(self._frame(1), self.type)
                try:
                    add_puzzles(
                        document,
                        self.settings,
                        self.views,
                        per_page,
                        masthead(document, self.settings, self.views, date),
                        False,
                        date,
                    )
                    break
                except NoRoomError:
                    if per_page <= self.settings.per_page:
                        raise
            key = Document(self._frame(1), self.type)
            add_answers(
                key, self.settings, self.views, f"{self.labels.answers}, {date}", refers=False, credit=self.credit
            )
        key.write(answers, self._info, mirrored=False)
        document.write(path, self._info, mirrored=False)
        return len(document.pages)

    def _laid_out(self, frame: Frame) -> Document:
        document, book, labels = Document(frame, self.type), self.settings, self.labels
        answers = labels.answers if book.style == "book" else labels.teacher_key
        if book.style == "book":
            self._add_front(document)
            for number, (title, views, _) in enumerate(self.chapters, 1):
                self._pad(document)
                if len(self.chapters) > 1:
                    document.add(front.section_opener(document, labels, number, title, views))
                add_puzzles(document, book, views, book.per_page)
        else:
            for chapter in self.chapters:
                add_puzzles(
                    document,
                    book,
                    chapter.views,
                    book.per_page,
                    masthead(document, self.settings, chapter.views, None),
                    refers=False,
                )
        # A book has its credit on the copyright page.
        add_answers(document, book, self.views, answers, credit="" if book.style == "book" else self.credit)
        if self.appendix:
            self.appendix.add(document)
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
        entries.append(("answers", labels.answers, ""))
        if len(self.chapters) > 1:
            entries += [(f"answer {views[0].heading.number}", title, "") for title, views, _ in self.chapters]
        return entries + ([("appendix", self.appendix.title, "")] if self.appendix else [])

    def _add_front(self, document: Document) -> None:
        art = title_art(self.type.art, [chapter.views[0].heading.number for chapter in self.chapters])
        front.add_title_pages(document, self.settings, self.credit, art)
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
