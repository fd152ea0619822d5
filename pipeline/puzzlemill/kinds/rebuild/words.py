"""The words that a rebuild can list. No letter is on its grid twice, so none is in a word twice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puzzlemill.kernels.arrays import Array
from puzzlemill.words.forms import stem
from puzzlemill.words.lexicon import COMMON, INFLECTED, Lexicon
from puzzlemill.words.taste import Taste
from puzzlemill.words.trie import encode

SHORTEST = 3
# Merit is in points, of which a letter of length is worth ten.
FOR_LENGTH = (0, 0, 0, 0, 20, 34, 44, 50, 54)
FOR_LEVEL = ((20, 0), (35, -8), (40, -24), (255, -36))  # up to each level of rarity
FOR_ENDING = -14
FOR_THEME = 150  # which puts a theme's words before any other


class Spelt(NamedTuple):
    """Words as letter numbers: word i is `codes[starts[i] : starts[i] + lengths[i]]`."""

    codes: Array
    starts: Array
    lengths: Array
    letters: Array  # [word] -> its letters, as a mask


class Vocabulary(NamedTuple):
    alphabet: str
    names: list[str]
    words: Spelt
    merit: Array  # [word] -> how well it reads in a list
    family: Array  # [word] -> a number that it shares with its other forms, and with words that only begin like them
    rarity: Array  # [letter] -> 0 for one that is in many words, up to 4
    blocked: Spelt


@lru_cache(maxsize=2)  # a run's sections mostly share one
def vocabulary(lexicon: Lexicon, taste: Taste) -> Vocabulary:
    alphabet = "".join(tile for tile in lexicon.tiles if len(tile) == 1)
    common = [lexicon.names[number] for number in lexicon.having(COMMON).tolist()]
    grim = taste.grim
    names = [word for word in _traceable(common, alphabet) if len(word) >= SHORTEST and word not in grim]
    numbers = np.array([lexicon.number(word) for word in names], np.intp)
    families: dict[str, int] = {}
    family = np.array([families.setdefault(_family(word), len(families)) for word in names], np.int64)
    uses = Counter("".join(names))
    rarity = np.array([min(4, len(names) // (12 * uses[letter] + 1)) for letter in alphabet], np.int64)
    blocked = _spelt(_traceable(sorted(lexicon.blocked), alphabet), alphabet)
    return Vocabulary(alphabet, names, _spelt(names, alphabet), _merit(lexicon, numbers), family, rarity, blocked)


def with_theme(known: Vocabulary, theme: Sequence[str]) -> tuple[Vocabulary, Array]:
    """The vocabulary with a theme's words among its best, and their numbers."""
    theme = _traceable(theme, known.alphabet)
    if not theme:
        return known, np.zeros(0, np.int64)
    wanted = set(theme)
    numbers = {word: number for number, word in enumerate(known.names) if word in wanted}
    added = [word for word in theme if word not in numbers]
    numbers |= {word: number for number, word in enumerate(added, len(known.names))}
    favoured, words = np.array([numbers[word] for word in theme], np.int64), known.words
    if added:
        more = _spelt(added, known.alphabet)
        more = more._replace(starts=more.starts + len(words.codes))
        words = Spelt(*(np.concatenate(pair) for pair in zip(words, more, strict=True)))
    merit = np.concatenate([known.merit, np.zeros(len(added), np.int64)])
    merit[favoured] = [FOR_THEME + FOR_LENGTH[min(len(word), len(FOR_LENGTH) - 1)] for word in theme]
    # The maker keeps other words from clashing with a theme's, so these need no family of their own.
    family = np.concatenate([known.family, -1 - np.arange(len(added))])
    return known._replace(names=known.names + added, words=words, merit=merit, family=family), favoured


def _family(word: str) -> str:
    """Its first letter and the next consonant, which SING shares with SINGER and with SANG."""
    root = stem(word)
    return root[0] + root[1:].lstrip("AEIOUY")[:1]


def _traceable(words: Iterable[str], alphabet: str) -> list[str]:
    letters = set(alphabet)
    return [word for word in words if len(letters.intersection(word)) == len(word)]


def _spelt(words: Sequence[str], alphabet: str) -> Spelt:
    coded = encode(words, alphabet)
    letters = np.bitwise_or.reduceat(np.uint64(1) << coded.codes.astype(np.uint64), coded.starts)
    return Spelt(*coded, letters)


def _merit(lexicon: Lexicon, numbers: Array) -> Array:
    levels, points = np.array(FOR_LEVEL, np.int64).T
    merit: Array = np.array(FOR_LENGTH, np.int64)[np.minimum(lexicon.lengths[numbers], len(FOR_LENGTH) - 1)]
    merit += points[np.searchsorted(levels, lexicon.levels[numbers])]
    merit[lexicon.traits[numbers] & INFLECTED != 0] += FOR_ENDING
    return merit
