"""What a reader sees without searching. Lines are read here in a third way: as the rows of shifted, turned grids."""

import base64
import json
import random
import re
from dataclasses import replace
from itertools import combinations, product

import numba
import numpy as np
import pytest

from puzzlemill.grids.lines import Lines, _rays, _tables, words_in_lines
from puzzlemill.grids.shape import Shape, Size, places
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels import instructions  # noqa: F401, as it teaches numba `count_bits`
from puzzlemill.kernels.compiling import register_helpers
from puzzlemill.kinds.checks import unsightly_lines
from puzzlemill.kinds.promises import Promises
from puzzlemill.words import taste
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import FAMILY_LISTS, family_words, unpleasant_words
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.taste import taste_for
from puzzlemill.words.tiers import adult_knows

ADULTS = taste_for(family_safe=True, for_children=False, added=()).digest


def lines_of(grid):
    rows = [[(tile or " ").replace("QU", "q") for tile in row] for row in grid]
    slanted = [
        [[" "] * at + row + [" "] * (len(rows) - at) for at, row in enumerate(way)] for way in (rows, rows[::-1])
    ]
    lines = [*rows, *(column for table in (rows, *slanted) for column in zip(*table, strict=True))]
    text = " ".join(map("".join, lines))
    return f"{text} {text[::-1]}"


def read_in(records, words):
    text = " ".join(lines_of(record["grid"]) for record in records)
    return {word for word in words if word in text}


@pytest.mark.parametrize(
    "section",
    [
        "{count: 100}",
        "{size: 8x8, count: 10}",
        "{shape: heart, count: 20}",
        "{theme: animals, count: 60}",
        "{kind: trails, theme: food, count: 20}",
        "{kind: rebuild, count: 60, difficulty: easy}",
    ],
)
def test_no_line_of_a_new_grid_is_unpleasant(mill, section):
    assert read_in(mill.puzzles(f"puzzles: [{section}]"), unpleasant_words()) == set()


def test_a_childs_grid_has_a_higher_bar(mill):
    records = mill.puzzles("words: {common: kids}\npuzzles: [{size: 5x5, count: 60}]")
    assert read_in(records, unpleasant_words() | family_words("not-for-children")) == set()


def test_the_family_filter_turns_it_off(mill):
    assert read_in(mill.puzzles("words: {family_safe: false}\npuzzles: [{size: 8x8, count: 10}]"), unpleasant_words())


@pytest.mark.parametrize("kind", ["hunt", "trails"])
def test_words_with_an_unpleasant_one_inside_are_still_hidden(mill, kind):
    words = ["SKILL", "BRAVE", "STABLE", "PISTON"]
    records = mill.puzzles(f"puzzles: [{{kind: {kind}, hide: [{', '.join(words)}]}}]")
    assert sorted(word for record in records for word in record["hidden"]) == sorted(words)


def objections(rows, planted=(), add=(), **promised):
    grid = [[None if letter == "." else letter for letter in row] for row in rows.split("/")]
    record = {"grid": grid, "planted": [{"word": word, "path": path} for word, path in planted]}
    promises = replace(Promises(size=(len(grid), len(grid[0])), clean_lines=ADULTS), **promised)
    return list(unsightly_lines(record, promises, load_lexicon(WordChoice(("OTTER",), add=add))))


@pytest.mark.parametrize("rows", ["XXX/FCK/XXX", "XXF/XXC/XXK", "FXX/XCX/XXK", "XXXF/XXCX/XKXX"])
def test_the_verifier_reads_every_line_both_ways(rows):
    assert objections(rows)
    assert objections(rows[::-1])
    assert not objections(rows, clean_lines="")
    assert not objections(rows, clean_lines="of a later release")


@pytest.mark.parametrize("shape", [Shape(Size(3, 3)), Shape(Size(8, 8)), Shape(Size(5, 6), ((0, 0), (2, 2), (3, 4)))])
def test_the_makers_count_of_unpleasant_lines_is_that_of_a_plain_reading(shape):
    words, tiles = {"AAB", "ABAB", "AQUA", "QUABQUA", "BBBBBBBB"}, ["A", "B", "Q", "U", "QU"]
    lines, rng, counts = Lines(*_tables(frozenset(words), tuple(tiles)), _rays(shape)), random.Random(1), []
    register_helpers()
    count = numba.njit(words_in_lines)
    for _ in range(100):
        board = rng.choices([0, 1, 2, 3, 4, EMPTY], [5, 5, 1, 1, 2, 1], k=shape.cells)
        at = {place: [*tiles, "?"][min(code, 5)] for place, code in zip(places(shape), board, strict=True)}
        read = [
            "".join(at.get((row + far * down, column + far * across), "?") for far in range(length))
            for (row, column), down, across, length in product(at, (-1, 0, 1), (-1, 0, 1), range(3, 9))
            if down or across
        ]
        counts.append(sum(text in words for text in read))
        assert count(lines, np.array(board, np.uint8))[0] == counts[-1]
    assert max(counts) > 2


