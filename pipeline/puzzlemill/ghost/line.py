"""A line: a move, and the words to steer for after it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache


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


def following(lines: list[Line]) -> Callable[[str], str | None]:
    """A player of the lines: given a fragment, it makes the next by the first line that answers it, if any does."""

    @cache
    def move(theirs: str) -> str | None:
        own = (line for line in lines if (len(theirs) - len(line.fragment)) % 2)
        return next((theirs + letter for line in own if (letter := line.answer(theirs))), None)

    return move
