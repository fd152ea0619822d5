"""What is made from verified puzzles and from the Ghost solution: the book, the exports and the sheets."""

from collections import Counter
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.config.printers import A4, LETTER
from puzzlemill.errors import CheckError
from puzzlemill.export import ipuz, review, spreadsheet, svg
from puzzlemill.grids.validate import FAULTS
from puzzlemill.runs.manifest import PUZZLES, read_records
from puzzlemill.runs.plan import Plan, source_of
from puzzlemill.runs.replace import Made
from puzzlemill.runs.report import Reporter
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.sieve import WordChoice

if TYPE_CHECKING:
    from puzzlemill.ghost.solve import Solution
    from puzzlemill.ghost.study import Study

EXPORTS = {"csv": spreadsheet.export, "svg": svg.export, "ipuz": ipuz.export}


class Products:
    """reportlab and the Ghost solver are imported only by a run that needs them."""

    def __init__(self, plan: Plan, reporter: Reporter) -> None:
        self.plan, self.config, self.reporter = plan, plan.config, reporter

    def write(self, folder: Path, made: Made, date: str | None) -> dict[str, Any]:
        """Returns the facts that go into the run's summary."""
        facts: dict[str, Any] = {}
        if self.config.book and made:
            facts |= self._book(folder, self.config.book, made, date)
        for name in EXPORTS.keys() & self.config.export if self.config.sections else ():
            EXPORTS[name](folder, read_records(folder / PUZZLES))
        if "html" in self.config.export and self.config.sections:
            self._review(folder, made, date)
        if self.config.ghost:
            facts |= self._ghost(folder)
        return facts

    def _book(self, folder: Path, settings: BookSettings, made: Made, date: str | None) -> dict[str, Any]:
        from puzzlemill.render.book import Appendix, Book
        from puzzlemill.render.preflight import preflight

        records, labels, choice = read_records(folder / PUZZLES), settings.labels, self.plan.choice
        chapters = [(section, list(islice(records, tally.count))) for section, tally in made]
        own = filled(labels.list_credit, name=choice.source.stem) if isinstance(choice.source, Path) else ""
        appendix = None
        if self.config.ghost and self.config.ghost.appendix:
            from puzzlemill.render.cheat_sheet import add_first_page, title_of

            appendix = Appendix(title_of(self._study), partial(add_first_page, study=self._study))
        book = Book(settings, chapters, labels.scowl_credit if isinstance(choice.source, str) else own, appendix)
        path = folder / "book.pdf"
        pages = book.write_day(path, folder / "answers.pdf", date) if date else book.write(path)
        if problems := preflight(path, book.printer, settings.paper, settings.large_print, bound=not date):
            raise CheckError("\n".join(["book.pdf failed preflight, so nothing was saved.", *problems[:20]]))
        if settings.cover:
            from puzzlemill.render.cover import Cover

            Cover(book, settings.cover, pages, self.reporter.warn).write(folder / "cover.pdf")
        has_spine = not date and (book.printer.press or settings.cover)
        return {
            "pages": pages,
            "spine_inches": round(book.printer.spine(pages, settings.paper), 4) if has_spine else None,
        }

    def _review(self, folder: Path, made: Made, date: str | None) -> None:
        rejected, repaired = Counter[str](), Counter[str]()
        for _, tally in made:
            rejected += Counter(tally.rejected)
            repaired += Counter(dict(zip(FAULTS, tally.first_faults, strict=False)))
        title = " · ".join(filter(None, (self.config.book.title if self.config.book else "Batch review", date)))
        review.export(
            folder, read_records(folder / PUZZLES), sum(tally.count for _, tally in made), title, rejected, repaired
        )

    def _solved(self, choice: WordChoice) -> "Solution":
        from puzzlemill.ghost.solve import Solution

        assert self.config.ghost
        lexicon = load_lexicon(choice)
        for note in lexicon.notes:
            self.reporter.warn(note)
        self.reporter.note(f"Ghost on {choice.name}. {lexicon.summary}")
        return Solution(lexicon, self.config.ghost.variant)

    @cached_property
    def _study(self) -> "Study":
        from puzzlemill.ghost.study import Study

        settings, choice, second = self.config.ghost, self.plan.ghost_choice(), None
        assert settings
        if settings.also_check:
            other = self.plan.ghost_choice(source_of(settings.also_check))
            second = other.name, self._solved(other)
        name = choice.name + ", as edited" * bool(choice.add or choice.remove)
        return Study(self._solved(choice), name, settings.min_length, settings.sheets, second, choice.family_safe)

    def _ghost(self, folder: Path) -> dict[str, Any]:
        from puzzlemill.export import ghost
        from puzzlemill.render.fonts import Fonts
        from puzzlemill.render.ghost_pdf import write_ghost_pdf

        settings, book = self.config.ghost, self.config.book
        assert settings
        ghost.export(folder, self._study, settings.depth)
        trim = settings.trim or (A4 if book and book.trim.matches(A4) else LETTER)
        write_ghost_pdf(
            folder / "ghost.pdf",
            self._study,
            settings.depth,
            trim,
            Fonts(book.font, book.bold_font) if book else Fonts(),
        )
        return {"ghost_winner": self._study.solution.winner()}
