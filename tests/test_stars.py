"""Tiers that people would agree with, star words and their clues, and themes."""

import re
from collections import Counter

import pytest

from pdfs import pages_of
from puzzlemill import bundled
from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.prompts import jumbled
from puzzlemill.words.family import family_words
from puzzlemill.words.forms import is_inflected, stem
from puzzlemill.words.stars import angled_clues, star_clues
from puzzlemill.words.tiers import adult_knows, bundled_levels, kids_words
from test_verify import rewrite
from test_words import tiers

CLUED = [bundled.DICTIONARIES / f"stars/{pool}.txt" for pool in ("adults", "kids")] + list(bundled.themes().values())


def text_of(path="out/book.pdf"):
    return " ".join(pages_of(path))


def stars(records):
    return [record["featured"] for record in records]


def test_common_means_known_and_written(mill):
    words = tiers(mill)
    everyday = "FRIDGE GRANDMA SNOWMAN LAPTOP CUPCAKE WIFI SUDOKU BARCODE GREY AXE"
    odd = "WEER HALEST WANNEST INANER LEFTER FULLED HYMNING"
    assert ({words[word] for word in everyday.split()}, {words[word] for word in odd.split()}) == (
        {"common"},
        {"bonus"},
    )


def test_the_large_list_holds_enable(enable):
    words, large = enable.read_text().upper().split(), bundled_levels("en-large")
    assert sum(word in large for word in words) > 0.997 * len(words)
    assert {"COLOR", "COLOUR"} <= large.keys()


def test_the_childrens_tier(mill):
    words = tiers(mill, "words: {common: kids}")
    assert {words[word] for word in ("DAD", "ZOO", "HUG", "KITE")} == {"common"}
    assert {words[word] for word in ("DOGMA", "DATUM", "ONUS", "TELLY")} == {"bonus"}
    assert words.keys().isdisjoint(["GUN", "DEAD", "DIE", "BOMB"])
    assert "not for children" in mill("words", "config.yaml", "--why", "gun").out


def test_a_childrens_book(mill):
    levels = ", ".join(f"{{count: 4, difficulty: {level}}}" for level in ("easy", "medium", "hard"))
    config = f"words: {{common: kids}}\npuzzles: [{levels}, {{theme: fantasy, count: 4, difficulty: easy}}]\nbook:"
    records = mill.puzzles(config)
    assert all(record["featured_clue"] == star_clues("kids")[record["featured"]] for record in records[:12])
    assert all(word in kids_words() for record in records for word in record["common"])
    bonus = {word for record in records for word in record["bonus"]}
    assert bonus & set(text_of().split()) == {word for word in bonus if adult_knows(word, ["en-US"])} != bonus
    mill.run(config + " {bonus_words: all}")
    assert bonus <= set(text_of().split())


def test_the_pools_are_large_and_every_star_can_be_planted():
    assert (len(star_clues("adults")) >= 3000, len(star_clues("kids")) >= 700) == (True, True)
    assert {"LANTERN", "MARMALADE", "THUNDER"} <= star_clues("adults").keys()
    assert star_clues("adults").keys().isdisjoint(["SENILE", "COFFIN", "EXISTED", "SOLELY"])
    assert all(adult_knows(word) for word in star_clues("adults"))
    assert all(word in kids_words() for word in star_clues("kids"))
    for word in {*star_clues("adults"), *star_clues("kids")}:
        assert 6 <= len(word) <= 12
        assert not forced_words(word, "tile", family_words("blocked")), word


def test_every_clue_is_short_clean_and_keeps_its_answer():
    rude = family_words("blocked") | family_words("unpleasant")
    for path in CLUED:
        for word, clue in bundled.clued_words(path).items():
            assert bool(clue) == (6 <= len(word) <= 12), (path.name, word)
            parts = set(re.findall("[A-Z]+", clue.upper()))
            assert (len(clue) <= 60, parts & rude, word in clue.upper()) == (True, set(), False), (path.name, word)
            long_parts = [part for part in parts if len(part) > 3 and part != "THAT"]
            assert not [part for part in long_parts if part in word], (path.name, word)


@pytest.mark.parametrize("look", ["trim: letter", "trim: 5x8, per_page: 4", "large_print: true, trim: 6x9"])
def test_the_page_prints_the_clue_that_the_record_has(mill, look):
    records = mill.puzzles(f"puzzles: [{{count: 6, difficulty: medium}}, {{count: 2, theme: birds}}]\nbook: {{{look}}}")
    birds, text = bundled.clued_words(bundled.themes()["birds"]), text_of()
    for record in records:
        assert record["featured_clue"] == (birds if record["theme"] else angled_clues("adults"))[record["featured"]]
        assert record["featured_clue"] in text


