"""The cache of compiled code, tried on a package with one tiny kernel."""

import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest
from numba.core.errors import NumbaError

import puzzlemill
from puzzlemill.kernels import compiling
from puzzlemill.kernels.ahead import SPARE_CORE
from puzzlemill.kernels.compiling import helper, kernel
from puzzlemill.kinds.hunt import build

SOURCES = {
    "__init__.py": "",
    "limits.py": "MOST = 100",
    "base.py": "BASE = 10",
    "traits.py": "from tiny.base import BASE\nCOMMON = BASE * 2",
    "layout.py": "MARGIN = 1",
    "steps.py": "from puzzlemill.kernels.compiling import helper\n@helper\ndef step(n): return n + 1",
    "deep/__init__.py": "",
    "deep/score.py": """
from puzzlemill.kernels.compiling import kernel
from tiny import (
    limits,
)
from tiny.steps import step
from tiny.traits import COMMON

@kernel
def score(n): return step(n) + COMMON + limits.MOST
""",
}
PROGRAM = """
import logging
logging.basicConfig(level=logging.INFO)
import tiny.layout
from numba.core import event
from tiny.deep.score import score
with event.install_recorder("numba:compile") as compilations:
    print(score(1))
logging.info("numba worked" if compilations.buffer else "numba loaded")
"""
TWICE = """
from puzzlemill.kernels.compiling import kernel
from tiny.deep.score import score

@kernel
def twice(n): return 2 * score(n)
"""
# Prints how many threads it waited for.
AHEAD = """
import threading
from puzzlemill.kernels.ahead import SPARE_CORE
from tiny.deep.score import score

SPARE_CORE.is_free = %s
SPARE_CORE.compile(score, lambda: (5,))
print(len([thread.join() for thread in threading.enumerate() if thread.daemon]))
"""


class Package:
    def __init__(self, folder):
        self.folder = folder
        for name, text in SOURCES.items():
            self.write(name, text)

    def write(self, name, text):
        path = self.folder / "tiny" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def start(self, first=""):
        path = os.pathsep.join([str(self.folder), *sys.path])
        env = os.environ | {"NUMBA_CACHE_DIR": str(self.folder / "cache"), "PYTHONPATH": path}
        return subprocess.run([sys.executable, "-B", "-c", first + PROGRAM], env=env, capture_output=True, text=True)

    def run(self):
        """The kernel's answer, and whether it was compiled."""
        done = self.start()
        assert done.returncode == 0, done.stderr
        assert ("Compiling" in done.stderr) == ("numba worked" in done.stderr)
        return int(done.stdout), "Compiling" in done.stderr


@pytest.fixture
def tiny(tmp_path):
    return Package(tmp_path)


@pytest.mark.slow
def test_a_second_run_compiles_nothing(tiny):
    assert tiny.run() == (122, True)
    assert tiny.run() == (122, False)


@pytest.mark.slow
def test_only_an_edit_that_can_reach_a_kernel_compiles_it_again(tiny):
    tiny.run()
    tiny.write("layout.py", "MARGIN = 2")
    assert tiny.run() == (122, False)
    tiny.write("base.py", "BASE = 20")
    assert tiny.run() == (142, True)
    tiny.write("limits.py", "MOST = 200")
    assert tiny.run() == (242, True)
    tiny.write("steps.py", SOURCES["steps.py"].replace("n + 1", "n + 2"))
    assert tiny.run() == (243, True)


@pytest.mark.slow
def test_a_damaged_cache_costs_one_compilation(tiny):
    tiny.run()
    (path,) = (tiny.folder / "cache").rglob("*.nbc")
    # Zeros at the start of LLVM's object code and bitcode leave the pickle sound.
    unloadable = re.sub(rb"\x7fELF|BC\xc0\xde", bytes(4), path.read_bytes())
    for damaged in (unloadable, path.read_bytes()[:500], b""):
        path.write_bytes(damaged)
        assert tiny.run() == (122, True)
    assert tiny.run() == (122, False)


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["*.nbi", "*.sha256"])
def test_a_damaged_or_lost_index_or_checksum_costs_one_compilation(tiny, pattern):
    tiny.run()
    (path,) = (tiny.folder / "cache").rglob(pattern)
    path.write_bytes(path.read_bytes()[:30])
    assert tiny.run() == (122, True)
    path.unlink()
    assert tiny.run() == (122, True)
    assert tiny.run() == (122, False)


