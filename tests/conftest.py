import gc
import gzip
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

import reference
from puzzlemill import bundled
from puzzlemill.cli.main import main
from puzzlemill.edition.prepared import Prepared
from puzzlemill.report import Reporter
from puzzlemill.words import cache
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.reader.parts import give_tiles
from puzzlemill.words.reader.read import read_table
from puzzlemill.words.reader.table import Table

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One for all the workers, and roomy, as most of a small run's time goes on preparing its word list."""
    base = tmp_path_factory.getbasetemp()
    os.environ["PUZZLEMILL_CACHE"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    cache.KEPT = 150


@pytest.fixture(scope="session")
def enable():
    path = SHARED / "wordlists/enable2k.txt"
    if not path.exists():
        pytest.skip("ENABLE2K is not at ../shared/wordlists/")
    return path


@pytest.fixture(scope="session")
def small_list(tmp_path_factory):
    """A config's `words` line, for a tenth of the default list. Each new set of a user's words prepares it again."""
    rows = (line.split("\t") for line in (bundled.DICTIONARIES / "en-US.tsv").read_text(encoding="utf-8").splitlines())
    path = tmp_path_factory.mktemp("words") / "small.txt"
    path.write_text("\n".join(word for word, level in rows if int(level) <= bundled.TIERS["basic"]), encoding="utf-8")
    return f"words: {{list: '{path}'}}\n"


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Mill:
    """The command line, in an empty folder."""

    def __init__(self, folder, capsys, monkeypatch):
        self.folder, self.capsys, self.monkeypatch = folder, capsys, monkeypatch

    def __call__(self, *arguments, status=0):
        self.monkeypatch.setattr(sys, "argv", ["puzzlemill", *map(str, arguments)])
        # main() puts off collecting garbage, as its process soon ends. This one would grow by gigabytes.
        self.monkeypatch.setattr(gc, "freeze", lambda: None)
        self.monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
        try:
            main()
            ended = 0
        except SystemExit as leaving:
            ended = leaving.code
        result = Result(ended, *self.capsys.readouterr())
        assert result.status == status, result
        return result

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def run(self, config, *options, out="out", status=0):
        self.write("config.yaml", config)
        return self("run", "config.yaml", "--out", out, *options, status=status)

    def records(self, out="out"):
        return [json.loads(line) for line in (self.folder / out / "puzzles.jsonl").read_bytes().splitlines()]

    def puzzles(self, config, *options, out="out"):
        self.run(config, *options, out=out)
        return self.records(out)

    def json(self, name):
        return json.loads((self.folder / name).read_bytes())

    def checker(self, out="out"):
        saved = self.json(f"{out}/manifest.json")["puzzles"]
        path = self.folder / out / saved["words"]["file"]
        rows = [line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().splitlines()[1:]]
        tiers = {word: tier for word, tier, _ in rows if tier != "blocked"}
        own = {}
        for part in saved["sections"]:
            own[part["title"]] = [word for key in ("hide", "theme", "own_stars") for word in part["promises"][key]]
        return reference.Checker(tiers, [word for word, tier, _ in rows if tier == "blocked"], own)

    def files(self, out="out"):
        folder = self.folder / out
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    def published(self, out="out"):
        """Without the earlier editions."""
        return {name: data for name, data in self.files(out).items() if not name.startswith("earlier/")}

    def batch(self, config, *options, out="out"):
        (batch,) = json.loads(self.run(config, "--json", *options, out=out).out)["batches"]
        return batch

    def start(self, *arguments, **options):
        """A real process."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([sys.executable, "-m", "puzzlemill", *map(str, arguments)], **pipes | options)


@pytest.fixture
def mill(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Mill(tmp_path, capsys, monkeypatch)


def fingerprint_of(plan):
    return Prepared(plan, 1, Reporter()).fingerprint


def spelt_table(data, name, kept=""):
    return give_tiles(read_table(data, Table(name)), "fold", kept)


def read_dictionary(data, name):
    """As `words.list` reads a file."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(data)
        return WordChoice().read(Path(folder, name))
