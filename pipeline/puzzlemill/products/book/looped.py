"""The answer to a word search: its grid with a loop round each word, and whatever the puzzle did not print."""

import contextlib
from collections.abc import Callable

from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View
from puzzlemill.render import letters, tiles
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, spaced, stack

PITCH = 1.55  # in ems of the key's text
SQUEEZE = 0.8  # the pitch shrinks to this share, to have one more answer in a column
NARROWEST_TEXT = 10  # in ems, beside a grid


class LoopedAnswers:
    """Sets answers for columns of this width and height, where they are `apart`."""

    def __init__(self, width: float, height: float, apart: float, type_: Type) -> None:
        self.width, self.height, self.apart, self.type = width, height, apart, type_

    def answer(self, view: View, head: Callable[[float], Block]) -> list[Block]:
        """`head` gives its heading at a width. That and the text go beside the grid, if the column is wide enough."""
        size, gap = size_of(view.tiles), self.type.small
        pitch = self._pitch(view, 0)
        indent = letters.extent(size, pitch)[0] + gap
        if self.width - indent >= gap * NARROWEST_TEXT:
            with contextlib.suppress(NoRoomError):
                text = stack([head(self.width - indent), *self._told(view, self.width - indent)])
                if text.height <= max(self.height / 3, letters.extent(size, pitch)[1]):
                    return [beside([(0, self._grid(view, pitch)), (indent, text)])]
        top, lines = stack([head(self.width), Block(gap * 0.4)]), self._told(view, self.width)
        pitch = self._pitch(view, stack([top, *lines]).height)
        left = (self.width - letters.extent(size, pitch)[0]) / 2
        return [stack([top, beside([(left, self._grid(view, pitch))])]), *lines]

    def _pitch(self, view: View, text: float) -> float:
        """For a grid that shares its column with text of this height."""
        size, least = size_of(view.tiles), letters.smallest_answer_pitch(self.type)
        if letters.pitch_within(size, self.width, self.height) < least:
            raise NoRoomError(f"a {size} answer grid")
        pitch = max(least, min(letters.pitch_within(size, self.width, self.height - text), self.type.small * PITCH))
        column, others = self.height + self.apart, text + self.apart + 0.01
        count = column // (letters.extent(size, pitch)[1] + others) + 1
        squeezed = letters.pitch_within(size, self.width, column / count - others)
        return squeezed if max(least, pitch * SQUEEZE) <= squeezed < pitch else pitch

    def _grid(self, view: View, pitch: float) -> Block:
        return letters.grid(view.tiles, pitch, self.type, view.solution, tiles.FAINT)

    def _told(self, view: View, width: float) -> list[Block]:
        """The answers to its clues or jumbles, and its message."""
        size = self.type.small
        words = [[Span(f"{number}. ", True), Span(one.typed)] for number, one in enumerate(view.asked, 1) if one.hint]
        parts = [self.type.words(words, size, width), self.type.paragraph(view.message, size, width, True)]
        return [spaced(0 if at else size * 0.4, line) for lines in parts for at, line in enumerate(lines)]
