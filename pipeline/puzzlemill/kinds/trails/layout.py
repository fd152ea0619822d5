"""From a list of words and a shape to their paths: cover the shape, then repair the letters."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlemill.grids.grid import forced_words, lies_straight
from puzzlemill.grids.lines import lines_for
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.grids.solve import Solver, near_masks
from puzzlemill.grids.trace import EMPTY, new_tracer
from puzzlemill.kernels.arrays import Array
from puzzlemill.kinds.trails.cover import cover, new_progress
from puzzlemill.kinds.trails.draft import Draft, new_draft
from puzzlemill.kinds.trails.promises import TrailsPromises
from puzzlemill.kinds.trails.repair import repair
from puzzlemill.kinds.trails.spans import mask_of, spans_for
from puzzlemill.kinds.trails.validate import BLOCKED, HARMLESS, RIVAL, Checks
from puzzlemill.words.forms import lies_within
from puzzlemill.words.taste import Taste
from puzzlemill.words.trie import alphabet_of, build_trie, encode

COVER_TRIES = 4_000
MOVES = 5  # times the square of the number of tiles


class Layout(NamedTuple):
    rows: list[list[str | None]]
    paths: dict[str, list[list[int]]]  # the spanning word's is first


class LayoutSearch:
    """Has a trie of only the section's words and the blocked ones, which is quick enough to trace after every move."""

    def __init__(self, promises: TrailsPromises, solver: Solver, taste: Taste) -> None:
        self._blocked, self._theme = solver.lexicon.blocked, promises.theme_set
        letters = alphabet_of(promises.own_words)
        self._codes = {letter: code for code, letter in enumerate(letters)}
        words = sorted({*promises.own_words, *filter(set(letters).issuperset, self._blocked)})
        self._numbers = {word: number for number, word in enumerate(words, 1)}
        self._roles = np.full(len(words) + 1, HARMLESS, np.uint8)
        self._roles[[self._numbers[word] for word in promises.theme]] = RIVAL
        self._roles[[self._numbers[word] for word in words if word in self._blocked]] = BLOCKED
        self._checks = Checks(
            build_trie(encode(words, letters), np.arange(1, len(words) + 1), list(letters)),
            encode(["", *words], letters),
            self._roles.copy(),
            np.zeros(len(words) + 1, np.int64),
            np.zeros(len(words) + 1, np.int64),
            near_masks(Shape(Size(8, 8))),
            new_tracer(len(words) + 1),
            board=np.zeros(64, np.uint8),
            holding=np.zeros(len(letters), np.uint64),
            touching=np.zeros(len(letters), np.uint64),
            ahead=np.zeros(64, np.uint64),
            used=np.zeros(64, np.uint64),
            lines=lines_for(Shape(Size(8, 8)), letters, solver.lexicon, taste),
        )
        self._forced: dict[str, set[str]] = {}
        self._alike = defaultdict[tuple[str, int], list[str]](list)  # by first letter and length
        if promises.no_decoys:
            for word in promises.theme:
                self._alike[word[0], len(word)].append(word)

    def forced_by(self, word: str) -> set[str]:
        """The blocked words that lie along any path of this one."""
        if word not in self._forced:
            self._forced[word] = forced_words(word, "adjacent", self._blocked)
        return self._forced[word]

    def find(self, words: Sequence[str], shape: Shape, rng: Array) -> tuple[Layout | None, int]:
        """One attempt, and the moves that it took. The first word spans the shape."""
        decoys = [other for word in words for other in self._alike[word[0], len(word)] if other not in words]
        if any(lies_within(decoy, word) for decoy in decoys for word in words):
            return None, 0
        draft = new_draft([[self._codes[letter] for letter in word] for word in words])
        spans, progress = spans_for(shape, len(words[0])), new_progress(mask_of(shape), len(words))
        if not cover(draft, progress, spans, COVER_TRIES, rng):
            return None, 0
        forced, roles = set[str]().union(*map(self.forced_by, words)), self._checks.roles
        roles[:] = self._roles
        for word in forced:
            roles[self._numbers[word]] = RIVAL if word in self._theme else HARMLESS
        roles[[self._numbers[word] for word in decoys]] = BLOCKED
        roles[[self._numbers[word] for word in words]] = HARMLESS
        self._checks.board[:] = EMPTY
        mended, moves = repair(draft, self._checks, spans, MOVES * shape.cells**2, rng)
        if not mended:
            return None, moves
        layout = _layout(draft, words, shape.size)
        if any(lies_straight(word, layout.rows) for word in forced):
            return None, moves
        return layout, moves


def _layout(draft: Draft, words: Sequence[str], size: Size) -> Layout:
    rows: list[list[str | None]] = [[None] * size.columns for _ in range(size.rows)]
    places = [[cell // 8, cell % 8] for cell in draft.cells.tolist()]
    for (row, column), letter in zip(places, "".join(words), strict=True):
        rows[row][column] = letter
    starts = zip(words, draft.starts.tolist(), strict=False)
    return Layout(rows, {word: places[start : start + len(word)] for word, start in starts})
