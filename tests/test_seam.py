"""A kind needs its own folder and a line in the registry, and nothing else."""

import base64
import contextlib
import hashlib
import json
import os
import re
import sqlite3
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

from browser import Player, chromium
from conftest import ROOT, Mill, Result
from pdfs import pages_of
from puzzlemill.config.labels import Labels
from puzzlemill.config.rules import RuleSettings
from puzzlemill.config.section import SectionSettings
from puzzlemill.grids.identity import grid_id
from puzzlemill.kinds import registry

CONFIG = "puzzles: [{kind: ring, title: Rings, count: 3}, {count: 2}]\narchive: {name: one}\n"
# A config's keys are put together on import, so the registry gets its line first, in a new process.
WITH_RING = """
from puzzlemill.kinds.registry import KINDS
KINDS["ring"] = "toy_kind"
"""
COMMAND = "from puzzlemill.cli.main import main; main()"


def python(code, *arguments):
    paths = os.pathsep.join([str(ROOT / "pipeline"), str(ROOT / "tests")])
    command = [sys.executable, "-c", WITH_RING + code, *map(str, arguments)]
    ended = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True, check=False)
    return Result(ended.returncode, ended.stdout, ended.stderr)


class RingMill(Mill):
    def __call__(self, *arguments, status=0):
        result = python(COMMAND, *arguments)
        assert result.status == status, result
        return result


@pytest.fixture
def mill(mill):
    return RingMill(mill.folder, mill.capsys, mill.monkeypatch)


@pytest.mark.slow
def test_a_new_kind_reaches_the_book_and_every_export(mill):
    first, *_ = mill.puzzles(CONFIG + "book: {cover: true}\nexport: [csv, svg, ipuz, html]")
    word, files, pages = first["featured"], mill.files(), pages_of("out/book.pdf")
    assert (first["kind"], first["grid"][1][1]) == ("ring", None)
    assert any("Read the word round the ring." in page for page in pages)
    (page,) = [page for page in pages if page.startswith("Puzzle 1 ")]
    assert f"What goes round? 1. It begins with {word[0]}" in page
    assert word not in page
    assert word in next(page for page in pages if page.startswith("Answers"))
    assert f"{word[:3]}/{word[7]}.{word[3]}/" in files["puzzles.csv"].decode()
    texts = [text.text for text in ET.fromstring(files["svg/puzzle-001.svg"]).findall("{*}text")]
    assert (sorted(texts[:8]), texts[8:10]) == (sorted(word), ["Read round.", "What goes round?"])
    assert list(json.loads(files["ipuz/puzzle-001.ipuz"])["solution"]) == [word]
    assert word in files["review.html"].decode()


@pytest.mark.slow
def test_the_site_plays_it_in_the_way_that_its_view_names(mill):
    """Its one word uses every tile, so by its data alone it would pass for trails."""
    first, *_ = mill.puzzles(CONFIG + "export: site")
    page = mill.files()["site/puzzle-001.html"].decode()
    game = json.loads(base64.b64decode(re.search('data-answers="(.*?)"', page)[1]))
    assert (game["listOnly"], game["cover"], game["hidden"]) == (True, False, [first["featured"]])
    assert "What goes round?" in page


@pytest.mark.slow
def test_it_can_be_solved_in_a_browser(mill):
    first, *_ = mill.puzzles(CONFIG + "export: site")
    with chromium() as driver:
        player = Player(driver)
        player.open(mill.folder / "out/site/puzzle-001.html")
        is_solved = "return document.querySelector('#game').classList.contains('solved')"
        assert not player.script(is_solved)
        player.play(first, "drag")
        assert player.script(is_solved)


@pytest.mark.slow
def test_verify_asks_the_kind(mill):
    records = mill.puzzles(CONFIG)
    assert "5 puzzles" in mill("verify", "out").out
    records[1]["grid"][0][0] = "Ж"
    data = "".join(json.dumps(record) + "\n" for record in records).encode()
    manifest = mill.json("out/manifest.json")
    manifest["files"]["puzzles.jsonl"] = hashlib.sha256(data).hexdigest()
    mill.write("out/puzzles.jsonl", data)
    mill.write("out/manifest.json", json.dumps(manifest))
    assert mill("verify", "out", status=1).out == "Puzzle 2: the ring does not spell its word.\n"


@pytest.mark.slow
def test_the_archive_and_replace_work_for_it(mill):
    one = mill.puzzles(CONFIG)
    two = mill.puzzles(CONFIG, "--set", "archive.name=two", out="two")
    with contextlib.closing(sqlite3.connect("archive.sqlite")) as database:
        ids = [row[0] for row in database.execute("SELECT id FROM puzzles")]
    assert sorted(ids) == sorted({record["id"] for record in one + two})
    assert len(ids) == 10
    after = mill.puzzles(CONFIG + "replace: [2]")
    assert [new["number"] for old, new in zip(one, after, strict=True) if old != new] == [2]


