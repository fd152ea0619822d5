"""A nightly run's dates in turn. One that fails does not stop the rest."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from puzzlemill import limits
from puzzlemill.config.book import BookSettings
from puzzlemill.config.schedule import date_in_words, days_from, running_number, today
from puzzlemill.config.settings import Config, NightlySettings
from puzzlemill.errors import CheckError, InputError, PuzzlemillError
from puzzlemill.report import Batch, Failure, Reporter
from puzzlemill.runs.steps import Batches
from puzzlemill.store.folder import Output
from puzzlemill.store.index import write_index
from puzzlemill.store.manifest import MANIFEST

NAMED_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
MOST_TOLD = 20  # failures, in the last message


def dates_from(nightly: NightlySettings, date: str | None, days: int) -> list[str]:
    typed = "today" if date is None else date.strip().lower()
    try:
        if typed in NAMED_DAYS:
            first = today(nightly) + datetime.timedelta(NAMED_DAYS[typed])
        else:
            first = datetime.datetime.strptime(typed, "%Y-%m-%d").date()
    except ValueError:
        raise InputError(
            f"--date {date}: that is not a date. Write it as YYYY-MM-DD, or today, tomorrow or yesterday."
        ) from None
    if not 1 <= days <= min(limits.DAYS, (datetime.date.max - first).days + 1):
        raise InputError(f"--days should be from 1 to the limit of {limits.DAYS:,}, and end by the year 9999.")
    return days_from(first.isoformat(), range(days))


class Feed:
    def __init__(self, batches: Batches, reporter: Reporter) -> None:
        self.batches, self.output, self.reporter = batches, batches.output, reporter
        self.made: list[Batch] = []
        self.errors: dict[str, PuzzlemillError] = {}

    def make(self, dates: Sequence[str]) -> None:
        batches = self.batches
        self._check(dates)
        for date in dates:
            if batch := self._attempt(batches, date):
                self.made.append(batch)
                self.reporter.finished(batch)
        if batches.newspaper:
            # Nobody asked for these dates, so nothing may draw them anew.
            gentle = replace(batches, options=replace(batches.options, force=False, reprint=False), preview=None)
            for date in batches.newspaper.stale_after(dates[-1]):
                self._attempt(gentle, date)

    def _check(self, dates: Sequence[str]) -> None:
        """What is wrong with the config is no one date's fault."""
        batches, options = self.batches, self.batches.options
        new = [date for date in dates if options.force or not self.output.folder(date).exists()]
        if new or options.reprint:
            batches.products.book.check_files()
        if new and batches.prepared.config.sections and not options.reprint:
            batches.prepared.check()
        if batches.newspaper and (new or options.reprint):
            batches.newspaper.check((new or dates)[0])

    def _attempt(self, batches: Batches, date: str) -> Batch | None:
        """A full disk, or files half swapped, must stop the run: the next date would wipe what can be resumed."""
        try:
            return batches.make(date)
        except (PuzzlemillError, PermissionError) as error:
            if (self.output.stage / MANIFEST).exists():
                raise
            if self.output.started:
                self.output.discard()
            if isinstance(error, PermissionError):
                self.errors[date] = CheckError(f"Cannot use {error.filename}: {error.strerror}.")
            else:
                self.errors[date] = error
        failure = Failure(date, str(self.errors[date]))
        self.reporter.failed(failure)
        if batches.preview:
            batches.preview.add_failure(failure)
        return None

    def raise_failures(self) -> None:
        """Bad input only if that is all that the run came to."""
        errors = self.errors
        if not errors:
            return
        if len(errors) == 1 and not self.made:
            raise next(iter(errors.values()))
        lines = [f"{date}: {error}" for date, error in errors.items()]
        if len(lines) > MOST_TOLD:
            lines[MOST_TOLD:] = ["and more: --json lists them all"]
        total = len({*errors, *(batch.date for batch in self.made)})
        is_input = not self.made and all(isinstance(error, InputError) for error in errors.values())
        raise (InputError if is_input else CheckError)(
            "\n".join([f"{len(errors):,} of {total:,} dates failed.", *lines])
        )


def update_index(config: Config, output: Output, reporter: Reporter) -> None:
    assert config.nightly
    wording = (config.book or BookSettings()).wording()

    def describe(date: str) -> dict[str, object]:
        return {"number": running_number(config, date), "date_in_words": date_in_words(date, wording)}

    write_index(output, today(config.nightly).isoformat(), describe, reporter.warn)
