"""Finds what must not be read on a draft: a banned word, or a listed word in a second place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

import numpy as np

from puzzlemill.kinds.search.board import GAP, Board, Frame, run_mask

# Four letters make a key, from five bits of each. Letters may share their bits, as a key only says where to look.
_BITS = 31
_WEIGHTS = np.array([1 << 15, 1 << 10, 1 << 5, 1], np.int64)


def _keys(text: str) -> "np.ndarray[tuple[int, ...], np.dtype[np.int64]]":
    """The key that starts at each letter."""
    return np.correlate(np.frombuffer(text.encode("utf-32-le"), "<u4") & _BITS, _WEIGHTS)


class Banned:
    """Words, forwards and backwards, by the keys that they can start with."""

    def __init__(self, words: Iterable[str]) -> None:
        texts = sorted({text for word in words for text in (word, word[::-1])})
        heads = "".join(text[:4].ljust(4, GAP) for text in texts) or GAP * 4
        by_key = defaultdict[int, list[str]](list)
        for text, key in zip(texts, _keys(heads)[::4].tolist(), strict=False):
            for ending in range(32 ** max(0, 4 - len(text))):
                by_key[key + ending].append(text)
        self._by_key = {key: tuple(found) for key, found in by_key.items()}
        self._is_key = np.zeros(1 << 20, np.bool_)
        self._is_key[list(by_key)] = True

    def within(self, text: str) -> Iterator[tuple[int, int]]:
        """The position and length of each."""
        keys = _keys(text + GAP * 3)
        positions = self._is_key[keys].nonzero()[0]
        for at, key in zip(positions.tolist(), keys[positions].tolist(), strict=True):
            if text.startswith(self._by_key[key], at):
                yield from ((at, len(word)) for word in self._by_key[key] if text.startswith(word, at))


@lru_cache(maxsize=4)
def banned_of(blocked: frozenset[str], unsightly: frozenset[str]) -> Banned:
    return Banned(blocked | unsightly)


@lru_cache(maxsize=64)
def _layout(frame: Frame) -> tuple[list[slice], list[tuple[int, int]]]:
    """Slices that read every line, and the cell and stride at each position of their joined text."""
    slices = [slice(start, None, stride) for stride in frame.strides for start in range(stride)]
    sources: list[tuple[int, int]] = []
    for line in slices:
        sources += [*product(range(frame.length)[line], [line.step]), (0, 0)]
    return slices, sources


class Lines:
    """Every row, column and diagonal of a draft, as one text. What it finds is given as masks of cells."""

    def __init__(self, board: Board, letters: list[str]) -> None:
        slices, self._sources = _layout(board.frame)
        flat = "".join(letters)
        self._text = GAP.join([flat[line] for line in slices])
        self._words, self._answers = board.spots, {spot.mask for spot in board.spots.values()}
        self._free = board.free

    def flaws(self, banned: Banned) -> list[int]:
        return self._outside_answers([*banned.within(self._text), *self._readings(self._words)])

    def has_stray(self, text: str) -> bool:
        return bool(self._outside_answers(self._readings([text])))

    def _readings(self, words: Iterable[str]) -> list[tuple[int, int]]:
        found, find = [], self._text.find
        for word in words:
            for text in (word, word[::-1]):
                at = find(text)
                while at >= 0:
                    found.append((at, len(text)))
                    at = find(text, at + 1)
        return found

    def _outside_answers(self, readings: list[tuple[int, int]]) -> list[int]:
        runs = []
        for at, length in readings:
            cell, stride = self._sources[at]
            run = run_mask(stride, length) << cell
            if run in self._answers:
                continue
            if run & self._free or not any(run & answer == run for answer in self._answers):
                runs.append(run)
        return runs
