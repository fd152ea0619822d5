"""The deductions, as the search makes them. docs/rebuild.md names them.

The answer is known, so a letter goes by the number of its own cell, and one mask serves for the free cells and the
letters left. Nothing is read from that: a deduction is never wrong, so what it places is always in its own cell.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper, lowest_bit
from puzzlemill.kinds.rebuild.cells import CELLS, around, bit, without_lowest

EASY, MEDIUM, HARD = range(3)


class Pencil(NamedTuple):
    """A mask for each letter."""

    links: Array  # the letters beside it in the listed words
    marks: Array  # the cells where it may yet go
    reach: Array  # the cells that touch those


def new_pencil() -> Pencil:
    return Pencil(*np.zeros((3, CELLS), uint64))


@helper
def _mark(pencil: Pencil, free: Any) -> None:
    """Each letter may go in the free cells that touch all its placed neighbours."""
    left = free
    while left:
        letter, left = lowest_bit(left), without_lowest(left)
        cells, placed = free, pencil.links[letter] & ~free
        while placed:
            cells &= around(bit(lowest_bit(placed)))
            placed = without_lowest(placed)
        pencil.marks[letter], pencil.reach[letter] = cells, around(cells)


@helper
def _settled(marks: Array, free: Any) -> Any:
    """The letters that have only one cell, and the cells that have only one letter."""
    alone = once = twice = uint64(0)
    while free:
        cells, free = marks[lowest_bit(free)], without_lowest(free)
        if not without_lowest(cells):
            alone |= cells
        once, twice = once | cells, twice | once & cells
    return alone | once & ~twice


@helper
def _need_room(pencil: Pencil, free: Any) -> None:
    left = free
    while left:
        letter, left = lowest_bit(left), without_lowest(left)
        needed, cells = count_bits(pencil.links[letter] & free), pencil.marks[letter]
        while cells:
            cell, cells = bit(lowest_bit(cells)), without_lowest(cells)
            if count_bits(around(cell) & free) < needed:
                pencil.marks[letter] &= ~cell


@helper
def _need_reach(pencil: Pencil, free: Any) -> None:
    left = free
    while left:
        letter, left = lowest_bit(left), without_lowest(left)
        waiting = pencil.links[letter] & free
        while waiting:
            pencil.marks[letter] &= pencil.reach[lowest_bit(waiting)]
            waiting = without_lowest(waiting)


@helper
def _reserve_pairs(marks: Array, free: Any) -> None:
    left = free
    while left:
        letter, left = lowest_bit(left), without_lowest(left)
        if count_bits(marks[letter]) != 2:
            continue
        pair = uint64(0)
        for other in range(CELLS):
            if free & bit(other) and marks[other] == marks[letter]:
                pair |= bit(other)
        others = free & ~pair
        while without_lowest(pair) and others:
            marks[lowest_bit(others)] &= ~marks[letter]
            others = without_lowest(others)


@helper
def _count_marks(pencil: Pencil, free: Any) -> int:
    """Also brings `reach` up to date with them."""
    count = 0
    while free:
        letter, free = lowest_bit(free), without_lowest(free)
        pencil.reach[letter] = around(pencil.marks[letter])
        count += np.int64(count_bits(pencil.marks[letter]))  # type: ignore[assignment]
    return count


@helper
def _next_placed(pencil: Pencil, free: Any, level: int) -> Any:
    _mark(pencil, free)
    placed = _settled(pencil.marks, free)
    if placed or level == EASY:
        return placed
    _need_room(pencil, free)
    _need_reach(pencil, free)
    placed, before = _settled(pencil.marks, free), 0
    while level == HARD and not placed:
        count = _count_marks(pencil, free)
        if count == before:
            break
        _need_reach(pencil, free)
        _reserve_pairs(pencil.marks, free)
        placed, before = _settled(pencil.marks, free), count
    return placed


@helper
def marks_left(pencil: Pencil, free: Any, level: int) -> int:
    """How far the deductions of a level are from filling the free cells: 0 if they do."""
    while free:
        placed = _next_placed(pencil, free, level)
        if not placed:
            break
        free &= ~placed
    return _count_marks(pencil, free)
