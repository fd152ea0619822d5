"""`words`, `verify` and `preflight`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from puzzlemill.cli.console import say, say_read, warn
from puzzlemill.errors import CheckError, InputError, counted, suggestion

MOST_SHOWN = 50


def words(
    config: Annotated[Path, typer.Argument(help="A YAML config.")],
    why: Annotated[str | None, typer.Option(metavar="WORD", help="Say why one word counts or does not.")] = None,
) -> None:
    """Print the words that count, each marked common or bonus."""
    from puzzlemill.config.load import load_config

    settings = load_config(config)

    from puzzlemill.cli.why import explain, explain_for_ghost
    from puzzlemill.edition.plan import plan_for
    from puzzlemill.edition.prepared import Prepared
    from puzzlemill.report import Reporter
    from puzzlemill.words.lexicon import COMMON, LISTED

    reporter = Reporter(say, warn).once()
    plan = plan_for(settings, reporter.warn, reporter.note)
    if settings.ghost and not settings.sections:
        from puzzlemill.ghost.words import load_ghost_words
        from puzzlemill.products.ghost.stage import ghost_choice

        choice = ghost_choice(plan.choice, settings.ghost)
        if why is not None:
            print(explain_for_ghost(why, choice))
        else:
            playable = load_ghost_words(choice)
            say_read(playable.understood, playable.warnings)
            _print_words(playable.summary, playable.names[1:], playable.common[1:].tolist())
    elif why is not None:
        print(explain(why, plan.choice))
    else:
        lexicon = Prepared(plan, 1, reporter).lexicon
        counting = lexicon.having(LISTED)
        names = [lexicon.names[number] for number in counting.tolist()]
        _print_words(lexicon.summary, names, (lexicon.traits[counting] & COMMON != 0).tolist())


def _print_words(summary: str, names: list[str], common: list[bool]) -> None:
    say(summary)
    rows = zip(names, common, strict=True)
    print("\n".join([f"{word}\t{'common' if is_common else 'bonus'}" for word, is_common in rows]))


def _fail_on(problems: Iterable[str], subject: Path) -> None:
    count = 0
    for count, problem in enumerate(problems, 1):
        if count <= MOST_SHOWN:
            print(problem)
    if count > MOST_SHOWN:
        raise CheckError(f"{subject}: {counted(count, 'problem')}, the first {MOST_SHOWN} shown.")
    if count:
        raise CheckError(f"{subject}: {counted(count, 'problem')}.")


def verify(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")]) -> None:
    """Check that a folder's puzzles and files are right.

    Every puzzle is solved again, and every file is compared with what its run wrote.
    """
    from puzzlemill.runs.verify import Verification

    if folder.is_file():
        raise InputError(f"{folder} is a file. Name a folder that `puzzlemill run` wrote, such as output/my.")
    verification = Verification()
    _fail_on(verification.problems(folder), folder)
    puzzles = f"{counted(verification.puzzles, 'puzzle')} and " if verification.puzzles else ""
    print(f"{folder}: {puzzles}{counted(verification.files, 'file')} verified.")


def preflight(
    pdf: Annotated[Path, typer.Argument(help="A book's interior, or with --cover-of its cover.")],
    printer: Annotated[str, typer.Option(metavar="NAME", help="kdp, lulu or home.")],
    paper: Annotated[str, typer.Option(metavar="COLOUR", help="white or cream.")] = "white",
    large_print: Annotated[bool, typer.Option("--large-print", help="Require 16 pt type.")] = False,
    cover_of: Annotated[
        Path | None, typer.Option(metavar="INTERIOR", help="Check the PDF as the cover of this book.")
    ] = None,
) -> None:
    """Check a PDF against a printer's published rules."""
    from puzzlemill.printing.printers import PRINTERS, Paper

    for option, typed, known in (("--printer", printer, tuple(PRINTERS)), ("--paper", paper, ("white", "cream"))):
        if typed.lower() not in known:
            raise InputError(f"{option} '{typed}' is not known; {suggestion(typed, known)}")
    if cover_of and large_print:
        raise InputError("--large-print is a rule for the interior. Leave it out with --cover-of.")

    from puzzlemill.printing.cover import preflight_cover
    from puzzlemill.printing.preflight import preflight as check
    from puzzlemill.printing.preflight import trim_and_pages

    rules = PRINTERS[printer.lower()]
    colour: Paper = "cream" if paper.lower() == "cream" else "white"
    if cover_of:
        trim, pages = trim_and_pages(cover_of, rules)
        problems = preflight_cover(pdf, rules, trim, pages, colour)
    else:
        problems = check(
            pdf,
            rules,
            colour,
            large_print,
            advise=lambda advice: say(f"Advice: {advice}"),
            warn=lambda warning: say(f"Warning: {warning}"),
        )
        if problems and "cover" in pdf.name.lower():
            say(f"{pdf.name} was checked as the inside of a book. For a cover, add --cover-of and the book's PDF.")
    _fail_on(problems, pdf)
    print(f"{pdf} keeps the published rules for {printer.lower()}.")
