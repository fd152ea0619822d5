"""The game for any number of players. A round has one loser, so to win is to be safe whatever all the others do.

A player's place in a position is their wait: the letters that others play before their turn. It is 0 for the player to
move, and `players - 1` for the one who has just moved.
"""

from functools import cached_property

import numpy as np

from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.ghost.players import Skill
from puzzlemill.ghost.positions import Moves
from puzzlemill.ghost.solve import Solution
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel


@kernel
def _safety(moves: Moves, players: int, safe: Array) -> None:
    """Bit w of `safe[position]` is set if the player whose wait is w cannot be made to lose."""
    everyone = (1 << players) - 1
    for position in range(len(safe) - 1, -1, -1):
        if moves.word[position]:
            safe[position] = everyone >> 1
            continue
        after_some, after_all = 0, everyone
        for move in range(moves.first[position], moves.first[position + 1]):
            after_some |= safe[moves.to[move]]
            after_all &= safe[moves.to[move]]
        safe[position] = (after_all << 1 & everyone) | after_some >> (players - 1)


@kernel
def _aim(moves: Moves, safe: Array, strangeness: Array, aims: Array) -> None:
    """`aims[position, wait]` is the least strange word that another player can complete, or 0.

    On the way to it, the player keeps to safe letters wherever there is one.
    """
    last = aims.shape[1] - 1
    for position in range(len(safe) - 1, -1, -1):
        for wait in range(last + 1):
            best = moves.word[position] if wait < last else 0
            for move in range(moves.first[position], moves.first[position + (moves.word[position] == 0)]):
                after = moves.to[move]
                if wait == 0 and safe[position] & 1 and not safe[after] >> last:
                    continue
                word = aims[after, wait - 1 if wait else last]
                if word and (best == 0 or strangeness[word] < strangeness[best]):
                    best = word
            aims[position, wait] = best


@kernel
def _survival(moves: Moves, chances: Array, odds: Array) -> None:
    """`odds[position, wait]` is the chance of not losing, for a player who always takes the best one."""
    last = odds.shape[1] - 1
    for position in range(len(odds) - 1, -1, -1):
        if moves.word[position]:
            for wait in range(last):
                odds[position, wait] = 1
            continue
        for move in range(moves.first[position], moves.first[position + 1]):
            after = moves.to[move]
            odds[position, 0] = max(odds[position, 0], odds[after, last])
            for wait in range(1, last + 1):
                odds[position, wait] += chances[move] * odds[after, wait - 1]


def checked_players(players: int) -> int:
    if not isinstance(players, int) or not 2 <= players <= limits.GHOST_PLAYERS:
        raise InputError(f"The players should be a whole number from 2 to {limits.GHOST_PLAYERS}, not {players!r}.")
    return players


class Seats:
    """Who is safe in each position, in Ghost or Superghost. With two players, a safe move is a winning one."""

    def __init__(self, solution: Solution, players: int) -> None:
        self.solution, self.players = solution, checked_players(players)
        self._safe = np.empty(len(solution.wins), np.int8)
        _safety(solution.moves, players, self._safe)
        self.made_safely = self._safe >> (players - 1) == 1

    def after(self, position: int) -> list[int]:
        return self.solution.after(position)

    def is_word(self, position: int) -> bool:
        return self.solution.is_word(position)

    def winning(self, position: int) -> list[int]:
        """The moves after which the player cannot be made to lose."""
        return [after for after in self.after(position) if self.made_safely[after]]

    def first_turns(self, seat: int) -> list[int]:
        """The positions that a seat, counted from 1, can face on its first turn."""
        positions = [0]
        for _ in range(seat - 1):
            positions = sorted({after for at in positions for after in self.after(at) if not self.is_word(after)})
        return positions

    @cached_property
    def _aims(self) -> Array:
        aims = np.empty((len(self._safe), self.players), np.int32)
        _aim(self.solution.moves, self._safe, self.solution.strangeness, aims)
        return aims

    def aim(self, position: int) -> int:
        """The number of a familiar word for whoever made the position to steer for; 0 if every word ends on them."""
        return int(self._aims[position, -1])

    def move_chances(self, skill: Skill) -> Array:
        """For each entry of `moves.to`, the chance that a player of this skill picks it, as `choose` does."""
        moves = self.solution.moves
        source = np.repeat(np.arange(len(moves.word)), np.diff(moves.first))

        def evenly(among: Array, otherwise: Array | float) -> Array:
            count = np.bincount(source, among)[source]
            return np.where(count > 0, among / np.maximum(count, 1), otherwise)

        at_random = evenly(np.ones(len(source)), 0)
        careful = evenly(moves.word[moves.to] == 0, at_random)
        farsighted = evenly(self.made_safely[moves.to], careful)
        blunder, foresight = skill.blunder / 100, skill.foresight / 100
        return blunder * at_random + (1 - blunder) * (foresight * farsighted + (1 - foresight) * careful)

    def best_odds(self, skill: Skill) -> Array:
        """For each position, the chance that whoever made it does not lose, by playing for the best odds from there."""
        odds = np.zeros((len(self._safe), self.players))
        _survival(self.solution.moves, self.move_chances(skill), odds)
        return odds[:, -1].copy()
