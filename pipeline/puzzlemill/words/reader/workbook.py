"""An .xlsx file's sheets, with each cell as the sheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, NamedTuple

from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.words.files import SAVE_AS, check_size, tidy

_LOCAL_DATES = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}  # each computer shows these its own way
_DATE_PART = re.compile(r'"[^"]*"|\\.|am/pm|y+|m+|d+|h+|s+', re.I)
_DIGITS = re.compile(r"[#,]*0[0,]*(?:\.(0+))?")


class Sheet(NamedTuple):
    title: str
    visible: bool
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets_of(data: bytes, name: str) -> list[Sheet]:
    """Those that hold anything."""
    import openpyxl

    sheets, cells = [], 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(item.file_size for item in archive.infolist()), f"{name}, unpacked")
            # openpyxl reads a row whole, however many cells it has.
            _check_cells(sum(archive.read(item).count(b"<c") for item in archive.infolist()), name)
        with warnings.catch_warnings(action="ignore"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # the stated size can be wrong or vast
                rows = []
                for row in sheet.iter_rows():
                    cells += len(row) + 1
                    _check_cells(cells, name)
                    rows.append(list(map(_shown, row)))
                if any(map(any, rows)):
                    sheets.append(Sheet(tidy(sheet.title), sheet.sheet_state == "visible", rows))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(f"{name}: this is not an .xlsx spreadsheet, or it is damaged. {SAVE_AS}") from None
    return sheets


def _check_cells(cells: int, name: str) -> None:
    if cells > limits.CELLS_IN_WORKBOOK:
        raise InputError(
            f"{name}: more cells than the limit of {limits.CELLS_IN_WORKBOOK:,}, counting empty ones between others. "
            "Copy just the words to a new workbook."
        )


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str | bool | datetime.timedelta):
        return tidy(re.sub("_x000[9AD]_", "\n", str(value), flags=re.I))
    # The first section is for numbers above zero. Brackets hold a colour, or a currency and its locale.
    pattern = re.sub(r"\[(?:\$([^\]-]*))?[^\]]*\]", r"\1", cell.number_format.split(";")[0])
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value)
    return _date(value, pattern) if isinstance(value, datetime.date) else _number(value, pattern)


def _number(value: float, pattern: str) -> str:
    digits = _DIGITS.search(pattern)
    if not digits or re.search(r"[#?0]", pattern[digits.end() :]) or not abs(value) < 1e15:
        return f"{value:.15g}"
    places = len(digits[1] or "")
    exact = Decimal(str(value)) * (100 if "%" in pattern else 1)
    rounded = exact.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    figure = f"{rounded:{',' if ',' in digits[0] else ''}.{places}f}"
    return re.sub(r'[_*].|["\\]', "", pattern[: digits.start()] + figure + pattern[digits.end() :]).strip()


def _date(value: datetime.date, pattern: str) -> str:
    pattern = _LOCAL_DATES.get(pattern, pattern)
    hours = "%I" if "am/pm" in pattern.lower() else "%H"

    def shown(found: re.Match[str]) -> str:
        part = found[0].lower()
        if part[0] in '"\\':
            return found[0].strip('"\\')
        is_minutes = pattern[: found.start()].endswith(":") or pattern[found.end() :].startswith(":")
        codes = {
            "a": ["%p"],
            "y": ["%y", "%y", "%Y"],
            "m": ["%M"] if is_minutes else ["%m", "%m", "%b", "%B"],
            "d": ["%d", "%d", "%a", "%A"],
            "h": [hours],
            "s": ["%S"],
        }[part[0]]
        text = value.strftime(codes[min(len(part), len(codes)) - 1])
        return text.removeprefix("0") if len(part) == 1 else text

    return _DATE_PART.sub(shown, pattern)
