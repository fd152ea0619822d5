"""The user's own picture on the front. It is measured when the cover is laid out, and scaled when it is drawn."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from puzzlemill.problems import Warn
from puzzlemill.render.art import Picture, open_picture
from puzzlemill.render.file_state import FileState
from puzzlemill.render.pen import INCH, Pen, Point

SHARP_DPI = 300
Pixels = tuple[int, int]


class Photo(NamedTuple):
    file: FileState
    kept: Pixels  # how much of the picture shows, from its middle
    size: Point  # on the cover

    def pixels(self, dpi: int) -> Pixels:
        width, height = self.size
        return max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))

    def draw(self, pen: Pen, x: float, y: float) -> None:
        pen.image(_jpeg(self.file, self.kept, self.pixels(pen.dpi)), x, y, *self.size)

    def draw_centred(self, pen: Pen, x: float, y: float) -> None:
        self.draw(pen, x - self.size[0] / 2, y - self.size[1] / 2)

    def warn_if_soft(self, warn: Warn) -> None:
        if (dpi := round(self.kept[0] / self.size[0] * INCH)) < SHARP_DPI:
            across, down = self.pixels(SHARP_DPI)
            warn(
                f"{self.file.path.name} prints at {dpi} dpi and will look soft. "
                f"For {SHARP_DPI} dpi it needs {across} x {down} pixels."
            )


@lru_cache(maxsize=1)
def _image(file: FileState) -> Image.Image:
    return open_picture(file.path, "book.cover.image")


@lru_cache(maxsize=4)
def _jpeg(file: FileState, kept: Pixels, most: Pixels) -> bytes:
    image = ImageOps.fit(_image(file), kept)
    image.thumbnail(most)
    return Picture.of(file.path.name, image).jpeg


def whole(path: Path, room: Point) -> Photo:
    """The whole picture, as large as fits in `room`."""
    file = FileState.of(path)
    image = _image(file)
    scale = min(room[0] / image.width, room[1] / image.height)
    return Photo(file, image.size, (image.width * scale, image.height * scale))


def cropped(path: Path, size: Point) -> Photo:
    """The middle of the picture, cut to fill `size`."""
    file = FileState.of(path)
    image = _image(file)
    scale = min(image.width / size[0], image.height / size[1])
    return Photo(file, (max(1, round(size[0] * scale)), max(1, round(size[1] * scale))), size)
