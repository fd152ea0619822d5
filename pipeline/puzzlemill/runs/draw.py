"""Streams a batch's puzzles to disk, with checkpoints to resume from."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from puzzlemill.errors import CheckError
from puzzlemill.kinds.record import renumbered
from puzzlemill.kinds.section import AnySection, Tally
from puzzlemill.runs.choose import Chooser, RuledOut
from puzzlemill.runs.plan import naming
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.runs.report import Reporter
from puzzlemill.store import checkpoint
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import PUZZLES, read_records

CHECKPOINT_EVERY = 2_000  # puzzles
Made = Sequence[tuple[AnySection, Tally]]


@contextlib.contextmanager
def blaming(section: AnySection, number: int | None = None) -> Iterator[None]:
    """Say which section, and which puzzle, an error is about."""
    try:
        with naming(section.position, section.title):
            yield
    except CheckError as error:
        day = f" for {section.date}" if section.date else ""
        raise CheckError(f"Puzzle {number} ({section.title}){day} could not be made: {error}") from None


def draw_puzzles(
    sections: list[AnySection], pool: WorkerPool, ruled_out: RuledOut, output: Output, key: str, reporter: Reporter
) -> Made:
    """Write the staged puzzles.jsonl. `key` covers all that decides its bytes: a checkpoint with another is ignored."""
    path = output.stage / PUZZLES
    resumed = checkpoint.resume(output.work, key, path)
    output.start(keep=(checkpoint.CHECKPOINT, PUZZLES) if resumed else ())
    tallies, records = resumed or [Tally() for _ in sections], read_records(path)
    ids, featured = set[int](), [set[str]() for _ in sections]
    for tally, used in zip(tallies, featured, strict=True):
        for record in islice(records, tally.count):
            ids.add(int(record["id"], 16))
            used.add(record["featured"])
    if number := len(ids):
        reporter.note(f"Resuming after puzzle {number:,}.")
    total, ruled_out = sum(section.count or 1 for section in sections), replace(ruled_out, ids=ids)
    with path.open("ab") as file:
        for at, section in enumerate(sections):
            chooser = Chooser(section, pool, ruled_out, tallies[at], featured[at])
            puzzles = chooser.puzzles()
            while True:
                with blaming(section, number + 1):
                    candidate = next(puzzles, None)
                if candidate is None:
                    break
                number, tallies[at] = number + 1, chooser.tally
                ids.add(int(candidate.id, 16))
                file.write(renumbered(candidate.line, number))
                reporter.progress(number, max(number, total))
                # A section's `hide` grids are made at one stroke, so no checkpoint may fall among them.
                if number % CHECKPOINT_EVERY == 0 and chooser.tally.count >= len(section.promises.hide):
                    checkpoint.save(output.work, key, file, tallies)
            if ruled_out.gap_days:
                ruled_out = replace(ruled_out, words=ruled_out.words | chooser.used)
        if number >= CHECKPOINT_EVERY:
            checkpoint.save(output.work, key, file, tallies)
    return list(zip(sections, tallies, strict=True))
