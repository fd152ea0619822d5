"""What a run tells its caller."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Batch:
    """One output folder. Its puzzles were `made` now, `reused` from it, or it is a published date and was `kept`."""

    folder: Path
    date: str | None
    status: Literal["made", "reused", "kept"]
    puzzles: int
    files: tuple[str, ...]
    pages: int | None = None
    spine_inches: float | None = None
    ghost_winner: str | None = None


def _ignore(*told: object) -> None:
    pass


@dataclass(frozen=True)
class Reporter:
    """The library never prints. It calls these."""

    note: Callable[[str], None] = _ignore
    warn: Callable[[str], None] = _ignore
    progress: Callable[[int, int], None] = _ignore  # puzzles done, and of how many
    finished: Callable[[Batch], None] = _ignore
