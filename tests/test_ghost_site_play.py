"""ghost.html, played at a phone's size. Chance is seeded, and the page's time passes only when a test says so."""

import json

import pytest

import puzzlemill
from browser import Player, axe_source, chromium
from conftest import ROOT
from engines import ENGINES, served
from test_ghost_site import SEEDED_CHANCE

pytestmark = pytest.mark.slow

SAVED = json.loads((ROOT / "tests/samples/v3/ghost-browser.json").read_bytes())
# Short timers are left alone, as axe-core runs on them.
HELD_TIMERS = """{
  const [held, set, clear] = [new Map(), setTimeout, clearTimeout];
  let count = 0;
  window.setTimeout = (act, delay) => (delay >= 100 ? (held.set(--count, act), count) : set(act, delay));
  window.clearTimeout = (number) => held.delete(number) || clear(number);
  window.passTime = () => held.forEach((act, number) => (held.delete(number), act()));
}"""


def page_of(folder, words, players=2, **config):
    (folder / "list.txt").write_text("\n".join(words.split()), encoding="utf-8")
    words = {"list": str(folder / "list.txt")}
    puzzlemill.run({"words": words, "ghost": {"players": players}, "export": "site", **config}, out=folder / "out")
    return (folder / "out/site/ghost.html").as_uri()


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    """The opener loses with A, as the reply B leads to ABLYX, and wins with Z."""
    return page_of(tmp_path_factory.mktemp("ghost"), "ablyx assume shit zinc zincing zincs")


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": SEEDED_CHANCE + HELD_TIMERS})
        yield driver


class GhostPlayer(Player):
    def begin(self, address, entries=None):
        self.open(address.partition("#")[0])
        self.script(
            "localStorage.clear(); for (const one of Object.entries(arguments[0])) saved.set(...one)", entries or {}
        )
        self.driver.get("about:blank")
        self.open(address, fresh=False)

    def sit_at(self, page, **game):
        start = {"version": 1, "players": 2, "skill": 5, "losers": [], "challenged": False, "named": None}
        self.begin(page, {"ghost:game": start | game})

    def pause(self):
        """Long enough for every robot to move, and for the screen to settle."""
        self.script("passTime()")

    def tap(self, selector, times=1):
        self.pause()
        self.script("window.taps = 0; onclick = () => taps++")
        point = self.middles(selector)[:1]
        for count in range(1, times + 1):
            self.drag(point)
            self.wait_until(lambda count=count: self.script("return taps") == count, "a tap")

    def add(self, letters, times=1):
        for letter in letters:
            self.tap(f"[data-letter='{letter}']", times)
        self.pause()

    def told(self, stage):
        self.wait_for(f"[data-stage='{stage}']")
        return " ".join(self.texts("#told p:not(.unseen)"))

    def tiles(self):
        return "".join(self.texts("#letters b"))

    def scores(self):
        return ["".join(text.split()) for text in self.texts("#seats span")]

    def stored(self, name):
        return self.script("return saved.get(arguments[0])", name)


@pytest.fixture
def player(driver):
    yield GhostPlayer(driver)
    assert driver.get_log("browser") == []


def test_a_whole_game_with_a_reload_in_it_and_every_tap_made_twice(player, page):
    axe = axe_source()
    player.begin(page)
    player.check_access(axe)
    player.tap("[name=skill][value='5']", 2)
    player.tap("#start", 2)
    player.tap("#challenge", 2)  # there is nothing to challenge yet
    player.check_access(axe)
    player.add("ZN", 2)
    assert player.told("ended") == "ZINC is a word. Robot loses the round."
    player.tap("#next", 2)
    player.reload()
    player.pause()
    assert (player.tiles(), player.scores()) == ("Z", ["", "G"])
    player.add("IC", 2)
    assert player.told("ended").endswith("You lose the round. No move of yours was to blame: you never had a safe one.")
    player.check_access(axe)
    for _ in range(4):
        player.tap("#next", 2)
        player.add("Q", 2)
    assert "You are the ghost" in player.told("over")
    assert (player.scores(), player.texts("#rules[open]")) == (["GHOST", "G"], [])


def test_letters_out_of_turn_and_a_new_game_not_begun_lose_nothing(player, page):
    player.sit_at(page, letters="")
    player.press(*"zq1", "Backspace", "Enter")
    player.script("byId('challenge').click()")
    assert (player.tiles(), player.told("turn")) == ("Z", "Robot is thinking…")
    player.tap("#leave")
    player.told("setup")
    player.reload()
    assert player.tiles() == "ZI"


