"""Input past a stated limit is refused by name, and before any puzzle is searched for."""

import io
import json

import docx
import openpyxl
import pytest
from PIL import Image

from conftest import read_dictionary
from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.render.art import open_picture

GRID = "tape/sinr/edla/ghot"


@pytest.fixture
def refusal(mill, monkeypatch):
    def refused(config, *options):
        with monkeypatch.context() as patch:
            patch.setattr("puzzlemill.edition.draw._staged", lambda *_, **__: pytest.fail("the search began"))
            return mill.run(config, *options, out="refused", status=2).err

    return refused


def many(item, count):
    return json.dumps([item] * count)


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ("puzzles: [{hide: [owl], versions: 27}]", "versions: '27' is over the limit of 26"),
        (f"puzzles: [{{shape: {many('#' * 9, 9)}}}]", "8x8"),
        (f"book: {{pictures: {many('ocean', 101)}}}", "pictures: is longer than the limit of 100 entries"),
        (f"book: {{other_volumes: {many('One', 501)}}}", "limit of 500 entries"),
        (f"book: {{back_pages: {many({'text': 'Bye'}, 51)}}}", "limit of 50 entries"),
        (f"book: {{series: {'a' * 501}}}", "limit of 500 characters"),
        (f"book: {{about_author: {'a' * 50_001}}}", "limit of 50,000 characters"),
        (f"nightly:\npuzzles: [{{dates: {many('2030-01-01', 1001)}}}]", "limit of 1,000 entries"),
        (f"puzzles: [{{from: ., pick: {many(1, 5001)}}}]", "limit of 5,000 entries"),
        (f"puzzles: [{{from: {'a' * 300}}}]", "there is no folder"),
        ("nightly: {slot: 31x5}", "at most 30 inches"),
        ("ghost: {players: 7}", "over the limit of 6"),
        ("book:\npuzzles: [{hide: [owl], count: 200, versions: 26}]", "make 5,200 puzzles, over a book's limit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_key_past_its_limit(refusal, config, told):
    assert told in refusal(config)


def test_a_preview_is_for_a_year_at_most(refusal):
    assert "limit of 366" in refusal("nightly:", "--preview", "--days", 367)


@pytest.mark.parametrize("text", ["Word,Clue\nowl,{}\n", "# Title: {}\nowl\nhen\n"])
def test_a_clue_or_heading_that_no_page_could_hold(mill, refusal, text):
    mill.write("own.csv", text.format("It hoots " * 1200))
    assert "limit of 10,000 characters" in refusal("puzzles: [{hide: own.csv}]")


def test_groups_count_as_sections(mill, refusal, monkeypatch):
    monkeypatch.setattr(limits, "SECTIONS", 5)
    mill.write("term.csv", "Week,Word\n1,owl\n2,hen\n3,fox\n")
    assert "6 sections" in refusal("puzzles: [{hide: term.csv, groups: true, versions: 2}]")


@pytest.mark.parametrize(
    "config",
    ["nightly:\nbook: {pictures: a.png}", "book: {cover: {image: a.png}}", "book:\npuzzles: [{pictures: a.png}]"],
)
def test_a_vast_or_damaged_picture(mill, refusal, monkeypatch, config):
    mill.write("a.png", "not a picture")
    assert "a.png is not a JPEG" in refusal(config)
    Image.new("1", (40, 30)).save("a.png")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    assert "a.png is over the limit of 89 megapixels" in refusal(config)


def test_too_many_pictures_and_a_font_that_is_none(mill, refusal, monkeypatch):
    for name in "abc":
        Image.new("1", (4, 3)).save(f"{name}.png")
    monkeypatch.setattr(limits, "PICTURE_FILES", 2)
    assert "3 files in all" in refusal("book: {pictures: [a.png, b.png]}\npuzzles: [{pictures: [b.png, c.png]}]")
    assert "a.png is not a TrueType or OpenType font" in refusal("book: {font: a.png}")


def test_a_large_photograph_is_read_small_and_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # taken with the camera on its side
    Image.new("RGB", (1600, 800), "red").save(tmp_path / "a.jpg", exif=exif)
    assert open_picture(tmp_path / "a.jpg", "pictures", 200).size == (100, 200)


def test_given_puzzles_count_together(mill, refusal, monkeypatch):
    mill.run("puzzles: [{count: 3}]", out="source")
    both = f"puzzles: [{{from: source}}, {{grids: {many(GRID, 2)}}}]"
    monkeypatch.setattr(limits, "PUZZLES_GIVEN", 4)
    assert "`grids` brings more puzzles than the limit of 4" in refusal(both)
    assert len(mill.puzzles(both.replace("source}", "source, count: 2}"))) == 4
    monkeypatch.setattr(limits, "PUZZLES_IN_BOOK", 2)
    assert "`from` brings more puzzles than a book's limit of 2" in refusal("book:\npuzzles: [{from: source}]")
    monkeypatch.setattr(limits, "MANIFEST_BYTES", 10)
    assert "manifest.json is over the limit" in refusal("puzzles: [{from: source}]")


def test_a_flood_of_warnings_is_cut_short(mill):
    grids = [GRID[:-2] + first + second for first in "abcdef" for second in "abcdefghij"]
    told = mill.run(f"puzzles: [{{grids: {json.dumps(grids * 2)}}}]").err
    assert told.count("repeats one in") == 50
    assert "In all, 60 grids repeat others." in told


def test_a_workbook_or_json_that_would_fill_the_memory(monkeypatch):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["owl"] * 200)
    workbook.save(saved)
    monkeypatch.setattr(limits, "CELLS_IN_WORKBOOK", 100)
    monkeypatch.setattr(openpyxl, "load_workbook", lambda *_, **__: pytest.fail("it was unpacked"))
    with pytest.raises(InputError, match="more cells than the limit of 100"):
        read_dictionary(saved.getvalue(), "words.xlsx")
    monkeypatch.setattr(limits, "WORDS_IN_FILE", 100)
    with pytest.raises(InputError, match="more entries than the limit of 100"):
        read_dictionary(b"[" * 200 + b"]" * 200, "words.json")


