"""From a file's bytes to its text or its spreadsheet rows, whatever program saved it."""

import codecs
import gzip
import io
import re
import sys
import unicodedata
import warnings
import zipfile
import zlib
from pathlib import Path

from puzzlemill import limits
from puzzlemill.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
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


def _encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: in alphabetic scripts, the high bytes are all small.
    head = data[:4096]
    if b"\0" in head or b"\4" in head:
        for high, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
            if sum(byte < 9 for byte in high) > 0.8 * len(high):
                return encoding
    return None


def decode(data: bytes, name: str) -> str:
    """The text, composed, with \\n for every kind of line end and no invisible marks."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}. {_SAVE_AS}")
    declared = _encoding(data)
    try:
        text = data.decode(declared or "utf-8")
    except UnicodeDecodeError:
        if declared:
            raise InputError(f"{name}: this {declared.upper()} file is damaged or cut short.") from None
        text = _decode_windows(data, name)
    text = text.rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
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


def _decode_windows(data: bytes, name: str) -> str:
    if re.search(rb"[a-z]\xc3[\x80-\xbf][a-z]", data):
        raise InputError(f"{name}: part of this file is UTF-8 and part is not. {_SAVE_AS}")
    # No Western European word has four accented letters in a row; Cyrillic read as Windows-1252 has little else.
    if not re.search(rb"[\xc0-\xff]{4}", data):
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise InputError(f"{name}: the encoding is not UTF-8, UTF-16 or Windows-1252. {_SAVE_AS}")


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
