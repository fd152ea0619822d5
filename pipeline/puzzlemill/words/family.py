"""The family filter's lists."""

from functools import cache

from puzzlemill import bundled

FAMILY_LISTS = ("blocked", "unpleasant", "not-for-children", "grim")
FAMILY_FILES = {name: bundled.DICTIONARIES / "family" / f"{name}.txt" for name in FAMILY_LISTS}


@cache
def family_words(name: str) -> frozenset[str]:
    lines = FAMILY_FILES[name].read_text(encoding="utf-8").upper().splitlines()
    return frozenset(filter(str.isalpha, lines))
