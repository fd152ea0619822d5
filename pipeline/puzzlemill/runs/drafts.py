"""The editions that a run would make, drawn in a scratch folder to be looked at. Nothing is published."""

import contextlib
import datetime
import shutil
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.references import Reference
from puzzlemill.config.schedule import days_from
from puzzlemill.edition.draw import Made, draw
from puzzlemill.edition.parts import section_as_stored
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.reconcile import Wanted, reconcile
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.runs.published import new_vetoes
from puzzlemill.runs.run import archive_of, catch_up
from puzzlemill.store.editions import Earlier, Edition, read_earlier
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import MANIFEST, PUZZLES, ids_in

KEPT = 3  # drafts of a book, each for another `replace`


@dataclass(frozen=True)
class Draft:
    edition: Edition
    made: Made
    is_published: bool = False  # a date that is in the output folder, and stays as it is
    is_vetoed: bool = False  # a published date, of which its next run would replace a puzzle
    dropped: Mapping[int, int] = field(default_factory=dict)  # the number of each made puzzle that it lacks, by id
    unmade: int = 0  # how many of its positions the folder has no puzzle for


class Drafts:
    """For one plan, and the output folder as it is now. Close it when done."""

    def __init__(self, prepared: Prepared, root: Path, scratch: Path) -> None:
        self.prepared, self._root, self._scratch = prepared, root, scratch
        self._books: dict[tuple[Reference, ...], Draft] = {}
        self._days: dict[str, Draft | PuzzlemillError] = {}
        with contextlib.ExitStack() as stack:
            stack.enter_context(contextlib.closing(prepared))
            self._archive = stack.enter_context(archive_of(prepared.config, rehearsal=True))
            if self._archive:
                catch_up(self._archive, root, [], prepared.reporter)
            self.close = stack.pop_all().close

    def book(self, replace: tuple[Reference, ...]) -> Draft:
        """The book, with `replace` in place of the config's."""
        if replace not in self._books:
            earlier = read_earlier(self._root, None)
            if replace and earlier == Earlier():
                # A run would draw them all and then replace a few, so the plain draft saves drawing them again.
                plain = self.book(())
                redrawn = self._drawn(Earlier(current=plain.edition), None, replace)
                draft = Draft(redrawn.edition, redrawn.made, unmade=plain.unmade)
            else:
                draft = self._drawn(earlier, None, replace)
            for old in [entries for entries in self._books if entries][:-KEPT]:
                del self._books[old]
            self._books[replace] = draft
        return self._books[replace]

    def day(self, date: str, start: str) -> Draft | None:
        """The date as it is published, or as publishing from `start` would make it; None if it is before that.

        A day takes star words from those after it, so the days from `start` are drawn in turn.
        """
        if (self._root / date / MANIFEST).exists():
            return self._day(date)
        ahead = (datetime.date.fromisoformat(date) - datetime.date.fromisoformat(start)).days
        if ahead < 0:
            return None
        if ahead >= limits.PREVIEWED_DAYS:
            raise InputError(f"{date} is more than {limits.PREVIEWED_DAYS} days after {start}. Start from a later day.")
        for done, day in enumerate(days_from(start, range(ahead))):
            if day not in self._days and not (self._root / day / MANIFEST).exists():
                self.prepared.reporter.rendering("drawing days", done, ahead)
                with contextlib.suppress(PuzzlemillError):
                    self._day(day)
        return self._day(date)

    def _day(self, date: str) -> Draft:
        if date not in self._days:
            try:
                self._days[date] = self._published_or_drawn(date)
            except PuzzlemillError as error:
                self._days[date] = error
        outcome = self._days[date]
        if isinstance(outcome, PuzzlemillError):
            raise outcome
        return outcome

    def _published_or_drawn(self, date: str) -> Draft:
        earlier = read_earlier(self._root, date)
        if earlier.manifest:
            edition = Edition.of(self._root / date, earlier.manifest)
            made = [(section_as_stored(stored), stored.saved["tally"]) for stored in edition.sections]
            is_vetoed = bool(made and new_vetoes(self.prepared.config.replace, edition))
            return Draft(edition, made, is_published=True, is_vetoed=is_vetoed)
        draft = self._drawn(earlier, date, self.prepared.config.replace)
        if self._archive:
            self._archive.remember(draft.edition)
        return draft

    def _drawn(self, earlier: Earlier, date: str | None, replace: Sequence[Reference]) -> Draft:
        prepared, work = self.prepared, Path(tempfile.mkdtemp(dir=self._scratch))
        wanted = Wanted(prepared.plan.sections_on(date), prepared.config.seed, prepared.fingerprint, replace, date)
        changes = reconcile(wanted, earlier)
        try:
            edition = draw(changes, prepared, Output(self._root, work), self._archive)
        except BaseException:
            shutil.rmtree(work, ignore_errors=True)
            raise
        finally:
            prepared.close()
        weakref.finalize(edition, shutil.rmtree, work, ignore_errors=True)
        had = ids_in(earlier.current.folder / PUZZLES) if earlier.current else []
        has = set(ids_in(edition.folder / PUZZLES))
        dropped = {puzzle_id: number for number, puzzle_id in enumerate(had, 1) if puzzle_id not in has}
        stored = {section.plan.chapter: section.stored for section in changes.sections}
        unmade = sum(
            max(0, tally.count - max((one.count for one in stored[section.chapter]), default=0))
            for section, tally in edition.made
            if section.origin == "drawn"
        )
        return Draft(edition, edition.made, dropped=dropped, unmade=unmade)
