import json
from collections import Counter
from functools import cache

import pytest

import puzzlemill
import reference_trails
from puzzlemill.config.labels import Labels
from puzzlemill.edition import pool
from puzzlemill.edition.own_words import bundled_theme
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Shape, Size, shape_of
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Task
from puzzlemill.kinds.record import new_record
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.trails.kind import KIND
from puzzlemill.kinds.trails.promises import TrailsPromises
from puzzlemill.kinds.view import Wording
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words
from puzzlemill.words.lexicon import load_lexicon

ANIMALS = bundled_theme("animals", False).words
CHECKER = reference_trails.Checker(family_words("blocked"))
FEW = ["garden", "window", "pencil", "rabbit", "cat", "rat", "sun"]  # a list that loads quickly
WORDS = f"words: {{list: {FEW}}}\n"
WORDING = Wording(Labels().model_dump(), "auto")


def made(**keys):
    config = {"words": {"list": FEW}, "puzzles": [{"kind": "trails", **keys}]}
    return [puzzle.record for puzzle in puzzlemill.generate(config, jobs=1)]


@cache
def solver_with(words):
    return Solver(load_lexicon(WordChoice("en-US", theme=tuple(sorted(words)))).with_words(words))


def test_a_theme_keeps_its_promises_winds_and_is_spread_evenly():
    records = made(theme="animals", count=39)
    assert [CHECKER.broken(record, ANIMALS) for record in records] == [[]] * 39
    assert {(record["format"], shape_of(record["grid"])) for record in records} == {(2, Shape(Size(8, 6)))}
    bends = [bend for record in records for item in record["planted"] for bend in reference_trails.bends(item["path"])]
    assert sum(bends) > 0.7 * len(bends)
    uses = Counter(word for record in records for word in record["hidden"])
    assert set(uses) == {word for word in ANIMALS if len(word) > 3}
    assert max(uses.values()) <= 7  # the mean is over 4
    assert set(Counter(record["featured"] for record in records).values()) == {3}


@pytest.mark.parametrize(
    "rows",
    [
        "xxxx xxxx xxxx xxxx",
        " ".join(["xxxxxxxx"] * 8),
        "xxxxxx x....x x....x x....x x....x xxxxxx",
        "...x... ..xxx.. .xxxxx. ..xxx.. .xxxxx. xxxxxxx ...x... ...x...",
    ],
)
def test_any_shape_is_filled(rows):
    shape = shape_of([[None if cell == "." else cell for cell in row] for row in rows.split()])
    promises = TrailsPromises(size=shape.size, holes=shape.holes, theme=ANIMALS)
    maker = KIND.maker(Section("trails", promises), solver_with(ANIMALS))
    lines = [maker.make(Task(number)).line for number in (0, 30, 1, 0)]
    assert lines[0] == lines[3]
    for record in map(json.loads, lines):
        assert (shape_of(record["grid"]), CHECKER.broken(record, ANIMALS)) == (shape, [])


def test_no_word_is_used_that_others_could_stand_in_for():
    theme = [
        "SUNFLOWER",
        "SUN",
        "FLOWER",
        "STAR",
        "RATS",
        "KAYAK",
        "DAISY",
        "TULIP",
        "ORCHID",
        "POPPY",
        "LILY",
        "VIOLET",
        "FERN",
    ]
    records = made(theme=theme, size="5x5", count=12)
    assert [CHECKER.broken(record, theme) for record in records] == [[]] * 12


@pytest.mark.parametrize(
    ("words", "keys", "tiles"),
    [
        ("planet comet star moon orbit", {}, [24]),
        ("planet comet star moon queen iraq rocket", {}, [34]),
        ("planet comet star moon orbit galaxy", {"count": 2}, [15, 15]),
        ("elephant giraffes cat dog hen pig bear lion deer mule wolf", {"size": "4x4"}, [16, 16, 16]),
        ("cat cats dog dogs bird", {}, [8, 10]),
    ],
)
def test_hide_uses_each_word_once_on_the_fewest_grids(words, keys, tiles):
    records = made(hide=words.split(), **keys)
    assert sorted(word for record in records for word in record["hidden"]) == sorted(words.upper().split())
    shapes = [shape_of(record["grid"]) for record in records]
    assert sorted(shape.cells for shape in shapes) == tiles
    assert max(len(shape.holes) for shape in shapes) <= 3
    assert not any(map(CHECKER.broken, records))


@pytest.mark.slow
def test_words_that_will_not_lie_together_are_shared_out_again():
    words = ["BRIGHT", "FIGHT", "LIGHT", "MIGHT", "NIGHT", "SIGHT", "TIGHT"]
    records = made(hide=words)
    assert len(records) > 1  # though one grid has room
    assert sorted(word for record in records for word in record["hidden"]) == words
    assert not any(map(CHECKER.broken, records))


