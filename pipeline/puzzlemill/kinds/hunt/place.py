"""Laying words along paths: first the ones that a grid must have, then fillers in the runs of free tiles."""

from typing import Any, NamedTuple

import numpy as np
from numpy import int64, uint64

from puzzlemill.grids.shape import Shape, places
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below
from puzzlemill.kernels.compiling import count_bits, helper, kernel
from puzzlemill.kinds.hunt.draft import LATEST, NO_WORD, Draft, bit, cells_with, copy_into
from puzzlemill.kinds.hunt.plantable import PlantableWords

LONGEST_FILLER = 7  # one long filler gives a grid more words than two short ones on the same tiles
PATH_STEPS = 400  # the budget of one search for a path


class PathSearch(NamedTuple):
    """The search for a path, with an entry for each letter of the word."""

    cells: Array
    best: Array  # the cells of the best whole path so far
    holding: Array  # the cells that have this letter already
    untried: Array
    fresh: Array  # empty cells used before this letter
    turns: Array
    missing: Array  # the letters from here on that are nowhere on the board
    spots: Array  # [cell] -> 16 * row + column, so that equal differences mean a straight line


def new_search(shape: Shape) -> PathSearch:
    holding, untried = np.zeros((2, 66), uint64)
    cells, best, fresh, turns, missing = np.zeros((5, 66), int64)
    spots = np.array([16 * row + column for row, column in places(shape)], int64)
    return PathSearch(cells, best, holding, untried, fresh, turns, missing, spots)


@helper
def _next_cell(rng: Array, choices: Any, near: Array, open_cells: Any, crowded: bool) -> int:
    """A long word takes the cell with the fewest ways out, or it would strand some."""
    cell = any_cell(rng, choices)
    if not crowded:
        return cell
    for _ in range(6):
        other = any_cell(rng, choices)
        if count_bits(near[other] & open_cells) < count_bits(near[cell] & open_cells):
            cell = other
    return cell


@kernel
def lay_word(
    board: Array, near: Array, word: Array, most_turns: int, most_straights: int, search: PathSearch, rng: Array
) -> bool:
    """Lay the word on a random path that shares as many tiles as it can. The path is left in `search.best`."""
    empty, length = cells_with(board, EMPTY), len(word)
    search.missing[length] = 0
    for at in range(length - 1, -1, -1):
        search.holding[at] = cells_with(board, word[at])
        search.missing[at] = search.missing[at + 1] + (search.holding[at] == 0)
    crowded = 4 * length > 3 * len(board)
    fewest, used, at = int64(count_bits(empty)) + 1, uint64(0), 0
    search.untried[0], search.fresh[0], search.turns[0] = search.holding[0] | empty, 0, 0
    for _ in range(PATH_STEPS):
        if search.fresh[at] + 1 + search.missing[at + 1] >= fewest:
            search.untried[at] &= ~empty
        if search.untried[at] == 0 or search.fresh[at] + search.missing[at] >= fewest:
            if at == 0:
                break
            at -= 1
            used ^= bit(search.cells[at])
            continue
        shared = search.untried[at] & ~empty
        cell = _next_cell(rng, shared if shared else search.untried[at], near, empty & ~used, crowded)
        search.untried[at] ^= bit(cell)
        turns = search.turns[at]
        if at >= 2:
            before, joint = search.spots[search.cells[at - 2]], search.spots[search.cells[at - 1]]
            turns += search.spots[cell] - joint != joint - before
            if turns > most_turns or at - 1 - turns > most_straights:
                continue
        search.cells[at] = cell
        fresh = search.fresh[at] + (shared == 0)
        if at + 1 == length:
            fewest = fresh
            copy_into(search.best, search.cells[:length])
            continue
        used |= bit(cell)
        at += 1
        search.untried[at] = near[cell] & (search.holding[at] | empty) & ~used
        search.fresh[at], search.turns[at] = fresh, turns
    if fewest > int64(count_bits(empty)):
        return False
    for at in range(length):
        board[search.best[at]] = word[at]
    return True


@helper
def lay_filler(draft: Draft, plantable: PlantableWords, start: int, free: Any, longest: int, rng: Array) -> Any:
    """Lay a word on a run of free cells from `start`, or from a letter beside it. Returns the cells that it took."""
    path, near = draft.paths[LATEST], draft.near
    beside = near[start] & ~free & ~cells_with(draft.board, EMPTY)
    path[0] = any_cell(rng, beside) if beside else start
    anchored = int64(beside != 0)
    path[anchored], length, run = start, anchored + 1, bit(start)
    while length < longest and near[path[length - 1]] & free & ~run:
        path[length] = any_cell(rng, near[path[length - 1]] & free & ~run)
        run |= bit(path[length])
        length += 1
    while length > anchored:
        group = length * 64 + (int64(draft.board[path[0]]) if anchored else 0)
        low, high = plantable.ranges[group], plantable.ranges[group + (1 if anchored else 64)]
        if low < high:
            word = low + below(rng, high - low)
            for at in range(length):
                draft.board[path[at]] = plantable.codes[plantable.starts[word] + at]
            draft.fillers[LATEST] = word
            return run
        length -= 1
        run &= ~bit(path[length])
    return uint64(0)


@helper
def keep_filler(draft: Draft, plantable: PlantableWords) -> None:
    """Note the word just laid, under its last cell."""
    length = plantable.lengths[draft.fillers[LATEST]]
    last = draft.paths[LATEST, length - 1]
    draft.fillers[last] = draft.fillers[LATEST]
    copy_into(draft.paths[last], draft.paths[LATEST, :length])


@kernel
def place_fillers(draft: Draft, plantable: PlantableWords, longest: int, rng: Array) -> None:
    """Lay words until no two free tiles touch, or no word fits those that do."""
    for cell in range(len(draft.board)):
        draft.fillers[cell] = NO_WORD
    free = cells_with(draft.board, EMPTY)
    starts = free
    while starts:
        start = any_cell(rng, starts)
        taken = lay_filler(draft, plantable, start, free, longest, rng) if draft.near[start] & free else uint64(0)
        if taken:
            keep_filler(draft, plantable)
        free &= ~taken
        starts &= free & ~bit(start)


@helper
def forget_broken_fillers(draft: Draft, plantable: PlantableWords) -> None:
    for cell in range(len(draft.board)):
        word = draft.fillers[cell]
        if word == NO_WORD:
            continue
        for at in range(plantable.lengths[word]):
            if draft.board[draft.paths[cell, at]] != plantable.codes[plantable.starts[word] + at]:
                draft.fillers[cell] = NO_WORD
