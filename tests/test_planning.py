"""Specials, named days, previews, the index, and dates that fail."""

import base64
import datetime
import html
import json
import re

import pytest

from puzzlemill import load_config
from puzzlemill.config.schedule import chapters_on

WORDS = "words: {list: [garden, window, pencil, rabbit, cat, dog, sun, pen, red]%s}\n"
FEED = "nightly: {featured_gap_days: 0, first_date: 2030-01-01}\n" + WORDS % ""
DAILY = FEED + "puzzles: [{}]\n"
# Four featured words for four days, so each date depends on those before it.
RATIONED = "nightly: {featured_gap_days: 3, slot: 3.5x5}\npuzzles: [{}]\n" + WORDS % ""
IMPOSSIBLE = "{dates: 2030-01-11, instead: true, hide: [abcdefghijklmnopqrstuvwxyz]}"


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    def set_today(day):
        for module in ("feed", "preview"):
            monkeypatch.setattr(f"puzzlemill.runs.{module}.today", lambda nightly: datetime.date(2030, 1, day))

    set_today(10)
    return set_today


@pytest.mark.parametrize(
    ("date", "titles"),
    [
        ("2030-12-24", ["daily"]),
        ("2030-12-25", ["christmas"]),
        ("2031-12-25", ["christmas"]),
        ("2030-12-22", ["sunday"]),
        ("2033-12-25", ["christmas"]),  # a Sunday
        ("2030-01-31", ["daily", "january"]),
        ("2030-01-06", ["sunday", "january"]),
        ("2031-01-31", ["daily"]),
        ("2030-06-03", ["holiday"]),
        ("2030-06-05", ["holiday"]),
        ("2030-06-06", ["daily"]),
    ],
)
def test_which_sections_a_date_has(date, titles):
    sections = [
        {"title": "daily"},
        {"title": "sunday", "weekdays": "sun", "instead": True},
        {"title": "christmas", "dates": "12-25", "instead": True},
        {"title": "january", "dates": "2030-01"},
        {"title": "holiday", "dates": "2030-06-03..2030-06-05", "instead": True},
    ]
    config = load_config({"nightly": {}, "puzzles": sections})
    assert [sections[at]["title"] for at in chapters_on(config, date)] == titles


def test_adding_a_special_changes_no_other_date(mill):
    # A bundled clue takes turns with another, so here each star word has one of the user's.
    clued = "--set", "words.clues={garden: One, window: Two, pencil: Three, rabbit: Four}"
    mill.run(DAILY, "--days", 3, *clued, out="plain")
    mill.run(FEED + "puzzles: [{}, {title: Party, dates: 01-11, instead: true}]", "--days", 3, *clued)
    assert [record["section"] for record in mill.records("out/2030-01-11")] == ["Party"]
    for date in ("2030-01-10", "2030-01-12"):
        assert mill.records(f"out/{date}") == mill.records(f"plain/{date}")


def test_days_can_be_named(mill):
    named = [mill.batch(DAILY, "--date", name)["date"] for name in ("yesterday", "today", "Tomorrow")]
    assert named == ["2030-01-09", "2030-01-10", "2030-01-11"]
    assert "today, tomorrow or yesterday" in mill.run(DAILY, "--date", "soon", status=2).err


def test_the_index_has_every_date_and_latest_never_runs_ahead(mill, set_today):
    config = FEED + "puzzles: [{weekdays: [thu, fri]}]"
    mill.run(config, "--date", "tomorrow", "--days", 2)
    assert mill.json("out/index.json")["dates"] == ["2030-01-11", "2030-01-12"]
    assert not (mill.folder / "out/latest.json").exists()
    mill.run(config)
    assert mill.json("out/latest.json") == {
        "format": 1,
        "generator": "puzzlemill",
        "date": "2030-01-10",
        "number": 3,
        "date_in_words": "Thursday 10 January 2030",
        "puzzles": 1,
        "files": ["2030-01-10/puzzles.jsonl"],
    }
    set_today(12)  # a Saturday, which has no puzzle
    assert mill.batch(config)["status"] == "kept"
    assert mill.json("out/latest.json")["date"] == "2030-01-11"