def test_a_forced_blocked_word_is_recorded_and_bent(mill):
    config = WORDS + "puzzles:" + "\n  - {kind: trails, hide: [class, pencil, book]}" * 12
    assert "CLASS has a blocked word in it" in mill.run(config).err
    for record in mill.records():
        assert (record["exceptions"], CHECKER.broken(record)) == ([{"rule": "blocked", "word": "CLASS"}], [])


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("count: 2", "Add a theme"),
        ("theme: animals, size: 3x5", "trails are 4x4 to 8x8"),
        ("theme: [planet, comet]", "have only 11 letters"),
        ("theme: [cat, dog, hen, pig, cow, fox], size: 4x4", "which takes 4 letters, and the longest has 3"),
        ("theme: [tiger, zebra, camel, horse], size: 4x4", "Add words of other lengths"),
        ("hide: [level, planet]", "LEVEL reads the same backwards"),
        ("hide: [ox, planet]", "OX is shorter than words.min_length"),
        ("hide: [incomprehensibility], size: 4x4", "needs 19 tiles"),
        ("hide: [star, starfish], count: 1", "STAR in STARFISH"),
        ("hide: [planet, comet, galaxy], size: 4x4, count: 1", "Raise count"),
        ("hide: [planet, comet], count: 3", "lower count"),
    ],
)
def test_the_impossible_is_refused_with_the_mend(mill, keys, said):
    assert said in mill.run(WORDS + f"puzzles: [{{kind: trails, {keys}}}]", status=2).err


def by_hand(paths, theme=(), exceptions=()):
    """A true record of words on paths such as "00 01 12", and its faults. The first word is the featured one."""
    planted = [{"word": word, "path": [list(map(int, at)) for at in path.split()]} for word, path in paths.items()]
    rows = [[None] * 3 for _ in range(3)]
    for item in planted:
        for (row, column), letter in zip(item["path"], item["word"], strict=True):
            rows[row][column] = letter
    promises = TrailsPromises(size=Size(3, 3), holes=shape_of(rows).holes, theme=(*paths, *theme))
    solver = solver_with(BY_HAND)
    found = solver.solve(rows)
    record = new_record("trails", grid_id(rows, "trails:"), rows, 3) | {
        "featured": planted[0]["word"],
        "hidden": sorted(paths),
        "planted": planted,
        "common": found.common,
        "bonus": found.bonus,
        "common_score": found.common_score,
        "exceptions": [{"rule": "blocked", "word": word} for word in exceptions],
    }
    return record, promises, solver


BY_HAND = "PLUTO", "MARS", "RAMS", "BOOK", "CLASS"
SOUND = {"PLUTO": "00 10 01 11 02", "MARS": "20 21 12 22"}


@pytest.mark.parametrize(
    ("paths", "more", "said", "broken"),
    [
        (SOUND, {}, None, None),
        ({"PLUTO": "00 10 01 11 02", "MARS": "20 21 22 12"}, {}, None, None),
        ({"PLUTO": "00 11 01 10 20", "MARS": "02 12 22 21"}, {}, "two steps cross", "no crossing"),
        ({"BOOK": "00 01 11 12"}, {}, "BOOK has more than one path", "one path"),
        ({"MARS": "00 01 11 10", "PLUTO": "20 21 22 12 02"}, {}, "MARS does not touch two opposite", "spans"),
        ({"PLUTO": "20 21 22 12 02", "MARS": "00 01 11 10"}, {"theme": ["RAMS"]}, "by using RAMS", "one cover"),
        (
            {"CAT": "00 01 02", "DIG": "10 11 12", "PEN": "20 21 22"},
            {},
            "no blocked word may be traceable",
            "family-safe",
        ),
        ({"CLASS": "00 10 20 21 22"}, {"exceptions": ["CLASS"]}, "in a straight line", "bent"),
        ({"CLASS": "00 01 11 21 22"}, {}, "the exceptions are not", "exceptions"),
        ({"PLUTO": "00 10 01 11 02", "OWL": "02 12 01"}, {}, "does not spell it", "one path"),
        ({"PLUTO": "00 10 01 11 02", "OWN": "02 12 22"}, {}, "every tile exactly once", "every tile once"),
    ],
)
def test_verify_and_the_plain_checker_catch_each_broken_promise(paths, more, said, broken):
    record, promises, solver = by_hand(paths, **more)
    faults = KIND.faults(record, promises, solver)
    assert any(said in fault for fault in faults) if said else not faults
    plainly = CHECKER.broken(record, promises.theme)
    assert broken in plainly if broken else not plainly


