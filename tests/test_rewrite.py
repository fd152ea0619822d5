"""A config's text is changed only where it must be."""

import difflib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlemill
from puzzlemill.config.document import parse_yaml
from puzzlemill.config.rewrite import as_read
from puzzlemill.config.starters import filled_in, starters
from puzzlemill.config.values import changed, edited, values_in
from puzzlemill.errors import InputError

TITLE = ("book", "title")
TWO = """puzzles:  # all of them
  - title: A  # first
    count: 2
    # theme: cats
  # The hard one.
  - {title: B, count: 3}
seed: 1
"""


def values_of(text):
    return values_in(parse_yaml(text, "c.yaml").data)


@pytest.mark.parametrize(
    ("before", "place", "value", "after"),
    [
        ("seed: 1      # why\n", ("seed",), 123, "seed: 123    # why\n"),
        ("seed: 7 #1 was dull\n", ("seed",), 8, "seed: 8 #1 was dull\n"),
        ("book:\n  title: Book #2  # note\n", TITLE, "Two", "book:\n  title: Two      # note\n"),
        ("book:\n  title: A\n", TITLE, "Sunday #1", 'book:\n  title: "Sunday #1"\n'),
        ("book: {title: A, look: modern}\n", TITLE, "no", 'book: {title: "no", look: modern}\n'),
        ("book: {title: A, look: modern}\n", TITLE, None, "book: {look: modern}\n"),
        ("book: true  # pages\n", TITLE, "A", "book:       # pages\n  title: A\n"),
        ("book:\nseed: 1\n", TITLE, "A", "book:\n  title: A\nseed: 1\n"),
        ("book:\n  # author: Me\n  title: A\nseed: 1\n", TITLE, None, "book: {}\n  # author: Me\nseed: 1\n"),
        (
            "book:\n  title: A\n  # more\nseed: 1\n",
            ("book", "author"),
            "B",
            "book:\n  title: A\n  author: B\n  # more\nseed: 1\n",
        ),
        ("book:\n  title: A  # c\n", TITLE, "One\nTwo", "book:\n  title: |- # c\n    One\n    Two\n"),
        ("book:\n  title: |\n    One\n    Two\n\nseed: 1\n", TITLE, "A", "book:\n  title: A\n\nseed: 1\n"),
        ("# nothing yet\n", TITLE, "A", "# nothing yet\nbook:\n  title: A\n"),
        ("seed: 1", ("export",), ["csv"], "seed: 1\n\nexport: [csv]"),
        ("export: csv, svg\n", ("export", 2), "site", "export: [csv, svg, site]\n"),
        ("export:\n- csv  # a\n- svg  # b\n", ("export", 0), None, "export:\n- svg  # b\n"),
        ("puzzles:\n  count: 2  # c\n", ("puzzles", 0, "count"), 3, "puzzles:\n  count: 3  # c\n"),
        ("puzzles: {count: 2}\n", ("puzzles", 1), {"id": "b"}, "puzzles:\n  - count: 2\n  - id: b\n"),
        (
            "puzzles: [{common_words: 40-60}]",
            ("puzzles", 0, "common_words", "min"),
            45,
            "puzzles: [{common_words: {min: 45, max: 60}}]",
        ),
        ("puzzles:\n- &a {count: 2}\n- *a\n", ("puzzles", 1, "count"), 3, "puzzles:\n- &a {count: 2}\n-\n  count: 3\n"),
        (
            "puzzles:\n- &a {count: 2}\n- {<<: *a}\n",
            ("puzzles", 1, "count"),
            3,
            "puzzles:\n- &a {count: 2}\n- {<<: *a, count: 3}\n",
        ),
        (TWO, ("puzzles", 0, "title"), None, TWO.replace("title: A  # first\n    ", "")),
    ],
)
def test_only_what_must_change_does(before, place, value, after):
    assert edited(before, "c.yaml", [(place, value)]) == after


def test_a_section_that_moves_takes_its_comments_along():
    moved = edited(TWO, "c.yaml", [(("puzzles",), values_of(TWO)["puzzles"][::-1])])
    lines = TWO.splitlines()
    assert moved.splitlines() == [lines[0], *lines[4:6], *lines[1:4], lines[6]]


def test_a_change_that_would_break_an_alias_is_refused():
    with pytest.raises(InputError, match="would spoil the file"):
        edited("puzzles:\n- &a {count: 2}\n- {<<: *a, title: B}\n", "c.yaml", [(("puzzles", 0), None)])


@pytest.mark.parametrize(
    "title",
    [
        "Sunday #1",
        "no",
        "null",
        "~",
        "010",
        "22:30",
        "2027-13-45",
        "&More",
        "*a",
        "- b",
        'it\'s "x"',
        "{a}: [b]",
        "é\\n",
    ],
)
def test_a_title_comes_back_as_typed_to_any_reader(title, tmp_path):
    text = edited(starters()["book"], "c.yaml", [(TITLE, title)])
    (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
    assert puzzlemill.load_config(tmp_path / "c.yaml").book.title == yaml.safe_load(text)["book"]["title"] == title
    lines = difflib.ndiff(starters()["book"].splitlines(), text.splitlines())
    assert sum(line.startswith("+") for line in lines) == 1


def places_in(values, place=()):
    for step, value in values.items() if isinstance(values, dict) else enumerate(values):
        yield (*place, step), value
        if isinstance(value, dict | list):
            yield from places_in(value, (*place, step))


@settings(max_examples=100)
@given(st.sampled_from(sorted(starters())), st.data())
@pytest.mark.slow
def test_any_run_of_changes_to_a_starter_gives_the_values_that_were_meant(starter, data):
    text = filled_in(starters()[starter], "c.yaml")
    for _ in range(3):
        values = values_of(text)
        place, value = data.draw(st.sampled_from(list(places_in(values))))
        if isinstance(value, list):
            new = st.permutations(value) | st.just(value + value[:1])
        elif isinstance(value, dict):
            new = st.just(value | {"title": "New"})
        else:
            new = st.text("a #:'\n-é", min_size=1).filter(str.strip) | st.integers(2, 99)
        wanted = data.draw(st.none() | new) if place[-1] != "cover" and len(values) > 1 else value
        text = edited(text, "c.yaml", [(place, wanted)])
        assert values_of(text) == as_read(changed(values, place, wanted))
