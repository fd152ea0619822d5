"""Forms with no columns: an entry a line, a word and its definition, or words with spaces between."""

import re

from puzzlemill.errors import clipped
from puzzlemill.words.reader.entries import CLUE_MARK, LINKING_WORDS, MARKER, entry, is_sentence, most
from puzzlemill.words.reader.found import Reading, Row
from puzzlemill.words.reader.headers import NUMBERED
from puzzlemill.words.reader.headings import has_counts, rank_of, take_heading

SPACED = "with spaces between"


def _defined(line: str) -> tuple[str, str] | None:
    """A word and its definition, where only a change of case shows where the word ends."""
    parts = MARKER.sub("", line).split(" ")
    if parts[0].isupper() and len(parts[0]) > 1:
        end = next((at for at, part in enumerate(parts) if not part.isupper() or len(part) == 1), 0)
    elif parts[0].islower():
        end = next((at for at, part in enumerate(parts) if part[:1].isupper() or part[:1] in "(["), 0)
    else:
        end = int(len(parts) > 2 and parts[1][:1].isupper() and parts[2][:1].islower() and line.endswith("."))
    word, rest = " ".join(parts[:end]), " ".join(parts[end:]).strip()
    if not 0 < end < 4 or " " not in rest or rest.isupper() or re.search(r"[\t,;|:=\d]| [-–—]$", word):
        return None
    return None if CLUE_MARK.match(f" {rest}") or re.match(r"\S*[\t;|]|[,\"]", rest) else (word, rest)


def are_definitions(sample: list[str]) -> bool:
    lines = [line for line in sample if not NUMBERED.fullmatch(line)]
    found = (None if "\t" in line else _defined(line) for line in lines)
    return len(lines) > 1 and most((pair and " " not in pair[0] for pair in found), 0.6)


def read_definitions(rows: list[Row], reading: Reading) -> None:
    reading.form = "one at the start of each line"
    for row in rows:
        text = row.cells[0]
        if defined := _defined(text):
            reading.entries.append(entry(row.line, *defined))
        elif (first := text.split(" ")[0]).isupper() and first.isalpha() and len(first) > 1 and not text.isupper():
            reading.entries.append(entry(row.line, first, text[len(first) :].lstrip(" -–—=")))
        elif rank_of(text) or is_sentence(entry(row.line, text).text):
            take_heading(row, reading)
        else:
            reading.entries.append(entry(row.line, text))


def read_lines(rows: list[Row], reading: Reading) -> None:
    """Each row has one cell."""
    lines = [row.cells[0] for row in rows]
    spaced = _are_spaced(lines)
    if _are_sentences(lines, spaced):
        line, (text,) = next(row for row in rows if " " in row.cells[0])
        raise reading.refusal(
            line,
            f"is '{clipped(text)}' several words, or a word and its clue? "
            "Put commas between words, or a dash before each clue: otter - It swims.",
        )
    if spaced:
        reading.form = SPACED
        reading.entries += [entry(row.line, word) for row in rows for word in row.cells[0].split()]
    else:
        reading.form = "each with a count, which is not used" if has_counts(rows) else "one to a line"
        reading.entries += [entry(row.line, row.cells[0]) for row in rows]


def _are_spaced(lines: list[str]) -> bool:
    """Whether every line has more words than a phrase. The last may be short."""
    fewest = 3 if len(lines) > 1 else 4
    full = lines[:-1] or lines
    return all(line.count(" ") + 1 >= fewest and re.sub("[ '’]", "", line).isalpha() for line in full)


def _are_sentences(lines: list[str], spaced: bool) -> bool:
    if not spaced:
        return most(line[-1] == "." and line.count(" ") > 2 and not CLUE_MARK.search(line) for line in lines)
    rests = [line.lower().split()[1:] for line in lines]
    if len(lines) < 2 or not most(map(LINKING_WORDS.intersection, rests)):
        return False
    # A list of first words has THE and OF too, but once each, and in long or even lines.
    links = [word for rest in rests for word in rest if word in LINKING_WORDS]
    if len(links) > len(set(links)) + len(lines) // 10:
        return True
    ragged = len({len(rest) for rest in rests[:-1]}) > 1
    return max(map(len, rests)) < 7 and (ragged or all(map(LINKING_WORDS.intersection, rests)))
