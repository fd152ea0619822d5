"""The second stage: changes a cover a few letters at a time, until it has no fault.

A move exchanges the cells of two runs of slots, or reverses one run. That takes in swapping two letters, turning a
word round, and giving two words each other's paths. Most moves break a path, and are undone before any costly check.
"""

from typing import Any

from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below
from puzzlemill.kernels.compiling import helper, kernel
from puzzlemill.kinds.trails.draft import NONE, ONE, Draft, cells_of, corner_between
from puzzlemill.kinds.trails.validate import Checks, trouble

LONGEST_RUN = 10
ODDS = 8  # against putting up with each further fault
STRAY = 8  # one move in this many need not touch a fault, which frees the paths around it


@helper
def _exchange(cells: Array, one: int, other: int, length: int, flipped: int) -> None:
    """It undoes itself."""
    for at in range(length // 2 if one == other else length):
        partner = other + length - 1 - at if flipped else other + at
        cells[one + at], cells[partner] = cells[partner], cells[one + at]


@helper
def _holds_together(draft: Draft, near: Array, first: int, length: int) -> bool:
    for slot in range(first, first + length + 1):
        if draft.joined[slot] and not near[draft.cells[slot - 1]] >> uint64(draft.cells[slot]) & ONE:
            return False
    return True


@helper
def _spans_without_crossing(draft: Draft, spans: Array) -> bool:
    corners = NONE
    for slot in range(len(draft.cells)):
        if draft.joined[slot]:
            corner = corner_between(draft.cells[slot - 1], draft.cells[slot])
            if corners & corner:
                return False
            corners |= corner
    cells = cells_of(draft, 0)
    for span in spans:  # noqa: SIM110, as numba has no `any`
        if cells & span[0] and cells & span[1]:
            return True
    return False


@helper
def _slot_to_move(draft: Draft, blamed: Any, rng: Array) -> int:
    while True:
        slot = below(rng, len(draft.cells))
        if blamed >> uint64(draft.cells[slot]) & ONE or below(rng, STRAY) == 0:
            return slot


@kernel
def repair(draft: Draft, checks: Checks, spans: Array, moves: int, rng: Array) -> tuple[bool, int]:
    """Whether it mended every fault, and how many moves it tried."""
    slots, near = len(draft.cells), checks.near
    faults, blamed = trouble(draft, checks, slots * slots)
    for move in range(moves):
        if faults == 0:
            return True, move
        length = 1 + below(rng, 1 + below(rng, min(slots, LONGEST_RUN)))
        one = max(0, min(slots - length, _slot_to_move(draft, blamed, rng) - below(rng, length)))
        other, flipped = below(rng, slots - length + 1), below(rng, 2)
        if abs(one - other) < length:
            other, flipped = one, 1
        if length == 1 and other == one:
            continue
        _exchange(draft.cells, one, other, length, flipped)
        joined = _holds_together(draft, near, one, length) and _holds_together(draft, near, other, length)
        if joined and _spans_without_crossing(draft, spans):
            bearable = faults
            while below(rng, ODDS) == 0:
                bearable += 1
            after, cells = trouble(draft, checks, bearable)
            if after <= bearable:
                faults, blamed = after, cells
                continue
        _exchange(draft.cells, one, other, length, flipped)
    return faults == 0, moves
