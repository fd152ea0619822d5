"""A filtered word list with its tries, ready for the kernels."""

import copy
import json
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import compress

import numpy as np

from puzzlemill import bundled, limits
from puzzlemill.kernels.arrays import Array
from puzzlemill.words.cache import cached, text_array
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.filter import WordFilter, WordList, summary_of
from puzzlemill.words.forms import is_inflected, stem
from puzzlemill.words.inflected import forms_of
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.saved import pack_words, unpack_words
from puzzlemill.words.tiers import OWN_LEVEL, UNKNOWN_LEVEL
from puzzlemill.words.trie import NODE, alphabet_of, build_trie, encode

# A word's traits, as bits.
LISTED, COMMON, BLOCKED, PLURAL, BASIC, INFLECTED = 1, 2, 4, 8, 16, 32
RARE_PER_THOUSAND = 5  # below this share of a list's letters, a letter is rare; in English that is JQXZ


class Lexicon:
    """Words are numbered from 1 in alphabetical order; blocked words that do not count come after them.

    The tries also hold every section's own words, which count only in the lexicon that `with_words` gives.
    """

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays
        self.traits, self.levels, self.lengths = arrays["traits"], arrays["levels"], arrays["lengths"]
        self.stems = arrays["stems"]  # a number that the forms of one word share, among those that can be common
        facts = json.loads(arrays["facts"].tobytes())
        self.size: int = facts["size"]
        self.tiles: list[str] = facts["tiles"]
        self.understood: list[str] = facts["understood"]
        self.warnings: list[str] = facts["warnings"]
        self.dropped: dict[str, int] = facts["dropped"]
        self.english: bool = facts["english"]
        self.language: str = facts["language"]
        self.source_digest: str = facts["source_digest"]
        self._plain: Lexicon | None = None

    @property
    def plain(self) -> "Lexicon":
        """The lexicon without any section's own words."""
        return self._plain or self

    @property
    def is_tiered(self) -> bool:
        """Whether it is in a bundled language, which gives it tiers, family lists and star words."""
        return self.english or self.language != ENGLISH

    @cached_property
    def names(self) -> list[str]:
        """Each word by its number."""
        return self.arrays["names"].tobytes().decode().split("\n")

    @cached_property
    def name_array(self) -> Array:
        return np.array(self.names, object)

    @cached_property
    def blocked(self) -> frozenset[str]:
        return frozenset(self.names[number] for number in self.having(BLOCKED).tolist())

    @cached_property
    def rare_letters(self) -> str:
        if self.is_tiered:
            return language_named(self.language).rare_letters
        text = "".join(self.names[: self.size + 1])
        letters = sorted({tile[0] for tile in self.tiles})
        return "".join(letter for letter in letters if text.count(letter) * 1000 < RARE_PER_THOUSAND * len(text))

    @property
    def summary(self) -> str:
        return summary_of(len(self.having(LISTED)), len(self.having(COMMON)), self.dropped)

    @cached_property
    def trie(self) -> Array:
        return self.arrays["trie"].view(NODE)  # saving loses the alignment, and a kernel would compile again

    @cached_property
    def common_trie(self) -> Array:
        """Only the common, blocked and own words, which are all that a search looks at."""
        return self.arrays.get("common_trie", self.trie).view(NODE)

    @property
    def saved(self) -> bytes:
        return self.arrays["saved"].tobytes()

    def with_words(self, words: Iterable[str]) -> "Lexicon":
        """A section's lexicon, in which its own words are common. It shares this one's tries."""
        numbers = [self.number(word) for word in words]
        if not numbers:
            return self
        own = copy.copy(self)  # `number` has read the names by now, so they are shared too
        own._plain = self.plain
        own.traits, own.levels = self.traits.copy(), self.levels.copy()
        own.traits[numbers] |= LISTED | COMMON
        if self.is_tiered:
            own.levels[numbers] = np.minimum(own.levels[numbers], OWN_LEVEL)
        return own

    def can_count(self, word: str) -> bool:
        return 0 < self.number(word) <= self.size

    def having(self, trait: int) -> Array:
        return np.flatnonzero(self.traits & trait)

    def number(self, word: str) -> int:
        """The word's number, or 0 if it neither counts nor is blocked."""
        for low, high in ((1, self.size + 1), (self.size + 1, len(self.names))):
            at = bisect_left(self.names, word, low, high)
            if at < high and self.names[at] == word:
                return at
        return 0


