"""A grid while its words are being placed.

Cells are numbered row by row, with one empty cell after each row so that no line wraps round. A set of cells is an
integer with a bit for each, so a shift and an AND for each letter find every place where a word fits.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from puzzlemill.grids.shape import Shape, places
from puzzlemill.kinds.search.settings import STEPS, Direction

GAP = " "  # in a cell with no letter


@cache
def run_mask(stride: int, length: int) -> int:
    """The cells of a run that starts at cell 0."""
    return sum(1 << stride * at for at in range(length))


class Frame:
    """What is fixed about a shape."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.width = shape, shape.size.columns + 1
        self.length = shape.size.rows * self.width
        self.cells = [row * self.width + column for row, column in places(shape)]
        self.places = [list(divmod(cell, self.width)) for cell in range(self.length)]
        self.tiles = sum(1 << cell for cell in self.cells)
        self.gaps = sorted(set(range(self.length)).difference(self.cells))
        self.steps = {name: down * self.width + across for name, (down, across) in STEPS.items()}
        self.strides = (1, self.width - 1, self.width, self.width + 1)
        self.quarters, self.zones = self._parts(2), self._parts(3)
        self.room = {name: self._longest_run(abs(step)) for name, step in self.steps.items()}

    def _parts(self, across: int) -> list[tuple[int, int]]:
        """The tiles of each part of the grid, and how many they are."""
        parts, (rows, columns) = defaultdict[tuple[int, int], int](int), self.shape.size
        for cell, (row, column) in zip(self.cells, places(self.shape), strict=True):
            parts[row * across // rows, column * across // columns] |= 1 << cell
        return [(part, part.bit_count()) for part in parts.values()]

    def _longest_run(self, stride: int) -> int:
        starts, length = self.tiles, 0
        while starts:
            starts &= starts >> stride
            length += 1
        return length

    def longest(self, directions: tuple[Direction, ...]) -> int:
        """The most letters that a word can have."""
        return max(self.room[direction] for direction in directions)

    def around(self, cells: int) -> int:
        """These cells, and those beside, above and below them."""
        return cells | cells << 1 | cells >> 1 | cells << self.width | cells >> self.width


@lru_cache(maxsize=64)
def frame_of(shape: Shape) -> Frame:
    return Frame(shape)


class Spot(NamedTuple):
    """Where a word lies, taken from its lowest cell whichever way it runs."""

    direction: Direction
    lowest: int
    stride: int
    letters: str
    mask: int


class Board:
    """Words may cross, but never share a tile along the same line."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.spots: dict[str, Spot] = {}
        self.filled = self.letters = 0
        self.uses = dict.fromkeys(STEPS, 0)
        self._by_letter = defaultdict[str, int](int)
        self._by_stride = dict.fromkeys(frame.strides, 0)

    def copy(self) -> "Board":
        other = Board(self.frame)
        other.spots, other.uses = self.spots.copy(), self.uses.copy()
        other.filled, other.letters = self.filled, self.letters
        other._by_letter, other._by_stride = self._by_letter.copy(), self._by_stride.copy()
        return other

    @property
    def free(self) -> int:
        return self.frame.tiles ^ self.filled

    @property
    def crossings(self) -> int:
        return self.letters - self.filled.bit_count()

    def openings(self, word: str, direction: Direction) -> tuple[int, int]:
        """The lowest cell of each place where the word fits, and of each of those where it crosses another."""
        step = self.frame.steps[direction]
        stride, free, by_letter = abs(step), self.free, self._by_letter
        crossable = self.filled ^ self._by_stride[stride]
        fits, clear, shift = -1, -1, 0
        for letter in word if step > 0 else word[::-1]:
            fits &= (free | by_letter[letter] & crossable) >> shift
            if not fits:
                return 0, 0
            clear &= free >> shift
            shift += stride
        return fits, fits ^ clear

    def put(self, word: str, direction: Direction, lowest: int) -> None:
        step = self.frame.steps[direction]
        stride, letters, by_letter = abs(step), word if step > 0 else word[::-1], self._by_letter
        mask, bit = run_mask(stride, len(word)) << lowest, 1 << lowest
        self.spots[word] = Spot(direction, lowest, stride, letters, mask)
        for letter in letters:
            by_letter[letter] |= bit
            bit <<= stride
        self._by_stride[stride] |= mask
        self.filled |= mask
        self.letters += len(word)
        self.uses[direction] += 1

    def lift(self, word: str) -> None:
        spot = self.spots.pop(word)
        self._by_stride[spot.stride] ^= spot.mask
        self.filled = 0
        for mask in self._by_stride.values():
            self.filled |= mask
        for letter in word:
            self._by_letter[letter] &= self.filled
        self.letters -= len(word)
        self.uses[spot.direction] -= 1

    def words_on(self, cells: int) -> list[str]:
        return [word for word, spot in self.spots.items() if spot.mask & cells]

    def written_over(self, beneath: list[str]) -> list[str]:
        """The letter in each cell: a word's, or else the one beneath."""
        letters = beneath.copy()
        for _, lowest, stride, text, _ in self.spots.values():
            letters[lowest : lowest + stride * len(text) : stride] = text
        return letters

    def path(self, word: str) -> list[list[int]]:
        direction, lowest, stride, _, _ = self.spots[word]
        path = self.frame.places[lowest : lowest + stride * len(word) : stride]
        return path if self.frame.steps[direction] > 0 else path[::-1]
