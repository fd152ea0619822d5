"""review.html: one self-contained page for proofreading a book or a batch."""

import json
from collections import Counter
from pathlib import Path

from puzzlemill import limits
from puzzlemill.grids.grid import LONG_BY, points, turns
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.view import View
from puzzlemill.products.contents import Contents
from puzzlemill.products.proof import printed_words, proof_of

MEASURES = "Common words", "Common score", "Long words, %", "Turns in the featured path"
SAMPLE = 500  # of a batch that is larger than any book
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


def _measures(view: View) -> dict[str, int]:
    long = sum(len(word) >= view.rules.min_length + LONG_BY for word in view.words)
    values = (
        len(view.words),
        sum(map(points, view.words)),
        100 * long // len(view.words),
        turns(view.path(view.featured)),
    )
    measures = dict(zip(MEASURES, values, strict=True))
    if view.in_lines:  # it has no score, and its paths never turn
        return {name: measures[name] for name in (MEASURES[0], MEASURES[2])}
    return measures


def export(folder: Path, contents: Contents) -> None:
    total, measures = contents.count, {name: Counter[int]() for name in MEASURES}
    difficulty, puzzles, views = Counter[str](), [], []
    shown = total if total <= limits.PUZZLES_IN_BOOK else SAMPLE
    chosen = {at * total // shown for at in range(shown)}
    for at, (record, view) in enumerate(contents.puzzles()):
        for name, value in _measures(view).items():
            measures[name][value] += 1
        difficulty[view.heading.difficulty or "no preset"] += 1
        if at in chosen:
            puzzles.append(proof_of(record, view) | {"common_score": sum(map(points, view.words))})
            views.append(view)
    rejected, repaired = Counter[str](), Counter[str]()
    for section, tally in contents.sections:
        rejected += Counter(tally.rejected)
        repaired += Counter(dict(zip(kind_named(section.kind).draft_faults, tally.first_faults, strict=False)))
    title = " · ".join(filter(None, (contents.title or "Batch review", contents.date)))
    data = {
        "title": title,
        "total": total,
        "credit": contents.credit,
        "histograms": [(name, _histogram(counts)) for name, counts in measures.items() if counts or not total],
        "tallies": [
            ("Difficulty", list(difficulty.items())),
            ("Why first drafts were rejected, and then repaired", repaired.most_common()),
            ("Why candidates were rejected outright", rejected.most_common()),
        ],
        "puzzles": puzzles,
        "words": printed_words(views, contents.language),
    }
    # With no < in it, nothing that a user typed can end the script element.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    import jinja2  # only a run with this export waits for it

    source = Path(__file__).with_name("review.html").read_text(encoding="utf-8")
    page = jinja2.Template(source, trim_blocks=True, keep_trailing_newline=True)
    (folder / "review.html").write_bytes(page.render(data=text, in_lines=any(view.in_lines for view in views)).encode())
