"""Computer players of five skills, and the exact chance of beating each."""

from typing import NamedTuple, Protocol

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.ghost.positions import Moves
from puzzlemill.ghost.solve import Solution
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below
from puzzlemill.kernels.compiling import kernel


class Skill(NamedTuple):
    """Chances, as percentages. The last four matter only where there are bluffs and challenges."""

    blunder: int
    foresight: int
    cornered: int = 0  # of a bluff, when every other letter completes a word
    idle: int = 0  # of a bluff at any other turn
    notices: int = 100  # of challenging a bluff whose last three letters are in some word; others it always challenges
    doubts: int = 0  # of challenging a fragment that only unfamiliar words have


SKILLS = {
    1: Skill(65, 0, 75, 8, 45, 30),
    2: Skill(40, 0, 65, 4, 60, 20),
    3: Skill(18, 50, 50, 2, 75, 10),
    4: Skill(5, 100, 25, 0, 90, 0),
    5: Skill(0, 100, 0, 0, 100, 0),
}


def skill_of(level: int) -> Skill:
    if isinstance(level, bool) or level not in SKILLS:
        raise InputError(f"The skill should be a whole number from 1 to 5, not {level!r}.")
    return SKILLS[level]


class Solved(Protocol):
    """What a player knows of a game, for two or for more."""

    def after(self, position: int) -> list[int]: ...
    def winning(self, position: int) -> list[int]: ...
    def is_word(self, position: int) -> bool: ...


def choose(solution: Solved, position: int, skill: Skill, rng: Array) -> int:
    """The position after the player's move. Play must not have ended."""
    choices = solution.after(position)
    safe = [after for after in choices if not solution.is_word(after)]
    if safe and below(rng, 100) >= skill.blunder:
        choices = safe
        if below(rng, 100) < skill.foresight and (winning := solution.winning(position)):
            choices = winning
    return choices[below(rng, len(choices))]


@kernel
def _odds(moves: Moves, wins: Array, blunder: float, foresight: float, to_move: Array, just_moved: Array) -> None:
    for position in range(len(wins) - 1, -1, -1):
        if moves.word[position]:
            to_move[position], just_moved[position] = 1.0, 0.0
            continue
        best = any_sum = safe_sum = winning_sum = 0.0
        safe = winning = 0
        for move in range(moves.first[position], moves.first[position + 1]):
            after = moves.to[move]
            best = max(best, just_moved[after])
            any_sum += to_move[after]
            if not moves.word[after]:
                safe, safe_sum = safe + 1, safe_sum + to_move[after]
            if not wins[after]:
                winning, winning_sum = winning + 1, winning_sum + to_move[after]
        at_random = any_sum / (moves.first[position + 1] - moves.first[position])
        careful = safe_sum / safe if safe else at_random
        farsighted = winning_sum / winning if winning else careful
        to_move[position] = best
        just_moved[position] = blunder * at_random + (1 - blunder) * (
            foresight * farsighted + (1 - foresight) * careful
        )


def chances(solution: Solution, skill: Skill) -> Array:
    """For each position, the chance that whoever made it beats this skill, by playing for the best odds from there."""
    to_move, just_moved = np.empty(len(solution.wins)), np.empty(len(solution.wins))
    _odds(solution.moves, solution.wins, skill.blunder / 100, skill.foresight / 100, to_move, just_moved)
    return just_moved
