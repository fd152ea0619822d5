"""Ghost's word list. An opponent may play any word, so a rude one stays in the game and is masked in print."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from puzzlemill.kernels.arrays import Array
from puzzlemill.words.cache import cached, text_array
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.filter import WordFilter, summary_of
from puzzlemill.words.trie import Branches, alphabet_of, branch, encode, levels


class GhostWords:
    """Words are numbered from 1 in alphabetical order. The arrays go by number.

    A `rude` word is one that the family filter would mask; it is `blocked` only while the filter is on, or by the user.
    """

    def __init__(self, arrays: dict[str, Array]) -> None:
        self._names = arrays["names"]
        self.levels, self.lengths = arrays["levels"], arrays["lengths"]
        self.common, self.rude, self.blocked = arrays["common"], arrays["rude"], arrays["blocked"]
        self.prefixes = Branches(*(arrays[name] for name in Branches._fields))
        self.in_play = Branches(*(arrays[f"in_play_{name}"] for name in Branches._fields))
        self.size = len(self.levels) - 1
        facts = json.loads(arrays["facts"].tobytes())
        self.letters: str = facts["letters"]
        self.understood: list[str] = facts["understood"]
        self.warnings: list[str] = facts["warnings"]
        self.summary: str = facts["summary"]
        self.to_mask: frozenset[str] = frozenset(facts["to_mask"])  # listed or not, since a fragment can spell one

    @cached_property
    def names(self) -> list[str]:
        """Each word by its number."""
        return self._names.tobytes().decode().split("\n")

    def is_word(self, fragment: str) -> bool:
        at = bisect_left(self.names, fragment, 1)
        return at <= self.size and self.names[at] == fragment

    def is_common(self, fragment: str) -> bool:
        return self.is_word(fragment) and bool(self.common[bisect_left(self.names, fragment, 1)])

    def begins_word(self, fragment: str) -> bool:
        at = bisect_left(self.names, fragment, 1)
        return at <= self.size and self.names[at].startswith(fragment)

    def common_beginning(self, fragment: str) -> int:
        """How many common words begin with the fragment."""
        first, last = (bisect_left(self.names, bound, 1) for bound in (fragment, fragment + "\U0010ffff"))
        return int(self.common[first:last].sum())

    def extensions(self, fragment: str) -> Iterator[str]:
        """The fragments one letter longer that begin a word."""
        at = bisect_left(self.names, fragment + "\0", 1)
        while at <= self.size and self.names[at].startswith(fragment):
            longer = self.names[at][: len(fragment) + 1]
            yield longer
            at = bisect_left(self.names, longer + "\U0010ffff", at)


def ghost_filter(choice: WordChoice) -> WordFilter:
    """Drops no word for being rude, or for the sake of a grid's tiles."""
    return WordFilter(replace(choice, family_safe=False, block=(), plain_q=True))


def load_ghost_words(choice: WordChoice) -> GhostWords:
    return GhostWords(cached(choice.cache_key(), lambda: _arrays(choice)))


def _arrays(choice: WordChoice) -> dict[str, Array]:
    listing = ghost_filter(choice).apply()
    family = family_words("blocked", choice.language) | unpleasant_words(choice.language)
    to_mask = (family - set(choice.add)) | set(choice.block)
    blocked = to_mask if choice.family_safe else set(choice.block)
    letters = alphabet_of(listing.words)
    coded = encode(listing.words, letters)
    tree = branch(coded)
    facts = {
        "letters": letters,
        "understood": listing.understood,
        "warnings": listing.warnings,
        "summary": summary_of(len(listing.words), sum(listing.common), listing.dropped),
        "to_mask": sorted(to_mask),
    }
    return {
        "names": text_array("\n".join(["", *listing.words])),
        "facts": text_array(json.dumps(facts)),
        "levels": np.array([0, *listing.levels], np.uint8),
        "lengths": np.concatenate([[0], coded.lengths]).astype(np.uint8),
        "common": np.array([False, *listing.common]),
        "rude": np.array([False, *(word in to_mask for word in listing.words)]),
        "blocked": np.array([False, *(word in blocked for word in listing.words)]),
        **tree._asdict(),
        **{f"in_play_{name}": array for name, array in _up_to_words(tree)._asdict().items()},
    }


def _up_to_words(tree: Branches) -> Branches:
    """The prefixes that play can reach, about a third of them. A word that it cannot reach ends at the root."""
    is_word, reached = np.zeros(len(tree.parent), np.bool_), np.ones(len(tree.parent), np.bool_)
    is_word[tree.ends] = True
    for level in levels(tree):
        reached[level] = reached[tree.parent[level]] & ~is_word[tree.parent[level]]
    places = (np.cumsum(reached, dtype=np.int32) - 1) * reached
    return Branches(places[tree.parent[reached]], tree.letter[reached], places[tree.ends])
