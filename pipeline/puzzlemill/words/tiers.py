"""How familiar each word is, by the levels in the bundled lists."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from puzzlemill import bundled

UNKNOWN_LEVEL = 95  # a word that the bundled lists lack
OWN_LEVEL = 35  # a word that the user named is at least this familiar
KIDS_FILE = bundled.DICTIONARIES / "kids.txt"


def list_path(name: str) -> Path:
    return bundled.DICTIONARIES / f"{name}.tsv"


@cache
def bundled_levels(name: str) -> dict[str, int]:
    cells = list_path(name).read_text(encoding="ascii").upper().split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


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


def adult_knows(word: str, lists: Sequence[str] = bundled.NATIONAL_LISTS) -> bool:
    return any(bundled_levels(name).get(word, UNKNOWN_LEVEL) <= bundled.TIERS["standard"] for name in lists)


def unfamiliarity(word: str) -> int:
    """A number that is higher for a word that fewer people know."""
    if word in kids_words():
        return 0
    return min(bundled_levels(name).get(word, UNKNOWN_LEVEL) for name in bundled.NATIONAL_LISTS)
