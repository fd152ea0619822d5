"""ghost.json, and the opening table as CSV and Markdown."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from puzzlemill.ghost.analysis import Analysis, Opening
from puzzlemill.ghost.players import SKILLS
from puzzlemill.ghost.super_lesson import EverydaySuperghost
from puzzlemill.ghost.supersheet import SuperSheet
from puzzlemill.products.exports.seats import seats_as_json
from puzzlemill.products.exports.spreadsheet import write_csv

FORMAT = 1
_FACTS = "fragment", "winner", "winning_letters", "challenge_word", "length_of_play"
COLUMNS = (*_FACTS, *(f"beats_skill_{level}" for level in SKILLS))


def _strategy(sheet: SuperSheet) -> dict[str, Any]:
    return sheet.first._asdict() | {"steps": {at: step._asdict() for at, step in sheet.steps.items()}}


def _everyday_super(everyday: EverydaySuperghost) -> dict[str, Any]:
    opening = {"": everyday.opening} if everyday.opening else {}
    lines = sorted((opening | everyday.replies | everyday.lesson.lines).items())
    return {
        "lines": {faced: _strategy(line.sheet) | {"escapes": line.escapes} for faced, line in lines},
        "first_page": {"opening": everyday.lesson.opening, "lines": list(everyday.lesson.lines)},
    }


def _opening(analysis: Analysis, opening: Opening) -> dict[str, Any]:
    move, is_ghost = opening.move, analysis.solution.variant == "ghost"
    # In Superghost a letter does not name a reply, since it could go on either end.
    replies = sorted((reply.letter if is_ghost else reply.fragment, reply) for reply in opening.winning_replies)
    entry: dict[str, Any] = {"wins": move.wins}
    if move.wins:
        entry["sheet"] = move.sheets.get("fewest", [])
        entry["easiest_sheet"] = move.sheets.get("easiest", [])
        entry["best_tries"] = [reply.letter if is_ghost else reply.fragment for reply in opening.replies[:3]]
    else:
        entry["replies"] = {name: reply.sheets.get("fewest", []) for name, reply in replies}
        entry["easiest_replies"] = {name: reply.sheets.get("easiest", []) for name, reply in replies}
    entry["chances"] = move.chances
    line = opening.everyday
    entry["everyday"] = asdict(line) if line else None
    if sheet := analysis.super_sheets.get(move.fragment):
        entry["strategy"] = _strategy(sheet)
    if analysis.second_name:
        entry["wins_under_both"] = move.under_both
        entry["replies_under_both"] = [name for name, reply in replies if reply.under_both]
        entry["everyday_under_both"] = line is not None and analysis.holds_under_both(line)
    return entry


def as_json(analysis: Analysis) -> dict[str, Any]:
    solution = analysis.solution
    seats = {"seats": seats_as_json(analysis.seat_sheets)} if analysis.players > 2 else {}
    everyday = {"everyday_superghost": _everyday_super(analysis.everyday_super)} if analysis.everyday_super else {}
    return {
        "format": FORMAT,
        "variant": solution.variant,
        "min_length": analysis.min_length,
        "list": analysis.list_name,
        "credit": analysis.credit,
        "also_check": analysis.second_name,
        "words": solution.words.size,
        "positions": solution.reachable,
        "winner": solution.winner(),
        "openings": {opening.move.fragment: _opening(analysis, opening) for opening in analysis.openings},
        "players": analysis.players,
        **seats,
        **everyday,
    }


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&#~])", r"\\\1", text)


def _as_markdown(analysis: Analysis, depth: int) -> str:
    """The opening table for people to read, and so in the pages' language."""
    say, solution = analysis.say, analysis.solution
    names = [*(say(f"md_{name}") for name in _FACTS), *(say("md_beats_skill", skill=level) for level in SKILLS)]
    lines = [
        "# " + say(f"md_title_{solution.variant}"),
        "",
        say("md_holds_for", list=_markdown(analysis.printed_name), min_length=analysis.min_length),
        say(f"md_{solution.winner()}_wins"),
        say("md_skills_key"),
        "",
        "| " + " | ".join(names) + " |",
        "|" + " --- |" * len(names),
    ]
    for row in analysis.printed_table(depth):
        texts = row.fragment, say(f"md_{row.winner}"), " ".join(row.winning_letters), row.challenge_word
        chances = (say("chances", chances=say.number(chance * 100, 1)) for chance in row.chances)
        lines.append("| " + " | ".join([*map(_markdown, texts), str(row.letters_left), *chances]) + " |")
    if analysis.credit:
        lines += ["", analysis.credit]
    return "\n".join(lines) + "\n"


def export(folder: Path, analysis: Analysis, depth: int) -> None:
    (folder / "ghost.json").write_bytes((json.dumps(as_json(analysis), ensure_ascii=False, indent=1) + "\n").encode())
    write_csv(
        folder / "ghost.csv",
        COLUMNS,
        ([*row[:2], " ".join(row.winning_letters), *row[3:5], *row.chances] for row in analysis.table(depth)),
        analysis.credit,
    )
    (folder / "ghost.md").write_bytes(_as_markdown(analysis, depth).encode())
