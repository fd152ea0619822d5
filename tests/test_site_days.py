"""A feed's site as the clock moves, its streak and statistics, and a book's front page."""

import datetime
import json
import os
import shutil

import pytest

import puzzlemill
from browser import Player, axe_source, chromium, stop_clock
from engines import QuietHandler, served
from puzzlemill.products.site.day_list import days_and_late
from puzzlemill.products.site.pages import Pages

REBUILD = {"kind": "rebuild", "size": "3x3", "difficulty": "easy"}
WEEKDAYS = {"weekdays": ["mon", "tue", "wed", "thu", "fri"]}
slow = pytest.mark.slow


def run(folder, today, first=None, days=1, section=(), title="Daily", **nightly):
    """Run a feed as on the date `today`, and give its site's folder."""
    config = {"nightly": nightly, "export": "site", "puzzles": [REBUILD | dict(section)], "book": {"title": title}}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("puzzlemill.runs.site.today", lambda _: datetime.date.fromisoformat(today))
        puzzlemill.run(config, out=folder, date=first or today, days=days)
    return folder / "site"


def texts_in(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_days_ahead_is_for_a_run_with_no_dates_and_changes_no_published_day(mill):
    def made(*options, ahead=2):
        result = mill.run(f"nightly: {{days_ahead: {ahead}, publish_ahead: {ahead == 2}}}", *options)
        assert "different settings" not in result.err
        return len(result.out.splitlines())

    assert [made(), made(ahead=3), made("--days", 2), made("--date", "today"), made("--force")] == [3, 4, 2, 1, 1]


def test_a_site_published_ahead_is_the_same_on_any_day_and_can_be_taken_back(tmp_path):
    site = run(tmp_path, "2029-12-30", days=4, publish_ahead=True)
    early = texts_in(site)
    assert {"2030-01-02.html", "archive-2030.html"} <= set(early)
    assert texts_in(run(tmp_path, "2030-01-01", publish_ahead=True)) == early
    assert not [name for name in texts_in(run(tmp_path, "2029-12-31")) if "2030" in name and "/" not in name]


def test_a_night_published_ahead_makes_only_its_own_page_and_the_one_before(tmp_path, monkeypatch):
    run(tmp_path, "2030-01-01", days=6, publish_ahead=True)
    made, puzzle = [], Pages.puzzle
    monkeypatch.setattr(Pages, "puzzle", lambda *given: made.append(given[2].date) or puzzle(*given))
    run(tmp_path, "2030-01-02", "2030-01-07", publish_ahead=True)
    assert made == ["2030-01-06", "2030-01-07"]


@pytest.mark.parametrize("is_ahead", [False, True])
def test_the_site_remembers_which_days_came_late(tmp_path, is_ahead):
    run(tmp_path, "2030-01-02", "2030-01-01", 2, publish_ahead=is_ahead)
    run(tmp_path, "2030-01-05", "2030-01-03", 4, publish_ahead=is_ahead)
    site = run(tmp_path, "2030-01-06", publish_ahead=is_ahead)
    days, late = days_and_late((site / "days.js").read_text().splitlines(keepends=True)[0])
    assert (len(days), late) == (6, {"2030-01-03", "2030-01-04"})


def test_changed_scripts_get_new_addresses_and_a_page_that_stays_keeps_its_own(mill):
    def folders(date, hint):
        mill.run(f"{{nightly: {{}}, export: site, book: {{labels: {{site_hint: {hint}}}}}}}", "--date", date)
        return {path.name for path in (mill.folder / "out/site/assets").iterdir()}

    (first,), (second,) = folders("2020-01-01", "One"), folders("2020-01-02", "Two")
    assert first != second
    shutil.rmtree(mill.folder / "out/2020-01-01")
    assert folders("2020-01-02", "Three") > {second}
    assert f"assets/{second}/main.js" in (mill.folder / "out/site/2020-01-01.html").read_text(encoding="utf-8")


class Visitor(Player):
    """A player in Los Angeles, whose clock stands still until it is moved."""

    clock = None

    def at(self, time):
        if self.clock:
            self.send("Page.removeScriptToEvaluateOnNewDocument", self.clock)
        self.clock = stop_clock(self.driver, time)

    def visit(self, page, time=None, lands_on="#game"):
        self.driver.get("about:blank")
        if time:
            self.at(time)
        self.load(page, fresh=False)
        self.until(f"document.readyState === 'complete' && document.querySelector('{lands_on}')")
        self.wait_for_frames()

    def until(self, condition):
        self.wait_until(lambda: self.script(f"return Boolean({condition})"), condition)

    def seen(self, selector):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].filter(one => one.offsetParent).map(one => "
            "one.innerText)",
            selector,
        )

    @property
    def date(self):
        return self.script("return document.body.dataset.date")

    def solve(self, folder):
        self.play(json.loads((folder / self.date / "puzzles.jsonl").read_bytes()), "type")
        return int(self.figures()["Day streak"])


