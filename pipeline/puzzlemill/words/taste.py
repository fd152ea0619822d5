"""What a reader sees without searching: the straight lines of a grid, and a printed list of chance words."""

import hashlib
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.language import ENGLISH, LANGUAGES


class Taste(NamedTuple):
    """What a section's new puzzles keep out of sight. By default, nothing."""

    digest: str = ""  # of the words that no line may read
    added: tuple[str, ...] = ()  # the grim words that `words.add` lets in
    language: str = ENGLISH

    @property
    def grim(self) -> frozenset[str]:
        return family_words("grim", self.language).difference(self.added) if self.digest else frozenset()


def taste_for(family_safe: bool, for_children: bool, added: Iterable[str], language: str = ENGLISH) -> Taste:
    if not family_safe:
        return Taste()
    grim = family_words("grim", language).intersection(added)
    return Taste(_digest(_unsightly(for_children, language)), tuple(sorted(grim)), language)


@cache
def unsightly_words(digest: str) -> frozenset[str]:
    """The words that a digest stands for. Another release's stands for none, so a longer list fails no stored grid."""
    if not digest:
        return frozenset()
    lists = (_unsightly(for_children, language) for language in LANGUAGES for for_children in (False, True))
    return next((words for words in lists if _digest(words) == digest), frozenset())


@cache
def _unsightly(for_children: bool, language: str) -> frozenset[str]:
    words = unpleasant_words(language)
    return words | family_words("not-for-children", language) if for_children else words


@cache
def _digest(words: frozenset[str]) -> str:
    return hashlib.sha256("\n".join(sorted(words)).encode()).hexdigest()[:12]
