"""Type set as a newspaper sets it."""

from collections.abc import Iterable
from dataclasses import replace

from puzzlemill.render.blocks import Block, Type, Word, stack

LEADING = 1.2  # closer than a book's


def lines_of(words: Iterable[Word], size: float, width: float, type_: Type, gap: str = " ") -> list[Block]:
    return [replace(line, height=size * LEADING) for line in type_.words(words, size, width, gap)]


def text_of(words: Iterable[Word], size: float, width: float, type_: Type, gap: str = " ") -> Block:
    return stack(lines_of(words, size, width, type_, gap))
