"""The user's own grids, puzzles from other runs, and the API for programs."""

import datetime
import itertools
import shutil
from pathlib import Path

import pytest

import puzzlemill
from conftest import ROOT
from pdfs import pages_of

pytestmark = pytest.mark.slow

FEED = "nightly:\npuzzles: [{title: Daily}, {weekdays: sun, size: 5x5, theme: birds}]"
IRAQ = {"puzzles": [{"hide": ["Iraq", "café"], "size": "4x4"}, {"count": 2, "difficulty": "easy"}]}


@pytest.mark.parametrize(
    "grids",
    [
        "[PERS/LATG/SINE/TERS, cra/tep/sin]",
        "[[PERS, LATG, SINE, TERS], cra tep sin]",
        "lines.txt",
        "blocks.txt",
        "sheet.csv",
    ],
)
def test_own_grids_get_right_answers(mill, grids):
    mill.write("lines.txt", "# mine\r\nPERS/LATG/SINE/TERS\r\nCRATEPSIN\r\n")
    mill.write("blocks.txt", "P E R S\nL A T G\nS I N E\nT E R S\n\ncra\ntep\nsin\n".encode("utf-16"))
    mill.write("sheet.csv", '"P";"E";"R";"S"\nL;A;T;G\nS;I;N;E\nT;E;R;S\n;;;\nC;R;A;\nT;E;P;\nS;I;N;\n')
    said = mill.run(f"puzzles: [{{title: Mine, grids: {grids}}}]\nbook:").err
    records = mill.records()
    assert ["".join(map("".join, record["grid"])) for record in records] == ["PERSLATGSINETERS", "CRATEPSIN"]
    for record in records:
        assert sorted(record["common"] + record["bonus"]) == puzzlemill.solve(record["grid"]).words
    assert "blocked words: C***" in said
    assert "CRAP" not in " ".join(pages_of("out/book.pdf")).split()
    mill("verify", "out")


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ("puzzles: [{grids: [ABC/DE/FGH]}]", "differ in length"),
        ("puzzles: [{grids: [XXX/XXX/XXX]}]", "has no common word"),
        ("puzzles: [{grids: [CAT/DOG/HEN], difficulty: easy}]", "nothing is drawn, so take out difficulty"),
        ("puzzles: [{grids: [CAT/DOG/HEN]}]\nreplace: [1]", "Change it in `grids`"),
        ("puzzles: [{grids: []}]", "has no grids"),
        ("puzzles: [{grids: [CAT/DOG/HEN], count: 3}]", "`grids` has 1"),
        ("puzzles: [{from: nowhere}]", "no folder 'nowhere'"),
        ("puzzles: [{from: .}]", "has no manifest.json"),
        ("puzzles: [{dates: 2030-01}]", "puzzles of `from`"),
        ("puzzles: [{from: ., dates: 2030-13}]", "should be like 2027-12-25"),
    ],
)
def test_what_cannot_be_given_is_refused(mill, config, told):
    assert told in mill.run(config, status=2).err


@pytest.mark.parametrize(
    ("keys", "days"),
    [
        ("dates: 2030-01", ["01-01", "01-02"]),
        ("dates: [12-30, 2030-1-2]", ["12-30", "12-30", "01-02"]),
        ("dates: 2029-12-31..2030-01-01", ["12-31", "01-01"]),
        ("dates: 12-31..01-01", ["12-31", "01-01"]),
        ("pick: [2030-01-02/1, 2029-12-30/2]", ["01-02", "12-30"]),
        ("count: 1", ["12-30"]),
    ],
)
def test_a_book_from_a_feed(mill, keys, days):
    mill.run(FEED, "--date", "2029-12-30", "--days", 4, out="feed")
    published = {puzzle.id: puzzle.record for puzzle in puzzlemill.read_puzzles("feed")}
    config = f"words: {{list: en-GB, min_length: 4}}\npuzzles: [{{title: Best, from: feed, {keys}}}, {{}}]\nbook:"
    *records, _ = mill.puzzles(config)
    assert [record["date"][5:] for record in records] == days
    for number, record in enumerate(records, 1):
        assert record == published[record["id"]] | {"section": "Best", "number": number}
    assert " ".join(pages_of("out/book.pdf")).count("Your scores") == 2  # a section opener each
    shutil.rmtree("feed")
    mill("verify", "out")


def test_a_grid_that_is_given_twice_is_named(mill):
    said = mill.run("puzzles: [{title: One, grids: [CAT/DOG/HEN]}, {title: Two, grids: [HEN/DOG/CAT]}]").err
    assert "HEN/DOG/CAT in 'Two' repeats one in 'One'" in said
    assert "3 blocked words: D***" in said


def test_dates_are_found_in_a_folder_that_also_has_a_book(mill):
    mill.run(FEED, "--date", "2030-01-01", out="both")
    mill.run("", out="both")
    assert [record["date"] for record in mill.puzzles("puzzles: [{from: both, dates: 2030}]")] == ["2030-01-01"]


