"""Word searches keep their promises, as a plain checker reads them."""

import json
import statistics
from collections import Counter
from dataclasses import replace

import jsonschema
import pytest

import puzzlemill
import reference_search as plain
from puzzlemill import bundled
from puzzlemill.config.labels import Labels
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Size
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Task
from puzzlemill.kinds.search.kind import KIND
from puzzlemill.kinds.search.promises import SearchPromises
from puzzlemill.kinds.search.settings import BY_LEVEL, SHAPES
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.view import Wording
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.taste import taste_for

GARDEN = tuple(sorted(bundled.clued_words(bundled.themes()["garden"])))
FAMILY = ["Margaret", "Thomas", "Elizabeth", "Oliver", "Sophie", "Harry", "Amelia", "George", "Isla", "Noah", "Lucy"]
WORDING = Wording({name: field.default for name, field in Labels.model_fields.items()}, "auto")


def config(words=None, **section):
    return json.dumps({"puzzles": [{"kind": "search", **section}], "words": words or {}}, ensure_ascii=False)


def sound(mill, words=None, steps=None, **section):
    records = mill.puzzles(config(words, **section), "--force")
    assert [plain.broken(record, steps) for record in records] == [[]] * len(records)
    mill("verify", "out")
    return records


@pytest.fixture(scope="module")
def solver():
    return Solver(load_lexicon(WordChoice("en-US")))


def made(solver, level="medium", number=0, **more):
    taste = taste_for(True, False, ())
    promises = SearchPromises(
        size=Size(15, 15), theme=GARDEN, difficulty=level, directions=BY_LEVEL[level], clean_lines=taste.digest
    )
    section = Section("search", replace(promises, **more), taste=taste)
    return json.loads(KIND.maker(section, solver).make(Task(number)).line), section


def test_every_size_level_and_shape_keeps_every_promise(mill):
    sections = plain.every_sort(SHAPES, ["garden", "animals", "ocean"], sides=(5, 6, 9, 15, 30))
    records = mill.puzzles(json.dumps({"puzzles": sections}))
    assert len(records) == len(sections)
    assert [(record["number"], wrong) for record in records if (wrong := plain.broken(record))] == []
    assert not any(record.get("cramped") for record in records)
    mill("verify", "out")


def test_the_levels_differ(solver):
    levels = {level: [made(solver, level, number)[0] for number in range(12)] for level in BY_LEVEL}
    for level, records in levels.items():
        for record in records:
            assert len(record["hidden"]) == 15
            assert set(map(plain.step_of, plain.paths_of(record).values())) == plain.STEPS[level]
    for measure in (plain.crossings, plain.false_starts):
        easy, medium, hard = (statistics.mean(map(measure, records)) for records in levels.values())
        assert hard > 1.5 * max(easy, medium)


def test_spare_tiles_follow_the_letters_of_the_words(mill):
    words = ["banana", "papaya", "guava", "mango", "lava", "salad", "canal", "pasta"]
    (record,) = sound(mill, hide=words, size="30x30")
    listed, spare = Counter("".join(record["hidden"])), Counter(plain.unused_letters(record))
    assert all(abs(spare[letter] / spare.total() - listed[letter] / listed.total()) < 0.06 for letter in listed)


def test_a_theme_is_dealt_without_early_repeats(mill):
    listed = Counter(
        word for record in sound(mill, theme="garden", count=5, theme_words=12) for word in record["hidden"]
    )
    assert listed.total() == 60
    assert len(listed) >= 57


@pytest.mark.parametrize("key", ["hide", "theme", "topics"])
@pytest.mark.slow
def test_words_that_a_traced_grid_refuses_are_welcome(mill, key):
    words = ["grass", "night", "Iraq", "level", "cat", "catfish", "star", "rats"]
    (record,) = sound(mill, difficulty="hard", **{key: [{"words": words}] if key == "topics" else words})
    assert record["hidden"] == sorted(map(str.upper, words))


@pytest.mark.parametrize("words", [["no"], ["aaa"], ["cat", "dog"], ["on", "no", "noon"]])
@pytest.mark.slow
def test_a_tiny_list_gives_a_grid(mill, words):
    (record,) = sound(mill, hide=words)
    assert len(record["hidden"]) == len(words)


@pytest.mark.parametrize(("words", "letter"), [(["niño", "año", "piña", "señor"], "Ñ"), (["кошка", "собака"], "Ш")])
@pytest.mark.slow
def test_any_alphabet(mill, words, letter):
    (record,) = sound(mill, {"keep_letters": "ñ"}, hide=words, message=words[0], size="9x9")
    assert letter in record["message"]
    assert letter in plain.unused_letters(record)[len(record["message"]) :]


def test_the_users_blocked_words_and_a_childs_are_kept_out(mill):
    records = sound(mill, {"block": ["tea", "ere"], "common": "kids"}, theme="animals", count=6)
    assert not any(plain.strays(record, {"TEA", "ERE"} | plain.family("not-for-children")) for record in records)


