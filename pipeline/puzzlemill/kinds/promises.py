"""What a section asks of its kind, and what every kind promises in return."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.problems import Problem
from puzzlemill.words.spelling import Tiles
from puzzlemill.words.stars import Pool
from puzzlemill.words.taste import Taste
from puzzlemill.words.topics import Topic

Difficulty = Literal["easy", "medium", "hard"]
UNBOUNDED = 10**9


class Band(NamedTuple):
    min: int = 0
    max: int = UNBOUNDED

    def holds(self, value: int, of: int = 100) -> bool:
        """Whether the value is inside; with `of`, whether its percentage of that total is."""
        return self.min * of <= value * 100 <= self.max * of

    def __str__(self) -> str:
        if self.max == UNBOUNDED:
            return f"at least {self.min}"
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


ANY = Band()


@dataclass(frozen=True)
class Request:
    """A section's keys as plain values, with its words spelt as on the tiles."""

    shape: Shape
    count: int | None
    min_length: int
    difficulty: Difficulty | None
    hide: tuple[str, ...]
    theme: tuple[str, ...] | None  # only the words that can be used
    theme_words: int | None
    stars: Pool
    own_stars: tuple[str, ...]
    on_theme: bool
    for_children: bool
    featured_length: int | None
    common_words: Band
    common_score: Band
    q: QMode
    rare_letters: str
    max_rare: int
    every_tile_used: bool
    taste: Taste
    accents: Tiles  # with `kept_letters`, how to spell any other text of the user's
    kept_letters: str
    own: Mapping[str, Any] = field(hash=False)  # the keys and rules that only this kind has, by name
    has_topics: bool = False
    theme_is_topics: bool = False  # the theme is the words of bundled topics, which are longer than a theme's
    any_size: bool = False  # it has the user's topics or one of its kind's `sizing_keys`, and names no size or shape
    gentle: bool = False  # the words to hide are to be easy to follow


def blame(key: str, text: str) -> Problem:
    """Make a problem with one of a section's keys. The caller of `Kind.plan` adds which section it is."""
    return Problem.stated(text, (key,))


def later(default: Any) -> Any:
    """Declare a promise that older sections lack. A manifest leaves it out at its default."""
    return field(default=default, metadata={"later": True})


@dataclass(frozen=True, kw_only=True)
class Promises:
    """Saved in the manifest, and all that `verify` is told of a section. A kind adds fields of its own."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    size: Size
    holes: tuple[tuple[int, int], ...] = ()
    min_length: int = 3
    difficulty: Difficulty | None = None
    hide: tuple[str, ...] = ()  # each is in some puzzle of the section
    theme: tuple[str, ...] = ()
    stars: Pool = "none"  # the bundled words that are featured, with their clues
    own_stars: tuple[str, ...] = ()  # the user's, which come first
    clean_lines: str = ""  # the digest of the unsightly words that no row, column or diagonal reads
    topics: bool = later(False)  # each puzzle has one, and keeps the promises that `about` gives for it

    def about(self, topic: Topic) -> Self:
        """What is promised of one puzzle on this topic. It must give the same in every release."""
        return replace(self, theme=topic.words)

    def saved(self) -> dict[str, Any]:
        unused = {one.name for one in fields(self) if one.metadata and getattr(self, one.name) == one.default}
        return {name: value for name, value in asdict(self).items() if name not in unused}

    @classmethod
    def later_names(cls) -> set[str]:
        return {one.name for one in fields(cls) if one.metadata}

    @cached_property
    def shape(self) -> Shape:
        return Shape(self.size, self.holes)

    @cached_property
    def theme_set(self) -> frozenset[str]:
        return frozenset(self.theme)

    @cached_property
    def asked_for(self) -> frozenset[str]:
        return frozenset(self.own_words)

    @property
    def own_words(self) -> tuple[str, ...]:
        """They are common in this section, whatever the list says."""
        return self.hide + self.theme + self.own_stars
