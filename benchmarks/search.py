"""Word searches: speed beside word-search-generator, and the promises as a plain checker reads them."""

import json
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from measure import command, medians, row, run, table
from speed import PEER_PYTHON

import reference_search as plain
from puzzlemill import bundled
from puzzlemill.grids.shape import Size
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Task
from puzzlemill.kinds.search.maker import SearchMaker
from puzzlemill.kinds.search.promises import SearchPromises
from puzzlemill.kinds.search.settings import BY_LEVEL, SHAPES
from puzzlemill.kinds.section import Section
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.taste import taste_for

GRIDS, CHECKED = 120, 5_000
GRID_ROUNDS, BOOK_ROUNDS = 21, 9  # our side of a round is brief, so a few would be at the mercy of a slow spell
BOOK = "puzzles: [{kind: search, theme: garden, count: 120}]\nbook: {trim: letter}\n"
# Its level 2 has the same four directions as medium. Given a folder, it saves each puzzle there with its answer.
_PEER = """
import json, pathlib, random, sys, time
from word_search_generator import WordSearch
random.seed(0)
lists, started = json.loads(pathlib.Path(sys.argv[1]).read_text()), time.process_time()
made = [WordSearch(",".join(words), level=2, size=15) for words in lists]
seconds = time.process_time() - started
for folder in sys.argv[2:]:
    for number, one in enumerate(made):
        pathlib.Path(folder, f"{number}.pdf").unlink(missing_ok=True)
        one.save(f"{folder}/{number}.pdf", solution=True)
planted = [[{"word": word.text, "path": word.coordinates} for word in one.placed_words] for one in made]
print(json.dumps([seconds, [{"grid": one.puzzle, "planted": paths} for one, paths in zip(made, planted)]]))
"""


def _maker() -> SearchMaker:
    taste, theme = taste_for(True, False, ()), tuple(sorted(bundled.clued_words(bundled.themes()["garden"])))
    promises = SearchPromises(size=Size(15, 15), theme=theme, directions=BY_LEVEL["medium"], clean_lines=taste.digest)
    return SearchMaker(Section("search", promises, taste=taste), Solver(load_lexicon(WordChoice("en-US"))))


def speed(folder: Path) -> None:
    if subprocess.run([PEER_PYTHON, "-c", "import word_search_generator"], capture_output=True).returncode:
        print("\nWord searches: word-search-generator absent")
        return
    maker, lists = _maker(), folder / "lists.json"
    lists.write_text(json.dumps([maker.dealer.hand(number) for number in range(GRIDS)]))
    lines, records = [], []

    def our_grids() -> float:
        started = time.process_time()
        lines[:] = [maker.make(Task(number)).line for number in range(GRIDS)]
        return (time.process_time() - started) * 1000 / GRIDS

    def their_grids() -> float:
        seconds, records[:] = json.loads(subprocess.check_output([PEER_PYTHON, "-c", _PEER, lists]))
        return seconds * 1000 / GRIDS

    ours, theirs = medians(our_grids, their_grids, repeats=GRID_ROUNDS)
    table("Word searches: 15 words on a 15x15, in CPU time", "work", "puzzlemill", "word-search-generator", "ratio")
    row("one grid, which only puzzlemill verifies", f"{ours:.2f} ms", f"{theirs:.1f} ms", f"{theirs / ours:.1f}x")
    ours, theirs = medians(
        lambda: run(folder, BOOK, "--force", "--jobs", 1).cpu,
        lambda: command(PEER_PYTHON, "-c", _PEER, lists, folder).cpu,
        repeats=BOOK_ROUNDS,
    )
    row("120 with answers as PDF, whole command", f"{ours:.2f} s", f"{theirs:.1f} s", f"{theirs / ours:.1f}x")
    _compare_faults(list(map(json.loads, lines)), records)


def _compare_faults(ours: list[dict], theirs: list[dict]) -> None:
    blocked = plain.family("blocked")
    table(f"Of those {GRIDS} grids", "fault", "puzzlemill", "word-search-generator")
    for fault, has_it in (
        ("a word is left out", lambda record: len(record["planted"]) < 15),
        ("a word reads in a second place", lambda record: plain.strays(record, set(plain.paths_of(record)))),
        ("a line reads a blocked or unpleasant word", lambda record: plain.strays(record, plain.RUDE)),
        ("a line reads a blocked word", lambda record: plain.strays(record, blocked)),
    ):
        row(fault, *(sum(bool(has_it(record)) for record in records) for records in (ours, theirs)))


def promises(folder: Path) -> None:
    sections = plain.every_sort(SHAPES, list(bundled.themes()))
    count = -(-CHECKED // len(sections))
    run(folder, json.dumps({"puzzles": [section | {"count": count} for section in sections]}))
    records = [json.loads(line) for line in (folder / "out/puzzles.jsonl").read_bytes().splitlines()]
    broken = Counter(promise for record in records for promise in plain.broken(record))
    with_message = [record for record in records if record["message"]]
    exact = sum(plain.unused_letters(record) == record["message"] for record in with_message)
    table("Word searches of every size, level and shape", "grids", "broken promises", "cramped", "exact messages")
    cramped = sum("cramped" in record for record in records)
    row(f"{len(records):,}", dict(broken) or 0, cramped, f"{exact} of {len(with_message)}")
    if broken:
        sys.exit("A promise was broken.")
    _levels(folder)


def _levels(folder: Path) -> None:
    sections = [{"kind": "search", "topics": "all", "count": 100, "difficulty": level} for level in BY_LEVEL]
    run(folder, json.dumps({"puzzles": sections}), out="levels")
    measures = defaultdict(list)
    for record in map(json.loads, (folder / "levels/puzzles.jsonl").read_bytes().splitlines()):
        steps = list(map(plain.step_of, plain.paths_of(record).values()))
        diagonal, backwards = sum(map(all, steps)), sum(step not in plain.MEDIUM for step in steps)
        measured = len(set(steps)), diagonal, backwards, plain.crossings(record), plain.false_starts(record)
        measures[record["difficulty"]].append(measured)
    heads = "level", "directions", "diagonal words", "backwards words", "crossings", "words with a false start"
    table("Means over 100 grids of 15 words on a 15x15", *heads)
    for level, rows in measures.items():
        row(level, *(f"{statistics.mean(column):.1f}" for column in zip(*rows, strict=True)))
