"""The words on the front: the titles at its head, and the badges and author at its foot."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.kinds.view import filled
from puzzlemill.printing.palette import PAPER, Rgb, contrast
from puzzlemill.products.cover.design import Design
from puzzlemill.products.cover.lettering import Lettering
from puzzlemill.render.blocks import Block, beside, spaced, stack
from puzzlemill.render.pen import Pen


def _stacked(gap: float, *blocks: Block) -> Block:
    return stack(spaced(gap, block) for block in blocks if block.height)


def head(design: Design, lettering: Lettering, share: float) -> Block:
    """The title takes up to this share of the cover's height."""
    text, unit, height = design.text, design.unit, design.height
    series = lettering.block("" if text.series == text.title else text.series, unit * 0.05, height * 0.09)
    subtitle = lettering.block(text.subtitle, unit * 0.048, height * 0.14, display=lettering.halo is not None)
    title = lettering.block(text.title, unit * 0.3, height * share - (series.height + subtitle.height) * 0.4)
    return _stacked(unit * 0.028, series, title, subtitle)


def _pill(lettering: Lettering, text: str, size: float, fill: Rgb, width: float) -> Block:
    words = replace(lettering, width=width - size).block(text, size, size * 3.8)
    height = max(size * 1.55, words.height + size * 0.5)
    weight = lettering.type.fonts.title_weight(text)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, width, height, min(size * 0.77, size * (0.1 + 4 * pen.fonts.look.corner)), fill)
        if pen.fonts.width(text, size, weight) <= width - size:
            pen.capital(x + width / 2, y + height / 2, text, size, lettering.ink, weight)
        else:
            words.draw(pen, x + size / 2, y + (height - words.height) / 2)

    return Block(height, draw)


def _badges(design: Design, texts: Sequence[str], size: float, width: float, behind: Rgb) -> Block:
    """Side by side, or one above the other where that would make them too small."""
    if not texts:
        return Block(0)
    type_, colours, gap = design.book.type, design.colours, design.unit * 0.02
    lengths = [type_.fonts.width(text, 1, type_.fonts.title_weight(text)) + 1.3 for text in texts]
    row = width - gap * (len(texts) - 1)
    size = max(type_.floor, min(size, row / sum(lengths)))
    fills = [colours.badge if behind == colours.ground else colours.accent, PAPER]
    if contrast(behind, PAPER) < 1.35:
        fills = [colours.deep, colours.accent]
    pills = []
    for text, length, fill in zip(texts, lengths, fills, strict=False):
        ink = max(colours.deep, PAPER, key=lambda ink: contrast(ink, fill))
        across = min(width, length * size)
        pills.append((across, _pill(Lettering(type_, width, ink), text, size, fill, across)))
    spare = row - sum(across for across, _ in pills)
    if spare < -0.01:
        return _stacked(gap, *(beside([((width - across) / 2, pill)]) for across, pill in pills))
    starts = spare / 2, spare / 2 + pills[0][0] + gap
    return beside([(start, pill) for start, (_, pill) in zip(starts, pills, strict=False)])


def badges(design: Design, width: float, behind: Rgb) -> Block:
    """What a buyer must see in a thumbnail: large print, and which volume."""
    large = design.text.labels.large_print if design.text.large_print else ""
    texts = [text for text in (large, design.volume) if text and design.settings.badges]
    return _badges(design, texts, design.unit * 0.068, width, behind)


def foot(design: Design, lettering: Lettering, behind: Rgb) -> Block:
    unit, height = design.unit, design.height
    count = filled(design.text.labels.cover_count, count=len(design.book.views))
    top = badges(design, lettering.width, behind)
    if top.height or not count or not design.settings.badges:
        counted = lettering.block(count, unit * 0.044, height * 0.1)
    else:
        counted = _badges(design, [count], unit * 0.048, lettering.width, behind)
    return _stacked(unit * 0.024, top, counted, lettering.block(design.text.author, unit * 0.052, height * 0.1))


def short_foot(design: Design, lettering: Lettering) -> Block:
    """Without badges it is only the author, as a gift has no need of a count."""
    if design.settings.badges:
        return foot(design, lettering, design.colours.ground)
    return lettering.block(design.text.author, design.unit * 0.042, design.height * 0.08)
