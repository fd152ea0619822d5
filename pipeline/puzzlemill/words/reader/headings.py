"""The rows that hold no word: titles at the top, headings and remarks among the words, and a total at the end."""

import re
from itertools import pairwise

from puzzlemill.words.reader.entries import CLUE_MARK, MARKER, content, is_sentence, most, split_clue
from puzzlemill.words.reader.found import Heading, Rank, Reading, Row
from puzzlemill.words.reader.headers import NUMBERED, is_header, is_placeholder

TITLE_WORDS = re.compile(r"\b(words|list|wordlist|spellings?|vocabulary|week|unit|lesson|grade|sheet)\b", re.I)
_FORM_LABEL = re.compile(r"(?:name|date|class|title|topic|theme|subject):", re.I)
_LABEL = re.compile(r".*:|[\w' ]+ (?:words|list|spellings)", re.I)
_COUNTED = re.compile(r"\S+ \d[\d.,]*")
_FIRST_NUMBER = re.compile(r"\(?[1aA]\b")
_MOST_TITLES = 5
_TYPED = 5000  # rows; nobody laid out a longer list by hand


def rank_of(text: str) -> Rank | None:
    """Of text that is a heading by its wording."""
    if text.isalpha():
        return None
    text = text.strip("*_")
    if NUMBERED.fullmatch(text):
        return Rank.NUMBERED
    return Rank.LABEL if _LABEL.fullmatch(text) else None


def title_in(text: str) -> str:
    return text.strip("*_").rstrip(": ")


def take_heading(row: Row, reading: Reading) -> None:
    rank, title = rank_of(row.text), title_in(row.text)
    if not title.endswith((".", "!", "?")):
        reading.headings.append(Heading(row.line, title, rank or Rank.GUESSED))
    if rank:
        reading.skip("heading", title)
    else:
        reading.doubted.append(row)


