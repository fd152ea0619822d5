"""Pictures for a page or a cover: the bundled line drawings, and the user's own files."""

import io
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from puzzlemill import bundled, limits
from puzzlemill.render.blocks import Block
from puzzlemill.render.file_state import FileState
from puzzlemill.render.pen import BLACK, Ink, Pen
from puzzlemill.render.picture_file import unpack_picture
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
def _paths(file: str) -> dict[str, str]:
    return dict(line.split("\t") for line in (_ART / file).read_text(encoding="utf-8").splitlines())


@cache
def _drawings() -> dict[str, tuple[Drawing, ...]]:
    paths = _paths("drawings.tsv")
    lines = (_ART / "themes.txt").read_text(encoding="utf-8").splitlines()
    themes = (line.split(":") for line in lines if not line.startswith("#"))
    return {theme: tuple(Drawing(name, paths[name]) for name in names.split()) for theme, names in themes}


def theme_art(theme: str) -> tuple[Drawing, ...]:
    """A bundled theme's drawings, the most telling first."""
    return _drawings()[theme]


def in_colour(drawing: Drawing) -> str:
    """The paths of the same drawing in full colour, for a cover."""
    return _paths("coloured.tsv")[drawing.name]


def neutral_art() -> tuple[Drawing, ...]:
    return _drawings()["neutral"]


def open_picture(path: Path, key: str, longest: int | None = None) -> Image.Image:
    """Read a user's picture, reduced to `longest` pixels a side. `key` names it in messages."""
    return unpack_picture(read_bytes(path, limits.PICTURE_BYTES), f"{key}: {path.name}", longest)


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
