"""A book's interior, a set of worksheets, or one day's page."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.kinds.view import View, lowered
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.problems import Problem
from puzzlemill.products.book import front
from puzzlemill.products.book.answers import add_answers
from puzzlemill.products.book.back import add_back_pages, back_pages
from puzzlemill.products.book.hints import add_hints
from puzzlemill.products.book.pictures import art_by_puzzle, photo, title_art
from puzzlemill.products.book.puzzle_pages import PuzzlePages, add_loose_pages, fitted_pages
from puzzlemill.products.book.sheet import Sheets, add_key, suits_sheet
from puzzlemill.products.book.shortcomings import shortcomings
from puzzlemill.products.book.writing import notes
from puzzlemill.render.art import Art, Picture
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, rule, spaced, stack
from puzzlemill.render.fonts import fonts_for
from puzzlemill.render.laid_out import Pages
from puzzlemill.render.looks import LOOKS
from puzzlemill.render.pages import Document, Frame, Page, type_for
from puzzlemill.render.pen import INCH
from puzzlemill.report import Progress, no_progress


class Chapter(NamedTuple):
    title: str
    views: Sequence[View]
    art: Sequence[Art] = ()  # empty if it has no theme and no pictures
    photos: Sequence[tuple[int, Picture]] = ()  # of its topics, by the puzzle's number
    introduction: str = ""


@dataclass(frozen=True)
class Appendix:
    title: str
    add: Callable[[Document], None]  # its first page has the anchor "appendix"


@contextlib.contextmanager
def refusing(book: BookSettings) -> Iterator[None]:
    """Turn a NoRoomError into a refusal. Only text can cause one, as a puzzle takes the pages that it needs."""
    try:
        yield
    except NoRoomError as error:
        where, mend = f"{book.trim} pages", "Shorten it, or choose a larger book.trim."
        if book.large_print:
            where, mend = (
                f"{where} in large print",
                "Shorten it, choose a larger book.trim, or turn off book.large_print.",
            )
        raise InputError(
            Problem.stated(f"'{clipped(str(error))}' does not fit on {where}. {mend}", ("book",))
        ) from None


class Book:
    def __init__(
        self, settings: BookSettings, chapters: Sequence[Chapter], credit: str = "", appendix: Appendix | None = None
    ) -> None:
        self.settings, self.labels, self.chapters = settings, settings.labels, chapters
        self.credit, self.appendix = credit, appendix
        self.printer = PRINTERS[settings.printer]
        fonts = fonts_for(settings.font, settings.bold_font, LOOKS[settings.look])
        in_colour = settings.has_colour_pictures
        art = art_by_puzzle(((chapter.views, chapter.art) for chapter in chapters), in_colour)
        self.type = replace(
            type_for(settings.trim, fonts, settings.large_print),
            art=art,
            photos={number: photo(picture, in_colour) for chapter in chapters for number, picture in chapter.photos},
            lower=settings.letters == "lower",
            handwriting=settings.has_handwriting_lines,
        )
        self.views = [view for chapter in chapters for view in chapter.views]
        self._has_openers = len(chapters) > 1 or any(chapter.introduction for chapter in chapters)
        self._puzzle_pages: list[PuzzlePages] = []
        self._lined: list[int] = []  # the chapters that have lines, though the book asks for blanks
        self._info = None if self.printer.press else {"Title": settings.title, "Author": settings.author}

    def frame(self, pages: int) -> Frame:
        return Frame.of(self.settings.trim, self.printer, self.printer.gutter(pages), self.type)

    def lay_out(self, progress: Progress = no_progress) -> Pages:
        """Lay out a book or worksheets, whatever their length: see `length_refusal`."""
        self._check_tiles()
        with refusing(self.settings):
            document = self._with_its_gutter(progress)
            # A facing page for every puzzle can be more than a printer will bind.
            if len(document.pages) > self.printer.most_pages(self.settings.trim, self.settings.paper):
                self._lined = [at for at, pages in enumerate(self._puzzle_pages) if pages.blanks_add_pages]
                if self._lined and self.settings.style == "book":
                    document = self._with_its_gutter(progress)
        return document.finished(self._info, is_bound=self.printer.press or self.settings.style == "book")

    def _with_its_gutter(self, progress: Progress) -> Document:
        """Lay out again until the gutter suits the number of pages, as a wider gutter can add pages."""
        document = self._laid_out(self.frame(len(self.views) // self.settings.per_page), progress)
        while (frame := self.frame(len(document.pages))).inside > document.frame.inside:
            document = self._laid_out(frame, progress)
        return document

    def lay_out_day(self, date: str, progress: Progress = no_progress) -> tuple[Pages, Pages]:
        """Lay out a dated page, or more where the puzzles do not fit on one, and their answers apart."""
        self._check_tiles()
        most = max(self.settings.per_page, len(self.views) if len(self.views) <= 2 else 4)
        with refusing(self.settings):
            document = self._document(self.frame(1), progress)
            self._puzzle_pages = [add_loose_pages(document, self.settings, self.views, most, date)]
            key = self._document(self.frame(1), progress)
            add_answers(
                key, self.settings, self.views, f"{self.labels.answers}, {date}", refers=False, credit=self.credit
            )
        # Loose pages are all set alike, unless a second one's margin would then be too narrow for the printer.
        mirrored = document.frame.outside < self.printer.gutter(1) * INCH
        return document.finished(self._info, False, mirrored), key.finished(self._info, False)

    def _document(self, frame: Frame, progress: Progress) -> Document:
        places = {view.heading.number: place for place, view in enumerate(self.views, 1)}
        return Document(frame, self.type, report=lambda step, number: progress(step, places[number], len(self.views)))

    def _check_tiles(self) -> None:
        """Refuse a letter that no font has now, and not only when its page is drawn."""
        letters = {tile for view in self.views for row in view.tiles for tile in row if tile}
        for letter in sorted(letters):
            self.type.fonts.width(lowered(letter) if self.type.lower else letter, self.type.body, True)

    def shortcomings(self) -> Iterator[str]:
        """Warn of what a reader would miss on the pages as they were last laid out."""
        if self._lined:
            titles = some((f"'{self.chapters[at].title}'" for at in self._lined), 3)
            yield (
                f"A blank for every word would take more pages than {self.printer.name} prints, so the puzzles of "
                f"{titles} have as many lines as fit. Fewer puzzles or smaller grids would leave room for the blanks."
            )
        yield from shortcomings(self.settings, self._puzzle_pages, len(self.views))

    def _laid_out(self, frame: Frame, progress: Progress) -> Document:
        document, book, labels = self._document(frame, progress), self.settings, self.labels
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
            name = view.heading.name(labels.puzzle, labels.titled)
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
        for number, (title, views, *_) in enumerate(self.chapters, 1):
            anchor = f"section {number}" if self._has_openers else "puzzle 1"
            entries.append((anchor, title, front.puzzle_range(labels, views)))
        if self.settings.hint_pages:
            entries.append(("hints", labels.hints, ""))
        entries.append(("answers", labels.answers, ""))
        if len(self.chapters) > 1:
            entries += [(f"answer {views[0].heading.number}", title, "") for title, views, *_ in self.chapters]
        if self.appendix:
            entries.append(("appendix", self.appendix.title, ""))
        return entries + [(anchor, title, "") for anchor, title, _ in back_pages(self.settings) if title]

    def _add_worksheets(self, document: Document) -> list[Sheets]:
        """Add each section's worksheets. Returns the sheets on which several grids share a word bank."""
        book, self._puzzle_pages, sheets = self.settings, [], []
        for _, views, *_ in self.chapters:
            others = views
            if book.shares_sheets and (listed := [view for view in views if suits_sheet(view)]):
                # A grid that leaves no room for its word bank is set like any other.
                with contextlib.suppress(NoRoomError):
                    sheets.append(Sheets(document, book, listed))
                    sheets[-1].add()
                    others = [view for view in views if not suits_sheet(view)]
            if others:
                self._puzzle_pages.append(add_loose_pages(document, book, others, book.per_page))
        return sheets

    def _add_chapters(self, document: Document) -> None:
        book, has_openers = self.settings, self._has_openers
        lined = book.model_copy(update={"writing": "page"})
        chapters = [
            fitted_pages(document, lined if at in self._lined else book, chapter.views, book.per_page)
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
                opener = front.section_opener(
                    document, self.labels, number, chapter.title, chapter.introduction, chapter.views
                )
                document.add(opener)
            pages.add()

    def _add_front(self, document: Document, pages_left_over: int | None) -> None:
        """Add the pages before the puzzles. One for the owner's name makes their number even or odd, as asked."""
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

    def length_refusal(self, pages: int) -> InputError | None:
        """The error for a book with fewer or more pages than its printer takes."""
        book, printer = self.settings, self.printer
        most, each = printer.most_pages(book.trim, book.paper), max(pages - 6, 1) / len(self.views)
        if pages < printer.fewest_pages:
            otherwise = ", or lower book.per_page" if book.per_page > 1 else ""
            more = int((printer.fewest_pages - pages) / min(each, 1.2 / book.per_page)) + 1
            told = (
                f"{pages} pages is too short for {printer.name}, which needs at least {printer.fewest_pages}. "
                f"Add about {more} puzzles{otherwise}."
            )
            return InputError(Problem.stated(told, ("book",)))
        if pages > most:
            told = (
                f"{pages} pages is too long for {printer.name}, which takes at most {most} at {book.trim} on "
                f"{book.paper} paper. Take out about {int((pages - most) / each) + 1} puzzles, raise book.per_page, "
                "or set book.bonus_words to false."
            )
            return InputError(Problem.stated(told, ("book",)))
        return None


def _owners_page(label: str, frame: Frame, type_: Type) -> Page:
    title = type_.title(label, type_.heading, frame.width, frame.height / 4, align=0.5)
    line = beside([(frame.width * 0.12, rule(frame.width * 0.76))])
    return Page(stack([Block(frame.height * 0.36), title, spaced(type_.body * 4, line)]), foot=None)
