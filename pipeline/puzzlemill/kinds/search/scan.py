"""Finds what must not be read on a draft: a banned word, or a listed word in a second place."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from puzzlemill.kernels.arrays import Array
from puzzlemill.kinds.search.board import GAP, Board, Frame, run_mask

Reading = tuple[int, int]  # a position in a text, and a length
_END = GAP * 4


def _keys(text: str) -> Array:
    """A key for every four letters in a row, from five bits of each. A key only says where to look more closely."""
    codes = np.frombuffer(text.encode("utf-32-le"), "<u4") & 31
    pairs = codes[:-1] << 5 | codes[1:]
    keys: Array = pairs[:-2] << 10 | pairs[2:]
    return keys


class Banned:
    """Words, forwards and backwards, by the keys that they can start with."""

    def __init__(self, words: Iterable[str]) -> None:
        texts = sorted({text for word in words for text in (word, word[::-1])})
        keys = _keys("".join(text[:4].ljust(4, GAP) for text in texts) + _END).tolist()
        by_key = defaultdict[int, list[str]](list)
        for text, key in zip(texts, keys[::4], strict=False):
            for ending in range(32 ** max(0, 4 - len(text))):  # any letters may follow a short word
                by_key[key + ending].append(text)
        self._by_key = {key: tuple(found) for key, found in by_key.items()}
        self._is_key = np.zeros(1 << 20, np.bool_)
        self._is_key[list(by_key)] = True

    def within(self, text: str) -> list[Reading]:
        keys, by_key, starts = _keys(text + _END), self._by_key, text.startswith
        positions = self._is_key.take(keys).nonzero()[0]
        return [
            (at, len(word))
            for at, key in zip(positions.tolist(), keys.take(positions).tolist(), strict=True)
            if starts(by_key[key], at)
            for word in by_key[key]
            if starts(word, at)
        ]


@lru_cache(maxsize=4)
def banned_of(blocked: frozenset[str], unsightly: frozenset[str]) -> Banned:
    return Banned(blocked | unsightly)


class _Line(NamedTuple):
    """A row, a column, or the two diagonals that one stride reads with a gap between them."""

    cells: slice
    mask: int
    length: int  # with the gap after it


@lru_cache(maxsize=64)
def _lines_of(frame: Frame) -> list[_Line]:
    rows = [slice(start, start + frame.width - 1, 1) for start in range(0, frame.length, frame.width)]
    others = [slice(start, None, stride) for stride in frame.strides[1:] for start in range(stride)]
    lines = [(cells, len(range(frame.length)[cells])) for cells in rows + others]
    return [_Line(cells, run_mask(cells.step, length) << cells.start, length + 1) for cells, length in lines]


class Lines:
    """The lines of a draft that pass through some cells, as one text. What it finds is given as masks of cells."""

    def __init__(self, board: Board, letters: list[str], through: int) -> None:
        flat, self._board = "".join(letters), board
        self._lines = [line for line in _lines_of(board.frame) if line.mask & through]
        self._text = GAP.join([flat[line.cells] for line in self._lines])
        self._starts = [0, *accumulate([line.length for line in self._lines])]

    def flaws(self, banned: Banned) -> list[int]:
        """Where a banned word reads, or a listed word in a second place."""
        readings, text = banned.within(self._text), self._text
        read_along = dict.fromkeys(self._board.frame.strides, 0)
        for cells, mask, _ in self._lines:
            read_along[cells.step] |= mask
        for _, _, stride, letters, mask in self._board.spots.values():
            own_place = text.find(letters) if mask & read_along[stride] else -1
            if letters[::-1] in text or text.find(letters, own_place + 1) >= 0:
                readings += self._readings(letters)
        return self._outside_answers(readings)

    def has_stray(self, letters: str) -> bool:
        return bool(self._outside_answers(self._readings(letters)))

    def _readings(self, letters: str) -> list[Reading]:
        found = []
        for text in (letters, letters[::-1]):
            at = self._text.find(text)
            while at >= 0:
                found.append((at, len(text)))
                at = self._text.find(text, at + 1)
        return found

    def _run(self, at: int, length: int) -> int:
        line = bisect_right(self._starts, at) - 1
        cells = self._lines[line].cells
        lowest: int = cells.start + cells.step * (at - self._starts[line])
        return run_mask(cells.step, length) << lowest

    def _outside_answers(self, readings: list[Reading]) -> list[int]:
        free, spots = self._board.free, self._board.spots.values()
        runs = [self._run(at, length) for at, length in readings]
        return [run for run in runs if run & free or run not in [run & spot.mask for spot in spots]]
