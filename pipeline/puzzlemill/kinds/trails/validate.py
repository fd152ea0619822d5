"""What is wrong with the letters of a covered grid, as a number for the search to lower.

Tracing every unwanted word costs ten times as much as following a few. So a move is judged by the words that have
turned up so far, which are watched, and the whole trie is traced only now and then, and always at the end.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.grids.lines import Lines, words_in_lines
from puzzlemill.grids.trace import TANGLED, Tracer, trace
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import helper, lowest_bit
from puzzlemill.kinds.trails.draft import NONE, ONE, Draft, beside, cells_of
from puzzlemill.words.trie import Coded

# A rival is a word of the theme that is not one of the grid's own. One that is a decoy counts as blocked.
HARMLESS, BLOCKED, RIVAL = range(3)
MOST_PATHS = 16  # of one word, beyond which they are not counted
MOST_WATCHED = 500  # a theme that puts more words than this on a grid leaves no hope of one solution


class Checks(NamedTuple):
    trie: Array  # of the section's words and the blocked ones
    words: Coded  # the same, by their numbers
    roles: Array  # likewise
    watched: Array  # how many words are, and then their numbers
    weights: Array  # of an unsightly line, and then of a fault in each of those
    near: Array
    tracer: Tracer
    board: Array  # EMPTY outside the shape
    holding: Array  # the cells of each letter
    touching: Array  # the cells beside those
    ahead: Array  # a stack for following paths: the cells still to try at each step,
    used: Array  # and those behind it
    lines: Lines


@helper
def _write_letters(draft: Draft, checks: Checks) -> None:
    for letter in range(len(checks.holding)):
        checks.holding[letter] = NONE
    for slot in range(len(draft.cells)):
        checks.board[draft.cells[slot]] = draft.letters[slot]
        checks.holding[draft.letters[slot]] |= ONE << uint64(draft.cells[slot])
    for letter in range(len(checks.holding)):
        checks.touching[letter] = beside(checks.holding[letter], NONE)


@helper
def _paths(letters: Array, checks: Checks) -> tuple[int, Any]:
    """How many spell the word, and their cells."""
    ahead, used, depth, count, cells = checks.ahead, checks.used, 0, 0, NONE
    ahead[0], used[0] = checks.holding[letters[0]], NONE
    if len(letters) > 1:
        ahead[0] &= checks.touching[letters[1]]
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
def _may_be_there(codes: Array, first: Any, last: Any, checks: Checks) -> bool:
    """A quick test: whether each inner letter has a cell that touches the letters before and after it."""
    for at in range(uint64(first) + ONE, uint64(last)):
        if not checks.touching[codes[at - ONE]] & checks.holding[codes[at]] & checks.touching[codes[at + ONE]]:
            return False
    return True


@helper
def trouble(draft: Draft, checks: Checks, bearable: Any, raised: Any) -> tuple[Any, Any]:
    """The faults' total weight, and the cells that have a part in them. It stops early once that is over `bearable`.

    Each fault's weight is first raised by `raised`.
    """
    _write_letters(draft, checks)
    total, blamed, rivals, words = np.int64(0), NONE, NONE, len(draft.starts) - 1
    for word in range(words):
        count, cells = _paths(draft.letters[draft.starts[word] : draft.starts[word + 1]], checks)
        if count > draft.ways[word]:
            draft.weights[word] += raised
            total, blamed = total + (count - draft.ways[word]) * draft.weights[word], blamed | cells
            if total > bearable:
                return total, blamed
    for at in range(1, 1 + checks.watched[0]):
        number = checks.watched[at]
        start = checks.words.starts[number]
        end = start + checks.words.lengths[number]
        if not _may_be_there(checks.words.codes, start, end - 1, checks):
            continue
        count, cells = _paths(checks.words.codes[start:end], checks)
        if count == MOST_PATHS or (count and checks.roles[number] == BLOCKED):
            checks.weights[at] += raised
            total, blamed = total + checks.weights[at], blamed | cells
            if total > bearable:
                return total, blamed
        else:
            rivals |= cells
    # Another cover would leave out some word, so rivals would have to reach all of that word's cells.
    for word in range(words if rivals else 0):
        if not cells_of(draft, word) & ~rivals:
            draft.weights[word] += raised
            total, blamed = total + draft.weights[word], blamed | cells_of(draft, word)
    # Lines are slow to read, so they weigh nothing until they have once been the only fault.
    if total == 0 or (total <= bearable and checks.weights[0]):
        unsightly, cells = words_in_lines(checks.lines, checks.board)
        checks.weights[0] += raised if unsightly else 0
        total, blamed = total + unsightly * checks.weights[0], blamed | cells
    return total, blamed


@helper
def watch_more(draft: Draft, checks: Checks) -> bool:
    """Watch every unwanted word that is on the grid. False if there are too many."""
    _write_letters(draft, checks)
    found, watched = trace(checks.trie, checks.board, checks.near, checks.tracer), checks.watched
    for place in range(1, found + 1):
        number = checks.tracer.found[place].word
        known = checks.roles[number] == HARMLESS
        for other in watched[1 : 1 + watched[0]]:
            known |= other == number
        if not known:
            watched[0] += 1
            watched[watched[0]], checks.weights[watched[0]] = number, 1
    return bool(found != TANGLED and watched[0] <= MOST_WATCHED)
