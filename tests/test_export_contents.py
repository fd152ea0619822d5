"""Each export says what the record says."""

import csv
import json
import re
import xml.etree.ElementTree as ET

import pytest

import reference


@pytest.fixture
def record(mill):
    """Wider than it is tall, so that rows cannot pass for columns."""
    (record,) = mill.puzzles("puzzles: [{size: 4x5, featured_length: 8}]\nexport: [csv, svg, ipuz, html]")
    return record


def test_an_svg_answer_traces_the_star_word_from_its_ring(mill, record):
    puzzle, answer = (ET.fromstring(mill.files()[f"svg/{side}-001.svg"]) for side in ("puzzle", "answer"))
    assert puzzle.find("{*}polyline") is None
    assert puzzle.find("{*}circle") is None
    tiles = {(int(text.get("x")) // 100, int(text.get("y")) // 100): text.text for text in puzzle.findall("{*}text")}
    points = [tuple(map(int, point.split(","))) for point in answer.find("{*}polyline").get("points").split()]
    ring = answer.find("{*}circle")
    assert (int(ring.get("cx")), int(ring.get("cy"))) == points[0]
    assert "".join(tiles[x // 100, y // 100] for x, y in points).upper() == record["featured"]
    assert f": {len(record['common'])} words, {record['common_score']} points" in " ".join(answer.itertext())


def test_ipuz_gives_the_size_the_rules_and_the_bonus_words(mill, record):
    puzzle = mill.json("out/ipuz/puzzle-001.ipuz")
    assert puzzle["dimensions"] == {"width": 5, "height": 4}
    assert puzzle["retrace"] is False
    assert list(puzzle["misses"]) == record["bonus"]


def test_each_csv_column_has_its_own_value(mill, record):
    (row,) = csv.DictReader(mill.files()["puzzles.csv"].decode("utf-8-sig").splitlines())
    expected = {name: str(record[name]) for name in ("number", "id", "section", "featured", "common_score")}
    expected["grid"] = "/".join(map("".join, record["grid"]))
    expected["common_words"] = str(len(record["common"]))
    expected["bonus"] = " ".join(record["bonus"])
    assert {name: row[name] for name in expected} == expected


def test_the_review_page_scores_its_sample(mill, record):
    (data,) = re.findall(r'\{"title":[^<]*\}', mill.files()["review.html"].decode())
    (sample,) = json.loads(data)["sample"]
    assert sample["common_score"] == sum(map(reference.points, record["common"]))
    assert list(sample["paths"]) == record["common"]
