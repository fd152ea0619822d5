"""A puzzle's word bank, clues, blanks or letters."""

from collections.abc import Sequence

from puzzlemill.kinds.view import Prompt
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, hanging, in_rows, spaced, stack
from puzzlemill.render.pen import QUIET, RULE, Pen


def prompts(asked: Sequence[Prompt], width: float, type_: Type) -> Block | None:
    blocks = [row for prompt in asked for row in prompt_rows(prompt, width, type_)]
    return stack(blocks) if blocks else None


def prompt_rows(prompt: Prompt, width: float, type_: Type) -> list[Block]:
    blocks = [spaced(type_.body, type_.title(prompt.heading, type_.subhead, width, type_.subhead * 4), keep=True)]
    if prompt.note:
        blocks.append(stack([*type_.paragraph(prompt.note, type_.body, width), Block(type_.body * 0.3)]))
    if prompt.letters:
        blocks += _letters(prompt.letters, width, type_)
    if prompt.blanks:
        blocks += _blanks(prompt.blanks, width, type_)
    if prompt.bank:
        blocks += _bank(prompt.bank, width, type_)
    return blocks + _clues(prompt.clues, width, type_)


def _letters(letters: Sequence[str], width: float, type_: Type) -> list[Block]:
    pitch = max(tiles.smallest_pitch(type_), type_.body * 2.1)
    rows = -(-len(letters) // max(1, int(width // pitch)))
    across = -(-len(letters) // rows)
    lines = (letters[start : start + across] for start in range(0, len(letters), across))
    return [spaced(pitch * 0.15, tiles.grid([line], pitch, type_, inks=tiles.FAINT)) for line in lines]


def letter_blanks(pattern: str, step: float, size: float, height: float) -> Block:
    """A short line for each letter, with those that are given written on theirs."""

    def draw(pen: Pen, x: float, y: float) -> None:
        starts = [x + at * step for at in range(len(pattern))]
        pen.lines([[(left + 0.4, y + height - 1), (left + step * 0.8, y + height - 1)] for left in starts], ink=QUIET)
        for left, letter in zip(starts, pattern, strict=True):
            if letter != "_":
                pen.text(left + step * 0.4, y + height - size * 0.27 - 1, letter, size, True, align=0.5)

    return Block(height, draw)


def _blanks(patterns: Sequence[str], width: float, type_: Type) -> list[Block]:
    """Each word stays on one line, and short ones share a line."""
    size = type_.body
    step = min(size * 1.45, width / max(map(len, patterns)))
    if step < size * 0.85:
        raise NoRoomError(max(patterns, key=len))
    rows, left = list[list[tuple[float, Block]]](), width
    for pattern in patterns:
        if left + len(pattern) * step > width + 0.01:
            rows.append([])
            left = 0
        rows[-1].append((left, letter_blanks(pattern, step, size, size * 1.85)))
        left += (len(pattern) + 1.3) * step
    return [beside(row) for row in rows]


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