def test_past_the_pool_come_base_forms_and_one_form_of_each(mill):
    words = "lantern, indicate, release, releasing, released, indicated, exist, existed, cat, dog, sun, pen, red"
    config = f"words: {{list: [{words}]}}\npuzzles: [{{count: 4, rules: {{every_tile_used: false}}}}]"
    first, *middle, last = stars(mill.puzzles(config))
    assert (first, sorted(middle), last) == ("LANTERN", ["INDICATE", "RELEASE"], "EXISTED")


@pytest.mark.parametrize(
    "forms",
    [
        "RELEASE RELEASES RELEASED RELEASING",
        "CARRY CARRIES CARRIED CARRYING",
        "SHOP SHOPPED SHOPPING",
        "HAPPY HAPPIER",
        "BRUSH BRUSHES",
        "DRESS DRESSES DRESSED",
        "PAINT PAINTINGS",
    ],
)
def test_forms_of_one_word(forms):
    base, *others = forms.split()
    assert {stem(word) for word in others} == {stem(base)} != {stem("PLANET")}
    assert [is_inflected(word, [*forms.split(), "PAINTING"]) for word in forms.split()] == [False] + [True] * len(
        others
    )


def test_the_archive_treats_forms_as_one_word(mill):
    config = "words: {list: [%s, cat, dog, sun]}\npuzzles: [{rules: {every_tile_used: false}}]\narchive: {name: %s}"
    mill.run(config % ("release", "one"), out="one")
    assert "ran out" in mill.run(config % ("releasing", "two"), status=1).err


def test_sections_of_one_theme_share_no_star_word(mill):
    assert len(set(stars(mill.puzzles("puzzles: [{theme: winter, count: 15}, {theme: winter, count: 15}]")))) == 30


@pytest.mark.slow
def test_star_words_of_the_users_own(mill):
    mill.write("stars.csv", "Word,Clue\nZbigniew,Our <b>uncle</b>\nowl,It hoots\nlantern,\ngrape,A fruit\n")
    config = "puzzles: [{featured: stars.csv, count: 4, difficulty: medium}, {count: 9}]\nbook:"
    said, records = mill.run(config).err, mill.records()
    clues = {"ZBIGNIEW": "Our <b>uncle</b>", "OWL": "It hoots", "LANTERN": angled_clues("adults")["LANTERN"]}
    assert {record["featured"]: record["featured_clue"] for record in records[:3]} == clues
    assert all(part in said for part in ("left out GRAPE", "3 of 4 star words are from `featured`"))
    assert "Our <b>uncle</b>" in text_of()
    mill("verify", "out")
    mill.write("stars.csv", "Word,Clue\nZbigniew,Mended\nlantern,\n")
    after = mill.puzzles(config)
    assert [old["featured"] for old, new in zip(records, after, strict=True) if old["id"] != new["id"]] == ["OWL"]
    assert "Mended" in text_of()


def test_the_themes_that_books_are_sold_on():
    wanted = (
        "christmas halloween easter thanksgiving valentines spring summer autumn winter bible baking flowers dogs cats"
    )
    assert len(bundled.themes()) >= 40
    assert {*wanted.split(), "nostalgia"} <= bundled.themes().keys()


FRUIT = "[banana, cherry, orange, fig, pear, plum, lime, date, kiwi, melon, apple, lemon, nut, berry, mango, peach]"


@pytest.mark.slow
def test_a_theme_that_runs_out_says_so_and_featured_theme_repeats_the_least_recent(mill):
    config = f"puzzles: [{{theme: {FRUIT}, size: 5x5, theme_words: 2, count: %d%s}}]\narchive: {{name: %s}}"
    said = mill.run(config % (5, "", "one"), out="one").err
    assert all(part in said for part in ("3 of 5 star words are on its theme", "`featured: theme`"))
    first = stars(mill.records("one"))[:3]
    assert stars(mill.puzzles(config % (4, ", featured: theme", "two"), out="two")) == first + first[:1]
    assert stars(mill.puzzles(config % (2, ", featured: theme", "three"), out="three")) == first[1:]
    before, after = mill.records("one"), mill.puzzles(config % (5, ", featured: theme", "one"), out="one")
    assert (after[:3], set(stars(after))) == (before[:3], set(first))
    for folder in ("one", "two"):
        mill("verify", folder)


def test_a_feed_stays_on_theme_within_its_gap(mill):
    config = f"nightly:\npuzzles: [{{theme: {FRUIT}, size: 5x5, theme_words: 2, featured: theme}}]"
    assert mill.run(config, "--date", "2030-01-01", "--days", 6).err == ""
    days = [mill.records(f"out/2030-01-0{day}")[0]["featured"] for day in range(1, 7)]
    assert (len(set(days)), days[:3]) == (3, days[3:])


@pytest.mark.slow
def test_a_themes_words_are_spread(mill):
    records = mill.puzzles("puzzles: [{theme: christmas, count: 20}, {theme: garden, count: 20}]")
    for part in (records[:20], records[20:]):
        assert (
            max(
                Counter(
                    item["word"] for record in part for item in record["planted"] if item["word"] in record["hidden"]
                ).values()
            )
            <= 5
        )


