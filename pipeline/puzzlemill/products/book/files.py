"""The printed book's files: its interior, its cover and the pictures for a shop's listing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.config.book import BookSettings
from puzzlemill.config.schedule import dateline
from puzzlemill.edition.plan import Plan
from puzzlemill.errors import CheckError, InputError
from puzzlemill.problems import Problem, Warn, as_problem
from puzzlemill.products.contents import Contents
from puzzlemill.products.purposes import DECLARE_AI
from puzzlemill.report import Progress, Reporter, no_progress

if TYPE_CHECKING:
    from puzzlemill.products.book.interior import Book, Chapter
    from puzzlemill.products.ghost.stage import GhostStage
    from puzzlemill.render.laid_out import Pages


class Printed(dict[str, "Pages"]):
    """A book's documents in memory, by file name: book.pdf, and any covers or a date's answers.pdf."""

    def __init__(
        self, documents: Mapping[str, "Pages"], warnings: Sequence[Problem], refusal: InputError | None
    ) -> None:
        super().__init__(documents)
        self.warnings = warnings
        self.refusal = refusal  # if it is too short or too long for its printer: it can be shown, but not written


class BookFiles:
    """reportlab is imported only by a run that prints something."""

    def __init__(self, plan: Plan, reporter: Reporter, ghost: Callable[[], "GhostStage"]) -> None:
        self.config, self.choice, self.reporter, self._ghost = plan.config, plan.choice, reporter, ghost
        self._sections = plan.sections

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
        """Map each picture file to its config key. A special's are left out, as they may fail only its dates."""
        named = [(name, "book.pictures") for name in book.pictures]
        if book.dedication_picture:
            named.append((book.dedication_picture, "book.dedication_picture"))
        if book.cover and book.cover.image:
            named.append((book.cover.image, "book.cover.image"))
        for at, section in enumerate(self.config.puzzles):
            if not (self.config.nightly and section.dates):
                named += [(name, f"puzzles[{at}].pictures") for name in section.pictures]
        for planned in self._sections:
            named += [
                (topic.picture, f"puzzles[{planned.entry}].topics") for topic in planned.deck.own if topic.picture
            ]
        return {name: key for name, key in named if isinstance(name, Path)}

    def printed(self, contents: Contents, progress: Progress = no_progress) -> Printed:
        """Lay out the config's book, and write nothing. Text that cannot be printed raises InputError."""
        return self._laid_out(self._book(self.config.book_or_default, contents, progress), contents, progress)

    def write(
        self, folder: Path, settings: BookSettings, contents: Contents, progress: Progress = no_progress
    ) -> dict[str, Any]:
        """Write the book's files and check them. Returns the facts that go into the run's summary."""
        from puzzlemill.printing.cover import preflight_cover
        from puzzlemill.printing.preflight import preflight

        book = self._book(settings, contents, progress)
        printed = self._laid_out(book, contents, progress)
        if printed.refusal:
            raise printed.refusal
        for warning in printed.warnings:
            self.reporter.warn(warning)
        for name in printed:
            (folder / name).write_bytes(replace(printed[name], language=settings.language).pdf(progress))
        pages, anchors = len(printed["book.pdf"]), printed["book.pdf"].anchors
        printed.clear()  # a long book's layout is large, and the checks can use its memory
        printer, paper, is_bound = book.printer, settings.paper, not contents.date
        warn = self.reporter.warn if is_bound and settings.style == "book" else None  # a loose sheet may be short
        faults = preflight(folder / "book.pdf", printer, paper, settings.large_print, bound=is_bound, warn=warn)
        _require_sound("book.pdf", faults)
        if settings.cover:
            _require_sound("cover.pdf", preflight_cover(folder / "cover.pdf", printer, settings.trim, pages, paper))
        if "listing" in self.config.export:
            self._listing(folder, book, contents, anchors)
        has_spine = is_bound and (printer.press or settings.cover is not None)
        return {
            "pages": pages,
            "spine_inches": round(printer.spine(pages, paper), 4) if has_spine else None,
            "reminders": (DECLARE_AI,) if settings.printer == "kdp" and contents.has_bundled_text() else (),
        }

    def _book(self, settings: BookSettings, contents: Contents, progress: Progress) -> "Book":
        from puzzlemill.products.book.interior import Appendix, Book, Chapter
        from puzzlemill.products.book.section_art import BookArt, topic_photos

        count, (most, limit) = contents.count, self.config.puzzle_limit
        if count > most:
            raise InputError(f"book: {count:,} puzzles is over {limit}.")
        views, with_topics = [], {}
        for record, view in contents.puzzles():
            views.append(view)
            if "topic" in record and not record["topic_words"]["themes"]:
                with_topics[record["number"]] = record
            progress("reading puzzles", len(views), count)
        chapters, art, unplaced = [], BookArt(self.config), iter(views)
        for (_, title), parts in groupby(contents.sections, lambda part: (part[0].chapter, part[0].title)):
            sections, tallies = zip(*parts, strict=True)
            own = list(islice(unplaced, sum(tally.count for tally in tallies)))
            records = [with_topics[view.heading.number] for view in own if view.heading.number in with_topics]
            planned = self._sections[sections[0].chapter : sections[0].chapter + 1]  # none, if it has left the config
            photos = [pair for one in planned for pair in topic_photos(records, one.deck, one.entry)]
            introduction = planned[0].settings.introduction if planned else ""
            chapters.append(Chapter(title, own, art.of_section(sections[0]), photos, introduction))
        appendix = None
        if self.config.ghost and self.config.ghost.appendix:
            from puzzlemill.products.ghost.first_page import add_first_page
            from puzzlemill.products.ghost.pieces import title_of

            analysis = self._ghost().analysis
            appendix = Appendix(title_of(analysis), partial(add_first_page, analysis=analysis))
        return Book(settings, chapters, self._credit(contents, settings, chapters), appendix)

    def _laid_out(self, book: "Book", contents: Contents, progress: Progress) -> Printed:
        documents, refusal = dict[str, "Pages"](), None
        if date := contents.date:
            if self.config.nightly and self.config.nightly.first_date:
                date = dateline(date, contents.number, contents.wording)
            documents["book.pdf"], documents["answers.pdf"] = book.lay_out_day(date, progress)
        else:
            documents["book.pdf"] = book.lay_out(progress)
            refusal = book.length_refusal(len(documents["book.pdf"]))
        warnings: list[str | Problem] = [*book.shortcomings()]
        if book.settings.cover:
            documents |= self._covers(book, contents, len(documents["book.pdf"]), warnings.append)
        return Printed(documents, [as_problem(warning) for warning in warnings], refusal)

    def _covers(self, book: "Book", contents: Contents, pages: int, warn: Warn) -> dict[str, "Pages"]:
        from puzzlemill.products.book.section_art import BookArt
        from puzzlemill.products.cover.design import Design
        from puzzlemill.products.cover.sheet import lay_out_cover, lay_out_front_alone
        from puzzlemill.products.subject import Subject

        settings = book.settings.cover
        assert settings
        subject = Subject.of(contents, book.settings.pictures)
        design = Design(book, settings, BookArt(self.config).of_book(), warn, subject)
        covers = {"cover.pdf": lay_out_cover(design, pages)}
        if settings.front_alone:
            covers["front.pdf"] = lay_out_front_alone(design)
        return covers

    @staticmethod
    def _listing(folder: Path, book: "Book", contents: Contents, anchors: Mapping[str, int]) -> None:
        from puzzlemill.products.exports import listing
        from puzzlemill.products.exports.blurb import blurb
        from puzzlemill.products.subject import Subject

        settings = book.settings
        subject = Subject.of(contents, settings.pictures)
        pages = listing.sample_pages([chapter.views for chapter in book.chapters], anchors, subject.words())
        if settings.style == "book" and not settings.cover:
            pages = {"title": 1} | pages
        listing.export(folder, settings.trim, pages, settings.cover is not None, blurb(settings, book.views, subject))

    def _credit(self, contents: Contents, settings: BookSettings, chapters: Sequence["Chapter"]) -> str:
        """For the words, and for the bundled drawings if the pages or the cover have any."""
        from puzzlemill.products.book.section_art import BookArt
        from puzzlemill.render.art import Drawing

        source, credit = self.choice.source, contents.credit
        if isinstance(source, Path):
            credit = contents.wording.label("list_credit", name=source.stem)
        cover = settings.cover
        art = [*(BookArt(self.config).of_book() if cover else ()), *(art for one in chapters for art in one.art)]
        # A cover takes drawings for a frame's border, and where the book has no pictures.
        if any(isinstance(one, Drawing) for one in art) or (cover and (cover.layout == "frame" or not art)):
            return f"{credit} {settings.labels.art_credit}".strip()
        return credit


def _require_sound(name: str, faults: Sequence[str]) -> None:
    if faults:
        raise CheckError("\n".join([f"{name} failed preflight, so nothing was saved.", *faults[:20]]))
