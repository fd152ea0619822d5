"""Everyday Superghost, against a plain search and a reader who knows nothing but the page."""

import random
import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlemill
from pdfs import pages_of
from puzzlemill.ghost import super_lesson
from puzzlemill.ghost.simulation import MEASURING, Simulation
from puzzlemill.ghost.solve import CommonGame, Solution
from puzzlemill.ghost.super_lesson import EverydaySuperghost, Lesson, LessonReader, SuperLine
from puzzlemill.ghost.supersheet import Step, SuperSheet, replay_for_escapes
from reference import Minimax
from test_ghost_everyday import loaded

LISTS = st.dictionaries(st.text("ABCD", min_size=3, max_size=7), st.sampled_from([True, True, False]), max_size=20)


def escapes_from(own, word, steps, words, common):
    """Plays every game from the reader's fragment by the printed rules, and gives the ways out."""
    assert own not in words and own in word and word in common
    found = set()
    for theirs in Minimax(words, either_end=True).moves[own] - common:
        if theirs in steps:
            play, aim = steps[theirs]
        elif theirs in word:
            before, after = word.split(theirs)
            play, aim = theirs + after[0] if after else before[-1] + theirs, word
        else:
            assert not any(theirs in other for other in common)
            found |= {theirs} - words
            continue
        assert theirs in (play[1:], play[:-1])
        found |= escapes_from(play, aim, steps, words, common)
    return found


@settings(max_examples=60)
@given(LISTS)
def test_there_is_a_line_just_where_common_words_win_and_it_names_every_escape(kinds):
    words = {"DAB", *kinds}
    common = {word for word in words if kinds.get(word, True)} | {"DAB"}
    moves = Minimax(common, either_end=True).moves

    @cache
    def can_win(faced):
        return any(
            own not in words and all(theirs in common or can_win(theirs) for theirs in moves[own])
            for own in moves[faced]
        )

    everyday = EverydaySuperghost(Solution(loaded(words, common), "superghost"))
    assert set(everyday.replies) == set(filter(can_win, moves[""]))
    assert (everyday.opening is not None) == can_win("")
    for line in filter(None, [everyday.opening, *everyday.replies.values()]):
        assert line.sheet.first.play in moves[line.faced]
        assert escapes_from(*line.sheet.first, line.sheet.steps, words, common) == set(line.escapes)
        assert all(word in words and fragment in word for fragment, word in line.escapes.items())


def test_a_rare_word_loses_only_for_the_reader():
    whole = Solution(loaded(["QXZJ", "QXZ", "XZJ"], ["QXZJ"]), "superghost")
    at = whole.find("QXZ")
    assert (CommonGame(whole, 1).is_word(at), CommonGame(whole, 2).is_word(at)) == (True, False)


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        (["FJORD", "FJELD"], []),  # FJE has no answer
        (["FJORD"], ["FJOR"]),  # the reader would complete a word
        (["OTHER"], ["FJORD"]),  # its own word is not common
    ],
)
def test_the_replay_refuses_a_bad_line(common, rare):
    sheet = SuperSheet(Step("FJ", "FJORD"), {}, 0)
    assert replay_for_escapes(sheet, loaded(["FJORD", "FJELD"], ["FJORD"])) == ["FJE"]
    with pytest.raises(puzzlemill.CheckError):
        replay_for_escapes(sheet, loaded(common + rare, common))


def test_the_simulated_reader_keeps_to_its_line_and_forgets_it_in_the_next_round():
    sheet = SuperSheet(Step("VR", "VROOM"), {"EVR": Step("HEVR", "CHEVRON")}, 0)
    reader = LessonReader(Lesson("Q", {"R": SuperLine("R", sheet, {})}))
    turns = {"": "Q", "QU": None, "R": "VR", "EVR": "HEVR", "CHEVR": "CHEVRO", "O": None, "VRO": None}
    assert {faced: reader(faced) for faced in turns} == turns


def test_the_lesson_takes_the_line_that_saves_most_and_is_measured_on_other_rounds(monkeypatch):
    # Going second, X comes up most and Q less. After either, a casual player may choose a word that loses.
    words = ["XAB", "XRCD", "XSEF", "XTGH", "XUIJ", "XVKL", "QMN", "QWOP"]
    seeds, rounds = [], Simulation.rounds

    def recorded(self, sheet, count, seed, seat=None):
        seeds.append(seed)
        return rounds(self, sheet, count, seed, seat)

    monkeypatch.setattr(Simulation, "rounds", recorded)
    monkeypatch.setattr(super_lesson, "STEPS_TO_LEARN", 1)
    everyday = EverydaySuperghost(Solution(loaded(words), "superghost"))
    assert list(everyday.lesson.lines) == ["X"]
    assert MEASURING not in seeds
    without, with_sheet = everyday.gain
    assert seeds[-2:] == [MEASURING] * 2
    assert with_sheet.rate < without.rate - 0.05


def test_page_1_alone_wins_in_common_words_and_the_tables_follow(mill):
    rng = random.Random(2)
    words = {"".join(rng.choices("BCDFGHJK", k=rng.randint(4, 7))) for _ in range(60)}
    common = set(sorted(words)[::2])
    listed = f"{{list: {sorted(words)}, common: {sorted(common)}}}".lower()
    mill.run(f"words: {listed}\nghost: {{variant: superghost, sheets: everyday}}")
    page, card, *tables = pages_of("out/ghost.pdf")
    game = mill.json("out/ghost.json")["everyday_superghost"]
    moves = re.findall(r"After (\w+), make (\w+), as in (\w+)", page)
    assert set(moves) == set(re.findall(r"After (\w+), make (\w+), as in (\w+)", card))
    assert 5 < len(moves) <= super_lesson.STEPS_TO_LEARN
    lines = {}
    for faced, play, word in moves:
        if len(faced) <= 2:
            lines[faced] = play, word, (steps := {})
        else:
            steps[faced] = play, word
    assert set(lines) == set(game["first_page"]["lines"])
    escaped = set()
    for faced, line in lines.items():
        escapes = game["lines"][faced]["escapes"]
        assert escapes_from(*line, words, common) == set(escapes)
        escaped |= set(escapes.values())
    assert escaped and all(word in " ".join(tables) and word not in page.split() for word in escaped)
    without, with_sheet = map(int, re.search(r"lose (\d+) rounds in 100 with no sheet, and (\d+)", page).groups())
    assert with_sheet < without - 10
    turns = re.search(r"in bold: ([A-Z ]+) If", page)[1].split()
    assert turns[1] == lines[turns[0]][0] and turns[-1] in common and len(turns) % 2
    assert "in common words" in tables[0] and "on the whole word list" in tables[-1]
