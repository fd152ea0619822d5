"""A chapter's art, as the inside of a book prints it."""

import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import zip_longest

from PIL import Image

from puzzlemill.kinds.view import View
from puzzlemill.render.art import Art, Picture, art_block
from puzzlemill.render.blocks import Block, Photo, Vignette, beside, spaced, stack
from puzzlemill.render.pen import BLACK, INCH, QUIET, Pen

DPI = 400  # printers ask for 300 to 600


@lru_cache(maxsize=128)
def _printed(picture: Picture, side: float, in_colour: bool) -> Picture:
    """With no more detail than prints when its longer side is `side` points."""
    image: Image.Image = Image.open(io.BytesIO(picture.jpeg))
    if not in_colour:
        image = image.convert("L")
    pixels = round(side / INCH * DPI)
    image.thumbnail((pixels, pixels))
    return Picture.of(picture.name, image)


def _vignette(art: Art, in_colour: bool) -> Vignette:
    def sized(side: float) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            printed = _printed(art, side, in_colour) if isinstance(art, Picture) else art
            # Enlarged, a drawing's strokes are too heavy in black.
            art_block(printed, side, QUIET if side > INCH else BLACK).draw(pen, x, y)

        return Block(side, draw)

    return sized


def photo(picture: Picture, in_colour: bool) -> Photo:
    def within(width: float, height: float) -> tuple[Block, float]:
        scale = min(width / picture.width, height / picture.height)
        across, down = picture.width * scale, picture.height * scale

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.image(_printed(picture, max(across, down), in_colour).jpeg, x, y, across, down)

        return Block(down, draw), across

    return within


def art_by_puzzle(
    chapters: Iterable[tuple[Sequence[View], Sequence[Art]]], in_colour: bool = False
) -> dict[int, list[Vignette]]:
    """Each puzzle has its chapter's pictures, starting one further on than the puzzle before."""
    found, vignette = {}, cache(_vignette)  # so that chapters which share a picture share its vignette
    for views, art in chapters:
        if vignettes := [vignette(one, in_colour) for one in art]:
            for at, view in enumerate(views):
                start = at % len(vignettes)
                found[view.heading.number] = vignettes[start:] + vignettes[:start]
    return found


def title_art(art: Mapping[int, Sequence[Vignette]], firsts: Sequence[int]) -> list[Vignette]:
    """Each chapter's first picture, then each one's second, and so on. `firsts` are the chapters' first puzzles."""
    ranks = zip_longest(*(art.get(number, ()) for number in firsts))
    return list(dict.fromkeys(picture for rank in ranks for picture in rank if picture))


def gallery(art: Sequence[Vignette], width: float, height: float) -> Block:
    """The first picture large. Others go in a row under it or, in a low space, one to each side."""
    if height < INCH / 4:
        return Block(0)
    first, *rest = art
    small = min(width / 6, height * 0.24)
    if rest and height > width * 0.5:
        large, row = min(width * 0.6, height - small * 1.3), rest[:4]
        left = (width - small * (1.4 * len(row) - 0.4)) / 2
        under = beside([(left + at * small * 1.4, picture(small)) for at, picture in enumerate(row)])
        return stack([beside([((width - large) / 2, first(large))]), spaced(small * 0.3, under)])
    large = min(height, width * (0.44 if rest else 0.8))
    left, small = (width - large) / 2, large * 0.48
    parts = [(left, first(large))]
    if len(rest) > 1:
        for across, picture in zip((left - small * 1.25, left + large + small * 0.25), rest, strict=False):
            parts.append((across, stack([Block(large - small), picture(small)])))
    return beside(parts)
