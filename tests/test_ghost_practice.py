"""Bluffs, challenges and the drill."""

import io
import json
import re

import pytest

import puzzlemill
from puzzlemill.ghost.game import Game
from puzzlemill.ghost.opponent import Opponent
from puzzlemill.ghost.players import SKILLS, Skill
from puzzlemill.words.choice import WordChoice


@pytest.fixture
def play(mill, monkeypatch):
    """Plays the typed lines, with a comma between them, against players who never blunder."""

    def played(words, typed, *options, nerve=SKILLS[5][2:]):
        mill.write("list.txt", "\n".join(words.split()))
        monkeypatch.setitem(SKILLS, 5, Skill(0, 100, *nerve))
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace(",", "\n") + "\n"))
        return " ".join(mill("ghost", "play", "--words", "list.txt", "--skill", 5, "--seed", 1, *options).out.split())

    return played


def test_a_wrong_challenge_loses_to_the_word_that_is_named(play):
    shown = play("able", "!,a,!")
    assert "nothing to challenge yet" in shown
    assert "names ABLE. You lose the round. It went wrong when you challenged AB. You could have won with ABL" in shown


def test_a_cornered_computer_bluffs_and_can_be_challenged(play):
    bluffer = (100, 0, 100, 0)
    shown = play("able", "a,l,?,!", nerve=bluffer)
    assert "Type ! to challenge" in shown
    assert "leads to no word. The computer loses the round." in shown
    assert "you could have challenged" in play("able", "a,l,e", nerve=bluffer)


def test_a_bluff_of_yours_is_challenged_or_passes(play):
    assert "ABS leads to no word. You lose" in play("able blabs", "a,s")
    assert "The computer loses" in play("able blabs", "a,s,!", nerve=(0, 0, 0, 0))
    assert "ABQ leads to no word. You lose" in play("able blabs", "a,q", nerve=(0, 0, 0, 0))


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("cat,xystus", "XYSTUS is in the list. The computer loses"),
        ("xyster", "XYSTER is not in the list. You lose the round. It went wrong at the challenge: XYSTUS would"),
        ("", "You lose the round. It went wrong at the challenge"),
    ],
)
def test_when_you_are_doubted_you_name_a_word(play, answer, told):
    assert told in play("able xystus", f"x,s,{answer}", nerve=(0, 0, 100, 100))


def test_three_play_in_turn_and_hints_are_for_three(play):
    shown = play("jail joker", "?,j,quit", "--players", 3)
    assert "You have seat 1. _ > Hint: no letter is safe here. Your best chance is J (as in JOKER)" in shown
    shown = play("jail", "?,j,l,i,a", "--players", 3)
    for told in (
        "every word ends on you",
        "Computer 2 plays I, making JAI. JAI_ > JAIL is a word. You lose",
        "Computer 1 starts. You have seat 3.",
        "Computer 2 starts. You have seat 2.",
        "You: G Computer 1: G Computer 2: G",
    ):
        assert told in shown


def test_a_fragment_is_never_masked(play):
    assert "making ASS." in play("assume", "x,s")


@pytest.mark.parametrize("level", SKILLS)
def test_each_skill_bluffs_and_challenges_with_its_chances(level):
    game = Game(WordChoice(("ABLE", "BLABS", "XYSTUS"), common=("ABLE", "BLABS")), 4, "ghost")
    opponent = Opponent(game.seats(2), level, 1)

    def percent(happens):
        return sum(happens() for _ in range(1500)) / 15

    found = [
        percent(lambda: opponent.play("ABL")[1] != "ABLE"),
        percent(lambda: opponent.play("AB")[1] != "ABL"),
        percent(lambda: opponent.challenges("ABS")),
        percent(lambda: opponent.challenges("XYS")),
    ]
    assert found == pytest.approx(SKILLS[level][2:], abs=4)
    assert (found[0] > 0, found[1] > 0) == (level < 5, level < 4)
    assert percent(lambda: opponent.challenges("ABL")) == 0


