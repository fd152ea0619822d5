import contextlib
import hashlib
import json
import re
import sqlite3
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

import puzzlemill
from conftest import ROOT
from puzzlemill.config.labels import Labels
from puzzlemill.edition import pool
from puzzlemill.grids.grid import spells
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Size
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.rebuild.kind import KIND
from puzzlemill.kinds.record import new_record
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.view import Wording
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon
from reference_rebuild import LEVELS, Checker, Page, touch

THREE = "puzzles: [{kind: rebuild, count: 3}]\n"
SMALL_LIST = ROOT / "tests/samples/v1/words.txt"
WORDING = Wording(dict(Labels()), "auto")


def sections(sizes, count):
    every = product(sizes, LEVELS)
    return [{"kind": "rebuild", "size": size, "difficulty": level, "count": count} for size, level in every]


def promises_of(record):
    size = Size(len(record["grid"]), len(record["grid"][0]))
    return KIND.promises(size=size, difficulty=record["difficulty"])


def view_of(record, wording=WORDING):
    return KIND.view(record, Section("rebuild", promises_of(record)), wording)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("rebuilds") / "out"
    sizes = [f"{rows}x{columns}" for rows, columns in product((3, 4, 5), repeat=2)]
    puzzlemill.run({"puzzles": sections(sizes, 4)}, out)
    return out


@pytest.fixture(scope="module")
def records(folder):
    return [puzzle.record for puzzle in puzzlemill.read_puzzles(folder)]


@pytest.fixture(scope="module")
def solver():
    return Solver(load_lexicon(WordChoice("en-US")))


@pytest.mark.slow
def test_every_size_and_level_keeps_its_promises(folder, records):
    checker = Checker(folder)
    assert len({(len(record["grid"]), len(record["grid"][0]), record["difficulty"]) for record in records}) == 27
    assert [(record["number"], broken) for record in records if (broken := checker.broken(record))] == []


def test_a_page_gives_little_and_its_words_vary():
    for size, given, words in (("4x4", 3, 7), ("5x5", 7, 10)):
        puzzles = list(puzzlemill.generate({"puzzles": [{"kind": "rebuild", "size": size, "count": 40}]}))
        assert {(puzzle.difficulty, len(puzzle.given)) for puzzle in puzzles} == {("medium", given)}
        assert max(len(puzzle.hidden) for puzzle in puzzles) <= words
        uses = Counter(word for puzzle in puzzles for word in puzzle.hidden)
        assert len(uses) > 0.85 * uses.total()
        assert sum(map(len, uses.elements())) > 5.3 * uses.total()


@pytest.mark.parametrize("words", ["{common: kids}", "{list: greek.txt, family_safe: false, min_length: 4}"])
def test_other_words_and_alphabets(mill, words):
    to_greek = str.maketrans("ABCDEFGHIKLMNOPRSTUVWXYZ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ")
    listed = [word for word in SMALL_LIST.read_text().upper().split() if not set(word) & set("JQ")]
    mill.write("greek.txt", "\n".join(listed).translate(to_greek))
    made = mill.puzzles(f"words: {words}\npuzzles: {json.dumps(sections(['4x4'], 2))}")
    checker = Checker(mill.folder / "out")
    assert [checker.broken(record) for record in made] == [[]] * 6
    assert "6 puzzles" in mill("verify", "out").out


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ("puzzles: [{kind: rebuild, size: 5x6}]", "a rebuild is 3x3 to 5x5"),
        ("words: {list: [planet, sow]}\n" + THREE, "needs 16 different letters, and the word list has 9"),
        ("words: {min_length: 16}\n" + THREE, "lower words.min_length"),
        ("puzzles: [{kind: rebuild, grids: [ABC/DEF/GHI]}]", "rebuild puzzle"),
        (THREE + "book: {labels: {rebuild_example_letters: LETTERSOW}}", "nine different letters"),
    ],
)
def test_the_impossible_is_refused_with_a_mend(mill, config, told):
    assert told in mill.run(config, status=2).err


