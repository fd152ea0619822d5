"""What the three sides of a cover share: its size, its colours, its art and its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from puzzlemill.config.book import BookSettings, CoverSettings
from puzzlemill.kinds.view import filled
from puzzlemill.printing.palette import SCHEMES, Palette, palette_for
from puzzlemill.printing.printers import BLEED
from puzzlemill.problems import Warn
from puzzlemill.products.book.interior import Book
from puzzlemill.render.art import Art
from puzzlemill.render.pen import INCH

SAFE = 0.6 * INCH  # text keeps this far inside the trim and the folds
EDGE = BLEED * INCH


@dataclass(frozen=True)
class Design:
    book: Book
    settings: CoverSettings
    own_art: Sequence[Art]  # the book's, as against its sections'
    warn: Warn

    @property
    def text(self) -> BookSettings:
        return self.book.settings

    @property
    def width(self) -> float:
        return self.text.trim.width * INCH

    @property
    def height(self) -> float:
        return self.text.trim.height * INCH

    @property
    def inner(self) -> float:
        return self.width - 2 * SAFE

    @property
    def unit(self) -> float:
        """What type is sized by: the width, unless the book is squat."""
        return min(self.width, self.height * 0.76)

    @property
    def volume(self) -> str:
        return filled(self.text.labels.volume, number=self.text.volume) if self.text.volume else ""

    @property
    def _earlier_volumes(self) -> int:
        return (self.text.volume or 1) - 1

    @cached_property
    def colours(self) -> Palette:
        if "colour" in self.settings.model_fields_set:
            return palette_for(self.settings.colour)
        return list(SCHEMES.values())[self._earlier_volumes % len(SCHEMES)]

    @cached_property
    def art(self) -> list[Art]:
        """The book's pictures, or else one from each section in turn. Each volume starts one further on."""
        by_turn = zip_longest(*(chapter.art for chapter in self.book.chapters))
        art = list(dict.fromkeys(self.own_art or [art for turn in by_turn for art in turn if art]))
        lead = self._earlier_volumes % max(1, len(art))
        return art[lead:] + art[:lead]
