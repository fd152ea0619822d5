"""A whole run: its dates, its locks, and a batch for each folder."""

import contextlib
from dataclasses import replace
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.settings import Config
from puzzlemill.edition.plan import Plan
from puzzlemill.edition.prepared import Prepared
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.products.files import Products
from puzzlemill.report import Batch, Options, Reporter
from puzzlemill.runs.feed import Feed, dates_from, update_index
from puzzlemill.runs.site import update_site
from puzzlemill.runs.steps import Batches
from puzzlemill.store import places
from puzzlemill.store.archive import Archive, open_archive
from puzzlemill.store.editions import Edition, earlier_editions
from puzzlemill.store.folder import dated_folders, opened, rehearsed
from puzzlemill.store.manifest import PUZZLES, check_puzzles, read_manifest, sha256_of
from puzzlemill.store.publish import finish

RECENT = 7  # the dates by which the archive knows a feed that has moved
PREVIEW_DAYS = 31


def run(config: Config, options: Options, reporter: Reporter) -> list[Batch]:
    if not 1 <= options.jobs <= limits.JOBS:
        raise InputError(f"--jobs should be from 1 to {limits.JOBS}, not {options.jobs}.")
    if options.force and options.reprint:
        raise InputError("--reprint keeps every grid, and --force draws them anew. Give one of them.")
    if options.preview:
        options = _for_preview(config, options)
    dates = dates_of(config, options.date, options.days)
    root = options.out or places.default_folder(config.name, config.path, reporter.warn)
    plan = Plan(config, reporter.warn, reporter.note)
    products = Products(plan, reporter)
    if not config.nightly:
        products.book.check_files()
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
        batches = Batches(prepared, products, output, archive, options)
        feed, made = None, []
        if config.nightly:
            feed = _run_feed(batches, [date for date in dates if date], reporter)
            made = feed.made
        elif batch := batches.make(None):
            made.append(batch)
            reporter.finished(batch)
        if config.nightly and not options.dry_run:
            update_site(batches.products, root, made)
        if feed:  # last, so that whatever lists the dates has those that did not fail
            feed.raise_failures()
        return made


def _for_preview(config: Config, options: Options) -> Options:
    if not config.nightly:
        raise InputError("--preview is for nightly runs. Add `nightly:` to the config, or use --dry-run.")
    if options.dry_run:
        raise InputError("--preview writes one file, and --dry-run none. Give one of them.")
    if (options.days or 0) > limits.PREVIEWED_DAYS:
        raise InputError(f"--days is over a preview's limit of {limits.PREVIEWED_DAYS}. Preview a year at a time.")
    return replace(options, dry_run=True, days=PREVIEW_DAYS if options.days is None else options.days)


def _run_feed(batches: Batches, dates: list[str], reporter: Reporter) -> Feed:
    """reportlab and jinja2 are imported only by a run that needs them."""
    config, root = batches.prepared.config, batches.output.root
    if config.nightly and config.nightly.slot:
        from puzzlemill.products.slot.newspaper import Newspaper

        batches = replace(batches, newspaper=Newspaper(config.nightly.slot, batches.prepared, batches.products, root))
    if batches.options.preview:
        from puzzlemill.runs.preview import Preview

        batches = replace(batches, preview=Preview(batches.products, root, dates))
    feed = Feed(batches, reporter)
    feed.make(dates)
    if batches.preview:
        reporter.previewed(batches.preview.write())
    if not batches.options.dry_run:
        update_index(config, batches.output, reporter)
    return feed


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
        raise InputError(config.problem(f"there is no puzzle {max(beyond)}; they are numbered 1 to {most}.", "replace"))
    prepared.check()
    if config.book and config.sections:
        from puzzlemill.products.book.fit import refuse_unprintable_book

        refuse_unprintable_book(prepared.plan, config.book)


def dates_of(config: Config, date: str | None, days: int | None) -> list[str | None]:
    if not config.nightly:
        if date is not None or days is not None:
            raise InputError("--date and --days are for nightly runs. Add `nightly:` to the config.")
        return [None]
    return [*dates_from(config.nightly, date, 1 if days is None else days)]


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
            except (PuzzlemillError, PermissionError) as error:
                reporter.warn(f"{error} New dates might repeat its puzzles: restore it, or make it anew with --force.")
