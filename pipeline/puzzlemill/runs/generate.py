"""A config's puzzles for a program, with nothing left on disk."""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.config.settings import Config
from puzzlemill.edition.draw import ruled_out_by
from puzzlemill.edition.prepared import Prepared, checked_plan
from puzzlemill.edition.search import fresh_lines
from puzzlemill.kinds.record import Record
from puzzlemill.products.files import Products
from puzzlemill.report import Options, Reporter
from puzzlemill.runs.run import archive_of, dates_of
from puzzlemill.runs.steps import Steps
from puzzlemill.store.archive import Archive
from puzzlemill.store.editions import Earlier
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import PUZZLES, read_records


def generate(config: Config, options: Options, reporter: Reporter) -> Iterator[Record]:
    """The puzzles that a run would put in an empty folder. An archive is obeyed, and not added to."""
    dates: list[str | None] = [*dates_of(config, options)] or [None]
    reporter = reporter.once()
    plan = checked_plan(config, reporter)
    with contextlib.closing(Prepared(plan, options.jobs, reporter)) as prepared, archive_of(config, True) as archive:
        prepared.check()
        if len(dates) == 1 and not config.replace and all(keys.origin == "drawn" for keys in config.sections):
            yield from _as_they_are_made(prepared, archive, dates[0])
            return
        with tempfile.TemporaryDirectory(prefix="puzzlemill-") as scratch:
            output = Output(Path(scratch, "empty"), Path(scratch, "work"))
            steps = Steps(prepared, Products(plan, reporter, output.root), output, archive, options)
            for date in dates:
                if edition := steps.draw(Earlier(), date):
                    yield from read_records(edition.folder / PUZZLES)
                    if archive:
                        archive.remember(edition)


def _as_they_are_made(prepared: Prepared, archive: Archive | None, date: str | None) -> Iterator[Record]:
    """For puzzles of which none depends on a later one."""
    sections = [prepared.section(planned, date) for planned in prepared.plan.sections_on(date)]
    total = sum(section.count or 1 for section in sections)
    lines = fresh_lines(sections, prepared.pool, ruled_out_by(archive, date, prepared.gap_days))
    for done, line in enumerate(lines, 1):
        prepared.reporter.progress(done, max(done, total))
        yield json.loads(line)
