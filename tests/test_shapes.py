import json
import xml.etree.ElementTree as ET

import ipuz
import pytest

import puzzlemill
import reference
from pdfs import pieces_of
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.outlines import BUNDLED
from test_promises import assert_kept


def outline(grid):
    return " ".join("".join("x" if tile else "." for tile in row) for row in grid)


@pytest.mark.slow
def test_every_bundled_shape_keeps_a_hunts_promises_at_every_level(mill):
    assert len(BUNDLED) >= 12
    wanted = [(name, level) for name in BUNDLED for level in ("easy", "medium", "hard")]
    sections = ", ".join(f"{{title: {name} {level}, shape: {name}, difficulty: {level}}}" for name, level in wanted)
    records = mill.puzzles(f"puzzles: [{sections}]")
    assert [(outline(record["grid"]), record["format"]) for record in records] == [
        (BUNDLED[name], 2) for name, _ in wanted
    ]
    assert_kept(mill, featured_length=6)
    counts = {record["section"]: len(record["common"]) for record in records}
    assert counts["pyramid medium"] < counts["circle medium"] < counts["circle hard"]


@pytest.mark.parametrize(
    "typed",
    [
        "[.xx., xxxx, xxxx, .xx.]",
        ".XX./XXXX/XXXX/.XX.",
        "[......, ..oo.., .oooo., .oooo., ..oo..]",
        ".xx. xxxx xxxx .xx.",
    ],
)
def test_a_shape_of_the_users_own(mill, typed):
    (record,) = mill.puzzles(f"puzzles:\n- shape: {typed}\n  hide: [otter]")
    assert outline(record["grid"]) == ".xx. xxxx xxxx .xx."
    assert_kept(mill)


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("shape: [xx.xx, xx.xx, xx.xx]", "is in pieces"),
        ("shape: [xxx, xx, xxx]", "different lengths"),
        ("shape: [xxxxxxxxx, xxxxxxxxx, xxxxxxxxx]", "3x9"),
        ("shape: [x.., .x., ..x]", "at least 8"),
        ("shape: [xyx, xxx, xxx]", "'y'"),
        ("shape: haert", "did you mean 'heart'"),
        ("shape: heart, size: 5x5", "take out `size`"),
    ],
)
def test_a_bad_shape_is_refused(mill, keys, told):
    assert told in mill.run(f"puzzles: [{{{keys}}}]", status=2).err


def test_repeats_are_judged_under_the_shapes_own_symmetries():
    heart = [["A", None, "B"], ["C", "D", "E"], [None, "F", None]]
    assert {grid_id(view) for view in reference.symmetries(heart)} == {grid_id(heart)}
    assert grid_id([["A", None, "B"], ["E", "D", "C"], [None, "F", None]]) != grid_id(heart)
    assert grid_id([["A", "B", None], ["C", "D", "E"], [None, "F", None]]) != grid_id(heart)


def test_solve_reads_a_dot_as_a_hole(mill):
    words = ["cat", "cot", "coat"]
    assert puzzlemill.solve("C.T/.../OA.", words=words).words == []
    assert puzzlemill.solve([["C", None, "T"], [None, "A", None], ["O", None, None]], words=words).words == ["CAT"]
    assert "| C |   | T |" in mill("solve", "C.T/.A./O..").out
    mill.write("grids.txt", "C.T/OA./...\nC.T/.A./O..\n")
    mill.write("list.txt", "\n".join(words))
    assert mill("solve", "--batch", "grids.txt", "--words", "list.txt").out == "C.T/OA./...\t2\t2\nC.T/.A./O..\t1\t1\n"


def test_pages_and_exports_leave_the_holes_empty(mill):
    (record,) = mill.puzzles("puzzles: [{shape: ring}]\nbook: {style: worksheet}\nexport: [svg, ipuz, csv]")
    tiles, files = [tile.capitalize() for row in record["grid"] for tile in row if tile], mill.files()
    letters = [piece for piece in pieces_of("out/book.pdf")[0] if piece.text in tiles and piece.size > 20]
    assert [piece.text for piece in letters] == tiles
    assert letters[0].x - letters[8].x > 1.5 * (letters[1].x - letters[0].x)  # the top row starts two tiles in
    assert [text.text for text in ET.fromstring(files["svg/puzzle-001.svg"]).findall("{*}text")] == tiles
    assert ipuz.read(files["ipuz/puzzle-001.ipuz"].decode())["puzzle"] == record["grid"]
    assert json.loads(files["puzzles.jsonl"])["grid"][3][3] is None
