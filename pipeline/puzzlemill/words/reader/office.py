"""The rows of an .xlsx workbook, with each cell as the sheet shows it, and of a .docx document."""

import contextlib
import datetime
import io
import posixpath
import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from itertools import zip_longest
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from puzzlemill import limits
from puzzlemill.errors import InputError, some
from puzzlemill.words.files import SAVE_AS, check_count, check_size, tidy
from puzzlemill.words.reader.table import Row, Table
from puzzlemill.words.reader.text import ERROR_VALUE, rows_of

_LOCAL_DATES = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}  # each computer shows these its own way
_DATE_PART = re.compile(r'"[^"]*"|\\.|am/pm|y+|m+|d+|h+|s+', re.I)
_DATE_CODES = {"a": "p", "y": "yyY", "m": "mmbB", "d": "ddaA", "h": "H", "s": "S"}  # strftime's, by a part's length
_DIGITS = re.compile(r"[#,]*0[0,]*(?:\.(0+))?")


class Sheet(NamedTuple):
    title: str
    is_visible: bool
    rows: list[list[str]]
    xml: bytes


@contextlib.contextmanager
def _opened(data: bytes, name: str) -> Iterator[ZipFile]:
    """Open the file's archive, if it is within the limits. Any failure while it is open is the file's."""
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            check_size(sum(item.file_size for item in archive.infolist()), f"{name}, unpacked")
            # The libraries read a row or a document whole, however many cells it has.
            cells = sum(part.count(b"<c") + part.count(b"<w:") for part in map(archive.read, archive.infolist()))
            check_count(cells, "cells", name, limits.CELLS_IN_WORKBOOK)
            yield archive
    except (InputError, MemoryError):
        raise
    except Exception:  # the libraries pass on whatever their zip and XML readers raise
        raise InputError(f"{name}: this is not an .xlsx or .docx file, or it is damaged. {SAVE_AS}") from None


def document_rows(data: bytes, table: Table) -> list[Row]:
    """Read paragraphs as lines of text, and tables as rows of cells. Both count as lines."""
    import docx

    with _opened(data, table.name) as archive:
        xml = b"".join(archive.read(part) for part in archive.namelist() if part.startswith("word/document"))
        paragraphs = len(re.findall(b"<w:p[ />]", xml))
        check_count(paragraphs, "paragraphs and table cells", table.name, limits.PARAGRAPHS_IN_DOCUMENT)
        blocks = list(_blocks(docx.Document(io.BytesIO(data)), table.name))
    if re.search(b"<w:(?:txbxContent|ins|sdt)[ >]", xml):
        table.warn("text boxes, form fields and changes that are not yet accepted are not read.")
    rows = [Row(at, cells, "\t".join(cells)) for at, cells in enumerate(blocks, 1) if isinstance(cells, list)]
    table.is_spreadsheet = bool(rows)
    rows += rows_of("\n".join(block if isinstance(block, str) else "" for block in blocks), table)
    return sorted(rows, key=lambda row: row.line)


def _blocks(container: Any, name: str) -> Iterator[str | list[str]]:
    for block in container.iter_inner_content():
        if not hasattr(block, "rows"):
            is_heading = re.match("Heading|Title", block.style.name or "") and block.text.strip()
            yield from (f"# {line}" if is_heading else line for line in tidy(block.text).split("\n"))
            continue
        check_count(len(block.rows) * len(block.columns), "cells", name, limits.CELLS_IN_WORKBOOK)
        for row in block.rows:
            cells = list(dict.fromkeys(row.cells))  # a merged cell comes once for each column
            lists = [tidy(cell.text).strip().split("\n") for cell in cells]
            # A row that starts with several lines has a list in each cell.
            yield from map(list, zip_longest(*lists, fillvalue="")) if lists[0][1:] else [list(map(" ".join, lists))]
            yield from (row for cell in cells if cell.tables for row in _blocks(cell, name) if isinstance(row, list))


