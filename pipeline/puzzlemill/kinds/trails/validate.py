"""What is wrong with the letters of a covered grid, as a number for the search to lower."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.grids.trace import EMPTY, TANGLED, Tracer, trace
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import helper, lowest_bit
from puzzlemill.kinds.trails.draft import NONE, ONE, Draft, cells_of

HARMLESS, BLOCKED, RIVAL = range(3)  # a rival is a word of the theme that is not one of the grid's own
MOST_PATHS = 4  # of one word, beyond which they are not counted


class Checks(NamedTuple):
    trie: Array  # of the section's words and the blocked ones
    roles: Array  # by their numbers
    near: Array
    tracer: Tracer
    board: Array
    holding: Array  # the cells of each letter
    ahead: Array  # a stack for following paths: the cells still to try at each step,
    used: Array  # and those behind it


@helper
def _write_letters(draft: Draft, checks: Checks) -> None:
    for cell in range(64):
        checks.holding[cell], checks.board[cell] = NONE, EMPTY  # there are no more letters than cells
    for slot in range(len(draft.cells)):
        checks.board[draft.cells[slot]] = draft.letters[slot]
        checks.holding[draft.letters[slot]] |= ONE << uint64(draft.cells[slot])


@helper
def _paths(letters: Array, checks: Checks) -> tuple[int, Any]:
    """How many spell the word, and their cells."""
    ahead, used, depth, count, cells = checks.ahead, checks.used, 0, 0, NONE
    ahead[0], used[0] = checks.holding[letters[0]], NONE
    while depth >= 0 and count < MOST_PATHS:
        if not ahead[depth]:
            depth -= 1
            continue
        cell = lowest_bit(ahead[depth])
        ahead[depth] &= ahead[depth] - ONE
        path = used[depth] | ONE << cell
        if depth == len(letters) - 1:
            count, cells = count + 1, cells | path
        else:
            depth += 1
            ahead[depth], used[depth] = checks.near[cell] & checks.holding[letters[depth]] & ~path, path
    return count, cells


@helper
def trouble(draft: Draft, checks: Checks, bearable: Any) -> tuple[Any, Any]:
    """The number of faults, and the cells that have a part in them. It stops early if they are over `bearable`."""
    _write_letters(draft, checks)
    faults, blamed, rivals, words = np.int64(0), NONE, NONE, len(draft.starts) - 1
    for word in range(words):
        count, cells = _paths(draft.letters[draft.starts[word] : draft.starts[word + 1]], checks)
        if count > 1:
            faults, blamed = faults + count - 1, blamed | cells
    if faults > bearable:
        return faults, blamed
    found = trace(checks.trie, checks.board, checks.near, checks.tracer)
    for place in range(1, found + 1):
        hit = checks.tracer.found[place]
        if checks.roles[hit.word] == BLOCKED:
            faults, blamed = faults + 1, blamed | hit.used
        elif checks.roles[hit.word] == RIVAL:
            rivals |= hit.used
    # Another cover would leave out some word, so rivals would have to reach all of that word's cells.
    for word in range(words):
        if found == TANGLED or not cells_of(draft, word) & ~rivals:
            faults, blamed = faults + 1, blamed | cells_of(draft, word)
    return faults, blamed
