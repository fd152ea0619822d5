"""Topics: how they are dealt, what each kind makes of one, and what a made book keeps."""

import datetime
import json
from collections import Counter
from itertools import pairwise

import jsonschema
import pytest
from PIL import Image

import puzzlemill
from pdfs import pages_of
from puzzlemill.config.document import parse_yaml
from puzzlemill.config.load import check_document
from puzzlemill.edition.plan import plan_for
from puzzlemill.grids.grid import paths_of
from puzzlemill.words import topics as bundled_topics
from puzzlemill.words.spelling import spell

LISTS = {
    "Dig it": ("garden tools", "spade, rake, trowel, shears, hose, fork, gloves, bucket, sieve, twine, mower"),
    "Hot stuff": ("spice rack", "cumin, ginger, nutmeg, clove, pepper, mace, paprika, anise, sumac, chili"),
    "Wing it": ("songbirds", "robin, wren, finch, thrush, lark, oriole, warbler, linnet, martin, swift"),
    "Net gains": ("ball games", "tennis, soccer, rugby, golf, polo, squash, cricket, bowls, hockey, pool"),
}


def own(*titles, more="", kind="trails", lists=LISTS):
    rows = [f"      - {{title: {title}, name: {lists[title][0]}, words: [{lists[title][1]}]}}\n" for title in titles]
    return f"puzzles:\n  - kind: {kind}\n{more}    topics:\n{''.join(rows)}"


def text_of(path):
    return " ".join(pages_of(path))


def titles(records):
    return [record["topic"]["title"] for record in records]


def ids(records):
    return [record["id"] for record in records]


def days(mill, out="out"):
    return [mill.records(f"{out}/{path.name}")[0] for path in sorted((mill.folder / out).glob("2*"))]


def decoys(record, words):
    printed = {(word[0], len(word)) for word in record["hidden"]}
    alike = (word for word in words if word not in record["hidden"] and (word[0], len(word)) in printed)
    return [word for word in alike if any(paths_of(word, record["grid"]))]


@pytest.mark.parametrize("kind", ["trails", "hunt", "rebuild"])
@pytest.mark.slow
def test_each_puzzle_has_a_topic_of_its_own(mill, kind):
    records = mill.puzzles(f"puzzles: [{{kind: {kind}, topics: [food, baking], count: 8}}]")
    validator = jsonschema.Draft202012Validator(json.loads(mill("schema", "puzzle").out))
    listed = {topic["title"]: topic for topic in json.loads(mill("topics", "--json").out)}
    assert len(set(titles(records))) == 8
    for record in records:
        validator.validate(record)
        topic = listed[record["topic"]["title"]]
        assert record["topic"] == {"title": topic["title"], "name": topic["name"], "text": ""}
        assert {"food", "baking"} & set(topic["themes"])
        words = {spell(word, "fold") for word in topic["words"]}
        assert len(words.intersection(record["hidden"])) >= 2
        if kind == "trails":
            assert set(record["hidden"]) - words == {record["featured"]} == {spell(topic["name"], "fold")}
            assert not decoys(record, words)
        if kind == "hunt":
            assert record["featured"] in words
    assert "8 puzzles" in mill("verify", "out").out


@pytest.mark.slow
def test_a_hunt_asks_for_the_longer_words(mill):
    records = mill.puzzles("puzzles: [{topics: animals, count: 15, difficulty: medium}]")
    lengths = [len(word) for record in records for word in record["hidden"] if word != record["featured"]]
    assert sum(length > 4 for length in lengths) > len(lengths) / 2


@pytest.mark.slow
def test_theme_trails_have_no_decoys(mill):
    records = mill.puzzles("puzzles: [{kind: trails, theme: christmas, count: 25}]")
    words = mill.json("out/manifest.json")["puzzles"]["sections"][0]["promises"]["theme"]
    assert not [decoy for record in records for decoy in decoys(record, words)]


