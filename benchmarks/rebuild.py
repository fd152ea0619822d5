"""What a rebuild costs, and whether thousands of them keep their promises."""

import itertools
import json
import random
import shutil
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from measure import DICE, ENABLE, command, medians, row, run, table
from speed import BASELINE_C

from reference_rebuild import LEVELS, Checker, Page

COUNTS = {"3x3": 100, "3x4": 60, "4x3": 60, "3x5": 60, "5x3": 60, "4x4": 260, "4x5": 60, "5x4": 60, "5x5": 180}
WORDS = {"adults": "{}", "children": "{common: kids}"}
GRADES = ("easy", False), ("medium", False), ("medium", True), ("hard", False), ("hard", True)
BOARDS, TIMED, GRADED = 50_000, 2_000, 100


def speed(folder: Path) -> None:
    table(f"Rebuild: CPU for a finished puzzle, over a command that makes {TIMED:,}", "puzzle", "ratio", "time")
    has_baseline = BASELINE_C.exists() and ENABLE.exists() and shutil.which("cc")
    if has_baseline:
        command("cc", "-O3", "-march=native", BASELINE_C, "-o", folder / "baseline")
        rng = random.Random(1)
        boards = ("".join(map(rng.choice, rng.sample(DICE.split(), 16))) for _ in range(BOARDS))
        (folder / "boards.txt").write_text("\n".join(boards).lower())

    def solve() -> float:
        if not has_baseline:
            return 0
        return float(subprocess.check_output([folder / "baseline", ENABLE, folder / "boards.txt"]).split()[-1]) / BOARDS

    config = f"puzzles: [{{kind: rebuild, count: {TIMED}}}]"
    ours, base = medians(lambda: run(folder, config, "--force", "--jobs", 1).cpu / TIMED, solve, repeats=3)
    row("medium 4x4", f"{ours / base:.0f} baseline solves" if base else "baseline absent", f"{ours * 1000:.1f} ms")


def promises(folder: Path) -> None:
    sections = ", ".join(
        f"{{kind: rebuild, title: {size} {level}, size: {size}, difficulty: {level}, count: {count}}}"
        for (size, count), level in itertools.product(COUNTS.items(), LEVELS)
    )
    table(
        "Rebuild: what the pages show", "section", "given", "words", "letters a word", "pages with the commonest word"
    )
    total, broken = 0, []
    for readers, words in WORDS.items():
        run(folder, f"words: {words}\npuzzles: [{sections}]", "--jobs", 1, out=readers)
        checker, by_section = Checker(folder / readers), defaultdict(list)
        for line in (folder / readers / "puzzles.jsonl").read_bytes().splitlines():
            record = json.loads(line)
            by_section[record["section"]].append(record)
            broken += [(readers, record["number"], promise) for promise in checker.broken(record)]
            total += 1
        for title, records in by_section.items():
            if title.split()[0] in ("3x3", "4x4", "5x5"):
                row(f"{readers}, {title}", *_figures(records))
    print(f"\n{total:,} rebuilds checked by the plain solver: {len(broken)} broken promises.")
    if broken:
        sys.exit(f"Broken: {broken[:20]}")


def levels(folder: Path) -> None:
    columns = "given", "words", "times stuck", "stuck at most twice", "letters placed by the easy deductions"
    table(f"Rebuild: how the levels differ, over {GRADED} puzzles each", "section", *columns)
    for size, (level, tougher) in itertools.product(("3x3", "4x4", "5x5"), GRADES):
        section = f"{{kind: rebuild, size: {size}, difficulty: {level}, tougher: {tougher}, count: {GRADED}}}"
        run(folder, f"puzzles: [{section}]", "--jobs", 1, "--force", out="levels")
        records = [json.loads(line) for line in (folder / "levels/puzzles.jsonl").read_bytes().splitlines()]
        pages = list(map(Page, records))
        stuck = [page.placed_when_stuck() for page in pages]
        times, letters = list(map(len, stuck)), sum(len(page.cells) - len(page.placed) for page in pages)
        row(
            f"{size} {level}, tougher" if tougher else f"{size} {level}",
            *_figures(records)[:2],
            f"{statistics.mean(times):.1f}, at least {min(times)}",
            f"{sum(count <= 2 for count in times) / GRADED:.0%}",
            f"{1 - sum(map(sum, stuck)) / letters:.0%}",
        )


def _figures(records: list[dict]) -> tuple[str, ...]:
    uses = Counter(word for record in records for word in record["hidden"])
    given, words = (_mean_and_most([len(record[key]) for record in records]) for key in ("given", "hidden"))
    length = statistics.mean(map(len, uses.elements()))
    return given, words, f"{length:.1f}", f"{max(uses.values()) / len(records):.1%}"


def _mean_and_most(counts: list[int]) -> str:
    return f"{statistics.mean(counts):.1f}, at most {max(counts)}"
