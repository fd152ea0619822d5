"""The spine's one line of type."""

from typing import NamedTuple

from puzzlemill.products.cover.design import EDGE, SAFE, Design
from puzzlemill.products.cover.lettering import ink_span
from puzzlemill.render.fonts import Weight
from puzzlemill.render.pen import INCH, Pen

LARGEST = 22  # points


class SpineLine(NamedTuple):
    text: str
    size: float
    weight: Weight
    drop: float  # from the middle of the spine to the baseline


def spine_line(design: Design, width: float) -> SpineLine | None:
    """Fit the title, series and author to the spine. If they are too long, drop the author and then the series."""
    text, fonts, printer = design.text, design.book.type.fonts, design.book.printer
    across = width - 2 * printer.spine_clearance * INCH - 0.2  # a little for rounding
    series = " ".join(filter(None, ("" if text.series == text.title else text.series, design.volume)))
    for names in ([text.title, series, text.author], [text.title, series], [text.title, design.volume], [text.title]):
        line = "   ·   ".join(filter(None, names))
        weight = fonts.title_weight(line)
        above, below = ink_span(fonts, line, weight)
        length = fonts.width(line, 1, weight) if line else 0
        size = min(LARGEST, across / max(0.1, above + below), (design.height - 2 * SAFE) / max(0.1, length))
        if size >= printer.smallest_type:
            return SpineLine(line, size, weight, size * (above - below) / 2)
    design.warn(
        f"The spine is too narrow or too short for the title in {printer.smallest_type:g} pt type, so it is left plain."
    )
    return None


def draw_spine(pen: Pen, design: Design, line: SpineLine, width: float) -> None:
    x, y = EDGE + design.width + width / 2, pen.height / 2
    with pen.turned(x, y, -90):
        pen.text(x, y + line.drop, line.text, line.size, line.weight, design.colours.text, 0.5)
