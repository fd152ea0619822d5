"""From a list of words and a shape to their paths: what the search needs, and what it leaves to Python."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlemill.grids.grid import forced_words, lies_straight
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.grids.solve import Solver, near_masks
from puzzlemill.grids.trace import new_tracer
from puzzlemill.kernels.arrays import Array
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.trails.lay import BLOCKED, HARMLESS, RIVAL, Watched, lay, new_draft
from puzzlemill.kinds.trails.spans import mask_of, spans_for
from puzzlemill.words.trie import alphabet_of, build_trie, encode


class Layout(NamedTuple):
    rows: list[list[str | None]]
    paths: dict[str, list[list[int]]]  # the spanning word's is first


class LayoutSearch:
    """Has a trie of only the section's words and the blocked ones, which is quick enough to trace after every word."""

    def __init__(self, promises: Promises, solver: Solver) -> None:
        self._blocked, self._draft = solver.lexicon.blocked, new_draft()
        self._theme = promises.theme_set
        letters = alphabet_of(promises.own_words)
        self._codes = {letter: code for code, letter in enumerate(letters)}
        words = sorted({*promises.own_words, *filter(set(letters).issuperset, self._blocked)})
        self._numbers = {word: number for number, word in enumerate(words, 1)}
        self._roles = np.full(len(words) + 1, HARMLESS, np.uint8)
        self._roles[[self._numbers[word] for word in promises.theme]] = RIVAL
        self._roles[[self._numbers[word] for word in words if word in self._blocked]] = BLOCKED
        trie = build_trie(encode(words, letters), np.arange(1, len(words) + 1), list(letters))
        self._watched = Watched(trie, self._roles.copy(), near_masks(Shape(Size(8, 8))), new_tracer(len(words) + 1))
        self._forced: dict[str, set[str]] = {}

    def forced_by(self, word: str) -> set[str]:
        """The blocked words that lie along any path of this one."""
        if word not in self._forced:
            self._forced[word] = forced_words(word, "adjacent", self._blocked)
        return self._forced[word]

    def find(self, words: Sequence[str], shape: Shape, tries: int, rng: Array) -> tuple[Layout | None, int]:
        """The first word spans the shape. Also returns the tries that were spent."""
        forced = set().union(*map(self.forced_by, words))
        self._set_up(words, forced, shape)
        spans, left = spans_for(shape, len(words[0])), tries
        while left and (spent := lay(self._draft, len(words), spans, self._watched, left, rng)):
            left -= spent
            layout = self._layout(words, shape)
            if not any(lies_straight(word, layout.rows) for word in forced):
                return layout, tries - left
        return None, tries

    def _set_up(self, words: Sequence[str], forced: set[str], shape: Shape) -> None:
        draft, roles = self._draft, self._watched.roles
        roles[:] = self._roles
        for word in forced:
            roles[self._numbers[word]] = RIVAL if word in self._theme else HARMLESS
        for at, word in enumerate(words):
            roles[self._numbers[word]] = HARMLESS
            draft.letters[at, : len(word)] = [self._codes[letter] for letter in word]
            draft.lengths[at] = len(word)
        draft.free[0] = mask_of(shape, range(shape.cells))

    def _layout(self, words: Sequence[str], shape: Shape) -> Layout:
        rows: list[list[str | None]] = [[None] * shape.size.columns for _ in range(shape.size.rows)]
        paths = {}
        for word, cells in zip(words, self._draft.paths, strict=False):
            paths[word] = [[cell // 8, cell % 8] for cell in cells[: len(word)].tolist()]
            for (row, column), letter in zip(paths[word], word, strict=True):
                rows[row][column] = letter
        return Layout(rows, paths)
