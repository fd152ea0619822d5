"""What is made from verified puzzles and from the Ghost solution: the book, the exports and the sheets."""

from collections import deque
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.config.book import BookSettings, CoverSettings
from puzzlemill.config.schedule import dateline, running_number
from puzzlemill.edition.draw import Made
from puzzlemill.edition.parts import section_as_stored
from puzzlemill.edition.plan import Plan
from puzzlemill.errors import CheckError, InputError
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.view import Wording
from puzzlemill.products.contents import Contents
from puzzlemill.products.exports import ipuz, review, spreadsheet, svg
from puzzlemill.products.site import book as book_site
from puzzlemill.report import Reporter
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import PUZZLES, read_records
from puzzlemill.words.credit import credit_for
from puzzlemill.words.tiers import adult_knows

if TYPE_CHECKING:
    from puzzlemill.products.book.interior import Book
    from puzzlemill.products.book.section_art import BookArt
    from puzzlemill.products.ghost.stage import GhostStage
    from puzzlemill.render.art import Art

EXPORTS = {"csv": spreadsheet.export, "svg": svg.export, "ipuz": ipuz.export, "html": review.export}


class Products:
    """reportlab and the Ghost solver are imported only by a run that needs them."""

    def __init__(self, plan: Plan, reporter: Reporter) -> None:
        self.plan, self.config, self.reporter = plan, plan.config, reporter

    @property
    def credit(self) -> str:
        return credit_for(self.plan.choice.source, (self.config.book or BookSettings()).labels.scowl_credit)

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

    def _remark_on(self, contents: Contents) -> None:
        if not any(section.promises.own_words for section, _ in contents.sections):
            return
        records = iter(contents.records())
        for section, tally in contents.sections:
            own = islice(records, tally.count)
            if section.origin == "drawn" and section.asking.version <= "A":
                for remark in kind_named(section.kind).remarks(section, own):
                    where = f"{section.title}, {contents.date}" if contents.date else section.title
                    self.reporter.warn(f"puzzles[{section.entry}] ({where}): {remark}")
            deque(own, maxlen=0)  # whatever it did not read

    def contents(self, folder: Path, made: Made, date: str | None) -> Contents:
        book = self.config.book
        look, choice = book or BookSettings(), self.plan.choice
        is_printed = None
        if choice.for_children and look.bonus_words != "all":
            is_printed = partial(adult_knows, lists=choice.tiered_by)
        wording, title = look.wording(choice.block), book.title if book else None
        records, number = partial(read_records, folder / PUZZLES), running_number(self.config, date) if date else None
        return Contents(title, date, wording, self.credit, is_printed, made, records, number)

    def contents_of(self, edition: Edition) -> Contents:
        made = [(section_as_stored(stored), stored.saved["tally"]) for stored in edition.sections]
        return self.contents(edition.folder, made, edition.manifest["date"])

    def write(self, folder: Path, made: Made, date: str | None) -> dict[str, Any]:
        """Returns the facts that go into the run's summary."""
        book, facts, contents = self.config.book, dict[str, Any](), self.contents(folder, made, date)
        self._remark_on(contents)
        if book and made:
            facts |= self._book(folder, book, contents)
        for name, export in EXPORTS.items():
            if name in self.config.export and (folder / PUZZLES).exists():
                export(folder, contents)
        if "site" in self.config.export and made and not date:  # a feed's is at the top: see site.py
            book_site.export(folder, replace(contents, is_printed=None), book or BookSettings())
        if self.config.ghost:
            facts |= {"ghost_winner": self._ghost.write(folder)}
        return facts

    def _book(self, folder: Path, settings: BookSettings, contents: Contents) -> dict[str, Any]:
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

            appendix = Appendix(title_of(self._ghost.analysis), partial(add_first_page, analysis=self._ghost.analysis))
        book = Book(settings, chapters, self._credit(contents.wording), appendix)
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

    def _credit(self, wording: Wording) -> str:
        source = self.plan.choice.source
        if isinstance(source, Path):
            return wording.label("list_credit", name=source.stem)
        return self.credit

    @cached_property
    def _ghost(self) -> "GhostStage":
        from puzzlemill.products.ghost.stage import GhostStage

        assert self.config.ghost
        return GhostStage(self.config.ghost, self.config.book, self.plan.choice, self.reporter)
