"""Makes 10,000 puzzles, holds each to its promises with the plain solver, and shows that the difficulties differ."""

import gzip
import itertools
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

from measure import row, run, spread, table

import reference
from puzzlemill.grids.grid import turns
from puzzlemill.kinds.record import featured_path

COUNTS = {"3x3": 300, "3x4": 300, "4x4": 900, "4x5": 300, "5x5": 400, "3x8": 100, "6x6": 100, "7x7": 50, "8x8": 50}
DIFFICULTIES = "easy", "medium", "hard", "~"


def _hiding(folder: Path, levels: dict[str, int]) -> None:
    words, grids = sorted(word for word, level in levels.items() if 0 < level <= 20 and 6 <= len(word) <= 9), []
    for seed in range(20):
        run(folder, f"puzzles: [{{size: 5x5, hide: [{', '.join(random.Random(seed).sample(words, 20))}]}}]", "--force")
        grids.append(len((folder / "out/puzzles.jsonl").read_bytes().splitlines()))
    table("Twenty random words of 6 to 9 letters on 5x5, 20 lists", "grids", "lists")
    for count in sorted(set(grids)):
        row(count, grids.count(count))


def main(folder: Path) -> None:
    kinds = itertools.product(COUNTS.items(), DIFFICULTIES)
    sections = (
        f"{{title: {size} {level}, size: {size}, count: {count}, difficulty: {level}}}"
        for (size, count), level in kinds
    )
    run(folder, f"puzzles: [{', '.join(sections)}]")
    saved = json.loads((folder / "out/manifest.json").read_bytes())["puzzles"]
    rows = [
        line.split("\t")
        for line in gzip.decompress((folder / "out" / saved["words"]["file"]).read_bytes()).decode().splitlines()[1:]
    ]
    levels = {word: int(level) for word, _, level in rows}
    checker = reference.Checker(
        {word: tier for word, tier, _ in rows if tier != "blocked"},
        [word for word, tier, _ in rows if tier == "blocked"],
    )
    promises = {section["title"]: section["promises"] for section in saved["sections"]}
    measures, broken, count = defaultdict(list), [], 0
    for count, line in enumerate((folder / "out/puzzles.jsonl").read_bytes().splitlines(), 1):
        record = json.loads(line)
        asked, common, path = promises[record["section"]], record["common"], featured_path(record)
        faults = checker.broken(record, asked["common_words"], asked["common_score"], asked["featured_length"])
        broken += [(count, fault) for fault in faults]
        long, basic = sum(len(word) >= 5 for word in common), sum(levels[word] <= 20 for word in common)
        shares = long / len(common), basic / len(common), turns(path) / (len(path) - 2)
        measures[record["section"]].append((len(common), record["common_score"], *(100 * share for share in shares)))
    table(
        "Difficulty: median (5th–95th percentile)",
        "preset",
        "common words",
        "score",
        "long, %",
        "familiar, %",
        "twist, %",
    )
    for title, values in measures.items():
        if title.split()[0] in ("3x3", "4x4", "5x5", "8x8") and "~" not in title:
            row(title, *map(spread, zip(*values, strict=True)))
    print(f"\n{count:,} puzzles checked by the plain solver: {len(broken)} broken promises.")
    if broken:
        sys.exit(f"Broken: {broken[:20]}")
    _hiding(folder, levels)
