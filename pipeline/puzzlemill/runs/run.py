"""A whole run: its dates, its locks, and a batch for each folder."""

import contextlib
import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from puzzlemill import limits
from puzzlemill.config.settings import Config
from puzzlemill.errors import CheckError, InputError
from puzzlemill.runs.batch import Mill
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.report import Batch, Reporter
from puzzlemill.store.archive import Archive, open_archive
from puzzlemill.store.folder import dated_folders, opened
from puzzlemill.store.manifest import PUZZLES, read_manifest


def run(
    config: Config,
    out: Path | None,
    jobs: int,
    date: str | None,
    days: int | None,
    force: bool,
    reporter: Reporter,
) -> list[Batch]:
    if not 1 <= jobs <= limits.JOBS:
        raise InputError(f"--jobs should be from 1 to {limits.JOBS}, not {jobs}.")
    dates, root = _dates(config, date, days), out or Path("output", config.name.strip(". ") or "puzzles")
    with contextlib.ExitStack() as stack:
        mill = Mill(Plan(config, reporter.warn), jobs, force, reporter, stack)
        if not config.nightly and config.sections and not (root / PUZZLES).exists():
            _ = mill.crew  # bad words and impossible sections are refused before any folder is made
        output = stack.enter_context(opened(root, reporter.warn))
        if config.sections and (config.archive or config.nightly):
            file, name = (config.archive.file, config.archive.name) if config.archive else (None, "")
            mill.archive = stack.enter_context(open_archive(file, name or config.name))
            if config.nightly:
                _reconcile(mill.archive, root, dates if force else [], reporter)
        batches = []
        for day in dates:
            batches.append(mill.batch(output, day))
            reporter.finished(batches[-1])
        return batches


def _dates(config: Config, date: str | None, days: int | None) -> list[str | None]:
    if not config.nightly:
        if date is not None or days is not None:
            raise InputError("--date and --days are for nightly runs. Add `nightly:` to the config.")
        return [None]
    try:
        today = datetime.datetime.now(ZoneInfo(config.nightly.timezone))
        first = (today if date is None else datetime.datetime.strptime(date, "%Y-%m-%d")).date()
    except ValueError:
        raise InputError(f"--date {date}: that is not a date. Write it as YYYY-MM-DD.") from None
    days = 1 if days is None else days
    if not 1 <= days <= min(limits.DAYS, (datetime.date.max - first).days + 1):
        raise InputError(f"--days should be from 1 to the limit of {limits.DAYS:,}, and end by the year 9999.")
    return [(first + datetime.timedelta(day)).isoformat() for day in range(days)]


def _reconcile(archive: Archive, root: Path, doomed: list[str | None], reporter: Reporter) -> None:
    """Read in every dated folder that the archive lacks: after a crash one, after losing the archive all."""
    known = archive.dates()
    for date in dated_folders(root):
        if known.get(date) is None and date not in doomed:
            try:
                if (manifest := read_manifest(root / date)) and manifest["date"] == date:
                    archive.remember(root / date, manifest)
            except CheckError as error:
                reporter.warn(f"{error} New dates might repeat its puzzles: restore it, or make it anew with --force.")
