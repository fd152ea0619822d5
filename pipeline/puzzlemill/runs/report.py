"""What a run tells its caller."""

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


class Reporter:
    """The library never prints; the command line overrides these."""

    def note(self, message: str) -> None:
        pass

    def warn(self, message: str) -> None:
        pass

    def progress(self, done: int, total: int) -> None:
        pass

    def finished(self, batch: Batch) -> None:
        pass
