"""Pieces of a page that are measured before they are drawn, and the type that they are set in."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from puzzlemill.render.fonts import Fonts, Weight
from puzzlemill.render.looks import Look
from puzzlemill.render.pen import BLACK, Ink, Pen

LEADING = 1.32
Draw = Callable[[Pen, float, float], None]  # given the top left corner


class NoRoomError(Exception):
    """Something is too wide or too tall for its place; another layout may do."""


@dataclass(slots=True, eq=False)  # never changed, but a frozen one takes three times as long to make
class Block:
    height: float
    draw: Draw = lambda pen, x, y: None
    space: float = 0  # above it, except at the top of a column
    keep: bool = False  # in the same column as the next block
    anchor: str = ""  # a name by which other pages refer to its page
    resume: "Block | None" = None  # goes above it, if it opens a column


Vignette = Callable[[float], Block]  # a picture, in a square of the given side
Photo = Callable[[float, float], tuple[Block, float]]  # a picture within a width and a height, and the width it takes


def stack(blocks: Iterable[Block]) -> Block:
    placed, height = list[tuple[float, Block]](), 0.0
    for block in blocks:
        if placed:
            height += block.space
        placed.append((height, block))
        height += block.height

    def draw(pen: Pen, x: float, y: float) -> None:
        for down, block in placed:
            block.draw(pen, x, y + down)

    return Block(height, draw)


def beside(parts: Sequence[tuple[float, Block]]) -> Block:
    """Blocks with their tops level, each so far from the left."""

    def draw(pen: Pen, x: float, y: float) -> None:
        for across, block in parts:
            block.draw(pen, x + across, y)

    return Block(max(block.height for _, block in parts), draw)


def spaced(space: float, block: Block, keep: bool = False) -> Block:
    return Block(block.height, block.draw, space, keep or block.keep, block.anchor, block.resume)


def in_rows(blocks: Sequence[Block], across: int, step: float, space: float = 0) -> list[Block]:
    rows = (blocks[start : start + across] for start in range(0, len(blocks), across))
    return [spaced(space, beside([(at * step, block) for at, block in enumerate(row)])) for row in rows]


class Span(NamedTuple):
    text: str
    bold: Weight = False
    ink: Ink = BLACK


Word = Sequence[Span]  # one, or several where its letters differ in weight


def words_of(text: str, bold: Weight = False, ink: Ink = BLACK) -> list[Word]:
    return [[Span(word, bold, ink)] for word in text.split()]


@dataclass(frozen=True)
class Type:
    """A look, with its art, at one type scale. Nothing is set below `floor`."""

    fonts: Fonts
    base: float
    floor: float = 7
    art: Mapping[int, Sequence[Vignette]] = field(default_factory=dict, compare=False)  # by puzzle number
    photos: Mapping[int, Photo] = field(default_factory=dict, compare=False)  # of topics, likewise
    lower: bool = False  # whether tiles have small letters
    handwriting: bool = False  # whether lines to write on come in threes
    grid_floor: float = 0  # the least size of a word search's letters, if that is more than `floor`

    @property
    def look(self) -> Look:
        return self.fonts.look

    def size(self, ratio: float) -> float:
        return max(self.floor, round(self.base * ratio * 2) / 2)

    def scaled(self, ratio: float) -> "Type":
        return replace(self, base=self.base * ratio)

    @cached_property
    def small(self) -> float:
        return self.size(0.85)

    @cached_property
    def body(self) -> float:
        return self.size(1)

    @property
    def subhead(self) -> float:
        return self.size(1.25)

    @property
    def heading(self) -> float:
        return self.size(1.9)

    @property
    def display(self) -> float:
        return self.size(3.8)

    def line(
        self, text: str, size: float, bold: Weight = False, ink: Ink = BLACK, align: float = 0, width: float = 0
    ) -> Block:
        length = self.fonts.width(text, size, bold)  # this also refuses a character that no font has
        if width and length > width + 0.01:
            raise NoRoomError(text)
        return Block(
            size * LEADING, lambda pen, x, y: pen.text(x + width * align, y + size, text, size, bold, ink, align)
        )

    def wrap(self, text: str, size: float, width: float, bold: Weight = False) -> list[str]:
        """Break text into lines at spaces. Only a word wider than the line is cut, and no hyphen is added."""
        lines, line = [], ""
        for word in re.findall(" *[^ ]+", text):
            if line and self.fonts.width(line, size, bold) + self.fonts.width(word, size, bold) > width:
                lines.append(line)
                line, word = "", word.lstrip(" ")
            line += word
            while len(line) > 1 and self.fonts.width(line[:400], size, bold) > width:
                cut = (
                    next(end for end in range(2, len(line) + 1) if self.fonts.width(line[:end], size, bold) > width) - 1
                )
                lines.append(line[:cut])
                line = line[cut:]
        return [*lines, line] if line else lines

    def paragraph(
        self, text: str, size: float, width: float, bold: Weight = False, ink: Ink = BLACK, align: float = 0
    ) -> list[Block]:
        """A block for each line. Each line of the text is a paragraph."""
        blocks = []
        for part in text.split("\n"):
            lines = self.wrap(part, size, width, bold)
            for at, line in enumerate(lines):
                lonely = len(lines) > 1 and at in (0, len(lines) - 2)
                blocks.append(spaced(0 if at else size * 0.6, self.line(line, size, bold, ink, align, width), lonely))
        return blocks

    def title(
        self,
        text: str,
        size: float,
        width: float,
        height: float,
        bold: Weight = True,
        ink: Ink = BLACK,
        align: float = 0,
    ) -> Block:
        """Wrapped into lines of even length, and shrunk until it fits with no word cut. Bold is the display font."""
        if bold:
            bold = self.fonts.title_weight(text)
        while True:
            lines = self.wrap(text, size, width, bold)
            whole = all(self.fonts.width(word, size, bold) <= width for word in text.split(" "))
            if len(lines) * size * 1.2 <= height and (whole or size <= self.floor):
                break
            if size <= self.floor:
                raise NoRoomError(text)
            size = max(self.floor, size - max(0.5, size // 16))
        if whole and len(lines) > 1:
            lines = self.evened(text, size, width, bold, 55)
        return stack(replace(self.line(line, size, bold, ink, align, width), height=size * 1.2) for line in lines)

    def evened(self, text: str, size: float, width: float, bold: Weight, narrowest: int) -> list[str]:
        """The narrowest wrapping that takes no more lines and cuts no word, from `narrowest` percent of the width."""
        lines = self.wrap(text, size, width, bold)
        if len(lines) > 1:
            for share in range(narrowest, 100, 5):
                even = self.wrap(text, size, width * share / 100, bold)
                if len(even) == len(lines) and " ".join(even).split() == text.split():
                    return even
        return lines

    def shortened(self, text: str, size: float, width: float) -> str:
        """Cut text to one line with an ellipsis, for a running foot."""
        lines = self.wrap(text, size, width)
        return text if len(lines) < 2 else self.wrap(text, size, width - size)[0] + "…"

    def ends(self, left: Span, right: Span, size: float, width: float) -> Block:
        """Text at both ends of one line."""
        used = self.fonts.width(left.text, size, left.bold) + self.fonts.width(right.text, size, right.bold)
        if used + size / 2 > width:
            raise NoRoomError(left.text)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.text(x, y + size, left.text, size, left.bold, left.ink)
            pen.text(x + width, y + size, right.text, size, right.bold, right.ink, 1)

        return Block(size * LEADING, draw)

    def words(self, words: Iterable[Word], size: float, width: float, gap: str = "  ") -> list[Block]:
        """Lines of words that are never cut."""
        measure, lines, line, used = self.fonts.width, list[list[Span]](), list[Span](), 0.0
        for word in words:
            length = sum([measure(span.text, size, span.bold) for span in word])
            if length > width:
                raise NoRoomError("".join(span.text for span in word))
            space = measure(gap, size, line[-1].bold) if line else 0
            if used + space + length > width:
                lines.append(line)
                line, used, space = [], 0, 0
            line += [Span(gap, *line[-1][1:]), *word] if line else word
            used += space + length
        return [self.spans(line, size) for line in (*lines, line) if line]

    def spans(self, spans: Sequence[Span], size: float) -> Block:
        by_style = groupby(spans, lambda span: span[1:])
        # Joined now, so that a long book does not hold a span for each word of its key.
        runs = [Span("".join([span.text for span in alike]), bold, ink) for (bold, ink), alike in by_style]

        def draw(pen: Pen, x: float, y: float) -> None:
            for text, bold, ink in runs:
                pen.text(x, y + size, text, size, bold, ink)
                x += self.fonts.width(text, size, bold)

        return Block(size * LEADING, draw)


def hanging(label: Block, indent: float, lines: Sequence[Block]) -> list[Block]:
    """Indented lines, the first with a label beside it."""
    return [beside([(0, label), (indent, line)] if at == 0 else [(indent, line)]) for at, line in enumerate(lines)]


def rule(width: float, weight: float = 0.75, ink: Ink = BLACK) -> Block:
    return Block(weight, lambda pen, x, y: pen.rule(x, y + weight / 2, width, weight, ink))


def with_numbers_kept(text: str) -> list[Word]:
    """Split text into words, keeping "column 4." as one: a line that began "4." would read as a new step."""
    return [[Span(word)] for word in re.findall(r"\S+(?: \d\S*)?", text)]
