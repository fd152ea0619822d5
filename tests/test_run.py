import hashlib
import json
import os
import subprocess
import sys
import zipfile

import pytest

import puzzlemill
from conftest import ROOT
from puzzlemill.edition import pool
from puzzlemill.kinds.hunt.maker import HuntMaker

BOOK = "seed: 3\npuzzles: [{title: One, count: 6}, {title: Two, count: 4, size: 3x5}]\nbook: {title: First}\n"


def grids(records):
    return [record["grid"] for record in records]


@pytest.mark.parametrize("method", sorted({pool.START_METHOD, "spawn"}))
@pytest.mark.slow
def test_the_bytes_are_the_same_for_any_number_of_workers(mill, monkeypatch, method):
    monkeypatch.setattr(pool, "WORTH_WORKERS", 0)
    monkeypatch.setattr(pool, "START_METHOD", method)
    config = "puzzles: [{count: 150, size: 3x3, difficulty: hard}, {theme: birds, count: 9}]\n"
    config += "book: {per_page: 4}\nexport: [csv, html]"
    mill.run(config, "--jobs", 1, out="one")
    mill.run(config, "--jobs", 3, out="three")
    assert mill.files("one") == mill.files("three")


@pytest.mark.slow
def test_the_bytes_are_the_same_in_another_process_and_folder(mill):
    config = "puzzles: [{hide: list.txt}, {theme: space, count: 2}]\n"
    config += "book: {cover: true}\nghost: {depth: 1}\nexport: [svg, ipuz]"
    for name, hash_seed in (("here", "1"), ("there", "2")):
        (mill.folder / name).mkdir()
        mill.write(f"{name}/list.txt", "otter\nmaple\ncloud\nbrick\nclass")
        mill.write(f"{name}/{name}.yaml", config)
        process = mill.start("run", f"{name}/{name}.yaml", env=os.environ | {"PYTHONHASHSEED": hash_seed})
        said = process.communicate()[1]
        assert process.returncode == 0, said
    files = mill.files("output/here")
    assert files == mill.files("output/there")
    manifest = json.loads(files.pop("manifest.json"))
    assert manifest["files"] == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert str(mill.folder) not in json.dumps(manifest)


def test_another_seed_gives_other_grids(mill):
    assert grids(mill.puzzles(BOOK)) != grids(mill.puzzles(BOOK, "--seed", 4))


def test_editing_text_keeps_the_grids_whatever_this_version_would_draw(mill, monkeypatch):
    before = mill.puzzles(BOOK)
    monkeypatch.setattr("puzzlemill.kinds.hunt.build.QUICK_HEAT", 500)
    monkeypatch.setattr("puzzlemill.kinds.hunt.build.PLANTING_TRIES", 1)
    edited = BOOK.replace("First", "Second, per_page: 2").replace("One", "Uno")
    after = mill.puzzles(edited)
    assert (grids(after), after[0]["section"]) == (grids(before), "Uno")
    mill("verify", "out")
    assert grids(mill.puzzles(edited, "--force")) != grids(before)


@pytest.mark.slow
def test_replace_changes_only_its_puzzles(mill):
    original = mill.puzzles(BOOK)
    history = [original]
    for numbers in ([2], [2, 2], [8, 2, 2], [8], []):
        config = f"{BOOK}replace: {numbers}"
        records = mill.puzzles(config)
        assert {new["number"] for old, new in zip(original, records, strict=True) if old != new} == set(numbers)
        mill("verify", "out")
        mill.run(config, "--force", out="fresh")
        assert mill.published() == mill.published("fresh")
        history.append(records)
    assert (
        len({records[1]["id"] for records in history[:3]})
        == len({records[1]["featured"] for records in history[:3]})
        == 3
    )
    assert history[2][1] == history[3][1]
    assert history[3][7] == history[4][7]


def test_a_replaced_puzzle_still_hides_its_words(mill):
    config = "puzzles: [{size: 5x5, hide: [garden, window, pencil, rabbit, quiet, class]}]\n"
    before, after = mill.puzzles(config), mill.puzzles(config + "replace: [1]")
    assert (after[0]["hidden"], after[1:]) == (before[0]["hidden"], before[1:])
    assert after[0]["id"] != before[0]["id"]
    mill("verify", "out")


