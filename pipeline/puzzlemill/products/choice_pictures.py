"""A small picture of a key's choice, or of a starter, for a form to show."""

from puzzlemill import bundled
from puzzlemill.config.choices import NEUTRAL
from puzzlemill.render.art import art_block, theme_art
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.svg_pen import SvgPen

FOLDER = bundled.CONFIGS / "pictures"  # `make pictures` writes them
SIDE = 64


def picture_of(key: str, value: str) -> tuple[bytes, str] | None:
    """The picture and its media type. It is a page that shows the choice, or else the drawing of a theme so named."""
    pages = {path.name: path for path in FOLDER.glob("*.webp")}
    if path := pages.get(f"{key}-{value}.webp"):
        return path.read_bytes(), "image/webp"
    if key == "topics" and value not in bundled.themes():  # `all`, or a theme that has nothing but topics
        value = "nostalgia" if value[:1].isdigit() else NEUTRAL
    if value in (*bundled.themes(), NEUTRAL):
        pen = SvgPen(SIDE, SIDE, Fonts())
        art_block(theme_art(value)[0], SIDE).draw(pen, 0, 0)
        return pen.document(value).encode(), "image/svg+xml"
    return None
