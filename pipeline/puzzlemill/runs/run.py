"""A whole run: its dates, its locks, and a batch for each folder."""

import contextlib
import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from puzzlemill import limits
from puzzlemill.config.settings import Config
from puzzlemill.errors import CheckError, InputError
from puzzlemill.runs.batch import Batches
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.products import Products
from puzzlemill.runs.report import Batch, Options, Reporter
from puzzlemill.store import places
from puzzlemill.store.archive import Archive, open_archive
from puzzlemill.store.editions import Edition, earlier_editions
from puzzlemill.store.folder import dated_folders, opened, rehearsed
from puzzlemill.store.manifest import PUZZLES, check_puzzles, read_manifest, sha256_of
from puzzlemill.store.publish import finish

RECENT = 7  # the dates by which the archive knows a feed that has moved


def run(config: Config, options: Options, reporter: Reporter) -> list[Batch]:
    if not 1 <= options.jobs <= limits.JOBS:
        raise InputError(f"--jobs should be from 1 to {limits.JOBS}, not {options.jobs}.")
    if options.force and options.reprint:
        raise InputError("--reprint keeps every grid, and --force draws them anew. Give one of them.")
    dates = dates_of(config, options.date, options.days)
    root = options.out or places.default_folder(config.name, config.path, reporter.warn)
    plan = Plan(config, reporter.warn, reporter.note)
    with contextlib.ExitStack() as stack:
        prepared = stack.enter_context(contextlib.closing(Prepared(plan, options.jobs, reporter)))
        if not config.nightly and not root.exists():
            _refuse_early(prepared, root, options)
        if options.dry_run:
            output = stack.enter_context(rehearsed(root))
        else:
            output = stack.enter_context(opened(root, reporter.warn))
            finish(output)
            if options.out is None and config.path:
                places.note_owner(root, config.path)
        archive = None
        if config.sections and (config.archive or config.nightly):
            archive = stack.enter_context(archive_of(config, options.dry_run))
            _reconcile(archive, root, dates if options.force else [], reporter)
        batches, made = Batches(prepared, Products(plan, reporter), output, archive, options), []
        for day in dates:
            if batch := batches.make(day):
                made.append(batch)
                reporter.finished(batch)
        return made


def archive_of(config: Config, rehearsal: bool) -> contextlib.AbstractContextManager[Archive]:
    if config.archive is None:
        return open_archive(None, config.name)
    return open_archive(config.archive.file, config.archive.name or config.name, rehearsal)


def _refuse_early(prepared: Prepared, root: Path, options: Options) -> None:
    """What can be seen to fail leaves no folder behind."""
    config = prepared.config
    if options.reprint:
        raise InputError(f"{root} has not been made, so there is nothing to reprint.")
    most = sum(section.most_puzzles for section in config.sections)
    if beyond := [entry for entry in config.replace if isinstance(entry, int) and entry > max(1, most)]:
        raise InputError(f"{config.where('replace')}: there is no puzzle {max(beyond)}; they are numbered 1 to {most}.")
    prepared.check()


def dates_of(config: Config, date: str | None, days: int | None) -> list[str | None]:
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
    """Claim the archive's name, and read in every dated folder that it lacks: after a crash one, after its loss all."""
    dates = dated_folders(root) if root.is_dir() else []
    folders = [("", root), *((date, root / date) for date in dates[-RECENT:])]
    digests = [(date, sha256_of(folder / PUZZLES)) for date, folder in folders if (folder / PUZZLES).is_file()]
    digests += [("", edition.manifest["files"].get(PUZZLES, "")) for edition in earlier_editions(root, None)]
    if warning := archive.claim(root, digests):
        reporter.warn(warning)
    known = archive.dates()
    for date in dates:
        if known.get(date) is None and date not in doomed:
            try:
                if (manifest := read_manifest(root / date)) and manifest["date"] == date:
                    check_puzzles(root / date, manifest)
                    archive.remember(Edition(root / date, manifest))
            except CheckError as error:
                reporter.warn(f"{error} New dates might repeat its puzzles: restore it, or make it anew with --force.")
