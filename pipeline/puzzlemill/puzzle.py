"""One puzzle, for a program that shows it or plays it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import paths_of, points
from puzzlemill.grids.shape import tiles_on
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS, kind_named
from puzzlemill.words.spelling import spell


@dataclass(frozen=True)
class Check:
    """`reason` is a sentence for the player, and `code` the same for a program. Both are None if the word counts."""

    word: str
    counts: bool
    points: int = 0
    tier: Literal["common", "bonus"] | None = None
    code: Literal["too_short", "not_on_grid", "not_in_list", "not_asked"] | None = None
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.counts


class Puzzle:
    """A line of puzzles.jsonl, with its fields as attributes. `record` is the same as a dict."""

    format: int
    id: str
    kind: str
    section: str
    number: int
    grid: list[list[str | None]]
    min_length: int
    featured: str
    featured_clue: str | None
    hidden: list[str]
    planted: list[dict[str, Any]]
    common: list[str]
    bonus: list[str]
    common_score: int
    date: str | None
    difficulty: str | None
    theme: str | None
    spellings: dict[str, str]
    clues: dict[str, str]
    exceptions: list[dict[str, str]]
    targets: list[int] | None = None
    given: list[list[int]] | None = None
    message: str | None = None
    topic: dict[str, str] | None = None

    def __init__(self, record: Mapping[str, Any]) -> None:
        stored: Any = dict(record)
        if stored.get("kind", DEFAULT_KIND) not in KINDS:
            raise InputError(f"A {stored['kind']} puzzle is from a later version of puzzlemill. Upgrade to open it.")
        kind = kind_named(stored.get("kind", DEFAULT_KIND))
        self.record: dict[str, Any] = dict(kind.with_later_fields(stored))
        self._open_ended, self._is_straight = kind.open_ended, kind.has_straight_words
        for name in Puzzle.__annotations__.keys() & self.record.keys():
            setattr(self, name, self.record[name])

    def __repr__(self) -> str:
        return f"<Puzzle {self.number}, {self.kind}, id {self.id}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.record == other.record

    def __hash__(self) -> int:
        return hash(self.id)

    def _spelt(self, word: str) -> str:
        """As on the tiles, which have only the accents that the run kept."""
        return spell(word, "fold", "".join(tiles_on(self.grid)))

    def path(self, word: str) -> list[list[int]] | None:
        """The [row, column] of each tile: the planted path, if the word has one. None if it cannot be traced."""
        word = self._spelt(word)
        for planted in self.planted:
            if planted["word"] == word:
                return [list(cell) for cell in planted["path"]]
        return next(paths_of(word, self.grid), None) if word and not self._is_straight else None

    def check(self, word: str) -> Check:
        """Whether the word counts, in any letter case, and for how many points; or why it does not."""
        word = self._spelt(word)
        if word in self.hidden or (self._open_ended and word in self.common):
            return Check(word, True, points(word), "common")
        if self._open_ended and word in self.bonus:
            return Check(word, True, points(word), "bonus")
        if self._is_straight:
            return Check(word, False, code="not_asked", reason="It is not one of this puzzle's words.")
        if len(word) < self.min_length:
            return Check(word, False, code="too_short", reason=f"Too short: a word needs {self.min_length} letters.")
        if self.path(word) is None:
            return Check(word, False, code="not_on_grid", reason="It cannot be traced on the grid.")
        if word in self.common or word in self.bonus:
            return Check(word, False, code="not_asked", reason="It is a word, but not one of this puzzle's.")
        return Check(word, False, code="not_in_list", reason="It is not in the word list.")
