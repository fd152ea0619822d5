"""A refusal names the key at fault as data, so that a form can show it at that field."""

import pytest

import puzzlemill
from puzzlemill.config.load import parse_config
from puzzlemill.errors import InputError
from puzzlemill.problems import dotted


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("sede: 1", "sede"),
        ("seed: 1\nseed: 2", "seed"),
        ("format: 2", "format"),
        ("book: {title: *stars}", "book.title"),
        ("book: {title: !wow x}", "book.title"),
        ("book: {title: {{a}: b}}", "book.title"),
        ("book: {printer: lulu, trim: 5x8}", "book.trim"),
        ("book: {cover: {colour: blu}}", "book.cover.colour"),
        ("book: {cover: true}\nnightly:", "book.cover"),
        ("book: {labels: {months: May}}", "book.labels.months"),
        ("book: {labels: {rebuild_example_letters: ABC}}", "book.labels.rebuild_example_letters"),
        ("book: {back_pages: [{}, {text: [a]}]}", "book.back_pages[1].text"),
        ("book: {pictures: [birds, none.png]}", "book.pictures[1]"),
        ("words: {add: [cat], block: [Cat]}", "words.block"),
        ("export: [csv, pdf]", "export[1]"),
        ("export: listing", "export"),
        ("replace: [1, 2027-01-05/1]", "replace[1]"),
        ("nightly: {first_number: 3}", "nightly.first_number"),
        ("ghost: {variant: superghost, players: 3}", "ghost.players"),
        ("puzzles: {count: 0}", "puzzles[0].count"),
        ("puzzles: [{}, {kind: hnt}]", "puzzles[1].kind"),
        ("puzzles: [{id: a}, {id: a}]", "puzzles[1].id"),
        ("puzzles: [{kind: rebuild, size: 6x6}]", "puzzles[0].size"),
        ("puzzles: [{kind: rebuild, shape: heart}]", "puzzles[0].shape"),
        ("puzzles: [{topics: [art, {words: [cat], picture: no.jpg}]}]", "puzzles[0].topics[1].picture"),
        ("puzzles: [{size: 5x5, shape: heart}]", "puzzles[0].size"),
        ("puzzles: [{versions: 2}]", "puzzles[0].versions"),
        ("puzzles: [{hints: bank}]", "puzzles[0].hints"),
        ("puzzles: [{featured: theme}]", "puzzles[0].featured"),
        ("puzzles: [{pick: 1}]", "puzzles[0].pick"),
        ("puzzles: [{dates: 12-25}]", "puzzles[0].dates"),
        ("puzzles: [{from: nowhere}]", "puzzles[0].from"),
        ("puzzles: [{grids: ABC/DEF/GHI, difficulty: easy}]", "puzzles[0].difficulty"),
        ("puzzles: [{common_words: 9-3}]", "puzzles[0].common_words.min"),
        ("puzzles: [{rules: {q: no}}]", "puzzles[0].rules.q"),
        ("nightly:\npuzzles: [{instead: true}]", "puzzles[0].instead"),
    ],
)
def test_loading_blames_one_key(text, key, tmp_path):
    with pytest.raises(InputError) as refusal:
        parse_config(text.encode(), tmp_path / "my.yaml")
    (problem,) = refusal.value.problems
    assert dotted(problem.key) == key
    assert problem.origin.startswith("my.yaml, line ")
    assert not problem.sentence().startswith(("my.yaml", f"{key}:"))


def test_broken_yaml_has_a_line_and_no_key(tmp_path):
    with pytest.raises(InputError) as refusal:
        parse_config(b"book:\n\ttitle: x", tmp_path / "my.yaml")
    assert [(problem.origin, problem.key) for problem in refusal.value.problems] == [("my.yaml, line 2", ())]


@pytest.mark.parametrize(
    ("section", "keys"),
    [
        ({"hide": ["ox", "counterrevolutionary"]}, ["hide", "hide"]),
        ({"common_words": {"min": 900}, "common_score": {"min": 9000}}, ["common_words", "common_score"]),
        ({"theme": ["planet"], "theme_words": 3}, ["theme_words"]),
        ({"featured_length": 12}, ["featured_length"]),
        ({"kind": "trails"}, ["theme"]),
        ({"kind": "trails", "hide": ["level"]}, ["hide"]),
        ({"kind": "trails", "size": "4x4", "count": 1, "hide": ["planet", "meteor", "galaxy"]}, ["count"]),
        ({"kind": "rebuild"}, ["size"]),
    ],
)
def test_a_kind_blames_the_key_that_no_grid_could_satisfy(section, keys, tmp_path):
    with pytest.raises(InputError) as refusal:
        puzzlemill.run({"words": {"list": ["planet", "plane", "sow"]}, "puzzles": [section]}, out=tmp_path)
    assert [problem.key for problem in refusal.value.problems] == [("puzzles", 0, key) for key in keys]
