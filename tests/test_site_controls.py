"""The site's controls: slips of the finger, a rebuild's moves and hints, turning the grid, and small screens."""

import datetime
import itertools
import json

import pytest

import puzzlemill
from browser import DESKTOP, PHONE, Player, blanks_in, chromium, path_in, stop_clock

pytestmark = pytest.mark.slow

WORDS = ["otter", "rainbow", "garden", "window"]
TOPIC = {"title": "Out of doors", "words": WORDS, "text": "A line or two about it, as a teacher might write. " * 3}
PUZZLES = {
    "hunt": {"grids": ["QIT/ZEV/KXB"]},
    "large hunt": {"size": "8x8", "hide": [{word: f"A long clue to the word {word}" * 2} for word in WORDS]},
    "trails": {"kind": "trails", "theme": "ocean", "size": "8x6"},
    "search": {"kind": "search", "size": "9x12", "topics": [TOPIC]},
    "large search": {"kind": "search", "size": "30x30", "hide": WORDS},
    "rebuild": {"kind": "rebuild", "size": "5x5", "difficulty": "easy", "count": 6},
}


def spare_cells(record):
    """The blanks whose letters are in no word."""
    used = {cell for word in record["hidden"] for cell in path_in(record, word)}
    return [cell for cell in blanks_in(record) if cell not in used]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Each puzzle's page and record, by name. The rebuild has a letter that is in no word."""
    folder = tmp_path_factory.mktemp("controls")
    puzzlemill.run({"puzzles": list(PUZZLES.values()), "export": "site"}, out=folder)
    records = [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]
    rebuild = next(record for record in records if record["kind"] == "rebuild" and spare_cells(record))
    chosen = zip(PUZZLES, [*records[: len(PUZZLES) - 1], rebuild], strict=True)
    return {name: (folder / f"site/puzzle-{record['number']:03}.html", record) for name, record in chosen}


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        stop_clock(driver, "2030-01-01T12:00Z")  # which also makes a double tap one, however slow the machine
        yield driver


@pytest.fixture
def player(driver):
    yield Player(driver)
    assert driver.get_log("browser") == []


def start(player, site, name, size=PHONE):
    page, record = site[name]
    player.open(page, size)
    return record


def tap_tiles(player, record, cells):
    tiles = player.tiles(record)
    for cell in cells:
        player.drag([tiles[cell]])


def entered(player):
    return player.script("return document.getElementById('word').value")


def letter(record, cell):
    return record["grid"][cell[0]][cell[1]]


def tile(record, cell):
    return f"[data-cell='{cell[0] * len(record['grid'][0]) + cell[1]}']"


def shown(player, record, *cells):
    return [player.text(tile(record, cell)).upper() for cell in cells]


def put(player, record, cell, home):
    """Drag the letter that belongs at `home` from the tray to `cell`."""
    player.drag([*player.middles(f"#tray [data-letter='{letter(record, home)}']"), player.tiles(record)[cell]])


def seen_at(player, record):
    """Each cell's row and column on the screen, counted from 0."""
    tiles = {cell: (round(y), round(x)) for cell, (x, y) in player.tiles(record).items()}
    rows, columns = (sorted(set(axis)) for axis in zip(*tiles.values(), strict=True))
    return {cell: (rows.index(y), columns.index(x)) for cell, (y, x) in tiles.items()}


def out_of_sight(player, selector):
    """The matches that are covered, or not wholly on the screen."""
    assert player.texts(selector)
    return player.script(
        """return [...document.querySelectorAll(arguments[0])].filter(one => {
          const {left, top, right, bottom} = one.getBoundingClientRect();
          const isOnTop = one.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
          return !isOnTop || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map(one => one.id || one.textContent)""",
        selector,
    )


def test_a_tap_out_of_reach_is_turned_down_and_the_word_goes_on(player, site):
    record = start(player, site, "hunt")
    tap_tiles(player, record, [(0, 2), (0, 1), (2, 2)])
    assert (player.text("#message"), entered(player)) == ("B does not touch I", "TI")
    tap_tiles(player, record, [(1, 1), (1, 1)])
    assert player.text("#message") == "TIE +1"


@pytest.mark.parametrize("leftover", [[(1, 2)], [(2, 0)], [(1, 2), (0, 2)]])
def test_a_drag_leaves_out_what_was_tapped_before_it(player, site, leftover):
    record = start(player, site, "hunt")
    tap_tiles(player, record, leftover)
    player.find(record, ["TIE"], "drag")
    assert player.text("#message") == "TIE +1"


def test_enter_enters_after_a_click_on_delete(player, site):
    start(player, site, "hunt", DESKTOP)
    player.press(*"tiev")
    player.tap("#delete")
    player.press("Enter")
    assert player.text("#message") == "TIE +1"


