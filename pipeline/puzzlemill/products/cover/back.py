"""The back: the title, the user's text or the rules, and a sample of each kind, all clear of the barcode."""

from itertools import product

from puzzlemill.printing.printers import BARCODE, BARCODE_INSET
from puzzlemill.products.cover import pictures
from puzzlemill.products.cover.design import EDGE, SAFE, Design
from puzzlemill.products.cover.lettering import Lettering
from puzzlemill.render.blocks import Block, NoRoomError, spaced, stack
from puzzlemill.render.pen import INCH, Pen


def _height(design: Design) -> float:
    return design.height - SAFE - (BARCODE[1] + BARCODE_INSET + 0.3) * INCH


def _blurbs(design: Design) -> list[str]:
    """The texts to try, in order: the user's own, or else the rules of each kind at shorter and shorter lengths."""
    if own := design.settings.back_text or design.text.instructions:
        return [own]
    kinds, colon = [view.rules for view in design.kinds], design.text.wording().colon
    if len(kinds) == 1:
        return [kinds[0].full, kinds[0].full.partition("\n")[0], kinds[0].brief]
    return [
        "\n".join(f"{rules.name}{colon} {rules.full.partition('. ')[0]}." for rules in kinds),
        "\n".join(rules.name for rules in kinds),
    ]


def back_words(design: Design) -> Block:
    height = _height(design)
    type_, text, ink = design.book.type, design.text, design.colours.text
    title = type_.title(text.title, type_.size(2.6), design.inner, height * 0.2, ink=ink)
    blurbs = _blurbs(design)
    for blurb, ratio in product(blurbs, (1.35, 1.2, 1.05, 0.9, 0.8)):
        lines = stack(type_.paragraph(blurb, type_.size(ratio), design.inner, ink=ink))
        words = stack([title, spaced(type_.body * 1.4, lines)])
        if words.height <= height * (0.55 if ratio > 1.1 else 1):
            return words
    raise NoRoomError(blurbs[-1])


def draw_back(pen: Pen, design: Design, words: Block) -> None:
    gap = design.book.type.body * 1.4
    words.draw(pen, EDGE + SAFE, EDGE + SAFE)
    room = _height(design) - words.height - gap
    if room > 0.9 * INCH:
        _draw_samples(pen, design, EDGE + SAFE + words.height + gap, room)
    # Beside the barcode.
    across = design.width - SAFE - (BARCODE[0] + BARCODE_INSET + 0.2) * INCH
    side = min(BARCODE[1] * 0.85 * INCH, across / 3)
    y = EDGE + design.height - (BARCODE_INSET + BARCODE[1] / 2 + 0.1) * INCH
    for at, art in enumerate(design.art[:3]):
        pictures.draw_art(pen, design, art, (EDGE + SAFE + (at + 0.5) * side, y), side * 0.9)


def _draw_samples(pen: Pen, design: Design, top: float, room: float) -> None:
    """Each kind's sample over its name, in one row or two, whichever shows them larger."""
    shown = [(name, sample) for name, sample in design.samples if sample]
    if not shown:
        return
    size = design.book.type.size(1.3)
    caption = size * 2.2

    def width_with(columns: int) -> float:
        rows = -(-len(shown) // columns)
        return min(design.inner / max(columns, 1.3), (room / rows - caption) / 0.66)

    columns = max((len(shown), -(-len(shown) // 2)), key=width_with)
    width, rows = width_with(columns), [shown[at : at + columns] for at in range(0, len(shown), columns)]
    if width < INCH:
        return
    step = width * 0.66 + caption
    top += (room - step * len(rows)) / 2
    lettering = Lettering(design.book.type, width, design.colours.text)
    for down, row in enumerate(rows):
        for at, (name, sample) in enumerate(row):
            x, y = EDGE + design.width / 2 + (at - (len(row) - 1) / 2) * width, top + down * step
            pictures.draw_sample(pen, design, sample, (x, y + width * 0.32), (width * 0.88, width * 0.6))
            if lettering.fits_on_a_line(name):
                lettering.block(name, size, size * 1.2).draw(pen, x - width / 2, y + width * 0.66 + size * 0.2)
