"""`worksheet`: sheets and a key from a file of words, with no config."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill.cli.summary import Console
from puzzlemill.errors import InputError, PuzzlemillError, counted
from puzzlemill.report import Batch, Options

YOUNGEST = 7  # up to this age, small grids and handwriting lines
OLDEST_CHILD = 11  # up to this age, small letters and the children's words

# A run speaks of a config's keys. This command's user has only a file and options.
REWORDINGS = (
    (r"^config: (?:\S+\.)?trim:", "--paper:"),
    (r"^config: (?:\S+\.)?(size|hints|versions|encoding|title|seed):", r"--\1:"),
    (r"^puzzles\[\d+\]\.hide: the file", "The file"),
    (r"^puzzles(?:\[\d+\])?(?:\.hide| \(Puzzles(?: \([A-Z]\))?\))?: ", ""),
    (r"^puzzles\[\d+\] \((.*?)\): ", r"\1: "),
    (r"Loosen that, change the size or raise effort", "Try a larger --size, or another --seed"),
    (r"has a blocked word in it", "has a rude word in it"),
    (r"in words\.encoding or --encoding", "with --encoding"),
    (r"cp1252 ends this warning", "--encoding cp1252 ends this warning"),
    (r"With `hide`, `groups: true` reads", "Without --together, it reads"),
    (r", or name a TrueType font that has it in book\.font", ""),
    (r", choose another --out, or replace it with --force", ", or choose another folder with --out"),
    (r"^This run .* is set aside in (.*?\d)\.(?: Putting.*)?$", r"These replace the last sheets, which are now in \1."),
)


def worksheet(
    file: Annotated[Path, typer.Argument(help="Your words: a text file, a CSV or an Excel workbook.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder to write to. Default: output/<file name>")
    ] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="At the top of every sheet.")] = "Spelling words",
    age: Annotated[
        int, typer.Option(min=3, max=120, metavar="N", help="The pupils' age, which sets the letters, lines and grids.")
    ] = YOUNGEST,
    versions: Annotated[int, typer.Option(metavar="N", help="The same words on other grids, marked A, B...")] = 1,
    hints: Annotated[
        list[str] | None, typer.Option(metavar="KIND", help="bank, clues or jumbles. Repeat it for a sheet of each.")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="5x5", help="Of each grid. Default: by age and words.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="letter or a4.")] = "letter",
    together: Annotated[bool, typer.Option("--together", help="One list, even if the file has weeks.")] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of the file, if its accents look wrong.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other grids.")] = 1,
) -> None:
    """Make worksheets and a teacher's key from a file of words."""
    if not file.is_file():
        raise InputError(
            f"There is no file called {file} in {Path.cwd()}. Save your words there, or give its full name."
        )
    is_young, is_child = age <= YOUNGEST, age <= OLDEST_CHILD
    words: dict[str, Any] = {"common": "kids" if is_child else "standard", "min_length": 2}
    if encoding:
        words["encoding"] = encoding
    book = {"style": "worksheet", "title": title, "trim": paper, "scoring": False, "handwriting": is_young}
    book |= {"letters": "lower", "look": "playful"} if is_child else {}
    section = {"hide": file, "groups": not together, "versions": versions}
    config: dict[str, Any] = {"seed": seed, "words": words, "book": book, "puzzles": [section]}
    kinds = [kind.strip() for typed in hints or ["auto"] for kind in typed.split(",")]
    try:
        size = size or _size_for(config, is_young)
        config["puzzles"] = [section | {"size": size, "hints": kind} for kind in dict.fromkeys(kinds)]
        _make(config, out or Path("output", file.stem))
    except PuzzlemillError as error:
        raise type(error)(_reworded(str(error))) from None


def _make(config: dict[str, Any], folder: Path) -> None:
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.pool import available_cores
    from puzzlemill.runs import run as runs

    console = Console(as_json=False, dry_run=False)

    def finished(batch: Batch) -> None:
        console.close()
        pages = counted(batch.pages or 0, "page")
        print(f"Print {batch.folder / 'book.pdf'}. It has {pages}: the sheets first, and then your key.")

    reporter = replace(
        console.reporter(terse=False), warn=lambda told: console.warn(_reworded(str(told))), finished=finished
    )
    try:
        runs.run(config_from(config), Options(folder, available_cores()), reporter)
    finally:
        console.close()


def _reworded(message: str) -> str:
    for pattern, plain in REWORDINGS:
        message = re.sub(pattern, plain, message, flags=re.M)
    return "\n".join(dict.fromkeys(message.splitlines()))  # each kind of hint is a section, with the same faults


def _size_for(config: dict[str, Any], is_young: bool) -> str:
    """Small enough to search, and large enough for a list's grids to share a sheet."""
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.plan import Plan

    lists = Plan(config_from(config), lambda warning: None).hidden_lists()
    longest, letters = max(len(word) for words in lists for word in words), max(len("".join(words)) for words in lists)
    if longest > 20:
        return "6x6"
    return "4x4" if longest <= 11 and letters <= (100 if is_young else 60) else "5x5"