def test_puzzles_that_were_tampered_with_are_not_borrowed(mill):
    star = mill.puzzles("", out="one")[0]["featured"]
    mill.write("one/puzzles.jsonl", mill.files("one")["puzzles.jsonl"].replace(star.encode(), b"OTHER"))
    assert "puzzles.jsonl" in mill.run("puzzles: [{from: one}]", status=2).err


def test_the_best_of_a_series_leaves_its_volumes_be(mill):
    shutil.copytree(ROOT / "tests/samples/v1/book", "old")
    volume = "puzzles: [{count: 3}]\narchive: {name: one}"
    one, old = mill.puzzles(volume, out="one"), mill.records("old")
    best = f"puzzles: [{{from: one, pick: [3, '{one[0]['id']}']}}, {{from: old, pick: 4}}]\n"
    best += "archive: {name: best}\nbook: {writing: full}"
    assert [record["grid"] for record in mill.puzzles(best)] == [one[2]["grid"], one[0]["grid"], old[3]["grid"]]
    assert "It has coffee" in " ".join(pages_of("out/book.pdf"))
    assert "Warning" not in mill.run(best).err + mill.run(volume, out="one").err
    assert "has no puzzle 9" in mill.run("puzzles: [{from: one, pick: 9}]", status=2).err
    mill("verify", "out")


@pytest.mark.parametrize("more", [{}, {"replace": [2], "book": True, "archive": {}}])
def test_generate_gives_what_run_writes_and_writes_nothing(mill, more):
    generated = list(puzzlemill.generate(IRAQ | more))
    assert list(mill.folder.iterdir()) == []
    (batch,) = puzzlemill.run(IRAQ | more)
    assert (
        generated
        == list(puzzlemill.read_puzzles(batch.folder))
        == list(puzzlemill.read_puzzles(batch.folder / "puzzles.jsonl"))
    )
    assert [puzzle.record for puzzle in generated] == mill.records(batch.folder)


def test_generate_is_lazy_and_knows_dates(mill):
    assert len(list(itertools.islice(puzzlemill.generate({"puzzles": [{"count": 5_000_000}]}), 3))) == 3
    mill.run(FEED, "--date", "2030-01-05", "--days", 3)
    days = puzzlemill.generate("config.yaml", date=datetime.date(2030, 1, 5), days=3)
    assert list(days) == list(puzzlemill.read_puzzles("out"))


def test_a_dict_is_checked_like_a_file():
    with pytest.raises(puzzlemill.InputError, match="did you mean 'count'"):
        puzzlemill.generate({"puzzles": [{"cuont": 1}]})
    with pytest.raises(puzzlemill.InputError, match="not int"):
        puzzlemill.run(7)


def test_a_puzzle_says_why_a_word_does_not_count():
    hiding, puzzle, _ = puzzlemill.generate(IRAQ)
    star, bonus = puzzle.check(puzzle.featured.lower()), puzzle.check(puzzle.bonus[0])
    assert (star.counts, star.points, star.tier, bonus.counts, bonus.tier) == (
        True,
        {6: 3, 7: 5}[len(star.word)],
        "common",
        True,
        "bonus",
    )
    assert puzzle.path(puzzle.featured) == puzzle.planted[0]["path"]
    assert "".join(puzzle.grid[row][column] for row, column in puzzle.path(puzzle.common[0])) == puzzle.common[0]
    nonsense = puzzle.featured[::-1]
    assert [puzzle.check(word).code for word in ("at", "zzzzz", nonsense)] == [
        "too_short",
        "not_on_grid",
        "not_in_list",
    ]
    assert (puzzle.path("zzzzz"), bool(puzzle.check("at")), bool(hiding.check("Café"))) == (None, False, True)
    assert puzzle.targets == [round(puzzle.common_score * quarters / 4 + 0.01) for quarters in (1, 2, 3)]


def test_solve_keeps_a_records_plain_q():
    hiding = next(puzzlemill.generate(IRAQ))
    solved = puzzlemill.solve(hiding.grid, words=["iraq"])
    assert (solved.grid, solved.words) == (hiding.grid, ["IRAQ"])
    assert puzzlemill.solve([list("QIE"), list("AST"), list("RNO")], words=["quiet"]).words == ["QUIET"]


def test_reading_old_and_damaged_files(mill):
    old = next(puzzlemill.read_puzzles(ROOT / "tests/samples/v1/book"))
    assert (old.kind, old.featured_clue, len(old.targets)) == ("hunt", None, 3)
    Path("bad.jsonl").write_text('{"id": 1}')
    for path, told in (("bad.jsonl", "line 1"), ("nowhere", "no such file")):
        with pytest.raises(puzzlemill.InputError, match=told):
            list(puzzlemill.read_puzzles(path))
