"""Finds unsightly words along a board's rows, columns and diagonals, quickly enough to follow every move of a search.

The verifier reads the lines again by other means, in `kinds/checks.py`.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, product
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

EDGE = 255
LONGEST = max(SIDES) + 1  # letters in a line, with a Qu tile


class Lines(NamedTuple):
    trie: Array  # of the words that no line may read
    openings: Array  # [first tile, second tile] -> a mask of the third tiles of those words
    rays: Array  # from each cell, the cells in each direction that has three or more, and then EDGE


def lines_for(shape: Shape, tiles: Sequence[str], lexicon: Lexicon, taste: Taste) -> Lines:
    """For boards whose tiles are numbered as in `tiles`."""
    return Lines(*_tables(_unwanted(lexicon, taste.digest), tuple(tiles)), _rays(shape))


@lru_cache(maxsize=4)
def _unwanted(lexicon: Lexicon, digest: str) -> frozenset[str]:
    """An unsightly word is common only where the user has asked for it."""
    words = (word for word in unsightly_words(digest) if len(word) <= LONGEST)
    return frozenset(word for word in words if not lexicon.traits[lexicon.number(word)] & COMMON)


@lru_cache(maxsize=8)
def _tables(words: frozenset[str], tiles: tuple[str, ...]) -> tuple[Array, Array]:
    trie, openings = _trie(words, tiles), np.zeros((EMPTY + 1, EMPTY + 1), uint64)
    for first, node in _children(trie, 0):
        for second, child in _children(trie, node):
            openings[first, second] = trie[child]["letters"]
    return trie, openings


def _trie(words: frozenset[str], tiles: tuple[str, ...]) -> Array:
    letters = "".join(dict.fromkeys(tile[0] for tile in tiles))
    spellable = sorted(filter(set(letters).issuperset, words))
    if not spellable:
        return np.zeros(1, NODE)
    return build_trie(encode(spellable, letters), np.arange(1, len(spellable) + 1), tiles)


def _children(trie: Array, node: int) -> Iterator[tuple[int, int]]:
    """Each tile that leads on from a node, with the node that it leads to."""
    letters, first, _ = trie[node].item()
    return zip((tile for tile in range(EMPTY) if letters >> tile & 1), count(first))


@cache
def _rays(shape: Shape) -> Array:
    cells = {place: cell for cell, place in enumerate(places(shape))}
    steps = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
    rays = [
        [cells.get((row + down * far, column + across * far), EDGE) for far in range(max(SIDES) + 1)]
        for (row, column), (down, across) in product(cells, steps)
    ]
    return np.array([ray for ray in rays if EDGE not in ray[:3]], np.uint8).reshape(-1, max(SIDES) + 1)


@helper
def _child(trie: Array, node: Any, tile: Any) -> Any:
    """The node that a tile leads to, or 0 if no word goes on that way."""
    if tile == EMPTY or not trie[node].letters >> uint64(tile) & uint64(1):
        return uint64(0)
    return uint64(trie[node].first) + uint64(count_bits(trie[node].letters & (uint64(1) << uint64(tile)) - uint64(1)))


@helper
def words_in_lines(lines: Lines, board: Array) -> tuple[int, Any]:
    """How many unsightly words the board's lines read, and their cells."""
    trie, rays, words, cells = lines.trie, lines.rays, 0, uint64(0)
    for ray in range(len(rays)):
        thirds = lines.openings[board[rays[ray, 0]], board[rays[ray, 1]]]
        # Few rays pass this test. An empty cell may pass for tile 0, as a mask cannot be shifted by 64.
        if not thirds >> uint64(board[rays[ray, 2]] % EMPTY) & uint64(1):
            continue
        node, run = uint64(0), uint64(0)
        for cell in rays[ray]:
            if cell == EDGE:
                break
            node, run = _child(trie, node, board[cell]), run | uint64(1) << uint64(cell)
            if not node:
                break
            if trie[node].word:
                words, cells = words + 1, cells | run
    return words, cells


@kernel
def has_clean_lines(lines: Lines, board: Array) -> bool:
    return words_in_lines(lines, board)[0] == 0
