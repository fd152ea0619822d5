"""`worksheet`: sheets and a key from a file of words, with no config."""

from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill.cli.summary import Console
from puzzlemill.errors import InputError
from puzzlemill.runs.report import Options, Reporter

YOUNGEST = 7  # up to this age, small grids and handwriting lines
OLDEST_CHILD = 11  # up to this age, small letters and the children's words


def worksheet(
    file: Annotated[Path, typer.Argument(help="Your words: a text file, a CSV or an Excel workbook.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: output/<file name>")] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="At the top of every sheet.")] = "Spelling words",
    age: Annotated[
        int, typer.Option(min=3, max=120, metavar="N", help="Sets the letters, lines and grids.")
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
    from puzzlemill.config.load import config_from
    from puzzlemill.runs import run as runs
    from puzzlemill.runs.plan import Plan
    from puzzlemill.runs.pool import available_cores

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
    size = size or _size_for(Plan(config_from(config), lambda warning: None).hidden_lists(), is_young)
    kinds = [kind.strip() for typed in hints or ["auto"] for kind in typed.split(",")]
    config["puzzles"] = [section | {"size": size, "hints": kind} for kind in dict.fromkeys(kinds)]

    console = Console(terse=False, as_json=False, dry_run=False)
    options = Options(out or Path("output", file.stem), available_cores())
    try:
        runs.run(config_from(config), options, Reporter(console.note, console.warn, console.progress, console.finished))
    finally:
        console.close()


def _size_for(lists: list[tuple[str, ...]], is_young: bool) -> str:
    """Small enough to search, and large enough for a list's grids to share a sheet."""
    longest, letters = max(len(word) for words in lists for word in words), max(len("".join(words)) for words in lists)
    if longest > 20:
        return "6x6"
    return "4x4" if longest <= 11 and letters <= (100 if is_young else 60) else "5x5"
