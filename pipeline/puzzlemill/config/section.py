"""The keys of one entry under `puzzles`, and which of them go together."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, cast

from pydantic import BeforeValidator, ValidationInfo, create_model, field_validator, model_validator

from puzzlemill import limits
from puzzlemill.config.fields import Featured, GridShape, GridSize, Pictures, Theme, Unwritten, Words
from puzzlemill.config.references import DateSpan, Folder, Grids, PuzzleReference
from puzzlemill.errors import clipped, some, suggestion
from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.keys.group import Group, KeyFault, Settings, key, later_key
from puzzlemill.keys.values import AS_LIST, WHOLE, ShortText, Text, one_of
from puzzlemill.kinds.promises import UNBOUNDED, Band, Difficulty
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS, settings_of
from puzzlemill.kinds.section import Hints
from puzzlemill.kinds.settings import KEYS_OF_EVERY_KIND, NoKeys
from puzzlemill.words.spelling import spell

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tues", "thur", "thurs")
Day = Annotated[Weekday, one_of(Weekday, **{name: name[:3] for name in _DAY_NAMES})]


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
            raise KeyFault(f"min {self.min} is more than max {self.max}; swap them", "min")
        return self

    @property
    def band(self) -> Band:
        return Band(self.min, UNBOUNDED if self.max is None else self.max)


def _letters(value: Any) -> Any:
    return "".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value


def _joined_by(groups: Iterable[type[Settings]]) -> Callable[[type[Group]], type[Group]]:
    """A class decorator that adds the keys of these groups, with their checks, after the class's own."""
    added = tuple(group for group in dict.fromkeys(groups) if group is not NoKeys)

    def join(shared: type[Group]) -> type[Group]:
        return cast(type[Group], create_model(shared.__name__, __base__=(*added, shared), __module__=__name__))

    return join


@_joined_by(settings_of(kind).own_rules for kind in KINDS)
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


def _does_not_apply(kind: str, taken: Iterable[str]) -> str:
    return f"does not apply to {kind} puzzles; take it out. They take {', '.join(sorted(taken))}"


# All the keys that a section can have when its puzzles are not drawn.
KEYS_WITH = {
    "grids": {"id", "grids", "kind", "title", "count", "weekdays", "dates", "instead", "rules", "pictures"},
    "from": {"id", "from", "title", "count", "dates", "pick", "pictures"},
}


@_joined_by(settings_of(kind).own_keys for kind in KINDS)
class SectionSettings(Settings):
    id: ShortText = later_key(
        "",
        "A short name that is never printed. The section is known by it, and keeps its puzzles, through every edit.",
    )
    kind: str = later_key(DEFAULT_KIND, "The kind of puzzle.", json_schema_extra={"enum": list(KINDS)})
    title: Text = key("", "The section's name. Default: its theme, its difficulty or 'Puzzles'.")
    count: Annotated[int | None, WHOLE] = key(
        None, "How many puzzles. Default: 1, or as few as hold the `hide` words.", ge=1, le=limits.PUZZLES_IN_BATCH
    )
    size: GridSize = key(
        Unwritten("4x4"), "Rows x columns, 3x3 to 8x8. Trails are 8x6 by default.", validate_default=True
    )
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
    def _keys_go_together(self, info: ValidationInfo) -> "SectionSettings":
        written = {name.rstrip("_") for name in self.model_fields_set}
        is_nightly = (info.context or {}).get("nightly")
        if self.from_ and is_nightly:
            raise KeyFault("`from` makes a book of puzzles that are published already; take out `nightly:`", "from")
        if {"size", "shape"} <= written:
            raise KeyFault("a shape has its own size; take out `size`", "size")
        if not self.hide and (stray := sorted(written & {"groups", "versions"})):
            raise KeyFault(f"{stray[0]} needs a list of words under `hide`; add one, or take this out", stray[0])
        if self.hints and not (self.hide or self.theme):
            raise KeyFault("hints is how the words of `hide` or `theme` are shown; add one, or take this out", "hints")
        if self.featured == "theme" and not self.theme:
            raise KeyFault("`featured: theme` needs a theme; add one or take it out", "featured")
        if not self.from_ and "pick" in written:
            raise KeyFault("pick chooses among the puzzles of `from`; add that, or take this out", "pick")
        if not self.from_ and not is_nightly and "dates" in written:
            raise KeyFault(
                "dates chooses among the puzzles of `from`, or the days of `nightly`; add one of them", "dates"
            )
        if self.instead and not (self.dates or self.weekdays):
            raise KeyFault("`instead` needs `dates` or `weekdays`, to say when; add one or take it out", "instead")
        if self.origin != "drawn" and (stray := sorted(written - KEYS_WITH[self.origin])):
            raise KeyFault(f"with `{self.origin}` nothing is drawn, so take out {some(stray)}", stray[0])
        return self

    @property
    def grid_shape(self) -> Shape:
        """Its `shape`, or else its `size`, or else its kind's usual size."""
        if self.shape:
            return self.shape
        return Shape(self.size if "size" in self.model_fields_set else settings_of(self.kind).default_size)

    @property
    def own(self) -> dict[str, Any]:
        """The values of the keys and rules that only its kind has."""
        kind = settings_of(self.kind)
        keys = {name: getattr(self, name) for name in kind.own_keys.model_fields}
        return keys | {name: getattr(self.rules, name) for name in kind.own_rules.model_fields}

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

    # A kind's own keys are not in this class yet, so "*" is the only way to name them.
    @field_validator("*", mode="before")
    @classmethod
    def _suits_the_kind(cls, value: Any, info: ValidationInfo) -> Any:
        kind = info.data.get("kind")
        if kind is None or isinstance(value, Unwritten):
            return value
        keys = settings_of(kind).keys
        if str(info.field_name).rstrip("_") not in keys:
            raise ValueError(_does_not_apply(kind, (keys - KEYS_OF_EVERY_KIND) | {"count", "title"}))
        return value

    @field_validator("rules")
    @classmethod
    def _rules_suit_the_kind(cls, rules: RuleSettings, info: ValidationInfo) -> RuleSettings:
        if kind := info.data.get("kind"):
            taken = settings_of(kind).rules
            if stray := sorted(rules.model_fields_set - taken):
                raise KeyFault(_does_not_apply(kind, taken), stray[0])
        return rules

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
