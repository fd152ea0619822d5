"""The embedded fonts, and which of them prints each character."""

import hashlib
import io
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_noto_sans
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from puzzlemill.errors import InputError, clipped
from puzzlemill.words.files import read_bytes

_REGULAR, _BOLD = (
    Path(fontpkg_atkinson_hyperlegible.ROOT, "files", f"AtkinsonHyperlegible-{weight}.ttf")
    for weight in ("Regular", "Bold")
)
_FALLBACK = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")


class Run(NamedTuple):
    """Characters that share a font. A font with no bold weight is `thickened` by outlining it."""

    font: Any
    text: str
    thickened: bool
    width: float  # at size 1


def _try_out(face: Any) -> None:
    """Fail now, while the file can be named. reportlab reads a glyph only when it measures or embeds it."""
    codes = [code for code, glyph in face.charToGlyph.items() if glyph]
    if not codes or not all(code in face.charWidths for code in codes):
        raise ValueError("its table of characters is damaged")
    if not any(face.charWidths[code] for code in codes):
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
    _try_out(font.face)
    pdfmetrics.registerFont(font)
    # Not pdfmetrics.getFont: it keeps one font for each PostScript name, and two files may share one.
    return font


class Fonts:
    def __init__(self, regular: Path | None = None, bold: Path | None = None) -> None:
        # Each weight's fonts, in the order that they are tried, and whether each has to be thickened.
        self._choices = {
            False: [(path, False) for path in (regular, _REGULAR, _FALLBACK) if path],
            True: [
                (path, thick)
                for path, thick in ((bold, False), (regular, True), (_BOLD, False), (_FALLBACK, True))
                if path
            ],
        }
        self._font = cache(self._open)
        self.runs = lru_cache(maxsize=50_000)(self._split)
        self.main = self._font(self._choices[False][0][0])

    @staticmethod
    def _open(path: Path) -> Any:
        data = read_bytes(path)
        try:
            return _load(data)
        except Exception as error:  # a damaged file fails anywhere in the parser
            raise InputError(
                f"{path.name} is not a TrueType font that can be embedded ({clipped(str(error))})."
            ) from None

    def _choice(self, char: str, bold: bool, text: str) -> tuple[Any, bool]:
        for path, thickened in self._choices[bold]:
            if self._font(path).face.charToGlyph.get(ord(char)):
                return self._font(path), thickened
        raise InputError(
            f"No font has the character '{char}' (U+{ord(char):04X}, {unicodedata.name(char, 'unnamed')}) in "
            f"'{clipped(text)}'. Take it out, or name a TrueType font that has it in book.font."
        )

    def _split(self, text: str, bold: bool) -> tuple[Run, ...]:
        path, thickened = self._choices[bold][0]
        font = self._font(path)
        if all(map(font.face.charToGlyph.get, map(ord, text))):
            groups = [((font, thickened), text)]
        else:
            groups = [
                (key, "".join(chars)) for key, chars in groupby(text, lambda char: self._choice(char, bold, text))
            ]
        return tuple(
            Run(font, part, thick, sum(map(font.face.charWidths.__getitem__, map(ord, part))) / 1000)
            for (font, thick), part in groups
        )

    def width(self, text: str, size: float, bold: bool = False) -> float:
        runs = self.runs(text, bold)
        return size * (runs[0].width if len(runs) == 1 else sum(run.width for run in runs))

    def cap_height(self, text: str, size: float) -> float:
        """For centring capitals by eye, not by the font's line box."""
        return size * min(760, max(620, self.runs(text, True)[0].font.face.capHeight)) / 1000
