"""A feed's calendar: which day is today, which sections a date has, its running number, and how it reads."""

import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from puzzlemill.config.section import Weekday
from puzzlemill.config.settings import Config, NightlySettings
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


def running_number(config: Config, date: str) -> int | None:
    """Counts the days of the week on which the feed comes out, so it depends on the config and never on the folder.

    None without `first_date`, before it, and on any other day of the week.
    """
    nightly = config.nightly
    if not nightly or not nightly.first_date or date < nightly.first_date:
        return None
    first, day = map(datetime.date.fromisoformat, (nightly.first_date, date))
    regular = _regular_days(config)
    if WEEK[day.weekday()] not in regular:
        return None
    weeks, days = divmod((day - first).days, 7)
    this_week = sum(WEEK[(first.weekday() + offset) % 7] in regular for offset in range(days))
    return nightly.first_number + weeks * len(regular) + this_week


def _regular_days(config: Config) -> set[Weekday]:
    """Specials do not count, so that adding one renumbers nothing."""
    sections = [section for section in config.sections if not section.dates] or config.sections
    return {day for section in sections for day in section.weekdays or WEEK}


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
