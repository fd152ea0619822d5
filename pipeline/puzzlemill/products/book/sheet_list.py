"""A worksheet's list: each word or hint, the letter of its grid, and a line to write it on."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from puzzlemill.kinds.view import Asked, View
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, hanging, in_rows, rule, stack
from puzzlemill.render.pages import HANDWRITING_PITCH, handwriting_line
from puzzlemill.render.pen import BLACK, INCH, QUIET, RULE, WHITE, Pen

# How tall each word's line can be, the best first.
HANDWRITING_ROWS = (HANDWRITING_PITCH * 1.15, HANDWRITING_PITCH, HANDWRITING_PITCH * 0.85)
PLAIN_ROWS = (0.42 * INCH, 0.33 * INCH, 0.26 * INCH)
TAG_STEP = 1.5  # the width that a grid's letter takes, in ems


class Item(NamedTuple):
    view: View
    asked: Asked
    grid: str  # the letter of its grid, if the sheet has several


def grid_letters(views: Sequence[View]) -> str:
    """A letter for each grid of a sheet. Numbers would be taken for those of the clues."""
    if len(views) > len(ascii_uppercase):
        raise NoRoomError("a sheet")
    return ascii_uppercase[: len(views)]


def items_of(views: Sequence[View]) -> list[Item]:
    """The words to find, in the list's order. A theme's word that is on several grids is listed with the first."""
    if len(views) == 1:
        return [Item(views[0], asked, "") for asked in views[0].asked]
    firsts: dict[str, Item] = {}
    for letter, view in zip(grid_letters(views), views, strict=True):
        for asked in view.asked:
            firsts.setdefault(asked.word, Item(view, asked, letter))
    return sorted(firsts.values(), key=lambda item: item.asked)


def tag(letter: str, size: float, type_: Type) -> Block:
    """A grid's letter in a black box, to stand before text of this size."""
    side, small = size * 1.1, max(type_.floor, size * 0.8)

    def draw(pen: Pen, x: float, y: float) -> None:
        top = y + size * 0.1
        pen.box(x, top, side, side, side * 0.2, BLACK)
        pen.capital(x + side / 2, top + side / 2, letter, small, WHITE)

    return Block(0, draw)


class _Line(NamedTuple):
    height: float
    handwriting: bool
    share: float = 0.45  # the most of its column that it needs

    def least_width(self, letters: int, column: float) -> float:
        return min(column * self.share, (letters + 1) * self.height * (0.36 if self.handwriting else 0.4))

    def block(self, width: float) -> Block:
        if self.handwriting:
            return handwriting_line(width, self.height)
        return stack([Block(self.height - 0.75), rule(width, ink=RULE)])


def lists(items: Sequence[Item], whole: float, gap: float, type_: Type) -> Iterator[Block]:
    """Each way to set the list in columns that are `gap` apart, the roomiest first."""
    lines = [_Line(height, True) for height in HANDWRITING_ROWS if type_.handwriting]
    lines += [_Line(height, False) for height in PLAIN_ROWS]
    lines.append(lines[-1]._replace(share=0.27))  # leaves a definition room to stay on one row
    for line, ratio in product(lines, (1.2, 0.9)):
        for columns in (3, 2, 1):
            width = (whole + gap) / columns - gap
            with contextlib.suppress(NoRoomError):
                blocks = _listed(items, width, line, type_.size(ratio), type_, columns == 1)
                yield stack(in_rows(blocks, columns, width + gap))
                break


def _listed(items: Sequence[Item], width: float, line: _Line, size: float, type_: Type, wraps: bool) -> list[Block]:
    """Each word or its hint, standing on the line that it is to be written on."""
    if size * 1.45 > line.height:
        raise NoRoomError("a line of the list")
    asked = [item.asked for item in items]
    texts, has_hints = [one.hint or one.typed for one in asked], bool(asked[0].hint)
    marked = type_.fonts.width(f"{len(asked)}. ", size, True) + size * 0.2 if has_hints else size * 1.3
    indent = marked + size * TAG_STEP if items[0].grid else marked
    room = width - indent - size * 0.6 - line.least_width(max(len(one.word) for one in asked), width)
    widest = max(type_.fonts.width(text, size) for text in texts)
    if widest > room and not (wraps and has_hints):
        raise NoRoomError(max(texts, key=len))
    left = indent + min(widest, room) + size * 0.6

    def tick(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.4, y + size * 0.22, size * 0.8, size * 0.8, size * 0.12, stroke=QUIET)

    blocks = []
    for number, (item, text) in enumerate(zip(items, texts, strict=True), 1):
        mark = type_.line(f"{number}.", size, True) if has_hints else Block(0, tick)
        if item.grid:
            mark = beside([(0, mark), (marked, tag(item.grid, size, type_))])
        words = stack(hanging(mark, indent, type_.paragraph(text, size, room + 0.01)))
        height = max(line.height, words.height + size * 0.2)  # clues of several lines are kept apart
        writing = stack([Block(height - line.height), line.block(min(width - left, 3 * INCH))])
        lowered = stack([Block(height - words.height + size * 0.27), words])
        blocks.append(replace(beside([(0, lowered), (left, writing)]), height=writing.height))
    return blocks
