"""CSV that opens right in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from puzzlemill.kinds.record import Record
from puzzlemill.kinds.registry import DEFAULT_KIND
from puzzlemill.products.contents import Contents

COLUMNS = ("number", "id", "date", "section", "difficulty", "theme", "grid", "featured", "common_words", "common_score")
COLUMNS += ("hidden", "spellings", "clues", "common", "bonus", "featured_clue", "kind")  # type: ignore[assignment]


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def _id_as_text(puzzle_id: str) -> str:
    """A spreadsheet would round an id of 16 digits, and take one with an e for a power of ten."""
    return f"'{puzzle_id}" if re.fullmatch(r"\d+(e\d+)?", puzzle_id) else puzzle_id


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]], credit: str) -> None:
    """The credit has a last column, and stands on the first row."""
    # Excel takes a file with no byte-order mark for Windows-1252.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*header, "credit"])
        for row in rows:
            writer.writerow(map(_as_text, [*row, credit]))
            credit = ""


def _row_with_topic(record: Record) -> list[object]:
    topic = record.get("topic") or {"title": "", "name": "", "text": ""}
    return [*_row(record), topic["title"], topic["name"], topic["text"]]


def _row(record: Record) -> list[object]:
    texts = (
        "; ".join(f"{word}: {text}" for word, text in texts.items()) for texts in (record["spellings"], record["clues"])
    )
    return [
        *(record["number"], _id_as_text(record["id"]), record["date"]),
        *(record["section"], record["difficulty"], record["theme"]),
        "/".join("".join(tile or "." for tile in row) for row in record["grid"]),
        *(record["featured"], len(record["common"]), record["common_score"], " ".join(record["hidden"])),
        *texts,
        *(" ".join(record["common"]), " ".join(record["bonus"])),
        *(record.get("featured_clue"), record.get("kind", DEFAULT_KIND)),
    ]


def export(folder: Path, contents: Contents) -> None:
    columns, row = list(COLUMNS), _row
    if any(section.promises.topics for section, _ in contents.sections):
        columns, row = [*COLUMNS, "topic_title", "topic_name", "topic_text"], _row_with_topic
    write_csv(folder / "puzzles.csv", columns, map(row, contents.records()), contents.credit)
