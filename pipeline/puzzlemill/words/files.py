"""From a file's bytes to its text, whatever program saved it."""

import codecs
import contextlib
import gzip
import io
import re
import unicodedata
import zlib
from pathlib import Path
from typing import BinaryIO

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.problems import Problem, Warn

_GUESSED = "windows_1252"  # as `encoding_named` never spells it, so a named one is trusted
_UNMARKED_UTF16 = ("utf_16_le", "utf_16_be")
# Text that no word list holds, and that a wrong reading gives: Cyrillic as a run of accented letters, UTF-8 as
# pairs such as Ã©, and UTF-16 in the wrong byte order as Asian scripts or private codes.
_GARBLED = {
    _GUESSED: "[À-ÿ]{4}|[a-z]Ã[^\0-\x7fÀ-ÿ]|â€",
    **dict.fromkeys(_UNMARKED_UTF16, "[\u0900-\u1dff\u2c00-\uefff]"),
}
_MARKS = {b"\xff\xfe\0\0": "utf_32", b"\0\0\xfe\xff": "utf_32", b"\xff\xfe": "utf_16", b"\xfe\xff": "utf_16"}
_MARKS[codecs.BOM_UTF8] = "utf_8_sig"
_NOT_TEXT = {b"%PDF": "a PDF", b"{\\rtf": "a rich-text document", b"\xd0\xcf\x11\xe0": "an old Word or Excel file"}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
SAVE_AS = "Save it as UTF-8 text, CSV, .xlsx or .docx."


def read_bytes(path: Path, most: int = limits.WORD_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), most)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', error)}).") from None


def read_stream(stream: BinaryIO | gzip.GzipFile, name: str, most: int) -> bytes:
    data = stream.read(most + 1)
    check_size(len(data), name, most)
    return data


def check_size(size: int, name: str, most: int = limits.WORD_FILE_BYTES) -> None:
    if size > most:
        raise InputError(f"{name}: larger than the limit of {most // limits.MEGABYTE} MB. Use a smaller file.")


def check_count(count: int, what: str, name: str, most: int) -> None:
    if count > most:
        raise InputError(f"{name}: more {what} than the limit of {most:,}. Copy just the words you need to a new file.")


def unpack(data: bytes, name: str, most: int = limits.WORD_FILE_BYTES) -> bytes:
    """The content of a .gz file; any other file as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        return read_stream(gzip.GzipFile(fileobj=io.BytesIO(data)), f"{name}, unpacked", most)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name}: this .gz file is damaged or cut short.") from None


def encoding_named(typed: str) -> str:
    """Python's own name for an encoding, so that Windows-1250 and cp1250 are one setting."""
    with contextlib.suppress(LookupError, ValueError):
        name = codecs.lookup(typed.strip()).name
        if name not in _NOT_FOR_FILES and "a".encode(name):
            return name
    raise InputError(f"'{clipped(typed)}' is not an encoding; name one such as cp1250, cp1251, cp1254 or mac_roman")


def decode(data: bytes, name: str, encoding: str | None = None, warn: Warn = lambda _: None) -> str:
    """The text, tidied. Unicode shows itself, so `encoding` is only for the files that are not."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}. {SAVE_AS}")
    text, used = _first_reading(data, name, encoding)
    text = tidy(text.rstrip("\x1a\0"))
    if odd := re.search("[\0-\x08\x0e-\x1f]", text):
        line, code = text.count("\n", 0, odd.start()) + 1, f"U+{ord(odd[0]):04X}"
        raise InputError(f"{name}, line {line}: has the control code {code}, so it is not a text file. {SAVE_AS}")
    words = dict.fromkeys(re.findall(r'[^\s,;"]+', text)) if used == _GUESSED else {}
    if accented := [word for word in words if not word.isascii() and any(map(str.isalpha, word))]:
        accented.sort(key=lambda word: all(char.isascii() or not char.isalpha() for char in word))
        warn(Problem("guessed_encoding", {"name": name, "words": some(accented)}))
    return text


def _first_reading(data: bytes, name: str, named: str | None) -> tuple[str, str]:
    """The text in the first encoding that fits it, and that encoding."""
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    # Any short file can pass for UTF-16 with no mark, so that is tried only where there are zero bytes.
    for encoding in marked or [*(_UNMARKED_UTF16 if b"\0" in data else ()), "utf_8", named or _GUESSED]:
        with contextlib.suppress(UnicodeError):
            text = data.decode(encoding)
            if encoding not in _GARBLED or not re.search(_GARBLED[encoding], text):
                return text, encoding
    if marked:
        raise InputError(f"{name}: this Unicode file is damaged or cut short.")
    if named:
        raise InputError(f"{name}: this is not {named} text. Name another encoding. {SAVE_AS}")
    raise InputError(Problem("unknown_encoding", {"name": name}))


def tidy(text: str) -> str:
    """The text, composed, with \\n for every kind of line end and no invisible marks."""
    text = re.sub("[\ufeff\u200b\u200e\u200f\u2060\xad\ufffe\uffff]", "", text)
    return unicodedata.normalize("NFC", re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text))
