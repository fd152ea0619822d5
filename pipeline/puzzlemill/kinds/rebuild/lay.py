"""Lays a grid of different letters, a word at a time, so that the words share many of their tiles.

Each letter has one place, so a word is on the grid just when each of its letters touches the next. No trie is needed.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit
from puzzlemill.kinds.rebuild.cells import around, bit, without_lowest
from puzzlemill.kinds.rebuild.words import Spelt
from puzzlemill.limits import LETTERS_IN_ALPHABET

HAND = 4000  # the words that one grid is laid from
LUCK = 30  # points of merit, at most
NEW_LETTER = 9  # what a word loses for each tile that it takes
RARE_LETTER = 6  # and wins back for each degree of that letter's rarity


class Layout(NamedTuple):
    """Each of the first three has, for each letter, its cell as a mask, or 0."""

    places: Array
    trial: Array  # with one more word
    best: Array  # with the best such word so far
    reach: Array  # [place in a word] -> the cells from which the word might be finished
    hand: Array  # the words that may yet fit
    worth: Array  # of each word in the hand
    found: Array  # the words on the finished grid
    favoured: Array  # words that are in the hand whatever else is


def new_layout(words: int) -> Layout:
    places, trial, best, reach = np.zeros((4, LETTERS_IN_ALPHABET), uint64)
    hand, worth = np.zeros((2, HAND), np.int64)
    return Layout(places, trial, best, reach, hand, worth, np.zeros(words, np.int64), np.zeros(0, np.int64))


@helper
def _copy(places: Array, into: Array) -> None:
    for letter in range(len(places)):
        into[letter] = places[letter]


@helper
def _is_on(words: Spelt, word: int, places: Array, letters: Any) -> bool:
    if words.letters[word] & ~letters:
        return False
    for at in range(words.starts[word] + 1, words.starts[word] + words.lengths[word]):
        if not around(places[words.codes[at - 1]]) & places[words.codes[at]]:
            return False
    return True


@helper
def _is_clean(blocked: Spelt, places: Array, letters: Any) -> bool:
    word = 0
    while word < len(blocked.letters) and not _is_on(blocked, word, places, letters):
        word += 1
    return word == len(blocked.letters)


@helper
def _try_word(words: Spelt, word: int, free: Any, layout: Layout, rng: Array) -> bool:
    """Put the word's new letters in `trial`. A walk that meets its own tail fails, and is not tried again."""
    start, length, reach = words.starts[word], words.lengths[word], layout.reach
    allowed = ~uint64(0)
    for at in range(length - 1, -1, -1):
        place = layout.places[words.codes[start + at]]
        reach[at] = allowed & (place if place else free)
        if not reach[at]:
            return False
        allowed = around(reach[at])
    _copy(layout.places, layout.trial)
    allowed, used = ~uint64(0), uint64(0)
    for at in range(length):
        choices = reach[at] & allowed & ~used
        if not choices:
            return False
        cell = bit(any_cell(rng, choices))
        layout.trial[words.codes[start + at]] = cell
        allowed, used = around(cell), used | cell
    return True


@helper
def _cost_of(new_letters: Any, rarity: Array) -> int:
    cost = 0
    while new_letters:
        cost += NEW_LETTER - RARE_LETTER * rarity[lowest_bit(new_letters)]
        new_letters = without_lowest(new_letters)
    return cost


@helper
def _lay_words(words: Spelt, rarity: Array, blocked: Spelt, free: Any, layout: Layout, rng: Array) -> tuple[Any, Any]:
    """Add the best word of the hand that fits, until none does. Returns the letters laid, and the cells left."""
    letters, held = uint64(0), min(HAND, len(words.letters))
    while free and held:
        kept, best_worth, best_letters = 0, -1000, letters
        for at in range(held):
            word, worth = layout.hand[at], layout.worth[at]
            new = words.letters[word] & ~letters
            if not new or count_bits(new) > count_bits(free):
                continue
            now = worth - _cost_of(new, rarity) if letters else worth
            if now > best_worth:
                if not (_try_word(words, word, free, layout, rng) and _is_clean(blocked, layout.trial, letters | new)):
                    continue
                best_worth, best_letters = now, letters | new
                _copy(layout.trial, layout.best)
            layout.hand[kept], layout.worth[kept] = word, worth
            kept += 1
        if best_letters == letters:
            break
        letters, held = best_letters, kept
        for letter in range(len(rarity)):
            layout.places[letter] = layout.best[letter]
            free &= ~layout.best[letter]
    return letters, free


@helper
def _fill(spare: Any, letters: Any, free: Any, blocked: Spelt, places: Array, rng: Array) -> Any:
    """Put spare letters in the cells that no word reached. Returns all the letters, or none if they ran out."""
    while free and spare:
        letter, cell = any_cell(rng, spare), bit(any_cell(rng, free))
        spare &= ~bit(letter)
        places[letter] = cell
        if _is_clean(blocked, places, letters | bit(letter)):
            letters, free = letters | bit(letter), free & ~cell
        else:
            places[letter] = 0
    return uint64(0) if free else letters


@kernel
def lay(words: Spelt, merit: Array, rarity: Array, blocked: Spelt, grid: int, layout: Layout, rng: Array) -> int:
    """Fill `places` with a grid that has no blocked word. Returns how many words are in `found`: 0 if it failed."""
    alphabet, total = uint64(0), len(merit)
    for letter in range(len(rarity)):
        layout.places[letter] = 0
        alphabet |= bit(letter)
    for at in range(min(HAND, total)):
        layout.hand[at] = layout.favoured[at] if at < len(layout.favoured) else below(rng, total)
        layout.worth[at] = merit[layout.hand[at]] + below(rng, LUCK)
    letters, free = _lay_words(words, rarity, blocked, uint64(grid), layout, rng)
    letters = _fill(alphabet & ~letters, letters, free, blocked, layout.places, rng)
    count = 0
    for word in range(total):
        if _is_on(words, word, layout.places, letters):
            layout.found[count] = word
            count += 1
    return count
