"""days.js, from which a feed's pages learn its days. It is the one file that they load afresh."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

DAY_LIST = "days.js"
_START = "window.FEED = "


@dataclass(frozen=True)
class DayList:
    days: Sequence[str]
    late: Sequence[str] = ()  # joined the site after a later day was due, so no streak needs them
    expected: str | None = None  # the next date that the config has a puzzle for
    zone: str = "UTC"
    is_ahead: bool = False  # each day opens by the player's clock

    def script(self, stamp: str) -> str:
        gap = None
        if self.days and self.expected:
            gap = (datetime.date.fromisoformat(self.expected) - datetime.date.fromisoformat(self.days[-1])).days
        facts: dict[str, object] = {"stamp": stamp, "zone": self.zone, "isAhead": self.is_ahead, "gap": gap}
        facts |= {"days": _packed(self.days), "late": _packed(self.late)}
        return f"{_START}{json.dumps(facts, separators=(',', ':'))};\n"


def days_and_late(script: str) -> tuple[set[str], set[str]]:
    """Read those two lists back from a script that `DayList` wrote."""
    facts = json.loads(script.removeprefix(_START).removesuffix(";\n"))
    return _unpacked(facts["days"]), _unpacked(facts["late"])


def _packed(dates: Iterable[str]) -> dict[str, int]:
    """A number for each month, whose lowest bit is its first day. Ten years take under 3 KB."""
    months = defaultdict[str, int](int)
    for date in sorted(dates):
        months[date[:7]] |= 1 << (int(date[8:]) - 1)
    return months


def _unpacked(months: dict[str, int]) -> set[str]:
    return {f"{month}-{bit + 1:02}" for month, bits in months.items() for bit in range(31) if bits >> bit & 1}
