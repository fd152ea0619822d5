"""The site in Chromium, Firefox and WebKit: each kind played to its end."""

import json

import pytest

import puzzlemill
from browser import DESKTOP, PHONE, blanks_in
from engines import ENGINES, served, watch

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


def site_of(config, folder):
    puzzlemill.run({**config, "export": "site"}, out=folder)
    watch(folder / "site")
    records = [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]
    return [(folder / f"site/puzzle-{record['number']:03}.html", record) for record in records]


@pytest.fixture(scope="module")
def puzzles(tmp_path_factory):
    """Each kind's page and record."""
    book = site_of({"puzzles": list(PUZZLES.values())}, tmp_path_factory.mktemp("book"))
    return dict(zip(KINDS, book + site_of(WORKSHEET, tmp_path_factory.mktemp("worksheet")), strict=True))


@pytest.fixture(scope="module", params=ENGINES)
def browser(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as player:
        yield player


@pytest.fixture
def player(browser):
    yield browser
    assert browser.script("return watch.take('faults')") == []


def answers_in(record):
    if record["kind"] == "rebuild":
        return blanks_in(record)
    return record["hidden"] or record["common"]


def give(player, record, answers, way):
    if record["kind"] == "rebuild":
        player.place(record, answers, way)
    elif record["kind"] == "search":
        player.loop(record, answers, way)
    else:
        player.find(record, answers, way)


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
        give(player, record, [first], "type")
        player.wait_until(lambda: progress(player) != untouched, "the first answer")
        begun = progress(player)
        player.reload()
        assert progress(player) == begun

        player.open(address + page.name, PHONE)
        give(player, record, [second], "tap")
        player.wait_until(lambda: progress(player) != begun, "the second answer")
        assert not player.texts("#game.solved")
        give(player, record, rest, "drag")
        player.wait_for("#game.solved")
        assert f"{len(rest) + 2}/{len(rest) + 2}" in player.figures().values()
        player.open(address + "archive.html")
        assert len(player.texts("[data-mark].solved")) == 1
