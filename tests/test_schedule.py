import datetime
from pathlib import Path

import pytest

import puzzlemill
from puzzlemill.config.book import BookSettings
from puzzlemill.config.schedule import date_in_words
from puzzlemill.store.numbers import RunningNumbers


def numbers(config, first, days):
    config, first = puzzlemill.load_config(config), datetime.date.fromisoformat(first)
    running = RunningNumbers(config, Path("no such folder"))
    return [running.of(str(first + datetime.timedelta(day))) for day in range(days)]


def test_days_are_numbered_from_the_first_date():
    daily = {"nightly": {"first_date": datetime.date(2027, 1, 1)}}
    assert numbers(daily, "2026-12-31", 3) == [None, 1, 2]
    assert numbers(daily, "2029-01-01", 1) == [365 + 366 + 1]
    assert numbers({"nightly": {"timezone": "UTC"}}, "2027-01-01", 1) == [None]


def test_only_the_days_on_which_a_feed_comes_out_are_counted():
    nightly = {"first_date": "2027-1-1", "first_number": 100}  # a Friday
    config = {"nightly": nightly, "puzzles": [{"weekdays": "sat"}, {"weekdays": ["mon", "sat"]}]}
    assert numbers(config, "2027-01-01", 11) == [None, 100, None, 101, None, None, None, None, 102, None, 103]


def test_a_date_reads_as_the_labels_say():
    assert date_in_words("2027-12-05", BookSettings().wording()) == "Sunday 5 December 2027"
    labels = {"weekdays": ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"], "months": "a,b,März,d,e,f,g,h,i,j,k,l"}
    book = puzzlemill.load_config({"book": {"labels": labels | {"date_in_words": "{weekday}, {day}. {month}"}}}).book
    assert date_in_words("2027-03-01", book.wording()) == "Mo, 1. März"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("nightly: {first_date: 1/2/2027}", "Write it as YYYY-MM-DD"),
        ("nightly: {first_number: 5}", "is the number of `first_date`"),
        ("book: {labels: {months: 'Jan, Feb'}}", "should be 12 names"),
    ],
)
def test_a_bad_calendar_is_refused(mill, config, message):
    assert message in mill.run(config, status=2).err