def test_a_theme_file_prints_its_clues_and_never_its_name(mill):
    mill.write("Final_list_v2.txt", "otter - It swims\nbadger - It digs\nheron - It wades\n")
    said = mill.run("puzzles: [{theme: Final_list_v2.txt, difficulty: easy, count: 1}]\nbook:").err
    assert "A theme of 3 usable words is small" in said
    assert all(part in text_of() for part in ("It digs", "Find one of the theme words"))
    mill.run("puzzles: [{theme: Final_list_v2.txt, size: 5x5, theme_words: 3}]\nbook:\nexport: [svg, ipuz, html]")
    assert all(text_of().count(clue) == 1 for clue in ("It swims (5)", "It digs", "It wades (5)"))
    shown = [data for name, data in mill.published().items() if name.endswith(("svg", "ipuz", "html"))]
    assert "final_list" not in (text_of() + b"".join(shown).decode()).lower()


def in_lines(grid):
    for row, column, down, across in [
        (r, c, d, a)
        for r in range(len(grid))
        for c in range(len(grid[0]))
        for d in (-1, 0, 1)
        for a in (-1, 0, 1)
        if d or a
    ]:
        text = ""
        while 0 <= row < len(grid) and 0 <= column < len(grid[0]):
            text, row, column = text + grid[row][column], row + down, column + across
            yield text


@pytest.mark.slow
def test_words_add_lets_a_theme_force_a_blocked_word(mill):
    config = "words: {add: [gingerbread, night]}\n"
    config += (
        "puzzles: [{theme: [gingerbread, night, elf, toy, star], featured: theme, size: 5x5, theme_words: 4, count: 6}]"
    )
    assert "GINGERBREAD has a blocked word" in mill.run(config).err
    for record in mill.records():
        forcing = [word for word in record["hidden"] if word in ("GINGERBREAD", "NIGHT")]
        assert record["exceptions"] == [{"rule": "blocked", "word": word} for word in forcing] != []
    mill("verify", "out")


def test_a_forced_word_never_lies_straight(mill):
    sheets = ", ".join(["{hide: [title, class, grape], size: 4x4}"] * 25)
    for record in mill.puzzles(f"puzzles: [{sheets}]"):
        assert record["exceptions"]
        assert family_words("blocked").isdisjoint(in_lines(record["grid"]))


def test_verify_sees_a_straight_one(mill, monkeypatch):
    with monkeypatch.context() as careless:
        careless.setattr("puzzlemill.kinds.hunt.planter.lies_straight", lambda word, rows: False)
        careless.setattr("puzzlemill.kinds.hunt.build.faults_of_each", lambda *checked: [])
        mill.run("puzzles: [" + ", ".join(["{hide: [title, class]}"] * 30) + "]", "--jobs", 1)
    assert "straight line" in mill("verify", "out", status=1).out


def test_verify_sees_a_star_word_off_the_theme(mill):
    mill.run(f"puzzles: [{{theme: {FRUIT}, size: 5x5, theme_words: 2, count: 4}}]")
    rewrite(mill, promises={"on_theme": True})
    assert "Puzzle 4: its star word" in mill("verify", "out", status=1).out


def test_jumbles_obey_the_users_block(mill):
    plain = jumbled("PLANET")
    mill.run(
        f"words: {{block: [{plain[:3]}]}}\npuzzles: [{{hide: [planet]}}]\nbook: {{style: worksheet, hints: clues}}"
    )
    shown = re.search(r"1\. ((?:[A-Z] ){6})\(6\)", text_of())[1].replace(" ", "")
    assert (sorted(shown), plain[:3] in shown) == (sorted("PLANET"), False)


def test_whatever_carries_the_words_carries_the_credit(mill):
    mill.run("book: {style: worksheet}\nexport: [csv, svg, ipuz, html]\nghost: {depth: 1}")
    mill.run("nightly:\nbook:", "--date", "2030-01-01", out="feed")
    files = mill.files()
    for name in ("manifest.json", "puzzles.csv", "svg/answer-001.svg", "ipuz/puzzle-001.ipuz", "review.html"):
        assert b"2000-2018" in files[name], name
    assert all(b"2000-2018" in files[f"ghost.{ending}"] for ending in ("json", "csv", "md"))
    assert all(
        "2000-2018" in text_of(path) for path in ("out/book.pdf", "out/ghost.pdf", "feed/2030-01-01/answers.pdf")
    )
    notice = (bundled.DICTIONARIES / "SCOWL-COPYRIGHT.txt").read_text(encoding="utf-8")
    assert all(part in notice for part in ("2000-2018", "VarCon", "Benjamin Titze", "Geoff Kuenning"))
