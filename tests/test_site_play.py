"""The site, played in Chromium."""

import datetime
import json
import shutil
from typing import NamedTuple

import pytest

import puzzlemill
from browser import DESKTOP, PHONE, Player, axe_source, blanks_in, chromium, path_in, stop_clock
from engines import served

pytestmark = pytest.mark.slow

# Small, as each touch takes a frame.
FEED = {
    "nightly": {"first_date": "2030-01-01"},
    "export": "site",
    "puzzles": [
        {"title": "Hunt", "grids": ["QIT/ZEV/KXB"]},
        {"title": "Trails", "kind": "trails", "theme": "ocean", "shape": [".xx.", "xxxx", "xxxx", ".xxx"]},
        {"title": "Rebuild", "kind": "rebuild", "size": "3x3", "difficulty": "easy"},
    ],
}
ODD = "</script><img src=x>\"'&amp;{{7}}"
KINDS = "hunt", "trails", "rebuild"


class Puzzle(NamedTuple):
    page: object
    record: dict


def records_in(folder):
    return [json.loads(line) for line in (folder / "puzzles.jsonl").read_bytes().splitlines()]


def day_of(site, date):
    pages = [site / f"{date}{end}.html" for end in ("", "-2", "-3")]
    return dict(zip(KINDS, map(Puzzle, pages, records_in(site.parent / date)), strict=True))


def publish(folder, day):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("puzzlemill.runs.site.today", lambda _: datetime.date(2030, 1, day))
        puzzlemill.run(FEED, out=folder, date=f"2030-01-{day:02}")
    return day_of(folder / "site", f"2030-01-{day:02}")


def book_of(folder, puzzles, **book):
    puzzlemill.run({"puzzles": puzzles, "book": book, "export": "site"}, out=folder)
    return [Puzzle(folder / f"site/puzzle-{record['number']:03}.html", record) for record in records_in(folder)]


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return publish(tmp_path_factory.mktemp("feed"), 1)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """In which every piece of the user's text is markup."""
    puzzles = [
        {"title": ODD, "size": "3x3", "common_words": {"min": 12, "max": 16}},
        {"hide": [{"garden": ODD}, {"window": "Pane"}]},
    ]
    labels = {"site_already": ODD + " {word}", "site_hint": ODD, "site_archive": ODD}
    return book_of(tmp_path_factory.mktemp("book"), puzzles, title=ODD, subtitle=ODD, instructions=ODD, labels=labels)


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        stop_clock(driver, "2030-01-01T12:00Z")
        yield driver


@pytest.fixture
def player(driver):
    yield Player(driver)
    assert driver.get_log("browser") == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("hands", ["touch", "mouse", "keyboard"])
def test_each_kind_is_played_to_its_end_over_a_reload(player, today, kind, hands):
    page, record = today[kind]
    player.open(page, PHONE if hands == "touch" else DESKTOP)
    player.play(record, "type" if hands == "keyboard" else "tap", slice(1))
    player.reload()
    assert not player.texts("#game.solved")
    player.play(record, "type" if hands == "keyboard" else "drag", slice(1, None))
    figures = player.figures()
    assert (figures["Day streak"], figures["Hints"]) == ("1", "0")
    assert player.text("#result-title") == ("Every word!" if kind == "hunt" else "Solved!")
    assert player.texts(".tabs .solved") == [kind.title()]
    assert not [word for word in record["common"] if word in player.text("#share")]
    if hands == "keyboard":
        player.press("Tab", "Enter")
    else:
        player.tap("#copy")
    player.wait_for("#copied:not(:empty)")
    assert player.text("#copied") == "Copied"


def test_progress_saved_by_an_earlier_release_still_opens(player, today):
    page, record = today["hunt"]
    player.open(page)
    name = f"puzzlemill:{page.parent.as_uri().removeprefix('file://')}/:game:{record['id']}"
    player.script("localStorage.setItem(...arguments)", name, '{"found":["TIE"],"hints":{"TIE":2},"revealed":false}')
    player.reload()
    player.tap("#show-result")
    figures = player.figures()
    assert (player.texts("#found .done"), figures["Point"], figures["Hints"]) == (["TIE"], "1", "2")


def test_it_says_why_a_word_fails(player, today):
    player.open(today["hunt"].page)
    said = [player.type(word) for word in ("it", "cat", "bit", "zeb", "tie", "tie")]
    assert said == [
        "Too short: words need 3 letters",
        "There is no C on the grid",
        "BIT cannot be traced on the grid",
        "ZEB is not in the word list",
        "TIE +1",
        "You already have TIE",
    ]


def test_a_hunt_counts_dims_and_finishes_at_its_top_target(player, book):
    page, record = book[0]
    player.open(page, DESKTOP)
    bonus, words = record["bonus"][0], sorted(record["common"], key=len, reverse=True)
    assert player.type(bonus).startswith("Bonus word!")
    assert player.texts("#found .bonus li") == [bonus]
    assert player.text("#found-count") == f"0 of {len(words)}"
    assert record["featured_clue"] in player.text("#star")
    while int(player.text("#points")) < record["targets"][-1]:
        assert not player.texts("#result[open]")
        player.type(words.pop(0))
    assert player.text("#result[open] h2") == "Expert!"
    assert len(words) > 1
    player.find(record, words[:-1], "type")
    total = sum(len(word) == len(words[-1]) for word in record["common"])
    assert player.text("#found .count") == f"{total - 1} of {total}"
    lit = {tile.upper() for tile in player.texts(".tile:not(.spent)")}
    assert lit == {record["grid"][row][column] for row, column in path_in(record, words[-1])}


