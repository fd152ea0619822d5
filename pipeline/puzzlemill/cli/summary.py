"""What `run` prints."""

import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from puzzlemill.cli.console import print_json, say
from puzzlemill.errors import counted
from puzzlemill.runs.report import Batch, Drawn, Failure, Reporter

MOST_REASONS = 20


class Console:
    def __init__(self, as_json: bool, dry_run: bool) -> None:
        self.as_json, self.dry_run = as_json, dry_run
        self.terminal = sys.stderr.isatty()
        self.bar: Any = None
        self.warnings: list[str] = []
        self.batches: list[Batch] = []
        self.failures: list[Failure] = []
        self.preview: Path | None = None

    def reporter(self, terse: bool) -> Reporter:
        """A `terse` run has no notes, except at a terminal."""
        reporter = Reporter(self.note, self.warn, self.progress, self.finished, self.failed, self.previewed)
        return replace(reporter, note=Reporter().note) if terse and not self.terminal else reporter

    def note(self, message: str) -> None:
        self.close()
        say(message)

    def warn(self, message: str) -> None:
        self.close()
        self.warnings.append(message)
        say(f"Warning: {message}")

    def progress(self, done: int, total: int) -> None:
        if self.terminal:
            if self.bar is None:
                from tqdm import tqdm

                tqdm.monitor_interval = 0  # no thread, as workers are forked
                self.bar = tqdm(total=total, initial=done - 1, unit=" puzzles", leave=False)
            self.bar.total = total
            self.bar.update(done - self.bar.n)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()
            self.bar = None

    def finished(self, batch: Batch) -> None:
        self.batches.append(batch)
        self._print(_one_line(batch, self.dry_run) if batch.date else _summary(batch, self.dry_run))

    def failed(self, failure: Failure) -> None:
        self.failures.append(failure)
        self._print(f"{failure.date}: failed")

    def previewed(self, path: Path) -> None:
        self.preview = path
        self._print(f"Wrote {path}, and published nothing.")

    def _print(self, line: str) -> None:
        self.close()
        if not self.as_json:
            print(line, flush=True)

    def end(self, error: Exception | None) -> None:
        """A program gets its summary however the run ended."""
        if not self.as_json:
            return
        failures = self.failures
        if error and (isinstance(error, OSError) or not failures):
            failures = [*failures, Failure(None, str(error))]
        summary = {
            "format": 1,
            "batches": [asdict(batch) for batch in self.batches],
            "failed": [asdict(failure) for failure in failures],
            "warnings": self.warnings,
            "dry_run": self.dry_run,
            "preview": self.preview,
        }
        print_json(summary)


def _numbers(drawn: Drawn) -> str:
    return f"puzzle {drawn.first}" if drawn.first == drawn.last else f"puzzles {drawn.first} to {drawn.last}"


def _one_line(batch: Batch, dry_run: bool) -> str:
    puzzles = f"{counted(batch.puzzles, 'puzzle')} in {batch.folder}"
    if batch.status == "kept":
        return f"{batch.date}: already published, {puzzles}"
    if batch.status == "made":
        return f"{batch.date}: {'would make' if dry_run else 'made'} {puzzles}"
    changes = "".join(f"; {_numbers(drawn)} drawn anew, as {drawn.why}" for drawn in batch.drawn)
    return f"{batch.date}: {'would reprint' if dry_run else 'reprinted'} {puzzles}{changes}"


def _changes(batch: Batch, dry_run: bool) -> list[str]:
    keep, bring, draw, make = ("Kept", "brought back", "drew", "Made")
    if dry_run:
        keep, bring, draw, make = ("Would keep", "bring back", "draw", "Would make")
    if batch.status == "made":
        told = f"{make} {counted(batch.puzzles, 'verified puzzle')}." if batch.puzzles else ""
    else:
        told = f"{keep} {counted(batch.kept, 'puzzle')}"
        if batch.restored:
            told += f", {bring} {batch.restored:,}"
        told += f" and {draw} {sum(drawn.last + 1 - drawn.first for drawn in batch.drawn):,} anew."
    reasons = [f"  {_numbers(drawn)}: {drawn.why}" for drawn in batch.drawn if drawn.why != "new"]
    if len(reasons) > MOST_REASONS:
        reasons[MOST_REASONS:] = ["  and more: --json lists them all"]
    return [told, *reasons] if told else []


def _summary(batch: Batch, dry_run: bool) -> str:
    lines = [*_changes(batch, dry_run), "Would write:" if dry_run else "Wrote:"]
    spine = f", spine {batch.spine_inches:.3f} in" if batch.spine_inches else ""
    facts = {
        "book.pdf": f"{counted(batch.pages or 0, 'page')}{spine}, passed preflight",
        "ghost.pdf": f"the {batch.ghost_winner} player wins" if batch.ghost_winner else None,
    }
    groups = [name.split("/")[0] for name in batch.files]
    for name in dict.fromkeys(groups):
        fact = facts.get(name) if name in batch.files else counted(groups.count(name), "file")
        lines.append(f"  {batch.folder / name}" + (f"  ({fact})" if fact else ""))
    return "\n".join(lines)
