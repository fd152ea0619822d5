"""All that the worker does. Only `make` changes the output folder, though any job finishes a stopped one."""

import contextlib
import hashlib
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from puzzlemill import limits
from puzzlemill.config.actions import reminders
from puzzlemill.config.schedule import days_from
from puzzlemill.edition.plan import Plan, plan_for
from puzzlemill.edition.pool import available_cores
from puzzlemill.edition.prepared import Prepared
from puzzlemill.editor.preview import Preview
from puzzlemill.editor.source import Checked, Source
from puzzlemill.editor.wording import worth_saying
from puzzlemill.editor.worker import ExpiredError
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.problems import Problem, as_problem
from puzzlemill.products.files import Products
from puzzlemill.products.slot.newspaper import REACH
from puzzlemill.render.file_state import FileState
from puzzlemill.report import Batch, Options, Progress, Reporter
from puzzlemill.runs.drafts import Draft, Drafts
from puzzlemill.runs.published import drawing_settings
from puzzlemill.runs.run import run
from puzzlemill.store import places
from puzzlemill.store.manifest import MANIFEST, PUZZLES, read_records
from puzzlemill.store.publish import finish_stopped

KEPT = 3  # previews, and sets of drafts


class Jobs:
    def __init__(self, scratch: Path, progress: Progress) -> None:
        self._scratch = scratch
        self._reporter = Reporter(progress=partial(progress, "drawing puzzles"), rendering=progress)
        self._drafts = OrderedDict[str, tuple[Drafts, list[Problem]]]()
        self._previews = OrderedDict[str, Preview]()
        self._dropped: dict[Path, Mapping[int, int]] = {}  # by config: what its pages, as last shown, would drop

    def _telling(self, warnings: list[Problem]) -> Reporter:
        return replace(self._reporter, warn=lambda told: warnings.append(as_problem(told)))

    def _planned(self, source: Source, start: str | None) -> tuple[Plan, Drafts, list[Problem], list[Problem]]:
        """The plan and its drafts, with the warnings of each. Drafts outlive any change that shapes no puzzle."""
        checked, warnings = source.check(), list[Problem]()
        plan = plan_for(checked.required(), self._telling(warnings).warn)
        if (total := sum(section.settings.count or 1 for section in plan.sections)) > limits.PUZZLES_IN_BOOK:
            raise InputError(
                f"{total:,} puzzles are too many to show here, where the most is {limits.PUZZLES_IN_BOOK:,}. "
                "Make still makes them all."
            )
        finish_stopped(source.output)
        key = _drafts_key(source, checked, plan, start)
        if key not in self._drafts:
            drawing = list[Problem]()
            prepared = Prepared(plan, available_cores(), self._telling(drawing).once())
            self._drafts[key] = Drafts(prepared, source.output, self._scratch), drawing
            if len(self._drafts) > KEPT:
                _, (oldest, _) = self._drafts.popitem(last=False)
                oldest.close()
        self._drafts.move_to_end(key)
        drafts, drawing = self._drafts[key]
        return plan, drafts, warnings, drawing

    def preview(self, source: Source, date: str | None, start: str | None) -> dict[str, Any]:
        """Lay out a book, or one date of a feed as publishing from `start` would make it."""
        plan, drafts, warnings, drawing = self._planned(source, start)
        config, reporter = plan.config, self._telling(warnings)
        products = Products(plan, reporter, source.output)
        products.book.check_files()
        draft, days_before = None, []
        if config.sections and config.nightly and date and start:
            drafts.prepared.check()
            draft, days_before = drafts.day(date, start), _drafts_before(drafts, date, start)
        elif config.sections:
            draft = drafts.book(config.replace)
        preview = Preview(Prepared(plan, 1, reporter), products, draft)
        preview.lay_out(source.output, days_before)
        name = hashlib.sha256(repr((source, date, next(reversed(self._drafts)))).encode()).hexdigest()[:16]
        self._previews[name] = preview
        self._previews.move_to_end(name)
        if len(self._previews) > KEPT:
            self._previews.popitem(last=False)
        self._dropped[source.path] = draft.dropped if draft else {}
        warnings = worth_saying([*reminders(config), *drawing, *warnings])
        told = {"id": name, "problems": preview.problems, "warnings": warnings}
        return preview.described() | told

    def ask(self, name: str, question: str, *arguments: Any) -> Any:
        """Call a method of a preview."""
        if name not in self._previews:
            raise ExpiredError("Those pages are out of date.")
        return getattr(self._previews[name], question)(*arguments)

    def losses(self, source: Source, before: Source) -> list[int]:
        """The numbers of the made puzzles that a config would drop, and that it did not drop `before` its change."""
        known = self._dropped_by(before)
        if known is None:
            known = self._dropped.get(source.path, {})
        return [number for puzzle_id, number in (self._dropped_by(source) or {}).items() if puzzle_id not in known]

    def _dropped_by(self, source: Source) -> Mapping[int, int] | None:
        """None for a config that cannot be made."""
        try:
            plan, drafts, *_ = self._planned(source, None)
            return {} if plan.config.nightly else drafts.book(plan.config.replace).dropped
        except PuzzlemillError:
            return None

    def days(self, source: Source, first: str, count: int, start: str) -> list[dict[str, Any]]:
        """What each of some dates has, for a calendar."""
        plan, drafts, *_ = self._planned(source, start)
        products, days = Products(plan, self._reporter, source.output), []
        drafts.prepared.check()
        for date in days_from(first, range(count)):
            day: dict[str, Any] = {"date": date, "number": products.number_of(date), "puzzles": []}
            try:
                if draft := drafts.day(date, start):
                    records = read_records(draft.edition.folder / PUZZLES)
                    day["puzzles"] = [{"section": one["section"], "featured": one["featured"]} for one in records]
                    day["status"] = "published" if draft.is_published else "planned"
                    day["is_vetoed"] = draft.is_vetoed
            except PuzzlemillError as error:
                day |= {"status": "failed", "problems": error.problems}
            days.append(day)
        return days

    def make(self, source: Source, date: str | None, days: int | None, reprint: bool) -> dict[str, Any]:
        """Run the config, as the command does."""
        warnings, batches, problems = list[Problem](), list[Batch](), list[Problem]()

        def finished(batch: Batch) -> None:
            batches.append(batch)
            if days and len(batches) < days:
                self._reporter.rendering("publishing days", len(batches), days)

        reporter = replace(self._telling(warnings), finished=finished)
        if days and days > 1:  # count the days, and not each one's pages
            reporter = Reporter(warn=reporter.warn, finished=finished)
        try:
            run(
                source.check().required(),
                Options(source.output, available_cores(), date, days, reprint=reprint),
                reporter,
            )
        except PuzzlemillError as error:
            problems = error.problems
        finally:
            if batches:
                places.note_owner(source.output, source.path)
        self._dropped.pop(source.path, None)
        return {"batches": batches, "warnings": worth_saying(warnings), "problems": problems}


def _drafts_before(drafts: Drafts, date: str, start: str) -> list[Draft]:
    """Those that are not published, as far back as the one whose answers this date may print."""
    found = []
    for day in days_from(date, range(-REACH, 0)):
        if day >= start:
            with contextlib.suppress(PuzzlemillError):
                found.append(drafts.day(day, start))
    return [draft for draft in found if draft and not draft.is_published]


def _drafts_key(source: Source, checked: Checked, plan: Plan, start: str | None) -> str:
    """A hash of all that the drafts depend on: settings, words, the files that are named, and the output folder."""
    config, output = plan.config, source.output
    paths = [output / MANIFEST, output / PUZZLES, *sorted(output.glob(f"*/{MANIFEST}"))]
    paths += sorted(path for _, path in checked.files)
    facts = [drawing_settings(config), plan.choice, plan.sections, list(map(FileState.of, paths))]
    if config.nightly:
        facts += [config.replace, start]
    return hashlib.sha256(repr(facts).encode(errors="replace")).hexdigest()
