import contextlib
import datetime
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time

import pytest

from puzzlemill.store import archive, folder, lock

FEED = "nightly: {featured_gap_days: %d}\narchive: {file: %s.sqlite, name: feed}\npuzzles: [{count: %d}]\n"
FEW = "words: {list: [garden, window, pencil, rabbit, cat, dog, sun, pen, red]}\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return sorted(database.execute("SELECT name, date, id, grid, featured FROM puzzles JOIN batches USING (batch)"))


def test_dates_weekdays_and_quiet_output(mill):
    config = "nightly:\nexport: html\nbook:\n"
    config += "puzzles: [{title: Weekday, weekdays: [mon, Friday]}, {title: Sunday, weekdays: sun, size: 5x5}]"
    result = mill.run(config, "--date", "2030-01-04", "--days", 4)
    assert (len(result.out.splitlines()), result.err) == (4, "")
    days = [
        [(record["section"], record["date"]) for record in mill.records(f"out/2030-01-0{day}")] for day in (4, 5, 6, 7)
    ]
    assert days == [[("Weekday", "2030-01-04")], [], [("Sunday", "2030-01-06")], [("Weekday", "2030-01-07")]]
    assert len([name for name in mill.files() if "words-" in name]) == 1
    assert "3 puzzles" in mill("verify", "out").out
    mill("verify", "out/2030-01-06")
    summary = json.loads(mill.run(config, "--date", "2030-01-07", "--days", 2, "--json").out)
    assert [(batch["date"], batch["status"]) for batch in summary["batches"]] == [
        ("2030-01-07", "kept"),
        ("2030-01-08", "made"),
    ]


def test_today_follows_the_time_zone(mill):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        mill.run(f"nightly: {{timezone: {zone}}}")
    first, second = sorted(datetime.date.fromisoformat(path.name) for path in (mill.folder / "out").glob("2*"))
    assert (second - first).days in (1, 2)


def test_the_gap_holds_on_both_sides_and_says_when_it_cannot(mill):
    config = FEW + FEED % (3, "archive", 1)
    for date, days in (("2030-01-03", 2), ("2030-01-01", 2), ("2030-01-05", 6)):
        mill.run(config, "--date", date, "--days", days)
    featured = [row[4] for row in rows("archive.sqlite")]
    assert all(len(set(featured[at : at + 4])) == 4 for at in range(7))
    said = mill.run(FEW + FEED % (9, "archive", 1), "--date", "2030-01-11", status=1).err
    assert "takes 10 featured words, and the supply is 4" in said
    assert "The supply is 4: 4 are used within featured_gap_days, 9" in said
    assert not (mill.folder / "out/2030-01-11").exists()


@pytest.mark.slow
def test_two_feeds_with_one_seed_share_no_grid(mill):
    for name in ("one", "two"):
        mill.run(FEED % (0, "archive", 300), "--date", "2030-01-01", "--set", f"archive.name={name}", out=name)
    assert len({row[2] for row in rows("archive.sqlite")}) == 600


def test_a_second_volume_repeats_nothing_and_the_first_stays(mill):
    config = "puzzles: [{count: 30}]\narchive: {name: %s}"
    first, second = mill.puzzles(config % "one", out="one"), mill.puzzles(config % "two", out="two")
    for field in ("id", "featured"):
        assert len({record[field] for record in first + second}) == 60
    before = mill.files(".")
    mill.run(config % "one", out="one")
    mill.run(config % "one", "--force", out="one")
    mill.write("config.yaml", config % "two")
    assert mill.files(".") == before


def test_published_means_fixed(mill):
    config = FEED % (90, "archive", 2)
    mill.run(config, "--date", "2030-01-01")
    before, remembered = mill.files(), rows("archive.sqlite")
    assert mill.run(config, "--date", "2030-01-01").err == ""
    assert "different settings (seed)" in mill.run(config + "seed: 5", "--date", "2030-01-01").err
    assert (mill.files(), rows("archive.sqlite")) == (before, remembered)
    mill.run(config + "seed: 5", "--date", "2030-01-01", "--force")
    assert {row[2] for row in rows("archive.sqlite")} == {record["id"] for record in mill.records("out/2030-01-01")}
    assert rows("archive.sqlite") != remembered


def test_a_damaged_date_is_reported_and_does_not_stop_the_feed(mill):
    mill.run("nightly:", "--date", "2030-01-01")
    mill.write("out/2030-01-01/puzzles.jsonl", "junk")
    assert "has changed" in mill.run("nightly:", "--date", "2030-01-01", status=1).err
    assert "might repeat" in mill.run("nightly:", "--date", "2030-01-02").err
    mill.run("")
    assert "2030-01-01: Puzzle 1" in mill("verify", "out", status=1).out


