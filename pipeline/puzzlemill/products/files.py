"""What is made from verified puzzles and from the Ghost solution: the book, the exports and the sheets."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlemill.edition.draw import Made
from puzzlemill.edition.parts import section_as_stored
from puzzlemill.edition.plan import Plan
from puzzlemill.kinds.registry import kind_named
from puzzlemill.problems import as_problem
from puzzlemill.products.book.files import BookFiles
from puzzlemill.products.contents import Contents
from puzzlemill.products.exports import ipuz, review, spreadsheet, svg
from puzzlemill.products.ghost_site.page import GhostPage
from puzzlemill.products.site import book as book_site
from puzzlemill.products.site.pages import Pages
from puzzlemill.report import Reporter
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import PUZZLES, read_records
from puzzlemill.store.numbers import RunningNumbers
from puzzlemill.words.credit import credit_for
from puzzlemill.words.tiers import adult_knows

if TYPE_CHECKING:
    from puzzlemill.products.ghost.stage import GhostStage

EXPORTS = {"csv": spreadsheet.export, "svg": svg.export, "ipuz": ipuz.export, "html": review.export}


class Products:
    """reportlab and the Ghost solver are imported only by a run that needs them."""

    def __init__(self, plan: Plan, reporter: Reporter, root: Path) -> None:
        """`root` is the output folder, whose published dates keep their running numbers."""
        self.plan, self.config, self.reporter = plan, plan.config, reporter
        self.number_of = RunningNumbers(self.config, root).of
        self.book = BookFiles(plan, reporter, lambda: self.ghost)

    @property
    def credit(self) -> str:
        labels = self.config.book_or_default.labels
        return credit_for(self.plan.choice.source, labels.scowl_credit, labels.cryptics_credit)

    @property
    def is_printed(self) -> Callable[[str], bool] | None:
        """Which bonus words a page shows and the site accepts, if not all."""
        choice = self.plan.choice
        if not choice.for_children or self.config.book_or_default.bonus_words == "all":
            return None
        return partial(adult_knows, lists=choice.tiered_by)

    def remark_on(self, contents: Contents) -> None:
        """Warn of what each kind has to say about the puzzles that hide the user's own words."""
        if not any(section.promises.own_words for section, _ in contents.sections):
            return
        records = iter(contents.records())
        for section, tally in contents.sections:
            own = islice(records, tally.count)
            if section.origin == "drawn" and section.asking.version <= "A":
                for remark in kind_named(section.kind).remarks(section, own):
                    where = f"{section.title}, {contents.date}" if contents.date else section.title
                    self.reporter.warn(replace(as_problem(remark), key=("puzzles", section.entry), section=where))
            deque(own, maxlen=0)  # whatever it did not read

    def contents(self, folder: Path, made: Made, date: str | None) -> Contents:
        book = self.config.book
        look, choice = self.config.book_or_default, self.plan.choice
        wording = look.wording(choice.never_jumbled, choice.language, choice.for_children)
        title = book.title if book else None
        records, number = partial(read_records, folder / PUZZLES), self.number_of(date) if date else None
        kind = self.config.usual_kind if date and look.instructions and self.config.sections else None
        return Contents(
            title, date, wording, self.credit, self.is_printed, made, records, number, choice.language, kind
        )

    def contents_of(self, edition: Edition) -> Contents:
        made = [(section_as_stored(stored), stored.saved["tally"]) for stored in edition.sections]
        return self.contents(edition.folder, made, edition.date)

    def write(self, folder: Path, made: Made, date: str | None) -> dict[str, Any]:
        """Returns the facts that go into the run's summary."""
        book, facts, contents = self.config.book, dict[str, Any](), self.contents(folder, made, date)
        self.remark_on(contents)
        if book and made:
            facts |= self.book.write(folder, book, contents, self.reporter.rendering)
        for name, export in EXPORTS.items():
            if name in self.config.export and (folder / PUZZLES).exists():
                export(folder, contents)
        if "site" in self.config.export and not date:  # a feed's is at the top: see site.py
            book_site.export(folder, self.site_files(contents if made else None))
        if "site" in self.config.export and self.config.ghost and not self.config.has_ghost_page:
            self.reporter.note("Superghost cannot be played in a browser, so there is no ghost.html.")
        if self.config.ghost:
            facts |= {"ghost_winner": self.ghost.write(folder, self.reporter.rendering)}
        return facts

    def site_pages(self, is_feed: bool, is_ahead: bool = False) -> Pages:
        book, choice = self.config.book_or_default, self.plan.choice
        wording = book.wording(choice.never_jumbled, choice.language, choice.for_children)
        return Pages(book, wording, self.credit, is_feed, is_ahead, self.config.has_ghost_page)

    def site_files(self, contents: Contents | None) -> Iterator[tuple[str, str]]:
        """The site of a book, or of Ghost alone."""
        pages = self.site_pages(is_feed=False)
        if contents:
            yield from book_site.book_files(contents, pages)
        if self.config.has_ghost_page:
            yield from GhostPage(self.ghost, pages, is_alone=not contents).files.items()

    @cached_property
    def ghost(self) -> "GhostStage":
        from puzzlemill.products.ghost.stage import GhostStage

        assert self.config.ghost
        return GhostStage(self.config.ghost, self.config.book, self.plan.choice, self.reporter, self.config.language)
