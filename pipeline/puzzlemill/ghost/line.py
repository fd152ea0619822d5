"""A line: a move, and the words to steer for after it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Line:
    """`escapes` maps each fragment by which an opponent can leave the sheet, completing no word, to a word."""

    fragment: str
    sheet: list[str]
    escapes: Mapping[str, str] = field(default_factory=dict)

    @property
    def sure(self) -> bool:
        """Whether the line wins whatever the opponent knows."""
        return not self.escapes

    def answer(self, theirs: str) -> str | None:
        """The owner's next letter, or None if the opponent has completed a word of the sheet or left it."""
        return next((word[len(theirs)] for word in self.sheet if word.startswith(theirs) and word != theirs), None)

    @staticmethod
    def masked(word: str) -> str:
        """Without the opponent's last letter. A star at an earlier one would fit a bluff, and hide the challenge."""
        return word[:-1] + "*"
