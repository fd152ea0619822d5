"""The one reader for every file of words: finds the words, and their clues, in a list or a table."""

import csv
import io
import re
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.words import files

_WORD_HEADS = re.compile(
    r"(?:(?:spelling|hidden|vocabulary|the) )?(?:words?|word ?list|terms?|answers?|spellings?|vocabulary|vocab"
    r"|(?:week|list|set|group|unit)(?= ?\d)"
    r"|palabras?|wort|wörter|mots?|слов[оа])(?: ?\d+)?",
    re.I,
)
_CLUE_HEADS = re.compile(r"clues?|hints?|definitions?|meanings?|descriptions?|pistas?|hinweise?|indices?", re.I)
_TITLE_WORDS = re.compile(r"\b(words|list|wordlist|spellings?|vocabulary|week|unit|lesson|grade|sheet)\b", re.I)
_SUBHEADING = re.compile(r"[\w' ]+ (?:words|list|spellings)|(?:week|list|unit|lesson) \d+", re.I)
_MARKER = re.compile(
    r"^(?:[-*+>–—]\s+|[•◦▪‣·●○■□☐✓✔➢→\uf0a7\uf0b7]\s*|\[[ xX]?\]\s*|\(?\d+\s*[.):]\s*|\d+\s+(?:-\s+)?"
    r"|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]\s+|[-*](?=\w))+(?=\S)"
)
_NUMBER = re.compile(r"[-+(#]?\d[\d.,'\s]*(?:[eE][-+]?\d+)?[%.)]?")
_BULLET = re.compile(r"[^\w\s]{1,3}|[a-z][.)]|o")
_INLINE_CLUE = re.compile(r"\s[-–—=]\s|:\s|\s(?=\d[\d.,]*$)")
_PASTED = 100_000  # characters; a longer file was not typed
_QUOTES = '"“”„«»'


@dataclass
class WordFile:
    """Words as typed, in the file's order, and a note on each thing that was passed over."""

    texts: list[str] = field(default_factory=list)
    clues: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    groups: dict[str, list[str]] = field(default_factory=dict)  # the texts under each title


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_words(path: Path) -> WordFile:
    return parse_words(files.read_bytes(path), path.name)


def parse_words(data: bytes, name: str) -> WordFile:
    result, plain = WordFile(), list[str]()
    data = files.unpack(data, name)
    is_table = files.is_workbook(data) or bool(re.search(r"\.[ct]sv(\.gz)?$", name, re.I))
    if files.is_workbook(data):
        table, other_sheets = files.workbook_rows(data, name)
        if other_sheets:
            result.notes.append(f"{name}: read the first sheet only, not {some(other_sheets)}.")
        rows = [_Row(line, cells) for line, cells in enumerate(table, 1) if not "".join(cells).startswith("#")]
    else:
        text = files.decode(data, name)
        _check_count(_rough_count(text), name)
        # A long list of bare words needs no closer look beyond its first lines.
        cut = text.find("\n", 1000) + 1
        if cut and text.replace("\n", "").isalpha():
            text, plain = text[:cut], text[cut:].split()
        rows = _text_rows(text, name, result)
    rows = [row for row in map(_trimmed, rows) if row.cells]
    _take_words(rows, is_table, name, result)
    result.texts += plain
    _check_count(len(result.texts), name)
    return result


def split_clue(text: str) -> tuple[str, str]:
    """`owl - It hoots` as a word and its clue. A count after the word is dropped."""
    word, *rest = _INLINE_CLUE.split(text, maxsplit=1)
    return word, "" if not rest or _NUMBER.fullmatch(rest[0]) else rest[0]


def _check_count(count: int, name: str) -> None:
    if count > limits.WORDS_IN_FILE:
        raise InputError(f"{name}: more words than the limit of {limits.WORDS_IN_FILE:,}.")


def _rough_count(text: str) -> int:
    """About how many words the text holds, without the memory that splitting it would take."""
    count = max(1, *(text.count(mark) for mark in "\n,;\t")) - 1
    spare = 2 * count  # the spaces after a word's number and before its count part no words
    if text.count(" ") - spare <= limits.WORDS_IN_FILE:
        return count
    gaps = islice(re.finditer(" +", text), spare + limits.WORDS_IN_FILE + 1)
    return max(count, sum(1 for _ in gaps) - spare)


def _text_rows(text: str, name: str, result: WordFile) -> list[_Row]:
    comment = re.compile(r"^[ \t]*(?:#(?!\d+\W+\w)|//)(.*)$|(?<=\S)[ \t]{1,40}# .*$", re.M)
    if "#" in text or "//" in text:
        result.comments = [match[1].strip() for match in comment.finditer(text) if match[1]]
        text = re.sub(r"(?m)^#(?=\d)", "", comment.sub("", text))
    if len(text) < _PASTED:
        text = _unpasted(text)
    if declared := re.match(r'"?sep=([^\w\n"])"?\n', text):
        text = text[declared.end() - 1 :]
    delimiter = declared[1] if declared else _delimiter(text)
    if delimiter is None:
        return [_Row(line, [cell]) for line, cell in enumerate(text.split("\n"), 1) if cell]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line, unbalanced = [], 1, text.count('"') % 2
    try:
        for cells in reader:
            # A clue may hold a line break, but a stray quote mark would swallow the words after it.
            if reader.line_num > line and ("\n" in cells[0].strip() or unbalanced):
                raise InputError(f'{name}, line {line}: a quote mark (") opens here and is not closed on the line.')
            rows.append(_Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"{name}, line {line}: an entry is far too long; is a quote mark not closed?") from None
    return rows


