"""The second step: which of the puzzles that a folder has had will do for this run. It reads and writes no file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlemill.config.recipes import is_adjustment
from puzzlemill.config.references import Reference
from puzzlemill.edition.matching import streams_for
from puzzlemill.edition.plan import SectionPlan
from puzzlemill.edition.vetoes import entries_on, standing
from puzzlemill.report import Dropped
from puzzlemill.store.editions import Earlier, Edition, StoredSection
from puzzlemill.store.manifest import Veto


class Wanted(NamedTuple):
    """What a config asks of one folder."""

    sections: Sequence[SectionPlan]
    seed: int
    fingerprint: str
    replace: Sequence[Reference] = ()
    date: str | None = None


@dataclass(frozen=True)
class SectionChanges:
    plan: SectionPlan
    stream: int
    stored: Sequence[StoredSection] = ()  # the section in each edition that has it, the newest first
    why: str = "new"  # the puzzles that those lack are missing

    @property
    def held(self) -> int:
        """How many of its puzzles stay or come back, if they still keep their promises."""
        return min(max((one.count for one in self.stored), default=0), self.plan.settings.count or 1)


@dataclass(frozen=True)
class Changes:
    wanted: Wanted
    sections: Sequence[SectionChanges]
    going: Sequence[Dropped]  # of the current edition
    vetoes: Sequence[Veto]
    earlier_vetoes: Sequence[Veto]  # of the current edition
    carried_from: Sequence[Edition]  # whose word list the new edition keeps, the newest first
    printed: Edition | None  # whose numbers `replace` goes by


def reconcile(wanted: Wanted, earlier: Earlier, force: bool = False) -> Changes:
    current, editions = earlier.current, _usable(wanted, earlier, force)
    drawn = [section for section in wanted.sections if section.settings.origin == "drawn"]
    streams = dict(zip((section.chapter for section in drawn), streams_for(drawn, editions, current), strict=True))
    sound = [edition for edition in editions if edition.is_sound]
    afresh = _why_afresh(wanted, current, force)
    sections = []
    for section in wanted.sections:
        if section.chapter not in streams:
            sections.append(SectionChanges(section, section.chapter))
        elif stored := _stored_as(section, streams[section.chapter], sound):
            sections.append(SectionChanges(section, streams[section.chapter], stored, "its section's count was raised"))
        else:
            sections.append(SectionChanges(section, streams[section.chapter], why=afresh or _why_new(section, current)))

    carries_on = any(section.stored for section in sections) or len(drawn) < len(sections)
    saved = current.puzzles["vetoes"] if current else []
    vetoes = standing(
        entries_on(wanted.date, wanted.replace, saved), saved, *_vetoes_put_back(wanted, editions, current)
    )
    return Changes(
        wanted,
        sections,
        going=_going(current, sections, afresh),
        vetoes=vetoes,
        earlier_vetoes=saved,
        carried_from=sound if carries_on else [],
        printed=current if carries_on and current in editions else None,
    )


def _usable(wanted: Wanted, earlier: Earlier, force: bool) -> list[Edition]:
    """The editions whose puzzles may be used, the newest first."""
    editions = [earlier.current, *earlier.set_aside] if earlier.current else list(earlier.set_aside)
    if wanted.date is None:
        return [] if force else [edition for edition in editions if edition.puzzles["seed"] == wanted.seed]
    # A date is never edited. Only the very same settings bring its puzzles back, which takes --force if it has others.
    same = [edition for edition in editions if edition.puzzles["shape"] == wanted.fingerprint]
    return [] if force and earlier.current in same else same


def _stored_as(section: SectionPlan, stream: int, editions: Sequence[Edition]) -> list[StoredSection]:
    stored = (one for edition in editions for one in edition.drawn_sections if one.stream == stream)
    return [one for one in stored if is_adjustment(section.recipe, one.saved["recipe"])]


def _why_afresh(wanted: Wanted, current: Edition | None, force: bool) -> str:
    """Why no section can carry on, if none can."""
    if not current:
        return "new"
    if force:
        return "--force was given"
    return "the seed changed" if current.puzzles["seed"] != wanted.seed else ""


def _why_new(section: SectionPlan, current: Edition | None) -> str:
    if current and any(one.saved["title"] == section.title for one in current.sections):
        return "its section is new, or its settings changed"
    return "its section is new"


def _going(current: Edition | None, sections: Sequence[SectionChanges], afresh: str) -> list[Dropped]:
    """The drawn puzzles of the current edition that have no place in the new one."""
    heirs = {one: section for section in sections for one in section.stored}
    going = []
    for stored in current.drawn_sections if current else ():
        last = stored.first + stored.count - 1
        if stored not in heirs:
            going.append(Dropped(stored.first, last, afresh or "its section is gone, or its settings changed"))
            continue
        heir = heirs[stored]
        holds_its_words = stored.promises.hide and not heir.plan.settings.count  # in as many grids as that takes
        if heir.held < stored.count and not holds_its_words:
            going.append(Dropped(stored.first + heir.held, last, "its section's count was lowered"))
    return going


def _vetoes_put_back(wanted: Wanted, editions: Sequence[Edition], current: Edition | None) -> list[list[Veto]]:
    """The vetoes of each edition that was made from this very config."""
    found = []
    for edition in editions:
        entries = [veto["entry"] for veto in edition.puzzles["vetoes"]]
        if edition.puzzles["shape"] == wanted.fingerprint and entries == list(wanted.replace):
            found.append(edition.puzzles["vetoes"])
    if editions and not current:  # the last run made no puzzles
        found.append(editions[0].puzzles["vetoes"])
    return found
