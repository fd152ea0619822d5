"""review.html: one self-contained page for looking a batch over."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from puzzlemill.grids.grid import turns
from puzzlemill.kinds.hunt.promises import LONG_BY
from puzzlemill.kinds.record import Record, common_paths, featured_path

SAMPLE = 24
MOST_BARS = 24


def _histogram(counts: Counter[int]) -> list[tuple[str, int]]:
    if not counts:
        return []
    low, high = min(counts), max(counts)
    step = next(
        size for power in range(10) for digit in (1, 2, 5) if (high - low) // (size := digit * 10**power) < MOST_BARS
    )
    bars = Counter[int]()
    for value, count in counts.items():
        bars[value // step * step] += count
    return [
        (str(start) if step == 1 else f"{start}–{start + step - 1}", bars[start])
        for start in range(low // step * step, high + 1, step)
    ]


def _sampled(record: Record) -> dict[str, Any]:
    shown = {
        name: value
        for name, value in record.items()
        if name in ("number", "section", "grid", "featured", "hidden", "common_score")
    }
    return shown | {"paths": common_paths(record)}


def export(
    folder: Path,
    records: Iterable[Record],
    total: int,
    title: str,
    rejected: Mapping[str, int],
    repaired: Mapping[str, int],
) -> None:
    measures = {
        name: Counter[int]() for name in ("Common words", "Common score", "Long words, %", "Turns in the featured path")
    }
    difficulty, sample = Counter[str](), []
    chosen = {at * total // min(total, SAMPLE) for at in range(min(total, SAMPLE))}
    for at, record in enumerate(records):
        common = record["common"]
        long = sum(len(word) >= record["min_length"] + LONG_BY for word in common)
        values = len(common), record["common_score"], 100 * long // len(common), turns(featured_path(record))
        for counts, value in zip(measures.values(), values, strict=True):
            counts[value] += 1
        difficulty[record["difficulty"] or "no preset"] += 1
        if at in chosen:
            sample.append(_sampled(record))
    data = {
        "title": title,
        "total": total,
        "histograms": [(name, _histogram(counts)) for name, counts in measures.items()],
        "tallies": [
            ("Difficulty", list(difficulty.items())),
            ("Why first drafts were rejected, and then repaired", Counter(repaired).most_common()),
            ("Why candidates were rejected outright", Counter(rejected).most_common()),
        ],
        "sample": sample,
    }
    # With no < in it, nothing that a user typed can end the script element.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    page = Path(__file__).with_name("review.html").read_text(encoding="utf-8")
    (folder / "review.html").write_bytes(page.replace("{{data}}", text).encode())