def test_its_refusal_names_the_section(mill):
    assert (
        "puzzles[0] (Ring: Easy): a ring has no levels"
        in mill.run("puzzles: [{kind: ring, difficulty: easy}]", status=2).err
    )


@pytest.mark.slow
def test_its_own_key_rule_and_label_reach_the_page(mill):
    config = "puzzles: [{kind: ring, ending: ING, rules: {turn: Anticlockwise}}]\n"
    (record,) = mill.puzzles(config + "book: {labels: {ring_question: Which word}}")
    assert record["featured"].endswith("ING")
    assert record["grid"][0] == ["G", "N", "I"]
    assert any("Which word 1. It begins with" in page for page in pages_of("out/book.pdf"))
    (record,) = mill.puzzles(config.replace("ING", "ED"))
    assert record["featured"].endswith("ED")


def test_the_schema_offers_it_with_its_own_keys():
    code = "import json; from puzzlemill.config.schema import schema; print(json.dumps(schema()['$defs']))"
    groups = {name: group["properties"] for name, group in json.loads(python(code).out).items()}
    section = groups["SectionSettings"]
    ring = section["kind"]["x-choices"][-1]
    assert (ring["value"], ring["title"], ring["defaults"]) == ("ring", "Ring", {"size": "3x3"})
    for key in (section["ending"], groups["RuleSettings"]["turn"], groups["Labels"]["ring_question"]):
        assert key["x-kinds"] == ["ring"]
    assert [size["value"] for size in section["size"]["x-choices"] if "ring" in size["x-kinds"]] == ["3x3"]


def test_each_key_is_held_to_the_kinds_that_take_it(mill):
    sections = {
        "ending: S": "ending: does not apply to hunt puzzles",
        "rules: {turn: clockwise}": "rules.turn: does not apply to hunt puzzles",
        "kind: ring, theme: birds": "theme: does not apply to ring puzzles; take it out. They take count, difficulty",
        "kind: ring, rules: {q: tile}": "rules.q: does not apply to ring puzzles; take it out. They take turn.",
        "kind: ring, rules: {turn: up}": "rules.turn: 'up' is not known",
        "kind: ring, size: 4x4": "size: 4x4 is outside the sizes there are: a ring is 3x3",
        "kind: ring, endng: S": "endng: unknown key; did you mean 'ending'?",
    }
    said = mill.run("puzzles:\n" + "".join(f"- {{{keys}}}\n" for keys in sections), status=2).err.splitlines()
    for at, (line, told) in enumerate(zip(said, sections.values(), strict=True)):
        assert line.startswith(f"config.yaml, line {at + 2}: puzzles[{at}].{told}")


def test_it_changes_no_other_kinds_puzzles_fingerprint_or_recipe(mill):
    mill.run("puzzles: [{count: 2}]")
    Mill(mill.folder, mill.capsys, mill.monkeypatch).run("puzzles: [{count: 2}]", out="without")
    assert mill.json("out/manifest.json")["puzzles"] == mill.json("without/manifest.json")["puzzles"]
    assert mill.records() == mill.records("without")


def test_a_run_imports_only_the_settings_of_the_kinds_that_it_does_not_use():
    code = "import puzzlemill, sys; list(puzzlemill.generate({'puzzles': {'kind': 'ring'}})); print(*sys.modules)"
    modules = python(code).out.split()
    assert "toy_kind.kind" in modules
    for package in registry.KINDS.values():
        assert [name for name in modules if name.startswith(f"{package}.")] == [f"{package}.settings"]


def test_no_two_kinds_declare_the_same_name():
    kinds = [registry.settings_of(name) for name in registry.KINDS]
    for whole, part in ((SectionSettings, "own_keys"), (RuleSettings, "own_rules"), (Labels, "labels")):
        for kind in kinds:
            for name, field in getattr(kind, part).model_fields.items():
                assert (field.default, field.description) == (
                    whole.model_fields[name].default,
                    whole.model_fields[name].description,
                )
    assert all(kind.keys <= set(SectionSettings.by_key()) for kind in kinds)


def test_two_kinds_on_the_same_letters_have_different_ids():
    rows = ["ABC", "DEF", "GHI"]
    released = hashlib.sha256(b"3x3:ABCDEFGHI").hexdigest()[:16]
    assert grid_id(rows) == released != grid_id(rows, "ring:")


def test_nothing_outside_kinds_imports_one():
    package = ROOT / "pipeline/puzzlemill"
    folders = "|".join(path.parent.name for path in package.glob("kinds/*/__init__.py"))
    for path in package.rglob("*.py"):
        if path.relative_to(package).parts[0] != "kinds":
            assert not re.search(rf"kinds\.({folders})\b|[\"']({folders})[\"']", path.read_text(encoding="utf-8")), path
