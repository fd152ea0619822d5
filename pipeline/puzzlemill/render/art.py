"""Pictures for a page or a cover: the bundled line drawings, and the user's own files."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from puzzlemill import bundled, limits
from puzzlemill.errors import InputError
from puzzlemill.render.blocks import Block
from puzzlemill.render.file_state import FileState
from puzzlemill.render.pen import BLACK, Ink, Pen
from puzzlemill.words.files import read_bytes

_ART = bundled.DICTIONARIES / "art"
MOST_PIXELS = 1800  # on a side: six inches at 300 dpi, which is more than a page gives to art


@dataclass(frozen=True)
class Drawing:
    """Line art in one ink."""

    name: str
    paths: str = field(repr=False)


@dataclass(frozen=True)
class Picture:
    """A user's file, ready to embed."""

    name: str
    width: int
    height: int
    jpeg: bytes = field(repr=False)

    @classmethod
    def of(cls, name: str, image: Image.Image) -> "Picture":
        packed = io.BytesIO()
        image.save(packed, "JPEG", quality=95, subsampling=0)
        return cls(name, image.width, image.height, packed.getvalue())


Art = Drawing | Picture


@cache
def _drawings() -> dict[str, tuple[Drawing, ...]]:
    paths = dict(line.split("\t") for line in (_ART / "drawings.tsv").read_text(encoding="utf-8").splitlines())
    lines = (_ART / "themes.txt").read_text(encoding="utf-8").splitlines()
    themes = (line.split(":") for line in lines if not line.startswith("#"))
    return {theme: tuple(Drawing(name, paths[name]) for name in names.split()) for theme, names in themes}


def theme_art(theme: str) -> tuple[Drawing, ...]:
    """A bundled theme's drawings, the most telling first."""
    return _drawings()[theme]


def neutral_art() -> tuple[Drawing, ...]:
    return _drawings()["neutral"]


@contextlib.contextmanager
def _opened(path: Path, key: str) -> Iterator[Image.Image]:
    """Open a picture, and refuse it if damage shows anywhere in the `with` block, as Pillow unpacks it lazily."""
    data = read_bytes(path, limits.PICTURE_BYTES)
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            yield Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP"])
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(
            f"{key}: {path.name} is over the limit of {limits.PIXELS // 10**6} megapixels. Save a smaller copy: "
            "4,000 pixels on its longer side is enough for a whole page."
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(
            f"{key}: {path.name} is not a JPEG, PNG, TIFF or WebP picture, or it is damaged. Save it again as a JPEG."
        ) from None


def check_picture(path: Path, key: str) -> None:
    """Refuse a picture whose header is damaged or too large, without unpacking it."""
    with _opened(path, key):
        pass


def open_picture(path: Path, key: str, longest: int | None = None) -> Image.Image:
    """Read a picture upright, in 8 bits a channel, and white where it was transparent, as printers require."""
    with _opened(path, key) as image:
        if longest and (ratio := max(image.size) // longest) > 1:
            # A JPEG can be unpacked small, in a fraction of the time.
            image.draft(None, (max(1, image.width // ratio), max(1, image.height // ratio)))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit greys to white, and not scale them
            image = Image.fromarray((np.asarray(image) >> 8).clip(0, 255).astype(np.uint8))
        mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
        image = image.convert("RGBA" if image.has_transparency_data else mode)
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.HAMMING)
    flat = Image.new(mode, image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def own_picture(path: Path, key: str) -> Picture:
    """Read a user's picture, or reuse it if its file is as it was. `key` names it in messages."""
    return _own_picture(FileState.of(path), key)


@lru_cache(maxsize=limits.PICTURE_FILES)
def _own_picture(file: FileState, key: str) -> Picture:
    return Picture.of(file.path.name, open_picture(file.path, key, MOST_PIXELS))


def art_block(art: Art, side: float, ink: Ink = BLACK) -> Block:
    """Centre a drawing or a picture in a square. A picture keeps its own colours."""

    def draw(pen: Pen, x: float, y: float) -> None:
        if isinstance(art, Drawing):
            pen.drawing(art.paths, x, y, side, ink)
        else:
            scale = side / max(art.width, art.height)
            width, height = art.width * scale, art.height * scale
            pen.image(art.jpeg, x + (side - width) / 2, y + (side - height) / 2, width, height)

    return Block(side, draw)
