"""Packing words tightly: for a crowded list, or so that the unused tiles are exactly a message's.

Each move lifts the words round some tile and puts back as many as will go. It is undone if it does much harm.
"""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.grids.shape import Shape, Size
from puzzlemill.kinds.search.board import GAP, Board, Frame, frame_of, run_mask
from puzzlemill.kinds.search.chance import Chance
from puzzlemill.kinds.search.fill import write_message
from puzzlemill.kinds.search.place import shortfall
from puzzlemill.kinds.search.promises import SearchPromises
from puzzlemill.kinds.search.scan import Banned, Lines
from puzzlemill.kinds.search.settings import SETTINGS

PLACES_TRIED = 3  # in each direction, for the one that leaves the fewest gaps
WORDS_TRIED = 14  # of those that may be left out, in one move
FAULT = 2  # what a flaw or a shortfall costs, beside one for each tile too many or too few
SLACK = 4  # the most that a move may add to the cost, and it seldom adds much


class Words(NamedTuple):
    needed: Sequence[str]
    optional: Sequence[str]
    fewest: int
    most: int


def exact_frames(words: Words, hand: Sequence[str], promises: SearchPromises) -> list[Frame]:
    """The grids whose unused tiles could be just the message's, the squarest first. `hand` is a typical choice."""
    fewest = promises.fewest_crossings(len(hand))
    most_tiles = len("".join(hand)) - fewest + len(promises.message)
    areas = range(most_tiles - len(hand) // 3 - 3, most_tiles + 1)
    if not promises.fitted:
        longest = sorted(words.optional, key=len, reverse=True)[: words.most]
        can_fill = 0.85 * len("".join(longest)) + len(promises.message) >= promises.shape.cells >= areas[0]
        return [frame_of(promises.shape)] if can_fill or promises.shape.cells in areas else []
    if words.optional:
        areas = range(areas[0] - len(hand) // 2, areas[-1] + 3)
    rows, columns = (range(SETTINGS.sides[0], side + 1) for side in promises.size)
    sizes = [Size(down, across) for down in rows for across in columns if down * across in areas]
    frames = [frame_of(Shape(size)) for size in sorted(sizes, key=lambda size: abs(size.rows - size.columns))]
    return [frame for frame in frames if frame.longest(promises.directions) >= max(map(len, words.needed), default=0)]


class Packer:
    def __init__(self, words: Words, promises: SearchPromises, banned: Banned, chance: Chance, is_exact: bool) -> None:
        self.words, self.promises, self.banned, self.chance, self.is_exact = words, promises, banned, chance, is_exact

    def packed(self, frame: Frame, moves: int) -> Board | None:
        """A board with no flaw. One that is not exact may fall short of the level, if nothing better turns up."""
        board, cost, flaws, usable = Board(frame), 10**9, list[int](), None
        for _ in range(moves):
            trial = board.copy()
            self._lift_some(trial, flaws)
            self._put_back(trial)
            allowed = cost + SLACK * self.chance.fraction() ** 6
            misfit, lacking = self._misfit(trial), FAULT * shortfall(trial, self.promises)
            if misfit + lacking > allowed:
                continue
            found = self._flaws(trial, with_message=not misfit)
            if misfit + lacking + FAULT * len(found) > allowed:
                continue
            board, cost, flaws = trial, misfit + lacking + FAULT * len(found), found
            if not cost:
                return board
            if not (misfit or flaws or self.is_exact):
                usable = board
        return usable

    def _unused(self, board: Board) -> int:
        """Beyond those of the message."""
        return board.free.bit_count() - len(self.promises.message)

    def _misfit(self, board: Board) -> int:
        missing = sum(len(word) for word in self.words.needed if word not in board.spots)
        over = self._unused(board) - missing
        too_few = max(0, self.words.fewest - len(board.spots))
        return missing + FAULT * too_few + (abs(over) if self.is_exact else max(0, -over))

    def _flaws(self, board: Board, with_message: bool) -> list[int]:
        letters = board.written_over([GAP] * board.frame.length)
        if with_message:
            write_message(self.promises.message, board.free, letters)
        return Lines(board, letters, board.frame.tiles).flaws(self.banned)

    def _lift_some(self, board: Board, flaws: list[int]) -> None:
        chance, frame = self.chance, board.frame
        cells = 1 << chance.cell_of(board.free or frame.tiles)
        if flaws and chance.fraction() < 0.5:
            cells = chance.one_of(flaws)
        elif chance.fraction() < 0.3:
            cells = 1 << chance.one_of(frame.cells)
        near = chance.shuffled(board.words_on(frame.around(frame.around(cells))))
        for word in near[: 1 + int(4 * chance.fraction())]:
            board.lift(word)
        if board.spots and chance.fraction() < 0.5:
            board.lift(chance.one_of(list(board.spots)))

    def _put_back(self, board: Board) -> None:
        chance, words = self.chance, self.words
        missing = [word for word in words.needed if word not in board.spots]
        letters = len("".join(missing))
        for word in sorted(missing, key=lambda word: -len(word) - 4 * chance.fraction()):
            if self._put_snugly(board, word, may_cross=not self.is_exact or self._unused(board) < letters):
                letters -= len(word)
        if words.optional:
            tried = [chance.one_of(words.optional) for _ in range(WORDS_TRIED if board.spots else len(words.optional))]
            for word in sorted(tried, key=len, reverse=True):
                if word not in board.spots and len(board.spots) < words.most and len(word) <= self._unused(board) + 1:
                    self._put_snugly(board, word, may_cross=True)

    def _put_snugly(self, board: Board, word: str, may_cross: bool) -> bool:
        """Choose a place with few free tiles round it. A crossing or a new direction counts in its favour."""
        frame, free, chance, best = board.frame, board.free, self.chance, None
        for direction in self.promises.directions:
            fits, crosses = board.openings(word, direction)
            if not may_cross:
                fits ^= crosses
            run = run_mask(abs(frame.steps[direction]), len(word))
            for _ in range(min(PLACES_TRIED, fits.bit_count())):
                lowest = chance.cell_of(fits)
                gaps = (frame.around(run << lowest) & free).bit_count() - 2 * (crosses >> lowest & 1)
                score = gaps + 3 * chance.fraction() - len(word) * (not board.uses[direction])
                if best is None or score < best[0]:
                    best = score, direction, lowest
        if best:
            board.put(word, *best[1:])
        return best is not None
