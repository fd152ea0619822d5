"""Finds unsightly words along a board's rows, columns and diagonals, quickly enough to follow every move of a search.

The verifier reads the lines again by other means, in `kinds/checks.py`.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.grids.shape import SIDES, Shape, places
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper, kernel
from puzzlemill.words.lexicon import COMMON, Lexicon
from puzzlemill.words.taste import Taste, unsightly_words
from puzzlemill.words.trie import NODE, build_trie, encode

EDGE = -1
LONGEST = max(SIDES) + 1  # letters in a line, with a Qu tile


class Lines(NamedTuple):
    trie: Array  # of the words that no line may read
    onward: Array  # [cell, direction] -> the next cell, or EDGE


def lines_for(shape: Shape, tiles: Sequence[str], lexicon: Lexicon, taste: Taste) -> Lines:
    """For boards whose tiles are numbered as in `tiles`."""
    return Lines(_trie(_unwanted(lexicon, taste.digest), tuple(tiles)), _onward(shape))


@lru_cache(maxsize=4)
def _unwanted(lexicon: Lexicon, digest: str) -> frozenset[str]:
    """An unsightly word is common only where the user has asked for it."""
    words = (word for word in unsightly_words(digest) if len(word) <= LONGEST)
    return frozenset(word for word in words if not lexicon.traits[lexicon.number(word)] & COMMON)


@lru_cache(maxsize=8)
def _trie(words: frozenset[str], tiles: tuple[str, ...]) -> Array:
    letters = "".join(dict.fromkeys(tile[0] for tile in tiles))
    spellable = sorted(filter(set(letters).issuperset, words))
    if not spellable:
        return np.zeros(1, NODE)
    return build_trie(encode(spellable, letters), np.arange(1, len(spellable) + 1), tiles)


@cache
def _onward(shape: Shape) -> Array:
    cells = {place: cell for cell, place in enumerate(places(shape))}
    steps = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
    table = [[cells.get((row + down, column + across), EDGE) for down, across in steps] for row, column in cells]
    return np.array(table, np.int64)


@helper
def _child(trie: Array, node: Any, tile: Any) -> Any:
    """The node that a tile leads to, or 0 if no word goes on that way."""
    if tile == EMPTY or not trie[node].letters >> uint64(tile) & uint64(1):
        return uint64(0)
    return uint64(trie[node].first) + uint64(count_bits(trie[node].letters & (uint64(1) << uint64(tile)) - uint64(1)))


@helper
def words_in_lines(lines: Lines, board: Array) -> tuple[int, Any]:
    """How many unsightly words the board's lines read, and their cells."""
    trie, onward, count, cells = lines.trie, lines.onward, 0, uint64(0)
    for start in range(len(board)):
        first = _child(trie, uint64(0), board[start])
        for direction in range(8 if first else 0):
            node, cell, run = first, onward[start, direction], uint64(1) << uint64(start)
            while node and cell != EDGE:
                node, run = _child(trie, node, board[cell]), run | uint64(1) << uint64(cell)
                if trie[node].word:
                    count, cells = count + 1, cells | run
                cell = onward[cell, direction]
    return count, cells


@kernel
def has_clean_lines(lines: Lines, board: Array) -> bool:
    return words_in_lines(lines, board)[0] == 0
