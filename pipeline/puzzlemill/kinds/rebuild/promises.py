"""What a rebuild section promises."""

from dataclasses import dataclass

from puzzlemill.kinds.promises import Difficulty, Promises

NAME = "rebuild"
LEVELS: tuple[Difficulty, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True)
class RebuildPromises(Promises):
    """The size and the level say it all: every other promise holds for every rebuild."""

    difficulty: Difficulty = "medium"

    @property
    def most_given(self) -> int:
        return self.shape.cells // 2
