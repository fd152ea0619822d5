"""The three kinds together, through everything that a run does."""

import json
import re

import pytest

import puzzlemill
from pdfs import pages_of

MIXED = """
puzzles:
  - {count: 2, difficulty: easy, shape: plus}
  - {kind: trails, count: 2, theme: birds, size: 5x5}
  - {kind: rebuild, count: 2, difficulty: medium}
"""
KINDS = ["hunt", "hunt", "trails", "trails", "rebuild", "rebuild"]


@pytest.mark.parametrize(
    "book",
    [
        "{per_page: 1, trim: 5x8}",
        "{per_page: 2, trim: 6x9}",
        "{per_page: 4}",
        "{large_print: true, trim: 6x9}",
        "{style: worksheet}",
    ],
)
def test_every_layout_asks_for_each_kind(mill, book):
    records = mill.puzzles(f"{MIXED}book: {book}")
    text = " ".join(pages_of("out/book.pdf"))
    assert [record["kind"] for record in records] == KINDS
    assert text.count(" letters touches two") == text.count("Letters to place") == 2
    assert all(word in text for record in records for word in record["hidden"])
    assert "6 puzzles" in mill("verify", "out").out


def test_a_book_has_the_rules_of_its_own_kinds(mill):
    mill.run(f"{MIXED}book: {{}}")
    assert re.findall(r"How to play: (\w+)", " ".join(pages_of("out/book.pdf"))) == ["Word", "Trails", "Rebuild"]
    mill.run("puzzles: [{kind: rebuild}]\nbook: {}", out="one")
    text = " ".join(pages_of("one/book.pdf"))
    assert "Put the letters back" in text
    assert "In a medium puzzle" in text
    assert "In a hard one" not in text
    assert "Scor" not in text


def test_a_section_is_named_for_its_kind(mill):
    records = mill.puzzles("puzzles: [{kind: rebuild}, {kind: rebuild, difficulty: easy}, {difficulty: easy}]")
    assert [record["section"] for record in records] == ["Rebuild", "Rebuild: Easy", "Easy"]


def test_replace_touches_only_its_puzzles(mill):
    before, after = mill.puzzles(MIXED), mill.puzzles(f"{MIXED}replace: [3, 6]")
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, True, True, False]
    assert [record["kind"] for record in after] == KINDS
    mill("verify", "out")


def test_a_feed_never_repeats_a_grid_of_any_kind(mill):
    mill.run(f"{MIXED}nightly: {{}}\narchive: {{}}\nbook: {{}}", "--date", "2030-01-01", "--days", 4)
    puzzles = list(puzzlemill.read_puzzles("out"))
    assert [puzzle.kind for puzzle in puzzles] == KINDS * 4
    assert len({puzzle.id for puzzle in puzzles}) == 24
    assert "24 puzzles" in mill("verify", "out").out


def test_exports_hold_each_kind_or_say_why_not(mill):
    rebuild = mill.puzzles(f"{MIXED}export: [csv, svg, html]")[-1]
    files = mill.files()
    assert files["puzzles.csv"].count(b"\n") == 7
    on_tiles = [files[f"svg/{side}-006.svg"].count(b'font-size="58"') for side in ("puzzle", "answer")]
    assert on_tiles == [len(rebuild["given"]), sum(map(len, rebuild["grid"]))]
    assert rebuild["id"] in files["puzzles.csv"].decode()
    assert "rebuild" in mill.run(f"{MIXED}export: [ipuz]", out="refused", status=2).err
    trails = mill.puzzles("puzzles: [{kind: trails, theme: birds}]\nexport: [ipuz]", out="held")[0]
    assert set(json.loads(mill.files("held")["ipuz/puzzle-001.ipuz"])["solution"]) == set(trails["hidden"])


@pytest.mark.parametrize("kind", ["hunt", "trails"])
@pytest.mark.slow
def test_removing_a_theme_word_that_the_list_lacks_redraws_its_puzzle(mill, kind):
    names = "[Mario, Luigi, Yoshi, Bowser, Zelda, Kirby, Sonic, Samus, Wario, Ganon, Pikachu, Eevee, Tails, Link, Toad]"
    config = f"puzzles: [{{kind: {kind}, size: 5x5, theme: {names}}}]"
    (before,) = mill.puzzles(config)
    word = next(word for word in before["hidden"] if word not in ("SONIC", "TAILS", "LINK", "TOAD"))
    (after,) = mill.puzzles(f"{config}\nwords: {{remove: [{word}]}}")
    assert word not in after["hidden"] + after["common"]
    mill("verify", "out")
