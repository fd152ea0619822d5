"""Local search from a near miss to a board that keeps every promise."""

from typing import Any

from numpy import int64, uint64

from puzzlemill.grids.trace import EMPTY, Tracer
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below, random_bits
from puzzlemill.kernels.compiling import helper, kernel, lowest_bit
from puzzlemill.kinds.hunt.draft import Draft, bit, cells_with, copy_into
from puzzlemill.kinds.hunt.fill import draw_plain_tile, draw_tile, fill
from puzzlemill.kinds.hunt.place import LONGEST_FILLER, forget_broken_fillers, keep_filler, lay_filler, place_fillers
from puzzlemill.kinds.hunt.plantable import PlantableWords
from puzzlemill.kinds.hunt.validate import Limits, validate


@helper
def _move(draft: Draft, plantable: PlantableWords, loose: Any, at_fault: Any, lacks_words: bool, rng: Array) -> bool:
    """Draw a tile again, swap two or lay a filler anew. Says whether it laid a filler."""
    board = draft.board
    cell = any_cell(rng, at_fault & loose if at_fault & loose and below(rng, int64(4)) else loose)
    if not lacks_words and below(rng, int64(5)):  # four times in five, as the other moves tend to add words
        draw_plain_tile(draft, plantable, cell, rng)
        return False
    kind = below(rng, int64(10))
    if kind == 0 and lay_filler(draft, plantable, cell, loose, 3 + below(rng, LONGEST_FILLER - 2), rng):
        return True
    if kind <= 5:
        # Neighbours share most of their company, so swapping them loses fewer words.
        others = loose & ~cells_with(board, board[cell])
        if kind > 2:
            others &= draft.near[cell]
        other = any_cell(rng, others if others else bit(cell))
        if other != cell:
            board[cell], board[other] = board[other], board[cell]
            return False
    draw_tile(draft, plantable, cell, rng)
    return False


@helper
def _allowance(rng: Array, heat: int) -> int:
    """How much worse a move may be: annealing's exponential draw, in whole numbers."""
    halvings = int64(lowest_bit(random_bits(rng) | uint64(1 << 20)))
    return heat * (16 * halvings + below(rng, int64(16))) // 16  # type: ignore[return-value]


@kernel
def complete(
    draft: Draft,
    plantable: PlantableWords,
    limits: Limits,
    tracer: Tracer,
    moves: int,
    heat: int,
    faults: Array,
    rng: Array,
) -> tuple[int, int]:
    """Place, fill, validate and repair around the tiles already on the board, which stay.

    Returns the lowest cost, whose board is in `draft.best`, and the moves made. Counts the first draft's `faults`.
    """
    loose = cells_with(draft.board, EMPTY)
    place_fillers(draft, plantable, int64(LONGEST_FILLER), rng)  # type: ignore[arg-type]
    fill(draft, plantable, rng)
    cost, at_fault, lacks_words = validate(draft, limits, tracer)
    for promise in range(len(faults)):
        faults[promise] += limits.costs[promise] > 0
    lowest, made = cost, 0
    copy_into(draft.best, draft.board)
    while cost and loose and made < moves:
        made += 1
        copy_into(draft.before, draft.board)
        relaid = _move(draft, plantable, loose, at_fault, lacks_words, rng)
        new_cost, new_fault, new_lack = validate(draft, limits, tracer)
        # The heat falls to a third over the attempt.
        if new_cost and new_cost > cost + _allowance(rng, heat - 2 * heat * made // (3 * moves)):
            copy_into(draft.board, draft.before)
            continue
        cost, at_fault, lacks_words = new_cost, new_fault, new_lack
        if relaid:
            keep_filler(draft, plantable)
        if cost < lowest:
            lowest = cost
            copy_into(draft.best, draft.board)
    forget_broken_fillers(draft, plantable)
    return lowest, made