def test_files_of_the_users_own_are_not_overwritten(mill):
    (mill.folder / "out").mkdir()
    for name in ("index.json", "preview.html"):
        mill.write(f"out/{name}", "mine")
    assert "index.json was not written by puzzlemill" in mill.run(DAILY).err
    assert "preview.html was not written by puzzlemill" in mill.run(DAILY, "--preview", status=2).err
    assert mill.files()["index.json"] == mill.files()["preview.html"] == b"mine"


def preview(mill, config, *options, status=0):
    mill.run(config, "--preview", *options, status=status)
    return (mill.folder / "out/preview.html").read_text(encoding="utf-8")


def ids_in(page):
    return re.findall("<code>([0-9a-f]{16})</code>", page)


@pytest.mark.parametrize("archive", ["", "archive: {file: archive.sqlite}\n"])
def test_a_preview_publishes_nothing_and_is_what_is_later_published(mill, set_today, archive):
    config = RATIONED + archive
    mill.run(config, "--date", "yesterday")
    before = mill.files(".")
    page = preview(mill, config, "--days", 4)
    assert mill.files(".") == before | {"out/preview.html": page.encode()}
    for day in range(10, 14):
        set_today(day)
        mill.run(config)
    folders = [f"out/2030-01-{day}" for day in range(10, 14)]
    assert ids_in(page) == [mill.records(folder)[0]["id"] for folder in folders]
    slots = [base64.b64decode(data) for data in re.findall('base64,([^"]+)', page)]
    assert slots == [mill.files(folder)["slot.svg"] for folder in folders]


def test_a_preview_is_a_month_and_says_when_earlier_dates_could_change_it(mill):
    assert len(ids_in(preview(mill, DAILY))) == 31
    gap = DAILY.replace("gap_days: 0", "gap_days: 2")
    assert "still to be made" not in preview(mill, gap, "--days", 1)
    assert "Dates before 2030-01-11 are still to be made" in preview(mill, gap, "--date", "tomorrow", "--days", 1)


def test_a_puzzle_or_a_word_can_be_vetoed_from_the_preview(mill):
    page = preview(mill, DAILY, "--days", 3)
    first, second, third = ids_in(page)
    vetoed = DAILY + re.findall(r"<code>(replace: \[.*?\])</code>", page)[1]
    ids = ids_in(preview(mill, vetoed, "--days", 3))
    assert [ids[0], ids[1] == second, ids[2]] == [first, False, third]
    assert first not in ids_in(preview(mill, f"{DAILY}replace: ['{first}']", "--days", 1))
    word = re.search(r"Star word: <b>(\w+)", page)[1]
    assert word not in preview(mill, DAILY.replace("red]", f"red], remove: [{word}]"), "--days", 3)
    mill.run(vetoed, "--days", 3)
    assert [mill.records(f"out/2030-01-{day}")[0]["id"] for day in (10, 11, 12)] == ids


def test_the_users_text_stays_text_in_a_preview(mill):
    title, section, clue = "<script>a</script>", "<i>{{ 7 * 7 }}</i>", '<img src="x"> & co'
    mill.write("own.txt", f"garden - {clue}\n")
    config = FEED + f"puzzles: [{{title: '{section}', hide: own.txt}}]\nbook: {{title: '{title}'}}"
    page = preview(mill, config, "--days", 1)
    for text in (title, section, clue):
        assert text not in page
        assert text in html.unescape(page)


def test_one_bad_date_stops_no_other_and_json_reports_both(mill):
    config = FEED + f"puzzles: [{{}}, {IMPOSSIBLE}]"
    assert "needs 26 tiles" in preview(mill, config, "--days", 3, status=1)
    result = mill.run(config, "--days", 3, "--json", status=1)
    summary = json.loads(result.out)
    assert [(batch["date"], batch["status"]) for batch in summary["batches"]] == [
        ("2030-01-10", "made"),
        ("2030-01-12", "made"),
    ]
    (failure,) = summary["failed"]
    assert failure["date"] == "2030-01-11"
    assert "needs 26 tiles" in failure["error"]
    assert "1 of 3 dates failed" in result.err
    assert mill.json("out/index.json")["dates"] == ["2030-01-10", "2030-01-12"]
    assert not (mill.folder / "out/2030-01-11").exists()


def test_json_reports_a_run_that_could_not_start(mill):
    summary = json.loads(mill.run("nightly: {slot: wide}", "--json", status=2).out)
    (failure,) = summary["failed"]
    assert (summary["batches"], failure["date"]) == ([], None)
    assert "nightly.slot" in failure["error"]