@pytest.mark.parametrize(
    ("change", "promised", "said"),
    [
        ({"hidden": ["PLUTO"]}, {}, "not those that have paths"),
        ({"featured": "VENUS"}, {}, "VENUS is not one of the hidden words"),
        ({"common": []}, {}, "the common words lack"),
        ({}, {"theme": ("PLUTO",)}, "MARS is not among the section's words"),
        ({}, {"size": Size(4, 4)}, "the grid is not 4x4"),
        ({}, {"size": Size(3, 2), "fitted": True}, "larger than 3x2"),
    ],
)
def test_verify_catches_a_wrong_record(change, promised, said):
    record, promises, solver = by_hand(SOUND)
    promises = TrailsPromises(**{"size": promises.size, "theme": promises.theme} | promised)
    assert said in KIND.faults(record | change, promises, solver)[0]


def test_each_level_tells_less():
    record, promises, _ = by_hand(SOUND)
    record |= {"spellings": {"MARS": "Mars!"}, "clues": {"PLUTO": "A dwarf", "MARS": "The red one"}}
    section = Section("trails", promises, theme_name="planets")
    views = [KIND.view(record | {"difficulty": level}, section, WORDING) for level in ("easy", "medium", None, "hard")]
    assert [(view.prompts[0].bank, view.prompts[0].blanks) for view in views] == [
        (["Mars!", "PLUTO"], ()),
        ((), ["M___", "P____"]),
        ((), ["M___", "P____"]),
        ((), ["____", "_____"]),
    ]
    hard = views[-1]
    assert hard.prompts[0][:3] == ("Find 2 planets", (), ["The red one (4)", "A dwarf (5)"])
    assert "5 letters" in hard.prompts[0].note
    assert (hard.solution, hard.scoring, hard.bonus) == ([item["path"] for item in record["planted"]], None, ())
    # The worked example is this very puzzle, which both checkers pass.
    assert hard.rules.example == record["grid"]
    assert [list(map(list, path)) for path in hard.rules.example_paths] == hard.solution


def test_replace_and_edits_leave_the_other_puzzles_alone(mill):
    sections = (
        "puzzles: [{kind: trails, theme: animals, size: 5x5, count: %d}, {kind: trails, hide: [planet, comet]}]\n"
    )
    config = f"words: {{list: {[*ANIMALS]}}}\n" + sections
    before = mill.puzzles(config % 3)
    after = mill.puzzles(config % 3 + "replace: [2, 4]")
    assert [new["number"] for old, new in zip(before, after, strict=True) if old != new] == [2, 4]
    assert after[3]["hidden"] == ["COMET", "PLANET"]
    assert mill.puzzles(config % 5, out="more")[:3] == before[:3]
    word = next(word for word in before[0]["hidden"] if all(word not in other["hidden"] for other in before[1:]))
    edited = mill.puzzles(sections % 3 + f"words: {{list: {[*ANIMALS]}, remove: [{word}]}}", out="more")
    assert [new["number"] for old, new in zip(before, edited, strict=True) if old["id"] != new["id"]] == [1]
    assert "4 puzzles" in mill("verify", "more").out


def test_a_feed_varies_its_spanning_word_and_outlasts_the_supply(mill):
    mill.run(
        WORDS + "nightly:\narchive: {name: feed}\npuzzles: [{kind: trails, theme: animals}]",
        "--date",
        "2030-01-01",
        "--days",
        20,
    )
    records = [mill.records(f"out/2030-01-{day:02}")[0] for day in range(1, 21)]
    assert len({record["featured"] for record in records[:13]}) == 13
    assert len({record["id"] for record in records}) == 20
    assert "20 puzzles" in mill("verify", "out").out


def test_the_api_counts_only_the_covering_words():
    puzzle = puzzlemill.Puzzle(by_hand(SOUND)[0])
    assert puzzle.check("pluto").counts
    assert puzzle.check("spam").code == "not_on_grid"
    assert puzzle.check("rat").code == "not_asked"
    assert puzzle.path("mars") == [[2, 0], [2, 1], [1, 2], [2, 2]]


def test_one_worker_and_two_give_the_same_bytes(mill, monkeypatch):
    monkeypatch.setattr(pool, "WORTH_WORKERS", 0)
    for jobs in 1, 2:
        mill.run(
            WORDS + "puzzles: [{kind: trails, theme: animals, size: 5x5, count: 40}]", "--jobs", jobs, out=f"out{jobs}"
        )
    assert mill.files("out1") == mill.files("out2")