def has_counts(rows: list[Row]) -> bool:
    """Whether `week 800` is a word and its count, as the other lines are."""
    spread = rows[:: len(rows) // _TYPED + 1]
    return most((len(row.cells) == 1 and _COUNTED.fullmatch(MARKER.sub("", row.cells[0])) for row in spread), 2 / 3)


def without_titles(rows: list[Row], reading: Reading) -> list[Row]:
    for at in range(min(len(rows), _MOST_TITLES)):
        if is_placeholder(rows[at]):
            reading.skip("header", rows[at].text)
        elif not is_header(rows[at : at + 2], reading.is_table) and _is_title(rows[at], rows[at + 1 : at + 6]):
            take_heading(rows[at], reading)
        else:
            return rows[at:]
    return rows[_MOST_TITLES:]


def _is_title(row: Row, below: list[Row]) -> bool:
    first = row.text
    if not below or MARKER.match(row.cells[-1]):
        return False
    if first.endswith(":") or all(MARKER.match(other.text) for other in below):
        return not MARKER.match(first)
    if any(is_header(below[at : at + 2], False) and len(other.cells) > 1 for at, other in enumerate(below[:4])):
        return True
    if len(content(row)) > 1:
        return False
    set_apart = below[0].line > row.line + 1 and (len(below) < 2 or below[1].line == below[0].line + 1)
    if " " not in first:
        return set_apart and first[0].isupper() and all(other.cells[-1].islower() for other in below)
    if all(CLUE_MARK.search(other.cells[0]) for other in (row, *below)) or _is_clued_word(first, below):
        return False
    if len(row.cells) > 1:
        return len(below[0].cells) == 1
    wordy = first.count(" ") > 2 and not most(" " in other.cells[0] for other in below)
    if wordy and first.islower() and len(below) == 1:
        return False  # a paragraph of words, with a short last line
    return set_apart or wordy or bool(TITLE_WORDS.search(first) or re.search(r"\d|:", first))


def _is_clued_word(first: str, below: list[Row]) -> bool:
    """`island - Land with water all round` is one, and `Animals - Year 3` is a title."""
    word, clue = split_clue(first)
    if not clue or TITLE_WORDS.search(word) or _FORM_LABEL.match(first) or NUMBERED.fullmatch(clue):
        return False
    if word.islower():
        return True
    others = [split_clue(other.text)[0] for other in below]
    return is_sentence(clue) and not TITLE_WORDS.search(clue) and not most(map(str.islower, others))


def without_total(rows: list[Row], reading: Reading) -> list[Row]:
    """A last row may add up a column of counts, unlike the word TOTAL with a count of its own."""
    if len(rows) < 3:
        return rows
    label, *figures = rows[-1].cells
    if not figures or not re.fullmatch(r"(grand )?total:?|sum:?", label, re.I) or content(rows[-1]) != [label]:
        return rows
    counts = [int("0" + re.sub(r"[^0-9]", "", row.cells[-1])[:18]) for row in rows]
    if counts[-1] == sum(counts[:-1]) or (label[0].isupper() and rows[-2].cells[0].islower()):
        reading.skip("total", rows[-1].text)
        return rows[:-1]
    return rows


def without_headings(rows: list[Row], reading: Reading) -> list[Row]:
    """A heading is known by its wording, or by standing outside the pattern that the file's words keep."""
    by_layout = _outside_numbering(rows) | _over_blocks(rows) | _remarks(rows) if len(rows) < _TYPED else set()
    counts = has_counts(rows)
    lower = counts and most(row.cells[0].islower() for row in rows)
    kept = []
    for row in rows:
        alone = not any(row.cells[:-1])
        worded = alone and rank_of(row.cells[-1]) is not None
        if worded and counts and _COUNTED.fullmatch(row.text):
            worded = lower and row.text.istitle()
        if worded or row.line in by_layout:
            take_heading(row, reading)
        else:
            kept.append(row)
    return kept


def _outside_numbering(rows: list[Row]) -> set[int]:
    """Where words have numbers or bullets, the lines without that lead into a list, or are sentences."""
    marked = [MARKER.match(row.text) for row in rows]
    if not most(marked, 0.49):
        return set()
    lines, leads_in = set(), False
    for row, marker in zip(reversed(rows), reversed(marked), strict=True):
        if marker:
            is_bullet = not any(map(str.isalnum, marker[0]))
            leads_in = bool(_FIRST_NUMBER.match(marker[0])) or (is_bullet and row.text[marker.end()].islower())
        elif len(content(row)) != 1 or split_clue(row.text)[1]:
            continue
        elif is_sentence(row.text) or (leads_in and row.text[0].isupper()):
            lines.add(row.line)
    return lines


def _over_blocks(rows: list[Row]) -> set[int]:
    """Where blank lines part lists of small letters, and each starts with a capital: those first lines."""
    starts = [row for above, row in pairwise(rows) if row.line > above.line + 1]
    if not starts or 3 * len(starts) >= len(rows):
        return set()
    if rows[0].text[0].isupper():
        starts.append(rows[0])
    if not all(len(row.cells) == 1 and row.text[0].isupper() and not split_clue(row.text)[1] for row in starts):
        return set()
    lines = {row.line for row in starts}
    if len(starts) == 1 and " " not in starts[0].text:
        return set()
    followed = lines <= {above.line for above, row in pairwise(rows) if row.line == above.line + 1}
    return lines if followed and all(row.text[0].islower() for row in rows if row.line not in lines) else set()


def _remarks(rows: list[Row]) -> set[int]:
    """A few whole sentences among words, such as "Learn these by Friday."."""
    lines = {row.line for row in rows if row.cells[0].endswith((".", "!", "?")) and _is_remark(row)}
    return lines if 3 * len(lines) <= len(rows) else set()


def _is_remark(row: Row) -> bool:
    text = row.cells[0]
    return len(row.cells) == 1 and text[0].isupper() and text.count(" ") > 2 and not CLUE_MARK.search(text)
