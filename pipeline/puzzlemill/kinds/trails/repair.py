"""The second stage: changes a cover a few letters at a time, until it has no fault.

A move exchanges the cells of two runs of slots, or reverses one run. That takes in swapping two letters, turning a
word round, and giving two words each other's paths. It is tried only if the runs' ends fit their new places.
A fault weighs more the longer it lasts, so that in the end it is worth trading for others.
"""

from typing import Any

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import any_cell, below
from puzzlemill.kernels.compiling import helper, kernel, lowest_bit
from puzzlemill.kinds.trails.draft import NONE, ONE, Draft, cells_of, corner_between
from puzzlemill.kinds.trails.validate import Checks, trouble, watch_more

LONGEST_RUN = 6
ODDS, LEEWAY = 3, 3  # one move in ODDS may add LEEWAY to the trouble, one in its square twice that, and so on
WEIGH_EVERY = 64  # moves; each fault that remains is then made to weigh more
LOOK_EVERY = 16 * WEIGH_EVERY  # more words are then watched, and each makes every later move slower


@helper
def _exchange(cells: Array, one: int, other: int, length: int, flipped: int) -> None:
    """It undoes itself."""
    for at in range(length // 2 if one == other else length):
        partner = other + length - 1 - at if flipped else other + at
        cells[one + at], cells[partner] = cells[partner], cells[one + at]


@helper
def _room_at_ends(draft: Draft, near: Array, first: int, last: int) -> tuple[Any, Any]:
    """Where a run's first and last letters can go and still touch the rest of their words."""
    head = near[draft.cells[first - 1]] if draft.joined[first] else ~NONE
    tail = near[draft.cells[last + 1]] if draft.joined[last + 1] else ~NONE
    return head, tail


@helper
def _slots_on(cells: Array, wanted: Any) -> Any:
    """The slots whose cells are among those wanted, as a mask. It has no branch for the processor to guess."""
    slots = NONE
    for slot in range(len(cells)):
        slots |= (wanted >> uint64(cells[slot]) & ONE) << uint64(slot)
    return slots


@helper
def _partner(draft: Draft, near: Array, one: int, length: int, rng: Array) -> tuple[int, int]:
    """A run to exchange with this one, or -1; and whether to flip them. It may be the same run, flipped."""
    cells, flipped = draft.cells, below(rng, 2)
    head, tail = _room_at_ends(draft, near, one, one + length - 1)
    to_head, to_tail = (length - 1, 0) if flipped else (0, length - 1)
    heads, tails = _slots_on(cells, head) >> uint64(to_head), _slots_on(cells, tail) >> uint64(to_tail)
    fitting, others = NONE, heads & tails
    while others:
        other = int(np.int64(lowest_bit(others)))
        others &= others - ONE
        other_head, other_tail = _room_at_ends(draft, near, other, other + length - 1)
        fits = other_head >> uint64(cells[one + to_head]) & other_tail >> uint64(cells[one + to_tail]) & ONE
        allowed = (abs(one - other) >= length) | ((one == other) & (to_head > 0))
        fitting |= (fits & uint64(allowed)) << uint64(other)
    return any_cell(rng, fitting) if fitting else -1, flipped


@helper
def _holds_together(draft: Draft, near: Array, first: int, length: int) -> bool:
    for slot in range(first, first + length + 1):
        if draft.joined[slot] and not near[draft.cells[slot - 1]] >> uint64(draft.cells[slot]) & ONE:
            return False
    return True


@helper
def _spans_without_crossing(draft: Draft, spans: Array) -> bool:
    corners = crossed = NONE
    for slot in range(1, len(draft.cells)):
        corner = corner_between(draft.cells[slot - 1], draft.cells[slot]) * uint64(draft.joined[slot])
        corners, crossed = corners | corner, crossed | corners & corner
    if crossed:
        return False
    cells = cells_of(draft, 0)
    for span in spans:  # noqa: SIM110, as numba has no `any`
        if cells & span[0] and cells & span[1]:
            return True
    return False


@helper
def _slot_to_move(draft: Draft, blamed: Any, rng: Array) -> int:
    while True:
        slot = below(rng, len(draft.cells))
        if blamed >> uint64(draft.cells[slot]) & ONE:
            return slot


@kernel
def repair(draft: Draft, checks: Checks, spans: Array, moves: int, rng: Array) -> tuple[bool, int]:
    """Whether it mended every fault, and how many moves it tried."""
    slots, near = len(draft.cells), checks.near
    total, blamed, checks.watched[0], checks.weights[0] = np.int64(0), NONE, 0, 0
    for move in range(moves):
        if total == 0 or move % WEIGH_EVERY == 0:
            if (total == 0 or move % LOOK_EVERY == 0) and not watch_more(draft, checks):
                return False, move
            total, blamed = trouble(draft, checks, np.int64(1 << 40), np.int64(1))
            if total == 0:
                return True, move
        length = 1 + below(rng, min(slots, LONGEST_RUN))
        one = max(0, min(slots - length, _slot_to_move(draft, blamed, rng) - below(rng, length)))
        other, flipped = _partner(draft, near, one, length, rng)
        if other < 0:
            continue
        _exchange(draft.cells, one, other, length, flipped)
        joined = _holds_together(draft, near, one, length) and _holds_together(draft, near, other, length)
        if joined and _spans_without_crossing(draft, spans):
            bearable = total
            while below(rng, ODDS) == 0:
                bearable += LEEWAY
            after, cells = trouble(draft, checks, bearable, np.int64(0))
            if after <= bearable:
                total, blamed = after, cells
                continue
        _exchange(draft.cells, one, other, length, flipped)
    return False, moves
