"""Gathers the dates of a rehearsed run, for the editor to read before they are published."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.schedule import chapters_on, dateline, days_from, today
from puzzlemill.errors import InputError
from puzzlemill.products.exports import preview
from puzzlemill.products.files import Products
from puzzlemill.report import Failure
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import MANIFEST

PREVIEW = "preview.html"


class Preview:
    def __init__(self, products: Products, root: Path, dates: Sequence[str]) -> None:
        self.products, self.config, self.root, self.dates = products, products.config, root, dates
        self.path, self.wording = root / PREVIEW, self.config.book_or_default.wording()
        self.days: list[preview.Day] = []
        if self.path.exists() and (self.path.is_dir() or preview.MARK not in self.path.read_bytes()):
            raise InputError(f"{self.path} was not written by puzzlemill. Move it, and run this again.")

    def _dateline(self, date: str) -> str:
        return dateline(date, self.products.number_of(date), self.wording)

    def add(self, edition: Edition, is_published: bool) -> None:
        date, contents = edition.date, self.products.contents_of(edition)
        assert date
        puzzles = []
        for record, view in islice(contents.puzzles(), limits.PREVIEWED_IN_DAY):
            number = view.heading.number
            slot = edition.folder / ("slot.svg" if number == 1 else f"slot-{number}.svg")
            puzzles.append(preview.Puzzle(record["id"], view, slot.read_bytes() if slot.is_file() else b""))
        self.days.append(preview.Day(date, self._dateline(date), puzzles, contents.count, is_published))

    def add_failure(self, failure: Failure) -> None:
        assert failure.date
        self.days.append(preview.Day(failure.date, self._dateline(failure.date), error=failure.error))

    def write(self) -> Path:
        caution = self._caution()
        if caution:
            self.products.reporter.warn(caution)
        title = self.config.book.title if self.config.book else self.config.name
        page = preview.page(title, self.days, self.wording, caution, self.products.credit)
        self.root.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(page)
        return self.path

    def _caution(self) -> str:
        """A date that is made first can take a featured word, and so change these."""
        nightly, first = self.config.nightly, self.dates[0]
        assert nightly
        if all(day.is_published for day in self.days):
            return ""
        now = today(nightly).isoformat()
        before = (day for day in days_from(first, range(-1, -nightly.featured_gap_days - 1, -1)) if day >= now)
        if not any(chapters_on(self.config, day) and not (self.root / day / MANIFEST).exists() for day in before):
            return ""
        return (
            f"Dates before {first} are still to be made, and making them first can change these. To keep what you "
            f"have read, publish it now with --date {first} --days {len(self.dates)}; or preview from today."
        )