def test_a_phone_clears_a_word_and_does_not_correct_it(player, site):
    record = start(player, site, "hunt")
    tap_tiles(player, record, [(0, 2), (0, 1)])
    assert player.texts(".picked") == ["I", "T"]
    player.tap("#clear")
    assert (entered(player), player.texts(".picked")) == ("", [])
    assert player.texts("#word[autocorrect=off]")


def test_a_hint_says_that_a_letter_is_in_no_word(player, site):
    record = start(player, site, "rebuild", DESKTOP)
    (spare,) = spare_cells(record)
    player.place(record, [cell for cell in blanks_in(record) if cell != spare], "drag")
    player.tap("#hint")
    assert player.text("#message") == f"{letter(record, spare)} is in no word. It takes the tile that is left over"


def test_a_wrong_letter_is_named_and_then_moved_over_a_reload(player, site):
    record = start(player, site, "rebuild")
    wrong, home = blanks_in(record)[:2]
    put(player, record, wrong, home)
    player.tap("#hint")
    player.reload()
    assert player.text("#message") == f"{letter(record, home)} is in the wrong place"
    assert player.texts(".hinted") == [letter(record, home)]
    player.tap("#hint")
    assert player.text("#message") == f"{letter(record, home)} goes in row {home[0] + 1}, column {home[1] + 1}"
    assert shown(player, record, wrong, home) == ["", letter(record, home)]


def test_a_rebuilds_hint_and_pencil_survive_a_reload(player, site):
    start(player, site, "rebuild")
    player.tap("#hint")
    player.tap("#pencil")
    before = player.texts("#message, .hinted, #pencil[aria-pressed=true]")
    assert before[0].startswith("Try ") and before[-1] == "Pencil"
    player.reload()
    assert player.texts("#message, .hinted, #pencil[aria-pressed=true]") == before


def test_the_arrow_keys_work_after_a_click_in_the_tray(player, site):
    record = start(player, site, "rebuild", DESKTOP)
    first, *_, last = blanks_in(record)
    player.tap(tile(record, first))
    player.tap(f"#tray [data-letter='{letter(record, first)}']")
    player.walk(first, last)
    player.press(letter(record, last)[0].lower())
    assert shown(player, record, first, last) == [letter(record, first), letter(record, last)]


