"""Streams a batch's puzzles to disk, with checkpoints to resume from."""

import contextlib
import json
import os
from collections.abc import Iterator
from dataclasses import asdict
from typing import BinaryIO

from puzzlemill.errors import CheckError, InputError
from puzzlemill.kinds.record import renumbered
from puzzlemill.kinds.section import Section
from puzzlemill.runs.choose import Editor, Ledger, Tally
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.runs.report import Reporter
from puzzlemill.store.folder import Output, write_whole
from puzzlemill.store.manifest import PUZZLES, read_records

CHECKPOINT = "checkpoint.json"
CHECKPOINT_EVERY = 2_000  # puzzles


@contextlib.contextmanager
def blaming(section: Section, number: int | None = None) -> Iterator[None]:
    """Say which section, and which puzzle, an error is about."""
    try:
        yield
    except InputError as error:
        name = f"puzzles[{section.position}] ({section.title})"
        raise InputError("\n".join(f"{name}: {line}" for line in str(error).splitlines())) from None
    except CheckError as error:
        day = f" for {section.date}" if section.date else ""
        raise CheckError(f"Puzzle {number} ({section.title}){day} could not be made: {error}") from None


def make_puzzles(
    sections: list[Section], crew: WorkerPool, ledger: Ledger, output: Output, key: str, reporter: Reporter
) -> list[Tally]:
    """Write the staged puzzles.jsonl. `key` covers all that decides its bytes: a checkpoint with another is ignored."""
    tallies, used = _resume(sections, ledger, output, key)
    number = sum(tally.count for tally in tallies)
    if number:
        reporter.note(f"Resuming after puzzle {number:,}.")
    total = sum(section.count or 1 for section in sections)
    with (output.stage / PUZZLES).open("ab") as file:
        for section, tally, words in zip(sections, tallies, used, strict=True):
            editor = Editor(section, crew, ledger, tally, words)
            puzzles = editor.puzzles()
            while True:
                with blaming(section, number + 1):
                    candidate = next(puzzles, None)
                if candidate is None:
                    break
                number += 1
                file.write(renumbered(candidate.line, number))
                reporter.progress(number, max(number, total))
                # A section's `hide` grids are made at one stroke, so no checkpoint may fall among them.
                if number % CHECKPOINT_EVERY == 0 and tally.count >= len(section.promises.hide):
                    _checkpoint(file, tallies, output, key)
            if ledger.gap_days:
                ledger.barred |= editor.used
        if number >= CHECKPOINT_EVERY:
            _checkpoint(file, tallies, output, key)
    return tallies


def _checkpoint(file: BinaryIO, tallies: list[Tally], output: Output, key: str) -> None:
    file.flush()
    os.fsync(file.fileno())
    state = {"key": key, "bytes": file.tell(), "tallies": [asdict(tally) for tally in tallies]}
    write_whole(output.work / CHECKPOINT, json.dumps(state).encode(), output.work)


def _resume(sections: list[Section], ledger: Ledger, output: Output, key: str) -> tuple[list[Tally], list[set[str]]]:
    path = output.stage / PUZZLES
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, StopIteration):
        state = json.loads((output.work / CHECKPOINT).read_bytes())
        if state["key"] == key and path.stat().st_size >= state["bytes"]:
            os.truncate(path, state["bytes"])
            tallies, records = [Tally(**tally) for tally in state["tallies"]], read_records(path)
            ids, used = set(), [set[str]() for _ in tallies]
            for tally, words in zip(tallies, used, strict=True):
                for _ in range(tally.count):
                    record = next(records)
                    ids.add(int(record["id"], 16))
                    words.add(record["featured"])
            ledger.ids = ids
            output.start(keep=(CHECKPOINT, PUZZLES))
            return tallies, used
    output.start()
    return [Tally() for _ in sections], [set() for _ in sections]