def test_a_list_that_links_too_little_ends_with_advice(mill):
    config = "words: {list: [abc, def, ghi, jkl, mno, pqr], family_safe: false}\n"
    told = mill.run(config + "puzzles: [{kind: rebuild, size: 3x3, difficulty: hard}]", status=1).err
    assert "too few common words" in told


def by_hand(solver, rows, words, given, difficulty="easy"):
    """A record that is right in all but what the arguments get wrong."""
    grid = [list(row) for row in rows.split("/")]
    place = {tile: [row, column] for row, tiles in enumerate(grid) for column, tile in enumerate(tiles)}
    found = solver.solve(grid)
    return new_record("rebuild", grid_id(grid, "rebuild:"), grid, 3) | {
        "difficulty": difficulty,
        "hidden": words,
        "featured": max(words, key=len),
        "planted": [{"word": word, "path": [place[letter] for letter in word]} for word in words],
        "given": [place[letter] for letter in given],
        "common": found.common,
        "bonus": found.bonus,
        "common_score": found.common_score,
    }


@pytest.mark.parametrize(
    ("rows", "words", "given", "told"),
    [
        ("PLS/WAT/NEO", ["PLANET"], "P", "more than one solution"),
        ("PLS/WAT/NEO", ["PLANET"], "PLWTN", "from 1 to 4 tiles may be given"),
        ("PLS/WAT/NEO", ["PLANET"], "PP", "given twice"),
        ("PLS/WAT/NEO", ["PLAN", "PLANET"], "PL", "PLAN lies inside PLANET"),
        ("PLS/WAT/NEO", ["PLANET", "TEN"], "PL", "TEN lies inside PLANET"),
        ("TAK/BVE/XMS", ["TAKES"], "TA", "more than one solution"),
        ("TAS/GKE/NIX", ["TAKES", "TAKING"], "TA", "forms of one word"),
        ("PLS/WAT/NEO", ["PLANET", "WOS"], "PL", "unlike WOS"),
        ("PLS/WAT/NEE", ["PLAN"], "PL", "no letter may be on the grid twice"),
        ("SHI/WAT/NEO", ["WHAT"], "SH", "no blocked word may be traceable"),
    ],
)
def test_each_promise_is_checked(solver, rows, words, given, told):
    record = by_hand(solver, rows, words, given)
    assert told in " ".join(KIND.faults(record, promises_of(record), solver))


@pytest.mark.parametrize(
    ("alter", "told"),
    [
        (lambda record: record["grid"].pop(), "the grid is not"),
        (lambda record: record["planted"][0]["path"].reverse(), "does not spell"),
        (lambda record: record["planted"].pop(), "planted words are not the listed"),
        (lambda record: record.update(featured="ZEBRA"), "not the longest"),
        (lambda record: record.update(exceptions=[{"rule": "blocked", "word": "CLASS"}]), "no exceptions"),
        (lambda record: record.pop("given"), "not 0"),
        (lambda record: record["given"].append([-1, 0]), "off the grid"),
        (lambda record: record["common"].pop(), "common words lack"),
    ],
)
def test_an_altered_record_is_caught(records, solver, alter, told):
    record = json.loads(json.dumps(records[50]))
    promises = promises_of(record)
    assert KIND.faults(record, promises, solver) == []
    alter(record)
    assert told in " ".join(KIND.faults(record, promises, solver))


def test_the_level_is_exact(records, solver):
    for record, claimed in product(records[:36], LEVELS):
        other, true = record | {"difficulty": claimed}, record["difficulty"]
        told = [f"the hardest deduction that it needs makes it {true}, not {claimed}"]
        assert KIND.faults(other, promises_of(other), solver) == ([] if claimed == true else told)


