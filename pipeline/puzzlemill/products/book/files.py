"""The printed book's files: its interior, its cover and the pictures for a shop's listing."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.config.book import BookSettings, CoverSettings
from puzzlemill.config.schedule import dateline
from puzzlemill.config.settings import Config
from puzzlemill.errors import CheckError, InputError
from puzzlemill.products.contents import Contents
from puzzlemill.report import Reporter
from puzzlemill.words.choice import WordChoice

if TYPE_CHECKING:
    from puzzlemill.products.book.interior import Book
    from puzzlemill.products.book.section_art import BookArt
    from puzzlemill.products.ghost.stage import GhostStage
    from puzzlemill.render.art import Art


class BookFiles:
    """reportlab is imported only by a run that prints something."""

    def __init__(
        self, config: Config, choice: WordChoice, reporter: Reporter, ghost: Callable[[], "GhostStage"]
    ) -> None:
        self.config, self.choice, self.reporter, self._ghost = config, choice, reporter, ghost

    def check_files(self) -> None:
        """Refuse a font or a picture now, and not once every puzzle has been made."""
        if not (book := self.config.book):
            return
        if book.font or book.bold_font:
            from puzzlemill.render.fonts import Fonts

            Fonts(book.font, book.bold_font).check_own()
        if files := self._picture_files(book):
            from puzzlemill.products.book.section_art import check_pictures

            check_pictures(files)

    def _picture_files(self, book: BookSettings) -> dict[Path, str]:
        """A special's can fail only its own dates, so they wait for those."""
        named = [(name, "book.pictures") for name in book.pictures]
        if book.cover and book.cover.image:
            named.append((book.cover.image, "book.cover.image"))
        for at, section in enumerate(self.config.puzzles):
            if not (self.config.nightly and section.dates):
                named += [(name, f"puzzles[{at}].pictures") for name in section.pictures]
        return {name: key for name, key in named if isinstance(name, Path)}

    @cached_property
    def _art(self) -> "BookArt":
        """Shared by a feed's dates, so that a picture is read once."""
        from puzzlemill.products.book.section_art import BookArt

        return BookArt(self.config)

    def write(self, folder: Path, settings: BookSettings, contents: Contents) -> dict[str, Any]:
        from puzzlemill.printing.preflight import preflight
        from puzzlemill.products.book.interior import Appendix, Book, Chapter

        views, date = (view for _, view in contents.puzzles()), contents.date
        most, limit = self.config.puzzle_limit
        if contents.count > most:
            raise InputError(f"book: {contents.count:,} puzzles is over {limit}.")
        chapters, art = [], self._art
        for (_, title), parts in groupby(contents.sections, lambda part: (part[0].chapter, part[0].title)):
            sections, tallies = zip(*parts, strict=True)
            own = list(islice(views, sum(tally.count for tally in tallies)))
            chapters.append(Chapter(title, own, art.of_section(sections[0])))
        appendix = None
        if self.config.ghost and self.config.ghost.appendix:
            from puzzlemill.products.ghost.first_page import add_first_page
            from puzzlemill.products.ghost.pieces import title_of

            appendix = Appendix(
                title_of(self._ghost().analysis), partial(add_first_page, analysis=self._ghost().analysis)
            )
        book = Book(settings, chapters, self._credit(contents), appendix)
        path = folder / "book.pdf"
        if date and self.config.nightly and self.config.nightly.first_date:
            date = dateline(date, contents.number, contents.wording)
        pages = book.write_day(path, folder / "answers.pdf", date) if date else book.write(path)
        for shortcoming in book.shortcomings():
            self.reporter.warn(shortcoming)
        if problems := preflight(path, book.printer, settings.paper, settings.large_print, bound=not date):
            raise CheckError("\n".join(["book.pdf failed preflight, so nothing was saved.", *problems[:20]]))
        if settings.cover:
            self._cover(folder / "cover.pdf", book, settings.cover, art.of_book(), pages)
        if "listing" in self.config.export:
            self._listing(folder, book)
        has_spine = not date and (book.printer.press or settings.cover is not None)
        return {
            "pages": pages,
            "spine_inches": round(book.printer.spine(pages, settings.paper), 4) if has_spine else None,
        }

    def _cover(self, path: Path, book: "Book", settings: CoverSettings, art: "list[Art]", pages: int) -> None:
        from puzzlemill.printing.cover import preflight_cover
        from puzzlemill.products.cover.design import Design
        from puzzlemill.products.cover.sheet import write_cover

        write_cover(path, Design(book, settings, art, self.reporter.warn), pages)
        if problems := preflight_cover(path, book.printer, book.settings.trim, pages, book.settings.paper):
            raise CheckError("\n".join(["cover.pdf failed preflight, so nothing was saved.", *problems[:20]]))

    @staticmethod
    def _listing(folder: Path, book: "Book") -> None:
        from puzzlemill.products.exports import listing

        settings, pages = (
            book.settings,
            listing.sample_pages([chapter.views for chapter in book.chapters], book.anchors),
        )
        if settings.style == "book" and not settings.cover:
            pages = {"title": 1} | pages
        listing.export(folder, settings.trim, pages, has_cover=settings.cover is not None)

    def _credit(self, contents: Contents) -> str:
        source = self.choice.source
        if isinstance(source, Path):
            return contents.wording.label("list_credit", name=source.stem)
        return contents.credit
