"""Which of its clues a star word gets, and that a made book keeps it."""

import json
import re

import pytest

from puzzlemill import bundled
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.stars import STARS, angled_clues, star_clues

PLAIN, ANGLED = star_clues("adults")["LANTERN"], angled_clues("adults")["LANTERN"]
ONE_STAR = "words: {list: [lantern, cat, dog, sun, pen]%s}\npuzzles: [{rules: {every_tile_used: false}, count: %d}]\n"


def clues(records):
    return [record["featured_clue"] for record in records]


def test_every_adult_star_has_a_second_clue_that_is_short_clean_and_keeps_its_answer():
    plain, angled = star_clues("adults", british=True), angled_clues("adults")
    rude = family_words("blocked") | unpleasant_words()
    assert angled.keys() == plain.keys()
    assert len(set(angled.values())) == len(angled)
    british = [(row[1].upper(), row[2]) for row in bundled.rows_of(STARS / "british.tsv")]
    for word, clue in (*angled.items(), *british):
        parts = set(re.findall("[A-Z]+", clue.upper()))
        assert (len(clue) <= 60, parts & rude, word in clue.upper()) == (True, set(), False), word
    assert not [word for word in angled if angled[word] == plain[word]]


def test_medium_and_hard_take_the_second_clue(mill):
    records = mill.puzzles("puzzles: [{}, {difficulty: easy}, {difficulty: medium}, {difficulty: hard}]")
    pools = [star_clues("adults")] * 2 + [angled_clues("adults")] * 2
    assert clues(records) == [pool[record["featured"]] for pool, record in zip(pools, records, strict=True)]


def test_a_word_that_returns_in_a_book_takes_the_other_clue(mill):
    assert clues(mill.puzzles(ONE_STAR % ("", 3))) == [PLAIN, ANGLED, PLAIN]
    assert clues(mill.puzzles(ONE_STAR % ("", 5))) == [PLAIN, ANGLED, PLAIN, ANGLED, PLAIN]


def test_a_word_that_returns_at_another_level_takes_the_other_clue(mill):
    section = "{theme: [lantern, cat, dog, sun], featured: theme, featured_length: 7, difficulty: %s}"
    records = mill.puzzles(f"puzzles: [{', '.join(section % level for level in ('easy', 'medium', 'hard'))}]")
    assert clues(records) == [PLAIN, ANGLED, PLAIN]


def test_a_word_that_returns_in_a_series_takes_the_other_clue(mill):
    config = "puzzles: [{theme: [lantern, cat, dog, sun], featured: theme}]\narchive: {name: %s}"
    assert [clues(mill.puzzles(config % name, out=name))[0] for name in "abc"] == [PLAIN, ANGLED, PLAIN]
    assert clues(mill.puzzles(config % "b", out="b")) == [ANGLED]


def test_a_word_that_returns_in_a_feed_takes_the_other_clue(mill):
    config = "puzzles: [{theme: [lantern, cat, dog, sun], featured: theme}]\nnightly: {featured_gap_days: 0}"
    mill.run(config, "--date", "2026-03-01", "--days", 3)
    mill.run(config, "--date", "2026-03-04")
    mill.run(config, "--date", "2026-03-02", "--reprint")
    assert [clues(mill.records(f"out/2026-03-0{day}"))[0] for day in (1, 2, 3, 4)] == [PLAIN, ANGLED] * 2


def test_the_users_clue_wins_and_a_bundled_one_comes_back(mill):
    mill.run(ONE_STAR % ("", 1))
    assert clues(mill.puzzles(ONE_STAR % (", clues: {lantern: Old light}", 2))) == ["Old light"] * 2
    assert clues(mill.puzzles(ONE_STAR % (f", clues: {{lantern: {json.dumps(ANGLED)}}}", 2))) == [ANGLED] * 2
    assert clues(mill.puzzles(ONE_STAR % ("", 1))) == [PLAIN]


@pytest.mark.parametrize("section", ["{count: 3}", "{grids: [LANT/XNRE/CATS/DOGS]}"])
def test_a_made_book_keeps_its_clues_when_the_bundled_ones_change(mill, monkeypatch, section):
    with monkeypatch.context() as earlier:
        earlier.setattr("puzzlemill.kinds.section.star_clues", lambda *_: dict.fromkeys(star_clues("adults"), "Old"))
        assert set(clues(mill.puzzles(f"puzzles: [{section}]"))) == {"Old"}
    for words in ("{}", "{remove: [zebra]}"):
        *kept, new = clues(mill.puzzles(f"words: {words}\npuzzles: [{section}, {{size: 5x5}}]"))
        assert set(kept) == {"Old"} != {new}


def test_a_manifest_that_does_not_name_the_users_clues(mill):
    config = "puzzles: [{featured: [%s, padlock], count: 2, difficulty: medium}]"
    mill.run(
        f"words: {{clues: {{padlock: {json.dumps(star_clues('adults')['PADLOCK'])}}}}}\n" + config % "lantern: Mine"
    )
    manifest = mill.json("out/manifest.json")
    del manifest["puzzles"]["sections"][0]["own_clues"]
    mill.write("out/manifest.json", json.dumps(manifest))
    assert set(clues(mill.puzzles(config % "lantern"))) == {ANGLED, star_clues("adults")["PADLOCK"]}


@pytest.mark.slow
def test_each_country_has_its_own_words_and_clues(mill):
    assert {"TREACLE", "SETTEE", "RUCKSACK"} <= star_clues("adults", british=True).keys() - star_clues("adults").keys()
    assert "rucksack" not in " ".join(star_clues("adults").values())
    config = "words: {list: %s}\npuzzles: [{featured: [pavement]}, {theme: baking, featured: [biscuit]}]"
    american, british = (clues(mill.puzzles(config % name, out=name)) for name in ("en-US", "en-GB"))
    assert american == ["Hard surface of a city street", "Soft, flaky roll served with gravy"]
    rows = {row[:2]: row[2] for row in bundled.rows_of(STARS / "british.tsv")}
    assert british[0] == rows["adults", "pavement"]
    assert british[1] == rows["baking", "biscuit"]


def test_a_topics_star_word_follows_the_same_rules(mill):
    topics = [{"title": title, "words": ["lantern", "cat", "dog", "sun", title]} for title in ("pen", "hat", "cup")]
    topics[2]["words"][0] = {"lantern": "Mine"}
    config = "words: {%s}\n" + f"puzzles: [{{topics: {json.dumps(topics)}, count: 3}}]"
    assert clues(mill.puzzles(config % "")) == [PLAIN, ANGLED, "Mine"]
    assert clues(mill.puzzles(config % "clues: {lantern: Old light}")) == ["Old light"] * 3
    first, second, third = clues(mill.puzzles(config % ""))
    assert ({first, second} <= {PLAIN, ANGLED}, third) == (True, "Mine")
