"""`solve`."""

import sys
import textwrap
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill import limits
from puzzlemill.cli.console import (
    AccentsOption,
    EncodingOption,
    JsonOption,
    KeepLettersOption,
    MinLengthOption,
    WordsOption,
    print_json,
    say_read,
    warn,
)
from puzzlemill.errors import InputError, counted
from puzzlemill.grids.grid import points
from puzzlemill.grids.shape import Rows


def solve(
    grid: Annotated[list[str] | None, typer.Argument(help="Rows joined by /, such as PERS/LATG/SINE/TERS.")] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score a grid a line; - reads them from a pipe.")
    ] = None,
    words: WordsOption = "en-US",
    min_length: MinLengthOption = 3,
    family_safe: Annotated[bool, typer.Option(help="Leave out offensive and unpleasant words.")] = True,
    q: Annotated[str, typer.Option("--q", metavar="MODE", help="tile: Q is Qu. adjacent: Q is plain.")] = "tile",
    accents: AccentsOption = "fold",
    encoding: EncodingOption = None,
    keep_letters: KeepLettersOption = "",
    as_json: JsonOption = False,
) -> None:
    """Find every word on a grid."""
    if (grid and batch) or not (grid or batch) or (batch and as_json):
        raise InputError(
            "Give one grid, such as PERS/LATG/SINE/TERS; or --batch FILE, which prints a table and no JSON."
        )
    from puzzlemill.grids.typed import parse_grid
    from puzzlemill.words.choice import named_choice
    from puzzlemill.words.files import decode, read_bytes, read_stream, unpack

    typed: Any = q.lower(), accents.lower()
    choice = named_choice(words, typed[1], encoding, keep_letters)
    modes = typed[0], choice.tiles, choice.kept
    if batch:
        most = limits.GRID_FILE_BYTES
        data = read_stream(sys.stdin.buffer, "standard input", most) if str(batch) == "-" else read_bytes(batch, most)
        text = decode(unpack(data, batch.name, most), batch.name, choice.encoding, warn)
    else:
        rows = parse_grid(" ".join(grid or ()), *modes)

    from puzzlemill.api import solved_by, solver_for
    from puzzlemill.grids.batch import score_lines

    solver = solver_for(choice, min_length, family_safe, typed[0])
    say_read(solver.lexicon.understood, solver.lexicon.warnings)
    if batch:
        sys.stdout.writelines(score_lines(text, solver, *modes))
        return
    solved = solved_by(solver, rows)
    if as_json:
        print_json({"words": solved.words, "score": solved.score})
        return
    print(_drawn(rows))
    for length, group in groupby(sorted(solved.words, key=len, reverse=True), len):
        found = list(group)
        print(f"\n{length} letters, {counted(points(found[0]), 'point')} each ({len(found)})")
        print(textwrap.fill(" ".join(found), 78, initial_indent="  ", subsequent_indent="  "))
    print(f"\n{counted(len(solved.words), 'word')}, {counted(solved.score, 'point')}")


def _drawn(rows: Rows) -> str:
    rule = "+" + "---+" * len(rows[0])
    shown = {"QU": "Qu", None: ""}
    lines = ("|" + "".join(f" {shown.get(tile, tile):<2}|" for tile in row) for row in rows)
    return "\n".join([rule, *(f"{line}\n{rule}" for line in lines)])
