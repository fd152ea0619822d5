"""ipuz files, the open format that puzzle apps read."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

from puzzlemill.grids.record import Record


def as_ipuz(record: Record) -> dict[str, Any]:
    puzzle: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "uniqueid": record["id"],
        "title": escape(f"{record['section']} {record['number']}", quote=False),  # ipuz reads a title as HTML
        "origin": "puzzlemill",
        "dimensions": {"width": len(record["grid"][0]), "height": len(record["grid"])},
        "puzzle": record["grid"],
        "solution": record["common"],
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