@pytest.mark.slow
def test_verify_finds_a_decoy_and_a_missing_topic(mill):
    (record,) = mill.puzzles(own("Dig it"))
    spanning = record["planted"][0]["word"]
    answer = next(word for word in record["hidden"] if word != spanning)
    strays = (answer[:-1] + letter for letter in "ABCDEFGHIJKLMNOPRSTUVWXYZ".replace(answer[-1], ""))
    decoy = next(word for word in strays if any(paths_of(word, record["grid"])) and word not in record["bonus"])
    record["topic_words"]["words"].append(decoy)
    found = sorted({*record["common"], decoy})
    record["common_score"] += puzzlemill.Puzzle(record).check(answer).points * (len(found) - len(record["common"]))
    mill.write("out/puzzles.jsonl", json.dumps(record | {"common": found}) + "\n")
    result = mill("verify", "out", status=1)
    assert f"{decoy} can be traced, and has the first letter and length" in result.out + result.err
    del record["topic_words"]
    mill.write("out/puzzles.jsonl", json.dumps(record) + "\n")
    result = mill("verify", "out", status=1)
    assert "it should have a topic" in result.out + result.err


def test_rebuilds_take_a_theme(mill):
    records = mill.puzzles("puzzles: [{kind: rebuild, theme: birds, count: 5}]")
    birds = set(mill.json("out/manifest.json")["puzzles"]["sections"][0]["promises"]["theme"])
    assert all(len(birds.intersection(record["hidden"])) >= 2 for record in records)


@pytest.mark.parametrize(("difficulty", "is_printed"), [("easy", True), ("medium", False), ("hard", False)])
def test_the_title_is_everywhere_and_only_easy_trails_print_the_name(mill, difficulty, is_printed):
    config = own("Dig it", more=f"    difficulty: {difficulty}\n")
    mill.run(config + "book:\nnightly: {slot: 3.5x6}\nexport: [site, svg, csv]", "--date", "2026-03-01")
    day = mill.folder / "out/2026-03-01"
    for name in ("book.pdf", "slot.pdf"):
        assert "Dig it" in text_of(day / name)
        assert ("garden tools" in text_of(day / name).lower()) == is_printed
    assert "Dig it" in text_of(day / "answers.pdf")
    for path in (mill.folder / "out/site/index.html", day / "svg/puzzle-001.svg", day / "puzzles.csv"):
        assert "Dig it" in path.read_text(encoding="utf-8")


