"""Placing words so that they spread over the grid, share out the directions, and cross."""

from collections.abc import Sequence

from puzzlemill.kinds.search.board import Board
from puzzlemill.kinds.search.chance import Chance
from puzzlemill.kinds.search.promises import SPREAD_FROM, SearchPromises
from puzzlemill.kinds.search.settings import Direction

DIRECTIONS_TRIED = 3  # in search of a crossing, before a word goes without


def shortfall(board: Board, promises: SearchPromises) -> int:
    """How many directions, crossings and well-filled quarters the board lacks."""
    words, covered, tiles = len(board.spots), board.filled.bit_count(), len(board.frame.cells)
    lacking = max(0, promises.fewest_directions(words) - sum(map(bool, board.uses.values())))
    lacking += max(0, promises.fewest_crossings(words) - board.crossings)
    if words >= SPREAD_FROM:
        for quarter, size in board.frame.quarters:
            lacking += 2 * (board.filled & quarter).bit_count() * tiles < covered * size
    return lacking


class Placer:
    """Places the words of one grid, one at a time."""

    def __init__(self, board: Board, words: int, promises: SearchPromises, chance: Chance) -> None:
        self.board, self.chance, self.words = board, chance, words
        self.directions = chance.shuffled(promises.directions)
        self.zones = chance.shuffled(board.frame.zones)
        self.crossings = promises.fewest_crossings(words) + 1

    def place_all(self, words: Sequence[str]) -> bool:
        return all(map(self.place, sorted(words, key=len, reverse=True)))

    def place(self, word: str) -> bool:
        """Use the least used direction and the emptiest zone that have room, and cross a word if more should."""
        board = self.board
        # Crossings are wanted a little early, as the last and shortest words have the fewest chances.
        should_cross = board.crossings < min(self.crossings, 1.25 * self.crossings * len(board.spots) / self.words)
        options: list[tuple[Direction, int]] = []
        for direction in sorted(self.directions, key=board.uses.__getitem__):
            fits, crosses = board.openings(word, direction)
            if should_cross and crosses:
                options = [(direction, crosses)]
                break
            if fits:
                options.append((direction, fits))
                if not should_cross or len(options) == DIRECTIONS_TRIED:
                    break
        if options:
            self._put_in_emptiest_zone(word, *options[0])
        return bool(options)

    def _put_in_emptiest_zone(self, word: str, direction: Direction, openings: int) -> None:
        filled = self.board.filled
        to_middle = abs(self.board.frame.steps[direction]) * (len(word) // 2)
        middles, best, least = openings << to_middle, 0, 2.0
        for zone, size in self.zones:
            if middles & zone and (fullness := (filled & zone).bit_count() / size) < least:
                best, least = middles & zone, fullness
        self.board.put(word, direction, self.chance.cell_of(best) - to_middle)

    def place_through(self, word: str, cells: int) -> bool:
        """Place it over one of these cells, if it can be."""
        for direction in self.chance.shuffled(self.directions):
            stride, through = abs(self.board.frame.steps[direction]), 0
            for at in range(len(word)):
                through |= cells >> at * stride
            if openings := self.board.openings(word, direction)[0] & through:
                self.board.put(word, direction, self.chance.cell_of(openings))
                return True
        return False