@pytest.fixture(scope="module")
def one_visitor():
    with chromium() as driver:
        driver.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
        yield Visitor(driver)


@pytest.fixture
def visitor(one_visitor):
    yield one_visitor
    one_visitor.driver.get("about:blank")
    assert one_visitor.driver.get_log("browser") == []


@slow
def test_each_day_opens_at_midnight_in_the_feeds_zone_with_no_run(visitor, tmp_path):
    site = run(tmp_path, "2029-12-01", "2029-12-30", 4, publish_ahead=True, timezone="Asia/Kolkata")
    visitor.visit(site / "index.html", "2029-12-28T18:29:00Z", "#waiting:not([hidden])")
    assert visitor.seen(".countdown") == ["New puzzle in 1 day 00:01:00"]
    visitor.at("2029-12-29T18:30:00Z")
    visitor.until("document.readyState === 'complete' && document.body.dataset.date === '2029-12-30'")

    visitor.visit(site / "2030-01-01.html", "2029-12-31T18:29:59Z", '[data-date="2029-12-31"] #game')
    assert [len(visitor.seen(one)) for one in ("[rel=prev]", "[rel=next]", "#give-up", "#new-day")] == [1, 0, 0, 0]
    visitor.tap("#show-result")
    assert visitor.text("#result .countdown") == "New puzzle in 00:00:01"
    visitor.press("Escape")
    bookmark = visitor.driver.current_url
    visitor.at("2029-12-31T18:30:00Z")
    visitor.wait_for("#new-day:not([hidden])")
    assert (visitor.date, len(visitor.seen("[rel=next], #give-up"))) == ("2029-12-31", 2)
    visitor.check_access(axe_source())
    assert visitor.solve(tmp_path) == 1  # begun in time
    visitor.visit(bookmark, lands_on='[data-date="2030-01-01"] #game')

    visitor.visit(site / "archive.html", "2029-12-30T12:00:00Z", '[data-year="2029"] .days')
    assert (visitor.seen(".days a"), visitor.seen(".tabs a")) == (["30"], ["2029"])
    assert visitor.seen(".days > :not(b)")[5:36] == [str(day) for day in range(1, 32)]
    visitor.check_access(axe_source())

    visitor.visit(site / "index.html", "2030-01-02T12:00:00Z")
    assert (visitor.texts(".countdown"), visitor.seen("#overdue")) == (["The next puzzle is on its way."], [])
    visitor.visit(site / "index.html", "2030-01-05T12:00:00Z")
    assert (visitor.date, visitor.seen("#overdue")) == ("2030-01-02", ["No new puzzle yet. Waiting breaks no streak."])


@slow
def test_the_countdown_allows_for_a_night_with_no_midnight(visitor, tmp_path):
    site = run(tmp_path, "2023-09-02", days=3, publish_ahead=True, timezone="America/Santiago")
    for time, left in (("2023-09-03T03:00:00Z", "01:00:00"), ("2023-09-03T04:00:00Z", "23:00:00")):
        visitor.visit(site / "index.html", time)
        assert visitor.texts(".countdown") == [f"New puzzle in {left}"]


@slow
def test_a_streak_crosses_a_weekend_and_is_mended_but_not_grown_in_the_archive(visitor, tmp_path):
    site = run(tmp_path, "2030-01-03", days=7, section=WEEKDAYS, publish_ahead=True)
    streaks = []
    for day, page in ((3, "index"), (5, "index"), (7, "index"), (9, "index"), (9, "2030-01-08")):
        visitor.visit(site / f"{page}.html", f"2030-01-0{day}T12:00:00Z")
        assert not visitor.seen("#overdue")
        streaks.append(visitor.solve(tmp_path))
    assert (streaks, visitor.text("#streak b")) == ([1, 2, 3, 1, 4], "4")


@slow
def test_a_streak_outlasts_missed_nights_and_missed_uploads(visitor, tmp_path):
    def play(day):
        visitor.visit(run(tmp_path, f"2030-01-0{day}") / "index.html", f"2030-01-0{day}T12:00:00Z")
        return visitor.solve(tmp_path)

    run(tmp_path, "2030-01-01", days=4)
    assert [play(1), play(4)] == [1, 2]
    visitor.visit(tmp_path / "site/index.html", "2030-01-06T12:00:00Z")
    visitor.until("saved.get('days')['2030-01-06']")
    for day in (5, 6):  # made on time, and never uploaded
        run(tmp_path, f"2030-01-0{day}")
    assert play(7) == 3