@pytest.mark.slow
def test_a_cache_that_cannot_be_rewritten_gives_no_stale_answer(tiny):
    tiny.run()
    (path,) = (tiny.folder / "cache").rglob("*.sha256")
    path.unlink()
    path.mkdir()  # stops even root
    tiny.write("base.py", "BASE = 20")
    done = tiny.start()
    assert done.stdout == "142\n"
    assert "compiled code cannot be saved" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="numba asks Windows for its last resort, and no variable moves it")
def test_with_nowhere_to_cache_a_run_says_so_with_the_mend(tiny, monkeypatch):
    # A file in a folder's place stops even root.
    for name in ("cache", "home", "tiny/deep/__pycache__"):
        (tiny.folder / name).touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tiny.folder / "home"))
    done = tiny.start()
    assert done.stdout == "122\n"
    assert done.stderr.count("compiled code cannot be saved") == 1
    assert "Set NUMBA_CACHE_DIR" in done.stderr


@pytest.mark.slow
def test_each_signature_has_its_own_code(tiny):
    tiny.run()
    assert tiny.start("from tiny.deep.score import score; print(score(0.5))").stdout.split() == ["121.5", "122"]


@pytest.mark.slow
def test_arrays_of_each_type_have_their_own_code(tiny):
    tiny.write("first.py", "from puzzlemill.kernels.compiling import kernel\n@kernel\ndef first(row): return row[0]")
    calls = "import numpy; from tiny.first import first\nfor n in (2, 0.5, 3): print(first(numpy.array([n])))"
    assert tiny.start(calls).stdout.split() == ["2", "0.5", "3", "122"]


@pytest.mark.slow
def test_a_spare_core_compiles_a_kernel_only_if_it_is_free_and_the_code_is_not_saved(tiny):
    def outcome(is_free):
        done = tiny.start(AHEAD % is_free)
        return done.stdout.split(), done.stderr.split()[-1]

    assert outcome(True) == (["1", "122"], "loaded")
    assert outcome(True) == (["0", "122"], "loaded")
    tiny.write("base.py", "BASE = 20")
    assert outcome(False) == (["0", "142"], "worked")


def test_a_hunt_gives_the_spare_core_the_types_that_it_will_use(monkeypatch):
    given, used, complete = [], [], build.complete

    def noting(*arguments):
        used.append(numba.typeof(arguments))
        return complete(*arguments)

    monkeypatch.setattr(build, "complete", noting)
    monkeypatch.setattr(SPARE_CORE, "compile", lambda _, arguments: given.append(pickle.dumps(arguments(), 5)))
    list(puzzlemill.generate({"puzzles": [{"difficulty": "easy"}]}))
    arguments = pickle.loads(given[0])
    assert set(used) == {numba.typeof(arguments)}
    assert complete(*arguments)[1] == 0


def test_a_closure_is_refused():
    step = 1
    with pytest.raises(TypeError, match="closure"):
        kernel(lambda n: n + step)


@pytest.mark.slow
def test_a_kernel_can_call_another(tiny):
    tiny.write("twice.py", TWICE)
    assert tiny.start("from tiny.twice import twice; print(twice(1))").stdout.split() == ["244", "122"]
    tiny.write("base.py", "BASE = 20")
    assert tiny.start("from tiny.twice import twice; print(twice(1))").stdout.split() == ["284", "142"]


def allocate(size):
    return np.empty(size).size


@pytest.mark.parametrize("compiled", [kernel, helper])
def test_reference_counting_is_off_in_whatever_a_kernel_calls(compiled):
    called = compiled(allocate)
    compiling.register_helpers()
    with pytest.raises(NumbaError, match="Only accept returning of array passed"):
        numba.njit(lambda size: called(size))(1)


def test_only_the_public_parts_of_numba_are_used():
    for path in Path(compiling.__file__).parents[1].rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not re.findall(r"numba\.(?:core|np|cpython)|llvmlite\.binding", source), path


@pytest.mark.slow
def test_a_run_that_compiles_nothing_does_not_load_the_compiler(tmp_path):
    code = "import puzzlemill, sys; puzzlemill.run(puzzlemill.load_config('c.yaml'), 'out'); print(*sys.modules)"

    def loads_numba(text):
        (tmp_path / "c.yaml").write_text(text)
        return "numba" in subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()

    kinds = "puzzles: [{count: 2}, {kind: trails, theme: garden}, {kind: rebuild}]\n"
    assert loads_numba(kinds + "book: {title: One}")
    assert not loads_numba(kinds + "book: {title: Two}")
    assert not loads_numba("puzzles: [{kind: search, theme: garden}]\nbook: {title: Three}")