@pytest.mark.parametrize(
    ("fragment", "options", "word"),
    [
        ("ghos", [], "GHOST"),
        ("ghost", [], "GHOST"),
        ("ghx", [], None),
        ("hythm", ["--variant", "superghost"], "RHYTHM"),
    ],
)
def test_judge_names_a_word(mill, fragment, options, word):
    mill.write("list.txt", "ghost\nghostly\nrhythm")
    options = [*options, "--words", "list.txt"]
    assert json.loads(mill("ghost", "judge", fragment, "--json", *options).out)["challenge_word"] == word
    told = mill("ghost", "judge", fragment, *options).out
    assert (f"{word} answers a challenge" in told) == (fragment in ("ghos", "hythm"))


def test_judge_prefers_a_word_that_is_not_blocked_and_never_masks_the_fragment(mill):
    mill.write("list.txt", "crap\ncrannog\nmurder")
    assert "CRANNOG answers" in mill("ghost", "judge", "cra", "--words", "list.txt").out
    assert "MURD** answers" in mill("ghost", "judge", "murd", "--words", "list.txt").out


def test_a_move_is_for_the_tables_size(mill):
    mill.write("list.txt", "jail\nknife")
    assert [mill("ghost", "move", "--words", "list.txt", "--skill", 5, "--players", n).out for n in (2, 3)] == [
        "J\n",
        "K\n",
    ]
    assert puzzlemill.Ghost(["jail", "knife"]).move("", skill=5, players=3).letter == "K"
    for command, players in (("move", 1), ("play", 7)):
        assert "from 2 to 6" in mill("ghost", command, "--players", players, status=2).err


@pytest.fixture
def drill(mill, monkeypatch):
    """Gives the fragments that were asked, and all that was said."""

    def drilled(typed, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(letter + "\n" for letter in typed)))
        shown = mill("ghost", "drill", *options).out
        return re.findall(r"([A-Z]*)_ >", shown), shown

    return drilled


def test_a_missed_move_comes_back_until_it_is_right_twice(mill, drill):
    mill.write("list.txt", "black\nblend\nblimp")
    asked, shown = drill("x1cnlml", "--words", "list.txt")
    assert asked == ["B", "BLA", "BLA", "BLE", "B", "BLI", "B"]
    for told in ("Your sheet plays L, as in BLACK", "Type one letter", "Yes: N, as in BLEND", "4 of 4", "look: B_"):
        assert told in shown
    assert "learnt 1 of 4" in drill("l?", "--words", "list.txt")[1]


def test_the_drill_is_of_the_configs_own_sheet(mill, drill):
    words = "words: {list: [black, blend, bwana, jail], common: [black, blend, jail]}\n"
    for ghost, typed, options, asked in (
        ("sheets: everyday", "lcn", ["b"], ["B", "BLA", "BLE"]),
        ("sheets: fewest", "wn", ["--seat", 2], ["B", "BWA"]),
        ("sheets: fewest", "ji", ["J"], ["", "JA"]),
        ("players: 3", "i", ["j", "--seat", 3], ["JA"]),
        ("players: 3, sheets: everyday", "bcn", ["--seat", 1], ["", "BLA", "BLE"]),
    ):
        mill.write("my.yaml", words + f"ghost: {{{ghost}}}")
        fragments, shown = drill(typed, "--config", "my.yaml", *options)
        assert (fragments, shown.count("Yes:")) == (asked, len(asked))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--sheets", "evryday"], "did you mean 'everyday'"),
        (["--seat", 3], "from 1 to 2"),
        (["--players", 9], "from 2 to 6"),
        (["z"], "no words for that"),
        (["--config", "my.yaml"], "takes the place of --words"),
    ],
)
def test_a_drill_that_cannot_be_is_refused(mill, options, told):
    mill.write("list.txt", "black")
    assert told in mill("ghost", "drill", "--words", "list.txt", *options, status=2).err
