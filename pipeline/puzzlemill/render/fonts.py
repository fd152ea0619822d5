"""The embedded fonts, and which of them prints each character."""

import contextlib
import hashlib
import io
import statistics
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

import fontpkg_noto_sans
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped
from puzzlemill.problems import Problem
from puzzlemill.render.looks import MODERN, Look
from puzzlemill.words.files import read_bytes

_FALLBACK = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")
_THICKENED_TRACKING = 0.03  # or the outlines would join neighbouring letters
_WIDEST_USUAL = 3000  # thousandths of the type size; even a wide font's letters are about 1,000
_VIEWER_ALLOWANCE = 1.3  # Verdana and DejaVu Sans are up to this much wider than the default font
_VIEWER_CAP_HEIGHT = 0.72  # in ems
REGULAR, BOLD = 400, 700  # the weights that are taken from a variable font

DISPLAY: Final = "display"
Weight = bool | Literal["display"]  # regular, bold, or the look's font for titles


class Run(NamedTuple):
    """Characters that share a font. A font with no bold weight is `thickened` by outlining it."""

    font: Any
    text: str
    thickened: bool
    width: float  # at size 1
    tracking: float  # the space added after each character, at size 1


class _Source(NamedTuple):
    """A font that a weight may be printed in."""

    path: Path
    thickened: bool = False
    own_weight: int | None = None  # set for a file of the user's


@cache
def _widths(font: Any) -> dict[str, float]:
    """Of the characters that it has, in thousandths of the type size."""
    return {chr(code): font.face.charWidths[code] for code, glyph in font.face.charToGlyph.items() if glyph}


def _has_all(font: Any, text: str) -> bool:
    return _widths(font).keys() >= set(text)


@cache
def _unslashed(data: bytes) -> bytes:
    """Atkinson's only zero is slashed, and reads as Ø. This draws it as the font's own O, narrowed to its width."""
    face = TTFontFile(io.BytesIO(data))
    zero, letter = (face.get_table_pos("glyf")[0] + face.glyphPos[face.charToGlyph[ord(char)]] for char in "0O")
    left, bottom, right, top = struct.unpack_from(">4h", data, zero + 2)
    letter_left, _, letter_right, _ = struct.unpack_from(">4h", data, letter + 2)
    scale = (right - left) / (letter_right - letter_left)
    # A TrueType composite glyph. Its flags say that the one part has an offset, and a scale for each axis.
    outline = struct.pack(">5h", -1, left, bottom, right, top)
    part = struct.pack(
        ">2H4h", 0x43, face.charToGlyph[ord("O")], round(left - letter_left * scale), 0, round(scale * 2**14), 2**14
    )
    return data[:zero] + outline + part + data[zero + len(outline + part) :]


def _try_out(face: Any) -> None:
    """Fail now, while the file can be named. reportlab reads a glyph only when it measures or embeds it."""
    codes = [code for code, glyph in face.charToGlyph.items() if glyph]
    if not codes or not all(code in face.charWidths for code in codes):
        raise ValueError("its table of characters is damaged")
    widths = [face.charWidths[code] for code in codes]
    if not any(widths) or statistics.median(widths) > _WIDEST_USUAL:
        raise ValueError("its table of widths is damaged")
    if len(set(face.glyphPos)) == 1 or not any(face.get_table("glyf")):
        raise ValueError("its letters have no shapes")
    try:
        for start in range(0, len(codes), 4096):  # a subset's tables have 16-bit lengths
            face.makeSubset(codes[start : start + 4096])
    except Exception as error:
        raise ValueError("the shapes of its letters are damaged") from error


@cache
def _load(data: bytes) -> Any:
    font = TTFont(hashlib.sha256(data).hexdigest()[:12], io.BytesIO(data))
    font.file_bytes = data  # for drawing its letters as outlines
    pdfmetrics.registerFont(font)
    # Not pdfmetrics.getFont: it keeps one font for each PostScript name, and two files may share one.
    return font


@contextlib.contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # a damaged file fails anywhere in the parser
        raise InputError(
            f"{name} is not a TrueType or OpenType font that can be embedded ({clipped(str(error))}). "
            "Use a fresh copy, or another .ttf or .otf file."
        ) from None


@cache
def own_font(data: bytes, name: str, weight: int = REGULAR) -> Any:
    """Load a font of the user's, or refuse it by `name`."""
    from puzzlemill.render.font_file import as_truetype  # only a book with a font of its own waits for fontTools

    with _refusing(name):
        font = _load(as_truetype(data, weight))
        _try_out(font.face)
    return font


def _bold_of(regular: Path) -> _Source:
    """A variable font has a bold of its own. Any other is thickened."""
    from puzzlemill.render.font_file import has_bold

    data = read_bytes(regular, limits.FONT_BYTES)
    with _refusing(regular.name):
        return _Source(regular, False, BOLD) if has_bold(data) else _Source(regular, True, REGULAR)


