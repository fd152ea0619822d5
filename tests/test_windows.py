"""What Windows does differently, acted out on any system."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import platformdirs
import pytest

from puzzlemill import renaming
from puzzlemill.editor.shortcut import launcher


def hold_files(monkeypatch, times, only=""):
    """Refuse each rename so many times in a row, as Windows does while a virus scanner has the file."""
    replace, refused = Path.replace, Counter()

    def held(source, target):
        refused[source, target] += 1
        if source.name.startswith(only) and refused[source, target] % (times + 1):
            error = PermissionError(13, "The file is being used by another process")
            error.winerror = 32
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(Path, "rename", held)
    monkeypatch.setattr(renaming.time, "sleep", lambda seconds: None)


def test_a_run_outlasts_a_scanner_that_holds_each_file(mill, monkeypatch):
    mill.run("puzzles: [{count: 1}]\nexport: [csv]", out="plain")
    mill.run("puzzles: [{count: 2}]\nexport: [csv]", out="plain")
    hold_files(monkeypatch, 3)
    mill.run("puzzles: [{count: 1}]\nexport: [csv]")
    mill.run("puzzles: [{count: 2}]\nexport: [csv]")
    assert mill.published() == mill.published("plain")


def test_a_file_that_stays_held_is_named_and_nothing_changes(mill, monkeypatch):
    mill.run("puzzles: [{count: 1}]")
    before = mill.published()
    hold_files(monkeypatch, 1000, only="puzzles.jsonl")
    assert "puzzles.jsonl" in mill.run("puzzles: [{count: 1}]\nexport: [csv]", status=1).err
    assert mill.published() == before


@pytest.mark.parametrize("out", [["--out", "~/made"], ["--out=~/made"]])
def test_a_tilde_is_the_home_folder(mill, monkeypatch, out):
    home = mill.folder / "home"
    home.mkdir()
    monkeypatch.setattr(Path, "home", lambda: home)
    (home / "~mine.yaml").write_text("puzzles: [{count: 1}]")
    mill("run", "~/~mine.yaml", *out)
    assert (home / "made/puzzles.jsonl").exists()
    assert "~mine.yaml" in mill("run", "~mine.yaml", status=2).err


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "Documents")
    return tmp_path / "Desktop"


def test_a_shortcut_opens_a_folder_among_the_documents_or_the_one_named(mill, desktop):
    mill("edit", "--shortcut")
    (written,) = desktop.iterdir()
    assert (desktop.parent / "Documents/Puzzlemill").is_dir()
    assert "Documents" in written.read_text(encoding="utf-8")
    (mill.folder / "Class 3").mkdir()
    assert str(written) in mill("edit", "Class 3", "--shortcut").err
    assert "Class 3" in written.read_text(encoding="utf-8")
    assert "no such file" in mill("edit", "Class 4", "--shortcut", status=2).err
    written.write_text("mine")
    assert "a file of yours" in mill("edit", "--shortcut", status=2).err
    assert written.read_text() == "mine"


def test_a_launcher_passes_an_awkward_folder_on_whole(tmp_path):
    folder = "Año & 100%PATH% $HOME's (2)"
    code = "import sys; print(ascii(sys.argv[1]))"
    name, text = launcher("win32" if sys.platform == "win32" else "darwin", [sys.executable, "-c", code, folder])
    (tmp_path / name).write_bytes(text.encode())
    (tmp_path / name).chmod(0o755)
    assert subprocess.check_output([tmp_path / name], text=True).strip() == ascii(folder)


def test_a_desktop_entry_is_escaped_twice():
    text = launcher("linux", ["/bin/python", '50% $a "b" c\\d'])[1]
    assert r'''Exec="/bin/python" "50%% \\$a \\"b\\" c\\\\d"''' in text.splitlines()
