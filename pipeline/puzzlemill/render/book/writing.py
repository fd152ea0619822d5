"""Room to write: a blank for every answer, grouped by length, so that the blanks themselves are the count."""

from collections.abc import Sequence

from puzzlemill.kinds.view import View
from puzzlemill.render.layout.blocks import Block, Type, beside, spaced, stack
from puzzlemill.render.layout.ornaments import underline
from puzzlemill.render.layout.pages import ruled, writing_pitch
from puzzlemill.render.layout.pen import HAIRLINE, INCH, RULE, Pen

LETTER, LARGE_LETTER = 0.15 * INCH, 0.19 * INCH  # the width of a handwritten capital


def blank_rows(view: View, width: float, type_: Type, pitch: float = 0) -> list[Block]:
    """Each length begins with its number. A short group shares the line of the one before."""
    size, pitch = type_.body, pitch or writing_pitch(type_)
    letter, gap, label = LARGE_LETTER if size > 13 else LETTER, size * 0.75, size * 1.7
    rows: list[list[tuple[float, Block]]] = []
    left = width
    assert view.scoring
    for length, count in view.scoring.counts:
        least = min(width - label, (length + 1) * letter)
        across = int((width - label + gap) // (least + gap)) or 1
        step = (width - label + gap) / across
        if left + label + count * (least + gap) - gap <= width:
            rows[-1] += [(left, _length(length, pitch, type_)), (left + label, _blanks(count, least + gap, gap, pitch))]
            left += label + count * (least + gap) + gap
            continue
        for start in range(0, count, across):
            many = min(across, count - start)
            rows.append([(label, _blanks(many, step, gap, pitch))])
            left = label + many * step + gap
        rows[-1 - (count - 1) // across].append((0, _length(length, pitch, type_)))
    return [beside(row) for row in rows]


def _length(length: int, pitch: float, type_: Type) -> Block:
    return Block(pitch, lambda pen, x, y: pen.text(x, y + pitch - 1, str(length), type_.body, True))


def _blanks(count: int, step: float, gap: float, pitch: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        starts, foot = (x + at * step for at in range(count)), y + pitch - HAIRLINE
        pen.lines([[(left, foot), (left + step - gap - HAIRLINE, foot)] for left in starts], HAIRLINE, RULE)

    return Block(pitch, draw)


def blanks_within(view: View, width: float, height: float, type_: Type) -> Block:
    """All of them, which must fit, with the lines opened up a little where there is room."""
    least = writing_pitch(type_)
    pitch = max(least, min(least * 1.35, height / len(blank_rows(view, width, type_))))
    return stack(blank_rows(view, width, type_, pitch))


def tallest_blanks(views: Sequence[View], width: float, type_: Type) -> float:
    return max(len(blank_rows(view, width, type_)) for view in views) * writing_pitch(type_)


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack(
        [type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, underline(width, type_))]
    )
    return stack([head, ruled(width, height - head.height, type_)])