def test_the_grid_stays_put_when_the_star_word_shortens_its_card(player, book):
    page, record = book[0]
    player.open(page)
    player.script("document.querySelector('#star-word').dataset.pattern += '_'.repeat(60); layOut()")
    before = player.tiles(record)
    player.type(record["featured"])
    assert player.texts("#star.won") and player.tiles(record) == before


def test_a_wobbly_diagonal_takes_no_neighbour(player, today):
    page, record = today["hunt"]
    player.open(page)
    tiles = player.tiles(record)
    t, e, j = tiles[0, 2], tiles[1, 1], tiles[1, 2]
    off_course = [(t[axis] + e[axis]) * 0.3 + j[axis] * 0.4 for axis in (0, 1)]
    player.drag([t, off_course, e])
    assert player.text("#message").startswith("Too short")


@pytest.mark.parametrize("kind", KINDS)
def test_hints_grow_until_they_give_the_answer(player, today, kind):
    page, record = today[kind]
    player.open(page)
    player.play(record, "drag", slice(1))  # a flick, after which Chromium would drop a tap
    said = []
    for _ in range(3):
        player.tap("#hint")
        said.append(player.text("#message"))
    assert len(set(said)) == 3
    if kind == "rebuild":
        assert len(player.texts(".tile.blank")) == len(blanks_in(record)) - 2
    else:
        word = said[2].removeprefix("Try ")
        assert word in record["common"] and word not in said[0] + said[1]


def test_the_grid_is_played_with_arrows_and_space(player, today):
    page, record = today["hunt"]
    player.open(page, DESKTOP)
    for _ in range(20):
        if not player.texts(".tile:focus"):
            player.press("Tab")
    path = path_in(record, "TIE")
    for start, end in zip([(0, 0), *path], path, strict=False):
        player.walk(start, end)
        player.press(" ")
    assert player.driver.switch_to.active_element.accessible_name == "E, row 2, column 2"
    player.press("Enter")
    assert player.text("#message[role=status]") == "TIE +1"


def test_a_streak_runs_on_and_breaks_and_earlier_days_reveal(player, tmp_path):
    streaks = []
    for day in (1, 2, 3, 4):
        page, record = publish(tmp_path, day)["trails"]
        if day != 3:
            player.open(page, fresh=False)
            assert not player.texts("#give-up")
            player.play(record, "type")
            streaks.append(player.figures()["Day streak"])
    assert streaks == ["1", "2", "1"]
    player.open(tmp_path / "site/archive.html", fresh=False)
    assert player.texts(".days .solved") == ["1", "2", "4"]
    page, record = day_of(tmp_path / "site", "2030-01-03")["trails"]
    player.open(page, fresh=False)
    player.tap("#give-up")
    player.tap("#reveal")
    assert sorted(player.texts(".chips .missed")) == sorted(record["hidden"])


def test_it_plays_in_a_frame_that_has_no_storage(player, today, tmp_path):
    page, record = today["trails"]
    shutil.copytree(page.parent, tmp_path / "games")
    (tmp_path / "index.html").write_text(
        '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">'
        f'<iframe src="games/{page.name}" sandbox="allow-scripts" width="400" height="700" style="border: 0"></iframe>'
    )
    with served(tmp_path) as address:
        player.open(address, DESKTOP)
        player.driver.switch_to.frame(0)
        assert player.script("try { localStorage } catch (error) { return error.name }") == "SecurityError"
        player.play(record, "drag")
        assert player.figures()["Day streak"] == "1"


def test_the_users_text_stays_text(player, book):
    page, record = book[0]
    player.open(page)
    word = record["common"][0]
    assert [player.type(word), player.type(word)][1] == f"{ODD} {word}"
    assert player.texts("h1, h2 small, #hint") == [ODD] * 3
    for other in (page, book[1].page, page.with_name("archive.html")):
        player.open(other)
        assert player.driver.title.startswith(ODD)
        assert not player.texts("img, body script")


def test_a_childs_list_is_the_whole_task_in_small_letters_with_no_scores(player, tmp_path):
    ((page, record),) = book_of(tmp_path, [{"hide": ["garden", "ice cream"]}], scoring=False, letters="lower")
    player.open(page)
    assert "".join(player.texts(".tile")) == "".join(map("".join, record["grid"])).lower()
    assert [player.type("ice"), player.type("GARDEN")] == ["Bonus word! ice", "garden found"]
    assert not player.texts(".score")
    player.type("ice cream")
    assert player.figures() == {"Words": "2/2", "Bonus word": "1", "Hints": "0"}


def test_axe_finds_nothing_and_a_phone_needs_no_scrolling_sideways(player, today, book):
    axe = axe_source()
    for kind in KINDS:
        page, record = today[kind]
        player.open(page)
        player.play(record, "type", slice(2))
        player.tap("#hint")
        player.check_access(axe)
    player.play(record, "tap", slice(2, None))
    player.figures()
    player.check_access(axe)
    player.open(page.with_name("archive.html"), fresh=False)
    player.check_access(axe)
    player.open(book[1].page)
    player.type("garden")
    player.tap("#give-up")
    player.tap("#reveal")
    player.check_access(axe)
    player.tap("[data-open=help]")
    player.check_access(axe)
