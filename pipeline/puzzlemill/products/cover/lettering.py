"""Large type, measured by its ink so that it can be set close."""

import struct
from dataclasses import dataclass

from puzzlemill.render.blocks import Block, NoRoomError, Type
from puzzlemill.render.fonts import Fonts, Weight
from puzzlemill.render.pen import THICKENING, Ink, Pen


def ink_span(fonts: Fonts, text: str, weight: Weight) -> tuple[float, float]:
    """How far the ink reaches above and below the baseline, at size 1."""
    above, below = 0.0, 0.0
    for run in fonts.runs(text, weight):
        face, outline = run.font.face, 1 / THICKENING if run.thickened else 0
        outlines = face.get_table("glyf")
        for glyph in {face.charToGlyph[ord(char)] for char in run.text}:
            if face.glyphPos[glyph] < face.glyphPos[glyph + 1]:  # a space has no outline
                *_, lowest, _, highest = struct.unpack_from(">5h", outlines, face.glyphPos[glyph])
                above = max(above, highest / face.unitsPerEm + outline)
                below = max(below, -lowest / face.unitsPerEm + outline)
    return above, below


@dataclass(frozen=True)
class Lettering:
    """Centred lines in one ink."""

    type: Type
    width: float
    ink: Ink
    halo: Ink | None = None  # an outline, which keeps it readable on a picture

    def fits_on_a_line(self, text: str) -> bool:
        fonts = self.type.fonts
        return fonts.width(text, self.type.floor, fonts.title_weight(text)) <= self.width

    def block(self, text: str, size: float, height: float, display: bool = True) -> Block:
        """Set the text at `size`, or as much smaller as it takes to fit `height`."""
        if not text:
            return Block(0)
        fonts, floor = self.type.fonts, self.type.floor
        weight = fonts.title_weight(text) if display else False
        above, below = ink_span(fonts, text, weight)
        leading = max(1.04 if display else 1.2, above + below + 0.06)
        widest = max(fonts.width(word, 1, weight) for word in text.split(" "))
        size = max(floor, min(size, self.width / max(widest, 0.1) - 0.01))
        while True:
            lines = self.type.evened(text, size, self.width, weight, 50)
            used = size * (leading * (len(lines) - 1) + above + below)
            if used <= height or (size <= floor and len(lines) == 1):
                break
            if size <= floor:
                raise NoRoomError(text)
            size = max(floor, size * 0.97)

        def draw(pen: Pen, x: float, y: float) -> None:
            placed = [(x + self.width / 2, y + size * (above + at * leading), line) for at, line in enumerate(lines)]
            if self.halo is not None:
                for middle, baseline, line in placed:
                    pen.halo(middle, baseline, line, size, weight, self.halo, 2.5 + size * 0.13)
            for middle, baseline, line in placed:
                pen.text(middle, baseline, line, size, weight, self.ink, 0.5)

        return Block(used, draw)
