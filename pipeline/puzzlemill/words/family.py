"""The family filter's lists."""

from functools import cache
from pathlib import Path

from puzzlemill.words.language import ENGLISH, folder_of
from puzzlemill.words.spelling import capitals

FAMILY_LISTS = ("blocked", "unpleasant", "near-swears", "not-for-children", "grim")


def family_files(language: str = ENGLISH) -> dict[str, Path]:
    """A language with no list of words that are not for children keeps its grim ones from them."""
    paths = {name: folder_of(language) / "family" / f"{name}.txt" for name in FAMILY_LISTS}
    if not paths["not-for-children"].exists():
        paths["not-for-children"] = paths["grim"]
    return paths


@cache
def family_words(name: str, language: str = ENGLISH) -> frozenset[str]:
    """The words of one list, as the tiles spell them."""
    text = capitals(family_files(language)[name].read_text(encoding="utf-8"), language)
    words = (line.partition("#")[0].strip() for line in text.splitlines())
    return frozenset(filter(str.isalpha, words))


@cache
def unpleasant_words(language: str = ENGLISH) -> frozenset[str]:
    """The words that may be traceable, but are never counted or printed."""
    return family_words("unpleasant", language) | family_words("near-swears", language)
