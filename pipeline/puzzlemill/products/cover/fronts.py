"""The layouts of the front. Each is given the x of the fold, and draws to the bleed on the other three sides."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from puzzlemill.config.book import CoverLayout
from puzzlemill.printing.palette import PAPER, WHITE
from puzzlemill.products.cover import photo, pictures, words
from puzzlemill.products.cover.design import EDGE, SAFE, Design
from puzzlemill.products.cover.lettering import Lettering
from puzzlemill.products.cover.photo import Photo
from puzzlemill.render.art import Drawing, neutral_art
from puzzlemill.render.blocks import Block, NoRoomError
from puzzlemill.render.pen import Pen, Point


class Words(NamedTuple):
    """A front's text, which needs no puzzle to be measured."""

    head: Block
    foot: Block
    side: float  # the margin at the fold and the outer edge
    end: float  # and at the top and bottom
    gap: float  # from the picture

    def room(self, design: Design) -> float:
        return design.height - 2 * (self.end + self.gap) - self.head.height - self.foot.height


class Front(NamedTuple):
    words: Words
    photo: Photo | None


def _place(pen: Pen, design: Design, text: Words, fold: float) -> tuple[float, float]:
    """Draws the words, and returns the middle and the height of the room between them."""
    top, bottom = EDGE + text.end + text.head.height, pen.height - EDGE - text.end - text.foot.height
    text.head.draw(pen, fold + text.side, EDGE + text.end)
    text.foot.draw(pen, fold + text.side, bottom)
    return (top + bottom) / 2, text.room(design)


def _tiles_words(design: Design) -> Words:
    lettering = Lettering(design.book.type, design.inner, design.colours.text)
    head, foot = words.head(design, lettering, 0.27), words.foot(design, lettering, design.colours.ground)
    return Words(head, foot, SAFE, SAFE, design.height * 0.025)


