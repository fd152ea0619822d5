"""A run of puzzles that keep the same promises."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

from pydantic import NonNegativeInt

from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import Record, set_topic
from puzzlemill.words.stars import angled_clues, british_clues, star_clues
from puzzlemill.words.taste import Taste
from puzzlemill.words.topics import Topic

Origin = Literal["drawn", "grids", "from"]
Hints = Literal["auto", "bank", "clues", "jumbles", "both"]
GENTLE, PLAIN, UNAIDED = 1, 2, 3  # the levels of ability
P = TypeVar("P", bound=Promises)


@dataclass(frozen=True)
class Asking:
    """How a section's pages ask for the user's words. None of it shapes a grid."""

    hints: Hints | None = None  # its own choice, which comes before the book's
    typed: dict[str, str] = field(default_factory=dict)  # each word as it was typed, in the list's order
    has_clues: bool = False  # anywhere in the list, even in another of its groups
    version: str = ""


@dataclass(frozen=True)
class Section(Generic[P]):
    kind: str
    promises: P
    title: str = ""
    seed: int = 0
    entry: int = 0  # its place in the config
    chapter: int = 0  # its place among the sections, where one entry makes several
    stream: int = 0  # which of the seed's random streams is its own, wherever it is moved
    date: str | None = None
    count: int | None = None
    effort: int = 1
    theme: str | None = None  # as records name it
    theme_title: str = ""  # as a page does, which is never by a file's name
    theme_name: str = ""  # as in "Find 5 birds"
    spellings: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    star_clues: dict[str, str] = field(default_factory=dict)  # the user's, which come before any other
    theme_clues: dict[str, str] = field(default_factory=dict)  # a bundled theme's, for its star words
    british: bool = False  # whether bundled star words and clues are those for en-GB
    origin: Origin = "drawn"
    asking: Asking = field(default_factory=Asking)
    level: int = 0  # of ability, if its entry has `levels`
    taste: Taste = field(default_factory=Taste)  # for new puzzles, even in a section that promises less
    deck: Deck = field(default_factory=Deck, compare=False)  # the topics to deal
    topic: Topic | None = None  # of the one puzzle that `about` narrows it to

    def about(self, topic: Topic) -> "Section[P]":
        """The section for one puzzle, whose theme is the topic's words. `words.clues` come before the topic's."""
        clues = {word: self.star_clues.get(word, clue) for word, clue in topic.clues.items()}
        return replace(
            self,
            promises=self.promises.about(topic),
            topic=replace(topic, clues=clues),
            spellings=dict(topic.spellings),
            clues=clues,
            star_clues=clues | self.star_clues,
            theme_clues=dict(topic.star_clues),
        )

    def label(self, record: Record) -> Record:
        """Give the record its date and the user's text, which shape no grid. A bundled clue that it has stays."""
        record["section"], record["date"], record["theme"] = self.title, self.date, self.theme
        record["spellings"] = {word: self.spellings[word] for word in record["hidden"] if word in self.spellings}
        record["clues"] = {word: self.clues[word] for word in record["hidden"] if word in self.clues}
        if "featured_clue" in record:
            star = record["featured"]
            record["featured_clue"] = self.star_clues.get(star) or record["featured_clue"] or self._first_clue(star)
        if self.topic:
            set_topic(record, self.topic)
        return record

    def clues_for(self, star: str) -> list[str]:
        """The clues that a star word may take, the best for the section's level first."""
        if star in self.star_clues:
            return [self.star_clues[star]]
        pool, plain = self.promises.stars, self.theme_clues.get(star)
        if plain and self.british:
            for theme in self.topic.themes if self.topic else [self.theme]:
                plain = british_clues(theme).get(star, plain)
        clues = [plain or star_clues(pool, self.british).get(star), angled_clues(pool).get(star)]
        if self.promises.difficulty in ("medium", "hard"):
            clues.reverse()
        return [clue for clue in clues if clue]

    def _first_clue(self, star: str) -> str | None:
        return next(iter(self.clues_for(star)), None)


AnySection = Section[Any]


@dataclass(frozen=True)
class Tally:
    """A section's progress, as kept in a checkpoint and then in the manifest."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    count: NonNegativeInt = 0
    next_index: NonNegativeInt = 0
    featured_supply: int | None = None  # how many featured words there were, if they ran out
    candidates: int = 0
    attempts: int = 0
    moves: int = 0
    first_faults: tuple[int, ...] = ()
    rejected: dict[str, int] = field(default_factory=dict)

    @property
    def distinct_featured(self) -> int:
        """How many different featured words the section has at least."""
        return self.count if self.featured_supply is None else min(self.count, self.featured_supply)

    def with_one_more(self) -> "Tally":
        """Quicker than `dataclasses.replace`, which shows over a million puzzles."""
        fields = vars(self).copy()
        fields["count"] += 1
        return Tally(**fields)