def test_taps_replace_a_letter_in_either_order(player, site):
    record = start(player, site, "rebuild")
    cell, *others = blanks_in(record)[:3]
    put(player, record, cell, cell)
    for other, order in zip(others, (1, -1), strict=True):
        for selector in [tile(record, cell), f"#tray [data-letter='{letter(record, other)}']"][::order]:
            player.tap(selector)
        assert shown(player, record, cell) == [letter(record, other)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_double_tap_places_a_letter_and_does_not_pick_it_up_again(player, site, order):
    record = start(player, site, "rebuild")
    cells = blanks_in(record)[:2]
    for cell in cells:
        first, second = [tile(record, cell), f"#tray [data-letter='{letter(record, cell)}']"][::order]
        for selector in (first, second, second):
            player.tap(selector)
    assert shown(player, record, *cells) == [letter(record, cell) for cell in cells]


def test_a_tap_in_the_tray_spares_a_letter_that_was_just_typed(player, site):
    record = start(player, site, "rebuild", DESKTOP)
    typed, tapped = blanks_in(record)[:2]
    player.place(record, [typed], "type")
    player.tap(f"#tray [data-letter='{letter(record, tapped)}']")
    player.tap(tile(record, tapped))
    assert shown(player, record, typed, tapped) == [letter(record, typed), letter(record, tapped)]


def test_a_drag_swaps_two_letters_and_each_move_can_be_undone(player, site):
    record = start(player, site, "rebuild")
    one, other, third = blanks_in(record)[:3]
    a, b = letter(record, one), letter(record, other)
    put(player, record, one, one)
    put(player, record, other, other)
    player.tap("#pencil")
    player.drag([player.tiles(record)[cell] for cell in (one, other)])
    put(player, record, third, one)
    for state in ([b, a, a], [b, a, ""], [a, b, ""], [a, "", ""]):
        assert shown(player, record, one, other, third) == state
        player.tap("#undo")
    assert player.texts("#undo[aria-disabled=true]")
    player.reload()
    assert shown(player, record, one, other, third) == ["", "", ""]


def test_control_z_undoes(player, site):
    record = start(player, site, "rebuild", DESKTOP)
    cell = blanks_in(record)[0]
    put(player, record, cell, cell)
    player.script("document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'z', ctrlKey: true, bubbles: true}))")
    assert shown(player, record, cell) == [""]


def test_a_full_wrong_grid_says_so(player, site):
    record = start(player, site, "rebuild", DESKTOP)
    (spare,) = spare_cells(record)
    first, *middle, last = [cell for cell in blanks_in(record) if cell != spare]
    put(player, record, first, last)
    put(player, record, last, first)
    player.place(record, [*middle, spare], "drag")  # the last letter breaks no word
    assert player.text("#message").startswith("Full, but not right yet · ")
    player.reload()
    assert " must touch " in player.text("#message")
    player.drag([player.tiles(record)[cell] for cell in (first, last)])
    assert player.texts("#game.solved")


def test_trails_that_touch_differ_in_colour(player, tmp_path):
    puzzles = [{"kind": "trails", "theme": "animals", "size": "8x8", "count": 4}]
    puzzlemill.run({"puzzles": puzzles, "export": "site"}, out=tmp_path)
    records = [json.loads(line) for line in (tmp_path / "puzzles.jsonl").read_bytes().splitlines()]
    assert max(len(record["hidden"]) for record in records) > 8  # more than there are colours
    for record in records:
        player.open(tmp_path / f"site/puzzle-{record['number']:03}.html", DESKTOP)
        player.tap("#give-up")
        player.tap("#reveal")
        faces = player.script(
            "return [...document.querySelectorAll('.tile')].map(el => getComputedStyle(el, ':before').backgroundColor)"
        )
        words = {cell: word for word in record["hidden"] for cell in path_in(record, word)}
        for one, other in itertools.combinations(words, 2):
            if max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1:
                assert (faces[one[0] * 8 + one[1]] == faces[other[0] * 8 + other[1]]) == (words[one] == words[other])


def test_a_turn_moves_the_tiles_and_their_trails_and_keeps_the_word_in_hand(player, site):
    record = start(player, site, "trails")
    first, second, third = record["hidden"][:3]
    player.find(record, [first], "drag")
    *begun, end = path_in(record, second)
    tap_tiles(player, record, begun)
    player.tap("#turn")
    places = seen_at(player, record)
    assert places == {(row, column): (column, 7 - row) for row, column in places}
    lines = player.script(
        """return [...document.querySelectorAll("#lines polyline")].map(line => [...line.points].flatMap(point => {
          const {x, y} = point.matrixTransform(line.getScreenCTM());
          return [x, y];
        }))"""
    )
    tiles = player.tiles(record)
    for line, path in zip(lines, (path_in(record, first), begun), strict=True):
        assert line == pytest.approx([axis for cell in path for axis in tiles[cell]], abs=1)
    tap_tiles(player, record, [end, end])
    player.find(record, [third], "drag")
    assert len(player.texts("#trails polyline")) == 3
    for _ in range(3):
        player.tap("#turn")
    assert all(cell == place for cell, place in seen_at(player, record).items())


def test_arrows_and_hints_follow_a_turn(player, site):
    record = start(player, site, "hunt", DESKTOP)
    player.tap(tile(record, (0, 2)))
    player.tap("#turn")
    player.press("ArrowUp", " ", "ArrowLeft", " ", "Enter")
    assert player.text("#message") == "TIE +1"
    player.tap("#hint")
    player.tap("#turn")
    (cell,) = [cell for cell in player.tiles(record) if player.texts(tile(record, cell) + ".hinted")]
    row, column = seen_at(player, record)[cell]
    assert f"row {row + 1}, column {column + 1}" in player.text("#message")


@pytest.mark.parametrize("name", ["search", "rebuild"])
def test_a_turned_grid_is_played_to_its_end(player, site, name):
    record = start(player, site, name, DESKTOP)
    player.tap("#turn")
    player.play(record, "drag")
    assert player.texts("#game.solved")


@pytest.mark.parametrize("size", [(375, 553), (553, 375), (568, 300), (667, 331), (844, 390), (1280, 620)])
def test_the_grid_and_its_buttons_fit_the_screen_turned_or_not(player, site, size):
    for name in PUZZLES:
        start(player, site, name, size)
        for _ in range(2):
            hidden = out_of_sight(player, "#board, .entry, #tray button, #controls button")
            assert (hidden, player.script("return scrollY")) == ([], 0), name
            assert player.script("return document.documentElement.scrollWidth") <= size[0], name
            if "search" not in name:
                assert player.script("return document.querySelector('.tile').offsetWidth") >= 30, name
            player.tap("#turn")


@pytest.mark.parametrize("size", [(375, 553), (667, 331)])
def test_a_small_screen_shows_a_days_task_and_the_results_buttons(player, tmp_path, size):
    puzzles = [{"kind": "rebuild"}, {"kind": "search", "hide": WORDS}, {"kind": "trails", "theme": "ocean"}]
    config = {"nightly": {"first_date": "2030-01-01"}, "puzzles": puzzles, "export": "site"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("puzzlemill.runs.site.today", lambda _: datetime.date(2030, 1, 1))
        puzzlemill.run(config, out=tmp_path, date="2030-01-01")
    for end, task in (("", ".prompt li:first-child"), ("-2", ".prompt li:first-child"), ("-3", ".prompt h3")):
        player.open(tmp_path / f"site/2030-01-01{end}.html", size)
        assert out_of_sight(player, f"#board, #controls button, {task}") == [], end
        player.tap("#show-result")
        player.wait_for("#result[open]:not(.settling)")
        assert out_of_sight(player, "#result .button") == [], end
