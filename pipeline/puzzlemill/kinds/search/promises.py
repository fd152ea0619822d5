"""What a section of word searches promises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.search.settings import STEPS, Direction
from puzzlemill.words.spelling import Tiles, capitals
from puzzlemill.words.topics import Topic

FALSE_START = 3  # letters, at least, of a longer word
SPREAD_FROM = 6  # words; from here each quarter of a grid has at least half its share of their tiles
VARIED = 8  # different letters; words with fewer may need other letters on the spare tiles
MOST_WORDS = 40  # on a grid, unless `count` makes it more
FULLEST = 0.7  # letters to a tile


def letters_of(message: str, accents: Tiles, kept: str) -> str:
    return "".join(filter(str.isalpha, capitals(message, accents, kept)))


@dataclass(frozen=True, kw_only=True)
class SearchPromises(Promises):
    directions: tuple[Direction, ...]
    words: int | None = None  # to a grid, if the user said; the most, where they are `hide` words
    message: str = ""  # as on the tiles
    typed_message: str = ""
    fitted: bool = False  # each grid may be cut to fit its message, and `size` is only the largest allowed
    spells_topic: bool = False  # each puzzle's message is the name of its topic

    def about(self, topic: Topic) -> Self:
        """A grid has all of the user's topic, or as much as it holds."""
        narrowed = replace(self, theme=topic.words)
        if self.spells_topic:
            typed = topic.name or topic.title
            letters = topic.name_tiles or letters_of(typed, "fold", "".join(topic.words))
            words = tuple(word for word in topic.words if word != letters)
            narrowed = replace(self, theme=words, message=letters, typed_message=typed)
        if not (topic.is_own and narrowed.theme):
            return narrowed
        return replace(narrowed, words=min(len(narrowed.theme), self.words or narrowed.words_held))

    @property
    def words_held(self) -> int:
        """How many words like the theme's a grid holds with ease."""
        return max(1, min(MOST_WORDS, int(self.room * len(self.theme) / len("".join(self.theme)))))

    @property
    def room(self) -> float:
        """The letters of listed words that a grid holds with ease."""
        return max(1, min(FULLEST * self.shape.cells, self.shape.cells - len(self.message)))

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
