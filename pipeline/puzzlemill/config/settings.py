"""A config and its stages. The reference in docs/ and the JSON Schema are generated from these types."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, PrivateAttr, ValidationInfo, field_validator

from puzzlemill import limits
from puzzlemill.config.book import BookSettings
from puzzlemill.config.document import Document
from puzzlemill.config.fields import Encoding, KeptLetters, ListSource, NewFile, Tier, TrimSize, Words
from puzzlemill.config.references import OneDate, PuzzleReference, Reference
from puzzlemill.config.section import SectionSettings
from puzzlemill.config.slot import SlotSize
from puzzlemill.errors import clipped, some, suggestion
from puzzlemill.ghost.terms import SheetKind, Variant
from puzzlemill.keys.group import STAGE, KeyFault, Settings, key, later_key
from puzzlemill.keys.values import AS_LIST, WHOLE, Text, one_of
from puzzlemill.printing.printers import PRINTERS, Trim
from puzzlemill.problems import Problem
from puzzlemill.words.spelling import Accents, spell

FORMAT = 1
Export = Literal["csv", "svg", "ipuz", "html", "jsonl", "listing", "site"]
_A_FILE_EACH = {"svg", "ipuz", "site"}


class WordSettings(Settings):
    list: ListSource = key("en-US", "The words that count.")
    common: Tier | None = key(None, "Which words are common. Default: `standard`, or `all` for your own list.")
    min_length: int = key(3, "The shortest word that counts.", ge=2, le=16)
    family_safe: bool = key(True, "Keep offensive English words off grids, and unpleasant ones out of print.")
    accents: Annotated[Accents, one_of(Accents)] = key("fold", "`fold` makes É an E; `keep` gives it its own tile.")
    keep_letters: KeptLetters = later_key("", "Letters that keep their accent while the others fold, such as Ñ.")
    encoding: Encoding | None = later_key(None, "Of your text files that are not Unicode, such as `cp1250`.")
    add: Words = key((), "Count these too, as common words, even if the family filter has them.")
    remove: Words = key((), "Never count these.")
    block: Words = key((), "Never traceable on a grid.")

    @field_validator("remove", "block")
    @classmethod
    def _not_also_added(cls, words: Any, info: ValidationInfo) -> Any:
        pair = words, info.data.get("add", ())
        if not any(isinstance(side, Path) for side in pair):
            accents, kept = info.data.get("accents", "fold"), info.data.get("keep_letters", "")
            these, added = ({spell(entry.text, accents, kept) for entry in side} for side in pair)
            if these & added:
                raise ValueError(f"{some(sorted(these & added))} is in words.add too; take it out of one of them")
        return words


class ArchiveSettings(Settings):
    file: NewFile = Field("archive.sqlite", description="The SQLite file.", validate_default=True)
    name: Text = key("", "Whose rows these are. Default: the config's name.")


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


class NightlySettings(Settings):
    timezone: Text = key("UTC", "Decides which day is today, such as `America/New_York`.")
    featured_gap_days: int = key(90, "No featured word comes again within this many days.", ge=0, le=limits.DAYS)
    first_date: OneDate | None = later_key(None, "The day of No. 1. Without it, days have no running number.")
    first_number: Annotated[int, WHOLE] = later_key(
        1, "The number of `first_date`, to carry on a series.", ge=1, le=999_999
    )
    slot: SlotSize | None = later_key(None, "Writes slot.pdf and slot.svg at this size: `3.5x5` inches, or `90x125mm`.")

    @field_validator("first_number")
    @classmethod
    def _needs_a_date(cls, number: int, info: ValidationInfo) -> int:
        if "first_date" in info.data and not info.data["first_date"]:
            raise ValueError("is the number of `first_date`; add that, or take this out")
        return number

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            typed = name.lower().replace(" ", "_")
            if typed in _zones():
                return _zones()[typed]
            advice = suggestion(typed, _zones().values())
            advice = advice if advice.endswith("?") else "write it like Europe/London"
            raise ValueError(f"'{clipped(name)}' is not a time zone; {advice}") from None


class GhostSettings(Settings):
    variant: Annotated[Variant, one_of(Variant)] = key("ghost", "In `superghost` a letter goes on either end.")
    min_length: int = key(4, "The shortest word that loses.", ge=1, le=limits.LETTERS_IN_WORD)
    players: int = key(
        2, "With more than two, the pages are [for each seat](ghost-table.md).", ge=2, le=limits.GHOST_PLAYERS
    )
    depth: int = key(3, "The opening table goes to fragments of this many letters.", ge=1, le=limits.LETTERS_IN_WORD)
    sheets: Annotated[SheetKind, one_of(SheetKind)] = key(
        "fewest", "Which [sheets](ghost.md#cheat-sheets) go on the first page and the card."
    )
    full_pdf: bool = key(False, "Adds a chart, every winning move and the opening table to ghost.pdf.")
    also_check: ListSource | None = key(None, "A second list. Lines whose words win under both are marked.")
    trim: TrimSize | None = key(None, "The size of ghost.pdf: `letter` (the default) or `a4`.")
    appendix: bool = key(False, "Put the first page at the back of the book too.")

    @field_validator("players")
    @classmethod
    def _has_sheets(cls, players: int, info: ValidationInfo) -> int:
        if players > 2 and info.data.get("variant") == "superghost":
            raise ValueError("should be 2 for Superghost, which has no sheets for more. Set variant to ghost for those")
        return players

    @field_validator("trim")
    @classmethod
    def _is_a_sheet(cls, trim: Trim) -> Trim:
        if trim not in list(PRINTERS["home"].trims)[:2]:
            raise ValueError("should be letter or a4")
        return trim

    @field_validator("appendix")
    @classmethod
    def _needs_book(cls, appendix: bool, info: ValidationInfo) -> bool:
        context = info.context or {}
        if appendix and (not context.get("book") or context.get("nightly")):
            raise ValueError("needs a `book` to go in, and a nightly page is not one")
        return appendix


def _puzzle_limit(has_book: bool, exports: tuple[str, ...]) -> tuple[int, str]:
    if has_book:
        return limits.PUZZLES_IN_BOOK, f"a book's limit of {limits.PUZZLES_IN_BOOK:,}. Make volumes"
    if _A_FILE_EACH & set(exports):
        most = limits.PUZZLES_AS_FILES
        return most, f"the limit of {most:,} for svg, ipuz and site, which write files for each. Make several runs"
    return limits.PUZZLES_IN_BATCH, f"the limit of {limits.PUZZLES_IN_BATCH:,}. Make several runs"


class Config(Settings):
    format: int = key(FORMAT, "The version of this format.", ge=1)
    seed: int = key(0, "Another seed gives other puzzles.", ge=-(2**64), le=2**64)
    words: WordSettings = key(WordSettings(), "The word list.")
    puzzles: Annotated[tuple[SectionSettings, ...], AS_LIST] = key(
        (), "One entry a section.", max_length=limits.SECTIONS
    )
    replace: Annotated[tuple[PuzzleReference, ...], AS_LIST] = key(
        (), "Draw these puzzles again. Naming a number twice draws it twice.", max_length=limits.PUZZLES_IN_BOOK
    )
    book: Annotated[BookSettings | None, STAGE] = key(None, "Writes book.pdf.")
    export: Annotated[tuple[Annotated[Export, one_of(Export)], ...], AS_LIST] = key((), "Other formats to write.")
    archive: Annotated[ArchiveSettings | None, STAGE] = key(None, "Remembers puzzles, so that none comes twice.")
    nightly: Annotated[NightlySettings | None, STAGE] = key(None, "Makes a dated batch in a folder for each day.")
    ghost: Annotated[GhostSettings | None, STAGE] = key(None, "Solves Ghost and writes its sheets.")
    _path: Path | None = PrivateAttr(None)
    _planned: tuple[SectionSettings, ...] = PrivateAttr(())
    _document: Document = PrivateAttr(default_factory=lambda: Document("config"))

    @field_validator("format")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"{version} is for a later version of puzzlemill; upgrade to use this config")
        return version

    @field_validator("puzzles")
    @classmethod
    def _ids_differ(cls, sections: tuple[SectionSettings, ...]) -> tuple[SectionSettings, ...]:
        first_with: dict[str, int] = {}
        for at, section in enumerate(sections):
            if section.id and (first := first_with.setdefault(section.id, at)) != at:
                raise KeyFault(f"'{section.id}' is the id of puzzles[{first}] too; give each section its own", at, "id")
        return sections

    @field_validator("replace")
    @classmethod
    def _dates_need_a_feed(cls, entries: tuple[Reference, ...], info: ValidationInfo) -> tuple[Reference, ...]:
        dated = [entry for entry in entries if "/" in str(entry)]
        if dated and not (info.context or {}).get("nightly"):
            raise ValueError(f"{dated[0]} has a date, and only a nightly run has dates; give the number alone")
        return entries

    @field_validator("puzzles", "book", "export")
    @classmethod
    def _within_limits(cls, value: Any, info: ValidationInfo) -> Any:
        keys = info.data | {info.field_name: value}
        total = sum(section.count or 1 for section in keys.get("puzzles", ()))
        most, limit = _puzzle_limit(bool(keys.get("book")), keys.get("export", ()))
        if total > most:
            raise ValueError(f"{total:,} puzzles is over {limit}")
        return value

    @field_validator("export")
    @classmethod
    def _listing_needs_a_book(cls, exports: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        context = info.context or {}
        if "listing" in exports and context.get("nightly"):
            raise ValueError("listing shows a book in a shop, and a nightly page is not one; take it out")
        if "listing" in exports and not context.get("book"):
            raise ValueError("listing makes pictures of a book; add `book: {cover: true}`, or take it out")
        return exports

    @field_validator("nightly")
    @classmethod
    def _has_no_cover(cls, nightly: Any, info: ValidationInfo) -> Any:
        if (book := info.data.get("book")) and book.cover:
            raise ValueError("a day's page has no cover; take out book.cover")
        return nightly

    @property
    def name(self) -> str:
        """The config file's name, without its ending."""
        return self._path.stem if self._path else "puzzles"

    @property
    def path(self) -> Path | None:
        """None for a config that a program gave as a dict."""
        return self._path

    @property
    def puzzle_limit(self) -> tuple[int, str]:
        """The most that one folder can have, and what to say of more."""
        return _puzzle_limit(bool(self.book), self.export)

    def problem(self, text: str, *key: str | int) -> Problem:
        """A problem with a key that only a run can see, marked with the key's file and line."""
        return Problem.stated(text, key, self._document.where(key)[1])

    def read_from(self, document: Document, path: Path | None) -> "Config":
        self._document, self._path = document, path
        return self

    def with_sections(self, planned: tuple[SectionSettings, ...]) -> "Config":
        """The same keys, once `groups` and `versions` have made several sections of one entry."""
        config = self.model_copy()
        config._planned = planned
        return config

    @property
    def sections(self) -> tuple[SectionSettings, ...]:
        """With no `puzzles`, one default puzzle, unless the config asks only for Ghost."""
        if self._planned:
            return self._planned
        if self.puzzles or (self.ghost and not self.book):
            return self.puzzles
        return (SectionSettings(),)
