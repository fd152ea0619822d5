"""ghost.json, and the opening table as CSV and Markdown."""

import json
import re
from pathlib import Path
from typing import Any

from puzzlemill.export.spreadsheet import write_csv
from puzzlemill.ghost.players import SKILLS
from puzzlemill.ghost.study import Opening, Study

FORMAT = 1
COLUMNS = (
    "fragment",
    "winner",
    "winning_letters",
    "challenge_word",
    "length_of_play",
    *(f"beats_skill_{level}" for level in SKILLS),
)


def _opening(study: Study, opening: Opening) -> dict[str, Any]:
    line, is_ghost = opening.line, study.solution.variant == "ghost"
    # In Superghost a letter does not name a reply, since it could go on either end.
    replies = sorted((reply.letter if is_ghost else reply.fragment, reply) for reply in opening.winning_replies)
    entry: dict[str, Any] = {"wins": line.wins}
    if line.wins:
        entry["sheet"] = line.sheets.get("fewest", [])
        entry["easiest_sheet"] = line.sheets.get("easiest", [])
        entry["best_tries"] = [reply.letter if is_ghost else reply.fragment for reply in opening.replies[:3]]
    else:
        entry["replies"] = {name: reply.sheets.get("fewest", []) for name, reply in replies}
        entry["easiest_replies"] = {name: reply.sheets.get("easiest", []) for name, reply in replies}
    entry["chances"] = line.chances
    if study.second_name:
        entry["wins_under_both"] = line.under_both
        entry["replies_under_both"] = [name for name, reply in replies if reply.under_both]
    return entry


def as_json(study: Study) -> dict[str, Any]:
    solution = study.solution
    return {
        "format": FORMAT,
        "variant": solution.variant,
        "min_length": study.min_length,
        "list": study.list_name,
        "also_check": study.second_name,
        "words": solution.words.size,
        "positions": solution.reachable,
        "winner": solution.winner(),
        "openings": {opening.line.fragment: _opening(study, opening) for opening in study.openings},
    }


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&#~])", r"\\\1", text)


def export(folder: Path, study: Study, depth: int) -> None:
    (folder / "ghost.json").write_bytes((json.dumps(as_json(study), ensure_ascii=False, indent=1) + "\n").encode())
    rows = list(study.table(depth))
    write_csv(
        folder / "ghost.csv",
        COLUMNS,
        ([*row[:2], " ".join(row.winning_letters), *row[3:5], *row.chances] for row in rows),
    )
    lines = [
        f"# {study.solution.variant.capitalize()} opening table",
        "",
        f"For {_markdown(study.list_name)}, with words of {study.min_length} or more letters.",
        f"The {study.solution.winner()} player wins.",
        "Each skill column is the chance that whoever made the fragment beats a player of that skill.",
        "",
        "| " + " | ".join(name.replace("_", " ") for name in COLUMNS) + " |",
        "|" + " --- |" * len(COLUMNS),
    ]
    for row in rows:
        texts = (
            study.printable(row.fragment),
            row.winner,
            " ".join(row.winning_letters),
            study.printable(row.challenge_word),
        )
        lines.append(
            "| "
            + " | ".join([*map(_markdown, texts), str(row.letters_left), *(f"{chance:.1%}" for chance in row.chances)])
            + " |"
        )
    (folder / "ghost.md").write_bytes(("\n".join(lines) + "\n").encode())
