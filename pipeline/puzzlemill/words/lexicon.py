"""A filtered word list with its tries, ready for the kernels."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from puzzlemill import bundled, limits
from puzzlemill.errors import InputError
from puzzlemill.kernels.arrays import Array
from puzzlemill.words.cache import cached
from puzzlemill.words.files import read_bytes
from puzzlemill.words.saved import pack_words, unpack_words
from puzzlemill.words.sieve import Sieve, WordChoice, WordList
from puzzlemill.words.trie import NODE, Branches, alphabet_of, branch, build_trie, encode

# A word's traits, as bits.
LISTED, COMMON, BLOCKED, PLURAL, BASIC = 1, 2, 4, 8, 16
RARE_PER_THOUSAND = 5  # below this share of a list's letters, a letter is rare; in English that is JQXZ


class Lexicon:
    """Words are numbered from 1 in alphabetical order; blocked words that do not count come after them."""

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays
        self.traits, self.levels, self.lengths = arrays["traits"], arrays["levels"], arrays["lengths"]
        facts = json.loads(arrays["facts"].tobytes())
        self.size: int = facts["size"]
        self.tiles: list[str] = facts["tiles"]
        self.notes: list[str] = facts["notes"]
        self.dropped: dict[str, int] = facts["dropped"]
        self.english: bool = facts["english"]
        self.source_digest: str = facts["source_digest"]
        self._unnumbered: list[str] = facts["unnumbered"]

    @cached_property
    def names(self) -> list[str]:
        """Each word by its number."""
        return self.arrays["names"].tobytes().decode().split("\n")

    @cached_property
    def blocked(self) -> frozenset[str]:
        return frozenset([*(self.names[number] for number in self.having(BLOCKED).tolist()), *self._unnumbered])

    @cached_property
    def rare_letters(self) -> str:
        if self.english:
            return "JQXZ"
        text = "".join(self.names[: self.size + 1])
        letters = sorted({tile[0] for tile in self.tiles})
        return "".join(letter for letter in letters if text.count(letter) * 1000 < RARE_PER_THOUSAND * len(text))

    @property
    def summary(self) -> str:
        dropped = "; ".join(f"{count:,} {reason}" for reason, count in self.dropped.items())
        common = len(self.having(COMMON))
        return f"Word list: {self.size:,} words, {common:,} common. Dropped from it: {dropped or 'none'}."

    @cached_property
    def trie(self) -> Array:
        return self.arrays["trie"].view(NODE)  # saving loses the alignment, and a kernel would compile again

    @cached_property
    def common_trie(self) -> Array:
        """Only the common and the blocked words, which are all that a search looks at."""
        return self.arrays.get("common_trie", self.trie).view(NODE)

    @property
    def prefixes(self) -> Branches:
        """For Ghost, in place of the tries."""
        return Branches(*(self.arrays[name] for name in Branches._fields))

    @property
    def saved(self) -> bytes:
        return self.arrays["saved"].tobytes()

    def having(self, trait: int) -> Array:
        return np.flatnonzero(self.traits & trait)

    def number(self, word: str) -> int:
        """The word's number, or 0 if it neither counts nor is blocked."""
        for low, high in ((1, self.size + 1), (self.size + 1, len(self.names))):
            at = bisect_left(self.names, word, low, high)
            if at < high and self.names[at] == word:
                return at
        return 0

    def extensions(self, fragment: str) -> Iterator[str]:
        """The fragments one letter longer that begin a word."""
        at = bisect_left(self.names, fragment + "\0", 1, self.size + 1)
        while at <= self.size and self.names[at].startswith(fragment):
            yield (longer := self.names[at][: len(fragment) + 1])
            at = bisect_left(self.names, longer + "\U0010ffff", at, self.size + 1)

    def begins_word(self, fragment: str) -> bool:
        at = bisect_left(self.names, fragment, 1, self.size + 1)
        return at <= self.size and self.names[at].startswith(fragment)


def load_lexicon(choice: WordChoice) -> Lexicon:
    def build() -> dict[str, Array]:
        listing = Sieve(choice).sift()
        if not listing.words:
            dropped = "; ".join(f"{count:,} {reason}" for reason, count in listing.dropped.items())
            raise InputError(f"{choice.name}: no usable words" + (f" (dropped: {dropped})." if dropped else "."))
        return _arrays(listing, choice.plain_q, choice.ghost)

    # A file's name is in its notes and can decide how it is read; its folder does not matter.
    source, common = (Path(item.name) if isinstance(item, Path) else item for item in (choice.source, choice.common))
    settings = repr(replace(choice, source=source or "", common=common)).encode()
    return Lexicon(cached([settings, *map(read_bytes, choice.files)], build))


def saved_lexicon(data: bytes, name: str, plain_q: bool) -> Lexicon:
    """The lexicon of an earlier run, from the words saved with it."""
    arrays = cached([data, bytes([plain_q])], lambda: _arrays(unpack_words(data, name), plain_q, ghost=False))
    return Lexicon(arrays | {"saved": np.frombuffer(data, np.uint8)})


def _tiles(letters: str, plain_q: bool) -> list[str]:
    if "Q" not in letters or "U" not in letters:
        return list(letters)
    if len(letters) < limits.LETTERS_IN_ALPHABET:
        return [*letters, "QU"]
    return [letter if plain_q or letter != "Q" else "QU" for letter in letters]


def _arrays(listing: WordList, plain_q: bool, ghost: bool) -> dict[str, Array]:
    letters = alphabet_of(listing.words)
    listed, blocked = set(listing.words), set(listing.blocked)
    unlisted = [] if ghost else [word for word in listing.blocked if word not in listed and set(word) <= set(letters)]
    names = [*listing.words, *unlisted]
    coded = encode(names, letters)
    levels = np.array([0, *listing.levels, *[0] * len(unlisted)], np.uint8)
    traits = np.array([0, *(BLOCKED * (word in blocked) for word in names)], np.uint8)
    counting = slice(1, len(listing.words) + 1)
    plural = np.array([word.endswith("S") and word[:-1] in listed for word in listing.words])
    basic = levels[counting] <= bundled.TIERS["basic"]
    traits[counting] |= (LISTED + COMMON * np.array(listing.common) + PLURAL * plural + BASIC * basic).astype(np.uint8)
    tiles = list(letters) if ghost else _tiles(letters, plain_q)
    facts = {name: getattr(listing, name) for name in ("notes", "dropped", "english", "source_digest")}
    facts["unnumbered"] = sorted(blocked - listed) if ghost else []  # to mask where they turn up as fragments
    arrays = {
        "names": np.frombuffer("\n".join(["", *names]).encode(), np.uint8),
        "facts": np.frombuffer(json.dumps(facts | {"size": len(listing.words), "tiles": tiles}).encode(), np.uint8),
        "levels": levels,
        "traits": traits,
        "lengths": np.concatenate([[0], coded.lengths]).astype(np.uint8),
    }
    if ghost:
        return arrays | branch(coded)._asdict()
    arrays["saved"] = np.frombuffer(pack_words(listing), np.uint8)
    arrays["trie"] = build_trie(coded, np.arange(1, len(names) + 1), tiles)
    searched = np.flatnonzero(traits[1:] & (COMMON | BLOCKED))
    if len(searched) < len(names):
        arrays["common_trie"] = build_trie(coded.only(searched), searched + 1, tiles)
    return arrays
