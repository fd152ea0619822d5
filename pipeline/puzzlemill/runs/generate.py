"""A config's puzzles for a program, with nothing left on disk."""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.config.settings import Config
from puzzlemill.edition.draw import ruled_out_by
from puzzlemill.edition.parts import Part
from puzzlemill.edition.plan import Plan
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.puzzles import FolderPuzzles
from puzzlemill.edition.search import Taken, new_lines
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Tally
from puzzlemill.report import Options, Reporter
from puzzlemill.runs.run import archive_of, dates_of
from puzzlemill.store.editions import Edition
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import FORMAT, PUZZLES, Manifest, read_records


def generate(config: Config, options: Options, reporter: Reporter) -> Iterator[Record]:
    """The puzzles that a run would put in an empty folder. An archive is obeyed, and not added to."""
    dates = dates_of(config, options.date, options.days)
    with contextlib.ExitStack() as stack:
        prepared = stack.enter_context(
            contextlib.closing(Prepared(Plan(config, reporter.warn, reporter.note), options.jobs, reporter))
        )
        prepared.check()
        archive = stack.enter_context(archive_of(config, rehearsal=True)) if config.archive or config.nightly else None
        if len(dates) == 1 and not config.replace and all(keys.origin == "drawn" for keys in config.sections):
            # No puzzle depends on a later one, so each is handed over as soon as it is made.
            (date,) = dates
            chapters = prepared.chapters_on(date)
            sections = [prepared.plan.section(at, prepared.promises(at, prepared.pool), date) for at in chapters]
            parts, ruled_out = (
                [Part(section, {}, Tally()) for section in sections],
                ruled_out_by(archive, date, prepared.gap_days),
            )
            for _, _, line in new_lines(parts, [Tally()] * len(parts), Taken.by(parts), prepared.pool, ruled_out):
                yield json.loads(line)
            return
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="puzzlemill-")))
        output = Output(scratch / "empty", scratch / "work")
        for date in dates:
            puzzles = FolderPuzzles(prepared, output, archive, date, None).as_configured(force=False).puzzles
            yield from read_records(output.stage / PUZZLES)
            if archive:
                files = output.staged()
                manifest: Manifest = {
                    "format": FORMAT,
                    "version": "",
                    "date": date,
                    "settings": {},
                    "puzzles": puzzles,
                    "files": files,
                }
                archive.remember(Edition(output.stage, manifest))
