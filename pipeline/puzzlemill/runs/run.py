"""A whole run: its dates, its locks, and a batch for each folder."""

import contextlib
import datetime
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from puzzlemill import limits
from puzzlemill.config.settings import Config
from puzzlemill.errors import CheckError, InputError
from puzzlemill.runs.batch import make_batch
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.products import Products
from puzzlemill.runs.report import Batch, Reporter
from puzzlemill.store.archive import Archive, open_archive
from puzzlemill.store.folder import dated_folders, opened
from puzzlemill.store.manifest import PUZZLES, check_puzzles, read_manifest


@dataclass(frozen=True)
class Options:
    out: Path | None = None
    jobs: int = 1
    date: str | None = None
    days: int | None = None
    force: bool = False


def run(config: Config, options: Options, reporter: Reporter) -> list[Batch]:
    if not 1 <= options.jobs <= limits.JOBS:
        raise InputError(f"--jobs should be from 1 to {limits.JOBS}, not {options.jobs}.")
    dates = _dates(config, options.date, options.days)
    root = options.out or Path("output", config.name.strip(". ") or "puzzles")
    plan = Plan(config, reporter.warn)
    with contextlib.ExitStack() as stack:
        prepared = stack.enter_context(contextlib.closing(Prepared(plan, options.jobs, reporter)))
        if not config.nightly and config.sections and not (root / PUZZLES).exists():
            _ = prepared.sections  # bad words and impossible sections are refused before any folder is made
        output, archive = stack.enter_context(opened(root, reporter.warn)), None
        if config.sections and (config.archive or config.nightly):
            file, name = (config.archive.file, config.archive.name) if config.archive else (None, "")
            archive = stack.enter_context(open_archive(file, name or config.name))
            if config.nightly:
                _reconcile(archive, root, dates if options.force else [], reporter)
        products, batches = Products(plan, reporter), []
        for day in dates:
            batches.append(make_batch(prepared, products, output, archive, day, options.force))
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
                    check_puzzles(root / date, manifest)
                    archive.remember(root / date, manifest)
            except CheckError as error:
                reporter.warn(f"{error} New dates might repeat its puzzles: restore it, or make it anew with --force.")
