"""How far a long batch had come, so that a stopped run can go on from there."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from puzzlemill.kinds.section import Tally
from puzzlemill.store.folder import write_whole
from puzzlemill.store.manifest import adapter_of

CHECKPOINT = "checkpoint.json"


@dataclass(frozen=True)
class _Checkpoint:
    key: str  # covers all that decides the puzzles' bytes
    bytes: int
    tallies: list[Tally]


def save(work: Path, key: str, puzzles: BinaryIO, tallies: Sequence[Tally]) -> None:
    puzzles.flush()
    os.fsync(puzzles.fileno())
    checkpoint = _Checkpoint(key, puzzles.tell(), list(tallies))
    write_whole(work / CHECKPOINT, adapter_of(_Checkpoint).dump_json(checkpoint), work)


def resume(work: Path, key: str, puzzles: Path) -> list[Tally] | None:
    """Cut the puzzles back to the checkpoint, if there is a sound one with this key."""
    if not (work / CHECKPOINT).is_file() or not puzzles.is_file():
        return None
    try:
        checkpoint: _Checkpoint = adapter_of(_Checkpoint).validate_json((work / CHECKPOINT).read_bytes())
    except ValidationError:
        return None
    if checkpoint.key != key or puzzles.stat().st_size < checkpoint.bytes:
        return None
    os.truncate(puzzles, checkpoint.bytes)
    return checkpoint.tallies
