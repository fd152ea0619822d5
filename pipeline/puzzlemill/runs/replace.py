"""Applies `replace`, and the config's current text, to puzzles that are already made."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from json import loads
from pathlib import Path

from puzzlemill.errors import InputError
from puzzlemill.kinds.record import Record, line_of
from puzzlemill.runs.choose import Chooser, RuledOut
from puzzlemill.runs.draw import Made, blaming
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.store.checkpoint import CHECKPOINT
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import PUZZLES, REPLACED, read_records


def by_section(path: Path, made: Made) -> Iterator[tuple[int, int, Record]]:
    """Each record, after the number of its section and its slot there."""
    records = read_records(path)
    for at, (_, tally) in enumerate(made):
        for slot, record in enumerate(islice(records, tally.count)):
            yield at, slot, record


def revise(
    source: Path,
    made: Made,
    applied: Sequence[int],
    wanted: Sequence[int],
    pool: WorkerPool,
    ruled_out: RuledOut,
    output: Output,
) -> None:
    """Stage the puzzles in `source`, to which `applied` has been applied, as `wanted` would have them.

    replaced.jsonl keeps each replaced puzzle's first grid, so that taking its number out brings it back.
    """
    total = sum(tally.count for _, tally in made)
    if max(wanted, default=0) > total:
        raise InputError(f"replace: there is no puzzle {max(wanted)}; they are numbered 1 to {total}.")
    before, now = Counter(applied), Counter(wanted)
    changed = [number for number in dict.fromkeys([*wanted, *applied]) if before[number] != now[number]]
    originals = {record["number"]: record for record in read_records(source / REPLACED)} if applied else {}
    drawn = (
        _draw(source, made, {number: now[number] for number in changed}, originals, pool, ruled_out) if changed else {}
    )
    kept = []
    with (output.work / "revised").open("wb") as file:
        for at, _, record in by_section(source / PUZZLES, made):
            section, number = made[at][0], record["number"]
            file.write(line_of(section.label(drawn.get(number, record))))
            if now[number]:
                kept.append(line_of(section.label(originals[number])))
    (output.work / CHECKPOINT).unlink(missing_ok=True)
    (output.work / "revised").replace(output.stage / PUZZLES)
    if kept:
        (output.stage / REPLACED).write_bytes(b"".join(kept))


def _draw(
    source: Path, made: Made, times: dict[int, int], originals: dict[int, Record], pool: WorkerPool, ruled_out: RuledOut
) -> dict[int, Record]:
    ids, used, places = set[int](), [set[str]() for _ in made], {}
    for at, slot, record in by_section(source / PUZZLES, made):
        number = record["number"]
        standing = [originals.get(number, record)]
        if number in times:
            places[number], originals[number] = (at, slot), standing[0]
        else:
            standing.append(record)
        ids.update(int(puzzle["id"], 16) for puzzle in standing)
        used[at].update(puzzle["featured"] for puzzle in standing)
    drawn = {}
    for number, count in times.items():
        (at, slot), record = places[number], originals[number]
        section, tally = made[at]
        barred = ruled_out.words.union(*used) - {record["featured"]} if ruled_out.gap_days else ruled_out.words
        chooser = Chooser(section, pool, replace(ruled_out, ids=ids, words=barred), tally, used[at])
        for time in range(1, count + 1):
            with blaming(section, number):
                record = loads(chooser.redrawn(record, slot, time).line)
            ids.add(int(record["id"], 16))
        record["number"], used[at] = number, chooser.used
        drawn[number] = record
    return drawn
