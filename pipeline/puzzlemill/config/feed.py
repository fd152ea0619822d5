"""The keys under `nightly` and `archive`."""

from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import ValidationInfo, field_validator

from puzzlemill import limits
from puzzlemill.config.fields import NewFile
from puzzlemill.config.references import OneDate
from puzzlemill.config.slot import SlotSize
from puzzlemill.errors import clipped, suggestion
from puzzlemill.keys.form import PRESENT
from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import WHOLE, Text


class ArchiveSettings(Settings):
    file: NewFile = key(
        "archive.sqlite", "Archive file", "The SQLite file in which the puzzles are remembered.", validate_default=True
    )
    name: Text = key(
        "", "Name in the archive", "The name under which these puzzles are remembered. Default: the config file's name."
    )


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


class NightlySettings(Settings):
    timezone: Text = key(
        "UTC", "Time zone", "Decides which day is today, such as Europe/London.", first=True, control="time zone"
    )
    featured_gap_days: int = key(
        90, "Days between repeats", "No star word comes again within this many days.", ge=0, le=limits.DAYS
    )
    first_date: OneDate | None = later_key(
        None, "First day", "The day of No. 1. Without it, days have no running number.", first=True
    )
    first_number: Annotated[int, WHOLE] = later_key(
        1,
        "First number",
        "The first day's number, to carry on a series.",
        when={"first_date": PRESENT},
        ge=1,
        le=999_999,
    )
    days_ahead: Annotated[int, WHOLE] = later_key(
        0,
        "Days to make ahead",
        "A run that is given no dates makes today, and this many days after it.",
        ge=0,
        le=365,
    )
    publish_ahead: bool = later_key(
        False,
        "Put days on the site ahead",
        "Days made ahead go into the site, and each opens at midnight in the time zone. "
        "A determined player can look ahead.",
        first=True,
        see="site.md",
    )
    slot: SlotSize | None = later_key(
        None, "Newspaper slot", "Writes slot.pdf and slot.svg at this width and height: 3.5x5 in inches, or 90x125mm."
    )

    @field_validator("first_number")
    @classmethod
    def _needs_a_date(cls, number: int, info: ValidationInfo) -> int:
        if "first_date" in info.data and not info.data["first_date"]:
            raise ValueError("is the number of `first_date`; add that, or take this out")
        return number

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            typed = name.lower().replace(" ", "_")
            if typed in _zones():
                return _zones()[typed]
            advice = suggestion(typed, _zones().values())
            advice = advice if advice.endswith("?") else "write it like Europe/London"
            raise ValueError(f"'{clipped(name)}' is not a time zone; {advice}") from None
