"""Trails: what one costs, and whether thousands keep their promises."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path

from measure import ENABLE, command, medians, row, table
from speed import BASELINE_C, _dice_board

import puzzlemill
import reference_trails
from puzzlemill import bundled
from puzzlemill.edition.own_words import bundled_theme
from puzzlemill.words.family import family_words

STRANDCRAFT = os.environ.get("STRANDCRAFT")
TIMED_THEMES, COUNT = ("animals", "christmas", "garden", "music"), 100
SIZES = [f"{rows}x{columns}" for rows, columns in product(range(4, 9), repeat=2)]
CHECKED = 5_000

# Reads lists of words, each with its spanning word first. Prints how many it laid out, and its CPU seconds.
_PEER = """
const {autoLayout} = require("./auto-layout.cjs");
const lists = JSON.parse(require("fs").readFileSync(0, "utf8")), started = process.cpuUsage();
const made = lists.filter(([spanning, ...others]) => autoLayout(spanning, others).success).length;
const {user, system} = process.cpuUsage(started);
console.log(made, (user + system) / 1e6);
"""


def _timed_puzzles() -> list[puzzlemill.Puzzle]:
    sections = [{"kind": "trails", "theme": theme, "count": COUNT} for theme in TIMED_THEMES]
    return list(puzzlemill.generate({"puzzles": sections}, jobs=1))


def speed(folder: Path) -> None:
    lists = [[planted["word"] for planted in puzzle.planted] for puzzle in _timed_puzzles()]
    has_baseline = BASELINE_C.exists() and ENABLE.exists() and shutil.which("cc")
    has_peer = STRANDCRAFT and Path(STRANDCRAFT, "auto-layout.cjs").exists() and shutil.which("node")
    rng = random.Random(1)
    boards = [_dice_board(rng) for _ in range(20_000)]
    (folder / "boards.txt").write_text("\n".join(boards).lower())
    if has_baseline:
        command("cc", "-O3", "-march=native", BASELINE_C, "-o", folder / "baseline")

    def ours() -> float:
        started = time.process_time()
        made = len(_timed_puzzles())
        return (time.process_time() - started) / made

    def baseline() -> float:
        if not has_baseline:
            return 0
        return float(subprocess.check_output([folder / "baseline", ENABLE, folder / "boards.txt"]).split()[-1])

    def peer() -> float:
        if not has_peer:
            return 0
        printed = subprocess.check_output(
            ["node", "-e", _PEER], input=json.dumps(lists[::4]), text=True, cwd=STRANDCRAFT
        )
        made, seconds = printed.split()[-2:]
        return float(seconds) / int(made)

    own, base, theirs = medians(ours, baseline, peer, repeats=7)
    table("An 8x6 trails, CPU on one core", "maker", "baseline solves", "ms")
    for name, seconds in ("puzzlemill, planned and verified", own), ("strandcraft, given the same words", theirs):
        if seconds:
            row(name, f"{seconds * len(boards) / base:.0f}" if base else "baseline absent", f"{seconds * 1000:.1f}")
        else:
            row(name, "absent", "")


def promises(folder: Path) -> None:
    """Every size with every theme, for adults and for children. The levels take turns."""
    checker, levels = reference_trails.Checker(family_words("blocked")), cycle(["easy", "medium", "hard"])
    cases = list(product([False, True], bundled.themes()))
    count = -(-CHECKED // (len(cases) * len(SIZES)))
    made, broken, turns = 0, Counter[str](), Counter[bool]()
    for for_children, theme in cases:
        keys = {"kind": "trails", "theme": theme, "count": count}
        config = {
            "words": {"common": "kids"} if for_children else {},
            "puzzles": [keys | {"size": size, "difficulty": next(levels)} for size in SIZES],
        }
        words = bundled_theme(theme, for_children).words
        for puzzle in puzzlemill.generate(config):
            made += 1
            broken.update(checker.broken(puzzle.record, words))
            turns.update(bend for planted in puzzle.planted for bend in reference_trails.bends(planted["path"]))
    table("Trails, held to the plain checker", "puzzles", "broken promises", "joints at which a path turns")
    row(f"{made:,}", dict(broken) or "none", f"{turns[True] / turns.total():.0%}")
    if broken:
        sys.exit("A trails puzzle breaks a promise.")
