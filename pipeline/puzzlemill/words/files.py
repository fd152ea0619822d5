"""From a file's bytes to its text, whatever program saved it."""

import codecs
import contextlib
import gzip
import io
import re
import sys
import unicodedata
import zlib
from pathlib import Path

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.problems import Problem, Warn

_UNMARKED_UTF16 = ("utf_16_le", "utf_16_be")
# Text that no word list holds, and that a wrong reading gives: Cyrillic as a run of accented letters, UTF-8 as
# pairs such as Ã©, and UTF-16 in the wrong byte order as Asian scripts or private codes.
_GARBLED = {
    "cp1252": "[À-ÿ]{4}|[a-z]Ã[^\0-\x7fÀ-ÿ]|â€",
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
            data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', error)}).") from None
    check_size(len(data), str(path), most)
    return data


def read_piped(most: int) -> bytes:
    data = sys.stdin.buffer.read(most + 1)
    check_size(len(data), "standard input", most)
    return data


def check_size(size: int, name: str, most: int = limits.WORD_FILE_BYTES) -> None:
    if size > most:
        raise InputError(f"{name}: larger than the limit of {most // limits.MEGABYTE} MB. Use a smaller file.")


def unpack(data: bytes, name: str, most: int = limits.WORD_FILE_BYTES) -> bytes:
    """The content of a .gz file; any other file as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name}: this .gz file is damaged or cut short.") from None
    check_size(len(data), f"{name}, unpacked", most)
    return data


def encoding_named(typed: str) -> str:
    """Python's own name for an encoding, so that Windows-1250 and cp1250 are one setting."""
    try:
        name = codecs.lookup(typed.strip()).name
        if name not in _NOT_FOR_FILES and "a".encode(name):
            return name
    except (LookupError, ValueError):
        pass
    raise InputError(f"'{clipped(typed)}' is not an encoding; name one such as cp1250, cp1251, cp1254 or mac_roman")


def _recognised(data: bytes, name: str) -> tuple[str, str] | None:
    """The text and its encoding, if that is one of the usual ones."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}. {SAVE_AS}")
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    # Any short file can pass for UTF-16 with no mark, so that is tried only where there are zero bytes.
    for encoding in marked or [*(_UNMARKED_UTF16 if b"\0" in data else ()), "utf_8", "cp1252"]:
        with contextlib.suppress(UnicodeError):
            text = data.decode(encoding)
            if encoding not in _GARBLED or not re.search(_GARBLED[encoding], text):
                return text, encoding
    if marked:
        raise InputError(f"{name}: this Unicode file is damaged or cut short.")
    return None


def decode(data: bytes, name: str) -> str:
    """The text, composed, with \\n for every kind of line end and no invisible marks."""
    found = _recognised(data, name)
    if found is None:
        why = "this is not a text file, or its encoding is mixed or is not UTF-8, UTF-16 or Windows-1252"
        raise InputError(f"{name}: {why}. {SAVE_AS}")
    return _cleaned(found[0], name)


def decode_words(data: bytes, name: str, encoding: str | None, warn: Warn) -> str:
    """As `decode`, for words or grids. Unicode shows itself, so `encoding` is only for the files that are not."""
    found = _recognised(data, name)
    if found and found[1] != "cp1252":
        return _cleaned(found[0], name)
    if encoding:
        try:
            return _cleaned(data.decode(encoding), name)
        except UnicodeError:
            raise InputError(f"{name}: this is not {encoding} text. Name another encoding. {SAVE_AS}") from None
    if found is None:
        raise InputError(Problem("unknown_encoding", {"name": name}))
    text = _cleaned(found[0], name)
    words = dict.fromkeys(re.findall(r'[^\s,;"]+', text))
    if accented := [word for word in words if not word.isascii() and any(map(str.isalpha, word))]:
        accented.sort(key=lambda word: all(char.isascii() or not char.isalpha() for char in word))
        warn(Problem("guessed_encoding", {"name": name, "words": some(accented)}))
    return text


def _cleaned(text: str, name: str) -> str:
    text = text.rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if odd := re.search("[\0-\x08\x0e-\x1f]", text):
        line, code = text.count("\n", 0, odd.start()) + 1, f"U+{ord(odd[0]):04X}"
        raise InputError(f"{name}, line {line}: has the control code {code}, so it is not a text file. {SAVE_AS}")
    return tidy(text)


def tidy(text: str) -> str:
    text = text.replace("\v", "\n").replace("\f", "\n")
    text = re.sub("[\x85\u2028\u2029]", "\n", re.sub("[\ufeff\u200b\u200e\u200f\u2060\xad\ufffe\uffff]", "", text))
    return unicodedata.normalize("NFC", text)
