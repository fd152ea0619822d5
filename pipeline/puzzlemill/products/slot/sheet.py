"""Lays out a slot and writes it as a PDF and an SVG, or says what size it needs."""

import bisect
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.book import BookSettings
from puzzlemill.config.slot import Slot
from puzzlemill.products.slot import parts
from puzzlemill.products.slot.answers import Answers
from puzzlemill.products.slot.arrange import SIZES, TIGHT_SIZES, arranged, fits
from puzzlemill.products.slot.parts import Copy
from puzzlemill.render.blocks import NoRoomError, Type
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.laid_out import Pages
from puzzlemill.render.looks import LOOKS
from puzzlemill.render.pen import INCH
from puzzlemill.render.svg_pen import SvgPen

TALLEST = 4  # an advised slot is at most this many times as tall as it is wide
FEWEST_ANSWERS = 12


class SlotSheet:
    def __init__(self, slot: Slot, book: BookSettings) -> None:
        self.slot, self.fonts = slot, Fonts(book.font, book.bold_font, LOOKS[book.look])

    def holds(self, copies: Sequence[Copy], slot: Slot | None = None) -> bool:
        return all(fits(copy, *(slot or self.slot).points, self.fonts) for copy in copies)

    def holds_tightly(self, copy: Copy) -> bool:
        return self.holds([copy]) or fits(copy, *self.slot.points, self.fonts, TIGHT_SIZES)

    def worst_cases(self, copies: Sequence[Copy]) -> list[Copy]:
        """Pair each puzzle with the bulkiest answers, both for a column and for a strip, as any may follow any."""
        bulkiest = {id(one): one for one in (self._bulkiest(copies, inches * INCH) for inches in (1.5, 10))}
        return [replace(copy, answers=answers) for answers in bulkiest.values() for copy in copies]

    def _bulkiest(self, copies: Sequence[Copy], width: float) -> Answers | None:
        def depth(copy: Copy) -> float:
            try:
                return parts.answers(copy, width, Type(self.fonts, SIZES[0])).height
            except NoRoomError:
                return math.inf

        return max(copies, key=depth).answers if copies else None

    def needed_for(self, copies: Sequence[Copy]) -> Slot | None:
        """The smallest slot that holds them all, if any. It grows downwards first, as a column's width is fixed."""
        slot = self.slot
        longest = limits.SLOT_INCHES * INCH * slot.width / slot.points[0]

        def sides(least: float, most: float) -> list[float]:
            return [least, *(slot.step * at for at in range(int(least / slot.step) + 1, int(most / slot.step) + 1))]

        def of_width(width: float) -> list[Slot]:
            return [Slot(width, height, slot.unit) for height in sides(slot.height, min(longest, width * TALLEST))]

        tallest = self._first_holding(copies, [of_width(width)[-1] for width in sides(slot.width, longest)])
        return self._first_holding(copies, of_width(tallest.width)) if tallest else None

    def _first_holding(self, copies: Sequence[Copy], growing: Sequence[Slot]) -> Slot | None:
        first = bisect.bisect_left(growing, True, key=lambda slot: self.holds(copies, slot))
        return growing[first] if first < len(growing) else None

    def shortened(self, copy: Copy) -> Copy | None:
        """The copy with as many of its answers as fit, or None if that is too few to be of use."""
        if (answers := copy.answers) is None or answers.grids or not answers.view.open_ended:
            return None
        counts = range(len(answers.words) - 1, FEWEST_ANSWERS + len(answers.asked) - 1, -1)
        shorter = [replace(copy, answers=replace(answers, most=count)) for count in counts]
        first = bisect.bisect_left(shorter, True, key=self.holds_tightly)
        return shorter[first] if first < len(shorter) else None

    def printed(self, copy: Copy, credit: str) -> Pages:
        """Lay out the slot in memory, as one page. The copy must be one that `holds_tightly` accepts."""
        block = arranged(copy, *self.slot.points, self.fonts)
        info = {"Title": _title(copy), "Subject": credit}
        return Pages(
            self.slot.points, self.fonts, [lambda pen: block.draw(pen, 0, 0)], info, language=copy.wording.language
        )

    def write(self, copy: Copy, path: Path, credit: str) -> None:
        """Write the PDF at `path`, and beside it an SVG with a clear background, sized in the slot's own unit."""
        pages, slot, unit = self.printed(copy, credit), self.slot, self.slot.unit or "in"
        path.write_bytes(pages.pdf())
        pen = SvgPen(*pages.size, self.fonts)
        pages.draw(1, pen)
        svg = pen.document(_title(copy), credit, (f"{slot.width:g}{unit}", f"{slot.height:g}{unit}"))
        path.with_suffix(".svg").write_bytes(svg.encode())


def _title(copy: Copy) -> str:
    return " · ".join(filter(None, (copy.title, copy.number, copy.date)))
