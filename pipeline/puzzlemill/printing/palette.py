"""A cover's colours: six schemes chosen by eye, and one worked out by contrast for any other colour."""

import colorsys
from typing import NamedTuple

from PIL import ImageColor

from puzzlemill.printing.schemes import SHADES

Rgb = tuple[float, float, float]

PAPER: Rgb = (1, 0.99, 0.96)
WHITE: Rgb = (1, 1, 1)
BLACK: Rgb = (0, 0, 0)
FOR_TEXT, FOR_TITLES = 4.5, 3  # the least contrast, as the Web Content Accessibility Guidelines have it


class Palette(NamedTuple):
    ground: Rgb
    pattern: Rgb  # barely off the ground
    deep: Rgb  # reads on paper and on the accent
    accent: Rgb  # always light
    text: Rgb  # reads on the back, and in large type on the ground
    back: Rgb  # the ground, or a shade darker where small white type needs it
    badge: Rgb

    @property
    def on_paper(self) -> Rgb:
        return self.ground if contrast(self.ground, PAPER) >= FOR_TITLES else self.deep

    @property
    def edge(self) -> Rgb | None:
        """What outlines paper, where the ground is too pale to show it."""
        return self.deep if contrast(self.ground, PAPER) < 1.35 else None


def _rgb(colour: str) -> Rgb:
    red, green, blue, *_ = ImageColor.getrgb(colour)
    return red / 255, green / 255, blue / 255


def _luminance(colour: Rgb) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (part + (towards - part) * share for part, towards in zip(colour, other, strict=True))
    return red, green, blue


def _scheme(*colours: str) -> Palette:
    ground, pattern, deep, accent, text = (_rgb(f"#{colour}") for colour in colours)
    return Palette(ground, pattern, deep, accent, text, back=ground, badge=accent)


SCHEMES = {name: _scheme(*shades) for name, shades in SHADES.items()}
HIGHLIGHTS = tuple(map(_rgb, ("#ffb02e", "#8fdde7", "#ffb3c7")))  # for words on a grid, under deep letters
_GOLD, _SKY = _rgb("#ffd166"), _rgb("#8fdde7")


def _deepened(ground: Rgb) -> Rgb:
    hue, lightness, saturation = colorsys.rgb_to_hls(*ground)
    if 35 < hue * 360 < 75:  # yellow darkens to a muddy green, and brown suits it better
        hue = 28 / 360
    deep = colorsys.hls_to_rgb(hue, lightness * 0.55, min(saturation, 0.85))
    while contrast(deep, PAPER) < 12:
        deep = mixed(deep, BLACK, 0.1)
    return deep


def palette_for(colour: str) -> Palette:
    if colour in SCHEMES:
        return SCHEMES[colour]
    ground = _rgb(colour)
    deep = _deepened(ground)
    pattern = mixed(ground, BLACK if contrast(ground, WHITE) < 1.2 else WHITE, 0.05)
    back = ground
    if contrast(WHITE, pattern) >= FOR_TITLES:
        text = WHITE
        while contrast(text, back) < FOR_TEXT:
            back = mixed(back, BLACK, 0.02)
    else:
        text = deep if contrast(deep, ground) >= FOR_TEXT else BLACK
    red, green, blue = ground
    is_yellowish = min(red, green) > blue + 0.15 and contrast(_GOLD, ground) < 2
    accent = _SKY if is_yellowish else _GOLD
    return Palette(ground, pattern, deep, accent, text, back, accent if contrast(accent, ground) >= 2 else deep)