def test_the_verifier_passes_a_bent_or_broken_line():
    assert not objections("FCX/XKX/XXX")
    assert not objections("FC.K/XXXX/XXXX")


def test_a_word_that_was_asked_for_excuses_only_what_lies_inside_it():
    path = [[0, column] for column in range(5)]
    assert not objections("SKILL/XXXXX/XXXXX", [("SKILL", path)], hide=("SKILL",))
    assert not objections("LLIKS/XXXXX/XXXXX", [("SKILL", path[::-1])], theme=("SKILL",))
    assert objections("SKILL/XXXXX/XXXXX", [("SKILL", path)])
    assert objections("SKILL/XXXXX/XKILL", [("SKILL", path)], hide=("SKILL",))
    assert objections("SKILL/XXXXX/XXXXX", [("SKI", path[:3])], hide=("SKI",))
    assert not objections("XKILL/XXXXX/XXXXX", add=("KILL",))


@pytest.mark.parametrize("kind", ["size: 6x6", "kind: trails, theme: food", "kind: rebuild, size: 5x5"])
def test_verify_holds_each_kind_to_the_promise(mill, kind):
    assert read_in(mill.puzzles(f"words: {{family_safe: false}}\npuzzles: [{{{kind}, count: 30}}]"), unpleasant_words())
    mill("verify", "out")
    path = mill.folder / "out/manifest.json"
    path.write_text(path.read_text().replace('"clean_lines": ""', f'"clean_lines": "{ADULTS}"'))
    assert "may read an unpleasant word" in mill("verify", "out", status=1).out


def test_puzzles_made_before_the_promise_are_kept_and_new_ones_keep_it(mill, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("puzzlemill.edition.prepared.taste_for", lambda *_: taste.Taste())
        before = mill.puzzles("puzzles: [{size: 7x7, count: 10}]")
    assert read_in(before, unpleasant_words())
    for section in ("count: 20", "count: 20, common_words: {min: 10}"):
        after = mill.puzzles(f"puzzles: [{{size: 7x7, {section}}}]")
        assert after[:10] == before
        assert read_in(after[10:], unpleasant_words()) == set()
        mill("verify", "out")


@pytest.mark.slow
def test_a_rebuild_lists_no_grim_word_unless_it_was_added(mill):
    def listed(words):
        records = mill.puzzles(f"words: {words}\npuzzles: [{{kind: rebuild, count: 60, difficulty: easy}}]")
        return {word for record in records for word in record["hidden"]} & family_words("grim")

    assert {"AUTISM", "CYANIDE", "BIOPSY", "DISCHARGE"} <= family_words("grim")
    assert listed("{}") == set()
    assert listed(f"{{add: {json.dumps(sorted(family_words('grim')))}}}\nseed: 5")


def test_no_word_is_on_two_lists_that_disagree():
    for one, other in combinations(FAMILY_LISTS, 2):
        if {one, other} != {"grim", "not-for-children"}:
            assert family_words(one).isdisjoint(family_words(other)), (one, other)


@pytest.mark.slow
def test_insults_and_look_alikes_are_never_printed():
    lexicon = load_lexicon(WordChoice("en-large"))
    assert not [word for word in ("SENILE", "DOTARD", "NUGGAR", "NAGGER", "PIS") if lexicon.can_count(word)]


@pytest.mark.parametrize("feed", [False, True])
def test_a_childs_site_praises_only_words_that_an_adult_knows(mill, feed):
    def accepted(book):
        config = f"words: {{common: kids}}\npuzzles: [{{size: 5x5}}]\nexport: [site]\nbook: {book}\n"
        mill.run(config + "nightly: {}", "--date", "2026-03-01") if feed else mill.run(config)
        pages = (page.read_text() for page in sorted((mill.folder / "out/site").glob("*.html")))
        game = json.loads(
            base64.b64decode(next(match for page in pages for match in re.findall(r"eyJ0[\w+/=]+", page)))
        )
        words = [""]
        for shared, rest in re.findall(r"(\d)([A-Z]+)", game["bonus"]):
            words.append(words[-1][: int(shared)] + rest)
        return set(words[1:])

    every = accepted("{bonus_words: all}")
    assert accepted("{}") == {word for word in every if adult_knows(word, ["en-US"])} != every
