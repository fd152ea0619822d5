"""Every config key. The reference in docs/ and the JSON Schema are generated from these types."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BeforeValidator, Field, PrivateAttr, ValidationInfo, field_validator, model_validator

from puzzlemill import limits
from puzzlemill.config.book import BookSettings
from puzzlemill.config.document import Document, dotted
from puzzlemill.config.fields import (
    STAGE,
    WHOLE,
    Encoding,
    Featured,
    GridShape,
    GridSize,
    KeptLetters,
    ListSource,
    NewFile,
    Pictures,
    Settings,
    Text,
    Theme,
    Tier,
    TrimSize,
    Words,
    key,
    later_key,
    listed,
    one_of,
)
from puzzlemill.config.references import DateSpan, Folder, Grids, OneDate, PuzzleReference, Reference
from puzzlemill.config.slot import SlotSize
from puzzlemill.errors import clipped, some, suggestion
from puzzlemill.ghost.terms import SheetKind, Variant
from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import Size
from puzzlemill.kinds.promises import UNBOUNDED, Band, Difficulty
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS
from puzzlemill.kinds.section import Hints
from puzzlemill.printing.printers import PRINTERS, Trim
from puzzlemill.words.spelling import Accents, spell

FORMAT = 1
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Export = Literal["csv", "svg", "ipuz", "html", "jsonl", "listing", "site"]
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tues", "thur", "thurs")
Day = Annotated[Weekday, one_of(Weekday, **{name: name[:3] for name in _DAY_NAMES})]
_A_FILE_EACH = {"svg", "ipuz", "site"}
AS_LIST = BeforeValidator(listed)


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


class Range(Settings):
    min: Annotated[int, WHOLE] = key(0, "The least allowed.", ge=0, le=UNBOUNDED)
    max: Annotated[int | None, WHOLE] = key(None, "The most allowed.", ge=0, le=UNBOUNDED)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        found = re.fullmatch(r"(\d+)\s*(?:-|–|to)\s*(\d+)", value) if isinstance(value, str) else None
        return {"min": found[1], "max": found[2]} if found else value

    @model_validator(mode="after")
    def _in_order(self) -> "Range":
        if self.max is not None and self.min > self.max:
            raise ValueError(f"min {self.min} is more than max {self.max}; swap them")
        return self

    @property
    def band(self) -> Band:
        return Band(self.min, UNBOUNDED if self.max is None else self.max)


def _letters(value: Any) -> Any:
    return "".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value


class RuleSettings(Settings):
    rare_letters: Annotated[Text, BeforeValidator(_letters)] = key(
        "auto", "`auto` is JQXZ in English, and elsewhere the letters under 0.5% of the list."
    )
    max_rare: int = key(2, "The most rare tiles on a grid.", ge=0, le=64)
    q: Annotated[QMode, one_of(QMode, qu="tile")] = key("tile", "`tile` prints Qu; `adjacent` puts a U beside each Q.")
    every_tile_used: bool = key(True, "Every tile is in some common word.")

    @field_validator("rare_letters")
    @classmethod
    def _only_letters(cls, letters: str) -> str:
        if letters and not spell(letters, "keep").isalpha():
            raise ValueError(f"'{clipped(letters)}' should be auto, or letters such as JQXZ")
        return {"auto": "auto", "none": ""}.get(letters.lower(), letters)


_KEYS_WITH = {
    "grids": {"grids", "kind", "title", "count", "weekdays", "dates", "instead", "rules", "pictures"},
    "from": {"from", "title", "count", "dates", "pick", "pictures"},
}


class SectionSettings(Settings):
    kind: str = later_key(DEFAULT_KIND, "The kind of puzzle.", json_schema_extra={"enum": list(KINDS)})
    title: Text = key("", "The section's name. Default: its theme, its difficulty or 'Puzzles'.")
    count: Annotated[int | None, WHOLE] = key(
        None, "How many puzzles. Default: 1, or as few as hold the `hide` words.", ge=1, le=limits.PUZZLES_IN_BATCH
    )
    size: GridSize = key("4x4", "Rows x columns, 3x3 to 8x8. Trails are 8x6 by default.", validate_default=True)
    shape: GridShape | None = later_key(None, "A grid with holes, in place of `size`: see [Shapes](kinds.md#shapes).")
    difficulty: Annotated[Difficulty, one_of(Difficulty)] | None = key(None, "A preset of promises.")
    common_words: Range = key(Range(), "How many common words a grid has. Replaces the preset's count and length.")
    common_score: Range = key(Range(), "What its common words score. Replaces the preset's count and length.")
    featured_length: int | None = key(None, "Plant a common word of at least this many letters.", ge=2)
    featured: Featured | None = later_key(None, "Your own star words, with clues; or `theme`: always a theme word.")
    effort: float = key(1, "Multiplies the search budget.", ge=1, le=10_000)
    weekdays: Annotated[tuple[Day, ...], AS_LIST] = key((), "Nightly only: the days on which the section is made.")
    hide: Words = key((), "Plant each of these somewhere in the section.")
    groups: bool | None = later_key(None, "Make a section of each heading, column or Week value in the `hide` file.")
    versions: int = later_key(1, "The same `hide` words on other grids, marked A, B, C...", ge=1, le=limits.VERSIONS)
    hints: Annotated[Hints, one_of(Hints)] | None = later_key(None, "In place of `book.hints`.")
    theme: Theme | None = key(None, "Each grid hides several of its words.")
    theme_name: Text = key("", "What the page calls them, as in 'Find 5 birds'.")
    theme_words: int | None = key(None, "The fewest theme words on a grid. Default: by size, 4 on a 4x4.", ge=1, le=40)
    pictures: Pictures = later_key((), "Art for its pages in a book: your own files, or a bundled theme's name.")
    rules: RuleSettings = key(RuleSettings(), "Rules for the letters.")
    grids: Grids = later_key((), "Your own grids, solved and printed with no promises.")
    from_: Folder | None = later_key(None, "Puzzles that another run made, as they are.", alias="from")
    dates: Annotated[tuple[DateSpan, ...], AS_LIST] = later_key(
        (),
        "Nightly: the dates on which the section is made. With `from`: which dates of a feed.",
        max_length=limits.DATES,
    )
    instead: bool = later_key(False, "Nightly: on its `dates` or `weekdays`, it takes the place of the other sections.")
    pick: Annotated[tuple[PuzzleReference, ...], AS_LIST] = later_key(
        (), "With `from`: only these, in this order.", max_length=limits.PICKS
    )

    @model_validator(mode="after")
    def _keys_suit_the_origin(self, info: ValidationInfo) -> "SectionSettings":
        written = {name.rstrip("_") for name in self.model_fields_set}
        is_nightly = (info.context or {}).get("nightly")
        if self.from_ and is_nightly:
            raise ValueError("`from` makes a book of puzzles that are published already; take out `nightly:`")
        if {"size", "shape"} <= written:
            raise ValueError("a shape has its own size; take out `size`")
        if not self.hide and (stray := sorted(written & {"groups", "versions"})):
            raise ValueError(f"{stray[0]} needs a list of words under `hide`; add one, or take this out")
        if self.hints and not (self.hide or self.theme):
            raise ValueError("hints is how the words of `hide` or `theme` are shown; add one, or take this out")
        if self.featured == "theme" and not self.theme:
            raise ValueError("`featured: theme` needs a theme; add one or take it out")
        if not self.from_ and "pick" in written:
            raise ValueError("pick chooses among the puzzles of `from`; add that, or take this out")
        if not self.from_ and not is_nightly and "dates" in written:
            raise ValueError("dates chooses among the puzzles of `from`, or the days of `nightly`; add one of them")
        if self.instead and not (self.dates or self.weekdays):
            raise ValueError("`instead` needs `dates` or `weekdays`, to say when; add one or take it out")
        if self.origin != "drawn" and (stray := sorted(written - _KEYS_WITH[self.origin])):
            raise ValueError(f"with `{self.origin}` nothing is drawn, so take out {some(stray)}")
        return self

    @property
    def origin(self) -> Literal["drawn", "grids", "from"]:
        if self.from_:
            return "from"
        return "grids" if self.grids else "drawn"

    @field_validator("kind")
    @classmethod
    def _is_a_kind(cls, typed: str) -> str:
        if typed.lower() not in KINDS:
            raise ValueError(f"'{clipped(typed)}' is not known; {suggestion(typed, KINDS)}")
        return typed.lower()

    @field_validator("featured_length")
    @classmethod
    def _fits_the_grid(cls, length: int, info: ValidationInfo) -> int:
        size = info.data.get("size", Size(8, 8))
        if info.data.get("shape") or info.data.get("kind") != DEFAULT_KIND:
            return length  # which planning checks
        cells = size.rows * size.columns
        if length > cells + 1:
            raise ValueError(f"{length} letters cannot fit on {size}, which has {cells} tiles; lower it")
        return length

    @field_validator("weekdays", "instead")
    @classmethod
    def _only_nightly(cls, value: Any, info: ValidationInfo) -> Any:
        if value and not (info.context or {}).get("nightly"):
            raise ValueError("applies only to nightly runs; add `nightly:` or take this out")
        return value

    @field_validator("theme")
    @classmethod
    def _not_with_hide(cls, theme: Any, info: ValidationInfo) -> Any:
        if info.data.get("hide"):
            raise ValueError("a section has either hide or theme; make two sections")
        return theme

    @field_validator("theme_name", "theme_words")
    @classmethod
    def _needs_theme(cls, value: Any, info: ValidationInfo) -> Any:
        if value and "theme" in info.data and not info.data["theme"]:
            raise ValueError("needs a theme; add one or take this out")
        return value

    @property
    def most_puzzles(self) -> int:
        if self.count:
            return self.count * self.versions
        if self.origin != "drawn":
            return limits.PUZZLES_GIVEN
        return limits.WORDS_TO_HIDE * self.versions if self.hide else 1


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

    @field_validator("replace")
    @classmethod
    def _dates_need_a_feed(cls, entries: tuple[Reference, ...], info: ValidationInfo) -> tuple[Reference, ...]:
        dated = [entry for entry in entries if "/" in str(entry)]
        if dated and not (info.context or {}).get("nightly"):
            raise ValueError(f"{dated[0]} has a date, and only a nightly run has dates; give the number alone")
        return entries

    @field_validator("book", "export")
    @classmethod
    def _within_limits(cls, value: Any, info: ValidationInfo) -> Any:
        total = sum(section.count or 1 for section in info.data.get("puzzles", ()))
        if info.field_name == "book" and total > limits.PUZZLES_IN_BOOK:
            raise ValueError(f"{total:,} puzzles is over a book's limit of {limits.PUZZLES_IN_BOOK:,}; make volumes")
        if info.field_name == "export" and _A_FILE_EACH & set(value) and total > limits.PUZZLES_AS_FILES:
            raise ValueError(
                f"svg, ipuz and site write files for each puzzle, up to a limit of {limits.PUZZLES_AS_FILES:,}"
            )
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

    @field_validator("puzzles")
    @classmethod
    def _within_batch(cls, sections: tuple[SectionSettings, ...]) -> tuple[SectionSettings, ...]:
        if (total := sum(section.count or 1 for section in sections)) > limits.PUZZLES_IN_BATCH:
            raise ValueError(f"{total:,} puzzles is over the limit of {limits.PUZZLES_IN_BATCH:,}; make several runs")
        return sections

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
        if self.book:
            return limits.PUZZLES_IN_BOOK, f"a book's limit of {limits.PUZZLES_IN_BOOK:,}. Make volumes"
        if _A_FILE_EACH & set(self.export):
            most = limits.PUZZLES_AS_FILES
            return most, f"the limit of {most:,} for svg, ipuz and site, which write files for each. Make several runs"
        return limits.PUZZLES_IN_BATCH, f"the limit of {limits.PUZZLES_IN_BATCH:,}. Make several runs"

    def where(self, *place: str | int) -> str:
        """The file and line of a key, for a problem that only a run can see."""
        return f"{self._document.where(place)[1]}: {dotted(place)}"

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
