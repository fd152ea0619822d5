"""Rows with no header. The file has one form, which is found from all its rows; with two fair ones, it is asked."""

import re

from puzzlemill.errors import some
from puzzlemill.words.reader.draft import Draft, Row
from puzzlemill.words.reader.marks import LINKING_WORDS, MARKER, content, entry, is_sentence, most, parted, rank_of
from puzzlemill.words.reader.parts import ANY_ARTICLE
from puzzlemill.words.reader.table import Reading

SPACED = "with spaces between"


def read_lines(rows: list[Row], draft: Draft) -> None:
    rows = [row if row.typed.isalpha() else row._replace(cells=content(row.cells)) for row in rows]
    if numbers := [row.line for row in rows if not row.cells]:
        draft.warn(f"only numbers on line {some(numbers)}.")
    rows = [row for row in rows if row.cells]
    led = [row for row in rows if len(row.cells) > 1 and row.cells[0].lower() in ANY_ARTICLE]
    for row in led if 2 * len(led) > len(rows) > 1 else []:  # a column of articles
        row.cells[:2] = [" ".join(row.cells[:2])]
    if any(len(row.cells) > 1 for row in rows):
        _read_cells(rows, draft)
    elif rows:
        _read_single(rows, draft)


def _ask(row: Row, parts: list[str], draft: Draft) -> None:
    """Ask whether a row's parts are words, or a word and its clue."""
    if len(parts) == 1 or (len(row.cells) == 1 and (parted(row.text)[1] or row.text[0] == '"')):
        draft.entries.append(entry(row.line, row.text))
        return
    if parts[0].lower() in ANY_ARTICLE and parts[2:]:
        parts = [" ".join(parts[:2]), *parts[2:]]
    header = " (a first row of `Word,Clue` says so of every row)" if row.cells[1:] else ""
    clue = (", " if header else " ").join(parts[1:])
    ways = [Reading(f"a word and its clue{header}", f"{parts[0]} - {clue}", [entry(row.line, parts[0], clue)])]
    ways.append(Reading("several words", "\n".join(parts), [entry(row.line, part) for part in parts]))
    if not header:
        ways.append(Reading("one phrase to hide", f'"{row.text}"', [entry(row.line, row.text)]))
    draft.ask(row, *ways)


def _read_cells(rows: list[Row], draft: Draft) -> None:
    """A second column of phrases is clues, and any other table is all words."""
    pairs = [row for row in rows if len(row.cells) > 1]
    seconds, is_narrow = [MARKER.sub("", row.cells[1]) for row in pairs], all(len(row.cells) == 2 for row in pairs)
    phrases = 2 * sum(" " in second or second[:1].isdigit() for second in seconds) - len(pairs)  # above 0 if most are
    capitals = (row.cells[0].islower() and " " in row.cells[1] and row.cells[1][0].isupper() for row in pairs)
    is_worded = any(map(is_sentence, seconds)) or any(capitals)
    has_clues = phrases >= 0 and (is_worded or (phrases > 0) + is_narrow + draft.is_table > 1)
    sentences = sum(is_sentence(MARKER.sub("", cell)) for row in pairs for cell in row.cells[1:])
    are_pairs = is_narrow and (is_worded or all(row.cells[1:] or parted(row.text)[1] for row in rows))
    is_unclear = 2 * sentences >= len(pairs) + (not is_narrow) or phrases > 0 or are_pairs
    if len(rows) == 1:
        has_clues, is_unclear = is_narrow and seconds[0].count(" ") > 1, False
    if most(all(parted(MARKER.sub("", cell))[1] for cell in row.cells) for row in pairs):
        has_clues = is_unclear = False  # each cell has its own clue
    is_printed = set(seconds) <= {"common", "bonus"}  # by `puzzlemill words`
    draft.form = "from the first column" if is_printed or has_clues else "several to a line"
    for row in rows:
        if is_printed or has_clues:
            draft.entries.append(entry(row.line, row.cells[0], "" if is_printed else ", ".join(row.cells[1:])))
        elif is_unclear:
            _ask(row, row.cells, draft)
        else:
            draft.entries += [entry(row.line, cell) for cell in row.cells if not rank_of(cell)]
            for heading in filter(rank_of, row.cells):
                draft.take_heading(row.line, heading)


def _read_single(rows: list[Row], draft: Draft) -> None:
    """Each row is an entry, unless all have more words than a phrase. The last may be short."""
    lines, fewest = [row.cells[0] for row in rows], 2 if len(rows) > 1 else 3
    is_spaced = all(line.count(" ") >= fewest and re.sub("[ '’]", "", line).isalpha() for line in lines[:-1] or lines)
    is_unclear = _are_sentences(lines) if is_spaced else most(map(_runs_on, lines))
    is_unclear |= is_spaced and most(re.match(r"\S+  +\S+ \S", row.typed) for row in rows)  # a wide gap, then a clue
    draft.form = SPACED if is_spaced else "one to a line"
    for row, line in zip(rows, lines, strict=True):
        if is_unclear:
            _ask(row, re.split(r"(?<=\w)-(?=\w+ )| ", MARKER.sub("", line)), draft)
        else:
            draft.entries += [entry(row.line, word) for word in (line.split() if is_spaced else [line])]


def _runs_on(line: str) -> bool:
    """Whether a clue seems to follow the word with no mark between, or with only a hyphen."""
    words = MARKER.sub("", line).split() if " " in line else []
    is_long = len(words) > 3 and (line[-1] == "." or words[1] in ("a", "an", "the", "to"))
    return (is_long or bool(words[1:] and re.fullmatch(r"\w{3,}-\w+", words[0]))) and not parted(line)[1]


def _are_sentences(lines: list[str]) -> bool:
    rests, is_led = [line.lower().split()[1:] for line in lines], most(line.split()[0] in ANY_ARTICLE for line in lines)
    if is_led or len(lines) < 2 or not most(map(LINKING_WORDS.intersection, rests)):
        return is_led
    # A list of first words has THE and OF too, but once each, and in long or even lines.
    links = [word for rest in rests for word in rest if word in LINKING_WORDS]
    is_ragged = len({len(rest) for rest in rests[:-1]}) > 1
    is_short = max(map(len, rests)) < 7 and (is_ragged or all(map(LINKING_WORDS.intersection, rests)))
    return is_short or len(links) > len(set(links)) + len(lines) // 10
