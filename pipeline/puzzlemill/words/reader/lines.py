"""Rows with no header. The file has one form, which is found from all its rows; with two fair ones, it is asked."""

import re

from puzzlemill.words.reader import marks
from puzzlemill.words.reader.marks import MARKER, TYPED, content, is_sentence, most, parted, rank_of
from puzzlemill.words.reader.parts import ANY_ARTICLE
from puzzlemill.words.reader.table import Entry, Reading, Row, Table

SPACED = "with spaces between"
_GAP = re.compile(r"(?<=\w)-(?=\w+ )|(?<! and) (?!and )")  # where a word may end
_JOINED = re.compile(r"(?:\S+ )?(?:and|&) \S+")  # as a sentence ends its list


def entry(line: int, text: str, clue: str = "", group: str = "") -> Entry:
    word, inline = (text, "") if text.isalpha() else marks.split_clue(MARKER.sub("", text))
    return Entry(line, group, word if word.isalpha() else marks.bare(word), "", clue or inline)


def read_lines(rows: list[Row], table: Table) -> None:
    rows = [row if row.typed.isalpha() else row._replace(cells=content(row.cells)) for row in rows]
    rows = [row for row in rows if row.cells]
    if rows[1:] and most(row.cells[1:] and row.cells[0].lower() in ANY_ARTICLE for row in rows):  # a column of articles
        rows = [row._replace(cells=_with_article_joined(row.cells)) for row in rows]
    if any(len(row.cells) > 1 for row in rows):
        _read_cells(rows, table)
    elif rows:
        _read_single(rows, table)


def _with_article_joined(parts: list[str]) -> list[str]:
    return [" ".join(parts[:2]), *parts[2:]] if parts[0].lower() in ANY_ARTICLE else parts


def readings_of(row: Row, parts: list[str]) -> list[Reading]:
    """List the ways to read a row that has these parts."""
    parts = _with_article_joined(content([part.strip() for part in parts]) or [row.text])
    words = [entry(row.line, word) for part in parts for word in re.split("(?:^| )(?:and|&) ", part) if word]
    whole, clued = entry(row.line, row.typed), [word for word in words if word.clue]
    if whole.clue.strip(",; ") and clued == words[:1]:
        listed = [entry(row.line, word.strip(), group=whole.typed) for word in re.split("[,;]", whole.clue) if word]
        return [_reading("a word and its clue", whole), _reading("a heading and its words", *listed)]
    header = " (a first row of `Word,Clue` says so of every row)" if row.cells[1:] else ""
    clue = (", " if header else " ").join(parts[1:])
    ways = [_reading(f"a word and its clue{header}", entry(row.line, parts[0], clue))] if clue else []
    ways += [_reading("several words", *words)] if words[1:] else []
    return ways if header and ways else [*ways, _reading("a word to hide", entry(row.line, row.text))]


def _reading(meaning: str, *entries: Entry) -> Reading:
    group = entries[0].group
    lines = [f"{group}:"] if group else []
    for one in entries:
        word = one.typed if one.typed.isalpha() and one.typed.islower() else f'"{one.typed}"'
        lines.append(f"{word} - {one.clue}" if one.clue else word)
    return Reading(meaning, "\n".join(lines), list(entries), group)


def _read_cells(rows: list[Row], table: Table) -> None:
    """A second column of phrases is clues. Two columns of words are in doubt, and any other table is all words."""
    wide = [row for row in rows if len(row.cells) > 1]
    seconds = [MARKER.sub("", row.cells[1]) for row in wide]
    are_pairs = len(wide) > 1 and all(len(row.cells) == 2 for row in wide)
    has_clues = most(is_sentence(second) and not _JOINED.fullmatch(second) for second in seconds)
    has_clues |= are_pairs and most(" " in second for second in seconds)
    is_printed = set(seconds) <= {"common", "bonus"}  # by `puzzlemill words`
    table.form = "from the first column" if is_printed or has_clues else "several to a line"
    for row in rows:
        if is_printed or has_clues:
            table.entries.append(entry(row.line, row.cells[0], "" if is_printed else ", ".join(row.cells[1:])))
        elif row.cells[1:] and (are_pairs or any(map(_may_be_no_word, row.cells[1:]))):
            table.ask(row, *readings_of(row, row.cells))
        else:
            table.entries += [entry(row.line, cell) for cell in row.cells]


def _may_be_no_word(cell: str) -> bool:
    return bool(is_sentence(MARKER.sub("", cell)) or _JOINED.fullmatch(cell) or rank_of(cell))


def _read_single(rows: list[Row], table: Table) -> None:
    """Each row is an entry, unless all have more words than a phrase. The last may be short."""
    is_spaced = all(re.fullmatch(r"(?:(?:[^\W\d]|['’])+ ){2,}[\w'’]+", row.text) for row in rows[:-1] or rows)
    words = [word for row in rows for word in row.text.split()] if is_spaced else []
    is_word_bank = rows[0].text.count(" ") > 6 and len(set(words)) > 0.95 * len(words)  # none repeats
    is_unclear = not is_word_bank and most(_runs_on(row, is_spaced) for row in rows[:TYPED])
    table.form = SPACED if is_spaced else "one to a line"
    for row in rows:
        if " " not in row.text or row.typed[0] == '"' or not (is_spaced or is_unclear) or parted(row.text)[1]:
            table.entries.append(entry(row.line, row.cells[0]))
        elif is_unclear:
            table.ask(row, *readings_of(row, _GAP.split(MARKER.sub("", row.text))))
        else:
            table.entries += [entry(row.line, word) for word in row.text.split()]


def _runs_on(row: Row, is_spaced: bool) -> bool:
    """Whether it reads as a sentence, or as a word and its clue with only a gap or a hyphen between."""
    words = MARKER.sub("", row.text).lower().split()
    if len(words) < 2 or parted(row.text)[1]:
        return False
    if is_spaced:
        has_gap = re.match(r"\S+  +\S+ \S", row.typed)
        return bool(has_gap or words[0] in ANY_ARTICLE or "and" in words or marks.LINKING_WORDS & set(words[1:]))
    is_long = len(words) > 3 and (row.text[-1] == "." or words[1] in ("a", "an", "the", "to"))
    return is_long or bool(re.fullmatch(r"\w{3,}-\w+", words[0]))
