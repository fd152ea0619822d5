"""What a rebuild section promises."""

from dataclasses import dataclass, replace
from typing import Self

from puzzlemill.kinds.promises import Difficulty, Promises, later
from puzzlemill.words.topics import Topic

NAME = "rebuild"
LEVELS: tuple[Difficulty, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True)
class RebuildPromises(Promises):
    """Beside the size, the level and the theme, every promise holds for every rebuild."""

    difficulty: Difficulty = "medium"
    theme_words: int = later(0)  # the fewest that are listed
    times_stuck: int = later(0)  # the fewest times that the easy deductions run out

    def about(self, topic: Topic) -> Self:
        """A bundled topic is worth a puzzle only if it gives the usual number. The user's gives what it can."""
        about = replace(self, theme=topic.words)
        return replace(about, theme_words=1) if topic.is_own else about

    @property
    def listable(self) -> list[str]:
        """The theme's words that repeat no letter, and so can be on a grid."""
        return [word for word in self.theme if 2 < len(set(word)) == len(word) <= self.shape.cells]

    @property
    def most_given(self) -> int:
        return self.shape.cells // 2