def _unpasted(text: str) -> str:
    """Put on lines of their own the words that a document had in a sentence, or numbered across the page."""
    if sentence := re.match(r"\s*([^,;:\t\n]+:) *(\S.*)", text):
        title, words = sentence.groups()
        if " " in title and _TITLE_WORDS.search(title) and "," in words:
            text = f"{title}\n{re.sub(',? (?:and|&) ', ', ', words).rstrip('. ')}{text[sentence.end() :]}"
    numbered = re.compile(r"(?m)^ *\d+[.)]\s*[^\W\d]+(?:[ \t]+\d+[.)]\s*[^\W\d]+)+ *$")
    return numbered.sub(lambda line: re.sub(r"[ \t]+(?=\d)", "\n", line[0]), text)


def _delimiter(text: str) -> str | None:
    """The separator on the most lines. Commas inside clues, and tabs that only indent, lose ties."""
    sample = [re.sub(r'"[^"]*"', "x", line.strip()) for line in text[:200_000].split("\n") if line.strip()]
    if sum(bool(_INLINE_CLUE.search(re.split("[\t;|,]", line)[0])) for line in sample) > len(sample) / 2:
        return None
    sample = [_MARKER.sub("", line) for line in sample]
    best = max("\t;|,", key=lambda mark: sum(mark in line for line in sample))
    return best if any(best in line for line in sample) else None


def _trimmed(row: _Row) -> _Row:
    if len(row.cells) == 1 and row.cells[0].isalpha():
        return row
    cells = [" ".join(cell.split()) for cell in row.cells]
    while cells and not cells[-1]:
        cells.pop()
    return _Row(row.line, cells if any(char.isalnum() for cell in cells for char in cell) else [])


def _content(row: _Row) -> list[str]:
    """The cells that could be words or clues: not numbering, counts or bullets."""
    if len(row.cells) == 1:
        return [] if _NUMBER.fullmatch(row.cells[0]) else row.cells
    return [cell for cell in row.cells if cell and not _NUMBER.fullmatch(cell) and not _BULLET.fullmatch(cell)]


def _is_header(rows: list[_Row], is_table: bool) -> bool:
    heads = [head for cell in rows[0].cells if (head := cell.strip(_QUOTES + ":*"))]
    if not any(map(_WORD_HEADS.fullmatch, heads)):
        return False
    if len(rows) < 2:
        return is_table or any(map(_CLUE_HEADS.fullmatch, heads))
    if len(heads) > 1:
        named = sum(bool(_WORD_HEADS.fullmatch(head) or _CLUE_HEADS.fullmatch(head)) for head in heads)
        return named > 1 or is_table or len(_content(rows[1])) < len(heads)
    if " " in heads[0]:
        return False  # a title, with perhaps a header under it
    # WORD at the top of a plain list is a word, unless it is set apart from the others.
    below = rows[1].cells[-1]
    unlike = (heads[0].istitle(), heads[0].isupper()) != (below.istitle(), below.isupper())
    return is_table or unlike or len(rows[1].cells) > 1


def _is_title(rows: list[_Row]) -> bool:
    if len(rows) < 2 or _MARKER.match(rows[0].cells[-1]):
        return False
    first, below = " ".join(filter(None, rows[0].cells)), rows[1:6]
    if first.endswith(":") or all(_MARKER.match(" ".join(row.cells).strip()) for row in below):
        return not _MARKER.match(first)
    if any(_is_header(rows[at : at + 2], False) and len(rows[at].cells) > 1 for at in range(1, min(len(rows), 5))):
        return True
    if len(_content(rows[0])) > 1:
        return False
    set_apart = rows[1].line > rows[0].line + 1 and (len(rows) < 3 or rows[2].line == rows[1].line + 1)
    if " " not in first:
        return set_apart and first[0].isupper() and all(row.cells[-1].islower() for row in below)
    if all(_INLINE_CLUE.search(row.cells[0]) for row in (rows[0], *below)):
        return False
    if len(rows[0].cells) > 1:
        return len(rows[1].cells) == 1
    spaced = sum(" " in row.cells[0] for row in below) > len(below) / 2
    wordy = first.count(" ") > 2 and not spaced
    return set_apart or wordy or bool(_TITLE_WORDS.search(first) or re.search(r"\d|:", first))


def _is_total(rows: list[_Row]) -> bool:
    """A last row that adds up a column of counts, unlike the word TOTAL with a count of its own."""
    label, *figures = rows[-1].cells
    if not figures or not re.fullmatch(r"(grand )?total:?|sum:?", label, re.I) or _content(rows[-1]) != [label]:
        return False
    counts = [int("0" + re.sub(r"[^0-9]", "", row.cells[-1])[:18]) for row in rows]
    return len(rows) > 2 and (counts[-1] == sum(counts[:-1]) or (label[0].isupper() and rows[-2].cells[0].islower()))


