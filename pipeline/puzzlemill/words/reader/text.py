"""From text to rows: comments set aside, and the lines split at whatever parts the file's cells."""

import csv
import io
import re

from puzzlemill.words.reader.entries import CLUE_MARK, MARKER, is_sentence, most
from puzzlemill.words.reader.found import Heading, Rank, Reading, Row
from puzzlemill.words.reader.headers import NUMBERED
from puzzlemill.words.reader.headings import TITLE_WORDS, title_in

ERROR_VALUE = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!)")
_COMMENT = re.compile(rf"(?!{ERROR_VALUE.pattern})[ \t]*(?:#(?!\d+\W+\w|[,;])|//)(.*)")
_END_COMMENT = re.compile(r"(?<=\S)[ \t]{1,40}# .*")
_NUMBERED_ACROSS = re.compile(r"(?m)^ *\d+[.)]\s*[^\W\d]+(?:[ \t]+\d+[.)]\s*[^\W\d]+)+ *$")
_PASTED = 100_000  # characters; a longer file was not typed
_SAMPLE = 4000  # lines


def take_comment(line: int, text: str, reading: Reading) -> None:
    """`# Long a` may be a heading; `# otter` is a word that was struck out."""
    reading.comments.append(text.strip())
    title = title_in(text.lstrip("#").rstrip("#,;\t ").strip())
    is_worded = (" " in title or title[:1].isupper()) and not title.startswith(("Find:", "Title:"))
    if NUMBERED.fullmatch(title):
        reading.headings.append(Heading(line, title, Rank.NUMBERED))
    elif is_worded and text.startswith((" ", "#")):
        reading.headings.append(Heading(line, title, Rank.COMMENT))


def lines_of(text: str, reading: Reading) -> list[str]:
    """With an empty line in the place of each comment, so that the others keep their numbers."""
    lines = text.split("\n")
    if "#" in text or "//" in text:
        for at, line in enumerate(lines):
            if comment := _COMMENT.match(line):
                take_comment(at + 1, comment[1], reading)
                lines[at] = ""
            elif "#" in line:
                lines[at] = re.sub(r"^#(?=\d)", "", _END_COMMENT.sub("", line))
    if len(text) < _PASTED:
        lines = [_unpasted(at + 1, line, reading) for at, line in enumerate(lines)]
    return lines


def _unpasted(number: int, line: str, reading: Reading) -> str:
    """Words that a document had in a sentence, or numbered across the page, parted by \\v, which no text has."""
    title, _, words = (part.strip() for part in line.partition(":"))
    is_label = " " in title and TITLE_WORDS.search(title) and not re.search("[,;\t]| - ", title)
    items = [item.strip() for item in re.split(",| and | & ", words)]
    if is_label and "," in words and not NUMBERED.fullmatch(items[1]) and not most(map(is_sentence, items)):
        reading.headings.append(Heading(number, title, Rank.NUMBERED if NUMBERED.fullmatch(title) else Rank.LABEL))
        reading.skip("heading", title)
        return re.sub(",? (?:and|&) ", ", ", words).rstrip(". ").replace(",", "\v")
    if _NUMBERED_ACROSS.fullmatch(line):
        return re.sub(r"[ \t]+(?=\d)", "\v", line)
    return line


def sample_of(lines: list[str]) -> list[str]:
    """The lines that have anything; of a long file, some from every part."""
    filled = list(filter(None, map(str.strip, lines)))
    return filled[:: len(filled) // _SAMPLE + 1]


def whole_lines(lines: list[str]) -> list[Row]:
    return [Row(at, [part]) for at, line in enumerate(lines, 1) if line for part in line.split("\v")]


def rows_of(lines: list[str], reading: Reading) -> list[Row]:
    if declared := re.fullmatch(r'"?sep=([^\w"])"?', lines[0]):
        return split_rows(["", *lines[1:]], declared[1], reading)
    delimiter = _delimiter(sample_of(lines))
    if delimiter is None:
        return whole_lines(lines)
    return split_rows([line.replace("\v", delimiter) for line in lines], delimiter, reading)


def _delimiter(sample: list[str]) -> str | None:
    """The separator on the most lines. One inside a clue parts nothing, nor does a tab that only indents."""
    sample = [re.sub(r'"[^"]*"', "x", line) for line in sample]
    clued = list(map(_starts_with_clue, sample))
    if most(clued):
        return None
    sample = [MARKER.sub("", line) for line in sample]
    best = max("\t;|,", key=lambda mark: sum(mark in line for line in sample))
    return best if any(best in line for line, has_clue in zip(sample, clued, strict=True) if not has_clue) else None


def _starts_with_clue(line: str) -> bool:
    """Or with a count: `week 1,300` does, and `Week 1,otter` does not."""
    first, *rest = re.split("[\t;|,]", line, maxsplit=1)
    if rest and NUMBERED.fullmatch(first) and not rest[0][:1].isdigit():
        return False
    return bool(CLUE_MARK.search(first))


def split_rows(lines: list[str], delimiter: str, reading: Reading) -> list[Row]:
    text = "\n".join(lines)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    rows, line, unbalanced = [], 1, text.count('"') % 2
    try:
        for cells in reader:
            # A clue may hold a line break, but a stray quote mark would swallow the words after it.
            if reader.line_num > line and ("\n" in cells[0].strip() or unbalanced):
                raise reading.refusal(line, 'a quote mark (") opens here and is not closed on the line.')
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise reading.refusal(line, "an entry is far too long; is a quote mark not closed?") from None
    return rows
