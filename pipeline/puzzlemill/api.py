"""The public Python API. Import these names from `puzzlemill`."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union, get_args

from puzzlemill.errors import InputError
from puzzlemill.ghost.game import Ghost
from puzzlemill.grids.grid import QMode, points
from puzzlemill.grids.shape import Rows
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.typed import parse_grid, parse_rows
from puzzlemill.puzzle import Puzzle
from puzzlemill.report import Batch, Options, Reporter
from puzzlemill.words.choice import Named, WordChoice, named_choice
from puzzlemill.words.lexicon import load_lexicon
from puzzlemill.words.spelling import Accents

if TYPE_CHECKING:
    from puzzlemill.config.settings import Config

__all__ = ["Ghost", "Puzzle", "generate", "load_config", "read_puzzles", "run", "solve"]

ConfigSource = Union["Config", str, PathLike[str], Mapping[str, Any]]


def load_config(path: str | PathLike[str] | Mapping[str, Any], *, overrides: Iterable[str] = ()) -> "Config":
    """Read and check a config, from a file or a dict. Each override is `key=value`, as for `run --set`."""
    from puzzlemill.config import load

    overrides = [overrides] if isinstance(overrides, str) else overrides
    if isinstance(path, Mapping):
        return load.config_from(path, overrides)
    return load.load_config(Path(path), overrides)


def _loaded(config: ConfigSource) -> "Config":
    from puzzlemill.config.settings import Config

    if isinstance(config, Config):
        return config
    if not isinstance(config, str | PathLike | Mapping):
        raise InputError(f"A config is a file's name, a dict or what load_config returns, not {type(config).__name__}.")
    return load_config(config)


def _reporter(on_message: Callable[[str], None] | None, on_progress: Callable[[int, int], None] | None) -> Reporter:
    reporter = Reporter(progress=on_progress) if on_progress else Reporter()
    if on_message is None:
        return reporter
    return replace(reporter, note=lambda told: on_message(str(told)), warn=lambda told: on_message(str(told)))


def _day(date: datetime.date | str | None) -> str | None:
    return None if date is None else str(date).strip()[:10]


def run(
    config: ConfigSource,
    out: str | PathLike[str] | None = None,
    *,
    jobs: int = 1,
    date: datetime.date | str | None = None,
    days: int | None = None,
    force: bool = False,
    reprint: bool = False,
    dry_run: bool = False,
    preview: bool = False,
    on_message: Callable[[str], None] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> list[Batch]:
    """Run a config, as the `run` command does. Returns one result for each folder.

    `on_progress` is told how many of a folder's new puzzles are drawn, and of how many. Raising from it cancels.
    """
    from puzzlemill.runs import run as runs

    options = Options(None if out is None else Path(out), jobs, _day(date), days, force, reprint, dry_run, preview)
    return runs.run(_loaded(config), options, _reporter(on_message, on_progress))


def generate(
    config: ConfigSource,
    *,
    jobs: int = 1,
    date: datetime.date | str | None = None,
    days: int | None = None,
    on_message: Callable[[str], None] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Iterator[Puzzle]:
    """The puzzles that `run` would put in an empty folder. Writes nothing."""
    from puzzlemill.runs.generate import generate as records

    options = Options(jobs=jobs, date=_day(date), days=days)
    return (Puzzle(record) for record in records(_loaded(config), options, _reporter(on_message, on_progress)))


def read_puzzles(path: str | PathLike[str]) -> Iterator[Puzzle]:
    """The puzzles of a .jsonl file, of a folder that a run wrote, or of all a feed's dates in order."""
    from puzzlemill.store.reading import records_at

    return (Puzzle(record) for record in records_at(Path(path)))


@dataclass(frozen=True)
class Solved:
    grid: list[list[str | None]]
    words: list[str]  # common and bonus, in alphabetical order
    score: int


def solver_for(choice: WordChoice, min_length: int, family_safe: bool, q: QMode, plain_q: bool = False) -> Solver:
    if q not in get_args(QMode):
        raise InputError(f"The Q mode should be tile or adjacent, not {q!r}.")
    if min_length < 2:
        raise InputError(f"The minimum length should be at least 2, not {min_length}.")
    plain_q = plain_q or q == "adjacent"
    choice = replace(choice, common="all", min_length=min_length, family_safe=family_safe, plain_q=plain_q)
    return Solver(load_lexicon(choice))


def solved_by(solver: Solver, rows: list[list[str | None]]) -> Solved:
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
    encoding: str | None = None,
    keep_letters: str = "",
    on_message: Callable[[str], None] | None = None,
) -> Solved:
    """Every word on a typed grid, such as "PERS/LATG/SINE/TERS", or on rows of tiles as a record has them."""
    choice = named_choice(words, accents, encoding, keep_letters)
    if isinstance(grid, str):
        rows = parse_grid(grid, q, choice.tiles, choice.kept)
    else:
        rows = parse_rows(grid, q, choice.tiles, choice.kept)
    solver = solver_for(choice, min_length, family_safe, q, plain_q=any("Q" in row for row in rows))
    if on_message:
        for message in solver.lexicon.understood + solver.lexicon.warnings:
            on_message(message)
    return solved_by(solver, rows)
