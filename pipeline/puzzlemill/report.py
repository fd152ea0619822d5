"""What a run is told by its caller, and tells it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from puzzlemill.problems import Warn


@dataclass(frozen=True)
class Options:
    out: Path | None = None
    jobs: int = 1
    date: str | None = None
    days: int | None = None
    force: bool = False
    reprint: bool = False
    dry_run: bool = False
    preview: bool = False


@dataclass(frozen=True)
class Drawn:
    """Puzzles, from one number to another, that this run drew for the same reason."""

    first: int
    last: int
    why: str


@dataclass(frozen=True)
class Dropped:
    """Puzzles of the edition before, from one of its numbers to another, that go for the same reason."""

    first: int
    last: int
    why: str


@dataclass(frozen=True)
class Batch:
    """One output folder. Its puzzles were `made` now or some were `reused`; or it is a published date, `kept`."""

    folder: Path
    date: str | None
    status: Literal["made", "reused", "kept"]
    puzzles: int
    files: tuple[str, ...]
    pages: int | None = None
    spine_inches: float | None = None
    ghost_winner: str | None = None
    kept: int = 0  # puzzles that the folder had before
    restored: int = 0  # from an earlier edition, or from `replace`
    drawn: tuple[Drawn, ...] = ()
    dropped: int = 0
    set_aside: Path | None = None  # where the edition before this one is
    going: tuple[Dropped, ...] = ()  # those of the dropped puzzles that no drawn one takes the place of
    reminders: tuple[str, ...] = ()  # what to do when it is published


@dataclass(frozen=True)
class Failure:
    date: str | None  # None if the whole run failed
    error: str


Progress = Callable[[str, int, int], None]  # a step, how much of it is done, and of how much. It cancels by raising


def no_progress(step: str, done: int, total: int) -> None:
    pass


def _ignore(*told: object) -> None:
    pass


@dataclass(frozen=True)
class Reporter:
    """The library never prints. It calls these."""

    note: Warn = _ignore
    warn: Warn = _ignore
    progress: Callable[[int, int], None] = _ignore  # puzzles done, and of how many
    rendering: Progress = no_progress  # pages and the like, once the puzzles are drawn
    finished: Callable[[Batch], None] = _ignore
    failed: Callable[[Failure], None] = _ignore  # a date, after which the run goes on
    previewed: Callable[[Path], None] = _ignore

    def once(self) -> "Reporter":
        """One that says each note and warning once, however many lists, versions or dates give rise to it."""
        return replace(self, note=cache(self.note), warn=cache(self.warn))