@pytest.mark.parametrize(("keys", "grids"), [({}, 4), ({"count": 7}, 7), ({"theme_words": 6}, 10)])
def test_a_long_list_is_shared_among_grids(mill, keys, grids):
    records = sound(mill, hide=GARDEN[:60], size="11x11", **keys)
    assert sorted(word for record in records for word in record["hidden"]) == list(GARDEN[:60])
    assert len(records) == grids
    assert {len(record["hidden"]) for record in records} <= {60 // grids, 60 // grids + 1}


def test_a_crowded_list_is_packed_on_the_one_grid_asked_for(mill):
    (record,) = sound(mill, hide=FAMILY, size="9x8", count=1)
    assert len(record["hidden"]) == len(FAMILY)


def test_a_grid_that_falls_short_of_its_level_is_named(mill):
    result = mill.run(config(hide=["abc", "def", "ghi", "jkl"], difficulty="hard"))
    assert "puzzle 1 could not spread, cross" in " ".join(result.err.split())
    assert mill.records()[0]["cramped"]


def test_directions_can_be_set_outright(mill):
    (record,) = sound(mill, steps={(-1, 0), (1, -1)}, theme="birds", directions=["Up", "down left"], difficulty="easy")
    assert set(map(plain.step_of, plain.paths_of(record).values())) == {(-1, 0), (1, -1)}


def test_the_users_own_rows(mill):
    rows = ["xxxxxxxxxx"] * 4 + ["xxxx......"] * 6
    (record,) = sound(mill, theme="birds", shape=rows)
    assert ["".join("x" if tile else "." for tile in row) for row in record["grid"]] == rows


@pytest.mark.parametrize("level", BY_LEVEL)
@pytest.mark.parametrize("source", [{"hide": FAMILY}, {"theme": "birthday"}, {"theme": "birthday", "size": "12x12"}])
@pytest.mark.slow
def test_a_message_fits_exactly(mill, source, level):
    (record,) = sound(mill, message="Good night, class!", difficulty=level, **source)
    assert plain.unused_letters(record) == record["message"] == "GOODNIGHTCLASS"


def test_spare_letters_follow_a_message_until_the_size_is_left_to_it(mill):
    (record,) = mill.puzzles(config(hide=FAMILY, message="Good night, class!", size="15x15"))
    assert plain.broken(record) == []
    assert len(plain.unused_letters(record)) > 100
    (fitted,) = mill.puzzles(config(hide=FAMILY, message="Good night, class!"))
    assert plain.unused_letters(fitted) == "GOODNIGHTCLASS"


@pytest.mark.slow
def test_each_topics_name_can_be_its_message(mill):
    own = {"title": "Our family", "words": FAMILY}
    records = sound(mill, topics=[own, "garden"], count=4, message="topic")
    assert records[0]["hidden"] == sorted(map(str.upper, FAMILY))
    names = ["OURFAMILY", *(record["topic_words"]["name"] for record in records[1:])]
    assert list(map(plain.unused_letters, records)) == names


def test_a_topic_too_long_for_its_grid_is_named(mill):
    result = mill.run(config(topics=[{"title": "Big", "words": GARDEN[:30]}], size="10x10"))
    assert f"'Big' has 30 words, and 10x10 lists {len(mill.records()[0]['hidden'])} of them" in result.err


@pytest.mark.parametrize(
    ("section", "told"),
    [
        ({}, "needs words"),
        ({"hide": ["hippopotamus", "cat"], "size": "8x8"}, "HIPPOPOTAMUS has 12 letters"),
        ({"hide": ["giraffe"], "size": "5x9", "directions": "down"}, "GIRAFFE has 7 letters"),
        ({"topics": [{"title": "Zoo", "words": ["hippopotamus"]}], "size": "8x8"}, "'Zoo': HIPPOPOTAMUS"),
        ({"hide": ["cat", "dog"], "count": 3}, "use `versions`"),
        ({"hide": FAMILY, "count": 2, "theme_words": 3}, "cannot hold all 11"),
        ({"hide": GARDEN[:50], "count": 1, "size": "12x12"}, "too many for 1 grid"),
        ({"theme": ["cat", "dog"], "theme_words": 3}, "only 2 of the theme's words"),
        ({"theme": "birds", "size": "31x31"}, "5x5 to 30x30"),
        ({"theme": "birds", "directions": "sideways"}, "'sideways' is not known"),
        ({"theme": "birds", "message": "Happy 80th"}, "numbers as words"),
        ({"theme": "birds", "message": "!!"}, "no letters"),
        ({"theme": "birds", "message": "topic"}, "no `topics`"),
        ({"theme": "birds", "message": "a very long message for so small a grid", "size": "5x5"}, "leave no room"),
        ({"topics": [{"words": FAMILY}], "message": "topic"}, "Give it a name"),
    ],
)
def test_what_cannot_be_made_is_refused_by_name(mill, section, told):
    assert told in " ".join(mill.run(config(**section), status=2).err.split())


@pytest.mark.slow
def test_a_word_that_finds_no_room_is_named(mill):
    words = ["abcde", "fghij", "klmno", "pqrst", "uvwxy", "zzz"]
    told = " ".join(mill.run(config(hide=words, size="5x5", count=1), status=1).err.split())
    assert any(f"no room for {word.upper()}" in told for word in words)


def with_letters(record, letters):
    """Write them on the first run of unused tiles across a row."""
    covered = {place for path in plain.paths_of(record).values() for place in path}
    runs = ([(row, column + at) for at in range(len(letters))] for row in range(15) for column in range(10))
    for (row, column), letter in zip(next(run for run in runs if covered.isdisjoint(run)), letters, strict=True):
        record["grid"][row][column] = letter
    record["id"] = grid_id(record["grid"], "search:")


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda record: with_letters(record, min(record["hidden"], key=len)[::-1]), "in a second place"),
        (lambda record: with_letters(record, "XES"), "one reads S**"),
        (lambda record: with_letters(record, "POO"), "one reads P**"),
        (lambda record: with_letters(record, "VOMIT"), "V****"),
        (lambda record: with_letters(record, "Ñ"), "no listed word has"),
        (lambda record: record["grid"][0].pop(), "rows should be of one length"),
        (lambda record: record["planted"].pop(), "not those that have paths"),
        (lambda record: record["planted"][0]["path"].reverse(), "does not run in one of"),
        (lambda record: record["planted"][0]["path"].append([99, 99]), "not a straight line"),
        (lambda record: record["planted"][0]["path"].pop(), "does not spell it"),
        (lambda record: record.update(id="0" * 16), "the id is not"),
        (lambda record: record.update(message="HELLO"), "message is not the section's"),
    ],
)
def test_verify_finds_damage(solver, damage, told):
    record, section = made(solver)
    assert KIND.faults(record, section.promises, solver) == []
    damage(record)
    assert told in "; ".join(KIND.faults(record, section.promises, solver))


