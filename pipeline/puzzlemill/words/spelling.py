"""From a word as typed to the letters on its tiles."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal

from puzzlemill.errors import InputError, clipped
from puzzlemill.words.language import language_named

Accents = Literal["fold", "keep"]
Tiles = str  # how words become tiles: one of Accents, or the code of a language that has a way of its own

# Letters that Unicode does not take apart, and Ё, the one Cyrillic letter that its readers treat as an accent.
_FOLDED = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ё": "Е"}
_JOINERS = re.compile(r"[\s'’‘ʼ`´.,!?\-‐‑–—\xad]")
_DOTTED_I = "İ"


@lru_cache(maxsize=4096)
def _fold(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    if unicodedata.name(base, "").startswith(("LATIN", "GREEK")):
        letter = base
    return "" if "\u0300" <= letter <= "\u036f" else _FOLDED.get(letter, letter)


def capitals(text: str, accents: Tiles, kept: str = "") -> str:
    """Upper case, with accents composed, or folded on all but the `kept` capitals.

    ß is SS either way, as it is in German capitals. Where İ is kept it is the capital of i, as in Turkish.
    """
    if _DOTTED_I in kept:
        text = re.sub("i\u0307?", _DOTTED_I, unicodedata.normalize("NFC", text))
    if text.isascii():
        return text.upper()
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).upper().replace("ẞ", "SS"))
    if accents == "keep":
        return text
    spell_as: Mapping[str, str] = {}
    if accents != "fold":
        language = language_named(accents)
        kept, spell_as = kept + language.keep_letters, language.spell_as
    for letter in set(text).difference(kept):
        if not letter.isascii():
            text = text.replace(letter, spell_as.get(letter) or _fold(letter))
    return text


def spell(text: str, accents: Tiles, kept: str = "") -> str:
    """The tiles' spelling of a word that the user named: don't is DONT, and ice cream is ICECREAM."""
    return capitals(_JOINERS.sub("", text), accents, kept)


def letters_to_keep(typed: str) -> str:
    """The accented capitals in `ñ` or `Ä, Ö, Ü`, in one order. To keep ı is to keep İ apart from it."""
    if "ß" in typed.lower():
        raise InputError("ß is always SS on the tiles, so it cannot be kept; take it out")
    letters = spell(typed.replace("ı", _DOTTED_I), "keep")
    if letters and (not letters.isalpha() or letters.isascii()):
        raise InputError(f"'{clipped(typed)}' should be the accented letters to keep, such as Ñ or ÄÖÜ")
    return "".join(sorted(letter for letter in set(letters) if not letter.isascii()))


def kept_for(texts: Collection[str], accents: Tiles, kept: str) -> str:
    """`kept`, and İ too if these words keep their accents and are Turkish: a tenth have ı or İ, as no loanwords do."""
    if accents != "keep" or _DOTTED_I in kept:
        return kept
    turkish = sum("ı" in text or _DOTTED_I in text for text in texts)
    return kept + _DOTTED_I if turkish and 10 * turkish >= len(texts) else kept


def has_bare_q(word: str) -> bool:
    return "Q" in word and "Q" in word.replace("QU", "")


def masked(word: str) -> str:
    """A word that must not be printed, with all but its first letter hidden."""
    return word[:1] + "*" * (len(word) - 1)
