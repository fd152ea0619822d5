"""From a file's bytes to its text or its spreadsheet rows, whatever program saved it."""

import codecs
import gzip
import io
import math
import re
import sys
import unicodedata
import warnings
import zipfile
import zlib
from pathlib import Path

from puzzlemill import limits
from puzzlemill.errors import InputError

_ENCODINGS = ["utf_32", "utf_16", "utf_16_le", "utf_16_be", "utf_8", "cp1252"]  # the first that fits is taken
_UNMARKED_UTF16 = ("utf_16_le", "utf_16_be")
# Text that no word list holds, and that a wrong reading gives: Cyrillic as a run of accented letters, UTF-8 as
# pairs such as Ã©, and UTF-16 in the wrong byte order as Asian scripts or private codes.
_GARBLED = {
    "cp1252": "[À-ÿ]{4}|[a-z]Ã[^\0-\x7fÀ-ÿ]|â€",
    **dict.fromkeys(_UNMARKED_UTF16, "[\u0900-\u1dff\u2c00-\uefff]"),
}
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_NOT_TEXT = {b"%PDF": "a PDF", b"{\\rtf": "a rich-text document", b"\xd0\xcf\x11\xe0": "an old Word or Excel file"}
_SAVE_AS = "Save it as UTF-8 text, CSV or .xlsx."


def read_bytes(path: Path, most: int = limits.WORD_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', error)}).") from None
    _check_size(len(data), str(path), most)
    return data


def read_piped(most: int) -> bytes:
    data = sys.stdin.buffer.read(most + 1)
    _check_size(len(data), "standard input", most)
    return data


def _check_size(size: int, name: str, most: int = limits.WORD_FILE_BYTES) -> None:
    if size > most:
        raise InputError(f"{name}: larger than the limit of {most // limits.MEGABYTE} MB.")


def unpack(data: bytes, name: str, most: int = limits.WORD_FILE_BYTES) -> bytes:
    """The content of a .gz file; any other file as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name}: this .gz file is damaged or cut short.") from None
    _check_size(len(data), f"{name}, unpacked", most)
    return data


def _text_of(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Any short file can pass for UTF-16 with no mark, so that is allowed only where there are zero bytes.
    allowed = [encoding for encoding in _ENCODINGS if b"\0" in data or encoding not in _UNMARKED_UTF16]
    # The library's scores are made for prose: by them, a UTF-8 list with Word's bullets is Windows-1252.
    matches = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    if data.startswith(_BYTE_ORDER_MARKS) and not any(match.bom for match in matches):
        raise InputError(f"{name}: this Unicode file is damaged or cut short.")
    for match in sorted(matches, key=lambda match: _ENCODINGS.index(match.encoding)):
        if match.encoding not in _GARBLED or not re.search(_GARBLED[match.encoding], str(match)):
            return str(match)
    raise InputError(
        f"{name}: this is not a text file, or its encoding is mixed or is not UTF-8, UTF-16 or Windows-1252. {_SAVE_AS}"
    )


def decode(data: bytes, name: str) -> str:
    """The text, composed, with \\n for every kind of line end and no invisible marks."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}. {_SAVE_AS}")
    text = _text_of(data, name).rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if odd := re.search("[\0-\x08\x0e-\x1f]", text):
        line, code = text.count("\n", 0, odd.start()) + 1, f"U+{ord(odd[0]):04X}"
        raise InputError(f"{name}, line {line}: has the control code {code}, so it is not a text file. {_SAVE_AS}")
    return tidy(text)


def tidy(text: str) -> str:
    text = text.replace("\v", "\n").replace("\f", "\n")
    if text.isascii():
        return text
    text = re.sub("[\x85\u2028\u2029]", "\n", re.sub("[\ufeff\u200b\u200e\u200f\u2060\xad]", "", text))
    return unicodedata.normalize("NFC", text)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_rows(data: bytes, name: str) -> tuple[list[list[str]], list[str]]:
    """The rows of the first sheet that has any, and the names of the other sheets that have some."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(sum(item.file_size for item in archive.infolist()), f"{name}, unpacked")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            filled, cells = {}, 0
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # the stated size can be wrong or vast
                rows = []
                for row in sheet.iter_rows(values_only=True):
                    cells += len(row) + 1
                    if cells > 3 * limits.WORDS_IN_FILE:
                        raise InputError(f"{name}: more cells than the limit of {3 * limits.WORDS_IN_FILE:,}.")
                    rows.append(["" if cell is None else tidy(str(cell)) for cell in row])
                if any(map(any, rows)):
                    filled[sheet.title] = rows
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(f"{name}: this is not an .xlsx spreadsheet, or it is damaged. {_SAVE_AS}") from None
    return next(iter(filled.values()), []), list(filled)[1:]