def _open(source: _Source) -> Any:
    data = read_bytes(source.path, limits.FONT_BYTES)
    if source.own_weight:
        return own_font(data, source.path.name, source.own_weight)
    return _load(_unslashed(data) if source.path in (MODERN.regular, MODERN.bold) else data)


class Fonts:
    def __init__(self, regular: Path | None = None, bold: Path | None = None, look: Look = MODERN) -> None:
        """`regular` and `bold` are the user's own, and come before the look's."""
        own_regular = [_Source(regular, False, REGULAR)] if regular else []
        own_bold = [_Source(bold, False, BOLD)] if bold else []
        if regular:
            own_bold.append(_bold_of(regular))
        other_bold = [_Source(look.bold)] if look.bold else []
        other_bold += [_Source(look.regular, True), _Source(_FALLBACK, True)]
        self.look, self._own = look, own_regular + own_bold
        # Each weight's fonts, in the order that they are tried.
        self._choices: dict[Weight, list[_Source]] = {
            False: [*own_regular, _Source(look.regular), _Source(_FALLBACK)],
            True: [*own_bold, *other_bold],
            DISPLAY: [*own_bold, _Source(look.display), *other_bold],
        }
        self._font = cache(_open)
        self.runs = lru_cache(maxsize=50_000)(self._split)
        self.width = lru_cache(maxsize=50_000)(self._measure)
        self.main = self._font(self._choices[False][0])

    def check_own(self) -> None:
        """Refuse a file of the user's now. Otherwise a font is opened only when some text needs it."""
        for source in self._own:
            self._font(source)

    def _choice(self, char: str, bold: Weight, text: str) -> tuple[Any, bool]:
        for source in self._choices[bold]:
            font = self._font(source)
            if font.face.charToGlyph.get(ord(char)):
                return font, source.thickened
        character = f"'{char}' (U+{ord(char):04X}, {unicodedata.name(char, 'unnamed')})"
        raise InputError(Problem("no_glyph", {"letter": char, "character": character, "text": clipped(text)}))

    def _split(self, text: str, bold: Weight) -> tuple[Run, ...]:
        source = self._choices[bold][0]
        font = self._font(source)
        if _has_all(font, text):
            groups = [((font, source.thickened), text)]
        else:
            groups = [
                (key, "".join(chars)) for key, chars in groupby(text, lambda char: self._choice(char, bold, text))
            ]
        runs = []
        for (font, thick), part in groups:
            tracking = self._tracking(bold, thick)
            width = sum(map(_widths(font).__getitem__, part)) / 1000
            runs.append(Run(font, part, thick, width + tracking * len(part), tracking))
        return tuple(runs)

    def _tracking(self, bold: Weight, thickened: bool) -> float:
        if thickened:
            return _THICKENED_TRACKING
        return self.look.tracking if bold == DISPLAY else 0

    def title_weight(self, text: str) -> Weight:
        """The display font, unless it lacks a letter: one borrowed letter stands out more in it than in bold."""
        return DISPLAY if _has_all(self._font(self._choices[DISPLAY][0]), text) else True

    def _measure(self, text: str, size: float, bold: Weight = False) -> float:
        source = self._choices[bold][0]
        try:  # most words are measured, and never drawn alone, so they are spared the making of runs
            width = sum(map(_widths(self._font(source)).__getitem__, text)) / 1000
        except KeyError:
            return size * sum(run.width for run in self.runs(text, bold))
        return size * (width + self._tracking(bold, source.thickened) * len(text))

    def cap_height(self, text: str, size: float, bold: Weight = True) -> float:
        """For centring capitals by eye, not by the font's line box."""
        return size * min(760, max(620, self.runs(text, bold)[0].font.face.capHeight)) / 1000


def fonts_for(regular: Path | None, bold: Path | None, look: Look) -> Fonts:
    """A look's own fonts are shared, with all that they have measured. The user's files may change, so are not."""
    return Fonts(regular, bold, look) if regular or bold else _bundled_fonts(look)


@cache
def _bundled_fonts(look: Look) -> Fonts:
    return Fonts(look=look)


class ViewerFonts(Fonts):
    """Measures text that a viewer will show in fonts of its own, which may be wider and may have any character."""

    def _measure(self, text: str, size: float, bold: Weight = False) -> float:
        widths = _widths(self._font(self._choices[bold][0]))
        return size * _VIEWER_ALLOWANCE * sum(widths.get(char, 1000) for char in text) / 1000

    def cap_height(self, text: str, size: float, bold: Weight = True) -> float:
        return size * _VIEWER_CAP_HEIGHT
