"""Planting the words that a grid must have, without breaking a rule that no repair could mend."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puzzlemill.grids.grid import forced_words, lies_straight, tiles_of
from puzzlemill.grids.lines import has_clean_lines, lines_for
from puzzlemill.grids.shape import Shape, neighbours, places
from puzzlemill.grids.solve import Solver, near_masks
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kinds.hunt.place import lay_word, new_search
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.promises import ANY, Band
from puzzlemill.words.taste import Taste

GENTLE_TWIST = Band(0, 60)


@lru_cache(maxsize=16)
def _masks_for(shape: Shape, steps: tuple[tuple[int, int], ...]) -> Array:
    """For each cell, a mask of the cells that one of these steps leads to."""
    bits = {place: 1 << cell for cell, place in enumerate(places(shape))}
    masks = [sum(bits.get((row + down, column + across), 0) for down, across in steps) for row, column in bits]
    return np.array(masks, np.uint64)


class Planting(NamedTuple):
    """A board with only its planted words on it."""

    board: Array
    paths: dict[str, list[int]]

    @property
    def tiles_used(self) -> int:
        return int(np.count_nonzero(self.board != EMPTY))


class Planter:
    def __init__(self, promises: HuntPromises, solver: Solver, taste: Taste) -> None:
        self.promises, self.solver = promises, solver
        self.near, self.search = near_masks(promises.shape), new_search(promises.shape)
        self.lines = lines_for(promises.shape, solver.lexicon.tiles, solver.lexicon, taste)
        self.empty = Planting(np.full(promises.shape.cells, EMPTY, np.uint8), {})
        self.hide = frozenset(promises.hide)
        self._rare = bytes(code for tile, code in solver.codes.items() if tile[0] in promises.rare_letters)
        self.codes = lru_cache(maxsize=4096)(self._encode)
        forced = {word: forced_words(word, promises.q, solver.lexicon.blocked) for word in promises.own_words}
        self._forced = {word: sorted(words) for word, words in forced.items() if words}

    def _encode(self, word: str) -> Array:
        return np.array([self.solver.codes[tile] for tile in tiles_of(word, self.promises.q)], np.uint8)

    def forced(self, planting: Planting) -> list[str]:
        """The blocked words that lie along the user's own."""
        return [blocked for word in planting.paths for blocked in self._forced.get(word, ())]

    def excused(self, planting: Planting) -> list[int]:
        return [self.solver.lexicon.number(word) for word in self.forced(planting)]

    def rows(self, board: Array) -> list[list[str | None]]:
        tiles = self.solver.lexicon.tiles
        return self.promises.shape.rows_of([tiles[code] if code != EMPTY else "?" for code in board.tolist()])

    def shows_plainly(self, planting: Planting, board: Array) -> bool:
        """Whether a forced word lies in a straight line, where anyone would see it."""
        return bool(self._forced) and any(lies_straight(word, self.rows(board)) for word in self.forced(planting))

    def max_rare(self, planting: Planting) -> int:
        if not self.hide:
            return self.promises.max_rare
        return max(
            [self.promises.max_rare, *(self.promises.rare_in(word) for word in planting.paths if word in self.hide)]
        )

    def plant(self, planting: Planting, word: str, rng: Array, twist: Band = ANY) -> Planting | None:
        """The planting with the word added, or None if this one try failed."""
        codes, board = self.codes(word), planting.board.copy()
        near = self.near
        if self.promises.gentle and word in self.hide:
            near = _masks_for(self.promises.shape, self.promises.gentle_steps(len(codes)))
            twist = ANY if word in self._forced else GENTLE_TWIST  # a blocked word within it has to bend
        joints = max(0, len(codes) - 2)
        most_turns, most_straights = joints * twist.max // 100, joints * (100 - twist.min) // 100
        if not lay_word(board, near, codes, most_turns, most_straights, self.search, rng):
            return None
        planted = Planting(board, planting.paths | {word: self.search.best[: len(codes)].tolist()})
        if word in self.hide and "Q" in word and not self._give_u(board):
            return None
        return planted if self._is_sound(planted) else None

    def without(self, planting: Planting, words: list[str]) -> Planting:
        paths = {word: path for word, path in planting.paths.items() if word not in words}
        board = self.empty.board.copy()
        for path in paths.values():
            board[path] = planting.board[path]
        for cell in np.flatnonzero(board == self.solver.codes.get("Q", EMPTY + 1)).tolist():
            partner = next(
                at for at in neighbours(self.promises.shape)[cell] if planting.board[at] == self.solver.codes["U"]
            )
            board[partner] = planting.board[partner]
        return Planting(board, paths)

    def _give_u(self, board: Array) -> bool:
        u = self.solver.codes.get("U")
        for cell in np.flatnonzero(board == self.solver.codes.get("Q", EMPTY + 1)).tolist():
            around = neighbours(self.promises.shape)[cell]
            spot = next((at for wanted in (u, EMPTY) for at in around if board[at] == wanted), None)
            if spot is None or u is None:
                return False
            board[spot] = u
        return True

    def _is_sound(self, planting: Planting) -> bool:
        tiles = planting.board.tobytes()
        if len(tiles) - len(tiles.translate(None, self._rare)) > self.max_rare(planting):
            return False
        blocked = self.solver.blocked_on(planting.board, self.promises.shape)
        if blocked and not set(blocked).issubset(self.excused(planting)):
            return False
        return has_clean_lines(self.lines, planting.board) and not self.shows_plainly(planting, planting.board)
