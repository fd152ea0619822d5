"""A document that has been laid out: any one page can be drawn as an SVG, or all of them as a PDF."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlemill.render.fonts import Fonts
from puzzlemill.render.pdf_pen import PdfPen
from puzzlemill.render.pen import WHITE, Pen
from puzzlemill.report import Progress, no_progress
from puzzlemill.words.language import ENGLISH


class Bookmark(NamedTuple):
    title: str
    level: int  # 0, or 1 if it goes under the last of level 0
    page: int


@dataclass(frozen=True)
class Pages:
    """Pages are numbered from 1. Nothing is drawn until it is asked for."""

    size: tuple[float, float]  # of each page, in points, with any bleed
    fonts: Fonts
    drawers: Sequence[Callable[[Pen], None]]  # one for each page
    info: Mapping[str, str] | None = None  # the PDF's metadata; None for a press, which takes no links or bookmarks
    is_bound: bool = False  # whether each even page faces the odd one after it
    bookmarks: Sequence[Bookmark] = ()
    anchors: Mapping[str, int] = field(default_factory=dict)  # the page of each named place, such as "how to play"
    language: str = ENGLISH

    def __len__(self) -> int:
        return len(self.drawers)

    def page_of_puzzle(self, number: int) -> int | None:
        return self.anchors.get(f"puzzle {number}")

    def draw(self, number: int, pen: Pen) -> None:
        if not 1 <= number <= len(self):
            raise IndexError(f"there is no page {number}; they are numbered 1 to {len(self)}")
        self.drawers[number - 1](pen)

    def svg(self, number: int) -> str:
        """One page, on white paper, as a standalone SVG that needs no fonts."""
        from puzzlemill.render.svg_pen import SvgPen  # a run that only prints need not wait for fontTools

        pen = SvgPen(*self.size, self.fonts)
        pen.box(0, 0, *self.size, fill=WHITE)
        self.draw(number, pen)
        return pen.document(self.info.get("Title", "") if self.info else "")

    def pdf(self, progress: Progress = no_progress) -> bytes:
        # English is left unsaid, so that the PDFs of earlier releases are made again byte for byte.
        pen = PdfPen(*self.size, self.fonts, self.info, None if self.language == ENGLISH else self.language)
        waiting = list(reversed(self.bookmarks))
        for number in range(1, len(self) + 1):
            while waiting and waiting[-1].page == number:
                bookmark = waiting.pop()
                pen.bookmark(bookmark.title, bookmark.level)
            self.draw(number, pen)
            pen.end_page()
            progress("drawing pages", number, len(self))
        return pen.document()
