"""Finds the damage that both PDF libraries pass over in silence, drawing as much of a page as they can."""

import re
import zlib
from collections.abc import Iterator
from typing import Any

from pypdf.errors import PyPdfError
from pypdf.filters import ASCII85Decode
from pypdf.generic import StreamObject

_CHUNK = 4096  # inflates to a few megabytes at most
_OPERATORS = frozenset(
    b"b B b* B* BDC BMC BT BX c cm CS cs d d0 d1 Do DP EMC ET EX f F f* G g gs h i j J K k l m M MP n q Q re RG rg ri "
    b"s S SC sc SCN scn sh T* Tc Td TD Tf Tj TJ TL Tm Tr Ts Tw Tz v w W W* y ' \"".split()
) | {b"INLINE IMAGE"}
_NAMED = "/Font", "/XObject"
_USES = re.compile(rb"(/[^\s/]+)\s+(?:[\d.]+\s+Tf|Do)")  # of a font or a picture


def _listed(holder: Any, name: str) -> list[Any]:
    """An entry that may be absent, one thing or an array."""
    if name not in holder:
        return []
    entry = holder[name]
    return [item.get_object() for item in entry] if isinstance(entry, list) else [entry]


def is_corrupt(stream: Any) -> bool:
    """Whether a stream is missing, or is compressed and is cut short or fails its checksum."""
    if not isinstance(stream, StreamObject):
        return True
    # The base class gives the bytes as they are stored.
    data, filters = StreamObject.get_data(stream), _listed(stream, "/Filter")
    try:
        if filters[:1] == ["/ASCII85Decode"]:
            data, filters = ASCII85Decode.decode(data), filters[1:]
        if not data or filters[:1] != ["/FlateDecode"]:
            return False
        inflater = zlib.decompressobj()
        for start in range(0, len(data), _CHUNK):
            inflater.decompress(data[start : start + _CHUNK])
    except (zlib.error, ValueError, PyPdfError):
        return True
    return not inflater.eof


def _names(page: Any) -> set[str]:
    """Of the page's fonts and pictures."""
    groups = [group for held in _listed(page, "/Resources") for kind in _NAMED for group in _listed(held, kind)]
    return {name for group in groups for name in group}


def _is_suspect(page: Any, streams: list[Any]) -> bool:
    """Whether a page has no checksum, or seems to use what it does not have."""
    if any("/FlateDecode" not in _listed(part, "/Filter") for part in streams):
        return True
    used = {name for part in streams for name in _USES.findall(part.get_data())}
    return not {name.decode("latin-1") for name in used} <= _names(page)


def _is_garbled(page: Any) -> bool:
    try:
        operations = page.get_contents().operations
    except (PyPdfError, ValueError):
        return True
    used = {str(name) for operands, operator in operations if operator in (b"Tf", b"Do") for name in operands[:1]}
    if not used <= _names(page):
        return True
    operators = {operator for _, operator in operations}
    return b"BX" not in operators and not operators <= _OPERATORS  # BX allows operators of one's own


def page_damage(page: Any, blank: bool) -> Iterator[str]:
    streams = _listed(page, "/Contents")
    damaged = any(map(is_corrupt, streams))
    # Parsing is slow, so it is kept for pages that give cause.
    if streams and not damaged and (blank or _is_suspect(page, streams)):
        damaged = _is_garbled(page)
    if damaged:
        yield "damage: some or all of it cannot be read, so make the PDF again"
