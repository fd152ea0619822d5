"""Room to write: a blank for every answer, grouped by length, so that the blanks themselves are the count."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzlemill.kinds.view import View
from puzzlemill.render.blocks import Block, Type, spaced, stack
from puzzlemill.render.ornaments import underline
from puzzlemill.render.pages import LEAST_WRITING_PITCH, writing_pitch
from puzzlemill.render.pen import HAIRLINE, INCH, QUIET, RULE, Pen

LETTER, LARGE_LETTER = 0.15 * INCH, 0.19 * INCH  # the width of a handwritten capital


class _Group(NamedTuple):
    """Blanks side by side."""

    left: float
    many: int
    step: float
    length: int | None  # of their words, which is printed before the first of them


def _label_width(type_: Type) -> float:
    return type_.body * 1.7


def _gap(type_: Type) -> float:
    return type_.body * 0.75


def _rows(view: View, width: float, type_: Type, leeway: float = 1) -> list[list[_Group]]:
    """Each length begins with its number. A short group shares the line of the one before.

    A blank has room for `leeway` letters more than its word has.
    """
    letter, gap, label = LARGE_LETTER if type_.body > 13 else LETTER, _gap(type_), _label_width(type_)
    rows: list[list[_Group]] = []
    left = width
    assert view.scoring
    for length, count in view.scoring.counts:
        least = min(width - label, (length + leeway) * letter)
        across = int((width - label + gap) // (least + gap)) or 1
        step = (width - label + gap) / across
        if left + label + count * (least + gap) - gap <= width:
            rows[-1].append(_Group(left + label, count, least + gap, length))
            left += label + count * (least + gap) + gap
            continue
        for start in range(0, count, across):
            many = min(across, count - start)
            rows.append([_Group(label, many, step, None if start else length)])
            left = label + many * step + gap
    return rows


def _drawn(rows: Sequence[Sequence[_Group]], pitch: float, type_: Type) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        blanks, short = [], _gap(type_) + HAIRLINE
        for number, row in enumerate(rows, 1):
            bottom = y + number * pitch
            for left, many, step, length in row:
                if length:
                    pen.text(x + left - _label_width(type_), bottom - 1, str(length), type_.body, True)
                starts = (x + left + at * step for at in range(many))
                blanks += [[(start, bottom - HAIRLINE), (start + step - short, bottom - HAIRLINE)] for start in starts]
        pen.lines(blanks, HAIRLINE, RULE)

    return Block(len(rows) * pitch, draw)


def close_blanks(view: View, width: float, type_: Type) -> list[Block]:
    """As closely set as can still be written on, with a block for each row, so that two pages can share them."""
    pitch = max(LEAST_WRITING_PITCH, writing_pitch(type_) * 0.88)
    blocks, length = [], None
    for row in _rows(view, width, type_, leeway=0.25):
        blocks.append(_drawn([row], pitch, type_))
        if row[0].length is None:  # its length is given again if it opens a page
            label = _drawn([[row[0]._replace(many=0, length=length)]], pitch, type_)
            blocks[-1] = replace(blocks[-1], resume=Block(0, label.draw))
        length = row[-1].length or length
    return blocks


def blanks_within(view: View, width: float, height: float, type_: Type) -> Block:
    """A blank for every word, within a height that must hold them. Spare room opens the lines a little."""
    least, rows = writing_pitch(type_), _rows(view, width, type_)
    return _drawn(rows, max(least, min(least * 1.35, height / len(rows))), type_)


def tallest_blanks(views: Sequence[View], width: float, type_: Type) -> float:
    return max(len(_rows(view, width, type_)) for view in views) * writing_pitch(type_)


def _dotted(width: float, height: float, type_: Type) -> Block:
    """Dotted lines right across, which no one would count as blanks."""
    rows = int((height + 1) // writing_pitch(type_))

    def draw(pen: Pen, x: float, y: float) -> None:
        downs = (y + height * row / rows - 1 for row in range(1, rows + 1))
        pen.lines([[(x + 1, down), (x + width - 1, down)] for down in downs], 1, RULE, dash="0 4")

    return Block(height, draw) if rows else Block(height)


def spare_lines(title: str, width: float, height: float, type_: Type) -> Block:
    """What is left of a puzzle's page, under a small title. It stays bare if it is too small to write in."""
    head = stack([Block(type_.body), *type_.paragraph(title, type_.small, width, True, QUIET)])
    if height - head.height < writing_pitch(type_):
        return Block(height)
    return stack([head, _dotted(width, height - head.height, type_)])


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack(
        [type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, underline(width, type_))]
    )
    return stack([head, _dotted(width, height - head.height, type_)])
