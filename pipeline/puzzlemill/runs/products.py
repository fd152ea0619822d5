"""What is made from verified puzzles and from the Ghost solution: the book, the exports and the sheets."""

from collections import Counter
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.errors import CheckError
from puzzlemill.export import ipuz, review, spreadsheet, svg
from puzzlemill.kinds.hunt.validate import FAULTS
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.replace import Made
from puzzlemill.runs.report import Reporter
from puzzlemill.store.manifest import PUZZLES, read_records

if TYPE_CHECKING:
    from puzzlemill.runs.ghost import GhostStage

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
            facts |= {"ghost_winner": self._ghost.write(folder)}
        return facts

    def _book(self, folder: Path, settings: BookSettings, made: Made, date: str | None) -> dict[str, Any]:
        from puzzlemill.printing.preflight import preflight
        from puzzlemill.render.book.interior import Appendix, Book

        records, labels, choice = read_records(folder / PUZZLES), settings.labels, self.plan.choice
        chapters = [(section, list(islice(records, tally.count))) for section, tally in made]
        own = filled(labels.list_credit, name=choice.source.stem) if isinstance(choice.source, Path) else ""
        appendix = None
        if self.config.ghost and self.config.ghost.appendix:
            from puzzlemill.render.ghost.cheat_sheet import add_first_page, title_of

            appendix = Appendix(title_of(self._ghost.study), partial(add_first_page, analysis=self._ghost.study))
        book = Book(settings, chapters, labels.scowl_credit if isinstance(choice.source, str) else own, appendix)
        path = folder / "book.pdf"
        pages = book.write_day(path, folder / "answers.pdf", date) if date else book.write(path)
        if problems := preflight(path, book.printer, settings.paper, settings.large_print, bound=not date):
            raise CheckError("\n".join(["book.pdf failed preflight, so nothing was saved.", *problems[:20]]))
        if settings.cover:
            from puzzlemill.render.book.cover import Cover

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

    @cached_property
    def _ghost(self) -> "GhostStage":
        from puzzlemill.runs.ghost import GhostStage

        assert self.config.ghost
        return GhostStage(self.config.ghost, self.config.book, self.plan.choice, self.reporter)