def _tiles(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """One of the book's grids on a tiled ground, with art round it."""
    colours, pitch = design.colours, design.width / 8
    rows = int(design.height // pitch) + 2
    copies = tuple((column * pitch, row * pitch) for row in range(rows) for column in range(9))
    top = (pen.height - rows * pitch) / 2 + pitch * 0.05
    pen.box(fold + pitch * 0.05, top, pitch * 0.9, pitch * 0.9, pitch * 0.16, colours.pattern, copies=copies)

    y, room = _place(pen, design, front.words, fold)
    centre = fold + design.width / 2, y
    if not design.art:
        pictures.draw_puzzle(pen, design, centre, (design.inner * 0.94, room))
    elif room > design.width * 0.72:
        _art_over_grid(pen, design, centre, room)
    else:
        _art_beside_grid(pen, design, centre, room)


def _art_over_grid(pen: Pen, design: Design, centre: Point, room: float) -> None:
    (x, y), art, side = centre, design.art[:3], min(room * 0.3, design.inner * 0.31)
    for at, one in enumerate(art):
        across = (at - (len(art) - 1) / 2) * side * 1.1
        pictures.draw_disc(pen, design, one, (x + across, y - room / 2 + side / 2), side)
    pictures.draw_puzzle(pen, design, (x, y + side * 0.55), (design.inner * 0.94, room - side * 1.1))


def _art_beside_grid(pen: Pen, design: Design, centre: Point, room: float) -> None:
    (x, y), wide = centre, design.width * 0.91
    across, down = pictures.draw_puzzle(pen, design, centre, (design.width * 0.52, room))
    clear = across / 2 + down * 0.06  # of the tilted grid's corners
    side = min(room * 0.47, wide / 2 - clear)
    out, up = min(wide / 2 - side / 2, clear + side * 0.6), side * 0.55
    for art, (right, below) in zip(design.art, ((-1, -1), (1, 1), (1, -1), (-1, 1)), strict=False):
        pictures.draw_disc(pen, design, art, (x + right * out, y + below * up), side)


def _banner_words(design: Design) -> Words:
    colours, type_ = design.colours, design.book.type
    head = words.head(design, Lettering(type_, design.inner, colours.text), 0.3)
    foot = words.foot(design, Lettering(type_, design.inner, WHITE), colours.deep)
    return Words(head, foot, SAFE, SAFE, design.height * 0.048)


def _banner(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """Three bands: the largest title, one big drawing beside a traced word, and a dark foot."""
    colours, text, gap = design.colours, front.words, design.height * 0.03
    top, bottom = EDGE + SAFE + text.head.height + gap, pen.height - EDGE - SAFE - text.foot.height - gap
    pen.box(fold, top, design.width + EDGE, pen.height - top, fill=colours.deep)
    pen.box(fold, top, design.width + EDGE, bottom - top, fill=colours.accent)
    y, room = _place(pen, design, front.words, fold)
    x = fold + design.width / 2
    if front.photo:
        front.photo.draw_centred(pen, x, y)
        return
    side = min(room, design.inner * 0.5)
    # In a tall band the two step diagonally, which lets the drawing grow.
    large = min(room, design.width * 0.45, side * 1.2)
    out, up = side * 0.54, min(side * 0.4, (room - large) / 2)
    across, _ = pictures.draw_example(pen, design, (x - out, y + up), (side, side), on_accent=True)
    right = large * 0.53 if across else 0
    pictures.draw_art(pen, (design.art or neutral_art())[0], (x + right, y - up), large * 0.94, colours.deep)


def _frame_border(design: Design) -> tuple[float, float]:
    """The border's width at the sides, and at the top and bottom."""
    return max(design.unit * 0.055, SAFE * 0.55), design.unit * 0.17


def _frame_words(design: Design) -> Words:
    colours, unit, (side, band) = design.colours, design.unit, _frame_border(design)
    margin = max(SAFE, side + unit * 0.05)
    lettering = Lettering(design.book.type, design.width - 2 * margin, colours.on_paper)
    head = words.head(design, lettering, 0.21)
    foot = words.foot(design, replace(lettering, ink=colours.deep), PAPER)
    return Words(head, foot, margin, band + unit * 0.06, unit * 0.03)


def _frame(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """A paper label with one drawing, between two rows of small ones."""
    colours, unit, art = design.colours, design.unit, design.art or neutral_art()
    side, band = _frame_border(design)
    drawings = [one for one in art if isinstance(one, Drawing)] or neutral_art()
    count = int(design.width // (band * 0.8))
    step, ornaments = (design.width - 2 * side) / count, cycle([*drawings[1:], drawings[0]])
    for y in (EDGE + band * 0.57, EDGE + design.height - band * 0.57):
        for at in range(count):
            pictures.draw_art(pen, next(ornaments), (fold + side + (at + 0.5) * step, y), band * 0.55, colours.badge)
    width, height, radius = design.width - 2 * side, design.height - 2 * band, unit * 0.12 * pen.fonts.look.corner
    pen.box(fold + side, EDGE + band, width, height, radius, PAPER, colours.edge)
    inset = unit * 0.016
    inner = width - 2 * inset, height - 2 * inset
    pen.box(fold + side + inset, EDGE + band + inset, *inner, radius * 0.6, None, colours.on_paper, unit * 0.004)

    y, room = _place(pen, design, front.words, fold)
    x, across = fold + design.width / 2, design.width - 2 * front.words.side
    if front.photo:
        front.photo.draw_centred(pen, x, y)
        return
    large = min(room, across * 0.5)
    pictures.draw_art(pen, art[0], (x, y), large, colours.deep)
    if len(art) > 2:
        for one, right in zip(art[1:], (-1, 1), strict=False):
            pictures.draw_art(pen, one, (x + right * large * 0.78, y + large * 0.2), large * 0.42, colours.on_paper)


def _words_on_image(design: Design) -> Words:
    """Outlined letters read on any picture, and hide little of it."""
    colours = design.colours
    inset = design.unit * 0.025  # for the outline
    lettering = Lettering(design.book.type, design.inner - 2 * inset, WHITE, colours.deep)
    if design.settings.title_on_image:
        head, foot = words.head(design, lettering, 0.2), words.foot(design, lettering, colours.deep)
    else:
        head, foot = Block(0), words.badges(design, lettering.width, colours.deep)
    return Words(head, foot, SAFE + inset, SAFE + inset, 0)


class _Layout(NamedTuple):
    words: Callable[[Design], Words]
    draw: Callable[[Pen, Design, Front, float], None]


_LAYOUTS: dict[CoverLayout, _Layout] = {
    "tiles": _Layout(_tiles_words, _tiles),
    "banner": _Layout(_banner_words, _banner),
    "frame": _Layout(_frame_words, _frame),
}


def _filling_image(design: Design) -> Path | None:
    settings = design.settings
    return settings.image if settings.layout == "tiles" or not settings.title_on_image else None


def front_words(design: Design) -> Words:
    text = _words_on_image(design) if _filling_image(design) else _LAYOUTS[design.settings.layout].words(design)
    if text.room(design) <= 0:
        raise NoRoomError("the title, with the subtitle, series and author")
    return text


def _photo(design: Design, text: Words) -> Photo | None:
    image = design.settings.image
    if not image:
        return None
    if _filling_image(design):
        return photo.cropped(image, (design.width + EDGE, design.height + 2 * EDGE))
    width = design.width * 0.92 if design.settings.layout == "banner" else design.width - 2 * text.side
    return photo.whole(image, (width, text.room(design)))


def lay_out_front(design: Design) -> Front:
    text = front_words(design)
    if picture := _photo(design, text):
        picture.warn_if_soft(design.warn)
    return Front(text, picture)


def draw_front(pen: Pen, design: Design, front: Front, fold: float) -> None:
    if front.photo and _filling_image(design):
        front.photo.draw(pen, fold, 0)
        _place(pen, design, front.words, fold)
    else:
        _LAYOUTS[design.settings.layout].draw(pen, design, front, fold)
