"""The cache of compiled code, tried on a package with one tiny kernel."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest
from numba.core.errors import NumbaError

from puzzlemill.kernels.compiling import helper, kernel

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
from tiny.deep.score import score
print(score(1))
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
        return int(done.stdout), "Compiling" in done.stderr


@pytest.fixture
def tiny(tmp_path):
    return Package(tmp_path)


def test_a_second_run_compiles_nothing(tiny):
    assert tiny.run() == (122, True)
    assert tiny.run() == (122, False)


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


def test_a_damaged_cache_costs_one_compilation(tiny):
    tiny.run()
    (path,) = (tiny.folder / "cache").rglob("*.nb?")
    # Zeros at the start of LLVM's object code and bitcode leave the pickle sound.
    unloadable = re.sub(rb"\x7fELF|BC\xc0\xde", bytes(4), path.read_bytes())
    for damaged in (unloadable, path.read_bytes()[:500], b""):
        path.write_bytes(damaged)
        assert tiny.run() == (122, True)
    assert tiny.run() == (122, False)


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


def test_each_signature_has_its_own_code(tiny):
    tiny.run()
    assert tiny.start("from tiny.deep.score import score; print(score(0.5))").stdout.split() == ["121.5", "122"]


def test_a_closure_is_refused():
    step = 1
    with pytest.raises(TypeError, match="closure"):
        kernel(lambda n: n + step)


def test_a_renamed_numba_method_is_an_error_and_not_a_slow_run(tiny):
    tiny.run()
    done = tiny.start("from numba.core.compiler import CompileResult; del CompileResult._rebuild")
    assert done.returncode == 1
    assert "AttributeError" in done.stderr


def test_a_numba_that_ignores_the_cache_is_an_error(tiny):
    done = tiny.start(
        "from numba.core import caching, dispatcher\n"
        "dispatcher.Dispatcher._cache = property(lambda self: caching.NullCache(), lambda self, cache: None)"
    )
    assert "ignores puzzlemill's cache" in done.stderr


def allocate(size):
    return np.empty(size).size


@pytest.mark.parametrize("compiled", [kernel, helper])
def test_reference_counting_is_off(compiled):
    with pytest.raises(NumbaError, match="Only accept returning of array passed"):
        compiled(allocate).compile("(int64,)")