def test_a_lost_archive_is_rebuilt_and_a_strange_one_refused(mill):
    config = FEED % (90, "archive", 2)
    mill.run(config, "--date", "2030-01-01", "--days", 5)
    remembered = rows("archive.sqlite")
    (mill.folder / "archive.sqlite").unlink()
    mill.run(config, "--date", "2030-01-05")
    assert rows("archive.sqlite") == remembered
    with contextlib.closing(sqlite3.connect("archive.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "later version" in mill.run(config, status=2).err
    mill.write("archive.sqlite", "not a database, but somebody's notes")
    assert "is no archive" in mill.run(config, status=2).err


def wait_for(path, process):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.005)


BIG = "--date", "2030-01-01", "--jobs", 2


@pytest.mark.parametrize("how", ["SIGKILL", *(pytest.param(how, marks=posix) for how in ("SIGINT", "full disk"))])
@pytest.mark.slow
def test_a_stopped_batch_resumes_and_ends_in_the_same_bytes(mill, how):
    mill.run(FEED % (0, "clean", 5000), *BIG, out="clean")
    size = len(mill.files("clean")["2030-01-01/puzzles.jsonl"])
    mill.write("config.yaml", FEED % (0, "clean", 5000))
    shutil.move("clean.sqlite", "expected.sqlite")
    if how == "full disk":
        import resource

        # A write past this limit fails as one to a full disk does.
        process = mill.start(
            "run",
            "config.yaml",
            "--out",
            "out",
            *BIG,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size // 2,) * 2),
        )
    else:
        # A process started in the background ignores SIGINT, and so would its children.
        heed = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)} if how == "SIGINT" else {}
        process = mill.start("run", "config.yaml", "--out", "out", *BIG, **heed)
        wait_for(mill.folder / "out/.puzzlemill-work/checkpoint.json", process)
        if how == "SIGKILL":
            process.kill()
        else:
            process.send_signal(signal.SIGINT)
    said = process.communicate(timeout=60)[1]  # returns only when the workers have gone too
    assert process.returncode != 0
    assert len(said.splitlines()) == (how != "SIGKILL")
    assert not (mill.folder / "out/2030-01-01").exists()

    import puzzlemill

    messages = []
    puzzlemill.run("config.yaml", "out", date=datetime.date(2030, 1, 1), on_message=messages.append)
    assert any(message.startswith("Resuming after puzzle") for message in messages)
    assert mill.files() == mill.files("clean")
    assert rows("clean.sqlite") == rows("expected.sqlite")


# Forks a run that is killed just before its first change to the disk, then one before its second, and so on.
KILLER = """
import datetime, itertools, os, shutil, signal, sys
import puzzlemill

def run(out, force):
    config = puzzlemill.load_config("config.yaml", overrides=[f"archive.file={out}.sqlite"])
    puzzlemill.run(config, out, date=datetime.date(2030, 1, 1), days=2, force=force)

def copy(out):
    if os.path.exists("earlier"):
        shutil.copytree("earlier", out)
        shutil.copy("earlier.sqlite", f"{out}.sqlite")

force = os.path.exists("earlier")
copy("clean")
run("clean", force)
for step in itertools.count():
    copy(f"out{step}")
    if not (child := os.fork()):
        changes = itertools.count()
        def watch(event, arguments):
            if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir") and next(changes) == step:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(watch)
        run(f"out{step}", force)
        os._exit(0)
    if os.waitpid(child, 0)[1] == 0:
        print(step)
        break
    run(f"out{step}", force)
"""


@posix
@pytest.mark.parametrize("replacing", [False, True])
@pytest.mark.slow
def test_a_run_killed_at_any_step_is_reconciled(mill, replacing):
    config = FEW + FEED % (0, "earlier", 2)
    if replacing:
        mill.run(config + "seed: 1\nexport: ipuz", "--date", "2030-01-01", "--days", 2, out="earlier")
    mill.write("config.yaml", config + "export: csv")
    steps = int(subprocess.check_output([sys.executable, "-c", KILLER]))
    assert steps > 10
    for step in range(steps):
        assert mill.files(f"out{step}") == mill.files("clean"), step
        assert rows(f"out{step}.sqlite") == rows("clean.sqlite"), step


@pytest.mark.parametrize("shared", ["folder", "archive"])
@pytest.mark.slow
def test_overlapping_runs_take_turns(mill, shared):
    mill.write("config.yaml", FEED % (0, "archive", 1500))
    others = ["--out", "out"] if shared == "folder" else ["--out", "other", "--set", "archive.name=other"]
    processes = [mill.start("run", "config.yaml", *BIG, *options) for options in (["--out", "out"], others)]
    said = "".join(process.communicate()[0] for process in processes)
    assert [process.returncode for process in processes] == [0, 0]
    assert said.count("made 1,500") == (1 if shared == "folder" else 2)
    assert len({row[2] for row in rows("archive.sqlite")}) == 1500 * said.count("made 1,500")
    mill("verify", "out")


def test_a_run_that_cannot_wait_leaves_with_a_message(mill, monkeypatch):
    for module in (lock, archive):
        monkeypatch.setattr(module, "PATIENCE", 0.2)
    with folder.opened(mill.folder / "out", print):
        assert "Another run is still writing" in mill.run(FEED % (0, "archive", 1), status=1).err
    with archive.open_archive(mill.folder / "archive.sqlite", "other"):
        assert "Another run is still using" in mill.run(FEED % (0, "archive", 1), status=1).err
    assert mill.files() == {}
