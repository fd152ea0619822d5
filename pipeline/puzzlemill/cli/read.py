"""`read`: a file of words as it is understood, line by line."""

import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Annotated, cast

import typer

from puzzlemill.cli.console import AccentsOption, EncodingOption, JsonOption, KeepLettersOption, print_json, say, warn
from puzzlemill.errors import InputError, suggestion
from puzzlemill.problems import as_problem
from puzzlemill.words.choice import named_choice
from puzzlemill.words.files import read_bytes
from puzzlemill.words.language import ENGLISH, LANGUAGES
from puzzlemill.words.reader.parts import give_tiles
from puzzlemill.words.reader.read import read_table
from puzzlemill.words.reader.table import Table
from puzzlemill.words.spelling import Accents

WIDEST = 30  # characters; one long cell does not widen its column beyond this


def read(
    file: Annotated[Path, typer.Argument(help="Your words: a text file, a CSV, a workbook or a Word document.")],
    as_json: JsonOption = False,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="en, es, fr or de: whose articles to expect. Default: by the list.")
    ] = "",
    encoding: EncodingOption = None,
    accents: AccentsOption = "fold",
    keep_letters: KeepLettersOption = "Ñ",
) -> None:
    """Show a file of words as it is understood."""
    language = language.lower()
    if language and language not in LANGUAGES:
        raise InputError(f"--language: '{language}' is not known; {suggestion(language, LANGUAGES)}")
    choice = named_choice(file, cast(Accents, accents.lower()), encoding, keep_letters)
    table = read_table(read_bytes(file), Table(file.name), choice.encoding, every_sheet=True)
    give_tiles(table, replace(choice, own_language=language or ENGLISH).tiles, choice.keep_letters, language)
    if as_json:
        print_json(_as_json(table))
    else:
        print("\n".join(_aligned(_rows(table))))
    say(table.understood)
    for warning in map(as_problem, table.warnings):
        if warning.code != "folded_n":  # which was asked for, with --keep-letters
            warn(warning)
    if problems := table.problems():
        raise InputError(*problems)


def _as_json(table: Table) -> dict[str, object]:
    doubts = [
        {
            "line": line,
            "text": text,
            "readings": [way._asdict() | {"entries": [one._asdict() for one in way.entries]} for way in readings],
        }
        for line, text, *_, readings in table.doubts
    ]
    return {
        "entries": [entry._asdict() for entry in table.entries],
        "skipped": [{"line": line, "text": text, "why": why} for line, text, why, *_ in table.skipped],
        "doubts": doubts,
        "faults": [{"line": line, "text": text, "why": why} for line, text, why, *_ in table.faults],
        "warnings": list(map(str, table.warnings)),
    }


def _rows(table: Table) -> list[list[str]]:
    """Make a header, and a row for each entry or other line. The last column has its clue, or what became of it."""
    rows: list[tuple[int, str, str, str, str]] = list(table.entries)
    rows += [(line, "", text, "-", f"(skipped: {why})") for line, text, why, *_ in table.skipped]
    rows += [(line, "", text, "?", "(unclear)") for line, text, *_ in table.doubts]
    rows += [(line, "", text, "?", "(refused)") for line, text, *_ in table.faults]
    if not table.form.startswith("from the sheets"):  # each sheet counts its own lines
        rows.sort(key=lambda row: row[0])
    cells = [["line", "group", "typed", "tiles", "clue"], *([str(line or ""), *rest] for line, *rest in rows)]
    if not any(entry.group for entry in table.entries):
        cells = [[line, *rest] for line, _, *rest in cells]
    return [[_printable(cell) for cell in row] for row in cells]


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [min(WIDEST, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
