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

    def masked(self, word: str) -> str:
        """One of the sheet's words, showing only what its owner needs.

        That is the fragment, the owner's letters, and the opponent's as far as it takes to tell the word from the rest.
        """
        others = [other for other in (*self.sheet, *self.escapes) if other != word]
        shown = len(self.fragment)
        while shown < len(word) - 1 and any(other.startswith(word[:shown]) for other in others):
            shown += 1
        hidden = {at for at in range(shown, len(word)) if (at - len(self.fragment)) % 2 == 0}
        return "".join("*" if at in hidden else letter for at, letter in enumerate(word))
