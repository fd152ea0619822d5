"""The site's colours, light and dark, worked out from one so that all text keeps its contrast."""

import colorsys

from puzzlemill.printing.palette import BLACK, WHITE, Rgb, contrast, mixed, palette_for

_NIGHT: Rgb = (0.06, 0.065, 0.08)
_READABLE = 4.8  # a little over the 4.5 that small text needs, as colours are rounded


def _against(ground: Rgb, colour: Rgb, towards: Rgb, least: float = _READABLE) -> Rgb:
    while contrast(colour, ground) < least:
        colour = mixed(colour, towards, 0.04)
    return colour


def _brightened(colour: Rgb) -> Rgb:
    """Until it shows at night. Mixing in white would turn navy to grey."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while contrast(colour, _NIGHT) < 5:
        lightness += 0.02
        colour = colorsys.hls_to_rgb(hue, lightness, min(saturation, 0.7))
    return colour


def _codes(**colours: Rgb) -> dict[str, str]:
    return {
        name.replace("_", "-"): "#" + "".join(f"{round(part * 255):02x}" for part in colour)
        for name, colour in colours.items()
    }


def colours(colour: str) -> dict[str, dict[str, str]]:
    """CSS variables for each colour scheme. `main` reads as text on `page`, `card` and `soft`."""
    palette = palette_for(colour)
    base = palette.ground
    # Black tints nothing and white cannot be seen, so each scheme starts from a shade that shows.
    shade, tint = _against(WHITE, palette.on_paper, BLACK), _brightened(base)
    wash = _against(WHITE, tint, palette.deep, 2)
    light_soft, dark_soft = mixed(WHITE, wash, 0.16), mixed(mixed(_NIGHT, WHITE, 0.08), tint, 0.16)
    night_bar = mixed(_NIGHT, palette.deep, 0.7)
    return {
        "light": _codes(
            bar=palette.back,
            on_bar=palette.text,
            page=mixed(WHITE, base, 0.06),
            card=WHITE,
            soft=light_soft,
            edge=mixed(light_soft, shade, 0.2),
            main=_against(light_soft, shade, BLACK),
            on_main=WHITE,
        ),
        "dark": _codes(
            bar=night_bar,
            on_bar=WHITE,
            page=mixed(_NIGHT, tint, 0.04),
            card=mixed(mixed(_NIGHT, WHITE, 0.06), tint, 0.07),
            soft=dark_soft,
            edge=mixed(dark_soft, WHITE, 0.1),
            main=_against(dark_soft, tint, WHITE, 5.5),
            on_main=_NIGHT,
        ),
    }
