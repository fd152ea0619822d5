"""The `puzzlemill` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import contextlib
import gc
import logging
import os
import re
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from puzzlemill import __version__
from puzzlemill.cli import check, edit, ghost, make, read, solve, topics, worksheet
from puzzlemill.cli.console import say
from puzzlemill.errors import InputError, PuzzlemillError

app = typer.Typer(
    help="Letter-grid puzzles as books, worksheets, a daily feed or a site; and Ghost cheat sheets.\n\n"
    "Start with `puzzlemill edit`, which opens in your browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    edit.edit,
    make.init,
    make.run,
    worksheet.worksheet,
    read.read,
    check.words,
    solve.solve,
    check.verify,
    check.preflight,
    make.themes,
    topics.topics,
    make.schema,
):
    app.command()(command)
app.add_typer(ghost.app, name="ghost")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"puzzlemill {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def _leave(message: str, status: int) -> NoReturn:
    say(message)
    # Whatever could not be written is dropped, or Python would complain of it again as it exits.
    try:
        sys.stdout.flush()
    except OSError:
        with contextlib.suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def _with_home(argument: str) -> str:
    """Put the home folder in place of a leading ~, as PowerShell and cmd leave that to the program."""
    return re.sub(r"^(--[\w-]+=)?~(?=$|[/\\])", lambda found: f"{found[1] or ''}{Path.home()}", argument)


def _dispatch() -> None:
    """Run the command. typer's own entry point would end a closed pipe or Ctrl-C without a word."""
    command = typer.main.get_command(app)
    try:
        with command.make_context("puzzlemill", list(map(_with_home, sys.argv[1:]))) as context:
            command.invoke(context)
    except typer.Exit as done:
        sys.stdout.flush()
        sys.exit(done.exit_code)
    except Exception as error:
        if not hasattr(error, "show"):
            raise
        error.show()  # a usage error, whose class typer does not export
        sys.exit(2)
    sys.stdout.flush()


def main() -> None:
    # Starting a thread for each core is all that numpy's linear algebra would do here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")  # or it reads every installed package's metadata
    gc.set_threshold(500_000)  # imports and layout make many objects and little garbage
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    logging.getLogger("puzzlemill").handlers = [logging.StreamHandler()]
    logging.getLogger("puzzlemill").setLevel(logging.INFO)
    try:
        _dispatch()
    except PuzzlemillError as error:
        _leave(str(error), 2 if isinstance(error, InputError) else 1)
    except KeyboardInterrupt:
        _leave("Interrupted. Earlier output is as it was.", 130)
    except BrokenPipeError:
        _leave("Stopped, because the reader of the output closed the pipe.", 1)
    except MemoryError:
        _leave("Out of memory. Try a shorter word list, fewer puzzles or fewer --jobs.", 1)
    except OSError as error:
        _leave(f"Cannot write {error.filename or 'the output'}: {error.strerror or error}.", 1)
    finally:
        gc.freeze()  # spares a last sweep over everything that numba loaded
