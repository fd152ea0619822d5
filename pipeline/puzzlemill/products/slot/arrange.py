"""Fits a slot's parts into its box: tries each arrangement and size of type, and keeps the easiest to read."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from puzzlemill.grids.shape import size_of
from puzzlemill.products.slot import parts
from puzzlemill.products.slot.parts import Copy
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, spaced, stack
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.grid_styles import style_of, unsolved_grid
from puzzlemill.render.pen import BLACK, HAIRLINE, Pen

SIZES = 7, 7.5, 8, 9, 10, 12, 15, 20
TIGHT_SIZES = 6, 6.5  # only for a day with more to say than any that the slot was checked with
SMALLEST_PITCH = 17  # about a newspaper crossword's square; less in proportion at the tight sizes
SMALLEST_LETTERS_PITCH = 11  # nothing is written in a word search's grid
PITCH_TO_TYPE = 5  # a grid that is larger than this beside its text is no easier to read
NARROWEST_COLUMN = 9.5  # in ems
PADDING = 6
Part = Callable[[Copy, float, Type], Block]


class Arrangement(NamedTuple):
    """Which parts go above the grid, to its right, and below it."""

    above: Sequence[Part]
    right: Sequence[Part]
    below: Sequence[Part]


ARRANGEMENTS = (
    Arrangement([parts.head, parts.rules], [], [parts.goals, parts.answers]),
    Arrangement([parts.head, parts.rules], [parts.goals], [parts.answers]),
    Arrangement([parts.head], [parts.rules, parts.goals], [parts.answers]),
    Arrangement([parts.head], [parts.rules], [parts.goals, parts.answers]),
    Arrangement([parts.head], [parts.rules, parts.goals, parts.answers], []),
    Arrangement([], [parts.head, parts.rules, parts.goals, parts.answers], []),
    Arrangement([], [parts.head, parts.side_by_side], []),
)


class Setting:
    """A slot's text and grid at one size of type. The width and height are those inside the padding."""

    def __init__(self, copy: Copy, width: float, height: float, type_: Type, masthead: Type) -> None:
        self.copy, self.width, self.height, self.type = copy, width, height, type_
        self.size, self.gap = size_of(copy.view.tiles), type_.body * 0.6
        self.style = style_of(copy.view)
        self._part = cache(lambda part, width: part(copy, width, masthead if part is parts.head else type_))

    def _blocks(self, wanted: Sequence[Part], width: float) -> list[Block]:
        return [block for part in wanted if (block := self._part(part, width)).height]

    def fitted(self, arrangement: Arrangement) -> tuple[float, Callable[[], Block]]:
        """The largest pitch that fits, and how to draw the slot at it."""
        above, below = (self._blocks(wanted, self.width) for wanted in (arrangement.above, arrangement.below))
        room = self.height - sum(block.height + self.gap for block in (*above, *below))
        widest = self.width - (NARROWEST_COLUMN + 1) * self.type.body if arrangement.right else self.width
        pitch = min(self.style.pitch_within(self.size, widest, room), self.type.body * PITCH_TO_TYPE * 1.5)
        least = self._least_pitch()
        if pitch < least or self._overflows(arrangement.right, self.width - self._column_left(least), room):
            raise NoRoomError("the text")
        while pitch >= least:
            with contextlib.suppress(NoRoomError):
                right = self._blocks(arrangement.right, self.width - self._column_left(pitch))
                if sum(block.height + self.gap for block in right) - self.gap <= room:
                    return pitch, partial(self._assembled, above, right, below, pitch, room)
            pitch = float(int(pitch * 0.96))
        raise NoRoomError("the grid")

    def _least_pitch(self) -> float:
        smallest, ems = (SMALLEST_LETTERS_PITCH, 1.4) if self.copy.view.in_lines else (SMALLEST_PITCH, 2)
        return max(smallest * self.type.floor / SIZES[0], self.type.body * ems)

    def _overflows(self, wanted: Sequence[Part], widest: float, room: float) -> bool:
        """Whether text is too long for even the widest column, which saves setting it in each narrower one."""
        text = [part for part in wanted if part is not parts.head]  # a title grows with its column
        return sum(block.height for block in self._blocks(text, widest)) > room

    def _column_left(self, pitch: float) -> float:
        return self.style.extent(self.size, pitch)[0] + self.type.body

    def _assembled(
        self, above: list[Block], right: list[Block], below: list[Block], pitch: float, room: float
    ) -> Block:
        """Put the parts together. Spare height is shared among the gaps, so that the answers stand at the foot."""
        view = self.copy.view
        middle = unsolved_grid(view, pitch, self.type)
        if right:
            spare = max(0, middle.height - stack(spaced(self.gap, block) for block in right).height)
            more = min(spare / len(right), self.type.body)
            column = stack(spaced(self.gap + more, block) for block in right)
            middle = beside([(0, middle), (self._column_left(pitch), column)])
        else:
            middle = beside([((self.width - self.style.extent(self.size, pitch)[0]) / 2, middle)])
        top = [stack(spaced(self.gap, block) for block in above)] if above else []
        blocks = [*top, middle, *below]
        gaps = len(blocks) - 1 if self.copy.answers and below else len(blocks)
        more = (room - middle.height) / gaps
        if not above:
            return stack([Block(more / 2), middle])
        return stack(spaced(self.gap + more, block) for block in blocks)


def house_size(width: float, height: float) -> float:
    """The size of type that the masthead goes by. It depends on the box alone, so it is the same every day."""
    return max(SIZES[0], min(math.sqrt(width * height) / 36, min(width, height) / 20))


def _fitting(
    copy: Copy, width: float, height: float, fonts: Fonts, sizes: Sequence[float]
) -> Iterator[tuple[float, Callable[[], Block]]]:
    """Yield the merit of each layout that fits, and a function that builds it. The smallest type comes first."""
    masthead = Type(fonts, house_size(width, height))
    for size in (size for size in sizes if size <= masthead.base * 1.4):
        type_ = Type(fonts, size, min(size, SIZES[0]), lower=copy.wording.lower)
        setting, fitted = Setting(copy, width - 2 * PADDING, height - 2 * PADDING, type_, masthead), False
        for arrangement in ARRANGEMENTS:
            with contextlib.suppress(NoRoomError):
                pitch, assemble = setting.fitted(arrangement)
                fitted = True
                yield min(pitch, size * PITCH_TO_TYPE) * size**0.8 + pitch / 100, assemble
        if not fitted:
            return


def fits(copy: Copy, width: float, height: float, fonts: Fonts, sizes: Sequence[float] = SIZES) -> bool:
    return any(_fitting(copy, width, height, fonts, sizes))


def arranged(copy: Copy, width: float, height: float, fonts: Fonts) -> Block:
    """The most readable layout of the slot, in its frame. The copy must fit, if only at the tight sizes."""
    ways = list(_fitting(copy, width, height, fonts, SIZES)) or _fitting(copy, width, height, fonts, TIGHT_SIZES)
    _, assemble = max(ways, key=lambda way: way[0])
    inside = assemble()

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + HAIRLINE / 2, y + HAIRLINE / 2, width - HAIRLINE, height - HAIRLINE, stroke=BLACK)
        inside.draw(pen, x + PADDING, y + PADDING)

    return Block(height, draw)
