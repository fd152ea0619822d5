"""Ways to ask for a word without printing it."""

import hashlib
import re
from functools import lru_cache

from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.section import AnySection
from puzzlemill.kinds.view import Wording
from puzzlemill.words.family import family_words
from puzzlemill.words.spelling import spell


def first_letter(word: str) -> str:
    """With a blank for each of the others."""
    return " ".join(word[0] + "_" * (len(word) - 1))


def lengths(word: str, typed: str) -> str:
    """As a crossword gives them: 3,5 for ice cream."""
    parts = re.split("[ -]+", typed)
    if len(parts) == 1:
        return str(len(word))
    return ",".join(str(len(spell(part, "keep"))) for part in parts)


@lru_cache(maxsize=1)
def _rude_words(blocked: frozenset[str]) -> frozenset[str]:
    return family_words("blocked") | family_words("unpleasant") | blocked


def jumbled(word: str, blocked: frozenset[str] = frozenset()) -> str:
    """The word's letters to unscramble, in an order that spells nothing rude; or, failing that, its first letter."""
    for attempt in range(200):
        order = sorted(range(len(word)), key=lambda at: hashlib.sha256(f"{word}{attempt}/{at}".encode()).digest())
        letters = "".join(word[at] for at in order)
        if letters != word and not forced_words(letters, "adjacent", _rude_words(blocked)):
            return letters
    return word[0] + "_" * (len(word) - 1)


def theme_words_name(section: AnySection, wording: Wording) -> str:
    """What a page calls them, as in "Find 5 birds"."""
    return section.theme_name or wording.label("theme_words", theme=section.theme_title or wording.label("theme"))
