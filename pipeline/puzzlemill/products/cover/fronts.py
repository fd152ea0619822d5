"""The layouts of the front. Each is given the x of the fold, and draws to the bleed on the other three sides."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from puzzlemill.config.book import CoverLayout
from puzzlemill.printing.palette import PAPER, WHITE
from puzzlemill.products.cover import photo, pictures, words
from puzzlemill.products.cover.design import SAFE, Design
from puzzlemill.products.cover.lettering import Lettering
from puzzlemill.products.cover.photo import Photo
from puzzlemill.render.art import Drawing, neutral_art
from puzzlemill.render.blocks import Block, NoRoomError
from puzzlemill.render.pen import Pen

PHOTO_BORDER = 0.016  # as a share of the cover's width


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
    top, bottom = design.bleed + text.end + text.head.height, pen.height - design.bleed - text.end - text.foot.height
    text.head.draw(pen, fold + text.side, design.bleed + text.end)
    text.foot.draw(pen, fold + text.side, bottom)
    return (top + bottom) / 2, text.room(design)


def _tiles_words(design: Design) -> Words:
    lettering = Lettering(design.book.type, design.inner, design.colours.text)
    head, foot = words.head(design, lettering, 0.25), words.foot(design, lettering, design.colours.ground)
    return Words(head, foot, SAFE, SAFE, design.height * 0.025)


def _tiles(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """The book's art and a sample grid, on a tiled ground."""
    colours, pitch = design.colours, design.width / 8
    rows = int(design.height // pitch) + 2
    copies = tuple((column * pitch, row * pitch) for row in range(rows) for column in range(9))
    top = (pen.height - rows * pitch) / 2 + pitch * 0.05
    pen.box(fold + pitch * 0.05, top, pitch * 0.9, pitch * 0.9, pitch * 0.16, colours.pattern, copies=copies)

    y, room = _place(pen, design, front.words, fold)
    pictures.draw_scene(pen, design, (fold + design.width / 2, y), (design.width * 0.88, room))


def _banner_words(design: Design) -> Words:
    colours, type_ = design.colours, design.book.type
    head = words.head(design, Lettering(type_, design.inner, colours.text), 0.3)
    foot = words.foot(design, Lettering(type_, design.inner, WHITE), colours.deep)
    return Words(head, foot, SAFE, SAFE, design.height * 0.045)


def _banner(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """Three bands: the largest title, the book's art with a sample grid, and a dark foot."""
    colours, text, gap = design.colours, front.words, design.height * 0.03
    top, bottom = (
        design.bleed + SAFE + text.head.height + gap,
        pen.height - design.bleed - SAFE - text.foot.height - gap,
    )
    pen.box(fold, top, design.width + design.bleed, pen.height - top, fill=colours.deep)
    pen.box(fold, top, design.width + design.bleed, bottom - top, fill=colours.accent)
    y, room = _place(pen, design, front.words, fold)
    x = fold + design.width / 2
    if front.photo:
        front.photo.draw_centred(pen, x, y)
    else:
        pictures.draw_scene(pen, design, (x, y), (design.width * 0.9, room))


def _frame_border(design: Design) -> tuple[float, float]:
    """The border's width at the sides, and at the top and bottom."""
    return max(design.unit * 0.055, SAFE * 0.55), design.unit * 0.15


def _frame_words(design: Design) -> Words:
    colours, unit, (side, band) = design.colours, design.unit, _frame_border(design)
    margin = max(SAFE, side + unit * 0.05)
    lettering = Lettering(design.book.type, design.width - 2 * margin, colours.on_paper)
    head = words.head(design, lettering, 0.2)
    foot = words.foot(design, replace(lettering, ink=colours.deep), PAPER)
    return Words(head, foot, margin, max(SAFE, band + unit * 0.055), unit * 0.03)


def _frame(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """A paper label with one drawing, between two rows of small ones."""
    colours, unit = design.colours, design.unit
    side, band = _frame_border(design)
    drawings = [one for one in design.art if isinstance(one, Drawing)] or neutral_art()
    count = int(design.width // (band * 0.8))
    step, ornaments = (design.width - 2 * side) / count, cycle([*drawings[1:], drawings[0]])
    for y in (design.bleed + band * 0.55, design.bleed + design.height - band * 0.55):
        for at in range(count):
            pictures.draw_art(pen, design, next(ornaments), (fold + side + (at + 0.5) * step, y), band * 0.68)
    width, height, radius = design.width - 2 * side, design.height - 2 * band, unit * 0.12 * pen.fonts.look.corner
    pen.box(fold + side, design.bleed + band, width, height, radius, PAPER, colours.edge)
    inset = unit * 0.016
    inner = width - 2 * inset, height - 2 * inset
    pen.box(
        fold + side + inset, design.bleed + band + inset, *inner, radius * 0.6, None, colours.on_paper, unit * 0.004
    )

    y, room = _place(pen, design, front.words, fold)
    x, across = fold + design.width / 2, design.width - 2 * front.words.side
    if front.photo:
        front.photo.draw_centred(pen, x, y)
    else:
        pictures.draw_scene(pen, design, (x, y), (across, room), has_grid=False)


def _photo_words(design: Design, spare: float = 0) -> Words:
    """The title is small, to leave the front to the picture, and grows by any `spare` height that it does not need."""
    lettering = Lettering(design.book.type, design.inner, design.colours.text)
    share = min(0.22, 0.11 + spare / design.height) if design.settings.image else 0.22
    head, foot = words.head(design, lettering, share), words.short_foot(design, lettering)
    return Words(head, foot, SAFE, SAFE, design.height * 0.018)


def _photo_front(pen: Pen, design: Design, front: Front, fold: float) -> None:
    """The whole picture in a white border, with a row of drawings under it if there is room."""
    y, room = _place(pen, design, front.words, fold)
    x, border = fold + design.width / 2, design.unit * PHOTO_BORDER
    if not front.photo:
        pictures.draw_scene(pen, design, (x, y), (design.width * 0.86, room * 0.92), has_grid=False)
        return
    width, height = (length + 2 * border for length in front.photo.size)
    side = min(room - height - front.words.gap, design.inner / 5)
    if side > design.unit * 0.08:
        y -= (side + front.words.gap) / 2
        art = design.art[:5]
        for at, one in enumerate(art):
            centre = x + (at - (len(art) - 1) / 2) * design.inner / 5, y + height / 2 + front.words.gap + side / 2
            pictures.draw_art(pen, design, one, centre, side * 0.92)
    pen.box(x - width / 2, y - height / 2, width, height, 0, WHITE, design.colours.edge)
    front.photo.draw_centred(pen, x, y)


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
    "photo": _Layout(_photo_words, _photo_front),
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
        return photo.cropped(image, (design.width + design.bleed, design.height + 2 * design.bleed))
    if design.settings.layout == "photo":
        border = 2 * design.unit * PHOTO_BORDER
        return photo.whole(image, (design.width * 0.92 - border, max(1, text.room(design) - border)))
    width = design.width * 0.92 if design.settings.layout == "banner" else design.width - 2 * text.side
    return photo.whole(image, (width, text.room(design)))


def lay_out_front(design: Design) -> Front:
    text = front_words(design)
    if picture := _photo(design, text):
        picture.warn_if_soft(design.warn)
        if design.settings.layout == "photo" and not _filling_image(design):
            spare = text.room(design) - picture.size[1] - 2 * design.unit * PHOTO_BORDER
            grown = _photo_words(design, spare * 0.5)
            text = grown if grown.head.height - text.head.height <= spare else text
    return Front(text, picture)


def draw_front(pen: Pen, design: Design, front: Front, fold: float) -> None:
    if front.photo and _filling_image(design):
        front.photo.draw(pen, fold, 0)
        _place(pen, design, front.words, fold)
    else:
        _LAYOUTS[design.settings.layout].draw(pen, design, front, fold)