@slow
def test_a_streak_saved_by_an_earlier_release_runs_on(visitor, tmp_path):
    visitor.visit(run(tmp_path, "2030-01-04", "2030-01-01", 4) / "index.html", "2030-01-04T12:00:00Z")
    visitor.script("localStorage.setItem(saved.prefix + 'streak', arguments[0])", '{"last":"2030-01-03","length":2}')
    visitor.reload()
    assert (visitor.text("#streak b"), visitor.solve(tmp_path)) == ("2", 3)


class CachingHandler(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()


@slow
def test_cached_pages_and_open_tabs_notice_an_upload_and_a_result_links_to_its_day(visitor, tmp_path):
    def upload(day, **more):
        for path in run(tmp_path, f"2030-01-0{day}", **more).iterdir():
            os.utime(path, (day * 1000, day * 1000))  # the host tells changes apart by whole seconds

    upload(1)
    with served(tmp_path, CachingHandler) as host:
        site = host + "site/"
        visitor.visit(site + "archive.html", "2030-01-01T12:00:00Z", ".days")
        visitor.visit(site + "?from=friend")
        visitor.solve(tmp_path)
        assert visitor.text("#share").endswith(f"\n{site}2030-01-01.html")
        upload(2, title="Renamed")
        visitor.at("2030-01-02T12:00:00Z")
        visitor.wait_for("#new-day:not([hidden])")
        visitor.visit(site + "?from=friend", "2030-01-02T12:01:00Z", '[data-date="2030-01-02"] #game')
        visitor.visit(site + "archive.html", "2030-01-02T12:02:00Z", '[data-mark="2030-01-02"]')
        assert visitor.driver.title.startswith("Renamed")


@slow
def test_statistics_are_carried_by_a_code_or_a_file_and_nothing_is_erased(visitor, tmp_path):
    def answer(act):
        visitor.script("document.querySelector('#carried').textContent = ''")
        act()
        visitor.wait_for("#carried:not(:empty)")
        return visitor.text("#carried").split()[:4], visitor.texts("#totals dd")

    def paste(code):
        visitor.script("document.querySelector('#code').value = arguments[0]", code)
        return answer(lambda: visitor.tap("#add-code"))

    site = run(tmp_path, "2030-01-01", days=3, publish_ahead=True)
    for day in (1, 2):
        visitor.visit(site / "index.html", f"2030-01-0{day}T12:00:00Z")
        visitor.solve(tmp_path)
    assert "file:" not in visitor.text("#share")
    visitor.visit(site / "statistics.html", lands_on="#totals dd")
    answer(lambda: visitor.tap("#copy-code"))
    code = visitor.script("return document.querySelector('#code').value")
    visitor.send("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    visitor.tap("#save-file")
    file = tmp_path / "Daily - Statistics.txt"
    visitor.wait_until(lambda: file.exists() and file.stat().st_size, "the file")

    visitor.script("localStorage.clear()")  # the other device
    visitor.visit(site / "index.html", "2030-01-03T12:00:00Z")
    visitor.solve(tmp_path)
    visitor.visit(site / "statistics.html", lands_on="#totals dd")
    for bad in ("", "hello", code[:-8], code[:40] + "AAAA" + code[44:]):
        assert paste(bad) == (["That", "is", "not", "a"], ["1"] * 4)
    added = ["Added", "to", "your", "statistics."], ["3"] * 4
    assert paste(f" {code[:30]}\n{code[30:]} ") == added
    assert answer(lambda: visitor.driver.find_element("id", "file").send_keys(str(file))) == added
    visitor.check_access(axe_source())
    visitor.visit(site / "2030-01-01.html", lands_on="#game.solved")

    visitor.visit(run(tmp_path / "other", "2030-01-01", title="Other") / "statistics.html", lands_on="#totals dd")
    assert paste(code) == (["That", "is", "from", "another"], ["0"] * 4)


@slow
def test_a_book_opens_on_its_front_page_and_continues(visitor, tmp_path):
    book = {"title": "Grids", "subtitle": "For the train", "author": "A. Writer"}
    puzzlemill.run({"puzzles": [REBUILD | {"count": 3}], "book": book, "export": "site"}, out=tmp_path)
    front = tmp_path / "site/index.html"
    visitor.visit(front, lands_on="#continue")
    assert visitor.seen(".front > *, .days a") == [*book.values(), "Start playing", "1", "2", "3"]
    visitor.check_access(axe_source())
    visitor.visit(tmp_path / "site/puzzle-002.html")
    visitor.play(json.loads((tmp_path / "puzzles.jsonl").read_bytes().splitlines()[1]), "type")
    assert "Day streak" not in visitor.figures()
    visitor.visit(front, lands_on=".days .solved")
    assert visitor.text("#continue") == "Continue with puzzle 3"
    visitor.follow("#continue")
    visitor.until("location.href.endsWith('puzzle-003.html')")
