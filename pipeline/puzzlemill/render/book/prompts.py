"""A puzzle's word bank or clues."""

from collections.abc import Sequence

from puzzlemill.kinds.view import Prompt
from puzzlemill.render.layout.blocks import Block, Type, beside, hanging, in_rows, spaced, stack
from puzzlemill.render.layout.pen import QUIET, RULE, Pen


def prompts(asked: Sequence[Prompt], width: float, type_: Type) -> Block | None:
    blocks = []
    for prompt in asked:
        blocks.append(spaced(type_.body, type_.title(prompt.heading, type_.subhead, width, type_.subhead * 4)))
        if prompt.bank:
            blocks += _bank(prompt.bank, width, type_)
        blocks += _clues(prompt.clues, width, type_)
    return stack(blocks) if blocks else None


def _bank(words: Sequence[str], width: float, type_: Type) -> list[Block]:
    size = type_.size(1.1)
    widest = max(type_.fonts.width(word, size) for word in words) + size * 2.1
    rows = -(-len(words) // max(1, int((width + size * 0.8) // widest)))
    across = -(-len(words) // rows)

    def tick(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.4, y + size * 0.25, size * 0.8, size * 0.8, size * 0.12, stroke=QUIET)

    lines = (type_.line(word, size, width=width - size * 1.3) for word in words)
    items = [beside([(0, Block(0, tick)), (size * 1.3, line)]) for line in lines]
    return in_rows(items, across, max(widest, width / max(across, 4)), size * 0.3)


def _clues(clues: Sequence[str], width: float, type_: Type) -> list[Block]:
    size, items = type_.body, []
    blank = min(size * 11, width * 0.3) if width > size * 25 else 0

    def answer_line(pen: Pen, x: float, y: float) -> None:
        if blank:
            pen.rule(x, y + size * 1.15, blank, ink=RULE)

    for number, clue in enumerate(clues, 1):
        lines = type_.paragraph(clue, size, width - size * 2.4 - blank)
        item = stack(hanging(type_.line(f"{number}.", size, True), size * 1.8, lines))
        items.append(spaced(size * 0.55, beside([(0, item), (width - blank, Block(0, answer_line))])))
    return items