@pytest.mark.parametrize(
    ("config", "status"), [("puzzles: [{size: 3x3, common_words: {min: 900}}]", 1), (BOOK.replace("First", "猫"), 2)]
)
def test_a_failed_run_leaves_earlier_output_as_it_was(mill, config, status):
    mill.run(BOOK)
    before = mill.files()
    mill.run(config, status=status)
    assert mill.files() == before


def test_only_a_runs_own_untouched_files_are_deleted(mill):
    mill.run(BOOK + "export: [csv, svg]")
    mill.write("out/notes.txt", "mine")
    mill.write("out/svg/puzzle-001.svg", "edited")
    mill.run("puzzles: [{count: 2}]")
    left = {name for name in mill.published() if not name.startswith("words-")}
    assert left == {"notes.txt", "svg/puzzle-001.svg", "puzzles.jsonl", "manifest.json"}


def test_a_users_file_is_not_overwritten(mill):
    (mill.folder / "out").mkdir()
    mill.write("out/book.pdf", "my thesis")
    assert "book.pdf" in mill.run(BOOK, status=2).err
    assert mill.files() == {"book.pdf": b"my thesis"}


def test_altered_puzzles_are_never_printed(mill):
    mill.run(BOOK)
    mill.write("out/puzzles.jsonl", mill.files()["puzzles.jsonl"].replace(b'"A"', b'"B"'))
    assert "has changed" in mill.run(BOOK, status=1).err


def test_no_name_leads_out_of_the_folder(mill):
    mill.run("puzzles: [{title: ../../escape}]\nbook: {title: /tmp/escape}\nexport: [svg, ipuz]", out="deep/out")
    assert [path for path in mill.folder.rglob("*") if "escape" in path.name] == []
    mill.write("victim.txt", "safe")
    manifest = mill.json("deep/out/manifest.json")
    manifest["files"]["../../victim.txt"] = hashlib.sha256(b"safe").hexdigest()
    mill.write("deep/out/manifest.json", json.dumps(manifest))
    mill.run("", "--force", out="deep/out")
    assert (mill.folder / "victim.txt").read_text() == "safe"


def test_everyday_failures_end_with_one_line(mill):
    mill.write("file", "")
    mill.write("empty.yaml", "")
    for arguments in (
        ["run", "nowhere.yaml"],
        ["run", "."],
        ["init", "novel"],
        ["run", "empty.yaml", "--days", 2],
        ["solve"],
    ):
        assert len(mill(*arguments, status=2).err.splitlines()) == 1
    assert mill.run("", out="file/out", status=2).err.splitlines()[-1].startswith("Cannot write to the folder")
    assert "No such option" in mill("run", "--colour", status=2).err


def test_a_closed_pipe_ends_with_one_line(mill):
    mill.write("config.yaml", "")
    with mill.start("words", "config.yaml") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read().splitlines()[1:] == ["Stopped, because the reader of the output closed the pipe."]


def test_a_terminal_gets_a_bar(mill):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    mill.write("config.yaml", "puzzles: [{count: 50}]")
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    mill.start("run", "config.yaml", stderr=terminal).communicate()
    assert b"/50 [" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)


def test_init_never_overwrites(mill):
    mill.write("book.yaml", "mine")
    assert "already exists" in mill("init", "book", status=2).err
    assert (mill.folder / "book.yaml").read_text() == "mine"


@pytest.mark.parametrize("arguments", [["--help"], ["run", "bad.yaml"]])
def test_help_and_config_errors_import_nothing_heavy(mill, arguments):
    mill.write("bad.yaml", "sede: 1")
    said = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "puzzlemill", *arguments], capture_output=True, text=True
    ).stderr
    assert "typer" in said
    assert not [name for name in ("numba", "numpy", "reportlab") if name in said]


