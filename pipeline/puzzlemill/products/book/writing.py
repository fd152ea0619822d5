"""Room to write: a blank for every answer, grouped by length, so that the blanks themselves are the count."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.kinds.view import View
from puzzlemill.render.blocks import Block, Type, spaced, stack
from puzzlemill.render.ornaments import underline
from puzzlemill.render.pages import ruled, writing_pitch
from puzzlemill.render.pen import HAIRLINE, INCH, RULE, Pen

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


def _rows(view: View, width: float, type_: Type) -> list[list[_Group]]:
    """Each length begins with its number. A short group shares the line of the one before."""
    letter, gap, label = LARGE_LETTER if type_.body > 13 else LETTER, _gap(type_), _label_width(type_)
    rows: list[list[_Group]] = []
    left = width
    assert view.scoring
    for length, count in view.scoring.counts:
        least = min(width - label, (length + 1) * letter)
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


def count_blank_rows(view: View, width: float, type_: Type) -> int:
    return len(_rows(view, width, type_))


def blank_rows(view: View, width: float, type_: Type, pitch: float = 0) -> list[Block]:
    """A block for each row, so that they can flow across pages."""
    return [_drawn([row], pitch or writing_pitch(type_), type_) for row in _rows(view, width, type_)]


def blanks_within(view: View, width: float, height: float, type_: Type) -> Block:
    """A blank for every word, within a height that must hold them. Spare room opens the lines a little."""
    least, rows = writing_pitch(type_), _rows(view, width, type_)
    return _drawn(rows, max(least, min(least * 1.35, height / len(rows))), type_)


def tallest_blanks(views: Sequence[View], width: float, type_: Type) -> float:
    return max(count_blank_rows(view, width, type_) for view in views) * writing_pitch(type_)


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack(
        [type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, underline(width, type_))]
    )
    return stack([head, ruled(width, height - head.height, type_)])
