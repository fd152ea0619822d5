import io
import re
import xml.etree.ElementTree as ET

import pypdf
import pypdfium2
import pytest

from pdfs import inches_of, pages_of, pieces_of
from puzzlemill import read_puzzles, run
from puzzlemill.products.slot.newspaper import Newspaper
from puzzlemill.products.slot.text import text_of

SVG = "{http://www.w3.org/2000/svg}"
TITLE = "<b>Q&A</b> {x}"
WEEK = [
    {"weekdays": "mon", "difficulty": "medium"},
    {"weekdays": "tue", "kind": "trails", "theme": "animals", "size": "5x5", "difficulty": "medium"},
    {"weekdays": "wed", "kind": "trails", "theme": "animals", "size": "5x5", "difficulty": "easy"},
    {"weekdays": "thu", "kind": "rebuild", "difficulty": "easy"},
    {"weekdays": "fri", "shape": [".xx.", "xxxx", "xxxx", ".xx."]},
]
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, NEXT_MONDAY = DAYS = [
    f"2030-01-{day:02}" for day in (7, 8, 9, 10, 11, 14)
]
FEED = "nightly: {slot: %s}\npuzzles: [{difficulty: easy}%s]\n"


@pytest.fixture(scope="module", autouse=True)
def few_samples():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("puzzlemill.edition.samples.SAMPLES", 2)
        yield


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    folder = tmp_path_factory.mktemp("week")
    config = {"nightly": {"slot": "3.5x5", "first_date": MONDAY}, "puzzles": WEEK, "book": {"title": TITLE}}
    run(config, folder, date=MONDAY, days=8)
    return folder


def said(folder, date, name="slot.pdf"):
    (page,) = pages_of(folder / date / name)
    return page


def answers_in(folder, date, name="slot.pdf"):
    return said(folder, date, name).partition("Yesterday’s answers")[2].split()


def puzzle_of(folder, date):
    return next(read_puzzles(folder / date))


def letters_of(grid):
    return "".join(tile or "" for row in grid for tile in row)


def test_the_first_slot_has_all_but_answers(week):
    puzzle, text = puzzle_of(week, MONDAY), said(week, MONDAY)
    assert text.startswith(f"{TITLE} No. 1 Monday 7 January 2030 Medium Spell words of 3 or more letters")
    assert letters_of(puzzle.grid) in text.replace(" ", "").upper()
    assert f"Star word: {puzzle.featured_clue}" in text
    assert "Good {} Great {} Expert {} points".format(*puzzle.targets) in text
    assert "answers" not in text.lower()
    assert puzzle.featured not in text


def test_each_kind_is_answered_in_the_next_slot(week):
    assert sorted(answers_in(week, TUESDAY)) == sorted(["(No.", "1)", *puzzle_of(week, MONDAY).common])
    assert sorted(answers_in(week, WEDNESDAY)[2:]) == sorted(puzzle_of(week, TUESDAY).hidden)
    for listed, answered in ((WEDNESDAY, THURSDAY), (THURSDAY, FRIDAY)):
        assert "".join(answers_in(week, answered)[2:]) == letters_of(puzzle_of(week, listed).grid)
    assert not (week / "2030-01-12/slot.pdf").exists()
    assert f"Answers for Friday 11 January 2030 (No. 5) {puzzle_of(week, FRIDAY).featured}" in said(week, NEXT_MONDAY)


def test_a_rebuild_shows_only_its_given_tiles(week):
    puzzle = puzzle_of(week, THURSDAY)
    grid = re.search("guess[.](.*)Letters to place", said(week, THURSDAY))[1]
    assert grid.split() == [puzzle.grid[row][column] for row, column in sorted(puzzle.given)]


def test_the_masthead_is_the_same_every_day(week):
    assert len({pieces_of(week / date / "slot.pdf")[0][0].size for date in DAYS}) == 1


def check_for_press(path, inches):
    assert inches_of(path) == pytest.approx(inches, abs=1e-4)
    (page,) = pypdf.PdfReader(path).pages
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
    operators = {operator.lower() for _, operator in page.get_contents().operations}
    assert b"g" in operators
    assert not operators & {b"rg", b"k", b"sc", b"scn", b"do"}
    with pypdfium2.PdfDocument(path) as document:
        letters = document[0].get_textpage()
        boxes = [letters.get_rect(at) for at in range(letters.count_rects())]
    width, height = (side * 72 for side in inches)
    assert all(left > 4 and low > 3 and right < width - 4 and top < height - 4 for left, low, right, top in boxes)


@pytest.mark.parametrize("date", DAYS)
def test_a_slot_is_its_exact_size_in_black_with_its_fonts(week, date):
    check_for_press(week / date / "slot.pdf", (3.5, 5))
    assert min(piece.size for piece in pieces_of(week / date / "slot.pdf")[0]) >= 7


@pytest.mark.parametrize("date", DAYS)
def test_the_svg_has_the_same_letters_as_outlines(week, date):
    data = (week / date / "slot.svg").read_bytes()
    svg = ET.parse(io.BytesIO(data)).getroot()
    assert (svg.get("width"), svg.get("height"), svg.get("viewBox")) == ("3.5in", "5in", "0 0 252 360")
    assert svg.find(f"{SVG}title").text.startswith(TITLE)
    shapes = {"svg", "title", "desc", "metadata", "defs", "path", "g", "use", "rect"}
    assert {element.tag.removeprefix(SVG) for element in svg.iter()} == shapes
    assert len(svg.findall(f".//{SVG}use")) == len(said(week, date).replace(" ", ""))
    assert all(ink == ink[:2] * 3 for ink in re.findall(rb'(?:fill|stroke)="#(\w+)"', data))