def test_verify_holds_a_grid_to_its_level_and_message(solver):
    record, _ = made(solver, "easy")
    record["difficulty"] = "hard"
    hard = made(solver, "hard")[1].promises
    told = "; ".join(KIND.faults(record, hard, solver))
    assert all(part in told for part in ("run in 2 of the directions", "should have 7", "have a false start"))
    record["message"] = "HELLO"
    assert "the unused letters do not spell the message" in KIND.faults(record, replace(hard, message="HELLO"), solver)


def test_verify_finds_words_bunched_in_a_corner(solver):
    record, section = made(solver)
    letter = record["hidden"][0][0]
    record["grid"] = [row + [letter] * 15 for row in record["grid"]]
    record["id"] = grid_id(record["grid"], "search:")
    assert "half its share" in "; ".join(KIND.faults(record, replace(section.promises, size=Size(15, 30)), solver))


def test_the_view_lists_the_words_and_has_blanks_for_the_message(solver):
    record, section = made(solver, message="WELLDONEYOU", typed_message="Well done, you!", fitted=True)
    record["spellings"] = {word: f"{word.lower()}!" for word in record["hidden"][:2]}
    view = KIND.view(record, section, WORDING)
    words, message = view.prompts
    assert (view.play, view.message) == ("lines", "Well done, you!")
    assert [word.rstrip("!") for word in words.bank] == sorted(record["hidden"])
    assert list(message.blanks) == ["____", "____", "___"]
    assert message.note == "The unused letters spell it, row by row."
    example = ["".join(view.rules.example[row][column] for row, column in path) for path in view.rules.example_paths]
    assert example == ["CAT", "OWL"]


def test_only_listed_words_count_for_a_program(solver):
    puzzle = puzzlemill.Puzzle(made(solver)[0])
    turning = puzzle.grid[0][0] + puzzle.grid[0][1] + puzzle.grid[1][1]
    assert puzzle.check(puzzle.hidden[0].lower())
    assert (puzzle.check(turning).code, puzzle.path(turning)) == ("not_asked", None)


@pytest.mark.slow
def test_an_edit_redraws_only_the_puzzles_that_it_concerns(mill):
    before = mill.puzzles(config(theme="garden", count=4))
    word = before[1]["hidden"][0]
    after = mill.puzzles(config({"remove": [word]}, theme="garden", count=5, title="Outdoors"))
    assert [one["id"] == other["id"] for one, other in zip(before, after, strict=False)] == [True, False, True, True]
    assert not any(word in record["hidden"] for record in after)


@pytest.mark.slow
def test_any_number_of_workers_gives_the_same_bytes(mill):
    sections = [{"theme": "birds", "count": 300}, {"topics": "garden", "count": 12, "message": "topic"}]
    text = json.dumps({"puzzles": [{"kind": "search", **section} for section in sections]})
    mill.run(text, "--jobs", 1, out="one")
    mill.run(text, "--jobs", 3, out="three")
    assert mill.files("one") == mill.files("three")


def test_the_largest_grid_keeps_to_the_published_schema(mill):
    schema = json.loads(mill("schema", "puzzle").out)
    (record,) = mill.puzzles(config(hide=FAMILY, size="30x30", message="Happy birthday"))
    jsonschema.validate(record, schema)
    assert set(record) <= set(schema["properties"])