def _workbook(words):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for word in words:
        workbook.active.append([word])
    workbook.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", ["own.txt", "own.csv", "own.xlsx"])
@pytest.mark.parametrize(
    "config", ["puzzles: [{kind: search, topics: %s}]", "puzzles: [{kind: search, hide: %s}]", "words: {clues: %s}"]
)
def test_a_long_file_of_ones_own_is_refused_before_it_is_read(mill, refusal, monkeypatch, config, name):
    words = ["otter", "heron", "stoat", "badger"]
    mill.write(name, _workbook(words) if name.endswith("xlsx") else "\n".join(words))
    monkeypatch.setattr(limits, "ENTRIES_IN_OWN_FILE", 3)
    monkeypatch.setattr(openpyxl, "load_workbook", lambda *_, **__: pytest.fail("it was unpacked"))
    monkeypatch.setattr("puzzlemill.words.reader.text.Row", lambda *_, **__: pytest.fail("it was read"))
    assert f"{name}: more entries than the limit of 3" in refusal(config % name)


def test_a_file_of_groups_may_be_longer(mill, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES_IN_OWN_FILE", 3)
    mill.write("term.csv", "Week,Word\n1,otter\n2,heron\n")
    assert len(mill.puzzles("puzzles: [{kind: search, hide: term.csv, groups: true}]")) == 2


def test_a_long_document_is_refused_before_it_is_read(mill, refusal, monkeypatch):
    document = docx.Document()
    document.add_paragraph("otter")
    document.add_table(2, 2)
    document.save("own.docx")
    monkeypatch.setattr(limits, "PARAGRAPHS_IN_DOCUMENT", 4)
    monkeypatch.setattr(docx, "Document", lambda *_: pytest.fail("it was unpacked"))
    assert "more paragraphs and table cells than the limit of 4" in refusal("puzzles: [{hide: own.docx}]")


def test_no_file_of_topics_is_read_once_there_are_too_many(mill, refusal, monkeypatch):
    monkeypatch.setattr(limits, "TOPICS", 2)
    mill.write("two.csv", "Birds,Beasts\nowl,fox\n")
    mill.write("three.csv", "Birds,Beasts,Fish\nowl,fox,cod\n")
    assert "three.csv: more topics than the limit of 2" in refusal("puzzles: [{kind: search, topics: three.csv}]")
    told = refusal("puzzles: [{kind: search, topics: [two.csv, two.csv, three.csv]}]")
    assert "more topics than the limit of 2 in a section" in told
    assert "three.csv" not in told