@pytest.mark.parametrize(("small", "unit"), [("1x1", 1), ("250x20mm", 25.4)])
def test_a_slot_too_small_is_refused_with_a_size_that_works(mill, small, unit):
    refusal = mill.run(FEED % (small, ""), "--date", MONDAY, status=2).err
    assert f"{small} is too small" in refusal
    assert not mill.files()
    needed = re.search(r"It needs (\S+),", refusal)[1]
    assert not mill.run(FEED % (needed, ""), "--date", MONDAY, "--days", 2).err
    out = mill.folder / "out"
    check_for_press(out / TUESDAY / "slot.pdf", [float(side) / unit for side in needed.removesuffix("mm").split("x")])
    assert sorted(answers_in(out, TUESDAY)) == puzzle_of(out, MONDAY).common
    assert "too small" in mill.run(FEED % (small, ""), "--date", MONDAY, "--reprint", status=2).err


@pytest.mark.slow
def test_long_text_is_refused_after_being_set_only_a_few_times(mill, monkeypatch):
    words, settings = 9_800, []

    def counting(text, *given):
        if len(text) > words / 2:
            settings.append(given)
        return text_of(text, *given)

    monkeypatch.setattr("puzzlemill.products.slot.parts.text_of", counting)
    config = FEED % ("3.5x5", "") + f"book: {{instructions: {'word ' * words}}}"
    assert "3.5x5 is too small" in mill.run(config, "--date", MONDAY, status=2).err
    assert 0 < len(settings) < 100


def test_a_special_that_is_too_large_fails_alone(mill):
    special = ", {dates: 01-08, instead: true, grids: [ABCDEFGH/IJKLMNOP/RSTUVWXY]}"
    result = mill.run(FEED % ("1.6x6", special), "--date", MONDAY, "--days", 3, status=1)
    assert "1.6x6 is too small for a special" in result.err
    assert [path.parent.name for path in sorted(mill.folder.glob("out/*/slot.pdf"))] == [MONDAY, WEDNESDAY]


def test_too_many_answers_are_cut_short_and_say_so(mill, monkeypatch):
    monkeypatch.setattr(Newspaper, "check", lambda self, date: None)
    special = ", {dates: 01-07, instead: true, grids: [PERS/LATG/SINE/TERS]}"
    result = mill.run(FEED % ("3x3", special), "--date", MONDAY, "--days", 2)
    out = mill.folder / "out"
    *listed, _, more, _ = answers_in(out, TUESDAY)
    assert f"{TUESDAY}/slot.pdf has no room for the shortest {more} words" in result.err
    assert len(listed) + int(more) == len(puzzle_of(out, MONDAY).common)
    check_for_press(out / TUESDAY / "slot.pdf", (3, 3))


def test_answers_that_cannot_fit_do_not_cost_the_day_its_puzzle(mill):
    listed = "{kind: trails, theme: animals, size: 6x6, difficulty: easy}"
    mill.run(f"nightly: {{}}\npuzzles: [{listed}]", "--date", MONDAY)
    result = mill.run("nightly: {slot: 12x1.5}\npuzzles: [{size: 3x3}]", "--date", TUESDAY)
    assert "has no room for its answers. It needs 12x" in result.err
    assert not answers_in(mill.folder / "out", TUESDAY)


def test_a_slot_follows_the_books_letters_scoring_and_instructions(mill):
    config = """
nightly: {slot: 3.5x5}
puzzles:
  - {weekdays: mon, hide: [ship, frog], hints: jumbles, difficulty: easy}
  - {weekdays: tue, hide: [sock, jump]}
  - {weekdays: wed}
book: {scoring: false, letters: lower, instructions: Trace each word.}
"""
    mill.run(config, "--date", MONDAY, "--days", 3)
    out = mill.folder / "out"
    text = said(out, MONDAY)
    assert "Trace each word." in text
    assert letters_of(puzzle_of(out, MONDAY).grid).lower() in text.replace(" ", "")
    assert not re.search("point|Score|Easy|ship", text)
    assert answers_in(out, TUESDAY) == ["ship", "frog"]
    assert len("".join(answers_in(out, WEDNESDAY))) == 2 * len(letters_of(puzzle_of(out, TUESDAY).grid))


def test_answers_follow_a_veto_and_each_puzzle_has_its_own_slot(mill):
    config, out = FEED % ("3.5x5", ", {size: 3x3}"), mill.folder / "out"
    mill.run(config, "--date", MONDAY, "--days", 2)
    before = mill.files()
    result = mill.run(f"{config}replace: [{MONDAY}/2]", "--date", MONDAY)
    assert f"{TUESDAY} is printed again" in result.err
    changed = {name for name in before if name.startswith(TUESDAY) and mill.files()[name] != before[name]}
    assert changed == {f"{TUESDAY}/{name}" for name in ("slot-2.pdf", "slot-2.svg", "manifest.json")}
    assert sorted(answers_in(out, TUESDAY, "slot-2.pdf")) == mill.records(f"out/{MONDAY}")[1]["common"]
