"""The back: the title, the user's text or the rules, and a traced word, all clear of the barcode."""

from itertools import product

from puzzlemill.printing.printers import BARCODE, BARCODE_INSET
from puzzlemill.products.cover import pictures
from puzzlemill.products.cover.design import EDGE, SAFE, Design
from puzzlemill.render.blocks import Block, NoRoomError, spaced, stack
from puzzlemill.render.pen import INCH, Pen


def _height(design: Design) -> float:
    return design.height - SAFE - (BARCODE[1] + BARCODE_INSET + 0.3) * INCH


def _blurbs(design: Design) -> list[str]:
    """The texts to try, in order: the user's own, or else the rules at shorter and shorter lengths."""
    if own := design.settings.back_text or design.text.instructions:
        return [own]
    rules = design.book.views[0].rules
    return [rules.full, rules.full.partition("\n")[0], rules.brief]


def back_words(design: Design) -> Block:
    height = _height(design)
    type_, text, ink = design.book.type, design.text, design.colours.text
    title = type_.title(text.title, type_.size(2.6), design.inner, height * 0.2, ink=ink)
    blurbs = _blurbs(design)
    for blurb, ratio in product(blurbs, (1.35, 1.2, 1.05, 0.9, 0.8)):
        lines = stack(type_.paragraph(blurb, type_.size(ratio), design.inner, ink=ink))
        words = stack([title, spaced(type_.body * 1.4, lines)])
        if words.height <= height * (0.62 if ratio > 1.1 else 1):
            return words
    raise NoRoomError(blurbs[-1])


def draw_back(pen: Pen, design: Design, words: Block) -> None:
    height, gap = _height(design), design.book.type.body * 1.4
    words.draw(pen, EDGE + SAFE, EDGE + SAFE)
    room = height - words.height - gap
    x, y = EDGE + design.width / 2, EDGE + SAFE + height - room / 2
    side = min(room, design.inner * 0.48)
    if side < 0.9 * INCH:
        return
    pictures.draw_example(pen, design, (x, y), (side, side))
    for art, right in zip(design.art[::-1], (-1, 1), strict=False):
        pictures.draw_disc(pen, design, art, (x + right * side * 0.82, y), side * 0.48)
