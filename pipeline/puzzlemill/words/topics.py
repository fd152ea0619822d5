"""Topics: what one puzzle is about. Each has a title, a name, and words that belong to that name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzlemill import bundled
from puzzlemill.words.language import ENGLISH, folder_of, language_named
from puzzlemill.words.spelling import spell

ALL = "all"
# The first and last day of each, in the northern hemisphere. A holiday that moves has every week that it can fall in.
SEASONS = {
    "spring": ("03-01", "05-31"),
    "summer": ("06-01", "08-31"),
    "autumn": ("09-01", "11-30"),
    "winter": ("12-01", "02-29"),
    "valentines": ("02-07", "02-14"),
    "easter": ("03-22", "04-25"),
    "halloween": ("10-22", "10-31"),
    "thanksgiving": ("11-18", "11-28"),
    "christmas": ("12-01", "12-25"),
}
_TITLES_WITHOUT_A_FILE = {"words": "Words and language"}


@dataclass(frozen=True)
class Topic:
    title: str = ""
    name: str = ""  # as it is printed
    text: str = ""
    words: tuple[str, ...] = ()  # as on the tiles, sorted
    # Two topics that differ only in what follows are the same topic.
    name_tiles: str = field(default="", compare=False)
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    clues: Mapping[str, str] = field(default_factory=dict, compare=False)
    star_clues: Mapping[str, str] = field(default_factory=dict, compare=False)  # printed only for a star word
    themes: tuple[str, ...] = field(default=(), compare=False)  # the main one first; the user's own topic has none
    picture: Path | None = field(default=None, compare=False)

    @property
    def is_own(self) -> bool:
        return not self.themes

    @property
    def tiles(self) -> tuple[str, ...]:
        """All that a grid may spell of it: its words, and its name if it has one."""
        return (*self.words, self.name_tiles) if self.name_tiles else self.words

    @property
    def called(self) -> str:
        """How a message names it."""
        return self.title or self.name or ", ".join(self.spellings.get(word, word) for word in self.words[:3])

    @property
    def is_seasonal(self) -> bool:
        return bool(self.themes) and self.themes[0] in SEASONS

    def suits(self, date: str) -> bool:
        """Whether the date is in its season, if it has one."""
        if not self.is_seasonal:
            return True
        (first, last), day = SEASONS[self.themes[0]], date[5:]
        return first <= day <= last if first < last else not last < day < first


class Listed(NamedTuple):
    """One line of a bundled file."""

    title: str
    name: str
    themes: tuple[str, ...]
    is_for_children: bool
    words: tuple[str, ...]  # as they are printed
    language: str = ENGLISH


def _spelling(text: str, is_british: bool) -> str:
    """Choose from `color|colour`."""
    return text.split("|")[-1 if is_british else 0]


def _lines(language: str) -> Iterator[tuple[str, ...]]:
    folder = folder_of(language)
    for path in sorted([*folder.glob("topics.tsv"), *folder.glob("topics/*.tsv")]):
        yield from bundled.rows_of(path)


@cache
def every_topic(is_british: bool = False, language: str = ENGLISH) -> tuple[Listed, ...]:
    return tuple(
        Listed(
            title,
            _spelling(name, is_british),
            tuple(themes.split(", ")),
            audience == "children",
            tuple(_spelling(word, is_british) for word in words.split(", ")),
            language,
        )
        for title, name, themes, audience, words in _lines(language)
    )


@cache
def topic_themes() -> tuple[str, ...]:
    """The themes that have topics. Some, such as the decades, have no file of loose words."""
    return tuple(sorted({theme for topic in every_topic() for theme in topic.themes}))


def theme_title(theme: str, language: str = ENGLISH) -> str:
    if names := language_named(language).theme_names.get(theme):
        return names["title"]
    if path := bundled.themes().get(theme):
        return bundled.heading_of(path, "Title") or theme.capitalize()
    return _TITLES_WITHOUT_A_FILE.get(theme, f"The {theme}")


def theme_words_name(theme: str, language: str) -> str:
    """What the words of a theme that has a file are called, as in "Find 5 birds"."""
    if names := language_named(language).theme_names.get(theme):
        return names["find"]
    return bundled.heading_of(bundled.themes()[theme], "Find")


def topics_on(
    themes: Sequence[str], is_british: bool = False, for_children: bool = False, language: str = ENGLISH
) -> list[Listed]:
    """The bundled topics of any of these themes."""
    return [
        topic
        for topic in every_topic(is_british, language)
        if (ALL in themes or set(themes) & set(topic.themes)) and (topic.is_for_children or not for_children)
    ]


@cache
def as_topic(listed: Listed) -> Topic:
    typed = {spell(word, listed.language): word for word in listed.words}
    clues: dict[str, str] = {}
    for theme in reversed(listed.themes):
        path = folder_of(listed.language) / "themes" / f"{theme}.txt"
        known = bundled.clued_words(path) if path.exists() else {}
        clues |= {word: known[word] for word in typed if known.get(word)}
    name_tiles = spell(listed.name, listed.language)
    spellings = {
        word: text for word, text in (typed | {name_tiles: listed.name}).items() if text.upper() != word or "ß" in text
    }
    return Topic(
        listed.title, listed.name, "", tuple(sorted(typed)), name_tiles, spellings, {}, clues, themes=listed.themes
    )