def sheets_of(data: bytes, table: Table) -> list[Sheet]:
    """Read the sheets that hold anything."""
    import openpyxl

    name, sheets, cells = table.name, list[Sheet](), 0
    with _opened(data, name) as archive:
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
        tabs = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("*/{*}sheet")
        parts = {tab.get("name"): paths[link] for tab in tabs for key, link in tab.items() if key.endswith("}id")}
        if table.most_entries:  # before openpyxl, which reads all the text as it opens a workbook
            first = archive.read(next(iter(parts.values())))
            check_count(first.count(b"<v>") + first.count(b"<is>"), "entries", name, table.most_entries)
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # the stated size can be wrong or vast
            rows, xml = [], archive.read(parts[sheet.title])
            for row in sheet.iter_rows():
                cells += len(row) + 1
                check_count(cells, "cells, counting empty ones,", name, limits.CELLS_IN_WORKBOOK)
                rows.append(list(map(_shown, row)))
            if any(map(any, rows)) or b"<f>" in xml:
                sheets.append(Sheet(tidy(sheet.title), sheet.sheet_state == "visible", rows, xml))
    return sheets


def sheet_rows(sheet: Sheet, table: Table) -> list[Row]:
    """Also warn of hidden rows and unsaved formulas, which openpyxl does not show when it streams a sheet."""
    hidden, unsaved, rows, width = [], [], list[Row](), max(map(len, sheet.rows))
    for _, row in ElementTree.iterparse(io.BytesIO(sheet.xml)):
        if row.tag.endswith("}row"):
            hidden += [row.get("r")] if row.get("hidden") in ("1", "true") and row.find("*/*") is not None else []
            formulas = [cell for cell in row.iterfind("*[{*}f]") if cell.get("t") != "str"]  # which may give ""
            unsaved += [cell.get("r") for cell in formulas if not cell.findtext("{*}v")]
            row.clear()
    if hidden:
        table.warn(f"read the hidden rows {some(hidden)} with the rest. To leave their words out, delete them.")
    if unsaved:
        table.warn(f"the formulas in {some(unsaved)} have no saved value, so are empty. Open the file and save it.")
    for line, cells in enumerate(sheet.rows, 1):
        start = next(filter(None, cells), "")
        if start.startswith("#") and start != "#" and not ERROR_VALUE.fullmatch(start):
            table.take_comment(line, start)
        elif start:  # the first rows are as wide as the sheet, as one of them may be its header
            padding = [""] * (width - len(cells)) if len(rows) < 10 else []
            rows.append(Row(line, cells + padding, "\t".join(cells + padding)))
    return rows


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str | bool | datetime.timedelta):
        return tidy(re.sub("_x000[9AD]_", "\n", str(value), flags=re.I))
    # The first section is for numbers above zero. Brackets hold a colour, or a currency and its locale.
    pattern = re.sub(r"\[(?:\$([^\]-]*))?[^\]]*\]", r"\1", cell.number_format.split(";")[0])
    return _date(value, pattern) if isinstance(value, datetime.date | datetime.time) else _number(value, pattern)


def _number(value: float, pattern: str) -> str:
    digits = _DIGITS.search(pattern)
    if not digits or re.search(r"[#?0]", pattern[digits.end() :]) or not abs(value) < 1e15:
        return f"{value:.15g}"
    places = len(digits[1] or "")
    exact = Decimal(str(value)) * (100 if "%" in pattern else 1)
    rounded = exact.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    figure = f"{rounded:{',' if ',' in digits[0] else ''}.{places}f}"
    return re.sub(r'[_*].|["\\]', "", pattern[: digits.start()] + figure + pattern[digits.end() :]).strip()


def _date(value: datetime.date | datetime.time, pattern: str) -> str:
    pattern = _LOCAL_DATES.get(pattern, pattern)
    codes = _DATE_CODES | {"h": "I"} if "am/pm" in pattern.lower() else _DATE_CODES

    def shown(found: re.Match[str]) -> str:
        part = found[0].lower()
        if part[0] not in codes:
            return found[0].strip('"\\')
        is_minutes = part[0] == "m" and (pattern[: found.start()].endswith(":") or pattern[found.end() :][:1] == ":")
        text = value.strftime("%M" if is_minutes else "%" + codes[part[0]][: len(part)][-1])
        return text.removeprefix("0") if len(part) == 1 else text

    return _DATE_PART.sub(shown, pattern)
