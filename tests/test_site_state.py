"""The site never loses or misstates a game. Played in Chromium, at a phone's size."""

import base64
import json
import re
import shutil
from types import SimpleNamespace

import pytest

import puzzlemill
from browser import Player, axe_source, chromium, path_in
from conftest import ROOT
from engines import served
from pdfs import pages_of
from puzzlemill.kinds.view import Wording
from puzzlemill.products.site.game import earning_words

pytestmark = pytest.mark.slow

PUZZLES = {
    "hunt": {"grids": ["QIT/ZEV/KXB"]},
    "trails": {"kind": "trails", "theme": "ocean", "shape": [".xx.", "xxxx", "xxxx", ".xxx"]},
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
    player.reload()
    stop_timers(player)
    player.tap("#restart")
    player.drag(player.middles("#erase"))
    player.press("Enter")
    assert player.texts("#again[open]")
    player.reload()
    assert player.texts("#game.solved")


@pytest.mark.parametrize("kind", PUZZLES)
def test_a_game_played_after_seeing_the_answers_says_so(player, site, kind):
    page, record = site[kind]
    player.open(page)
    for button in ("#give-up", "#reveal", "#restart", "#erase"):
        player.tap(button)
    player.reload()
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
    player.reload()
    assert len(player.texts(".tile.taken")) == len(first + second + third)


def test_a_question_left_open_in_one_tab_cannot_erase_anothers_new_game(player, site):
    page, _ = site["hunt"]
    driver = player.driver
    player.open(page)
    for button in ("#give-up", "#reveal", "#restart"):
        player.tap(button)
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    try:
        player.open(page, fresh=False)
        player.tap("#restart")
        player.tap("#erase")
        player.type("tie")
    finally:
        driver.close()
        driver.switch_to.window(first)
    player.wait_for("#found .done")
    assert not player.texts("dialog[open]")


def test_another_sites_frame_warns_and_leads_to_a_tab_with_the_game_so_far(player, site, tmp_path):
    page, record = site["trails"]
    word, driver = record["hidden"][0], player.driver
    with served(page.parent) as games, served(tmp_path) as host:
        (tmp_path / "index.html").write_text(
            '<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">'
            f'<body style="margin: 0"><iframe src="{games}{page.name}" width="360" height="630" style="border: 0">'
        )
        player.open(f"{games}{page.name}")
        assert player.texts("#not-kept[hidden]")
        player.open(host)
        driver.switch_to.frame(0)
        assert player.text("#not-kept:not([hidden])") == "Your progress may not be kept here. Play in a new tab"
        player.find(record, [word], "drag")
        player.script("localStorage.clear()")  # as Safari does
        framing = driver.current_window_handle
        player.follow("#own-tab")
        (tab,) = player.wait_until(lambda: set(driver.window_handles) - {framing}, "the new tab")
        driver.switch_to.window(tab)
        try:
            player.wait_for(".tile.taken")
            assert (driver.current_url, len(player.texts(".tile.taken"))) == (f"{games}{page.name}", len(word))
        finally:
            driver.close()
            driver.switch_to.window(framing)


def test_storage_that_is_full_is_told_of(player, site):
    player.open(site["hunt"][0])
    player.script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.type("tie")
    assert player.text("#not-kept:not([hidden])") == "Your progress may not be kept here."
    player.check_access(axe_source())


@pytest.mark.parametrize("scoring", [True, False])
def test_the_words_that_a_hunt_asks_for_come_first_and_are_its_finish(player, tmp_path, scoring):
    ((page, record),) = site_of(tmp_path, {"hunt": {"theme": "christmas"}}, book={"scoring": scoring}).values()
    player.open(page)
    assert player.text(".goals .prompt #task") == "Find them all to solve the puzzle."
    assert player.texts(".lists #star") and not player.texts(".goals #star")
    player.find(record, record["hidden"][:-1], "type")
    assert not player.texts("#result[open]")
    player.type(record["hidden"][-1])
    assert player.texts("#result[open].won h2, #task") == ["✓ Solved!", "Solved!"]
    for button in ("#play-on", "#give-up", "#reveal", "#see-result"):
        player.tap(button)
    assert player.text("#result-title") == "Solved! · Answers shown"


@pytest.mark.parametrize("kind", ["hunt", "trails"])
def test_a_pupil_sees_words_as_typed_the_right_task_and_no_dictionary(player, tmp_path, kind):
    typed = ["it's", "don't", "Monday", "ice cream"]
    section = {"kind": kind, "hide": typed, "count": 1, "hints": "jumbles"}
    book = {"style": "worksheet", "letters": "lower", "scoring": False}
    ((page, _),) = site_of(tmp_path, {kind: section}, book=book).values()
    player.open(page)
    assert [player.type(word) for word in typed[:3]] == ["it's found", "don't found", "Monday found"]
    assert player.type("monday") == "You already have Monday"
    for _ in range(3):
        player.tap("#hint")
    assert player.text("#message") == "Try ice cream"
    assert player.texts(".clues .done") == typed[:3]
    assert not player.texts("#look-up")
    assert "as many words as you can" not in player.script("return document.querySelector('#help').textContent")


@pytest.mark.parametrize("kind", ["hunt", "trails", "search"])
def test_a_hint_is_still_there_after_a_reload(player, site, kind):
    player.open(site[kind][0])
    player.tap("#hint")
    player.tap("#hint")
    hint = player.text("#message")
    player.reload()
    assert "starting" in hint and player.text("#message") == hint


def test_an_answer_entered_backwards_is_nearly_right(player, site):
    page, record = site["trails"]
    player.open(page)
    assert player.type(record["featured"][::-1]) == "Nearly! Try it the other way round"
    assert not player.texts(".tile.taken")


def test_a_found_word_links_to_a_dictionary_of_its_own_language(player, tmp_path):
    puzzles = {"hunt": {"hide": ["canción", "otoño"], "count": 1}}
    ((page, _),) = site_of(tmp_path, puzzles, words={"list": "es"}).values()
    player.open(page)
    assert player.texts("#look-up[hidden]")
    player.type("cancion")
    links = player.script("return [...document.querySelectorAll('#look-up:not([hidden]) a')].map(one => one.href)")
    assert links == ["https://es.wiktionary.org/w/index.php?search=canci%C3%B3n"]


@pytest.fixture(scope="module")
def trails(tmp_path_factory):
    """With room for plenty of other words."""
    return site_of(tmp_path_factory.mktemp("trails"), {"trails": {"kind": "trails", "theme": "ocean"}})["trails"]


def use_up_a_hint(player, record):
    """Gives the words that could earn the next one."""
    for _ in range(3):
        player.tap("#hint")
    word = player.text("#message").removeprefix("Try ")
    assert "found" in player.type(word)
    taken = set(path_in(record, word.replace(" ", "")))
    others = [one for one in record["common"] if len(one) >= 4 and not {one, one[::-1]} & set(record["hidden"])]
    return [one for one in others if not taken & set(path_in(record, one))]


def test_three_other_words_earn_a_hint_in_trails_over_a_reload(player, trails):
    page, record = trails
    player.open(page)
    first, second, third, *_ = use_up_a_hint(player, record)
    assert player.type(first) == f"{first} is not hidden here, but counts towards a hint: 1 of 3"
    player.reload()
    assert player.type(first) == f"You already have {first}"
    player.type(second)
    player.tap("#hint")
    assert player.text("#message").startswith("For a hint, find other words of 4+ letters")
    assert not player.texts(".tile.hinted")
    assert player.type(third).endswith("earns you a hint!")
    player.tap("#hint")
    assert player.texts(".tile.hinted")
    player.tap("#look-up summary")
    player.check_access(axe_source())


def test_a_stuck_player_gets_a_hint_by_waiting_or_when_other_words_run_out(player, trails):
    page, record = trails
    player.open(page)
    use_up_a_hint(player, record)
    for seconds, is_given in ((0, False), (59, False), (60, True)):
        player.script("const now = arguments[0] * 1000; Date.now = () => now", seconds)
        player.tap("#hint")
        assert bool(player.texts(".tile.hinted")) == is_given
    player.find(record, sorted(record["hidden"], key=len)[1:], "type")
    player.tap("#hint")
    assert player.texts(".tile.hinted")


def told_to(page):
    return json.loads(base64.b64decode(re.search(r'data-answers="([^"]*)"', page.read_text(encoding="utf-8"))[1]))


def test_children_earn_nothing_and_get_no_dictionary(tmp_path, trails):
    ((page, _),) = site_of(tmp_path, {"trails": PUZZLES["trails"]}, words={"common": "kids"}).values()
    assert told_to(trails[0])["others"] and told_to(trails[0])["dictionary"]
    assert (told_to(page)["others"], told_to(page)["dictionary"]) == ("", None)


def test_no_short_or_blocked_word_earns_a_hint():
    view = SimpleNamespace(others=["PLANE", "PLAN", "PAN", "LANE"])
    assert earning_words(view, Wording({}, "auto", blocked=frozenset({"LANE"}))) == ["PLAN", "PLANE"]


def test_a_worksheets_grids_and_clues_have_the_letters_and_numbers_of_its_sheets(mill):
    words = ["island", "knife", "castle", "rabbit", "summer", "puzzle"]
    mill.write("words.txt", "".join(f"{word} - Riddle {word[::-1]}\n" for word in words))
    mill("worksheet", "words.txt", "--site", "--versions", 2, "--size", "4x4", "--out", "out")
    printed = re.findall(r"(\d)\.\s+([A-Z])\s+Riddle (\w+)", " ".join(pages_of(mill.folder / "out/book.pdf")[:2]))
    played = []
    for path in sorted((mill.folder / "out/site").glob("puzzle-*.html")):
        page = path.read_text(encoding="utf-8")
        (letter,) = re.findall(r"<h2>Grid (\w)", page)
        played += [(number, letter, clue) for number, clue in re.findall(r'<li value="(\d)">Riddle (\w+)', page)]
    assert len(played) == 12 and sorted(played) == sorted(printed)


def test_progress_saved_by_the_first_site_is_still_there_for_each_kind(player, mill):
    """browser.json is what that site left in a browser, after some play at each of the sample book's puzzles."""
    shutil.copytree(ROOT / "tests/samples/v2", mill.folder, dirs_exist_ok=True)
    mill("run", "book.yaml", "--out", "book", "--set", "export=[site]")
    site = mill.folder / "book/site"
    player.open(site / "archive.html")
    prefix = f"puzzlemill:{site.as_uri().removeprefix('file://')}/:"
    for name, text in mill.json("browser.json").items():
        player.script("localStorage.setItem(...arguments)", prefix + name, text)

    player.open(site / "puzzle-001.html", fresh=False)
    assert (player.texts("#found .done"), player.text("#message")) == (["ADD", "AHEAD"], "6 letters, starting DEC")
    player.open(site / "puzzle-002.html", fresh=False)
    assert player.texts("#game.solved #found-count") == ["8 of 8"]
    player.open(site / "puzzle-003.html", fresh=False)
    assert len(player.texts("#found .missed")) == 8
    player.open(site / "puzzle-005.html", fresh=False)
    assert player.texts("[data-cell='0'], [data-cell='1'], [data-cell='11'] .notes") == ["W", "S", "P"]
    player.tap("#show-result")
    assert player.figures()["Hints"] == "2"
    player.open(site / "puzzle-004.html", fresh=False)
    assert (len(player.texts(".tile.taken")), player.text("#message")) == (9, "6 letters, starting PLA")
    player.type("planet")
    assert player.figures() == {"Words": "3/3", "Hints": "2"}
    player.open(site / "archive.html", fresh=False)
    marks = [player.texts(f"a.{mark}") for mark in ("started", "revealed", "solved")]
    assert marks == [["1", "5"], ["3"], ["2", "4"]]


def test_a_themes_words_are_all_in_the_grids_capitals(tmp_path):
    puzzles = {"trails": {"kind": "trails", "theme": "animals"}}
    ((page, _),) = site_of(tmp_path, puzzles, language="fr").values()
    typed = told_to(page)["typed"]
    assert any(word != text for word, text in typed.items()) and all(text.isupper() for text in typed.values())
