"""The site's files. test_site_play.py plays them."""

import base64
import datetime
import json
import re
from itertools import product

import pytest
from PIL import ImageColor

from puzzlemill.config.book import SCHEMES
from puzzlemill.printing.palette import contrast
from puzzlemill.products.site.pages import Pages
from puzzlemill.products.site.theme import colours

FEED = "nightly: {first_date: 2029-12-30}\nexport: site\n"
KINDS = """
puzzles:
  - {difficulty: medium}
  - {kind: trails, theme: ocean, size: 5x5, difficulty: hard}
  - {kind: rebuild, difficulty: easy}
"""
DENSE = "RSCLSRSC/DEIAEDEI/GNTRPGNT/IAESOIAE/LMIDCLMI/SERATSER/TINESTAP/SLATERSE"


@pytest.fixture
def night(mill, monkeypatch):
    """Runs a feed as on a date, and gives the site's files."""

    def run(date, *options, config=FEED, out="out", status=0):
        monkeypatch.setattr("puzzlemill.runs.site.today", lambda _: datetime.date.fromisoformat(date))
        run.result = mill.run(config, *(options or ("--date", date)), out=out, status=status)
        return site_in(mill, out)

    return run


def site_in(mill, out="out"):
    return {name: data.decode() for name, data in mill.files(f"{out}/site").items()}


def addresses(page):
    return [address.split("?")[0] for address in re.findall(r'(?:href|src)="([^"]*)"', page)]


def answers_in(page):
    return json.loads(base64.b64decode(re.search(r'data-answers="([^"]*)"', page)[1]))


def test_days_made_ahead_leave_no_trace_until_their_day(mill, night):
    ahead = night("2029-12-31", "--date", "2029-12-30", "--days", 5)
    assert ahead == night("2029-12-31", "--date", "2029-12-30", "--days", 2, out="none ahead")
    assert ahead["index.html"] == ahead["2029-12-31.html"]
    assert not [name for name, text in ahead.items() if re.search("2030-01|archive-2030", name + text)]
    assert ['id="reveal"' in ahead[f"2029-12-{day}.html"] for day in (30, 31)] == [True, False]

    later = night("2030-01-02")
    assert answers_in(later["index.html"])["featured"] == mill.records("out/2030-01-02")[0]["featured"]
    at_once = night("2030-01-02", "--date", "2029-12-30", "--days", 4, out="at once")
    assert '"late":{"2030-01":1}' in later["days.js"]  # the night of 1 January was missed
    assert [name for name in later | at_once if later[name] != at_once[name]] == ["days.js"]
    for name, text in later.items():
        if name.endswith(".html"):
            assert all(address in later or address.startswith("data:") for address in addresses(text))
    assert night("2029-12-31") == ahead  # a clock that was wrong


def test_a_feed_with_no_day_due_says_so(night):
    assert "on its way" in night("2029-12-29", "--date", "2029-12-30")["index.html"]


def test_a_night_makes_only_its_own_page_and_the_one_before(night, monkeypatch):
    night("2030-01-08", "--date", "2029-12-30", "--days", 10)
    made, puzzle = [], Pages.puzzle
    monkeypatch.setattr(Pages, "puzzle", lambda *given: made.append(given[2].date) or puzzle(*given))
    night("2030-01-09")
    assert made == ["2030-01-08", "2030-01-09"]


@pytest.mark.parametrize("change", ["title: Other", "scoring: false", "letters: lower"])
def test_a_new_look_reaches_every_day(night, change):
    before = night("2030-01-02", "--date", "2029-12-30", "--days", 4, config=FEED + "book: {}")
    after = night("2030-01-02", config=FEED + f"book: {{{change}}}")
    unstamped = [re.sub(r'assets/\w+|data-stamp="\w+|<!--.*', "", site["2029-12-30.html"]) for site in (before, after)]
    assert unstamped[0] != unstamped[1]


def test_a_failed_date_does_not_hold_back_the_site(mill, night):
    night("2029-12-30")
    mill.write("out/2029-12-31", "in the way")
    site = night("2030-01-01", "--date", "2029-12-31", "--days", 2, status=1)
    assert site["index.html"] == site["2030-01-01.html"]
    assert "2029-12-30.html" in addresses(site["index.html"])


def test_the_users_files_are_kept(mill, night):
    night("2029-12-30")
    for name in ("CNAME", "index.html"):
        mill.write(f"out/site/{name}", "mine")
    site = night("2029-12-31")
    assert (site["CNAME"], site["index.html"]) == ("mine", "mine")
    assert "index.html, which you wrote or edited" in night.result.err


def test_no_answer_can_be_read_and_nothing_comes_from_outside(mill):
    hunt, trails, rebuild = mill.puzzles(KINDS + "export: site")
    site = site_in(mill)
    for record, words in ((hunt, hunt["common"]), (trails, trails["hidden"])):
        page = site[f"puzzle-00{record['number']}.html"]
        assert record["featured"] not in page.upper()
        assert not set(re.findall(r"\b[A-Z]{3,}\b", page)) & set(words)
    shown = re.findall(r'class="tile"[^>]*><span>(\w+)', site["puzzle-003.html"])
    assert shown == [rebuild["grid"][row][column] for row, column in sorted(rebuild["given"])]
    for name, text in site.items():
        assert not re.search(r"https?://|url\(|@import|fetch\(|XMLHttp|sendBeacon|WebSocket", text), name
        assert all(address in site or address.startswith("data:") for address in addresses(text)), name


def test_a_page_with_its_assets_is_under_100_kb_even_for_a_dense_grid(mill):
    *_, dense = mill.puzzles(f"{KINDS}  - grids: [{DENSE}]\nexport: site")
    assert len(dense["common"] + dense["bonus"]) > 3000
    site = site_in(mill)
    for number in range(1, 5):
        page = site[f"puzzle-00{number}.html"]
        assets = [site[address] for address in addresses(page) if address.startswith("assets/")]
        assert len(assets) > 10
        assert len("".join([page, *assets]).encode()) < 100_000


def test_own_instructions_stand_only_for_the_first_kind(mill):
    mill.run(KINDS + "export: site\nbook: {instructions: Hunt away.}")
    site = site_in(mill)
    assert ["Hunt away." in site[f"puzzle-00{number}.html"] for number in (1, 2, 3)] == [True, False, False]


def test_text_keeps_its_contrast_in_any_colour():
    codes = ["#" + "".join(parts) for parts in product(("00", "80", "ff"), repeat=3)]
    for colour in (*SCHEMES, *codes):
        for scheme, faint in zip(colours(colour).values(), ("#50565f", "#b7bec7"), strict=True):
            rgb = {name: [part / 255 for part in ImageColor.getrgb(code)] for name, code in scheme.items()}
            rgb["faint"] = [part / 255 for part in ImageColor.getrgb(faint)]
            pairs = [("on-bar", "bar"), ("on-main", "main"), *product(("main", "faint"), ("page", "card", "soft"))]
            assert [pair for pair in pairs if contrast(rgb[pair[0]], rgb[pair[1]]) < 4.5] == [], colour
