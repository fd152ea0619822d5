"""How many grids read an unpleasant word in a line without the rule and with it, and what the rule costs in CPU."""

import contextlib
import json
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import puzzlemill
from puzzlemill.kinds.checks import unsightly_lines
from puzzlemill.kinds.promises import Promises
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.taste import Taste, taste_for

CONFIGS = {
    "2,000 hunts, 4x4": "puzzles: [{count: 2000}]",
    "200 hunts, 8x8": "puzzles: [{count: 200, size: 8x8}]",
    "1,000 easy hunts for children": "words: {common: kids}\npuzzles: [{count: 1000, difficulty: easy}]",
    "200 trails": "puzzles: [{count: 200, kind: trails, theme: animals}]",
    "200 rebuilds": "puzzles: [{count: 200, kind: rebuild}]",
}


def measure(config: str) -> tuple[float, float]:
    """The share of grids with such a line, and the run's seconds of CPU."""
    with tempfile.TemporaryDirectory() as scratch:
        path, out = Path(scratch, "config.yaml"), Path(scratch, "out")
        path.write_text(config)
        start = time.process_time()
        puzzlemill.run(puzzlemill.load_config(path), out, jobs=1)
        seconds = time.process_time() - start
        records = [json.loads(line) for line in (out / "puzzles.jsonl").read_bytes().splitlines()]
    promises = Promises(size=(4, 4), clean_lines=taste_for(True, "kids" in config, ()).digest)
    lexicon = load_lexicon(WordChoice(("OTTER",)))
    return sum(any(unsightly_lines(record, promises, lexicon)) for record in records) / len(records), seconds


def main() -> None:
    for name, config in CONFIGS.items():
        results = []
        for rule in (patch("puzzlemill.edition.prepared.taste_for", return_value=Taste()), contextlib.nullcontext()):
            with rule:
                results.append(min(measure(config) for _ in range(3)))
        (before, plain), (after, careful) = results
        print(f"| {name} | {before:.0%} | {after:.0%} | {careful / plain:.2f}x | {careful:.1f} s |")


if __name__ == "__main__":
    main()
