"""The cover: back, spine and front in one piece, with bleed."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from puzzlemill.config.book import CoverSettings
from puzzlemill.errors import InputError, clipped
from puzzlemill.grids.grid import paths_of
from puzzlemill.grids.shape import shape_of, size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.printing.printers import BARCODE, BARCODE_INSET, BLEED
from puzzlemill.render.book.interior import Book
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, spaced, stack
from puzzlemill.render.layout.pen import INCH, Ink, Pen
from puzzlemill.words.files import read_bytes

SAFE = 0.55 * INCH  # text keeps this far inside the trim and the folds
SHARP_DPI = 300
PAPER: Ink = (1, 0.99, 0.96)


class Palette(NamedTuple):
    ground: Ink
    pattern: Ink
    deep: Ink
    accent: Ink
    text: Ink


def _palette(*colours: str) -> Palette:
    channels = [bytes.fromhex(colour) for colour in colours]
    return Palette(*((red / 255, green / 255, blue / 255) for red, green, blue in channels))


PALETTES = {
    "teal": _palette("0b6e75", "0f787f", "07434a", "ffc845", "ffffff"),
    "navy": _palette("1b2f5b", "223868", "0e1a36", "ffa46b", "ffffff"),
    "berry": _palette("8a1f4d", "952857", "4f0f2b", "ffd166", "ffffff"),
    "forest": _palette("22603c", "2a6b45", "123722", "f4d35e", "ffffff"),
    "sunshine": _palette("ffc933", "ffd24f", "33260a", "7fd6e0", "33260a"),
    "charcoal": _palette("26292e", "2f3339", "0e0f12", "5fdbb5", "ffffff"),
}


class Cover:
    def __init__(self, book: Book, settings: CoverSettings, pages: int, warn: Callable[[str], None]) -> None:
        self.book, self.text, self.settings, self.pages, self.warn = book, book.settings, settings, pages, warn
        self.type, self.colours = book.type, PALETTES[settings.colour]
        self.width, self.height = (side * INCH for side in self.text.trim)
        self.bleed, self.spine = BLEED * INCH, book.printer.spine(pages, self.text.paper) * INCH
        self.inner = self.width - 2 * SAFE

    def write(self, path: Path) -> None:
        bleed, front_edge = self.bleed, self.bleed + self.width + self.spine
        pen = Pen(path, front_edge + self.width + bleed, self.height + 2 * bleed, self.type.fonts)
        pen.box(0, 0, pen.width, pen.height, fill=self.colours.ground)
        try:
            self._back().draw(pen, bleed + SAFE, bleed + SAFE)
            self._spine(pen)
            if self.settings.image:
                self._picture_front(pen, front_edge, self.settings.image)
            else:
                self._pattern(pen, front_edge)
                self._front().draw(pen, front_edge + SAFE, bleed + SAFE)
        except NoRoomError as error:
            raise InputError(f"book.cover: '{clipped(str(error))}' is too long for the cover. Shorten it.") from None
        pen.end_page()
        pen.save()

    def _titles(self, height: float) -> Block:
        ink, size = self.colours.text, min(self.width, self.height) * 0.165
        title = self.type.title(
            self.text.title, size, self.inner, height * (0.7 if self.text.subtitle else 1), ink=ink, align=0.5
        )
        subtitle = self.type.title(
            self.text.subtitle, max(self.type.floor, size * 0.27), self.inner, height * 0.3, False, ink, 0.5
        )
        return stack([title, spaced(size * 0.08 if self.text.subtitle else 0, subtitle)])

    def _author(self) -> Block:
        size = max(self.type.floor, min(self.width, self.height) * 0.048)
        return self.type.title(self.text.author, size, self.inner, self.height * 0.1, ink=self.colours.text, align=0.5)

    def _badge(self) -> Block:
        labels, size = self.text.labels, max(self.type.floor, min(self.width, self.height) * 0.036)
        count = filled(labels.cover_count, count=len(self.book.views))
        text = " · ".join(filter(None, (labels.large_print, count))) if self.text.large_print else count
        words = self.type.title(text, size, self.inner - 2 * size, size * 2.5, ink=self.colours.deep, align=0.5)
        width, height = min(self.inner, self.type.fonts.width(text, size, True) + 2 * size), words.height + size * 0.8

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(x + (self.inner - width) / 2, y, width, height, size, self.colours.accent)
            words.draw(pen, x + size, y + size * 0.33)

        return Block(height, draw) if text else Block(0)

    def _showpiece(self, view: View, height: float, width: float, tilt: float) -> Block:
        """One of the book's grids with a word traced: one of its theme's if it can be, and never the featured one."""
        size, colours = size_of(view.tiles), self.colours
        # Where the words are the whole puzzle, none is given away.
        words = [word for word in view.words if word[:3] not in view.featured and view.scoring]
        themed = view.hidden if view.heading.theme else []
        word = min(words, key=lambda word: (word not in themed, abs(len(word) - 5), word.endswith("S")), default="")
        paths = [next(paths_of(word, view.tiles))] if word else []
        pitch = min(width / (size.columns + size.rows * 0.1), height / (size.rows + size.columns * 0.1))
        if pitch < tiles.smallest_pitch(self.type):
            return Block(height)
        shape, (across, down) = shape_of(view.tiles), tiles.extent(size, pitch)
        shadow = tiles.grid(shape.rows_of([""] * shape.cells), pitch, self.type, inks=tiles.Inks(colours.deep, None))
        grid = tiles.grid(
            view.shown,
            pitch,
            self.type,
            paths,
            tiles.Inks(PAPER, None, colours.deep, colours.accent, colours.accent),
        )

        def draw(pen: Pen, x: float, y: float) -> None:
            x, y = x + self.inner / 2, y + height / 2
            with pen.turned(x, y, tilt):
                shadow.draw(pen, x - across / 2 + pitch * 0.02, y - down / 2 + pitch * 0.05)
                grid.draw(pen, x - across / 2, y - down / 2)

        return Block(height, draw)

    def _front(self) -> Block:
        height, gap = self.height - 2 * SAFE, self.height * 0.03
        titles, badge, author = self._titles(height * 0.36), self._badge(), self._author()
        foot = stack([badge, spaced(gap if author.height else 0, author)])
        room = height - titles.height - foot.height - 2 * gap
        return stack(
            [titles, spaced(gap, self._showpiece(self.book.views[0], room, self.inner * 0.94, 5)), spaced(gap, foot)]
        )

    def _pattern(self, pen: Pen, left: float) -> None:
        pitch = self.width / 8
        rows = int(self.height // pitch) + 2
        copies = tuple((column * pitch, row * pitch) for row in range(rows) for column in range(9))
        top = (pen.height - rows * pitch) / 2
        pen.box(
            left + pitch * 0.05,
            top + pitch * 0.05,
            pitch * 0.9,
            pitch * 0.9,
            pitch * 0.16,
            self.colours.pattern,
            copies=copies,
        )

    def _picture_front(self, pen: Pen, left: float, path: Path) -> None:
        width, height = self.width + self.bleed, pen.height
        picture = _cropped(path, width / height)
        if (dpi := round(picture.width / width * INCH)) < SHARP_DPI:
            needed = f"{round(width / INCH * SHARP_DPI)} x {round(height / INCH * SHARP_DPI)}"
            self.warn(
                f"{path.name} prints at {dpi} dpi and will look soft. For {SHARP_DPI} dpi it needs {needed} pixels."
            )
        packed = io.BytesIO()
        picture.save(packed, "JPEG", quality=95, subsampling=0)
        pen.image(packed.getvalue(), left, 0, width, height)
        if self.settings.title_on_image:
            # Solid bands keep the words readable on any picture, without transparency.
            titles, author, pad = self._titles(self.height * 0.24), self._author(), self.height * 0.025
            for block, top in (
                (titles, self.bleed + SAFE + pad),
                (author, height - self.bleed - SAFE - author.height - pad),
            ):
                if block.height:
                    pen.box(left, top - pad, width, block.height + 2.2 * pad, fill=self.colours.ground)
                    block.draw(pen, left + SAFE, top)

    def _back(self) -> Block:
        type_, ink, views = self.type, self.colours.text, self.book.views
        height = self.height - SAFE - (BARCODE[1] + BARCODE_INSET + 0.3) * INCH
        title = type_.title(self.text.title, type_.size(2.6), self.inner, height * 0.2, ink=ink)
        text, gap = self.settings.back_text or self.text.instructions or views[0].rules.full, type_.body * 1.4
        for ratio in (1.35, 1.2, 1.05, 0.9, 0.8):
            words = stack([title, spaced(gap, stack(type_.paragraph(text, type_.size(ratio), self.inner, ink=ink)))])
            if words.height <= height * (0.62 if ratio > 1.1 else 1):
                room = height - words.height - gap
                return stack([words, spaced(gap, self._showpiece(views[-1], room, self.inner * 0.62, -4))])
        raise NoRoomError(text)

    def _spine(self, pen: Pen) -> None:
        if self.pages < self.book.printer.spine_text_from:
            return
        # Letters with their ascenders and descenders are about as tall as the type's size.
        largest = min(22, self.spine - 2 * self.book.printer.spine_clearance * INCH - 0.5)
        for names in ([self.text.title, self.text.author], [self.text.title]):
            text = "   ·   ".join(filter(None, names))
            size = min(largest, (self.height - 2 * SAFE) / max(0.1, self.type.fonts.width(text, 1, True)))
            if size >= 6:
                x, y = self.bleed + self.width + self.spine / 2, pen.height / 2
                with pen.turned(x, y, -90):
                    pen.text(x, y + size * 0.27, text, size, True, self.colours.text, 0.5)
                return
        self.warn("The spine is too narrow or too short for the title in readable type, so it is left plain.")


def _cropped(path: Path, aspect: float) -> Image.Image:
    """The middle of the picture, upright and opaque, cut to the front's proportions."""
    data = read_bytes(path)
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            picture = ImageOps.exif_transpose(
                Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP"])
            ).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(
            f"book.cover.image: {path.name} is not a JPEG, PNG, TIFF or WebP picture of under 89 megapixels."
        ) from None
    width = max(1, min(picture.width, round(picture.height * aspect)))
    height = max(1, min(picture.height, round(picture.width / aspect)))
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    picture = picture.crop((left, top, left + width, top + height))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
