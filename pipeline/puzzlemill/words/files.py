"""From a file's bytes to its text, whatever program saved it."""

import codecs
import gzip
import io
import math
import re
import sys
import unicodedata
import zlib
from pathlib import Path

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.problems import Problem, Warn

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
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
SAVE_AS = "Save it as UTF-8 text, CSV or .xlsx."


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
    from charset_normalizer import from_bytes

    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}. {SAVE_AS}")
    # Any short file can pass for UTF-16 with no mark, so that is allowed only where there are zero bytes.
    allowed = [encoding for encoding in _ENCODINGS if b"\0" in data or encoding not in _UNMARKED_UTF16]
    # The library's scores are made for prose: by them, a UTF-8 list with Word's bullets is Windows-1252.
    matches = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    if data.startswith(_BYTE_ORDER_MARKS) and not any(match.bom for match in matches):
        raise InputError(f"{name}: this Unicode file is damaged or cut short.")
    for match in sorted(matches, key=lambda match: _ENCODINGS.index(match.encoding)):
        if match.encoding not in _GARBLED or not re.search(_GARBLED[match.encoding], str(match)):
            return str(match), match.encoding
    return None


def _unrecognised(name: str, mend: str) -> InputError:
    return InputError(
        f"{name}: this is not a text file, or its encoding is mixed or is not UTF-8, UTF-16 or Windows-1252. {mend}"
    )


def decode(data: bytes, name: str) -> str:
    """The text, composed, with \\n for every kind of line end and no invisible marks."""
    found = _recognised(data, name)
    if found is None:
        raise _unrecognised(name, SAVE_AS)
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
    if text.isascii():
        return text
    text = re.sub("[\x85\u2028\u2029]", "\n", re.sub("[\ufeff\u200b\u200e\u200f\u2060\xad\ufffe\uffff]", "", text))
    return unicodedata.normalize("NFC", text)
