"""What a section of word searches promises."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.search.directions import STEPS, Direction

FALSE_START = 3  # letters, at least, of a longer word
SPREAD_FROM = 6  # words; from here each quarter of a grid has at least half its share of their tiles
VARIED = 8  # different letters; words with fewer may need other letters on the spare tiles


@dataclass(frozen=True, kw_only=True)
class SearchPromises(Promises):
    directions: tuple[Direction, ...]
    words: int | None = None  # to a grid, if the user said; the most, where they are `hide` words
    message: str = ""  # as on the tiles
    typed_message: str = ""
    fitted: bool = False  # each grid may be cut to fit its message, and `size` is only the largest allowed

    @cached_property
    def steps(self) -> set[tuple[int, int]]:
        return {STEPS[direction] for direction in self.directions}

    def fewest_directions(self, words: int) -> int:
        return min(len(self.directions), (2 * words + 2) // 3)

    def fewest_crossings(self, words: int) -> int:
        return words // {"easy": 5, "hard": 2}.get(self.difficulty or "", 4)

    def fewest_false_starts(self, words: Sequence[str], unused: int) -> int:
        """How many of the words must seem to begin somewhere else too. A message leaves no tiles for that."""
        if self.difficulty != "hard" or self.message:
            return 0
        return min(2 * sum(len(word) > FALSE_START for word in words) // 3, unused // 10)
