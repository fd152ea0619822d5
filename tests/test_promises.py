import random
import statistics
from pathlib import Path

import pytest

from puzzlemill import bundled
from puzzlemill.grids.grid import turns
from puzzlemill.kernels.chance import below, seeded
from puzzlemill.kinds.record import featured_path
from puzzlemill.words.stars import star_clues

SPELLING = "absolute balance captain dolphin evening factory gravity harvest imagine journey kitchen library machine natural orchestra picture question remember surprise umbrella".split()  # noqa: E501, SIM905


def assert_kept(mill, **promises):
    checker, records = mill.checker(), mill.records()
    assert records
    assert [(record["number"], broken) for record in records if (broken := checker.broken(record, **promises))] == []
    mill("verify", "out")


def test_the_random_stream_is_splitmix64():
    rng = seeded()
    rng[0] = 1234567
    assert [below(rng, 2**63 - 1), below(rng, 1000)] == [6457827717110365317 * (2**63 - 1) >> 64, 173]


@pytest.mark.slow
def test_every_size_and_difficulty_keeps_its_promises(mill):
    sizes = [f"{rows}x{columns}" for rows in range(3, 9) for columns in range(3, 9)]
    sections = [
        f"{{title: {size} {level}, size: {size}, difficulty: {level}}}"
        for size in sizes
        for level in ("easy", "medium", "hard", "~")
    ]
    assert len(mill.puzzles(f"puzzles: [{', '.join(sections)}]")) == 144
    assert_kept(mill, featured_length=6)


@pytest.mark.slow
def test_bands_and_featured_words(mill):
    section = "{count: 300, difficulty: easy, common_words: 40-60, common_score: 60-90, featured_length: 8}"
    records = mill.puzzles(f"puzzles: [{section}]")
    assert_kept(mill, words=(40, 60), score=(60, 90), featured_length=8)
    assert all(record["featured"] in star_clues("adults") for record in records)
    assert sum(len(record["planted"]) > 1 for record in records) > 30


def test_difficulties_separate(mill):
    records = mill.puzzles(
        "puzzles: [{difficulty: easy, count: 30}, {difficulty: medium, count: 30}, {difficulty: hard, count: 30}]"
    )
    easy, medium, hard = records[:30], records[30:60], records[60:]
    for lower, higher in ((easy, medium), (medium, hard)):
        assert max(len(record["common"]) for record in lower) < min(len(record["common"]) for record in higher)
        for measure in (
            lambda record: turns(featured_path(record)),
            lambda record: statistics.mean(map(len, record["common"])),
        ):
            assert statistics.mean(map(measure, lower)) < statistics.mean(map(measure, higher))
    assert len({record["featured"] for record in records}) == 90


@pytest.mark.parametrize("mode", ["tile", "adjacent"])
@pytest.mark.slow
def test_q_modes_and_the_rare_limit(mill, mode):
    records = mill.puzzles(
        f"puzzles: [{{count: 300, size: 5x5, rules: {{q: {mode}, rare_letters: JQXZK, max_rare: 1}}}}]"
    )
    assert_kept(mill, rare="JQXZK", max_rare=1)
    tiles = {tile for record in records for row in record["grid"] for tile in row}
    assert tiles & {"Q", "QU"} == {"QU" if mode == "tile" else "Q"}


@pytest.mark.slow
def test_blocked_words_are_untraceable_whatever_the_minimum_length(mill):
    records = mill.puzzles("words: {min_length: 5, block: [te, ing]}\npuzzles: [{count: 40, size: 5x5}]")
    assert {"TE", "ING", "ASS"} <= mill.checker().blocked
    assert min(len(word) for record in records for word in record["common"] + record["bonus"]) == 5
    assert_kept(mill)


@pytest.mark.slow
def test_the_search_is_strong(mill, enable):
    mill.run(
        f"words: {{list: '{enable}', family_safe: false}}\n"
        f"puzzles: [{{common_score: {{min: 3500}}, featured_length: 8}}]"
    )
    assert_kept(mill, score=(3500, 3625), featured_length=8)


@pytest.mark.slow
def test_an_unreachable_band_names_the_nearest_value(mill):
    said = mill.run("puzzles: [{size: 3x3, count: 500, common_words: {min: 5000}}]", status=1).err
    assert "Puzzle 1 " in said
    assert 100 < int(said.split("common_words must be at least 5000, and the grid has ")[1][:3]) < 300
    assert mill.files() == {}


@pytest.mark.parametrize(
    ("section", "told"),
    [
        ("common_words: {min: 900000}", "the list has only"),
        ("common_words: {max: 5}, common_score: {min: 60}", "5 words of 11 points"),
        ("featured_length: 8, common_score: {max: 10}", "need 11"),
        ("size: 8x8, featured_length: 40", "the longest common word"),
        (
            "size: 3x3, hide: [wonderfully]",
            "WONDERFULLY needs 11 tiles and 3x3 has 9; the smallest size that holds it is 3x4",
        ),
        ("hide: [ox]", "OX is shorter than words.min_length"),
        ("hide: [r2d2]", "'r2d2'"),
    ],
)
def test_the_plainly_impossible_is_refused(mill, section, told):
    assert told in mill.run(f"puzzles: [{{{section}}}]", status=2).err


def test_a_list_with_no_word_that_fits_is_refused(mill):
    config = "words: {list: [wonderfully]}\npuzzles: [{size: 3x3}]"
    assert "no common word can be planted on 3x3" in mill.run(config, status=2).err


