"""Rows with no header. The file has one form, which is found from all its rows; with two fair ones, it is asked."""

import re
from collections.abc import Callable

from puzzlemill.errors import some
from puzzlemill.words.reader.draft import Draft, Row
from puzzlemill.words.reader.marks import (
    LINKING_WORDS,
    MARKER,
    NUMBER,
    content,
    entry,
    is_sentence,
    most,
    parted,
    rank_of,
)
from puzzlemill.words.reader.parts import ANY_ARTICLE
from puzzlemill.words.reader.table import Reading

SPACED = "with spaces between"


def read_lines(rows: list[Row], draft: Draft) -> None:
    rows = [
        row if row.cells[0].isalpha() and len(row.cells) == 1 else row._replace(cells=content(row.cells))
        for row in rows
    ]
    if numbers := [row.line for row in rows if not row.cells]:
        draft.warn(f"only numbers on line {some(numbers)}.")
    rows = [row for row in rows if row.cells]
    if len(rows) > 1 and most(len(row.cells) > 1 and row.cells[0].lower() in ANY_ARTICLE for row in rows):
        rows = [
            row._replace(cells=[" ".join(row.cells[:2]), *row.cells[2:]])
            if row.cells[0].lower() in ANY_ARTICLE
            else row
            for row in rows
        ]
    if any(len(row.cells) > 1 for row in rows):
        _read_cells(rows, draft)
    elif rows:
        _read_single(rows, draft)


def _ask_each(rows: list[Row], draft: Draft, split: Callable[[Row], list[str]], joint: str) -> None:
    for row in rows:
        first, *rest = parts = split(row)
        if not rest:
            draft.entries.append(entry(row.line, first))
            continue
        clue, whole = joint.join(rest), row.cells[0]
        ways = [Reading("a word and its clue", f"{first} - {clue}", [entry(row.line, first, clue)])]
        ways.append(Reading("several words", "\n".join(parts), [entry(row.line, part) for part in parts]))
        if len(row.cells) == 1:
            ways.append(Reading("one phrase to hide", f'"{whole}"', [entry(row.line, whole)]))
        draft.ask(row, *ways)


def _read_cells(rows: list[Row], draft: Draft) -> None:
    """A second column of phrases is clues, and any other table is all words."""
    pairs = [row for row in rows if len(row.cells) > 1]
    seconds = [MARKER.sub("", row.cells[1]) for row in pairs]
    is_narrow = all(len(row.cells) == 2 for row in pairs)
    phrases = 2 * sum(" " in second or second[:1].isdigit() for second in seconds) - len(pairs)  # above 0 if most are
    is_worded = any(
        is_sentence(second) or (" " in second and second[0].isupper() and row.cells[0].islower())
        for row, second in zip(pairs, seconds, strict=True)
    )
    has_clues = (phrases >= 0 and (is_worded or (is_narrow and draft.is_table))) or (
        phrases > 0 and (is_narrow or draft.is_table)
    )
    sentences = sum(is_sentence(MARKER.sub("", cell)) for row in pairs for cell in row.cells[1:])
    is_unclear = (
        2 * sentences >= len(pairs) + (not is_narrow) or phrases > 0 or (is_narrow and (pairs == rows or is_worded))
    )
    if len(rows) == 1:
        has_clues, is_unclear = is_narrow and seconds[0].count(" ") > 1, False
    if most(all(parted(MARKER.sub("", cell))[1] for cell in row.cells) for row in pairs):
        has_clues = is_unclear = False  # each cell has its own clue
    if set(seconds) <= {"common", "bonus"}:
        draft.form = "as `puzzlemill words` prints them"
        draft.entries += [entry(row.line, row.cells[0]) for row in rows]
    elif has_clues:
        draft.form = "from the first column and the rest of each row"
        draft.entries += [entry(row.line, row.cells[0], ", ".join(row.cells[1:])) for row in rows]
    elif is_unclear:
        _ask_each(rows, draft, lambda row: row.cells, ", ")
    else:
        draft.form = "several to a line"
        for row, cell in [(one, cell) for one in rows for cell in one.cells]:
            if rank_of(cell):
                draft.take_heading(row.line, cell)
            else:
                draft.entries.append(entry(row.line, cell))


def _read_single(rows: list[Row], draft: Draft) -> None:
    """Each row is an entry, unless all have more words than a phrase. The last may be short."""
    lines = [row.cells[0] for row in rows]
    fewest = 3 if len(lines) > 1 else 4
    is_spaced = all(
        line.count(" ") + 1 >= fewest and re.sub("[ '’]", "", line).isalpha() for line in lines[:-1] or lines
    )
    spread = lines[:: len(lines) // 5000 + 1]
    if _are_sentences(lines) if is_spaced else most(map(_runs_on, spread)):
        _ask_each(rows, draft, lambda row: re.split(r"(?<=\w)-(?=\w+ )| ", MARKER.sub("", row.cells[0])), " ")
    elif is_spaced:
        draft.form = SPACED
        draft.entries += [entry(row.line, word) for row in rows for word in row.cells[0].split()]
    else:
        has_counts = most((NUMBER.fullmatch(parted(line)[2]) for line in spread), 2 / 3)
        draft.form = "each with a count, which is not used" if has_counts else "one to a line"
        draft.entries += [entry(row.line, row.cells[0]) for row in rows]


def _runs_on(line: str) -> bool:
    """Whether a clue seems to follow the word with no mark between, or with only a hyphen."""
    text = MARKER.sub("", line)
    is_long = text.count(" ") > 2 and (
        text[-1] == "." or (bool(LINKING_WORDS.intersection(text.split()[1:2])) and text != line)
    )
    return (is_long or bool(re.match(r"\w{3,}-\w+ \w", text))) and not parted(text)[1] and text[0] != '"'


def _are_sentences(lines: list[str]) -> bool:
    if most(line.split()[0].lower() in ANY_ARTICLE - {"die"} for line in lines):
        return True
    rests = [line.lower().split()[1:] for line in lines]
    if len(lines) < 2 or not most(map(LINKING_WORDS.intersection, rests)):
        return False
    # A list of first words has THE and OF too, but once each, and in long or even lines.
    links = [word for rest in rests for word in rest if word in LINKING_WORDS]
    is_ragged = len({len(rest) for rest in rests[:-1]}) > 1
    is_short = max(map(len, rests)) < 7 and (is_ragged or all(map(LINKING_WORDS.intersection, rests)))
    return is_short or len(links) > len(set(links)) + len(lines) // 10
