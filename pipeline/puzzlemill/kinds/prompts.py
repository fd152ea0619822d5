"""Ways to ask for a word without printing it."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache

from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import AnySection, Hints
from puzzlemill.kinds.view import Asked, Prompt, Wording
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.spelling import spell


def first_letter(word: str) -> str:
    """With a blank for each of the others."""
    return " ".join(word[0] + "_" * (len(word) - 1))


def lengths(word: str, typed: str) -> str:
    """As a crossword gives them: 3,5 for ice cream. An article or an ending that is not on the tiles is not counted."""
    parts = re.split("[ ¿¡-]+", typed)
    on_tiles = [part for part in parts if spell(part, "fold") in spell(word, "fold")]
    for counted in (parts, on_tiles):
        sizes = [size for part in counted if (size := len(spell(part, "keep")))]
        if sum(sizes) == len(word):
            return ",".join(map(str, sizes))
    return str(len(word))


@lru_cache(maxsize=1)
def _rude_words(blocked: frozenset[str]) -> frozenset[str]:
    return family_words("blocked") | unpleasant_words() | blocked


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


def find_topic(record: Record, wording: Wording) -> str:
    """Ask for the puzzle's words by the name of its topic."""
    topic, count = record["topic"], len(record["hidden"])
    if topic["name"]:
        return wording.label("find_topic", count=count, name=topic["name"][0].upper() + topic["name"][1:])
    return wording.label("find_unnamed", count=count)


def hints_for(section: AnySection, wording: Wording) -> Hints:
    """Never `auto`, which goes by the whole list, so that all its sheets are alike."""
    hints = section.asking.hints or wording.hints
    if hints == "auto":
        return "clues" if section.asking.has_clues or section.clues else "bank"
    return hints


def as_typed(word: str, record: Record, section: AnySection, wording: Wording) -> str:
    if "topic" in record:  # where only phrases and names have spellings, and would stand out from the rest
        return wording.cased(record["spellings"].get(word, word).upper())
    return section.asking.typed.get(word) or record["spellings"].get(word) or wording.cased(word)


def asked_words(record: Record, section: AnySection, wording: Wording) -> list[Asked]:
    """The hidden words in the list's order. Among clues, a word that has none is jumbled."""
    hints, asked = hints_for(section, wording), []
    places = {word: place for place, word in enumerate(section.asking.typed)}
    for word in record["hidden"]:
        typed, hint = as_typed(word, record, section, wording), ""
        if hints == "clues" and word in record["clues"]:
            hint = record["clues"][word]
        elif hints != "bank":
            hint = " ".join(wording.cased(jumbled(word, wording.blocked)))
            if _has_clues(section, wording):
                hint = wording.label("jumble", letters=hint)
        asked.append(Asked(places.get(word, 0), word, typed, hint and f"{hint} ({lengths(word, typed)})"))
    return sorted(asked, key=lambda one: (one.place, wording.sort_key(one.word)))


def _has_clues(section: AnySection, wording: Wording) -> bool:
    return hints_for(section, wording) == "clues" and bool(section.asking.has_clues or section.clues)


def listing(asked: Sequence[Asked], section: AnySection, wording: Wording) -> Prompt:
    """A word bank, clues or jumbles."""
    if hints_for(section, wording) == "bank":
        return Prompt(wording.label("find_words"), bank=[one.typed for one in asked])
    heading = wording.label("clues" if _has_clues(section, wording) else "jumbles")
    return Prompt(heading, clues=[one.hint for one in asked])
