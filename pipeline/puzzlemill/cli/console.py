"""Messages, and the options that several commands share."""

import contextlib
import json
import sys
from typing import Annotated

import typer

from puzzlemill.problems import Problem

WordsOption = Annotated[
    str, typer.Option("--words", metavar="LIST", help="en-US, en-GB, en-large, es, fr, de or a file.")
]
MinLengthOption = Annotated[int, typer.Option(metavar="N", help="The shortest word that counts.")]
AccentsOption = Annotated[str, typer.Option(metavar="MODE", help="fold makes É an E; keep does not.")]
EncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of files that are not Unicode, such as cp1250 or mac_roman.")
]
KeepLettersOption = Annotated[str, typer.Option(metavar="LETTERS", help="Letters that keep their accent, such as Ñ.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def say(message: str | Problem) -> None:
    """Messages go to standard error, and results to standard output."""
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr)


def say_read(understood: list[str], warnings: list[str]) -> None:
    """How the user's files of words were read."""
    for line in understood:
        say(line)
    for warning in warnings:
        warn(warning)


def warn(message: str | Problem) -> None:
    say(f"Warning: {message}")


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str))