@pytest.mark.slow
def test_a_tougher_puzzle_stops_the_easy_deductions_again_and_again(mill, records, solver):
    tougher = [section | {"tougher": True} for section in sections(["4x4"], 3)]
    made = mill.puzzles(f"puzzles: {json.dumps(tougher)}")
    assert [min(5, len(Page(record).placed_when_stuck())) for record in made] == [0] * 3 + [5] * 6
    assert [Checker(mill.folder / "out").broken(record) for record in made] == [[]] * 9
    saved = mill.json("out/manifest.json")["puzzles"]["sections"]
    assert [section["promises"].get("times_stuck") for section in saved] == [None, 5, 5]
    for record in records[:60]:
        stuck = len(Page(record).placed_when_stuck())
        told = [f"the easy deductions must run out at least 3 times, not {stuck}"] if stuck < 3 else []
        assert KIND.faults(record, replace(promises_of(record), times_stuck=3), solver) == told


def test_with_a_tile_less_the_check_agrees_with_the_plain_one(records, solver):
    verdicts = Counter()
    for record in records[:60]:
        fewer = record | {"given": record["given"][1:], "difficulty": "hard"}
        page = Page(fewer)
        solutions = page.solutions(page.placed)
        next(solutions)
        expected = {"hard": "", "medium": "makes it medium", "easy": "makes it easy", None: "a guess"}[page.level()]
        if next(solutions, None):
            expected = "more than one solution"
        told = " ".join(KIND.faults(fewer, promises_of(fewer), solver))
        assert expected in told
        assert bool(expected) == bool(told)
        verdicts[expected] += 1
    assert {"", "a guess", "more than one solution"} <= set(verdicts)


def test_verify_proves_it_again(mill):
    made = mill.puzzles(THREE)
    assert "3 puzzles" in mill("verify", "out").out
    made[1]["given"] = made[1]["given"][:1]
    made[1]["planted"] = [item for item in made[1]["planted"] if item["word"] == made[1]["featured"]]
    made[1]["hidden"] = [made[1]["featured"]]
    data = "".join(json.dumps(record) + "\n" for record in made).encode()
    manifest = mill.json("out/manifest.json")
    manifest["files"]["puzzles.jsonl"] = hashlib.sha256(data).hexdigest()
    mill.write("out/puzzles.jsonl", data)
    mill.write("out/manifest.json", json.dumps(manifest))
    assert mill("verify", "out", status=1).out == "Puzzle 2: it has more than one solution.\n"


def test_the_view_shows_only_what_is_given(records):
    record = records[50]
    view = view_of(record)
    shown = [[row, column] for row, tiles in enumerate(view.shown) for column, tile in enumerate(tiles) if tile]
    assert shown == record["given"]
    letters, words = view.prompts
    given = [view.shown[row][column] for row, column in shown]
    assert sorted([*given, *letters.letters]) == sorted(tile for row in record["grid"] for tile in row)
    assert list(letters.letters) == sorted(letters.letters)
    assert words.bank == view.words == view.hidden == record["hidden"]
    assert not (view.scoring or view.star or view.bonus or view.solution)


def test_every_step_is_true_of_its_puzzle(records):
    """With labels that spell out what each sentence claims."""
    blanks = "{letter}|{cell}{cells}|{placed}{waiting}{other}{pair}"
    placing = ["only_cell", "only_letter", "room", "reach", "no_rival", "last_mark", "last_letter"]
    labels = {f"step_{name}": f"{name}|{blanks}" for name in [*placing, "chain", "pair"]}
    labels |= {"step_cell": "{row}{column}", "step_touches": "{step}"}
    labels |= dict.fromkeys(["step_and", "step_or"], "{others}{last}")
    wording, seen = Wording(WORDING.labels | labels, "auto"), set()
    for record in records:
        page, steps = Page(record), view_of(record, wording).steps
        placed, answer = dict(page.placed), page.deduced("hard")
        assert len(steps) == 4
        for step in steps:
            name, letter, where, named = re.sub(r"\{\w+\}", "", step).split("|")
            cells = {(int(row) - 1, int(column) - 1) for row, column in re.findall(r"(\d)(\d)", where)}
            named, options = set(re.findall("[A-Z]", named)), page.options(placed)
            takers = {other for other in options if cells <= options[other]}
            seen.add(name)
            if name == "only_cell":
                assert (options[letter], named) == (cells, page.beside[letter] & set(placed))
            elif name == "only_letter":
                assert takers == {letter}
            elif name in ("room", "reach"):
                assert (page.marks(placed, "medium")[letter], named) == (cells, page.beside[letter] - set(placed))
            elif name == "no_rival":
                assert {other for other, marks in page.marks(placed, "medium").items() if cells <= marks} == {letter}
            elif name == "chain":
                assert answer[letter] not in cells
                assert not any(touch(cell, answer[other]) for cell in cells for other in named)
                assert named <= page.beside[letter]
            elif name == "pair":
                assert {answer[other] for other in named} == cells
            if name in placing:
                assert cells == {answer[letter]}
                placed[letter] = answer[letter]
    assert seen == {*placing, "chain", "pair"}


