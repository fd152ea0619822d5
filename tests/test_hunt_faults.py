"""A wrong hunt is caught, whether its maker or a later edit spoiled it."""

import json

import pytest

from puzzlemill.grids.grid import spells
from puzzlemill.grids.shape import Size
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.checks import traceable_blocked_words
from puzzlemill.kinds.hunt import build, record
from puzzlemill.kinds.hunt.maker import HuntMaker
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.maker import Candidate, Miss, Task
from puzzlemill.kinds.promises import Band
from puzzlemill.kinds.record import planted_paths
from puzzlemill.kinds.section import Section
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon

# GARDEN has the blocked word in it. QUIZ is just within both letter rules.
OVERRIDING = """
words: {list: [garden, jazz, iraq, quiz, cat, dog, sun, pen], block: [den]}
puzzles: [{hide: [garden, jazz, iraq, quiz], count: 4, rules: {every_tile_used: false, rare_letters: JQXZ}}]
"""
ONE = """
words: {list: [banana, ban, cat, dog, sun, pen], common: [banana, cat, dog, sun, pen]}
puzzles: [{featured_length: 6, rules: {every_tile_used: false}}]
"""


def verified(mill, records):
    """What `verify` says once these are the run's puzzles."""
    mill.write("out/puzzles.jsonl", "".join(json.dumps(puzzle) + "\n" for puzzle in records))
    return mill("verify", "out", status=1).out


def verified_against(mill, **promises):
    manifest = mill.json("out/manifest.json")
    manifest["puzzles"]["sections"][0]["promises"] |= promises
    mill.write("out/manifest.json", json.dumps(manifest))
    return mill("verify", "out", status=1).out


def test_the_maker_publishes_no_grid_that_fails_verification(mill, monkeypatch):
    monkeypatch.setattr(build, "hunt_record", lambda *parts: record.hunt_record(*parts) | {"common_score": 0})
    assert "failed verification" in mill.run(ONE, "--jobs", 1, status=1).err
    assert not (mill.folder / "out/puzzles.jsonl").exists()


@pytest.mark.parametrize(
    ("path", "legal"),
    [
        pytest.param([(0, 0), (1, 1), (0, 1)], True, id="legal"),
        pytest.param([(0, 0), (1, 1), (0, 0)], False, id="a tile twice"),
        pytest.param([(0, 0), (1, 1), (1, 3)], False, id="a jump across"),
        pytest.param([(0, 0), (2, 0), (2, 1)], False, id="a jump down"),
        pytest.param([(0, 0), (1, 1), (1, 2), (1, 3)], False, id="through a hole"),
    ],
)
def test_a_path_joins_tiles_that_touch_and_uses_each_once(path, legal):
    rows = [["D", "D", "X", "X"], ["X", "A", None, "D"], ["A", "D", "X", "X"]]
    assert spells(path, "DAD", rows) == legal


def test_verify_sees_a_path_that_doubles_back(mill):
    (puzzle,) = mill.puzzles(ONE)
    path = planted_paths(puzzle)["BANANA"]
    path[3] = path[1]
    path[4:] = path[2:4]
    assert "the path of BANANA does not spell" in verified(mill, [puzzle])


def test_verify_sees_a_planted_word_that_is_not_common(mill):
    (puzzle,) = mill.puzzles(ONE)
    puzzle["planted"].append({"word": "BAN", "path": planted_paths(puzzle)["BANANA"][:3]})
    assert "the path of BAN does not spell that common word" in verified(mill, [puzzle])


def test_verify_sees_a_wrong_minimum_length(mill):
    (puzzle,) = mill.puzzles(ONE)
    assert "min_length or difficulty" in verified(mill, [puzzle | {"min_length": 4}])


def test_verify_sees_a_grid_of_another_size(mill):
    mill.run(ONE)
    assert "the grid is not 4x5" in verified_against(mill, size=[4, 5])


def test_verify_counts_theme_words(mill):
    (puzzle,) = mill.puzzles(ONE.replace("featured_length: 6", "theme: [cat, dog, sun, pen], theme_words: 2"))
    has = len(puzzle["hidden"])
    assert f"theme_words is {has + 1}, and the grid has {has}" in verified_against(mill, theme_words=has + 1)


def test_verify_sees_a_qu_tile_where_q_should_stand_alone(mill):
    mill.run(OVERRIDING)
    assert "the grid has a Qu tile" in verified_against(mill, q="adjacent")


def test_a_users_word_overrides_only_the_rule_that_it_must(mill):
    exceptions = [(item["word"], item["rule"]) for puzzle in mill.puzzles(OVERRIDING) for item in puzzle["exceptions"]]
    assert sorted(exceptions) == [("GARDEN", "blocked"), ("IRAQ", "q"), ("JAZZ", "max_rare")]
    mill("verify", "out")


@pytest.mark.parametrize("rule", ["blocked", "max_rare", "q"])
@pytest.mark.parametrize("mistake", ["forgets", "invents"])
def test_verify_catches_a_maker_with_wrong_overrides(mill, monkeypatch, rule, mistake):
    right = record.overrides

    def wrong(word, *rules):
        if mistake == "invents" and word == "QUIZ":
            return [{"rule": rule, "word": word}]
        if mistake == "forgets":
            return [item for item in right(word, *rules) if item["rule"] != rule]
        return right(word, *rules)

    monkeypatch.setattr(record, "overrides", wrong)
    monkeypatch.setattr(build, "faults_of_each", lambda *_: [])  # or the maker would stop itself
    mill.run(OVERRIDING, "--jobs", 1)
    (line,) = mill("verify", "out", status=1).out.splitlines()
    assert "the exceptions are not those that its hidden words need" in line


def test_an_exception_excuses_only_the_blocked_words_along_its_own_word():
    puzzle = {"grid": [list("GAR"), list("NED"), list("XXX")], "exceptions": [{"rule": "blocked", "word": "GARDEN"}]}
    found = Findings(["GARDEN"], [], ["AGE", "DEN", "RAG"], 3, None, 0)
    (told,) = traceable_blocked_words(puzzle, found)
    assert told.endswith("the grid has A**")


def test_hunts_made_together_are_those_made_one_at_a_time():
    promises = HuntPromises(size=Size(4, 4), common_words=Band(45, 45), featured_length=8)
    maker = HuntMaker(Section("hunt", promises), Solver(load_lexicon(WordChoice())))
    tasks = [Task(number, word, patient=False) for number, word in enumerate(maker.order.words[:12])]
    tasks.insert(5, Task(99, "COUNTERREVOLUTIONARY", patient=False))  # too long for the grid
    together = maker.make_all(tasks)
    assert together == [maker.make(task) for task in tasks]
    assert (type(together[5]), type(together[-1])) == (Miss, Candidate)
