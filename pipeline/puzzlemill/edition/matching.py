"""Which stored section each section of a config is, wherever it now stands and whatever it is called."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlemill.config.recipes import Recipe, is_adjustment
from puzzlemill.store.editions import Edition, StoredSection


class Wanted(NamedTuple):
    chapter: int
    title: str
    puzzles: int | None
    recipe: Recipe


class Lineage(NamedTuple):
    stream: int
    stored: list[StoredSection]  # the section in each edition that has it, the newest first


def _same_recipe(wanted: Wanted, stored: StoredSection) -> bool:
    return wanted.recipe == stored.saved["recipe"]


def _same_title(wanted: Wanted, stored: StoredSection) -> bool:
    return wanted.title == stored.saved["title"]


def _like_title(wanted: Wanted, stored: StoredSection) -> bool:
    """Words were only added to it, or only taken out."""
    one, other = (set(re.findall(r"\w+", title.casefold())) for title in (wanted.title, stored.saved["title"]))
    return one <= other or other <= one


def _same_count(wanted: Wanted, stored: StoredSection) -> bool:
    return (wanted.puzzles or 1) == stored.count


def _same_place(wanted: Wanted, stored: StoredSection) -> bool:
    return wanted.chapter == stored.saved["chapter"]


def _adjusted(wanted: Wanted, stored: StoredSection) -> bool:
    return is_adjustment(wanted.recipe, stored.saved["recipe"])


Clue = Callable[[Wanted, StoredSection], bool]
_UNCHANGED: list[Clue] = [_same_recipe, _same_title, _same_count]


def lineages(wanted: Sequence[Wanted], editions: Sequence[Edition], current: Edition | None) -> dict[int, Lineage]:
    """By chapter. `editions` are those of the config's seed, the newest first."""
    drawn = [stored for edition in editions for stored in edition.sections if stored.saved["origin"] == "drawn"]
    matched = _matched(wanted, drawn, current)
    taken, found = {stored.saved["position"] for stored in drawn}, {}
    for section in wanted:
        if match := matched.get(section.chapter):
            stream = match.saved["position"]
            kin = [stored for stored in drawn if stored.saved["position"] == stream and _adjusted(section, stored)]
            found[section.chapter] = Lineage(stream, [stored for stored in kin if stored.edition.is_sound])
        else:
            stream = section.chapter
            while stream in taken:
                stream += 1
            taken.add(stream)
            found[section.chapter] = Lineage(stream, [])
    return found


def _matched(wanted: Sequence[Wanted], drawn: list[StoredSection], current: Edition | None) -> dict[int, StoredSection]:
    now = [stored for stored in drawn if stored.edition is current]
    before = [stored for stored in drawn if stored.edition is not current]
    # The surest first. Sections that no clue tells apart are paired in order.
    tests: list[tuple[list[StoredSection], list[Clue]]] = [
        (_put_back(wanted, now, before), _UNCHANGED),
        (now, _UNCHANGED),
        (now, [_same_recipe, _same_title]),
        (now, [_adjusted, _same_title, _same_count]),
        (now, [_same_recipe, _like_title, _same_count]),
        # Renaming a section of today's book is likelier than swapping it for one that was deleted.
        (now, [_same_recipe, _same_count]),
        (before, _UNCHANGED),
        (now, [_same_recipe, _like_title]),
        (now, [_same_recipe]),
        (before, [_same_recipe, _same_title]),
        (before, [_same_recipe, _same_count]),
        (before, [_same_recipe]),
        (now, [_adjusted, _same_title]),
        (now, [_adjusted, _same_place]),
    ]
    matched: dict[int, StoredSection] = {}
    for candidates, clues in tests:
        matched |= _paired(wanted, candidates, clues, matched)
    return matched


def _put_back(wanted: Sequence[Wanted], now: list[StoredSection], before: list[StoredSection]) -> list[StoredSection]:
    """The sections of an earlier edition that had just these, unless today's book has them all."""
    if len(_paired(wanted, now, [_same_recipe, _same_title], {})) == len(wanted):
        return []
    for _, group in groupby(before, lambda stored: stored.edition):
        sections = list(group)
        if len(_paired(wanted, sections, _UNCHANGED, {})) == len(sections) == len(wanted):
            return sections
    return []


def _paired(
    wanted: Sequence[Wanted], candidates: list[StoredSection], clues: list[Clue], matched: dict[int, StoredSection]
) -> dict[int, StoredSection]:
    pairs, streams = {}, {stored.saved["position"] for stored in matched.values()}
    for section in wanted:
        if section.chapter in matched:
            continue
        for stored in candidates:
            if stored.saved["position"] not in streams and all(clue(section, stored) for clue in clues):
                pairs[section.chapter] = stored
                streams.add(stored.saved["position"])
                break
    return pairs
