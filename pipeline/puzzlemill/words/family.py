"""The family filter's lists."""

from functools import cache

from puzzlemill import bundled

FAMILY_LISTS = ("blocked", "unpleasant", "near-swears", "not-for-children", "grim")
FAMILY_FILES = {name: bundled.DICTIONARIES / "family" / f"{name}.txt" for name in FAMILY_LISTS}


@cache
def family_words(name: str) -> frozenset[str]:
    lines = FAMILY_FILES[name].read_text(encoding="utf-8").upper().splitlines()
    return frozenset(filter(str.isalpha, lines))


@cache
def unpleasant_words() -> frozenset[str]:
    """The words that may be traceable, but are never counted or printed."""
    return family_words("unpleasant") | family_words("near-swears")
