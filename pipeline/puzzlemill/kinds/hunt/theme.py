"""Planting enough of a theme's words beside the featured one."""

import numpy as np

from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below, seeded, shuffled
from puzzlemill.kinds.hunt.planter import Planter, Planting
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.section import Section

TRIES, TRIES_A_WORD = 80, 3
MOST_GROUPS, ATTEMPTS_A_GROUP = 6, 8
TOPIC_LENGTH, ATTEMPTS_A_LETTER = 5, 8  # a topic's shorter words are offered only as the longer ones fail
_NONE = np.zeros(0, np.intp)


class ThemePlanter:
    """Theme words go by their place in `words`."""

    def __init__(self, section: Section[HuntPromises], planter: Planter) -> None:
        self.planter, self.promises = planter, section.promises
        rng = seeded(section.seed, section.date, section.stream, "theme")
        fitting = [word for word in self.promises.theme if len(planter.codes(word)) <= self.promises.shape.cells]
        self.words = sorted(shuffled(rng, fitting), key=len)
        # Each group has its share of short words, and enough to choose from.
        self._groups = max(1, min(MOST_GROUPS, len(self.words) // max(1, 3 * self.promises.theme_words)))
        self._tiles = np.zeros((len(self.words), EMPTY + 1), np.int8)
        for at, word in enumerate(self.words):
            self._tiles[at] = np.bincount(planter.codes(word), minlength=EMPTY + 1)

    def turn(self, task: int, attempts: int) -> Array:
        """Tasks take turns with the theme's words, or the shortest would be in most grids. Failure brings in more."""
        if not self.words:
            return _NONE
        if self.promises.topics:
            shortest = TOPIC_LENGTH - attempts // ATTEMPTS_A_LETTER if attempts < 2 * ATTEMPTS_A_LETTER else 0
            return np.array([at for at, word in enumerate(self.words) if len(word) >= shortest], np.intp)
        turns = range(task, task + min(self._groups, 1 + attempts // ATTEMPTS_A_GROUP))
        return np.concatenate([np.arange(turn % self._groups, len(self.words), self._groups) for turn in turns])

    def plant(self, planting: Planting, offered: Array, thrifty: bool, rng: Array) -> Planting | None:
        """With enough of the offered words, or None. A `thrifty` choice leans to those that need few new tiles."""
        while (lacking := self.promises.theme_words - len(self.promises.theme_set.intersection(planting.paths))) > 0:
            # Each word must leave room for those still to come, and a little for repairs.
            cells = len(planting.board)
            planted = self._one_more(planting, offered, cells - 2 * (lacking - 1) - cells // 12, thrifty, rng)
            if planted is None:
                return None
            planting = planted
        return planting

    def _one_more(self, planting: Planting, offered: Array, most: int, thrifty: bool, rng: Array) -> Planting | None:
        on_board = np.bincount(planting.board, minlength=EMPTY + 1).astype(np.int8)
        new_tiles = np.maximum(self._tiles[offered] - on_board, 0).sum(axis=1)
        order = np.argsort(new_tiles, kind="stable")
        possible = offered[order[: np.count_nonzero(new_tiles <= most - planting.tiles_used)]].tolist()
        words = [self.words[at] for at in possible if self.words[at] not in planting.paths]
        for _ in range(min(TRIES, TRIES_A_WORD * len(words))):
            at = below(rng, len(words))
            planted = self.planter.plant(planting, words[below(rng, at + 1) if thrifty else at], rng)
            if planted and planted.tiles_used <= most:
                return planted
        return None
