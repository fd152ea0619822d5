import csv
import json
import xml.etree.ElementTree as ET

import ipuz
import jsonschema
import pytest

from browser import chromium
from puzzlemill import load_config
from puzzlemill.products.files import EXPORTS

TITLE = '=SUM(A1) </script><b>&"é'
CONFIG = f"""
nightly:
puzzles:
  - {{title: '{TITLE}', count: 3, difficulty: easy}}
  - {{hide: [café: '@a place, to sit', Iraq, quiz], size: 4x5}}
export: [csv, svg, ipuz, html]
"""
DAY = "out/2030-02-01"


@pytest.fixture
def records(mill):
    mill.run(CONFIG, "--date", "2030-02-01")
    return mill.records(DAY)


def test_records_keep_to_the_published_schema(mill, records):
    schema = json.loads(mill("schema", "puzzle").out)
    validator = jsonschema.Draft202012Validator(schema)
    for record in records:
        validator.validate(record)
        assert [*record, "given", "topic", "topic_words", "message", "cramped"] == list(schema["properties"])
    assert not validator.is_valid(records[0] | {"common": ["lower"]})
    assert (records[3]["spellings"], records[3]["clues"]) == ({"CAFE": "café"}, {"CAFE": "@a place, to sit"})


@pytest.mark.parametrize(
    ("puzzle_id", "cell"),
    [("0123456789012345", "'0123456789012345"), ("12345678901234e5", "'12345678901234e5"), ("12e45678901234e5",) * 2],
)
def test_an_id_survives_a_spreadsheet(mill, monkeypatch, puzzle_id, cell):
    for module in ("record", "verify"):
        monkeypatch.setattr(f"puzzlemill.kinds.hunt.{module}.grid_id", lambda *given: puzzle_id)
    mill.run("export: csv\npuzzles: [{count: 1}]")
    (row,) = csv.DictReader(mill.files()["puzzles.csv"].decode("utf-8-sig").splitlines())
    assert row["id"] == cell
    assert load_config({"replace": [cell]}).replace == (puzzle_id,)


def test_csv_has_no_formulas(mill, records):
    data = mill.files(DAY)["puzzles.csv"]
    assert data.startswith(b"\xef\xbb\xbf")
    table = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert table[0]["section"] == f"'{TITLE}"
    assert [row["common"].split() for row in table] == [record["common"] for record in records]
    assert not [cell for row in table for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_svg_shows_the_grid_and_every_answer(mill, records):
    files = mill.files(DAY)
    for record in records:
        puzzle, answer = (ET.fromstring(files[f"svg/{kind}-00{record['number']}.svg"]) for kind in ("puzzle", "answer"))
        assert [text.text.upper() for text in puzzle.findall("{*}text")] == [
            tile for row in record["grid"] for tile in row
        ]
        assert set(record["common"] + record["bonus"]) <= set(" ".join(answer.itertext()).split())
        assert puzzle.find("{*}title").text.startswith(record["section"])
        assert not [name for element in answer.iter() for name in element.attrib if "href" in name]


def test_ipuz_passes_the_validator(mill, records):
    for record in records:
        read = ipuz.read(mill.files(DAY)[f"ipuz/puzzle-00{record['number']}.ipuz"].decode())
        assert (read["kind"], read["zigzag"], read["date"]) == (["http://ipuz.org/wordsearch#1"], True, "02/01/2030")
        assert (read["puzzle"], list(read["solution"])) == (record["grid"], record["common"])
        for word, group in read["solution"].items():
            assert "".join(read["puzzle"][row - 1][column - 1] for column, row in group["cells"]) == word
        assert "<" not in read["title"]


@pytest.mark.slow
def test_the_review_page_in_a_browser(mill, records):
    with chromium() as page:
        page.get((mill.folder / DAY / "review.html").as_uri())
        assert len(page.find_elements("css selector", "#histograms .plot")) == 4
        assert "rejected" in page.find_element("id", "tallies").text
        card = page.find_element("css selector", "#sample .card")
        assert TITLE in card.text
        for button in card.find_elements("tag name", "button")[1:4]:
            button.click()
            points = card.find_element("tag name", "polyline").get_attribute("points").split()
            cells = [[int(value) // 100 for value in point.split(",")] for point in points]
            assert "".join(records[0]["grid"][row][column] for column, row in cells) == button.text
        assert page.execute_script("return performance.getEntriesByType('resource').length") == 0
        assert page.get_log("browser") == []


def test_an_export_gets_the_titles_and_can_write_nested_folders(mill, monkeypatch):
    def export(folder, contents):
        (folder / "site/assets").mkdir(parents=True)
        (section, _), ((_, view),) = contents.sections[0], contents.puzzles()
        told = contents.title, section.title, contents.wording.label("puzzle", number=view.heading.number)
        (folder / "site/assets/app.js").write_text("|".join(told))

    monkeypatch.setitem(EXPORTS, "svg", export)
    config = "puzzles: [{title: One}]\nbook: {title: Mine, labels: {puzzle: 'No. {number}'}}\n"
    mill.run(config + "export: svg")
    assert mill.files()["site/assets/app.js"] == b"Mine|One|No. 1"
    mill.run(config)
    assert not (mill.folder / "out/site").exists()
    mill.write("out/site", "a file of mine")
    assert "in the way" in mill.run(config + "export: svg", status=2).err


def test_ipuz_says_that_every_tile_is_used_only_where_it_is(mill):
    sections = "{size: 5x5, hide: [otter]}, {kind: search, theme: garden}, {kind: trails, theme: garden}"
    mill.run(f"puzzles: [{sections}]\nbook: {{scoring: false}}\nexport: [ipuz]")
    read = [ipuz.read(mill.files()[f"ipuz/puzzle-00{number}.ipuz"].decode()) for number in (1, 2, 3)]
    assert [puzzle["useall"] for puzzle in read] == [False, False, True]
