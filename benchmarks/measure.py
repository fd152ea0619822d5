"""Timing, running commands and printing tables."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode

ROOT = Path(__file__).parents[1]
ENABLE = Path(os.environ.get("ENABLE", ROOT.parent / "shared/wordlists/enable2k.txt")).absolute()
PUZZLEMILL = sys.executable, "-m", "puzzlemill"
# The sixteen dice of the 1987 game; Q is the Qu face.
DICE = "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIIMOT DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTUV EIOSST ELRTTY HIMNQU HLNNRZ"
USUAL = "{{count: {count}, common_words: {{min: 40, max: 60}}, featured_length: 8}}"


class Usage(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float  # the peak of the largest process


# A process starts with its parent's peak memory, so a small parent has to do the measuring.
_MEASURE = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
megabytes = usage.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)
sys.exit(status != 0)
"""


def command(*arguments: object) -> Usage:
    done = subprocess.run([sys.executable, "-c", _MEASURE, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{arguments} failed:\n{done.stderr}")
    return Usage(*map(float, done.stdout.split()))


def run(folder: Path, config: str, *options: object, out: str = "out") -> Usage:
    (folder / "config.yaml").write_text(config, encoding="utf-8")
    return command(*PUZZLEMILL, "run", folder / "config.yaml", "--out", folder / out, *options)


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def medians(*trials: Callable[[], float], repeats: int = 5) -> list[float]:
    """The trials take turns, so that a slow spell of the machine falls on them all. The first round only warms up."""
    rounds = [[trial() for trial in trials] for _ in range(repeats + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def table(title: str, *heads: str) -> None:
    print(f"\n## {title}\n")
    row(*heads)
    row(*["---"] * len(heads))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def spread(values: Sequence[float]) -> str:
    """The median, with the 5th and 95th percentiles."""
    cuts = statistics.quantiles(values, n=20, method="inclusive")
    return f"{statistics.median(values):.0f} ({cuts[0]:.0f}–{cuts[-1]:.0f})"
