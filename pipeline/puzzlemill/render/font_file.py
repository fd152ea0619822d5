"""Turns a user's font into the one sort that reportlab embeds: TrueType outlines, at one weight."""

import io
import logging
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_PRINTED_FROM = "glyf", "loca", "gvar", "CFF ", "CFF2", "hmtx", "HVAR", "cmap"
_LIGHTEST_BOLD = 600
_NORMAL_WIDTH = 100
_CURVE_ERROR = 0.0005  # in ems

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # or its remarks on a font go to the terminal


def _opened(data: bytes) -> Any:
    return TTFont(io.BytesIO(data), fontNumber=0)


def _check_sums(data: bytes) -> None:
    font = TTFont(io.BytesIO(data), fontNumber=0, checkChecksums=2)
    try:
        for tag in _PRINTED_FROM:
            if tag in font:
                font.getTableData(tag)
    except AssertionError:  # how fontTools reports a wrong checksum
        raise ValueError("it is damaged") from None


def _axes(font: Any) -> dict[str, Any]:
    """The ways that a font varies. Apple's oldest variable fonts measure weight near 1, and are taken as they are."""
    return {axis.axisTag: axis for axis in font["fvar"].axes if axis.maxValue > 10} if "fvar" in font else {}


def has_bold(data: bytes) -> bool:
    """Whether it is a variable font whose weights reach to bold."""
    weights = _axes(_opened(data)).get("wght")
    return bool(weights and weights.maxValue >= _LIGHTEST_BOLD)


def as_truetype(data: bytes, weight: int) -> bytes:
    """The font, redrawn if it has to be. A variable one is taken at its nearest to `weight`, and to normal width."""
    _check_sums(data)
    font = _opened(data)
    axes, wanted = _axes(font), {"wght": weight, "wdth": _NORMAL_WIDTH}
    location = {tag: value for tag, value in wanted.items() if tag in axes and axes[tag].defaultValue != value}
    if "glyf" in font and not location and not font.flavor:
        return data
    return _redrawn(font, location)


def _outline(font: Any, glyphs: Any, glyph: Any) -> Any:
    drawn, pen = DecomposingRecordingPen(glyphs, reverseFlipped=True), TTGlyphPen(None)
    glyph.draw(drawn)
    # PostScript outlines have cubic curves, and run the other way round.
    drawn.replay(Cu2QuPen(pen, font["head"].unitsPerEm * _CURVE_ERROR, reverse_direction="glyf" not in font))
    return pen.glyph()


def _redrawn(font: Any, location: dict[str, int]) -> bytes:
    """A new font of each character's outline. Kerning and ligatures are left out, as no page uses them."""
    characters, glyphs = font.getBestCmap(), font.getGlyphSet(location=location or None)
    if not characters:
        raise ValueError("it has no table of characters")
    names = list(dict.fromkeys([font.getGlyphName(0), *characters.values()]))
    outlines, widths = {}, {}
    for name in names:
        glyph = glyphs[name]
        outlines[name] = _outline(font, glyphs, glyph)
        widths[name] = round(glyph.width)  # a variable glyph may know its width only once it is drawn
    family = font["name"].getBestFamilyName() or "Font"
    style = str(location["wght"]) if "wght" in location else font["name"].getBestSubFamilyName() or "Regular"
    builder = FontBuilder(font["head"].unitsPerEm)
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)  # and not the clock's time
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(characters)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (widths[name], outlines[name].xMin) for name in names})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    plain_name = "".join(char for char in f"{family}-{style}" if char.isascii() and (char.isalnum() or char == "-"))
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": plain_name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    if "OS/2" in font:  # it has the capitals' height
        builder.font["OS/2"] = font["OS/2"]
    packed = io.BytesIO()
    builder.save(packed)
    return packed.getvalue()
