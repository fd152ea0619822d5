"""The three looks of a book: their fonts and proportions. ornaments.py draws what else sets them apart."""

from pathlib import Path
from typing import NamedTuple

import fontpkg_abeezee
import fontpkg_atkinson_hyperlegible
import fontpkg_dm_serif_display
import fontpkg_lilita_one
import fontpkg_pt_serif


class Look(NamedTuple):
    regular: Path
    bold: Path | None  # without one, the regular weight is drawn thicker
    display: Path  # for titles and headings
    tracking: float  # the space added between the letters of a title, as a share of its size
    type_scale: float
    corner: float  # the radius of a tile's corners, as a share of its side
    outline: float  # the weight of a tile's outline, as a share of the pitch


CLASSIC = Look(
    regular=Path(fontpkg_pt_serif.ROOT, "files", "PT_Serif-Web-Regular.ttf"),
    bold=Path(fontpkg_pt_serif.ROOT, "files", "PT_Serif-Web-Bold.ttf"),
    display=Path(fontpkg_dm_serif_display.ROOT, "files", "DMSerifDisplay-Regular.ttf"),
    tracking=0.015,
    type_scale=1,
    corner=0,
    outline=1 / 80,
)
MODERN = Look(
    regular=Path(fontpkg_atkinson_hyperlegible.ROOT, "files", "AtkinsonHyperlegible-Regular.ttf"),
    bold=Path(fontpkg_atkinson_hyperlegible.ROOT, "files", "AtkinsonHyperlegible-Bold.ttf"),
    display=Path(fontpkg_atkinson_hyperlegible.ROOT, "files", "AtkinsonHyperlegible-Bold.ttf"),
    tracking=0,
    type_scale=1,
    corner=0.17,
    outline=1 / 38,
)
PLAYFUL = Look(
    regular=Path(fontpkg_abeezee.ROOT, "files", "ABeeZee-Regular.ttf"),
    bold=None,
    display=Path(fontpkg_lilita_one.ROOT, "files", "LilitaOne-Regular.ttf"),
    tracking=0.03,
    type_scale=1.12,
    corner=0.36,
    outline=1 / 26,
)
LOOKS = {"classic": CLASSIC, "modern": MODERN, "playful": PLAYFUL}
