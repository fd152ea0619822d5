"""`init` and `run`, and the two listings that help in writing a config."""

import shlex
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill import bundled
from puzzlemill.cli.console import JsonOption, print_json, say
from puzzlemill.errors import InputError, counted, suggestion
from puzzlemill.runs.report import Batch, Reporter


def init(
    kind: Annotated[str, typer.Argument(help="book, classroom, nightly or ghost; or an example: large-print, themed.")],
    file: Annotated[Path | None, typer.Argument(help="Where to write it. Default: KIND.yaml")] = None,
) -> None:
    """Write a commented config to start from."""
    starters = {path.stem: path for path in sorted(bundled.CONFIGS.glob("*.yaml"))}
    if kind.lower() not in starters:
        raise InputError(f"There is no kind of config called '{kind}'; {suggestion(kind, starters)}")
    file = file or Path(f"{kind.lower()}.yaml")
    if file.exists() or file.is_symlink():
        raise InputError(f"{file} already exists, and is left as it is. Give another name.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as new:
            new.write(starters[kind.lower()].read_bytes())
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from None
    print(f"Wrote {file}. Edit it if you like, then: puzzlemill run {shlex.quote(str(file))}")


class _Console:
    def __init__(self, terse: bool, as_json: bool) -> None:
        self.terse, self.as_json = terse, as_json
        self.terminal = sys.stderr.isatty()
        self.bar: Any = None
        self.warnings: list[str] = []

    def note(self, message: str) -> None:
        if self.terminal or not self.terse:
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
        self.close()
        if not self.as_json:
            print(_one_line(batch) if batch.date else _summary(batch), flush=True)


def _one_line(batch: Batch) -> str:
    puzzles = counted(batch.puzzles, "puzzle")
    return f"{batch.date}: {'already published,' if batch.status == 'kept' else 'made'} {puzzles} in {batch.folder}"


def _summary(batch: Batch) -> str:
    puzzles = counted(batch.puzzles, "verified puzzle")
    if batch.status == "reused":
        lines = [f"Kept the {puzzles} already made, but for any change to `replace`. Wrote:"]
    elif batch.puzzles:
        lines = [f"Made {puzzles}. Wrote:"]
    else:
        lines = ["Wrote:"]
    spine = f", spine {batch.spine_inches:.3f} in" if batch.spine_inches else ""
    facts = {
        "book.pdf": f"{counted(batch.pages or 0, 'page')}{spine}, passed preflight",
        "ghost.pdf": f"the {batch.ghost_winner} player wins",
    }
    groups = [name.split("/")[0] for name in batch.files]
    for name in dict.fromkeys(groups):
        fact = facts.get(name) if name in batch.files else counted(groups.count(name), "file")
        lines.append(f"  {batch.folder / name}" + (f"  ({fact})" if fact else ""))
    return "\n".join(lines)


def run(
    config: Annotated[Path, typer.Argument(help="A YAML config, such as `init` writes.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: output/<config name>")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="In place of the config's seed.")] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="How many cores to use. Default: all.")] = None,
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Nightly: the first date.")] = None,
    days: Annotated[int | None, typer.Option(metavar="N", help="Nightly: how many dates.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Make existing puzzles anew.")] = False,
    overrides: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override one key.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Make what a config asks for: puzzles, a book, exports, Ghost sheets."""
    from puzzlemill.config.load import load_config

    settings = load_config(config, [*(overrides or []), *([] if seed is None else [f"seed={seed}"])])

    from puzzlemill.runs import run as runs
    from puzzlemill.runs.pool import available_cores

    options = runs.Options(out, available_cores() if jobs is None else jobs, date, days, force)
    console = _Console(terse=settings.nightly is not None, as_json=as_json)
    try:
        batches = runs.run(settings, options, Reporter(console.note, console.warn, console.progress, console.finished))
    finally:
        console.close()
    if as_json:
        print_json({"format": 1, "batches": [asdict(batch) for batch in batches], "warnings": console.warnings})


def themes() -> None:
    """List the bundled themes."""
    print("\n".join(bundled.themes()))


def schema(name: Annotated[str, typer.Argument(help="config, or puzzle for a line of puzzles.jsonl.")]) -> None:
    """Print a JSON Schema."""
    schemas = {path.name.split(".")[0]: path for path in sorted(bundled.CONFIGS.glob("*.schema.json"))}
    if name not in schemas:
        raise InputError(f"There is no schema called '{name}'; {suggestion(name, schemas)}")
    print(schemas[name].read_text(encoding="utf-8"), end="")
