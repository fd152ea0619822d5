"""From text to rows: comments set aside, and the lines split at whatever parts the file's cells."""

import csv
import io
import re

from puzzlemill.words.reader import marks
from puzzlemill.words.reader.marks import CLUE_HEAD, MARKER, NUMBERED, TYPED, WORD_HEAD, is_sentence, most, parted
from puzzlemill.words.reader.parts import ANY_ARTICLE
from puzzlemill.words.reader.table import Row, Table, Unused

ERROR_VALUE = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!)")
_COMMENT = re.compile(rf"(?!{ERROR_VALUE.pattern})[ \t]*(?:#(?!\d+\W+\w|[,;])|//)")
_END_COMMENT = re.compile(r'(?<=\S)[ \t]{1,40}# (?!.*"$).*')
_NUMBERED_ITEM = re.compile(r"\d+[.)]\s*[^\W\d][^\d,;:\t]*")
_HEADER = re.compile(rf'(?i)"?(?:{WORD_HEAD.pattern})"? *([\t;|,]) *"?(?:{CLUE_HEAD.pattern})\b')
_INNER_COMMA = re.compile(  # before an ending, or between brackets
    rf"(?<=\w)(?=(?:{marks.ENDING}|, (?:{marks.SPEECH})\.)(?: *$|[\t;|,]| [-–—=] |: )), |\([^()]*, [^()]*\)"
)
_KEPT_COMMA = "\x01"  # which no text has; it stands for a comma inside an entry while a line is split


def rows_of(text: str, table: Table) -> list[Row]:
    lines, rows = text.split("\n"), []
    for at, line in enumerate(lines):
        if "#" in line or "//" in line:
            lines[at] = "" if _COMMENT.match(line) else re.sub(r"^#(?=\d)", "", _END_COMMENT.sub("", line))
            if not lines[at]:
                table.take_comment(at + 1, line.strip())
    if declared := re.fullmatch(r'"?sep=([^\w"])"?', lines[0]):
        table.skip(1, lines[0], "the separator")
        return split_rows(["", *lines[1:]], declared[1], table)
    if header := next(filter(None, map(_HEADER.match, lines[:10])), None):
        return split_rows(lines, header[1], table)
    for at, line in enumerate(lines if len(lines) < TYPED else []):
        is_over_words = ":" in line and line[-1] != "," and "".join(lines[at + 1 : at + 2]).strip().isalpha()
        if not is_over_words and (items := _items_in(at + 1, line, table)):  # `Week 1: ai, ay` may be only a heading
            lines[at] = ""
            rows += [Row(at + 1, [item], item, is_word=True) for item in items]
    filled = list(filter(None, map(str.strip, lines)))
    sample = filled[:: len(filled) // TYPED + 1]
    defined = ["\t" not in line and _defined(line) for line in sample if not NUMBERED.fullmatch(line)]
    if defined[1:] and most((pair and " " not in pair[0] and pair[0] not in ANY_ARTICLE for pair in defined), 0.6):
        rows += [Row(at, [_with_dash(line)], line.strip()) for at, line in enumerate(lines, 1) if line]
    else:
        rows += _split_unless_clued(lines, sample, table)
    return sorted(rows, key=lambda row: row.line)


def _items_in(number: int, line: str, table: Table) -> list[str]:
    """Find the words that a document had in a sentence after a heading, or numbered across the page."""
    title, _, words = (part.strip() for part in line.partition(":"))
    items = [item.strip() for item in re.split(",? (?:and|&) |,", words.rstrip(". ")) if item.strip()]
    is_label = " " in title and marks.TITLE_WORDS.search(title) and not re.search("[,;\t]| - ", title)
    if is_label and "," in words and not any(map(NUMBERED.fullmatch, items)) and not most(map(is_sentence, items)):
        table.take_heading(number, title, marks.rank_of(title) or marks.LABEL)
        return items
    items = re.split(r"(?<=\S)[ \t]+(?=\d+[.)])", line.strip())
    return items if items[1:] and all(map(_NUMBERED_ITEM.fullmatch, items)) else []


def _defined(line: str) -> tuple[str, str] | None:
    """Split a word from its definition, where only a change of case shows where the word ends."""
    parts = MARKER.sub("", line).split(" ")
    if parts[0].isupper() and len(parts[0]) > 1:
        end = next((at for at, part in enumerate(parts) if not part.isupper() or len(part) == 1), 0)
    elif parts[0].islower():
        end = next((at for at, part in enumerate(parts) if part[:1].isupper() or part[:1] in "(["), 0)
    else:
        end = int(len(parts) > 2 and parts[1][:1].isupper() and parts[2][:1].islower() and line.endswith("."))
    word, rest = " ".join(parts[:end]), " ".join(parts[end:]).strip()
    if not 0 < end < 4 or " " not in rest or rest.isupper() or re.search(r"[\t,;|:=\d]|[-–—]$", word):
        return None
    return None if re.match(r'\S*[\t;|]|[,"]|(?:\(\S+\) ?)?[-–—=:] |\d[\d.,]*$', rest) else (word, rest)


def _with_dash(line: str) -> str:
    line = " ".join(line.split())
    capitals = re.fullmatch(r"([A-Z]{2,}) [-–—= ]*(.*[a-z].*)", line)
    pair = _defined(line) or (capitals and capitals.groups())
    return " - ".join(pair) if pair else line


def _split_unless_clued(lines: list[str], sample: list[str], table: Table) -> list[Row]:
    """Split at the separator on the most lines. Where most lines have a clue, one inside a clue parts nothing."""
    sample = [MARKER.sub("", _with_commas_kept(re.sub(r'"[^"]*"', "x", line))) for line in sample]
    unclued = [line for line in sample if not _starts_with_clue(line)]
    best = max("\t;|,", key=lambda mark: sum(mark in line for line in unclued))
    is_used, are_clued = any(best in line for line in unclued), 2 * len(unclued) < len(sample)
    whole = {at for at, line in enumerate(lines, 1) if not is_used or (are_clued and _starts_with_clue(line))}
    rows = [Row(at, [lines[at - 1]], lines[at - 1].strip()) for at in whole]
    return rows + split_rows(["" if at in whole else line for at, line in enumerate(lines, 1) if is_used], best, table)


def _starts_with_clue(line: str) -> bool:
    """A count is a clue here: `week 1,300` has one, and `Week 1,otter` has not."""
    first, *rest = re.split("[\t;|,]", line, maxsplit=1)
    return bool(parted(first)[1]) and not (rest and NUMBERED.fullmatch(first) and not rest[0][:1].isdigit())


def _with_commas_kept(line: str) -> str:
    return _INNER_COMMA.sub(lambda found: found[0].replace(", ", f"{_KEPT_COMMA} "), line) if ", " in line else line


def split_rows(lines: list[str], delimiter: str, table: Table) -> list[Row]:
    text = "\n".join(map(_with_commas_kept, lines))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    rows, line, is_unbalanced = [], 1, text.count('"') % 2
    try:
        for cells in reader:
            typed = " ".join(lines[line - 1 : reader.line_num]).strip(" ")
            # A clue may hold a line break, but a stray quote mark would swallow the words after it.
            if reader.line_num > line and ("\n" in cells[0].strip() or is_unbalanced):
                table.faults.append(Unused(line, typed, 'a quote mark (") opens here and is not closed on the line.'))
            else:
                rows.append(Row(line, [cell.replace(_KEPT_COMMA, ",") for cell in cells], typed))
            line = reader.line_num + 1
    except csv.Error:
        table.faults.append(Unused(line, lines[line - 1], "an entry is far too long; is a quote mark not closed?"))
    return rows
