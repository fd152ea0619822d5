"""The order in which a section's featured words are tried."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import QMode
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import random_bits, seeded
from puzzlemill.kernels.compiling import kernel
from puzzlemill.kinds.hunt.plantable import plantable_words
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.promises import blame
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import INFLECTED, PLURAL, Lexicon
from puzzlemill.words.stars import Pool, star_clues

USUAL_LENGTH = 6  # with 7, the first word's length when the section asks for none
OWN, THEME, STAR, BASE_FORM, INFLECTION = range(5)  # the kinds of featured word, the best first
_GOLDEN = 0x9E3779B97F4A7C15


@kernel
def _draw_lots(codes: Array, starts: Array, lengths: Array, rng: Array, luck: Array) -> None:
    """A word's lot depends on its letters alone, so that adding or removing another word leaves the order be."""
    seed = rng[0]
    for word in range(len(luck)):
        lot = seed
        for at in range(starts[word], starts[word] + lengths[word]):
            rng[0] = lot ^ np.uint64(codes[at])
            lot = random_bits(rng)
        luck[word] = lot


@lru_cache(maxsize=2)
def _star_numbers(lexicon: Lexicon, pool: Pool, british: bool) -> list[int]:
    return [lexicon.number(word) for word in star_clues(pool, british)]


@lru_cache(maxsize=2)
def _rare_tiles(lexicon: Lexicon, q: QMode, asked_for: tuple[str, ...], rare_letters: str) -> Array:
    """How many each plantable word has."""
    words = plantable_words(lexicon, q, asked_for)
    rare = np.array([tile[0] in rare_letters for tile in lexicon.tiles])
    before = np.zeros(len(words.codes) + 1, np.int32)
    np.cumsum(rare[words.codes], out=before[1:])
    return np.asarray(before[words.starts + words.lengths] - before[words.starts])


class FeaturedOrder:
    """One form of each word, by kind. Words that crowd the grid come last, and have only one turn."""

    def __init__(self, section: Section[HuntPromises], lexicon: Lexicon) -> None:
        self._section, self._lexicon = section, lexicon
        promises = section.promises
        asked_for = promises.theme + promises.own_stars
        self.plantable = plantable = plantable_words(lexicon, promises.q, asked_for)
        rare_count = _rare_tiles(lexicon, promises.q, asked_for, promises.rare_letters)
        fits = (plantable.lengths <= promises.shape.cells) & (rare_count <= promises.max_rare)
        fits &= ~self._among(promises.hide)
        self._themed, self._own = self._among(promises.theme), self._among(promises.own_stars)
        if promises.on_theme:
            fits &= self._themed
        self._lengths = lexicon.lengths[plantable.numbers].astype(np.int64)
        self._longest = int(self._lengths[fits].max(initial=0))
        usual = max(1, min(max(USUAL_LENGTH, promises.min_length), self._longest))
        self.shortest = promises.featured_length or usual
        long_enough = self._lengths >= self.shortest
        self._fits = fits & (long_enough if promises.featured_length else long_enough | self._own)

    def _among(self, words: Iterable[str]) -> Array:
        return np.isin(self.plantable.numbers, [self._lexicon.number(word) for word in words])

    @cached_property
    def _ordered(self) -> tuple[list[str], int]:
        """Shuffled only when asked for, since a run first checks that every section has some."""
        section, lexicon, plantable, fits = self._section, self._lexicon, self.plantable, self._fits
        numbers, lengths = plantable.numbers[fits], self._lengths[fits]
        kinds = np.where(lexicon.traits[numbers] & (INFLECTED | PLURAL), INFLECTION, BASE_FORM).astype(np.uint8)
        kinds[np.isin(numbers, _star_numbers(lexicon, section.promises.stars, section.british))] = STAR
        kinds[self._themed[fits]], kinds[self._own[fits]] = THEME, OWN
        overlong = (lengths > self.shortest + 1) & (kinds != OWN)
        crowding = overlong & (lengths * 10 > section.promises.shape.cells * 7)
        # All sections share one shuffle and cut it in different places, so they seldom want the same word.
        luck, rng = np.empty(len(numbers), np.uint64), seeded(section.seed, section.date, "deck")
        _draw_lots(plantable.codes, plantable.starts[fits], plantable.lengths[fits], rng, luck)
        luck += np.uint64(section.stream * _GOLDEN % 2**64)
        levels = np.where(kinds > STAR, lexicon.levels[numbers], 0)
        order = np.lexsort((luck, levels, overlong & (kinds != THEME), kinds, crowding))
        order = order[np.sort(np.unique(lexicon.stems[numbers[order]], return_index=True)[1])]
        roomy = int(np.count_nonzero(~crowding[order]))
        return lexicon.name_array[numbers[order]].tolist(), roomy or len(order)

    @property
    def words(self) -> list[str]:
        return self._ordered[0]

    @property
    def roomy(self) -> int:
        """How many of them leave the grid room."""
        return self._ordered[1]

    def __getitem__(self, index: int) -> str:
        words, roomy = self._ordered
        return words[index if index < len(words) else (index - len(words)) % roomy]

    def crowds(self, index: int) -> bool:
        return self.roomy <= index < len(self.words)

    def require_words(self) -> None:
        promises = self._section.promises
        kind = "theme word" if promises.on_theme else "common word"
        if not self._longest:
            raise InputError(f"no {kind} can be planted on {promises.shape}. Change the size or the words.")
        if not self._fits.any():
            told = (
                f"featured_length asks for {self.shortest} letters, but the longest {kind} that can be "
                f"planted on {promises.shape} has {self._longest}."
            )
            raise InputError(blame("featured_length", told))
