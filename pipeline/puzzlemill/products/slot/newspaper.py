"""A date's print slots, one for each puzzle. Each gives the answers to the last slot of the same file name."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.schedule import chapters_on, date_in_words, days_from, number_in_words
from puzzlemill.config.slot import Slot
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.samples import sample_views
from puzzlemill.errors import InputError, PuzzlemillError, counted
from puzzlemill.kinds.view import View
from puzzlemill.products.contents import Contents
from puzzlemill.products.files import Products
from puzzlemill.products.slot.answers import Answers
from puzzlemill.products.slot.parts import Copy
from puzzlemill.products.slot.sheet import SlotSheet
from puzzlemill.render.laid_out import Pages
from puzzlemill.store.editions import Edition
from puzzlemill.store.folder import sound_manifest
from puzzlemill.store.manifest import Manifest

REACH = 35  # days back to the slot before: enough for a monthly puzzle
WORDIEST_DATE = "2000-09-27"  # a Wednesday in September


def _views(contents: Contents) -> list[View]:
    return [view for _, view in islice(contents.puzzles(), limits.SLOTS_IN_DAY)]


def _digest(view: View | None) -> str:
    if view is None:
        return ""
    facts = view.heading.date, view.tiles, view.featured, view.words, view.hidden
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class Newspaper:
    def __init__(self, slot: Slot, prepared: Prepared, products: Products, root: Path) -> None:
        self.prepared, self.config, self.products, self.root = prepared, prepared.config, products, root
        self.book = book = self.config.book_or_default
        self.sheet, self.wording = SlotSheet(slot, book), book.wording(prepared.plan.choice.block)
        self._days: dict[str, list[View] | None] = {}

    def check(self, date: str) -> None:
        """Refuse a slot that is too small, before this date is drawn. A special can fail only its own dates."""
        for before in days_from(date, range(-1, -8, -1)):
            manifest = sound_manifest(self.root, before)
            if manifest and "slots" in manifest and manifest["settings"] == self.prepared.settings:
                return  # the run that made that date has checked
        everyday, specials = list[Copy](), list[Copy]()
        for section in self.prepared.plan.sections:
            copies = specials if section.settings.dates else everyday
            views = sample_views(self.prepared, section, self.wording)
            copies += [self._copy(WORDIEST_DATE, 8888, view, view) for view in views]
        worst = self.sheet.worst_cases(everyday + specials)
        if self.sheet.holds(worst):
            return
        if not everyday or not self.sheet.holds(self.sheet.worst_cases(everyday)):
            raise self._too_small(worst, "these puzzles and their answers")
        self.prepared.reporter.warn(str(self._too_small(worst, "a special, whose dates may fail")))

    def write(self, folder: Path, contents: Contents) -> list[str]:
        """Returns a digest of each slot's answers."""
        digests = []
        for name, copy, earlier in self._slots(contents):
            self.sheet.write(copy, folder / name, contents.credit)
            digests.append(_digest(earlier))
        return digests

    def printed(self, contents: Contents) -> dict[str, Pages]:
        """The date's slots in memory, by file name."""
        return {name: self.sheet.printed(copy, contents.credit) for name, copy, _ in self._slots(contents)}

    def _slots(self, contents: Contents) -> Iterator[tuple[str, Copy, View | None]]:
        """Each one's file name, what it says, and the puzzle that it answers."""
        date = contents.date
        assert date
        for at, view in enumerate(_views(contents)):
            name, earlier = f"slot-{at + 1}.pdf" if at else "slot.pdf", self._before(date, at)
            if earlier is None and (damaged := self._damaged_before(date)):
                self.prepared.reporter.warn(
                    f"{date}/{name} has no answers, as {damaged} is damaged. Restore that folder, and run this again."
                )
            yield name, self._fitted(self._copy(date, contents.number, view, earlier), f"{date}/{name}"), earlier

    def note(self, edition: Edition) -> None:
        """A date that this run made. A rehearsal's is in no folder for the next date to read."""
        date = edition.date
        assert date
        oldest = days_from(date, range(-REACH, 1))[0]
        self._days = {day: views for day, views in self._days.items() if day >= oldest}
        self._days[date] = _views(self.products.contents_of(edition))

    def is_stale(self, manifest: Manifest) -> bool:
        """Whether a slot lacks answers that have since been published. An earlier date's deletion is no reason."""
        date = manifest["date"]
        assert date
        printed = manifest.get("slots", [])
        return any(_digest(self._before(date, at)) not in ("", digest) for at, digest in enumerate(printed))

    def stale_after(self, date: str) -> list[str]:
        later = ((day, sound_manifest(self.root, day)) for day in days_from(date, range(1, REACH + 1)))
        return [day for day, manifest in later if manifest and self.is_stale(manifest)]

    def _published(self, date: str) -> list[View] | None:
        if date not in self._days:
            manifest = sound_manifest(self.root, date)
            edition = Edition.of(self.root / date, manifest) if manifest else None
            self._days[date] = _views(self.products.contents_of(edition)) if edition else None
        return self._days[date]

    def _before(self, date: str, at: int) -> View | None:
        """Days without such a puzzle are passed over. A day that is due one and is not made ends the search."""
        for day in days_from(date, range(-1, -REACH - 1, -1)):
            views = self._published(day)
            if views is None:
                if sum(self.config.sections[chapter].count or 1 for chapter in chapters_on(self.config, day)) > at:
                    return None
            elif len(views) > at:
                return views[at]
        return None

    def _damaged_before(self, date: str) -> Path | None:
        """The folder of the latest day before this one that has one, if it cannot be read."""
        for day in days_from(date, range(-1, -REACH - 1, -1)):
            if (self.root / day).exists():
                return self.root / day if self._published(day) is None else None
        return None

    def _copy(self, date: str, number: int | None, view: View, earlier: View | None) -> Copy:
        title = self.config.book.title if self.config.book else view.rules.name
        answers = Answers(self._answers_heading(date, earlier), earlier) if earlier else None
        dated = number_in_words(number, self.wording), date_in_words(date, self.wording)
        rules = self.book.instructions if self.book.instructions and view.is_instructed else view.rules.brief
        return Copy(title, *dated, self._tags(title, view), rules, view, answers, self.wording)

    def _tags(self, title: str, view: View) -> str:
        """Its section, kind, theme and level, less whatever has been said already."""
        heading, labels = view.heading, self.wording.labels
        kind = "" if view.open_ended else view.rules.name
        level = labels[heading.difficulty] if heading.difficulty and self.book.shows_difficulty else ""
        tags: list[str] = []
        for name in (heading.section, kind, heading.theme, level):
            if name != labels["puzzles"] and name.casefold() not in " ".join([title, *tags]).casefold():
                tags.append(name)
        return " · ".join(tags)

    def _answers_heading(self, date: str, earlier: View) -> str:
        day = earlier.heading.date
        assert day
        if days_from(day, range(1, 2)) == [date]:
            heading = self.wording.label("yesterdays_answers")
        else:
            heading = self.wording.label("answers_for", date=date_in_words(day, self.wording))
        number = number_in_words(self.products.number_of(day), self.wording)
        about = ", ".join(filter(None, (number, earlier.heading.title)))
        return f"{heading} ({about})" if about else heading

    def _fitted(self, copy: Copy, name: str) -> Copy:
        """Answers are cut short or left out, which is better than a day with no puzzle."""
        if self.sheet.holds_tightly(copy):
            return copy
        shorter, lost = self.sheet.shortened(copy), "its answers"
        if shorter and shorter.answers and shorter.answers.most:
            lost = f"the shortest {counted(len(shorter.answers.words) - shorter.answers.most, 'word')} of its answers"
        elif not self.sheet.holds_tightly(shorter := replace(copy, answers=None)):
            raise self._too_small([copy], name)
        self.prepared.reporter.warn(f"{name} has no room for {lost}. {self._mend([copy])}")
        return shorter

    def _too_small(self, copies: Sequence[Copy], what: str) -> PuzzlemillError:
        told = f"{self.sheet.slot} is too small for {what}. {self._mend(copies)}"
        return InputError(self.config.problem(told, "nightly", "slot"))

    def _mend(self, copies: Sequence[Copy]) -> str:
        otherwise = "a smaller grid, fewer words or less text"
        needed = self.sheet.needed_for(copies)
        return f"It needs {needed}, or {otherwise}." if needed else f"No size would do: use {otherwise}."
