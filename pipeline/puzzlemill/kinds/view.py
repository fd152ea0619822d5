"""A puzzle as plain data, for a page or an export to draw without knowing its kind."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from puzzlemill.grids.grid import TilePath, paths_of
from puzzlemill.grids.shape import Rows
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import AnySection, Hints
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.plurals import form_for

# The ways in which a puzzle is played. The site has a game for each.
Play = Literal[
    "collect",  # trace as many of `words` as you can
    "list",  # trace every word of `hidden`; any other word is a bonus
    "cover",  # trace `words` along their planted paths, which between them use each tile once
    "fill",  # put a letter on each blank tile of `shown`
    "lines",  # mark each of `words` along its planted path, which is straight
]


def lowered(text: str) -> str:
    """Python would give İ two dots."""
    return text.replace("İ", "i").lower()


def filled(label: str, **values: object) -> str:
    """Put values into a label's {blanks}. Unlike str.format, any other braces are left as they were typed."""
    return re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), form_for(label, values))


@dataclass(frozen=True, eq=False)
class Wording:
    """The user's choices of what a page says."""

    labels: Mapping[str, str]
    hints: Hints
    blocked: frozenset[str] = frozenset()  # the user's own, which no jumble may spell
    scoring: bool = True
    lower: bool = False
    language: str = ENGLISH  # of the labels
    words_language: str = ENGLISH
    for_children: bool = False

    @property
    def colon(self) -> str:
        return language_named(self.language).colon

    def sort_key(self, word: str) -> str:
        """For putting words in alphabetical order."""
        return language_named(self.words_language).sort_key(word)

    def cased(self, letters: str) -> str:
        """As the grid prints them."""
        return lowered(letters) if self.lower else letters

    def label(self, label: str, /, **values: object) -> str:
        return filled(self.labels[label], **values)


class Heading(NamedTuple):
    number: int
    section: str
    date: str | None
    difficulty: str | None
    theme: str  # as a page names it
    version: str = ""  # which the section's name ends with too
    title: str = ""  # its topic's
    text: str = ""  # likewise
    level: int = 0  # of ability, which only a key names

    @classmethod
    def of(cls, record: Record, section: AnySection) -> "Heading":
        named = record["number"], record["section"], record["date"], record["difficulty"]
        heading = cls(*named, section.theme_title, section.asking.version, level=section.level)
        if "topic" not in record:
            return heading
        return heading._replace(title=record["topic"]["title"], text=record["topic"]["text"])

    def name(self, plain: str, titled: str) -> str:
        """The puzzle's number and title, by the labels `puzzle` and `titled`."""
        return filled(titled, number=self.number, title=self.title) if self.title else filled(plain, number=self.number)


class Rules(NamedTuple):
    """How to play a kind, with a worked example."""

    name: str
    full: str
    brief: str
    example: Rows
    example_paths: Sequence[TilePath]
    caption: str
    min_length: int
    example_shown: Rows | None = None  # the example before it is solved, if it has tiles to fill in
    reminder: str = ""  # one line, for a page that has no rules on it


class Star(NamedTuple):
    """A word that the page hints at, apart from the others."""

    word: str
    blanks: str
    clue: str | None = None


class Scoring(NamedTuple):
    counts: Sequence[tuple[int, int]]  # each length, and how many words have it
    points: int
    targets: Sequence[int]
    named: Sequence[tuple[str, str]]  # each target in words: Expert, 44 points
    more: str = ""  # leads from the words that the page asks for, if any, to all the others

    @property
    def in_one_line(self) -> list[tuple[str, str]]:
        """The named targets, of which only the last needs its unit."""
        bare = [(name, str(points)) for (name, _), points in zip(self.named, self.targets, strict=True)]
        return [*bare[:-1], self.named[-1]]


