"""Sheets: the words to steer for, for a player who has just made a winning move."""

import numpy as np

from puzzlemill import bundled
from puzzlemill.ghost.positions import Moves
from puzzlemill.ghost.replay import replay
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.terms import SheetKind
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel


@kernel
def _cheapest(moves: Moves, wins: Array, weights: Array, costs: Array, choice: Array) -> None:
    """A cost is a pair, compared in order. The owner takes the cheapest winning move and must answer every reply.

    Different replies lead to different words, so their costs add, and the least sum is provably the least sheet.
    """
    for position in range(len(wins) - 1, -1, -1):
        word = moves.word[position]
        major, minor, chosen = weights[word, 0], weights[word, 1], 0
        for move in range(moves.first[position], moves.first[position + (word == 0)]):
            after = moves.to[move]
            if not wins[position]:
                major, minor = major + costs[after, 0], minor + costs[after, 1]
            elif not wins[after] and (chosen == 0 or (costs[after, 0], costs[after, 1]) < (major, minor)):
                major, minor, chosen = costs[after, 0], costs[after, 1], after
        costs[position, 0], costs[position, 1], choice[position] = major, minor, chosen


def unfamiliar(words: GhostWords) -> Array:
    """For each word, whether it is a bonus word; or, where all are common, whether it is beyond the standard tier."""
    bonus = ~words.common
    return bonus if bonus[1:].any() else words.levels > bundled.TIERS["standard"]


class Strategy:
    """`fewest` has the fewest words, and `easiest` the fewest unfamiliar ones. Ties avoid rude and strange words.

    With `avoid_blocked`, the fewest blocked words come before all else. These sheets hold for the whole list, where
    `easiest` is the nearest to `everyday`.
    """

    def __init__(self, solution: Solution, kind: SheetKind, avoid_blocked: bool = False) -> None:
        self.solution = solution
        # Each half of a cost packs several counts, the more important in its upper bits.
        weights = np.empty((len(solution.words.rude), 2), np.int64)
        weights[:, 0] = 1 if kind == "fewest" else unfamiliar(solution.words).astype(np.int64) << 22 | 1
        if avoid_blocked:
            weights[:, 0] |= solution.words.blocked.astype(np.int64) << 44
        weights[:, 1] = solution.words.rude.astype(np.int64) << 32 | solution.unfamiliarity
        weights[0] = 0
        self._costs, self._choice = np.empty((len(solution.wins), 2), np.int64), np.empty(len(solution.wins), np.int32)
        _cheapest(solution.moves, solution.wins, weights, self._costs, self._choice)

    def cost(self, position: int) -> list[int]:
        return self._costs[position].tolist()  # type: ignore[no-any-return]

    def sheet(self, position: int) -> list[str]:
        solution, sheet, waiting = self.solution, [], [position]
        while waiting:
            for reply in solution.after(waiting.pop()):
                if solution.is_word(reply):
                    sheet.append(solution.example_of(reply))
                else:
                    waiting.append(self._choice[reply])
        replay(sorted(sheet), solution.fragment(position), solution.words)
        return sorted(sheet)
