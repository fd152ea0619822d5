"""A feed's calendar: which day is today, which sections a date has, its running number, and how it reads."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from puzzlemill.config.feed import NightlySettings
from puzzlemill.config.section import Weekday
from puzzlemill.config.settings import Config
from puzzlemill.kinds.view import Wording

WEEK: tuple[Weekday, ...] = get_args(Weekday)


def today(nightly: NightlySettings) -> datetime.date:
    return datetime.datetime.now(ZoneInfo(nightly.timezone)).date()


def chapters_on(config: Config, date: str) -> list[int]:
    """The places in the config of the sections that a date has. A special with `dates` outranks a weekly one."""
    weekday = WEEK[datetime.date.fromisoformat(date).weekday()]
    due = {
        at: section
        for at, section in enumerate(config.sections)
        if weekday in (section.weekdays or WEEK)
        and (not section.dates or any(span.has(date) for span in section.dates))
    }
    specials = [at for at in due if due[at].instead]
    dated = [at for at in due if due[at].dates]
    if any(at in dated for at in specials):
        return [at for at in specials if at in dated]
    return sorted({*specials, *dated}) if specials else list(due)


def days_from(date: str, offsets: range) -> list[str]:
    """Those that the calendar has."""
    days = (datetime.date.fromisoformat(date).toordinal() + offset for offset in offsets)
    return [datetime.date.fromordinal(day).isoformat() for day in days if 1 <= day <= datetime.date.max.toordinal()]


@dataclass(frozen=True)
class Numbering:
    """How settings number a feed's dates: one up for each day of the week on which it comes out."""

    first_date: str
    first_number: int
    weekdays: frozenset[Weekday]

    @property
    def series(self) -> tuple[str, int]:
        return self.first_date, self.first_number

    def issues_through(self, date: str) -> int:
        """How many issues there are from the first date to this one, both included."""
        first, day = map(datetime.date.fromisoformat, (self.first_date, date))
        weeks, days = divmod((day - first).days + 1, 7)
        last_week = sum(WEEK[(first.weekday() + offset) % 7] in self.weekdays for offset in range(days))
        return weeks * len(self.weekdays) + last_week

    def number_on(self, date: str) -> int | None:
        """None before the first date, and on any other day of the week."""
        if date < self.first_date or WEEK[datetime.date.fromisoformat(date).weekday()] not in self.weekdays:
            return None
        return self.first_number + self.issues_through(date) - 1


class _Days(BaseModel):
    weekdays: tuple[Weekday, ...] = ()
    dates: tuple[object, ...] = ()


class _Series(BaseModel):
    first_date: datetime.date | None = None
    first_number: int = 1


class _Calendar(BaseModel):
    """The settings that number a feed, as a manifest of any release has them."""

    nightly: _Series | None = None
    puzzles: tuple[_Days, ...] = ()


def numbering_of(settings: Mapping[str, Any]) -> Numbering | None:
    """None without `first_date`. Specials do not count, so that adding one renumbers nothing."""
    calendar = _Calendar.model_validate(settings)
    if not calendar.nightly or not calendar.nightly.first_date:
        return None
    sections = [section for section in calendar.puzzles if not section.dates] or calendar.puzzles or [_Days()]
    weekdays = frozenset(day for section in sections for day in section.weekdays or WEEK)
    return Numbering(calendar.nightly.first_date.isoformat(), calendar.nightly.first_number, weekdays)


def date_in_words(date: str, wording: Wording) -> str:
    """From the labels alone, so that it is the same on every machine."""
    day = datetime.date.fromisoformat(date)
    weekday = wording.labels["weekdays"].split(", ")[day.weekday()]
    month = wording.labels["months"].split(", ")[day.month - 1]
    return wording.label("date_in_words", weekday=weekday, day=day.day, month=month, year=day.year)


def number_in_words(number: int | None, wording: Wording) -> str:
    """Such as No. 12, or nothing for a day that has no number."""
    return "" if number is None else wording.label("running_number", number=number)


def dateline(date: str, number: int | None, wording: Wording) -> str:
    return " · ".join(filter(None, (number_in_words(number, wording), date_in_words(date, wording))))
