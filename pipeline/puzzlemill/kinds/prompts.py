"""Ways to ask for a word without printing it."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, islice, pairwise

from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import UNAIDED, AnySection, Hints
from puzzlemill.kinds.view import Asked, Prompt, View, Wording
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.spelling import spell

LONGEST_JUMBLE, LONGEST_PIECE = 10, 6  # in letters; a longer word is jumbled in pieces


def first_letter(word: str) -> str:
    """With a blank for each of the others."""
    return " ".join(word[0] + "_" * (len(word) - 1))


def _sizes(word: str, typed: str) -> list[int]:
    """The length of each word of a term. An article or an ending that is not on the tiles is not counted."""
    parts = re.split("[ ¿¡-]+", typed)
    on_tiles = [part for part in parts if spell(part, "fold") in spell(word, "fold")]
    for counted in (parts, on_tiles):
        sizes = [size for part in counted if (size := len(spell(part, "keep")))]
        if sum(sizes) == len(word):
            return sizes
    return [len(word)]


def lengths(word: str, typed: str) -> str:
    """As a crossword gives them: 3,5 for ice cream."""
    return ",".join(map(str, _sizes(word, typed)))


@lru_cache(maxsize=1)
def _rude_words(blocked: frozenset[str]) -> frozenset[str]:
    return family_words("blocked") | unpleasant_words() | blocked


def jumbled(word: str, blocked: frozenset[str] = frozenset(), runs: Sequence[int] = ()) -> str:
    """The word's letters to unscramble, in an order that spells nothing rude; or, failing that, its first letter.

    `runs` are the lengths of the pieces within which letters move. The default is the whole word.
    """
    spans = [range(start, end) for start, end in pairwise([0, *accumulate(runs or [len(word)])])]
    plain = ["".join(word[at] for at in span) for span in spans]
    for attempt in range(200):
        ranks = [hashlib.sha256(f"{word}{attempt}/{at}".encode()).digest() for at in range(len(word))]
        pieces = ["".join(word[at] for at in sorted(span, key=ranks.__getitem__)) for span in spans]
        letters = "".join(pieces)
        is_mixed = all(new != old or len(set(old)) == 1 for new, old in zip(pieces, plain, strict=True))
        if is_mixed and letters != word and not forced_words(letters, "adjacent", _rude_words(blocked)):
            return letters
    return word[0] + "_" * (len(word) - 1)


def _runs(size: int) -> list[int]:
    """The lengths of the even pieces in which a word of this size is jumbled."""
    count = -(-size // LONGEST_PIECE) if size > LONGEST_JUMBLE else 1
    return [len(range(at, size, count)) for at in range(count)]


def jumble_of(word: str, typed: str, blocked: frozenset[str] = frozenset()) -> str:
    """A term jumbled word by word, with / between its words and + between the pieces of a long one."""
    parts = [_runs(size) for size in _sizes(word, typed)]
    letters = iter(jumbled(word, blocked, [run for runs in parts for run in runs]))
    return " / ".join(" + ".join(" ".join(islice(letters, run)) for run in runs) for runs in parts)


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
    """Never `auto`, which goes by the whole list, so that all its sheets are alike. A level comes before the choice."""
    hints, has_clues = section.asking.hints or wording.hints, section.asking.has_clues or bool(section.clues)
    if section.level == UNAIDED:
        return "clues" if has_clues and hints != "jumbles" else "jumbles"
    if hints == "both":
        return "both" if has_clues else "bank"
    if section.level:
        return "bank"
    if hints == "auto":
        return "clues" if has_clues else "bank"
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
        if hints in ("clues", "both") and word in record["clues"]:
            hint = record["clues"][word]
        elif hints != "bank":
            hint = wording.cased(jumble_of(word, typed, wording.blocked))
            if _has_clues(section, wording):
                hint = wording.label("jumble", letters=hint)
        asked.append(Asked(places.get(word, 0), word, typed, hint and f"{hint} ({lengths(word, typed)})"))
    return sorted(asked, key=lambda one: (one.place, wording.sort_key(one.word)))


def _has_clues(section: AnySection, wording: Wording) -> bool:
    return hints_for(section, wording) in ("clues", "both") and bool(section.asking.has_clues or section.clues)


def listing(asked: Sequence[Asked], section: AnySection, wording: Wording) -> Prompt:
    """A word bank, clues or jumbles. A bank over clues is in alphabetical order, so that it matches none of them."""
    hints = hints_for(section, wording)
    if hints == "both":
        bank = [one.typed for one in sorted(asked, key=lambda one: wording.sort_key(one.word))]
        return Prompt(wording.label("bank_and_clues"), bank=bank, clues=[one.hint for one in asked])
    if hints == "bank":
        return Prompt(wording.label("find_words"), bank=[one.typed for one in asked])
    heading = wording.label("clues" if _has_clues(section, wording) else "jumbles")
    return Prompt(heading, clues=[one.hint for one in asked])


def with_rings(view: View, wording: Wording) -> View:
    """The view with the first letter of each listed word ringed, and a note that says so."""
    if not view.asked:
        return view
    first, *rest = view.prompts
    noted = first._replace(note=f"{first.note} {wording.label('ringed_note')}".strip())
    return replace(view, prompts=[noted, *rest], ringed=[view.path(one.word)[0] for one in view.asked])
