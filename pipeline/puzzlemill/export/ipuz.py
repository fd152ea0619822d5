"""ipuz files, the open format that puzzle apps read."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

from puzzlemill.kinds.record import Record, common_paths


def as_ipuz(record: Record) -> dict[str, Any]:
    paths = common_paths(record)
    puzzle: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "uniqueid": record["id"],
        "title": escape(f"{record['section']} {record['number']}", quote=False),  # ipuz reads a title as HTML
        "origin": "puzzlemill",
        "dimensions": {"width": len(record["grid"][0]), "height": len(record["grid"])},
        "puzzle": record["grid"],
        # A list of words would do, but PyPI's validator refuses any list. Cells are [column, row], from 1.
        "solution": {word: {"cells": [[column + 1, row + 1] for row, column in path]} for word, path in paths.items()},
        "zigzag": True,
        "retrace": False,
        "showanswers": "after",
        "misses": dict.fromkeys(record["bonus"], "A bonus word"),
    }
    if record["difficulty"]:
        puzzle["difficulty"] = record["difficulty"]
    if record["date"]:
        year, month, day = record["date"].split("-")
        puzzle["date"] = f"{month}/{day}/{year}"
    return puzzle


def export(folder: Path, records: Iterable[Record]) -> None:
    for record in records:
        (folder / "ipuz").mkdir(exist_ok=True)
        (folder / "ipuz" / f"puzzle-{record['number']:03}.ipuz").write_bytes(
            json.dumps(as_ipuz(record)).encode() + b"\n"
        )