class TestDealing:
    @pytest.mark.slow
    def test_sections_share_the_topics_and_say_when_they_repeat(self, mill):
        section = own(*LISTS, more="    count: 3\n").removeprefix("puzzles:\n")
        assert "repeat" not in mill.run("puzzles:\n" + section, out="one").err
        result = mill.run("puzzles:\n" + section * 2)
        assert titles(mill.records()) == [*LISTS, "Dig it", "Hot stuff"]
        assert "topics start to repeat at puzzle 5" in result.err
        assert len(set(ids(mill.records()))) == 6

    def test_the_next_volume_goes_on_from_the_last(self, mill):
        config = own(*LISTS, more="    count: 3\n") + "archive: {name: %s}"
        first = mill.puzzles(config % "one", out="one")
        assert "repeat at puzzle 2" in mill.run(config % "two", out="two").err
        assert titles(mill.records("two")) == ["Net gains", "Dig it", "Hot stuff"]
        assert mill.puzzles(config % "one", out="one") == first

    @pytest.mark.parametrize("archive", ["", "archive:"])
    @pytest.mark.slow
    def test_a_feed_takes_the_one_used_longest_ago(self, mill, archive):
        config = own(*LISTS) + f"nightly:\n{archive}"
        mill.run(config, "--date", "2030-01-01", "--days", 3)
        result = mill.run(config, "--date", "2030-01-04", "--days", 6)
        assert titles(days(mill)) == [*LISTS, *LISTS, "Dig it"]
        assert result.err.count("start to repeat") == result.err.count("start to repeat at 2030-01-05") == 1
        assert "9 puzzles" in mill("verify", "out").out

    @pytest.mark.slow
    def test_a_feed_keeps_seasonal_topics_to_their_season(self, mill):
        mill.run("puzzles: [{kind: trails, topics: all}]\nnightly:", "--date", "2030-12-14", "--days", 24)
        seasons = {record["date"]: record["topic_words"]["themes"][0] for record in days(mill)}
        assert {"christmas", "winter"} == set(seasons.values()) & set(bundled_topics.SEASONS)
        assert max(date for date, theme in seasons.items() if theme == "christmas") <= "2030-12-25"

    @pytest.mark.slow
    def test_a_feed_of_theme_trails_takes_the_longest_unused_spanning_word(self, mill):
        mill.run("puzzles: [{kind: trails, theme: farm}]\nnightly:", "--date", "2030-01-01", "--days", 60)
        spanning = [record["featured"] for record in days(mill)]
        for word in set(spanning):
            when = [day for day, other in enumerate(spanning) if other == word]
            assert all(later - day >= 10 for day, later in pairwise(when))
        assert max(Counter(spanning).values()) > 1

    @pytest.mark.slow
    def test_a_bundled_topic_that_does_not_fit_is_passed_over(self, mill):
        records = mill.puzzles("puzzles: [{kind: trails, topics: dinosaurs, size: 4x5, count: 8}]")
        assert 1 < len(set(titles(records))) < len(bundled_topics.topics_on(["dinosaurs"]))
        assert all(len(record["hidden"]) >= 3 for record in records)

    @pytest.mark.slow
    def test_children_and_britons_get_their_own(self, mill):
        records = mill.puzzles("words: {common: kids}\npuzzles: [{kind: trails, topics: food, size: 6x6, count: 10}]")
        suitable = {topic.title for topic in bundled_topics.every_topic() if topic.is_for_children}
        assert set(titles(records)) <= suitable
        records = mill.puzzles("words: {list: en-GB}\npuzzles: [{kind: trails, topics: maths, count: 10}]")
        spelt = " ".join(word for record in records for word in record["topic_words"]["words"])
        assert "METRE" in spelt
        assert "CENTIMETER" not in spelt

    @pytest.mark.slow
    def test_the_bytes_are_the_same_on_any_number_of_workers(self, mill, monkeypatch):
        monkeypatch.setattr("puzzlemill.edition.pool.WORTH_WORKERS", 0)
        config = "puzzles: [{kind: trails, topics: bugs, size: 4x5, count: 30}, {topics: bugs, count: 30}]"
        mill.run(config, "--jobs", 1, out="one")
        mill.run(config, "--jobs", 2, out="two")
        assert mill.files("one") == mill.files("two")

    @pytest.mark.slow
    def test_two_years_of_trails_repeat_no_topic(self):
        config = puzzlemill.load_config({"puzzles": [{"kind": "trails", "topics": "all"}], "nightly": {}})
        puzzles = list(puzzlemill.generate(config, date=datetime.date(2027, 1, 1), days=730))
        assert len({puzzle.topic["title"] for puzzle in puzzles}) == 730

    @pytest.mark.slow
    @pytest.mark.parametrize("kind", ["trails", "hunt"])
    @pytest.mark.parametrize(
        ("themes", "count"),
        [("garden, flowers, trees", 100), ("christmas, winter", 60)]
        + [(theme, 100) for theme in ("nostalgia", "food", "animals", "travel")],
    )
    def test_the_subjects_that_sell_each_fill_a_book(self, mill, kind, themes, count):
        records = mill.puzzles(f"puzzles: [{{kind: {kind}, topics: [{themes}], count: {count}, difficulty: medium}}]")
        assert len(set(titles(records))) == count


