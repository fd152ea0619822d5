"""A run of puzzles that keep the same promises."""

from dataclasses import dataclass, field

from puzzlemill.kinds.hunt.promises import Promises
from puzzlemill.kinds.record import Record


@dataclass(frozen=True)
class Section:
    promises: Promises
    title: str = ""
    seed: int = 0
    position: int = 0
    date: str | None = None
    count: int | None = None
    effort: int = 1
    theme: str | None = None
    theme_name: str = ""  # as in "Find 5 birds"
    spellings: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)

    def label(self, record: Record) -> Record:
        """Give the record the user's text, which shapes no grid."""
        record["section"], record["theme"] = self.title, self.theme
        record["spellings"] = {word: self.spellings[word] for word in record["hidden"] if word in self.spellings}
        record["clues"] = {word: self.clues[word] for word in record["hidden"] if word in self.clues}
        return record
