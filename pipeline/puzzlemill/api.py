"""The public Python API. Import these names from `puzzlemill`."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from puzzlemill.errors import InputError
from puzzlemill.ghost.game import Ghost
from puzzlemill.grids.grid import QMode, points
from puzzlemill.grids.shape import Rows
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.typed import parse_grid
from puzzlemill.runs.report import Batch, Reporter
from puzzlemill.words.choice import Named, WordChoice, named_source
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.spelling import Accents

if TYPE_CHECKING:
    from puzzlemill.config.settings import Config

__all__ = ["Ghost", "load_config", "run", "solve"]


def load_config(path: str | PathLike[str], *, overrides: Iterable[str] = ()) -> "Config":
    """Read and check a config. Each override is `key=value`, as for `run --set`."""
    from puzzlemill.config import load

    return load.load_config(Path(path), [overrides] if isinstance(overrides, str) else overrides)


def run(
    config: "Config | str | PathLike[str]",
    out: str | PathLike[str] | None = None,
    *,
    jobs: int = 1,
    date: datetime.date | str | None = None,
    days: int | None = None,
    force: bool = False,
    on_message: Callable[[str], None] | None = None,
) -> list[Batch]:
    """Run a config, as the `run` command does. Returns one result for each folder."""
    from puzzlemill.runs import run as runs

    if isinstance(config, str | PathLike):
        config = load_config(config)
    reporter = Reporter(note=on_message, warn=on_message) if on_message else Reporter()
    options = runs.Options(
        out=None if out is None else Path(out),
        jobs=jobs,
        date=None if date is None else str(date)[:10],
        days=days,
        force=force,
    )
    return runs.run(config, options, reporter)


@dataclass(frozen=True)
class Solved:
    grid: list[list[str]]
    words: list[str]  # common and bonus, in alphabetical order
    score: int


def solver_for(words: Named, min_length: int, family_safe: bool, q: QMode, accents: Accents) -> Solver:
    if q not in get_args(QMode):
        raise InputError(f"The Q mode should be tile or adjacent, not {q!r}.")
    if min_length < 2:
        raise InputError(f"The minimum length should be at least 2, not {min_length}.")
    choice = WordChoice(named_source(words), "all", min_length, family_safe, accents, plain_q=q == "adjacent")
    return Solver(load_lexicon(choice))


def solved_by(solver: Solver, rows: list[list[str]]) -> Solved:
    found = solver.solve(rows)
    words = sorted(found.common + found.bonus)
    return Solved(rows, words, sum(map(points, words)))


def solve(
    grid: str | Rows,
    *,
    words: Named = "en-US",
    min_length: int = 3,
    family_safe: bool = True,
    q: QMode = "tile",
    accents: Accents = "fold",
) -> Solved:
    """Every word on a typed grid, such as "PERS/LATG/SINE/TERS", or on rows of tiles as a record has them."""
    if not isinstance(grid, str):
        grid = "/".join(" ".join(tile or "." for tile in row) for row in grid)
    return solved_by(solver_for(words, min_length, family_safe, q, accents), parse_grid(grid, q, accents))