@pytest.mark.slow
class TestEditing:
    @pytest.mark.parametrize("kind", ["trails", "hunt", "rebuild"])
    def test_replace_keeps_the_topic(self, mill, kind):
        config = f"puzzles: [{{kind: {kind}, topics: travel, count: 3}}]\n"
        before, after = mill.puzzles(config), mill.puzzles(config + "replace: [2]")
        assert titles(after) == titles(before)
        assert [one == other for one, other in zip(before, after, strict=True)] == [True, False, True]
        assert mill.puzzles(config) == before

    def test_a_published_date_keeps_its_topic_when_replaced(self, mill):
        config = "puzzles: [{kind: trails, topics: all}]\nnightly:\n"
        mill.run(config, "--date", "2030-01-01")
        before = days(mill)
        mill.run(config + "replace: [2030-01-01/1]", "--date", "2030-01-01")
        assert (titles(days(mill)), ids(days(mill)) == ids(before)) == (titles(before), False)
        mill("verify", "out")

    def test_raising_count_and_adding_a_theme_keep_the_others(self, mill):
        before = mill.puzzles("puzzles: [{title: A, kind: trails, topics: bugs, count: 4}]")
        after = mill.puzzles("puzzles: [{title: A, kind: trails, topics: [bugs, birds], count: 9}]")
        assert (after[:4], len(set(titles(after)))) == (before, 9)
        others = mill.puzzles("puzzles: [{title: A, kind: trails, topics: space, count: 2}]")
        assert all("space" in record["topic_words"]["themes"] for record in others)

    def test_a_later_release_of_the_topics_does_not_reach_a_made_book(self, mill, monkeypatch):
        config = "puzzles: [{kind: trails, topics: bugs, count: 4}]\n"
        before = mill.puzzles(config)
        later = [
            topic._replace(title=f"New {at}", words=topic.words[::2])
            for at, topic in enumerate(bundled_topics.every_topic())
            if topic.title != before[0]["topic"]["title"]
        ]
        monkeypatch.setattr(bundled_topics, "every_topic", lambda *_: later)
        assert mill.puzzles(config) == before
        after = mill.puzzles(config + "replace: [1]")
        assert (titles(after), after[1:]) == (titles(before), before[1:])
        mill("verify", "out")

    def test_the_users_topics_keep_their_puzzles_when_the_list_changes(self, mill):
        before = dict(zip(LISTS, ids(mill.puzzles(own("Dig it", "Hot stuff", "Wing it"))), strict=False))
        batch = mill.batch(own("Wing it", "Net gains", "Dig it"))
        after = mill.records()
        assert titles(after) == ["Wing it", "Net gains", "Dig it"]
        assert (ids(after)[::2], batch["kept"]) == ([before["Wing it"], before["Dig it"]], 2)
        assert mill.puzzles(own("Wing it", "Net gains", "Dig it")) == after
        assert ids(mill.puzzles(own("Dig it", "Hot stuff", "Wing it"))) == list(before.values())
        mill("verify", "out")

    def test_a_title_text_or_picture_changes_no_grid(self, mill):
        Image.new("RGB", (900, 600), "teal").save("shed.jpg")
        config = own("Dig it", "Hot stuff") + "book:"
        edited = config.replace("title: Dig it", "title: Shed load, text: Grandad kept them oiled, picture: shed.jpg")
        before, plain = mill.puzzles(config), mill.files()["book.pdf"]
        after = mill.puzzles(edited)
        assert ids(after) == ids(before) == ids(mill.puzzles(edited, out="fresh"))
        assert after[0]["topic"] == {"title": "Shed load", "name": "garden tools", "text": "Grandad kept them oiled"}
        assert "Grandad kept them oiled" in text_of(mill.folder / "out/book.pdf")
        assert (b"DCTDecode" in plain, b"DCTDecode" in mill.files()["book.pdf"]) == (False, True)

    @pytest.mark.parametrize("config", [own("Dig it", "Hot stuff"), "puzzles: [{kind: trails, topics: art, count: 2}]"])
    def test_striking_a_word_redraws_only_its_puzzle(self, mill, config):
        before = mill.puzzles(config)
        word = next(word for word in before[0]["hidden"] if word not in (before[0]["featured"], *before[1]["hidden"]))
        after = mill.puzzles(config + f"\nwords: {{remove: [{word}]}}")
        assert (titles(after), after[1]["id"]) == (titles(before), before[1]["id"])
        assert word not in after[0]["hidden"]
        mill("verify", "out")


