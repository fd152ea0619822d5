"""ipuz files, the open format that puzzle apps read."""

import json
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from puzzlemill.edition.plan import ipuz_refusal
from puzzlemill.errors import InputError
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.view import View, Wording
from puzzlemill.products.contents import Contents
from puzzlemill.words.language import ENGLISH

_as_html = partial(escape, quote=False)  # which is how ipuz reads its texts


def as_ipuz(record: Record, view: View, wording: Wording, credit: str) -> dict[str, Any]:
    if view.shown != view.tiles:
        raise InputError(ipuz_refusal(f"puzzle {record['number']}", record["kind"]))
    paths = {word: view.path(word) for word in view.words}
    is_listed = view.in_lines and bool(view.prompts[0].bank)
    puzzle: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "uniqueid": record["id"],
        "title": _as_html(view.heading.title or f"{record['section']} {record['number']}"),
        "origin": "puzzlemill",
        "dimensions": {"width": len(record["grid"][0]), "height": len(record["grid"])},
        "puzzle": record["grid"],
        # A list of words would do, but PyPI's validator refuses any list. Cells are [column, row], from 1.
        "solution": {word: {"cells": [[column + 1, row + 1] for row, column in path]} for word, path in paths.items()},
        "zigzag": not view.in_lines,
        "retrace": False,
        "showanswers": "during" if is_listed else "after",
        "misses": dict.fromkeys(view.bonus, _as_html(wording.label("bonus_word"))),
    }
    if not view.scoring:
        puzzle["useall"] = view.play == "cover"  # the answers take in every letter of the grid
        puzzle["explanation"] = _as_html(view.rules.brief)
        puzzle["intro"] = _as_html(". ".join(line for one in view.prompts for line in (one.heading, *one.lines())))
    if view.message:
        puzzle["explanation"] += _as_html(f" {view.prompts[-1].heading}: {view.message}")
    if view.star and view.star.clue:
        puzzle["intro"] = _as_html(f"{view.star.clue} ({len(view.star.word)})")
    if credit:
        puzzle["notes"] = _as_html(credit)
    if level := record["difficulty"]:
        puzzle["difficulty"] = level if wording.language == ENGLISH else _as_html(wording.label(level))
    if record["date"]:
        year, month, day = record["date"].split("-")
        puzzle["date"] = f"{month}/{day}/{year}"
    return puzzle


def export(folder: Path, contents: Contents) -> None:
    for record, view in contents.puzzles():
        (folder / "ipuz").mkdir(exist_ok=True)
        (folder / "ipuz" / f"puzzle-{record['number']:03}.ipuz").write_bytes(
            json.dumps(as_ipuz(record, view, contents.wording, contents.credit)).encode() + b"\n"
        )
