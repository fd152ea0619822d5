"""The words and letters that grids are built from."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import QMode
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, kernel
from puzzlemill.words.cache import cached
from puzzlemill.words.lexicon import BLOCKED, COMMON, Lexicon
from puzzlemill.words.trie import Coded, encode


class PlantableWords(NamedTuple):
    """The common words that can be planted, as tile numbers, in order of length and then first tile."""

    codes: Array
    starts: Array
    lengths: Array  # in tiles
    numbers: Array  # in the lexicon
    ranges: Array  # [length * 64 + first tile] -> the first such word; the next entry ends the range
    by_place: Array  # [how many neighbours a cell has, tile] -> weight
    affinity: Array  # [tile, tile] -> how often they are side by side in words, as a percentage of chance


@lru_cache(maxsize=2)  # a run's sections mostly share one
def plantable_words(lexicon: Lexicon, q: QMode, asked_for: tuple[str, ...] = ()) -> PlantableWords:
    """A word that forces a blocked one is left out, unless it is `asked_for`."""
    found = _ingredients(lexicon, q)
    words, numbers = Coded(found["codes"], found["starts"], found["lengths"]), found["numbers"]
    clean = found["clean"] | np.isin(numbers, [lexicon.number(word) for word in asked_for])
    words, numbers = words.only(clean), numbers[clean]
    keys = words.lengths * 64 + words.codes[words.starts]
    order = np.argsort(keys, kind="stable")
    ranges = np.searchsorted(keys[order], np.arange(66 * 64 + 1))
    return PlantableWords(
        words.codes,
        words.starts[order],
        words.lengths[order],
        numbers[order],
        ranges,
        found["by_place"],
        found["affinity"],
    )


def _ingredients(lexicon: Lexicon, q: QMode) -> dict[str, Array]:
    def build() -> dict[str, Array]:
        words, numbers = _as_tiles(lexicon, q)
        by_place, affinity = _letter_tables(words, len(lexicon.tiles))
        clean = np.ones(len(numbers), np.bool_)
        if len(lexicon.having(BLOCKED)):
            _mark_forcing(lexicon.common_trie, lexicon.traits, words, clean)
        return {**words._asdict(), "numbers": numbers, "clean": clean, "by_place": by_place, "affinity": affinity}

    if not np.array_equal(lexicon.traits, lexicon.arrays["traits"]):
        return build()  # an entry for each of a term's lists would crowd out the rest
    parts = lexicon.arrays["names"].tobytes(), lexicon.traits.tobytes(), " ".join([q, *lexicon.tiles]).encode()
    return cached(parts, build)


def _as_tiles(lexicon: Lexicon, q: QMode) -> tuple[Coded, Array]:
    numbers, tiles = lexicon.having(COMMON), lexicon.tiles
    if not len(numbers):
        raise InputError("None of the words is common, so there is nothing to plant. Widen words.common.")
    if q == "tile" and "Q" in tiles and "U" in tiles and "QU" not in tiles:
        raise InputError(
            "With 64 letters there is no room for both Q and Qu. Set rules.q to adjacent in every section."
        )
    words, usable = lexicon.name_array[numbers].tolist(), np.ones(len(numbers), np.bool_)
    for at in [at for at, word in enumerate(words) if "Q" in word]:
        # A Q with no U after it can never keep the Q rule by itself.
        usable[at] = "Q" not in words[at].replace("QU", "")
        if q == "tile":
            words[at] = words[at].replace("QU", "q")
    return encode(words, "".join("q" if tile == "QU" else tile for tile in tiles)).only(usable), numbers[usable]


def _letter_tables(words: Coded, tiles: int) -> tuple[Array, Array]:
    """In whole numbers throughout, so that no platform's rounding can change a grid."""
    ends = np.cumsum(words.lengths)
    codes = words.codes[np.arange(words.lengths.sum()) + np.repeat(words.starts - ends + words.lengths, words.lengths)]
    uses = np.bincount(codes, minlength=tiles).tolist()
    inside = np.ones(len(codes), np.bool_)
    inside[ends - 1] = False
    before = np.flatnonzero(inside)
    pairs = np.bincount(codes[before].astype(np.int64) * tiles + codes[before + 1], minlength=tiles * tiles)
    pairs = (pairs.reshape(tiles, tiles) + pairs.reshape(tiles, tiles).T).tolist()
    total = max(1, len(codes))
    affinity = [
        [min(400, 5 + 50 * total * pairs[one][other] // max(1, uses[one] * uses[other])) for other in range(tiles)]
        for one in range(tiles)
    ]
    shares = [-(-10_000 * count // total) for count in uses]
    # Useful letters belong in the centre, and rare ones furthest out: frequency to the power 2, 1.5 and 1.
    edge, centre = [isqrt(share**3) for share in shares], [share**2 for share in shares]
    return np.array([shares] * 4 + [edge] * 4 + [centre], np.int64), np.array(affinity, np.int64)


@kernel
def _mark_forcing(trie: Array, traits: Array, words: Coded, clean: Array) -> None:
    """Clear `clean` for each word that has a blocked word in it, forwards or backwards."""
    for word in range(len(clean)):
        first, end = words.starts[word], words.starts[word] + words.lengths[word]
        for start in range(first, end):
            for step in (1, -1):
                node, at = np.uint64(0), start
                while first <= at < end and trie[node].letters >> np.uint64(words.codes[at]) & np.uint64(1):
                    earlier = (np.uint64(1) << np.uint64(words.codes[at])) - np.uint64(1)
                    node = trie[node].first + count_bits(trie[node].letters & earlier)
                    if traits[trie[node].word] & BLOCKED:
                        clean[word] = False
                    at += step