class TestOwnTopics:
    @pytest.mark.parametrize("kind", ["trails", "hunt"])
    @pytest.mark.slow
    def test_names_work_and_change_nothing_else(self, mill, kind):
        family = f"{{kind: {kind}, topics: [{{title: Us, words: [Anna, Jo, Margaret]}}], count: 1}}"
        family = family.replace("Margaret", "Margaret" if kind == "trails" else "Joanna")
        alone = mill.puzzles("puzzles: [{count: 6}]", out="alone")
        *others, last = mill.puzzles(f"puzzles: [{{count: 6}}, {family}]")
        assert {"ANNA", "JO"} <= set(last["hidden"])
        assert others == alone
        mill("verify", "out")

    @pytest.mark.parametrize(
        ("name", "text"),
        [
            ("a.csv", 'Tools,Us\nName: garden tools,Anna\n"Text: Oiled, always.",Margaret\nspade,\nrake,\n'),
            ("a.csv", 'Topic;Word;Name;Text\nTools;spade;garden tools;"Oiled, always."\n;rake\nUs;Anna\nUs;Margaret'),
            (
                "a.csv",
                'Title,Topic,Words,Text\nTools,garden tools,"spade, rake","Oiled, always."\nUs,,"Anna, Margaret"',
            ),
            ("a.txt", "Tools:\nName: garden tools\nText: Oiled, always.\nspade\nrake\n\nUs:\nAnna\nMargaret\n"),
        ],
    )
    def test_a_file_has_a_topic_in_each_group(self, mill, name, text):
        mill.write(name, text)
        tools, family = mill.puzzles(f"puzzles: [{{kind: trails, topics: {name}}}]")
        assert tools["topic"] == {"title": "Tools", "name": "garden tools", "text": "Oiled, always."}
        assert (tools["hidden"], family["hidden"]) == (["GARDENTOOLS", "RAKE", "SPADE"], ["ANNA", "MARGARET"])
        assert family["topic"] == {"title": "Us", "name": "", "text": ""}

    @pytest.mark.parametrize(
        ("section", "told"),
        [
            ("topics: gardn", "did you mean garden"),
            ("topics: [{title: A}]", "topics[0]: a topic needs its words"),
            ("topics: [{titel: A, words: [cat]}]", "topics[0].titel: unknown key; did you mean title"),
            ("topics: [{words: [cat], picture: no.jpg}]", "topics[0].picture: there is no file 'no.jpg'"),
            ("topics: [{words: [cat, r2d2]}]", "cannot spell 'r2d2'"),
            ("topics: art, theme: art", "one of topics, hide and theme"),
            ("topics: a.csv", "the picture of 'Us': there is no file 'no.jpg'"),
            ("topics: b.csv", "'Them' has no words"),
            ("kind: trails, size: 8x6, topics: [{title: Pets, words: [cat, rabbit]}]", "'Pets': 8x6 has 48 tiles"),
            ("kind: rebuild, topics: [{title: Us, words: [Anna, Otto]}]", "'Us': a rebuild lists words"),
            ("size: 3x3, topics: [{title: Big, words: [hippopotamus]}]", "'Big': none of its words fits on 3x3"),
        ],
    )
    def test_what_is_wrong_is_named(self, mill, section, told):
        mill.write("a.csv", "Us\nAnna\nPicture: no.jpg\n")
        mill.write("b.csv", "Us,Them\nAnna,Text: Only this\n")
        assert told in mill.run(f"puzzles: [{{{section}}}]", status=2).err.replace("'garden'", "garden").replace(
            "'title'", "title"
        )

    @pytest.mark.parametrize("topics", ["a.csv", "[{words: [Anna], picture: ../away.jpg}]"])
    def test_a_picture_is_held_to_the_folders_that_a_config_may_use(self, mill, topics):
        mill.write("a.csv", "Us\nAnna\nPicture: ../away.jpg\n")

        def is_inside(key, path):
            return path.resolve().is_relative_to(mill.folder.resolve())

        document = parse_yaml(f"puzzles: [{{topics: {topics}}}]", "my.yaml")
        with pytest.raises(puzzlemill.InputError, match="is outside the project's folder"):
            plan_for(check_document(document, mill.folder / "my.yaml", may_use=is_inside), print)

    def test_a_topic_that_gives_no_grid_is_named(self, mill):
        config = "puzzles: [{kind: trails, size: 4x4, topics: [{title: Odd, words: [apple, melon, grape, peach]}]}]"
        assert "the topic 'Odd' gave no grid" in mill.run(config, status=1).err
