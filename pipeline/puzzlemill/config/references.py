"""How a config names puzzles that exist, their dates, and grids of the user's own."""

import datetime
import os
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, SerializationInfo, ValidationInfo

from puzzlemill.config.fields import SAVED, allowed, dumped_path, existing_file, path_of
from puzzlemill.errors import clipped
from puzzlemill.keys.values import listed, takes, text_of

Reference = int | str  # a puzzle's number; or its id, or DATE/NUMBER


def _day(text: str) -> str:
    try:
        return datetime.datetime.strptime(text.strip(), "%Y-%m-%d").date().isoformat()
    except ValueError:
        raise ValueError(f"'{clipped(text)}' is not a date. Write it as YYYY-MM-DD") from None


def _reference(value: Any) -> Reference:
    text = text_of(value, "a puzzle's number or id").strip().lower().removeprefix("'")  # as in puzzles.csv
    if re.fullmatch("[0-9a-f]{16}", text):
        return text
    date, _, number = text.rpartition("/")
    if not re.fullmatch(r"\+?[0-9]{1,9}(\.0+)?", number.strip()) or float(number) < 1:
        raise ValueError(
            f"'{clipped(value)}' should be a number from 1, an id such as 3f9a0c1d2e4b5a67, "
            "or a date and number such as 2027-01-05/1"
        )
    return f"{_day(date)}/{int(float(number))}" if date else int(float(number))


def number_on(reference: Reference, date: str | None) -> int | None:
    """The number that a reference names in this date's batch, or in a book; None if it names none there."""
    if isinstance(reference, int):
        return reference
    day, _, number = reference.partition("/")
    return int(number) if day == date else None


def is_id(reference: Reference) -> bool:
    return isinstance(reference, str) and "/" not in reference


class Dates(NamedTuple):
    """Days from the first to the last. Without years, as MM-DD, they come round each year."""

    first: str
    last: str

    def __str__(self) -> str:
        return self.first if self.first == self.last else f"{self.first}..{self.last}"

    def has(self, date: str) -> bool:
        day = date[-len(self.first) :]
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last  # over the new year


def _span(text: str) -> Dates:
    if re.fullmatch(r"\d{4}", text):
        return Dates(f"{text}-01-01", f"{text}-12-31")
    if re.fullmatch(r"\d{4}-\d\d?", text):
        month = _day(f"{text}-01")[:7]
        return Dates(f"{month}-01", f"{month}-31")
    day = _day(f"2000-{text}")[5:] if re.fullmatch(r"\d\d?-\d\d?", text) else _day(text)
    return Dates(day, day)


def _dates(value: Any) -> Dates:
    text = text_of(value, "a date")
    start, dots, end = text.partition("..")
    wrong = ValueError(f"'{clipped(text)}' should be like 2027-12-25, 12-25, 2027-01 or 2027-01-01..2027-01-07")
    try:
        first, last = _span(start.strip()).first, _span((end if dots else start).strip()).last
    except ValueError:
        raise wrong from None
    if len(first) != len(last):
        raise wrong
    if len(first) > len("12-25") and first > last:
        raise ValueError(f"'{clipped(text)}' ends before it begins; swap the dates")
    return Dates(first, last)


def _folder(value: Any, info: ValidationInfo) -> Path:
    """Look for a run's folder beside the config, and then in the working folder, where runs write."""
    beside, here = path_of(value, info), Path(value.strip().replace("\\", "/")).absolute()
    for path in (beside, here):
        if os.path.exists(path):  # noqa: PTH110 (Path's fails on a name that is too long)
            return allowed(path if path.is_dir() else path.parent, info)
    raise ValueError(f"there is no folder '{clipped(value)}' beside the config; name one that a run wrote")


def _grids(value: Any, info: ValidationInfo) -> tuple[str, ...] | Path:
    if isinstance(value, str) and re.search(r"\.(txt|csv|tsv|gz)\s*$", value, re.I):
        return existing_file(value, info)
    if isinstance(value, str) and os.path.isfile(path_of(value, info)):  # noqa: PTH113 (likewise)
        return existing_file(value, info)
    grids = []
    for grid in listed(value):
        rows = grid if isinstance(grid, list) else [grid]
        grids.append("/".join(text_of(row, "a grid, such as PERS/LATG/SINE/TERS") for row in rows))
    if not grids:
        raise ValueError("has no grids; give one, such as PERS/LATG/SINE/TERS, or take the key out")
    return tuple(grids)


def _dumped_grids(value: tuple[str, ...] | Path, info: SerializationInfo) -> Any:
    return dumped_path(value, info) if isinstance(value, Path) else list(value)


def _dumped_dates(dates: Dates, info: SerializationInfo) -> str:
    """A whole month ends on day 31, which may be no date. To be loaded again, such an end is written as its month."""
    if info.round_trip and dates.first != dates.last and re.fullmatch(r"\d{4}-\d\d-31", dates.last):
        return f"{dates.first}..{dates.last.removesuffix('-31')}"
    return str(dates)


PuzzleReference = Annotated[
    Reference,
    PlainValidator(_reference),
    PlainSerializer(lambda value: value),
    takes("number, id or DATE/NUMBER", "puzzle", ["integer", "string"]),
]
OneDate = Annotated[str, BeforeValidator(lambda value: _day(text_of(value, "a date"))), takes("date", "date")]
DateSpan = Annotated[
    Dates, PlainValidator(_dates), PlainSerializer(_dumped_dates), takes("date, month or range", "dates")
]
Folder = Annotated[Path, PlainValidator(_folder), SAVED, takes("folder", "folder")]
Grids = Annotated[
    tuple[str, ...] | Path,
    PlainValidator(_grids),
    PlainSerializer(_dumped_grids),
    takes("grids or file", "grids", ["array", "string"]),
]
