"""The keys of one entry under `puzzles`, and which of them go together."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import ValidationInfo, field_validator, model_validator

from puzzlemill import limits
from puzzlemill.config import choices
from puzzlemill.config.fields import Featured, GridShape, GridSize, Pictures, Theme, Unwritten, Words
from puzzlemill.config.ranges import Range
from puzzlemill.config.references import DateSpan, Folder, Grids, PuzzleReference
from puzzlemill.config.rules import RuleSettings
from puzzlemill.config.topics import Topics
from puzzlemill.errors import clipped, some, suggestion
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.keys.form import ABSENT, PRESENT, Choice
from puzzlemill.keys.group import KeyFault, Settings, joined_by, key, later_key
from puzzlemill.keys.values import AS_LIST, WHOLE, Prose, ShortText, Text, one_of
from puzzlemill.kinds.promises import Difficulty
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS, settings_of
from puzzlemill.kinds.section import Hints
from puzzlemill.kinds.settings import KEYS_OF_EVERY_KIND

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tues", "thur", "thurs")
Day = Annotated[Weekday, one_of(Weekday, **{name: name[:3] for name in _DAY_NAMES})]


def _does_not_apply(kind: str, taken: Iterable[str]) -> str:
    return f"does not apply to {kind} puzzles; take it out. They take {', '.join(sorted(taken))}"


# All the keys that a section can have when its puzzles are not drawn.
KEYS_WITH = {
    "grids": {
        "id",
        "grids",
        "kind",
        "title",
        "introduction",
        "count",
        "weekdays",
        "dates",
        "instead",
        "rules",
        "pictures",
    },
    "from": {"id", "from", "title", "introduction", "count", "dates", "pick", "pictures"},
}


@joined_by(settings_of(kind).own_keys for kind in KINDS)
class SectionSettings(Settings):
    id: ShortText = later_key(
        "",
        "Section's id",
        "A short name that is never printed. The section is known by it, and keeps its puzzles, through every edit.",
        control="name",
    )
    kind: str = later_key(
        DEFAULT_KIND,
        "Kind of puzzle",
        "What the solver is asked to do.",
        first=True,
        pictured=True,
        choices=choices.kinds,
        enum=list(KINDS),
    )
    title: Text = key(
        "", "Section's title", "Printed with its puzzles. Default: its theme, its difficulty or 'Puzzles'.", first=True
    )
    introduction: Prose = later_key(
        "",
        "Section's introduction",
        "A few lines for its opening page in a book. Each line is a paragraph.",
        control="long text",
        when={"/nightly": ABSENT},
    )
    count: Annotated[int | None, WHOLE] = key(
        None,
        "Number of puzzles",
        "How many the section has. Default: 1, one for each of your own topics, or as few as hold your words to hide.",
        first=True,
        ge=1,
        le=limits.PUZZLES_IN_BATCH,
    )
    size: GridSize = key(
        Unwritten("4x4"),
        "Grid size",
        "Rows x columns. Each kind has its own range of sizes, and its own default.",
        first=True,
        choices=choices.sizes,
        when={"shape": ABSENT},
        see="kinds.md",
        validate_default=True,
    )
    shape: GridShape | None = later_key(
        None,
        "Grid shape",
        "A grid with holes, in place of a size. Choose one, or draw rows with x for a tile and a dot for a hole.",
        first=True,
        pictured=True,
        choices=choices.shapes,
        see="kinds.md#shapes",
    )
    difficulty: Annotated[Difficulty, one_of(Difficulty)] | None = key(
        None,
        "Difficulty",
        "How hard the puzzles are. Each is checked against its level.",
        first=True,
        choices={"easy": "Easy", "medium": "Medium", "hard": "Hard"},
    )
    common_words: Range = key(
        Range(),
        "Common words on a grid",
        "How many a grid has. Replaces the count and length that the difficulty sets.",
    )
    common_score: Range = key(
        Range(),
        "Points on a grid",
        "What its common words score. Replaces the count and length that the difficulty sets.",
    )
    featured_length: int | None = key(
        None, "Star word's length", "Each grid has a common word of at least this many letters.", ge=2
    )
    featured: Featured | None = later_key(
        None,
        "Star words",
        "Your own star words, with clues, or always a word of the theme.",
        choices={"theme": Choice("Always from the theme", when={"theme": PRESENT})},
        when={"topics": ABSENT},
    )
    effort: float = key(
        1,
        "Search effort",
        "Multiplies the tries that each puzzle gets. Raise it if one cannot be made.",
        ge=1,
        le=10_000,
    )
    weekdays: Annotated[tuple[Day, ...], AS_LIST] = key(
        (),
        "Days of the week",
        "The days on which a daily feed has this section. Default: every day.",
        choices={name[:3]: name.capitalize() for name in _DAY_NAMES[:7]},
        when={"/nightly": PRESENT},
    )
    hide: Words = key(
        (),
        "Your words to hide",
        "Each of these is hidden somewhere in the section.",
        first=True,
        when={"theme": ABSENT, "topics": ABSENT},
    )
    groups: bool | None = later_key(
        None,
        "A section for each group",
        "Make a section of each heading, column or Week value in your file of words to hide.",
        when={"hide": PRESENT},
    )
    versions: int = later_key(
        1,
        "Versions",
        "The same words to hide on other grids, marked A, B, C...",
        when={"hide": PRESENT},
        ge=1,
        le=limits.VERSIONS,
    )
    levels: int = later_key(
        1,
        "Levels of ability",
        "The same words to hide, once for each level, which only the key names. Level 1 has first letters ringed and "
        "gentle paths, level 2 a word bank, and level 3 only clues or jumbles.",
        when={"hide": PRESENT},
        see="teacher.md#levels",
        ge=1,
        le=limits.LEVELS,
    )
    hints: Annotated[Hints, one_of(Hints)] | None = later_key(
        None,
        "How its words are shown",
        "For this section, in place of the book's choice.",
        choices=choices.HINTS,
        when=[{"hide": PRESENT}, {"theme": PRESENT}, {"topics": PRESENT}],
    )
    topics: Topics = later_key(
        (),
        "Topics",
        "Each puzzle has a title and words of its own. Choose some subjects, or bring your own: "
        "a spreadsheet has a topic in each column, with its title in the first row.",
        first=True,
        pictured=True,
        choices=choices.topics,
        when={"hide": ABSENT, "theme": ABSENT},
        see="topics.md",
    )
    theme: Theme | None = key(
        None,
        "Theme",
        "Each grid hides several of its words. Choose one, or give your own words.",
        first=True,
        pictured=True,
        choices=choices.themes,
        when={"hide": ABSENT, "topics": ABSENT},
        see="word-lists.md#themes",
    )
    theme_name: Text = key(
        "", "Name for the theme's words", "What the page calls them, as in 'Find 5 birds'.", when={"theme": PRESENT}
    )
    theme_words: int | None = key(
        None,
        "Theme words on a grid",
        "The fewest that a grid has. Default: by size, 4 on a 4x4, or 3 of a topic's. "
        "In a word search, the number of words on its list.",
        when=[
            {"theme": PRESENT},
            {"topics": PRESENT},
            {"hide": PRESENT, "kind": [kind for kind in KINDS if settings_of(kind).counts_hide_words]},
        ],
        ge=1,
        le=40,
    )
    pictures: Pictures = later_key(
        (),
        "Section's pictures",
        "Art for its pages in a book: your own files, or a bundled theme's drawings.",
        pictured=True,
        choices=choices.drawings,
        see="covers.md#art",
    )
    rules: RuleSettings = key(RuleSettings(), "Rules for the letters", "Which letters a grid may have.")
    grids: Grids = later_key(
        (), "Your own grids", "Solved and printed as they are. Put a slash between rows, as in PERS/LATG/SINE/TERS."
    )
    from_: Folder | None = later_key(
        None,
        "Puzzles made before",
        "The folder of another book or feed, whose puzzles are used as they are.",
        when={"/nightly": ABSENT},
        alias="from",
    )
    dates: Annotated[tuple[DateSpan, ...], AS_LIST] = later_key(
        (),
        "Dates",
        "The dates on which a daily feed has this section, or the dates to take from a feed made before. "
        "Write 2027-12-25, 12-25, 2027-01 or 2027-01-01..2027-01-07.",
        when=[{"/nightly": PRESENT}, {"from": PRESENT}],
        max_length=limits.DATES,
    )
    instead: bool = later_key(
        False,
        "Replace the other sections",
        "On its dates or days of the week, this section takes the place of the others.",
        when=[{"/nightly": PRESENT, "dates": PRESENT}, {"/nightly": PRESENT, "weekdays": PRESENT}],
    )
    pick: Annotated[tuple[PuzzleReference, ...], AS_LIST] = later_key(
        (),
        "Puzzles to take",
        "Of the puzzles made before, only these, in this order.",
        when={"from": PRESENT},
        max_length=limits.PICKS,
    )

    @model_validator(mode="after")
    def _keys_go_together(self, info: ValidationInfo) -> "SectionSettings":
        written = {name.rstrip("_") for name in self.model_fields_set}
        is_nightly = (info.context or {}).get("nightly")
        if self.from_ and is_nightly:
            raise KeyFault("`from` makes a book of puzzles that are published already; take out `nightly:`", "from")
        if self.introduction and is_nightly:
            raise KeyFault("a feed has no opening page for an introduction; take it out", "introduction")
        if {"size", "shape"} <= written:
            raise KeyFault("a shape has its own size; take out `size`", "size")
        if not self.hide and (stray := sorted(written & {"groups", "versions", "levels"})):
            raise KeyFault(f"{stray[0]} needs a list of words under `hide`; add one, or take this out", stray[0])
        if self.topics and (self.hide or self.theme):
            raise KeyFault("a section has one of topics, hide and theme; make two sections", "topics")
        if self.topics and self.featured:
            raise KeyFault("with `topics`, each star word is one of its topic's; take this out", "featured")
        if self.hints and not (self.hide or self.theme or self.topics):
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
        counts_hidden = settings_of(info.data.get("kind", DEFAULT_KIND)).counts_hide_words and info.data.get(
            "hide", True
        )
        counts_others = info.field_name == "theme_words" and (info.data.get("topics", True) or counts_hidden)
        if value and "theme" in info.data and not info.data["theme"] and not counts_others:
            raise ValueError("needs a theme; add one or take this out")
        return value

    @property
    def most_puzzles(self) -> int:
        if self.count:
            return self.count * self.versions * self.levels
        if self.origin != "drawn":
            return limits.PUZZLES_GIVEN
        if any(not isinstance(source, str) for source in self.topics):
            return limits.TOPICS
        return limits.WORDS_TO_HIDE * self.versions * self.levels if self.hide else 1
