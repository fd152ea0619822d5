"""A kind needs its own file and a line in the registry, and nothing else."""

import contextlib
import hashlib
import json
import re
import sqlite3
import xml.etree.ElementTree as ET

import pytest

import toy_kind
from conftest import ROOT
from pdfs import pages_of
from puzzlemill.kinds import registry

CONFIG = "puzzles: [{kind: ring, title: Rings, count: 3}, {count: 2}]\narchive: {name: one}\n"


@pytest.fixture(autouse=True)
def ring(monkeypatch):
    monkeypatch.setitem(registry.KINDS, "ring", "toy_kind")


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


def test_two_kinds_on_the_same_letters_have_different_ids():
    rows = ["ABC", "DEF", "GHI"]
    released = hashlib.sha256(b"3x3:ABCDEFGHI").hexdigest()[:16]
    assert registry.kind_named("hunt").puzzle_id(rows) == released != toy_kind.KIND.puzzle_id(rows)


def test_nothing_outside_kinds_imports_one():
    package = ROOT / "pipeline/puzzlemill"
    folders = "|".join(path.parent.name for path in package.glob("kinds/*/__init__.py"))
    for path in package.rglob("*.py"):
        if path.relative_to(package).parts[0] != "kinds":
            assert not re.search(rf"kinds\.({folders})\b|[\"']({folders})[\"']", path.read_text(encoding="utf-8")), path