def load_lexicon(choice: WordChoice) -> Lexicon:
    own, plain = {*choice.hide, *choice.theme}, replace(choice, hide=(), theme=())
    if own and isinstance(choice.source, str):
        # Words that are common already change nothing, so most spelling lists can share one entry of the cache.
        lexicon = load_lexicon(plain)
        if all(lexicon.traits[lexicon.number(word)] & COMMON for word in own):
            return lexicon
    return Lexicon(cached(choice.cache_key(), lambda: _arrays(WordFilter(plain).apply(), choice.plain_q, own)))


def saved_lexicon(data: bytes, name: str, plain_q: bool, own: Iterable[str]) -> Lexicon:
    """The lexicon of an earlier run, from the words saved with it and its sections' `own`."""
    own = sorted(set(own))
    key = [data, bytes([plain_q]), "\n".join(own).encode()]
    arrays = cached(key, lambda: _arrays(unpack_words(data, name), plain_q, set(own)))
    return Lexicon(arrays | {"saved": np.frombuffer(data, np.uint8)})


def _tiles(letters: str, plain_q: bool) -> list[str]:
    if "Q" not in letters or "U" not in letters:
        return list(letters)
    if len(letters) < limits.LETTERS_IN_ALPHABET:
        return [*letters, "QU"]
    return [letter if plain_q or letter != "Q" else "QU" for letter in letters]


def _arrays(listing: WordList, plain_q: bool, own: set[str]) -> dict[str, Array]:
    listed, blocked = set(listing.words), set(listing.blocked)
    words, word_levels, tiers = listing.words.copy(), listing.levels.copy(), listing.common.copy()
    spare = sorted(own - listed)
    if spare:
        rows = sorted([*zip(words, word_levels, tiers, strict=True), *((word, UNKNOWN_LEVEL, False) for word in spare)])
        words, word_levels, tiers = (list(column) for column in zip(*rows, strict=True))
    letters = alphabet_of(words)
    unlisted = [
        word for word in listing.blocked if word not in listed and word not in own and set(word) <= set(letters)
    ]
    names = [*words, *unlisted]
    coded = encode(names, letters)
    levels = np.array([0, *word_levels, *[0] * len(unlisted)], np.uint8)
    traits = np.array([0, *(BLOCKED if word in blocked else 0 for word in names)], np.uint8)
    counting = slice(1, len(words) + 1)
    plural = np.array([word.endswith("S") and word[:-1] in listed for word in words])
    basic = levels[counting] <= bundled.TIERS["basic"]
    traits[counting] |= (LISTED + COMMON * np.array(tiers) + PLURAL * plural + BASIC * basic).astype(np.uint8)
    traits[[bisect_left(words, word) + 1 for word in spare]] &= 255 ^ LISTED
    tiles = _tiles(letters, plain_q)
    facts = {
        name: getattr(listing, name)
        for name in ("understood", "warnings", "dropped", "english", "source_digest", "language")
    }
    arrays = {
        "names": text_array("\n".join(["", *names])),
        "facts": text_array(json.dumps(facts | {"size": len(words), "tiles": tiles})),
        "levels": levels,
        "traits": traits,
        "lengths": np.concatenate([[0], coded.lengths]).astype(np.uint8),
    }
    arrays["saved"] = np.frombuffer(pack_words(listing), np.uint8)
    arrays["trie"] = build_trie(coded, np.arange(1, len(names) + 1), tiles)
    may_be_common = traits[1:] & (COMMON | BLOCKED) != 0
    may_be_common[[bisect_left(words, word) for word in own]] = True
    searched = np.flatnonzero(may_be_common)
    arrays["stems"] = np.arange(len(traits), dtype=np.int32)
    if listing.english or listing.language != ENGLISH:
        first: dict[str, int] = {}
        numbers = (searched[searched < len(words)] + 1).tolist()
        stems, inflected = _forms([words[number - 1] for number in numbers], listed, listing.language)
        arrays["stems"][numbers] = [first.setdefault(one, number) for one, number in zip(stems, numbers, strict=True)]
        traits[list(compress(numbers, inflected))] |= INFLECTED
    if len(searched) < len(names):
        arrays["common_trie"] = build_trie(coded.only(searched), searched + 1, tiles)
    return arrays


def _forms(words: list[str], listed: set[str], language: str) -> tuple[list[str], list[bool]]:
    """For each word, what it shares with its other forms, and whether it has an ending."""
    if language == ENGLISH:
        return list(map(stem, words)), [is_inflected(word, listed) for word in words]
    bases = [forms_of(language).bases.get(word, word) for word in words]
    return bases, [base != word for base, word in zip(bases, words, strict=True)]
