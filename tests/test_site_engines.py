"""The site in Chromium, Firefox and WebKit: each kind played to its end, and played at random."""

import json

import pytest

import puzzlemill
from browser import DESKTOP, PHONE, answers_in
from engines import ENGINES, move_clock, served, watch
from random_player import RandomPlayer

pytestmark = pytest.mark.slow

# Small, as each touch takes a frame.
PUZZLES = {
    "hunt": {"grids": ["QIT/ZEV/KXB"]},
    "trails": {"kind": "trails", "theme": "ocean", "shape": [".xx.", "xxxx", "xxxx", ".xxx"]},
    "rebuild": {"kind": "rebuild", "size": "3x3", "difficulty": "easy"},
    "search": {"kind": "search", "size": "8x8", "hide": ["otter", "ice cream", "Paris"], "message": "Well done"},
}
WORKSHEET = {"puzzles": [{"hide": ["Monday", "don't", "ice cream"]}], "book": {"scoring": False, "letters": "lower"}}
KINDS = [*PUZZLES, "list"]
RANDOM_MOVES = 25


def records_in(folder):
    return [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]


def site_of(config, folder):
    puzzlemill.run({**config, "export": "site"}, out=folder)
    watch(folder / "site")
    return [(folder / f"site/puzzle-{record['number']:03}.html", record) for record in records_in(folder)]


@pytest.fixture(scope="module")
def puzzles(tmp_path_factory):
    """Each kind's page and record."""
    book = site_of({"puzzles": list(PUZZLES.values())}, tmp_path_factory.mktemp("book"))
    return dict(zip(KINDS, book + site_of(WORKSHEET, tmp_path_factory.mktemp("worksheet")), strict=True))


@pytest.fixture(scope="module")
def first_day(tmp_path_factory):
    """Each kind's page and record, in a feed whose second day is published ahead."""
    folder = tmp_path_factory.mktemp("feed")
    config = {"nightly": {"publish_ahead": True}, "puzzles": list(PUZZLES.values()), "export": "site"}
    puzzlemill.run(config, out=folder, date="2030-01-01", days=2)
    watch(folder / "site")
    pages = [folder / f"site/2030-01-01{end}.html" for end in ("", "-2", "-3", "-4")]
    return dict(zip(PUZZLES, zip(pages, records_in(folder / "2030-01-01"), strict=True), strict=True))


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def browser(engine, tmp_path_factory):
    with ENGINES[engine](tmp_path_factory.mktemp(engine)) as player:
        yield player


@pytest.fixture
def player(browser):
    yield browser
    faults = browser.script("return watch.take('faults')")
    browser.script("watch.reset(); localStorage.clear()")
    assert faults == []


def progress(player):
    """The words that are ticked, and the letters on the grid."""
    return player.texts("main li.done"), player.texts(".tile")


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_played_to_its_end_over_a_reload(player, puzzles, kind):
    page, record = puzzles[kind]
    first, second, *rest = answers_in(record)
    with served(page.parent) as address:
        player.open(address + page.name, DESKTOP)
        untouched = progress(player)
        player.give(record, [first], "type")
        player.wait_until(lambda: progress(player) != untouched, "the first answer")
        begun = progress(player)
        player.reload()
        assert progress(player) == begun

        player.open(address + page.name, PHONE)
        player.give(record, [second], "tap")
        player.wait_until(lambda: progress(player) != begun, "the second answer")
        assert not player.texts("#game.solved")
        player.give(record, rest, "drag")
        player.wait_for("#game.solved")
        assert f"{len(rest) + 2}/{len(rest) + 2}" in player.figures().values()
        player.open(address + "archive.html")
        assert len(player.texts("[data-mark].solved")) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_random_moves_lose_no_word_and_break_nothing(player, engine, puzzles, first_day, kind):
    page, record = (puzzles | first_day)[kind]
    with served(page.parent) as address:
        random_player = RandomPlayer(player, address + page.name, record, seed=f"{engine} {kind}")
        untouched = progress(player)
        random_player.make("answer")
        player.wait_until(lambda: progress(player) != untouched, "something to lose")
        for _ in range(RANDOM_MOVES):
            random_player.move()
        random_player.make("reload")


def test_from_disk_progress_is_kept_but_in_firefox_only_on_its_own_page(player, engine, puzzles):
    page, record = puzzles["list"]
    player.open(page.as_uri())
    player.give(record, answers_in(record)[:1], "type")
    player.wait_for("main li.done")
    player.reload()
    assert len(player.texts("main li.done")) == 1
    player.open(page.with_name("archive.html").as_uri())
    assert len(player.texts("[data-mark].started")) == (0 if engine == "firefox" else 1)


def test_a_new_day_opens_by_the_clock_and_a_code_carries_the_streak(player, first_day):
    page, record = first_day["rebuild"]
    with served(page.parent) as address, served(page.parent) as elsewhere:
        player.open(address + page.name, DESKTOP)
        player.give(record, answers_in(record), "type")
        assert player.figures()["Day streak"] == "1"
        assert not player.texts("#new-day:not([hidden])")
        move_clock(player, hours=24)
        player.wait_for("#new-day:not([hidden])[href^='2030-01-02']")
        player.open(address + "statistics.html", DESKTOP)
        player.tap("#copy-code")
        player.wait_for("#carried:not(:empty)")
        code, totals = player.script("return document.querySelector('#code').value"), player.texts("#totals dd")
        assert player.script("return watch.take('faults')") == []

        player.open(elsewhere + "statistics.html", DESKTOP)
        assert player.texts("#totals dd") != totals
        player.script("document.querySelector('#code').value = arguments[0]", code)
        player.tap("#add-code")
        player.wait_for("#carried:not(:empty)")
        assert player.texts("#totals dd") == totals