@pytest.mark.parametrize(("untick", "letters"), [(False, "AS"), (True, "AB")])
def test_robots_keep_to_everyday_words_unless_told_not_to(player, page, untick, letters):
    player.begin(page)
    player.tap("[name=skill][value='5']")
    if untick:
        player.tap("#everyday")
    player.tap("#start")
    player.add("A")
    assert player.tiles() == letters


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ({"letters": "ABLYX"}, "when you played A. You could have won with Z (as in ZINC)."),
        ({"letters": "ZI", "challenged": True}, "ZINC answers the challenge. You lose the round. It went wrong when"),
        ({"letters": "ZQX", "challenged": True}, "when you let ZQ pass."),
        ({"letters": "ZQ", "challenged": True}, "No word begins with ZQ. Robot loses the round."),
        ({"letters": "ZIN", "challenged": True, "named": ""}, "at the challenge: ZINC would have done."),
        ({"letters": "ZI", "challenged": True, "players": 6}, "Robot 2 challenges Robot 1. ZINC answers"),
        ({"letters": "SHIT", "losers": [1] * 4}, "S*** is a word. Robot is the ghost. You win!"),
    ],
)
def test_a_round_says_how_it_ended_and_where_it_went_wrong(player, page, game, told):
    player.sit_at(page, **game)
    assert told in player.text("#told").replace("\n\n", " ")


def test_any_listed_word_answers_a_challenge(player, page):
    player.sit_at(page, letters="ZIN", challenged=True)
    player.press("x", "Enter")
    assert "ZINX is not in the word list." in player.told("naming")
    player.check_access(axe_source())
    player.tap("#erase")
    player.add("CS")
    player.tap("#name")
    assert "ZINCS answers the challenge. Robot loses the round." in player.told("ended")


def test_the_referee_keeps_the_best_move_until_asked_and_masks_a_blocked_word(player, page):
    player.begin(page + "#referee")
    player.add("A")
    assert player.told("referee") == "Play goes on. These letters begin ASSUME."
    player.tap("#best")
    assert player.told("referee") == "You can win with B (as in ABLYX)."
    player.add("SS")
    assert player.tiles() == "AS*"
    assert player.told("referee") == "Play goes on. These letters begin ASSUME. The star stands for S."
    player.check_access(axe_source())
    player.tap("#clear")
    player.press(*"zinci")
    assert player.told("referee") == "Play had already ended at ZINC. These letters begin ZINCING."
    player.tap("#clear")
    player.press(*"shits")
    assert player.told("referee") == "No word begins with S****. Play had already ended at S***."
    assert "SHIT" not in "".join(player.driver.page_source.split())


def test_the_drill_remembers_and_asks_a_missed_move_twice_more(player, page):
    player.begin(page + "#drill")
    player.script("byId('first').value = 'A'; byId('first').dispatchEvent(new Event('change', {bubbles: true}))")
    assert (player.tiles(), player.text("#learnt")) == ("A", "Learnt: 0 of 2")
    player.add("Q")
    assert player.told("drill") == "Your sheet plays B (as in ABLYX). Play it to go on."
    player.check_access(axe_source())
    player.add("BYB", 2)  # a second tap answers no further question
    assert player.stored("ghost:drill") == {"version": 1, "due": {"A:B": 1, "ABL:Y": 0}}
    player.add("B")
    assert "You know all these moves!" in player.told("learnt")
    player.reload()
    assert player.text("#learnt").startswith("Learnt: 2 of ")
    for answer, count in (("#keep", 2), ("#forget", 0)):
        player.tap("#restart")
        player.tap(answer)
        assert player.text("#learnt").startswith(f"Learnt: {count} of ")


def test_the_saved_sample_still_opens(player, page):
    player.begin(page, SAVED)
    assert (player.tiles(), player.scores()) == ("ABL", ["GH", "", "G"])
    assert player.text("#seats li").startswith("You (seat 1)")
    player.add("Q")
    player.tap("#next")
    assert player.text("#seats li").startswith("You (seat 3)")
    player.begin(page, SAVED)
    player.tap("[href='#drill']")
    player.told("drill")
    assert player.text("#learnt").startswith("Learnt: 1 of ")


@pytest.mark.parametrize("entry", [7, {"version": 1}, SAVED["ghost:game"] | {"skill": 9}, {"version": 2, "new": 1}])
def test_a_damaged_entry_is_passed_over_and_a_later_one_is_left_alone(player, page, entry):
    player.begin(page, dict.fromkeys(SAVED, entry))
    player.tap("#start")
    player.add("Z")
    assert player.tiles().startswith("Z")
    assert (player.stored("ghost:game") == entry) == (entry == {"version": 2, "new": 1})


def test_keys_are_spelt_as_the_language_plays_them(player, tmp_path):
    for code, words, typed, tiles in (("es", "ñandú niño", "ñandú", "ÑANDU"), ("de", "größe", "größ", "GROESS")):
        (tmp_path / code).mkdir()
        player.begin(page_of(tmp_path / code, words, language=code) + "#referee")
        for key in typed:
            player.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
        assert player.tiles() == tiles


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_round_from_a_host_in_the_other_browsers(engine, tmp_path):
    page_of(tmp_path, "zinc")  # a perfect player then has no choice to make
    with served(tmp_path / "out/site") as host, ENGINES[engine](tmp_path) as player:
        player.open(host + "ghost.html")
        for selector in ("[name=skill][value='5']", "#start", "[data-letter='Z']"):
            player.tap(selector)
        player.wait_for("#challenge[aria-disabled='false']")
        player.reload()
        player.tap("[data-letter='N']")
        player.wait_for("[data-stage='ended']")
        assert player.texts("#told p")[:2] == ["ZINC is a word.", "Robot loses the round."]
