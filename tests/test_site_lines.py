"""Word searches on the site, played in Chromium."""

import json

import pytest

import puzzlemill
from browser import DESKTOP, PHONE, Player, axe_source, chromium, path_in

pytestmark = pytest.mark.slow

TYPED = {"ICECREAM": "ice cream", "OTTER": "otter", "PARIS": "Paris", "RAIN": "rain", "RAINBOW": "rainbow"}
MESSAGE = "Well done, <b>Jo!"
CLUE = "River <i>acrobat"
SEARCH = {"kind": "search", "hide": list(TYPED.values()), "difficulty": "hard"}
PUZZLES = {
    "plain": {**SEARCH, "size": "15x15", "message": MESSAGE},
    "large": {**SEARCH, "size": "30x30"},
    "clued": {**SEARCH, "size": "8x8", "hide": [{"otter": CLUE}, "Paris"]},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Each puzzle's page and record, by name."""
    folder = tmp_path_factory.mktemp("searches")
    puzzlemill.run({"puzzles": list(PUZZLES.values()), "export": "site"}, out=folder)
    records = [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]
    pages = [folder / f"site/puzzle-{record['number']:03}.html" for record in records]
    return dict(zip(PUZZLES, zip(pages, records, strict=True), strict=True))


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        yield driver


@pytest.fixture
def player(driver):
    yield Player(driver)
    assert driver.get_log("browser") == []


def ends(record, word):
    path = path_in(record, word)
    return path[0], path[-1]


def ticked(player):
    return [text.replace("✓", "").strip() for text in player.texts(".prompt .done")]


@pytest.mark.parametrize(
    ("way", "screen"), [("drag", PHONE), ("tap", PHONE), ("drag", DESKTOP), ("tap", DESKTOP), ("type", DESKTOP)]
)
def test_it_is_played_to_its_message_over_a_reload(player, site, way, screen):
    page, record = site["plain"]
    player.open(page, screen)
    for count, word in enumerate(TYPED, 1):
        assert "Well done" not in player.script("return document.body.textContent")
        player.loop(record, [word], way)
        if count == 1:
            assert player.text("#message") == "ice cream found · 1 of 5"
            player.reload()
        assert ticked(player) == list(TYPED.values())[:count]
        assert len(player.texts("#trails rect")) == count
    assert player.figures() == {"Words": "5/5", "Hints": "0"}
    assert player.texts(".secret") == [MESSAGE, MESSAGE]
    assert "".join(player.texts(".tile.unused")) == record["message"]
    assert not [word for word in [*TYPED, "WELL"] if word in player.text("#share").upper()]


def test_a_wobbly_finger_is_forgiven_but_the_next_line_is_not_the_word(player, site):
    page, record = site["plain"]
    player.open(page)
    tiles = player.tiles(record)
    pitch = tiles[0, 1][0] - tiles[0, 0][0]
    assert pitch >= 22
    path = path_in(record, "RAINBOW")
    if path[0][0] == path[-1][0]:
        beside = [(abs(row - 1), column) for row, column in path]
    else:
        shift = 1 if max(column for _, column in path) < 14 else -1
        beside = [(row, column + shift) for row, column in path]
    player.drag([tiles[cell] for cell in beside])
    assert player.text("#message").endswith("is not one of this puzzle's words")

    # Every point but the first is on a wrong tile, and the last is too.
    points = [tiles[cell] for cell in path]
    sway = 0.7 * pitch
    player.drag([points[0], *((x, y + sway * (-1) ** step) for step, (x, y) in enumerate(points[1:]))])
    assert ticked(player) == ["rainbow"]
    player.loop(record, ["RAINBOW"], "drag")
    assert player.text("#message") == "You already have rainbow"
    player.drag(points[:4])
    assert (player.text("#message"), ticked(player)) == ("Look for rain in a place of its own", ["rainbow"])


def test_a_stray_tap_costs_nothing(player, site):
    page, record = site["plain"]
    player.open(page)
    tiles = player.tiles(record)
    for cell, picked in [((0, 0), 1), ((1, 2), 1), ((1, 2), 0), ((7, 7), 1)]:
        player.drag([tiles[cell]])
        assert player.texts(".tile[aria-pressed=true]") == [record["grid"][cell[0]][cell[1]]] * picked
    player.loop(record, ["OTTER"], "drag")
    assert (ticked(player), player.texts(".picked")) == (["otter"], [])


def test_the_largest_grid_is_played_on_a_phone_whole_and_enlarged(player, site):
    page, record = site["large"]
    player.open(page)
    tiles = player.tiles(record)
    player.drag([(tiles[cell][0] + 2, tiles[cell][1] + 9) for cell in ends(record, "OTTER")])
    assert ticked(player) == ["otter"]

    player.tap("#zoom")
    assert player.script("return document.querySelector('.tile').offsetWidth") >= 30
    for row, column in ends(record, "ICECREAM"):
        tile = f"[data-cell='{row * 30 + column}']"
        player.script("document.querySelector(arguments[0]).scrollIntoView({block: 'nearest'})", tile)
        player.drag([player.tiles(record)[row, column]])
        player.script("document.getElementById('frame').scrollTo(0, 0)")
        player.swipe([(x, 300) for x in (300, 260, 220, 180)])
        assert player.script("return document.getElementById('frame').scrollLeft") > 0
    assert ticked(player) == ["ice cream", "otter"]


def test_a_tap_that_stops_the_enlarged_grid_gliding_keeps_the_end_that_was_picked(player, site):
    player.open(site["large"][0])
    player.tap("#zoom")
    player.tap("[data-cell='0']")
    # Chromium marks such a touch as one that cannot be cancelled. A real glide might be over before the tap.
    player.script("Object.defineProperty(TouchEvent.prototype, 'cancelable', {value: false})")
    player.tap("[data-cell='32']")
    assert player.texts("[data-cell='0'][aria-pressed=true]")


def test_clues_keep_their_answers_until_found_or_shown_and_hints_lead_to_one(player, site):
    page, record = site["clued"]
    player.open(page)
    assert CLUE in player.text(".clues")
    assert player.texts("[data-answer]") == ["", ""]
    for count in (1, 3, 5):
        player.tap("#hint")
        assert len(player.texts(".hinted")) == count
    assert player.text("#message") == "Try otter"  # as it was typed
    player.loop(record, ["OTTER"], "tap")
    assert sorted(player.texts("[data-answer]")) == ["", "otter"]
    player.tap("#give-up")
    player.tap("#reveal")
    assert player.texts(".clues .missed") == ["Paris"]
    assert (len(player.texts("#trails rect")), len(player.texts("#trails .missed"))) == (2, 1)
    player.tap("#restart")
    player.tap("#erase")
    assert (player.texts("#trails rect"), player.texts("[data-answer]")) == ([], ["", ""])


def test_axe_finds_nothing_and_a_phone_needs_no_scrolling_sideways(player, site):
    axe = axe_source()
    page, record = site["plain"]
    player.open(page)
    player.loop(record, ["OTTER"], "drag")
    player.tap("#hint")
    player.check_access(axe)
    for word in TYPED.keys() - {"OTTER"}:
        player.loop(record, [word], "drag")
    player.figures()
    player.check_access(axe)
    player.tap("#result .close")
    player.check_access(axe)