class Prompt(NamedTuple):
    """A heading, and whichever of these go under it."""

    heading: str
    bank: Sequence[str] = ()  # words to tick off
    clues: Sequence[str] = ()  # numbered, each with a line for its answer
    blanks: Sequence[str] = ()  # words to write in, with _ for each letter that is not given: B____
    letters: Sequence[str] = ()  # tiles to cross off
    note: str = ""  # a sentence, before the rest
    to_note: str = ""  # what to write beside each of `letters`, where a page has room for that

    def after(self, rules: str) -> "Prompt":
        """Without its note, if rules that are printed with it say the same."""
        return self._replace(note="") if self.note in rules else self

    def lines(self) -> list[str]:
        """What goes under the heading, for a format with nothing but text."""
        clues = [f"{number}. {clue}" for number, clue in enumerate(self.clues, 1)]
        blanks = [f"{' '.join(blank)} ({len(blank)})" for blank in self.blanks]
        return [line for line in (self.note, " ".join(self.letters), ", ".join(self.bank), *blanks, *clues) if line]


class Asked(NamedTuple):
    """One of the user's words, for a sheet that lists those of several grids together."""

    place: int  # in the user's list
    word: str
    typed: str
    hint: str = ""  # printed in place of the word


class Picture(NamedTuple):
    """The solved grid with these paths on it."""

    caption: str
    paths: Sequence[TilePath]


@dataclass(frozen=True)
class View:
    heading: Heading
    rules: Rules
    play: Play = field(kw_only=True)
    tiles: Rows  # solved
    shown: Rows  # as the solver gets them; "" is a tile to fill in
    featured: str
    words: Sequence[str]  # the answers that count
    hidden: Sequence[str] = ()  # those of them that the page asks for
    bonus: Sequence[str] = ()
    others: Sequence[str] = ()  # real words that can be traced, but are no answer
    prompts: Sequence[Prompt] = ()
    asked: Sequence[Asked] = ()  # what the first prompt lists, word by word
    star: Star | None = None
    scoring: Scoring | None = None
    solution: Sequence[TilePath] = ()  # drawn where there is room for one picture of the answer
    pictures: Sequence[Picture] = ()  # for the answer key; a star's picture comes before them
    steps: Sequence[str] = ()  # how the answer begins to be reasoned out
    typed: Mapping[str, str] = field(default_factory=dict)  # each word of `hidden`, with its spaces and accents
    planted: Mapping[str, TilePath] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=dict)  # of the answers that have more than their tiles
    language: str = ENGLISH  # of its words
    is_own_list: bool = False  # whether it hides words that the user typed
    is_instructed: bool = True  # whether the user's own instructions, if any, were written for its kind
    message: str = ""  # as typed; the unused tiles spell it, and it answers the last prompt
    ringed: TilePath = ()  # the tiles on which its words start, if the solver is shown them

    def spelt(self, word: str) -> str:
        """An answer as its language writes it, such as canción for CANCION."""
        return self.spellings.get(word, word)

    def in_small_letters(self, word: str) -> str:
        """Or in capitals, in a language where small letters would misspell a noun."""
        if language_named(self.language).capital_nouns:
            return self.in_capitals(word)
        return lowered(word) if self.spelt(word) == word else self.spelt(word)

    def in_capitals(self, word: str) -> str:
        return self.spelt(word).upper()

    @property
    def open_ended(self) -> bool:
        """Whether the solver writes down whatever words they find."""
        return self.play in ("collect", "list")

    @property
    def in_lines(self) -> bool:
        """Whether its words run straight, so that its letters need no tiles."""
        return self.play == "lines"

    @property
    def given(self) -> TilePath:
        """The tiles that are shown, if others are not."""
        if self.shown == self.tiles:
            return ()
        return [(row, column) for row, tiles in enumerate(self.shown) for column, tile in enumerate(tiles) if tile]

    def path(self, word: str) -> TilePath:
        """An answer's path: the planted one if it has one, or else the first that spells it."""
        return self.planted.get(word) or next(paths_of(word, self.tiles))
