"""How familiar each word is, by the levels in the bundled lists."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from puzzlemill import bundled
from puzzlemill.words.inflected import CHILDS_LEVEL, forms_of, known_level, list_file
from puzzlemill.words.language import ENGLISH

UNKNOWN_LEVEL = 95  # a word that the bundled lists lack
OWN_LEVEL = 35  # a word that the user named is at least this familiar
KIDS_FILE = bundled.DICTIONARIES / "kids.txt"


def list_path(name: str) -> Path:
    return list_file(name) if name in bundled.OTHER_LANGUAGES else bundled.DICTIONARIES / f"{name}.tsv"


@cache
def bundled_levels(name: str) -> dict[str, int]:
    if name in bundled.OTHER_LANGUAGES:
        return forms_of(name).levels
    cells = list_path(name).read_text(encoding="ascii").upper().split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def english_levels() -> dict[str, int]:
    """The levels for a user's own list. Where the bundled lists differ, the first one decides."""
    levels: dict[str, int] = {}
    for name in reversed(bundled.NATIONAL_LISTS):
        levels |= bundled_levels(name)
    return levels


def is_english(words: set[str]) -> bool:
    """Whether a fair share of the words are English. Other languages share under a tenth of their words with it."""
    known = bundled_levels("en-US").keys()
    return 4 * len(known & words) >= min(len(words), len(known))


def kids_words() -> Collection[str]:
    return bundled.clued_words(KIDS_FILE).keys()


def child_knows(word: str, language: str) -> bool:
    if language == ENGLISH:
        return word in kids_words()
    return forms_of(language).levels.get(word) == CHILDS_LEVEL


def _level(word: str, name: str) -> int:
    """For a list of another language, the rarer levels are not told apart, as that needs no more than its index."""
    if name in bundled.OTHER_LANGUAGES:
        return known_level(word, name) or bundled.TIERS["wide"]
    return bundled_levels(name).get(word, UNKNOWN_LEVEL)


def adult_knows(word: str, lists: Sequence[str] = bundled.NATIONAL_LISTS) -> bool:
    return any(_level(word, name) <= bundled.TIERS["standard"] for name in lists)


def unfamiliarity(word: str, language: str = ENGLISH) -> int:
    """A number that is higher for a word that fewer people know."""
    if language != ENGLISH:
        return _level(word, language)
    return 0 if word in kids_words() else min(_level(word, name) for name in bundled.NATIONAL_LISTS)
