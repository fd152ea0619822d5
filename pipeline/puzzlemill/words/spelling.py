"""From a word as typed to the letters on its tiles."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Accents = Literal["fold", "keep"]

# Letters that Unicode does not take apart, and Ё, the one Cyrillic letter that its readers treat as an accent.
_FOLDED = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ё": "Е"}
_JOINERS = re.compile(r"[\s'’‘ʼ`´.,!?\-‐‑–—]")


@lru_cache(maxsize=4096)
def _fold(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    if unicodedata.name(base, "").startswith(("LATIN", "GREEK")):
        letter = base
    return "" if "\u0300" <= letter <= "\u036f" else _FOLDED.get(letter, letter)


def capitals(text: str, accents: Accents) -> str:
    """Upper case, with accents folded or composed. ß is SS either way, as it is in German capitals."""
    if text.isascii():
        return text.upper()
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).upper().replace("ẞ", "SS"))
    return "".join(map(_fold, text)) if accents == "fold" else text


def spell(text: str, accents: Accents) -> str:
    """The tiles' spelling of a word that the user named: don't is DONT, and ice cream is ICECREAM."""
    return capitals(_JOINERS.sub("", text), accents)


def has_bare_q(word: str) -> bool:
    return "Q" in word and "Q" in word.replace("QU", "")


def masked(word: str) -> str:
    """A word that must not be printed, with all but its first letter hidden."""
    return word[:1] + "*" * (len(word) - 1)
