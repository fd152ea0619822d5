"""Messages, and the options that several commands share."""

import contextlib
import json
import sys
from typing import Annotated

import typer

WordsOption = Annotated[str, typer.Option("--words", metavar="LIST", help="en-US, en-GB, en-large or a file of words.")]
MinLengthOption = Annotated[int, typer.Option(metavar="N", help="The shortest word that counts.")]
AccentsOption = Annotated[str, typer.Option(metavar="MODE", help="fold makes É an E; keep does not.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def say(message: str) -> None:
    """Messages go to standard error, and results to standard output."""
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str))
