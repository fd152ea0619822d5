"""Chooses, for a finished grid, the words to list and the tiles to give.

It climbs: one word or one given tile is changed at a time, and the change stays unless it leaves the deductions
further from the end. Once they reach it, every word that they can do without is dropped.
"""

from typing import Any, NamedTuple

from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below
from puzzlemill.kernels.compiling import helper, kernel, lowest_bit
from puzzlemill.kinds.rebuild.cells import CELLS, bit
from puzzlemill.kinds.rebuild.deduce import EASY, Pencil, marks_left
from puzzlemill.kinds.rebuild.words import Spelt

NO_WORD = -1


class Goal(NamedTuple):
    grid: int  # its cells
    level: int
    given: int  # how many tiles
    moves: int
    unlisted: int  # how many letters to place may be in no listed word
    kept: int  # how many of the first words offered are listed, whether or not they are needed


class Choice(NamedTuple):
    words: Spelt
    family: Array
    places: Array  # [letter] -> its cell, as a mask
    offered: Array  # words on the grid, the best first
    listed: Array  # for each line of the list, a place in `offered`, or NO_WORD


@helper
def _link(choice: Choice, links: Array) -> None:
    words = choice.words
    for cell in range(CELLS):
        links[cell] = 0
    for offer in choice.listed:
        if offer == NO_WORD:
            continue
        word = choice.offered[offer]
        for at in range(words.starts[word] + 1, words.starts[word] + words.lengths[word]):
            one, other = choice.places[words.codes[at - 1]], choice.places[words.codes[at]]
            links[lowest_bit(one)] |= other
            links[lowest_bit(other)] |= one


@helper
def _list(choice: Choice, line: int, offer: int) -> bool:
    """Put a word on a line of the list, unless one of its family is on another."""
    for other in range(len(choice.listed)):
        there = choice.listed[other]
        if other == line or there == NO_WORD:
            continue
        if choice.family[choice.offered[there]] == choice.family[choice.offered[offer]]:
            return False
    choice.listed[line] = offer
    return True


@helper
def _start(choice: Choice, goal: Goal, rng: Array) -> Any:
    """List the best words, and give any tiles. Returns the free cells."""
    for line in range(len(choice.listed)):
        choice.listed[line] = NO_WORD
    line = 0
    for offer in range(len(choice.offered)):
        if line < len(choice.listed) and _list(choice, line, offer):
            line += 1
    free = uint64(goal.grid)
    for _ in range(goal.given):
        free &= ~bit(any_cell(rng, free))
    return free


@helper
def _distance(pencil: Pencil, free: Any, goal: Goal) -> int:
    """From a finished puzzle. A letter in no word counts, as a solver would take it for a misprint."""
    unlisted = 0
    for cell in range(CELLS):
        if free & bit(cell) and not pencil.links[cell]:
            unlisted += 1
    return marks_left(pencil, free, goal.level) + max(0, unlisted - goal.unlisted)


@helper
def _prune(choice: Choice, pencil: Pencil, free: Any, goal: Goal) -> None:
    """The worst words go first. A word that lies inside another adds nothing, so it never stays."""
    for offer in range(len(choice.offered) - 1, goal.kept - 1, -1):
        for line in range(len(choice.listed)):
            if choice.listed[line] == offer:
                choice.listed[line] = NO_WORD
                _link(choice, pencil.links)
                if _distance(pencil, free, goal):
                    choice.listed[line] = offer
    _link(choice, pencil.links)


@kernel
def select(choice: Choice, goal: Goal, pencil: Pencil, rng: Array) -> tuple[int, int]:
    """Fills `listed`. Returns the given cells, or 0 if no puzzle of just this level was found; and the moves made."""
    grid, free, least = uint64(goal.grid), _start(choice, goal, rng), CELLS * CELLS
    for move in range(goal.moves):
        line, tried = goal.kept + below(rng, len(choice.listed) - goal.kept), free
        before = choice.listed[line]
        if below(rng, 2):
            tried ^= bit(any_cell(rng, free)) | bit(any_cell(rng, grid & ~free))
        elif not _list(choice, line, below(rng, 1 + below(rng, len(choice.offered)))):
            continue
        _link(choice, pencil.links)
        left = _distance(pencil, tried, goal)
        if left > least:
            choice.listed[line] = before
            continue
        free, least = tried, left
        if not left:
            _prune(choice, pencil, free, goal)
            if goal.level == EASY or marks_left(pencil, free, goal.level - 1):
                return grid & ~free, move + 1
    return uint64(0), goal.moves  # type: ignore[return-value]
