"""`worksheet`: sheets and a key from a file of words, with no config."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill.cli.summary import Console
from puzzlemill.cli.worksheet_config import YOUNGEST, Lists, SheetOptions, config_for
from puzzlemill.cli.worksheet_problems import in_words
from puzzlemill.errors import InputError, PuzzlemillError, clipped, counted
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS, settings_of
from puzzlemill.problems import as_problem
from puzzlemill.report import Batch, Options
from puzzlemill.words.language import ENGLISH, LANGUAGES


def worksheet(
    file: Annotated[Path, typer.Argument(help="Your words: a text file, a CSV, a workbook or a Word document.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder to write to. Default: output/<file name>")
    ] = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="At the top of every sheet. Default: Spelling words")
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help=f"Of the words and the sheets: {', '.join(LANGUAGES)}.")
    ] = ENGLISH,
    kind: Annotated[
        str, typer.Option("--kind", metavar="NAME", help="hunt, trails, or search for a word search in straight lines.")
    ] = DEFAULT_KIND,
    age: Annotated[
        int, typer.Option(min=3, max=120, metavar="N", help="The pupils' age, which sets the letters, lines and grids.")
    ] = YOUNGEST,
    levels: Annotated[
        int,
        typer.Option(metavar="N", help="Sheets for 2 or 3 abilities. Only the key says which is which."),
    ] = 1,
    versions: Annotated[int, typer.Option(metavar="N", help="The same words on other grids, marked A, B...")] = 1,
    hints: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND", help="bank, clues, jumbles or both (bank and clues). Repeat for a sheet of each."),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="5x5", help="Of each grid. Default: by age and words.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="letter or a4.")] = "letter",
    together: Annotated[bool, typer.Option("--together", help="One list, even if the file has weeks.")] = False,
    site: Annotated[bool, typer.Option("--site", help="The same puzzles to play in a browser, as well.")] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of the file, if its accents look wrong.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other grids.")] = 1,
) -> None:
    """Make worksheets and a teacher's key from a file of words."""
    options = SheetOptions(
        file=file,
        title=title,
        language=language.strip().lower(),
        kind=kind,
        age=age,
        levels=levels,
        versions=versions,
        hints=list(dict.fromkeys(way.strip() for typed in hints or ["auto"] for way in typed.split(","))),
        size=size,
        paper=paper,
        together=together,
        site=site,
        encoding=encoding,
        seed=seed,
    )
    _check(options)
    try:
        _make(*config_for(options), out or Path("output", file.stem), options)
    except PuzzlemillError as error:
        # Each level and kind of hint is a section, with the same faults.
        raise type(error)(*dict.fromkeys(in_words(problem, options.language) for problem in error.problems)) from None


def _check(options: SheetOptions) -> None:
    if not options.file.is_file():
        raise InputError(
            f"There is no file called {options.file} in {Path.cwd()}. Save your words there, or give its full name."
        )
    taking_words = [name for name in KINDS if "hide" in settings_of(name).keys]
    if options.kind not in taking_words:
        raise InputError(f"--kind: should be one of {', '.join(taking_words)}, not '{clipped(options.kind)}'.")
    if options.language not in LANGUAGES:
        raise InputError(f"--language: should be one of {', '.join(LANGUAGES)}, not '{clipped(options.language)}'.")
    if options.levels > 1 and len(options.hints) > 1:
        raise InputError("--hints: with --levels, give one or none, as each level shows the words in its own way.")


def _make(config: dict[str, Any], lists: Lists, folder: Path, options: SheetOptions) -> None:
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.pool import available_cores
    from puzzlemill.runs import run as runs

    console = Console(as_json=False, dry_run=False)

    def finished(batch: Batch) -> None:
        console.close()
        for title, tiles in lists.items():
            print(f"Hid {counted(len(tiles), 'word')}{title and f' for {title}'}: {', '.join(tiles)}.")
        pages = counted(batch.pages or 0, "page")
        print(f"Print {batch.folder / 'book.pdf'}. It has {pages}: the sheets first, and then your key.")
        if options.levels > 1:
            print("Each list's easiest sheet comes first. The key gives every sheet's level and page.")
        if options.site:
            print(f"To play them, open {batch.folder / 'site' / 'archive.html'}, or give the class its whole folder.")

    reporter = replace(
        console.reporter(terse=False),
        warn=lambda told: console.warn(in_words(as_problem(told), options.language)),
        finished=finished,
    )
    try:
        runs.run(config_from(config), Options(folder, available_cores()), reporter)
    finally:
        console.close()
