"""review.html: one self-contained page for looking a batch over."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from puzzlemill.grids.grid import LONG_BY, points, turns
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.view import View
from puzzlemill.products.contents import Contents

MEASURES = "Common words", "Common score", "Long words, %", "Turns in the featured path"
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


def _sampled(view: View) -> dict[str, Any]:
    return {
        "section": view.heading.section,
        "number": view.heading.number,
        "grid": view.tiles,
        "featured": view.featured,
        "hidden": view.hidden,
        "common_score": sum(map(points, view.words)),
        "paths": {word: view.path(word) for word in view.words},
    }


def _measures(view: View) -> dict[str, int]:
    long = sum(len(word) >= view.rules.min_length + LONG_BY for word in view.words)
    values = (
        len(view.words),
        sum(map(points, view.words)),
        100 * long // len(view.words),
        turns(view.path(view.featured)),
    )
    return dict(zip(MEASURES, values, strict=True))


def export(folder: Path, contents: Contents) -> None:
    total, measures = contents.count, {name: Counter[int]() for name in MEASURES}
    difficulty, sample = Counter[str](), []
    chosen = {at * total // min(total, SAMPLE) for at in range(min(total, SAMPLE))}
    for at, (_, view) in enumerate(contents.puzzles()):
        for name, value in _measures(view).items():
            measures[name][value] += 1
        difficulty[view.heading.difficulty or "no preset"] += 1
        if at in chosen:
            sample.append(_sampled(view))
    rejected, repaired = Counter[str](), Counter[str]()
    for section, tally in contents.sections:
        rejected += Counter(tally.rejected)
        repaired += Counter(dict(zip(kind_named(section.kind).draft_faults, tally.first_faults, strict=False)))
    title = " · ".join(filter(None, (contents.title or "Batch review", contents.date)))
    data = {
        "title": title,
        "total": total,
        "credit": contents.credit,
        "histograms": [(name, _histogram(counts)) for name, counts in measures.items()],
        "tallies": [
            ("Difficulty", list(difficulty.items())),
            ("Why first drafts were rejected, and then repaired", repaired.most_common()),
            ("Why candidates were rejected outright", rejected.most_common()),
        ],
        "sample": sample,
    }
    # With no < in it, nothing that a user typed can end the script element.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    page = Path(__file__).with_name("review.html").read_text(encoding="utf-8")
    (folder / "review.html").write_bytes(page.replace("{{data}}", text).encode())