def test_featured_words_repeat_only_when_all_are_used(mill):
    mill.write("list.txt", "garden\nwindow\npencil\nrabbit\ncat\ndog\nsun\npen\nred")
    records = mill.puzzles("words: {list: list.txt}\npuzzles: [{count: 9, rules: {every_tile_used: false}}]")
    assert sorted(record["featured"] for record in records[:4]) == ["GARDEN", "PENCIL", "RABBIT", "WINDOW"]
    mill("verify", "out")


def test_running_out_of_different_grids_fails(mill):
    mill.write("list.txt", "aaaaaaaaa")
    assert (
        "repeats an earlier grid" in mill.run("words: {list: list.txt}\npuzzles: [{size: 3x3, count: 2}]", status=1).err
    )


def test_twenty_spelling_words_fit_on_four_grids(mill, small_list):
    records = mill.puzzles(f"{small_list}puzzles: [{{size: 5x5, hide: {SPELLING}}}]")
    assert len(records) <= 4
    assert sorted(word for record in records for word in record["hidden"]) == [word.upper() for word in SPELLING]
    assert_kept(mill)


@pytest.mark.parametrize(("count", "shares"), [(6, {3, 4}), (25, {0, 1})])
def test_with_a_count_hidden_words_are_spread_evenly(mill, small_list, count, shares):
    section = f"{{size: 5x5, count: {count}, difficulty: medium, hide: {SPELLING}}}"
    records = mill.puzzles(f"{small_list}puzzles: [{section}]")
    assert (len(records), {len(record["hidden"]) for record in records}) == (count, shares)
    assert_kept(mill, featured_length=7)


def test_too_few_grids_names_the_words_left_out(mill):
    said = mill.run(f"puzzles: [{{count: 1, hide: {SPELLING[:6]}}}]", status=1).err
    assert sum(word.upper() in said for word in SPELLING[:6]) >= 2


def test_the_users_words_win_over_the_rules(mill, small_list):
    words = ["grape", "class", "separate", "jazz", "Iraq", "level", "art", "party", "Zbigniew", "quiz"]
    said = mill.run(f"{small_list}puzzles: [{{hide: {words}}}, {{title: Others, count: 20}}]").err
    records = mill.records()
    assert sorted(word for record in records for word in record["hidden"]) == sorted(map(str.upper, words))
    overridden = {item["word"]: item["rule"] for record in records for item in record["exceptions"]}
    assert overridden == {
        "GRAPE": "blocked",
        "CLASS": "blocked",
        "SEPARATE": "blocked",
        "JAZZ": "max_rare",
        "IRAQ": "q",
    }
    assert all(f"Warning: {word} " in said for word in overridden)
    assert {word for record in records for word in record["common"] + record["bonus"]}.isdisjoint({"RAPE", "ASS"})
    assert_kept(mill)


def test_a_theme_counts_every_one_of_its_words(mill, small_list):
    birds = set(bundled.clued_words(bundled.themes()["birds"]))
    records = mill.puzzles(small_list + "puzzles: [{theme: birds, count: 40, difficulty: easy}]")
    assert all(record["hidden"] == sorted(birds.intersection(record["common"])) for record in records)
    assert min(len(record["hidden"]) for record in records) >= 4
    assert any(set(record["hidden"]) - {item["word"] for item in record["planted"]} for record in records)
    assert_kept(mill)


def test_a_theme_file_reports_the_words_that_it_cannot_use(mill, small_list):
    mill.write("fruit.txt", "apple\npear\nplum\nlime\ngrape\nmelon\ndate\nfig\nlemon")
    assert "left out GRAPE" in mill.run(small_list + "puzzles: [{theme: fruit.txt, count: 3}]").err
    assert {record["theme"] for record in mill.records()} == {"fruit"}
    assert_kept(mill)


@pytest.mark.parametrize(
    ("name", "accents", "has", "lacks"),
    [("spanish", "keep", "Ñ", "ß"), ("spanish", "fold", "N", "Ñ"), ("ngerman", "keep", "Ü", "ß")],
)
@pytest.mark.slow
def test_other_languages(mill, name, accents, has, lacks):
    source = Path("/usr/share/dict", name)
    if not source.exists():
        pytest.skip(f"Debian's w{name} package is not installed")
    mill.write("list.txt", "\n".join(word for word in source.read_text(encoding="utf-8").split() if len(word) < 10))
    said = mill.run(f"words: {{list: list.txt, accents: {accents}}}\npuzzles: [{{count: 60, difficulty: medium}}]").err
    assert "only English" in said
    tiles = {tile for record in mill.records() for row in record["grid"] for tile in row}
    assert has in tiles
    assert lacks not in tiles
    rare = mill.json("out/manifest.json")["puzzles"]["sections"][0]["promises"]["rare_letters"]
    assert "X" in rare
    assert "Z" not in rare
    assert_kept(mill, rare=rare)


def test_an_alphabet_of_64_tiles(mill):
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠ"
    rng = random.Random(64)
    mill.write(
        "list.txt",
        "\n".join("".join(rng.choices(letters, k=rng.randint(3, 7))).replace("Q", "QU") for _ in range(9000)),
    )
    records = mill.puzzles("words: {list: list.txt}\npuzzles: [{count: 60, size: 5x5}]\nbook:")
    assert len({tile for record in records for row in record["grid"] for tile in row}) == 64
    assert_kept(mill, rare="")
