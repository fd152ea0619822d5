"""`init` and `run`, and the two listings that help in writing a config."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from puzzlemill import bundled
from puzzlemill.cli.console import JsonOption
from puzzlemill.cli.summary import Console
from puzzlemill.errors import InputError, PuzzlemillError, suggestion
from puzzlemill.report import Options


def init(
    kind: Annotated[str | None, typer.Argument(help="What to make. Leave it out to see the choices.")] = None,
    file: Annotated[Path | None, typer.Argument(help="Where to write it. Default: KIND.yaml")] = None,
) -> None:
    """Write a config to start from: a file of settings, with notes."""
    from puzzlemill.config.starters import filled_in, starters, summary_of

    texts = starters()
    if kind is None:
        choices = "\n".join(f"  {name:<12} {summary_of(text)}" for name, text in texts.items())
        raise InputError(f"Say what to make, as in: puzzlemill init variety\n{choices}")
    if kind.lower() not in texts:
        raise InputError(f"There is no kind of config called '{kind}'; {suggestion(kind, texts)}")
    file = file or Path(f"{kind.lower()}.yaml")
    if file.exists() or file.is_symlink():
        raise InputError(f"{file} already exists, and is left as it is. Give another name.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as new:
            new.write(filled_in(texts[kind.lower()], file.name).encode())
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror}.") from None
    print(f"Wrote {file}. Edit it if you like, then: puzzlemill run {shlex.quote(str(file))}")


def run(
    config: Annotated[Path, typer.Argument(help="A YAML config, such as `init` writes.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder to write to. Default: output/<config name>")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="In place of the config's seed.")] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="How many cores to use. Default: all.")] = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Nightly: the first date, or today, tomorrow or yesterday.")
    ] = None,
    days: Annotated[int | None, typer.Option(metavar="N", help="Nightly: how many dates.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Draw every puzzle anew; the old are set aside.")] = False,
    reprint: Annotated[bool, typer.Option("--reprint", help="Print the same grids with today's look.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and write nothing.")] = False,
    preview: Annotated[
        bool, typer.Option("--preview", help="Nightly: write a month, or --days, to preview.html. Publishes nothing.")
    ] = False,
    overrides: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change a setting for this run, as in book.title=Sunday."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make the book, feed or sheets that a config asks for."""
    from puzzlemill.config.load import load_config

    console = Console(as_json, dry_run or preview)
    try:
        if config.is_dir():
            raise InputError(f"{config} is a folder. Name a config: a .yaml file, such as `puzzlemill init` writes.")
        settings = load_config(config, [*(overrides or []), *([] if seed is None else [f"seed={seed}"])])

        from puzzlemill.edition.pool import available_cores
        from puzzlemill.runs import run as runs

        cores = available_cores() if jobs is None else jobs
        options = Options(out, cores, date, days, force, reprint, dry_run, preview)
        runs.run(settings, options, console.reporter(terse=settings.nightly is not None))
    except (PuzzlemillError, OSError) as error:
        console.end(error)
        raise
    finally:
        console.close()
    console.end(None)
    console.show_feed("site" in settings.export, is_ahead=bool(settings.nightly and settings.nightly.publish_ahead))


def themes() -> None:
    """List the bundled themes."""
    print("\n".join(bundled.themes()))


def schema(name: Annotated[str, typer.Argument(help="config, or puzzle for a line of puzzles.jsonl.")]) -> None:
    """Print a JSON Schema, for editors and programs."""
    schemas = {path.name.split(".")[0]: path for path in sorted(bundled.CONFIGS.glob("*.schema.json"))}
    if name not in schemas:
        raise InputError(f"There is no schema called '{name}'; {suggestion(name, schemas)}")
    print(schemas[name].read_text(encoding="utf-8"), end="")
