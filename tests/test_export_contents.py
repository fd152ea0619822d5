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


def rings_in(svg):
    """The centre of each outlined circle."""
    boxes = [box for group in svg.findall("{*}g") if group.get("stroke") != "none" for box in group]
    measures = [[float(box.get(name)) for name in ("x", "y", "width", "rx")] for box in boxes]
    return [(x + radius, y + radius) for x, y, width, radius in measures if abs(width - 2 * radius) < 0.1]


def test_svg_pictures_use_the_labels(mill):
    labels = '{totals: "{words} palabras, {points} puntos", puzzle: "Sopa {number}", '
    labels += "bonus: Extras, find_words: Busca, answers: Clave}"
    config = f"puzzles: [{{title: Lunes, hide: [otter]}}]\nbook: {{labels: {labels}}}\nexport: svg"
    (record,) = mill.puzzles(config)
    answer = ET.fromstring(mill.files()["svg/answer-001.svg"])
    text = " ".join(answer.itertext())
    assert answer.find("{*}title").text == "Lunes: Sopa 1 (Clave)"
    assert f"{len(record['common'])} palabras, {record['common_score']} puntos" in text
    assert "Busca: OTTER" in text
    assert f"Extras: {min(record['bonus'])}" in text
    assert not re.search("points|Bonus|Hidden", text)


def test_an_svg_may_have_text_that_no_bundled_font_has(mill):
    mill.run("puzzles: [{kind: trails, theme: birds, theme_name: 鳥類}]\nexport: svg")
    assert "鳥類" in mill.files()["svg/puzzle-001.svg"].decode()


def test_an_svg_answer_traces_the_star_word_from_its_ring(mill, record):
    puzzle, answer = (ET.fromstring(mill.files()[f"svg/{side}-001.svg"]) for side in ("puzzle", "answer"))
    assert puzzle.find("{*}path") is None
    assert not rings_in(puzzle)
    tiles = {
        (float(text.get("x")) // 100, float(text.get("y")) // 100): text.text for text in puzzle.findall("{*}text")
    }
    points = [tuple(map(float, point.split())) for point in answer.find("{*}path").get("d")[1:].split(" L")]
    assert rings_in(answer) == [pytest.approx(points[0], abs=0.02)]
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
    (sample,) = json.loads(data)["puzzles"]
    assert sample["common_score"] == sum(map(reference.points, record["common"]))
    assert sorted(sample["paths"]) == sorted(record["common"] + record["bonus"])
    assert (sample["bonus"], sample["clues"][record["featured"]]) == (record["bonus"], record["featured_clue"] or "")
