"""A section's topics, and how a stored puzzle's topic is known among them after an edit."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

from puzzlemill.words.topics import ALL, Topic


def _marks(topic: Topic) -> list[object]:
    """What a topic can be known by, the surest first."""
    marks: list[object] = [topic, (topic.words, topic.name), topic.words]
    return marks + [(key, text) for key, text in (("name", topic.name), ("title", topic.title)) if text]


class Deck:
    """The user's own topics in their order, and then the bundled ones of `themes`."""

    def __init__(self, topics: Sequence[Topic] = (), themes: Sequence[str] = ()) -> None:
        self.topics, self.themes = tuple(topics), tuple(themes)
        self.own = tuple(topic for topic in topics if topic.is_own)

    def __bool__(self) -> bool:
        return bool(self.topics or self.themes)

    def __repr__(self) -> str:
        return f"Deck({self.digest}, {self.themes})"

    @cached_property
    def _places(self) -> dict[object, int]:
        return {mark: at for at, topic in reversed(list(enumerate(self.topics))) for mark in _marks(topic)}

    def place_of(self, topic: Topic) -> int | None:
        """Where the topic is that has its words, or else its name, or else its title."""
        places = (self._places[mark] for mark in _marks(topic) if mark in self._places)
        return next((at for at in places if self.topics[at].is_own == topic.is_own), None)

    def find(self, topic: Topic) -> Topic | None:
        at = self.place_of(topic)
        return None if at is None else self.topics[at]

    def has_theme_of(self, topic: Topic) -> bool:
        return not topic.is_own and (ALL in self.themes or bool(set(self.themes) & set(topic.themes)))

    @cached_property
    def recipe(self) -> list[str]:
        """All of it that shapes a grid: the themes, and a digest of the user's words and names."""
        text = "\n".join(" ".join((topic.name_tiles, *topic.words)) for topic in self.own)
        return [*sorted(self.themes), *([hashlib.sha256(text.encode()).hexdigest()[:16]] if self.own else [])]

    @cached_property
    def digest(self) -> str:
        """Changes with anything that a record can hold of it."""
        return hashlib.sha256(repr(self.topics).encode()).hexdigest()