def _take_words(rows: list[_Row], is_table: bool, name: str, result: WordFile) -> None:
    def skip(row: _Row, what: str) -> None:
        result.notes.append(f"{name}, line {row.line}: skipped the {what} '{clipped(' '.join(row.cells).strip())}'.")

    at = 0
    while at < 5 and rows[at : at + 1] and not _is_header(rows[at : at + 2], is_table) and _is_title(rows[at : at + 6]):
        skip(rows[at], "title")
        first_title = " ".join(rows[at].cells).rstrip(":")
        at += 1
    rows = rows[at:]
    if not rows:
        return
    if _is_total(rows):
        skip(rows.pop(), "total")
    if _is_header(rows[:2], is_table):
        skip(rows[0], "header")
        header, rows = rows[0], rows[1:]
        pairs = (
            _by_header(header, rows, name, result) if len(_content(header)) > 1 else _without_header(rows, name, result)
        )
    else:
        pairs = _without_header(rows, name, result)
    heading = ""
    if at:
        heading = first_title
    for row, text, clue in pairs:
        if not text.isalpha():
            if text.endswith(":") or _SUBHEADING.fullmatch(text):
                skip(row, "heading")
                heading = text.rstrip(":")
                continue
            text, inline = split_clue(_MARKER.sub("", text))
            text = re.sub(r"^\*{0,2}([^*]+)\*{1,2}$", r"\1", text.strip(_QUOTES + " ").rstrip(",;"))  # Markdown's bold
            if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’":
                text = text[1:-1]
            clue = clue or inline
        result.texts.append(text)
        if heading:
            result.groups.setdefault(heading, []).append(text)
        if clue:
            result.clues.setdefault(text, clue)
    if len(result.groups) < 2:
        result.groups.clear()


_Pairs = list[tuple[_Row, str, str]]


def _by_header(header: _Row, rows: list[_Row], name: str, result: WordFile) -> _Pairs:
    heads = [cell.strip(_QUOTES + ":*") for cell in header.cells]
    clue_at = next((at for at, head in enumerate(heads) if _CLUE_HEADS.fullmatch(head)), None)
    word_at = [at for at, head in enumerate(heads) if _WORD_HEADS.fullmatch(head)]
    if others := [head for at, head in enumerate(heads) if head and at != clue_at and at not in word_at]:
        result.notes.append(f"{name}: did not use the columns {some(others)}.")
    pairs, wordless = [], []
    for row in rows:
        if row.cells == header.cells:
            continue
        cells = row.cells + [""] * len(heads)
        if clue_at is None:
            clue = ""
        elif clue_at == len(heads) - 1:
            # A comma in the last column's clue, with no quotes round it, is still part of the clue.
            clue = ", ".join(row.cells[clue_at:])
        else:
            clue = cells[clue_at]
        pairs += [(row, cells[at], clue) for at in word_at if cells[at]]
        if not any(cells[at] for at in word_at):
            wordless.append(row.line)
    if wordless:
        result.notes.append(f"{name}: no word on line {some(wordless)}.")
    return pairs


def _without_header(rows: list[_Row], name: str, result: WordFile) -> _Pairs:
    """With no header, a second column of phrases is clues, and any other table is all words."""
    table = [(row, _content(row)) for row in rows]
    if numbers := [row.line for row, cells in table if not cells]:
        result.notes.append(f"{name}: only numbers on line {some(numbers)}.")
    table = [(row, cells) for row, cells in table if cells]
    seconds = [_MARKER.sub("", cells[1]) for _, cells in table if len(cells) > 1]
    if not seconds:
        fewest = 3 if len(table) > 1 else 4  # words on a line, for it to be more than a phrase
        lines = [cells[0] for _, cells in table]
        if len(lines) > 1:
            lines.pop()  # the last line may be short
        if all(line.count(" ") + 1 >= fewest and line.replace(" ", "").isalpha() for line in lines):
            return [(row, word, "") for row, cells in table for word in cells[0].split()]
        return [(row, cells[0], "") for row, cells in table]
    if set(seconds) <= {"common", "bonus"}:  # the output of `puzzlemill words`
        return [(row, cells[0], "") for row, cells in table]
    narrow = all(len(cells) <= 2 for _, cells in table)
    phrases = sum(" " in second for second in seconds)
    if 2 * phrases >= len(seconds) and (len(table) > 1 or (narrow and seconds[0].count(" ") > 1)):
        return [(row, cells[0], ", ".join(cells[1:])) for row, cells in table]
    if narrow and len(table) > 1 and len(seconds) == len(table):
        row, cells = table[0]
        raise InputError(
            f"{name}, line {row.line}: is '{clipped(cells[1])}' a word, or the clue for '{clipped(cells[0])}'? "
            "Add a first row that names the two columns: Word and Clue, or Word and Word."
        )
    return [(row, cell, "") for row, cells in table for cell in cells]
