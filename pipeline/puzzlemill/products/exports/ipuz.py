"""ipuz files, the open format that puzzle apps read."""

import json
from html import escape
from pathlib import Path
from typing import Any

from puzzlemill.edition.plan import ipuz_refusal
from puzzlemill.errors import InputError
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.view import View, Wording
from puzzlemill.products.contents import Contents
from puzzlemill.words.language import ENGLISH


def as_ipuz(record: Record, view: View, wording: Wording, credit: str) -> dict[str, Any]:
    if view.shown != view.tiles:
        raise InputError(ipuz_refusal(f"puzzle {record['number']}", record["kind"]))
    paths = {word: view.path(word) for word in view.words}
    is_listed = view.in_lines and bool(view.prompts[0].bank)
    puzzle: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "uniqueid": record["id"],
        "title": escape(
            view.heading.title or f"{record['section']} {record['number']}", quote=False
        ),  # ipuz reads a title as HTML
        "origin": "puzzlemill",
        "dimensions": {"width": len(record["grid"][0]), "height": len(record["grid"])},
        "puzzle": record["grid"],
        # A list of words would do, but PyPI's validator refuses any list. Cells are [column, row], from 1.
        "solution": {word: {"cells": [[column + 1, row + 1] for row, column in path]} for word, path in paths.items()},
        "zigzag": not view.in_lines,
        "retrace": False,
        "showanswers": "during" if is_listed else "after",
        "misses": dict.fromkeys(view.bonus, escape(wording.label("bonus_word"), quote=False)),
    }
    if not view.scoring:
        puzzle["useall"] = view.play == "cover"  # the answers take in every letter of the grid
        puzzle["explanation"] = escape(view.rules.brief, quote=False)
        puzzle["intro"] = escape(
            ". ".join(line for prompt in view.prompts for line in (prompt.heading, *prompt.lines())), quote=False
        )
    if view.message:
        puzzle["explanation"] += escape(f" {view.prompts[-1].heading}: {view.message}", quote=False)
    if view.star and view.star.clue:
        puzzle["intro"] = escape(f"{view.star.clue} ({len(view.star.word)})", quote=False)
    if credit:
        puzzle["notes"] = escape(credit, quote=False)
    if level := record["difficulty"]:
        puzzle["difficulty"] = level if wording.language == ENGLISH else escape(wording.label(level), quote=False)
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