def test_the_public_api(mill):
    assert puzzlemill.__all__ == [
        "CheckError",
        "Ghost",
        "InputError",
        "Puzzle",
        "PuzzlemillError",
        "generate",
        "load_config",
        "read_puzzles",
        "run",
        "solve",
    ]
    mill.write("my.yaml", BOOK + "words: {add: mine.txt}")
    mill.write("mine.txt", "zorb")
    messages = []
    (batch,) = puzzlemill.run(
        puzzlemill.load_config("my.yaml", overrides=["seed=9", "book.writing=full"]), on_message=messages.append
    )
    assert (batch.puzzles, batch.status, batch.folder.as_posix()) == (10, "made", "output/my")
    assert messages[0] == "mine.txt: 1 word, one to a line."
    assert mill.capsys.readouterr() == ("", "")
    assert puzzlemill.solve([["QU", "I", "T"], "ABC", "DEF"], words=["quit", "bad"]).words == ["BAD", "QUIT"]
    with pytest.raises(puzzlemill.InputError):
        puzzlemill.solve("ABC")


def test_what_the_wheel_holds(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = {name.removeprefix("puzzlemill/") for name in wheel.namelist() if ".dist-info" not in name}
    data = {
        "dictionaries/en-GB.tsv",
        "dictionaries/family/NOTICE.md",
        "dictionaries/themes/birds.txt",
        "configs/book.yaml",
    }
    assert data | {"dictionaries/SCOWL-COPYRIGHT.txt", "products/exports/review.html", "py.typed"} <= names
    package = ROOT / "pipeline/puzzlemill"
    site = {path.relative_to(package).as_posix() for path in package.glob("products/site/[at]*/*")}
    assert {"products/site/assets/main.js", "products/site/templates/base.html"} <= site <= names
    assert not [
        name for name in names if "enable" in name or "__pycache__" in name or name.startswith(("tests", "pipeline"))
    ]


@pytest.mark.skipif(pool.START_METHOD != "fork", reason="the workers must inherit the fault")
@pytest.mark.parametrize("killed", [False, True])
def test_a_workers_bug_is_not_taken_for_lack_of_memory(mill, monkeypatch, killed):
    parent, make = os.getpid(), HuntMaker.make_all

    def faulty(maker, tasks):
        if os.getpid() == parent:
            return make(maker, tasks)
        if killed:
            os._exit(9)
        raise KeyError("ZEBRA")

    monkeypatch.setattr(pool, "WORTH_WORKERS", 0)
    monkeypatch.setattr(HuntMaker, "make_all", faulty)
    if killed:
        assert "lack of memory" in mill.run("puzzles: [{count: 9}]", "--jobs", 2, status=1).err
    else:
        with pytest.raises(RuntimeError, match="KeyError: 'ZEBRA'"):
            mill.run("puzzles: [{count: 9}]", "--jobs", 2)


def recount(manifest, *counts):
    for section, count in zip(manifest["puzzles"]["sections"], counts, strict=True):
        section["tally"]["count"] = count


def misspell(part, key):
    part[key + "x"] = part.pop(key)


@pytest.mark.parametrize(
    "damage",
    [
        lambda manifest: recount(manifest, 6, 3),
        lambda manifest: recount(manifest, 5, 5),
        lambda manifest: recount(manifest, 6, -4),
        lambda manifest: misspell(manifest, "puzzles"),
        lambda manifest: misspell(manifest["puzzles"], "sections"),
        lambda manifest: misspell(manifest["puzzles"]["sections"][0]["tally"], "next_index"),
        lambda manifest: misspell(manifest["puzzles"]["sections"][1]["promises"], "max_rare"),
        lambda manifest: manifest["puzzles"]["sections"][0]["promises"].update(size="big"),
    ],
)
def test_a_damaged_manifest_is_named_and_loses_nothing(mill, damage):
    mill.run(BOOK)
    manifest = mill.json("out/manifest.json")
    damage(manifest)
    mill.write("out/manifest.json", json.dumps(manifest))
    before = mill.files()
    with pytest.raises(puzzlemill.PuzzlemillError, match=r"manifest\.json is damaged"):
        puzzlemill.run("config.yaml", "out")
    assert mill.files() == before
    mill("verify", "out", status=1)


def test_dropped_words_are_counted_only_for_a_list_of_ones_own(mill):
    assert "Dropped" not in mill.run("puzzles: [{count: 1}]\nghost:").err
    assert "Dropped from it: 1 shorter" in mill.run("words: {list: [ab, ghost]}\nghost:", out="own").err
