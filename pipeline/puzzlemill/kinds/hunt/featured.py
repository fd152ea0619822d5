"""The order in which a section's featured words are tried."""

from functools import cached_property

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import random_bits, seeded
from puzzlemill.kernels.compiling import kernel
from puzzlemill.kinds.hunt.plantable import plantable_words
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import PLURAL, Lexicon

USUAL_LENGTH = 6  # with 7, the first word's length when the section asks for none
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


class FeaturedOrder:
    """Theme words, then the most familiar first. Words that crowd the grid come last, and have only one turn."""

    def __init__(self, section: Section[HuntPromises], lexicon: Lexicon) -> None:
        promises = section.promises
        plantable = plantable_words(lexicon, promises.q)
        rare = np.array([tile[0] in promises.rare_letters for tile in lexicon.tiles])
        rare_before = np.concatenate([[0], np.cumsum(rare[plantable.codes])])
        rare_count = rare_before[plantable.starts + plantable.lengths] - rare_before[plantable.starts]
        fits = (plantable.lengths <= promises.shape.cells) & (rare_count <= promises.max_rare)
        fits &= ~np.isin(plantable.numbers, [lexicon.number(word) for word in promises.hide])
        lengths = lexicon.lengths[plantable.numbers].astype(np.int64)
        longest = int(lengths[fits].max(initial=0))
        shortest = promises.featured_length or max(1, min(max(USUAL_LENGTH, promises.min_length), longest))
        fits &= lengths >= shortest
        self._fits, self._overlong = fits, lengths[fits] > shortest + 1
        self._crowding = self._overlong & (lengths[fits] * 10 > promises.shape.cells * 7)
        self._section, self._promises, self._lexicon, self._plantable = section, promises, lexicon, plantable
        self.roomy = int(np.count_nonzero(~self._crowding)) or len(self._crowding)
        self.shortest, self._longest = shortest, longest

    @cached_property
    def words(self) -> list[str]:
        """Shuffled only when asked for, since a run first checks that every section has some."""
        lexicon, plantable, fits, overlong = self._lexicon, self._plantable, self._fits, self._overlong
        numbers = plantable.numbers[fits]
        themed = np.isin(numbers, [lexicon.number(word) for word in self._promises.theme])
        unasked = overlong & ~themed & (self._promises.featured_length == 0)
        # All sections share one shuffle and cut it in different places, so a book seldom features a word twice.
        rng = seeded(self._section.seed, self._section.date, "deck")
        luck = np.empty(len(numbers), np.uint64)
        _draw_lots(plantable.codes, plantable.starts[fits], plantable.lengths[fits], rng, luck)
        luck += np.uint64(self._section.stream * _GOLDEN % 2**64)
        plural = lexicon.traits[numbers] & PLURAL
        order = np.lexsort((luck, plural, overlong, lexicon.levels[numbers] * ~themed, unasked, self._crowding))
        return list(map(lexicon.names.__getitem__, numbers[order].tolist()))

    def __getitem__(self, index: int) -> str:
        self.require_words()
        return self.words[index if index < len(self.words) else (index - len(self.words)) % self.roomy]

    def crowds(self, index: int) -> bool:
        return self.roomy <= index < len(self.words)

    def require_words(self) -> None:
        if not self._longest:
            raise InputError(f"no common word can be planted on {self._promises.shape}. Change the size or the words.")
        if not self.roomy:
            raise InputError(
                f"featured_length asks for {self.shortest} letters, but the longest common word that can be "
                f"planted on {self._promises.shape} has {self._longest}."
            )
