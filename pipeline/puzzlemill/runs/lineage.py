"""Which stored section each section of a config is, wherever it now stands and whatever it is called."""

from collections.abc import Callable, Sequence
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


def _same_count(wanted: Wanted, stored: StoredSection) -> bool:
    return (wanted.puzzles or 1) == stored.count


def _same_place(wanted: Wanted, stored: StoredSection) -> bool:
    return wanted.chapter == stored.saved["chapter"]


def _adjusted(wanted: Wanted, stored: StoredSection) -> bool:
    return is_adjustment(wanted.recipe, stored.saved["recipe"])


Clue = Callable[[Wanted, StoredSection], bool]
# The surest first. Sections that no clue tells apart are paired in order.
_SAME: list[list[Clue]] = [
    [_same_recipe, _same_title, _same_count],
    [_same_recipe, _same_title],
    [_same_recipe, _same_count],
    [_same_recipe],
]
_ADJUSTED: list[list[Clue]] = [
    [_adjusted, _same_title, _same_count],
    [_adjusted, _same_title],
    [_adjusted, _same_place],
]


def lineages(wanted: Sequence[Wanted], editions: Sequence[Edition], current: Edition | None) -> dict[int, Lineage]:
    """By chapter. `editions` are those of the config's seed, the newest first."""
    drawn = [stored for edition in editions for stored in edition.sections if stored.saved["origin"] == "drawn"]
    now = [stored for stored in drawn if stored.edition is current]
    before = [stored for stored in drawn if stored.edition is not current]
    matched: dict[int, StoredSection] = {}
    # A section of today's book is itself before it is a look-alike of one that was deleted.
    for candidates, tests in (
        (now, _SAME[:2]),
        (now, _ADJUSTED[:1]),
        (now, _SAME[2:]),
        (before, _SAME),
        (now, _ADJUSTED[1:]),
    ):
        for clues in tests:
            matched |= _paired(wanted, candidates, clues, matched)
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
