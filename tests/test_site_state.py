"""The site never loses or misstates a game. Played in Chromium, at a phone's size."""

import functools
import http.server
import json
import threading
from contextlib import contextmanager

import pytest

import puzzlemill
from browser import Player, axe_source, chromium

pytestmark = pytest.mark.slow

PUZZLES = {
    "hunt": {"grids": ["QIT/ZEV/KXB"]},
    "trails": {"kind": "trails", "theme": "ocean", "size": "5x5"},
    "rebuild": {"kind": "rebuild", "size": "3x3", "difficulty": "easy"},
    "search": {"kind": "search", "hide": ["otter", "Paris"], "size": "6x6"},
}


def site_of(folder, puzzles, **config):
    """Each puzzle's page and record, by name."""
    puzzlemill.run({"puzzles": list(puzzles.values()), "export": "site", **config}, out=folder)
    records = [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]
    pages = [folder / f"site/puzzle-{record['number']:03}.html" for record in records]
    return dict(zip(puzzles, zip(pages, records, strict=True), strict=True))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return site_of(tmp_path_factory.mktemp("state"), PUZZLES)


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        yield driver


@pytest.fixture
def player(driver):
    yield Player(driver)
    assert driver.get_log("browser") == []


def solve(player, record, part=slice(None)):
    player.play(record, "drag" if record["kind"] == "search" else "type", part)


def stop_timers(player):
    """So that a double tap is one, however slow the machine."""
    player.script("const later = setTimeout; setTimeout = (run, wait) => (wait ? 0 : later(run))")


@pytest.mark.parametrize("kind", PUZZLES)
def test_stray_taps_and_keys_neither_dismiss_nor_erase_a_finished_game(player, site, kind):
    page, record = site[kind]
    player.open(page)
    stop_timers(player)
    solve(player, record)
    player.wait_for("#result[open]")
    player.press("a", "Enter", " ")
    for button in player.middles("#result .close, #result a.button"):
        player.drag([button])
    assert player.texts("#result[open]")
    player.driver.refresh()
    stop_timers(player)
    player.tap("#restart")
    player.drag(player.middles("#erase"))
    player.press("Enter")
    assert player.texts("#again[open]")
    player.driver.refresh()
    assert player.texts("#game.solved")


@pytest.mark.parametrize("kind", PUZZLES)
def test_a_game_played_after_seeing_the_answers_says_so(player, site, kind):
    page, record = site[kind]
    player.open(page)
    for button in ("#give-up", "#reveal", "#restart", "#erase"):
        player.tap(button)
    player.driver.refresh()
    solve(player, record)
    player.wait_for("#result[open]:not(.won)")
    assert "(after seeing the answers)" in player.text("#share")
    player.open(page.with_name("archive.html"), fresh=False)
    assert (player.texts("a.revealed"), player.texts("a.solved")) == ([str(record["number"])], [])


def test_a_second_game_keeps_the_mark_and_does_not_pass_for_a_first(player, site):
    page, record = site["hunt"]
    player.open(page)
    solve(player, record)
    for button in ("#result[open] .close", "#restart", "#erase"):
        player.wait_for(button)
        player.tap(button)
    assert not player.texts("#found .done")
    solve(player, record)
    player.wait_for("#result[open]")
    assert player.text("#result-title") == "Every word! (played again)"
    player.open(page.with_name("archive.html"), fresh=False)
    assert player.texts("a.solved") == ["1"]


def test_a_page_that_slept_through_another_tabs_moves_keeps_them(player, site):
    page, record = site["trails"]
    first, second, third = record["hidden"][:3]
    player.open(page)
    player.type(first)
    # A page gets no storage event for what it writes itself, as a sleeping one gets none at all.
    player.script("saved.set(PROGRESS, {found: arguments[0]}); dispatchEvent(new Event('pageshow'))", [first, second])
    player.type(third)
    player.driver.refresh()
    assert len(player.texts(".tile.taken")) == len(first + second + third)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


def test_another_sites_frame_warns_and_leads_to_a_tab_with_the_game_so_far(player, site, tmp_path):
    page, record = site["trails"]
    word, driver = record["hidden"][0], player.driver
    with served(page.parent) as games, served(tmp_path) as host:
        (tmp_path / "index.html").write_text(
            '<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">'
            f'<body style="margin: 0"><iframe src="{games}/{page.name}" width="360" height="630" style="border: 0">'
        )
        player.open(f"{games}/{page.name}")
        assert player.texts("#not-kept[hidden]")
        player.open(host)
        driver.switch_to.frame(0)
        assert player.text("#not-kept:not([hidden])") == "Your progress may not be kept here. Play in a new tab"
        player.find(record, [word], "drag")
        player.script("localStorage.clear()")  # as Safari does
        framing = driver.current_window_handle
        player.tap("#own-tab")
        player.wait_for("#own-tab[href*='#game']")
        (tab,) = set(driver.window_handles) - {framing}
        driver.switch_to.window(tab)
        try:
            player.wait_for(".tile.taken")
            assert (driver.current_url, len(player.texts(".tile.taken"))) == (f"{games}/{page.name}", len(word))
        finally:
            driver.close()
            driver.switch_to.window(framing)


def test_storage_that_is_full_is_told_of(player, site):
    player.open(site["hunt"][0])
    player.script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.type("tie")
    assert player.text("#not-kept:not([hidden])") == "Your progress may not be kept here."
    player.check_access(axe_source())
