"""What a trails section promises. Its rules are the same at every level, which changes only the page."""

from dataclasses import dataclass, replace
from typing import Self

from puzzlemill.kinds.promises import Promises, later
from puzzlemill.words.topics import Topic


@dataclass(frozen=True, kw_only=True)
class TrailsPromises(Promises):
    fitted: bool = False  # each grid is cut to suit its words, and `size` is only the largest allowed
    no_decoys: bool = later(False)  # no other word of the theme is on a grid with an answer's first letter and length
    spanning: str = later("")  # the name of a puzzle's topic
    gentle: bool = later(False)  # of many layouts, each grid is the one whose words are easiest to follow

    def about(self, topic: Topic) -> Self:
        words = tuple(word for word in topic.words if word != topic.name_tiles)
        return replace(self, theme=words, spanning=topic.name_tiles, fitted=self.fitted and topic.is_own)

    @property
    def own_words(self) -> tuple[str, ...]:
        return (*super().own_words, self.spanning) if self.spanning else super().own_words
