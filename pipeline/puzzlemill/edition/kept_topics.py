"""Which stored puzzles a section of topics keeps. Each is known by its topic, and not by its place."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.record import topic_of
from puzzlemill.store.editions import StoredSection
from puzzlemill.words.topics import Topic

T = TypeVar("T")


class Kept(NamedTuple):
    """One position's topic as it now is, and its puzzles in each edition that has some, the vetoed ones first."""

    topic: Topic
    lines: list[tuple[StoredSection, list[bytes]]]


def as_it_now_is(stored: Topic, deck: Deck, usable: Callable[[Topic], Topic]) -> Topic | None:
    """None if the config no longer asks for it. A bundled topic stays as it was made, whatever a release has now."""
    if stored.is_own:
        return deck.find(stored)
    if not deck.has_theme_of(stored):
        return None
    today = deck.find(stored)
    return usable(replace(stored, star_clues=today.star_clues) if today else stored)


def kept_puzzles(stored: Sequence[StoredSection], now: Callable[[Topic], Topic | None]) -> list[Kept]:
    """The positions whose topics are still wanted. The first edition gives their order, and older ones add to it."""
    kept: dict[tuple[Topic, int], Kept] = {}
    for section in stored:
        turns = Counter[Topic]()
        for lines in section.positions():
            if topic := now(topic_of(json.loads(lines[-1]))):
                turns[topic] += 1
                kept.setdefault((topic, turns[topic]), Kept(topic, [])).lines.append((section, lines))
    return list(kept.values())


def in_users_order(positions: Sequence[tuple[Topic, T]], deck: Deck) -> list[tuple[Topic, T]]:
    """The user's topics in the order of their list, once round and then again. Bundled ones follow in each round."""
    turns, ranks = Counter[Topic](), []
    for at, (topic, _) in enumerate(positions):
        turns[topic] += 1
        place = deck.place_of(topic) if topic.is_own else None
        ranks.append((turns[topic], len(deck.own) if place is None else place, at))
    return [positions[at] for *_, at in sorted(ranks)]