def test_the_worked_example_is_true(records):
    rules = view_of(records[0]).rules
    given = [(row, column) for row, column in product(range(3), repeat=2) if rules.example_shown[row][column]]
    assert Page({"grid": rules.example, "given": given, "hidden": ["PLANET"]}).level() == "easy"
    assert spells(rules.example_paths[0], "PLANET", rules.example)
    assert "A, E and S. A must touch L and N, so it goes in row 2, column 2." in rules.caption


def changed(before, after):
    return [new["number"] for old, new in zip(before, after, strict=False) if old["id"] != new["id"]]


def test_edits_touch_only_the_puzzles_that_they_concern(mill):
    words = f"words: {{list: '{SMALL_LIST}', remove: [%s]}}\n"
    first = mill.puzzles(words % "" + THREE)
    more = mill.puzzles(words % "" + THREE.replace("3", "4"))
    assert (len(more), changed(first, more)) == (4, [])
    assert changed(first, mill.puzzles(words % "" + THREE + "replace: [2]")) == [2]
    word = min(set(first[2]["hidden"]).difference(first[0]["hidden"], first[1]["hidden"], [first[2]["featured"]]))
    after = mill.puzzles(words % word + THREE)
    assert changed(first, after) == [3]
    assert word not in after[2]["common"]
    mill("verify", "out")


def test_a_feed_never_repeats_a_grid(mill):
    for name in ("one", "two"):
        config = THREE + f"nightly: {{featured_gap_days: 30}}\narchive: {{name: {name}}}"
        mill.run(config, "--date", "2030-01-01", "--days", 2, out=name)
    with contextlib.closing(sqlite3.connect("archive.sqlite")) as database:
        assert database.execute("SELECT COUNT(DISTINCT id) FROM puzzles").fetchone() == (12,)
    assert "6 puzzles" in mill("verify", "two").out


def test_the_api_counts_only_the_listed_words(records):
    puzzle = puzzlemill.Puzzle(records[50])
    assert (puzzle.kind, puzzle.format, puzzle.given) == ("rebuild", 2, records[50]["given"])
    assert puzzle.check(puzzle.featured.lower())
    assert spells(puzzle.path(puzzle.featured), puzzle.featured, puzzle.grid)
    assert puzzle.check(min(set(puzzle.common) - set(puzzle.hidden))).code == "not_asked"


def test_the_bytes_are_the_same_on_one_worker_and_two(mill, monkeypatch):
    monkeypatch.setattr(pool, "WORTH_WORKERS", 0)
    config = "puzzles: [{kind: rebuild, count: 12}, {kind: rebuild, size: 3x5, difficulty: hard, count: 8}]"
    mill.run(config, "--jobs", 1, out="one")
    mill.run(config, "--jobs", 2, out="two")
    assert mill.files("one") == mill.files("two")


def test_every_letter_to_place_is_in_a_listed_word_unless_the_grid_needs_the_whole_alphabet(records):
    for record in (record for record in records if sum(map(len, record["grid"])) < 25):
        assert set(view_of(record).prompts[0].letters) <= set("".join(record["hidden"])), record["grid"]
