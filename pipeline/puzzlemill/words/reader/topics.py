"""Rows that hold topics. Beside its words, a topic can have a name, a line of text and a picture.

Each of those is given as an entry like any other, so that it joins its group, and is marked by what is typed.
"""

import re

from puzzlemill import limits
from puzzlemill.words import files
from puzzlemill.words.reader import lines, marks, office, text
from puzzlemill.words.reader.read import check_entries, read_rows, read_text, tidied
from puzzlemill.words.reader.table import GUARD, Entry, Row, Table, Unused

_DETAIL = re.compile(r"\s*(name|text|picture|photo)\s*:\s*(.*?)\s*", re.I | re.S)
_DETAIL_HEAD = re.compile("name|text|picture|photo", re.I)
_TITLE_HEADS = ("title", "topic", "heading", "theme", "category", "week", "list", "unit", "lesson", "set", "group")
_MARK = "\0"  # which no word has


def read_topics(data: bytes, name: str, encoding: str | None = None) -> Table:
    """Read a file in which each group is a topic. A spreadsheet's first row is never words."""
    table, data = Table(name, most_entries=limits.ENTRIES_IN_OWN_FILE), files.unpack(data, name)
    if data.startswith(b"PK\x03\x04") and b"word/document" not in data:
        sheets = [sheet for sheet in office.sheets_of(data, table) if sheet.is_visible]
        for sheet in sheets:
            _read_sheet(tidied(office.sheet_rows(sheet, table), table), table, sheet.title if sheets[1:] else "")
    elif data.startswith(b"PK\x03\x04"):
        rows = office.document_rows(data, table)
        kept, details = _without_details([row.text for row in rows])
        read_rows([row for row, line in zip(rows, kept, strict=True) if line or not row.text], table)
        _join_groups([detail._replace(line=rows[detail.line - 1].line) for detail in details], table)
    else:
        _read_topics_text(files.decode(data, name, encoding, table.warnings.append), table)
    _take_details(table)
    files.check_count(len(table.entries), "entries", name, limits.ENTRIES_IN_OWN_FILE)
    return table


def _read_topics_text(whole: str, table: Table) -> None:
    files.check_count(max(whole.count(mark) for mark in "\n,;\t") - 1, "words", table.name, limits.WORDS_IN_FILE)
    check_entries(whole, table)
    every = whole.split("\n")
    if re.search(r"\.[ct]sv(\.gz)?$", table.name, re.I):
        if every[0].strip('"').startswith("sep="):
            separator, every[0] = every[0].strip('"')[4:5] or ",", ""
        else:
            unquoted = re.sub('"[^"]*"', "", whole.lstrip("\n").partition("\n")[0])
            separator = "\t" if "\t" in unquoted else max(",;", key=unquoted.count)
        _read_sheet(tidied(text.split_rows(every, separator, table), table), table)
    else:
        every, details = _without_details(every)
        read_text("\n".join(every), table)
        _join_groups(details, table)


def _detail(line: int, group: str, what: str, value: str) -> Entry:
    return Entry(line, group, _MARK + what.lower().replace("photo", "picture"), "", " ".join(value.split()))


def _entries_in(line: int, group: str, cell: str, clue: str = "") -> list[Entry]:
    if found := _DETAIL.fullmatch(cell):
        return [_detail(line, group, found[1], found[2])]
    entry = lines.entry(line, cell, clue, group)
    return [entry._replace(typed=word.strip()) for word in entry.typed.split(",") if word.strip()]


def _read_sheet(rows: list[Row], table: Table, name: str = "") -> None:
    """Read a spreadsheet, whose first row has titles or says what each column holds. `name` is the sheet's."""
    if not rows:
        return
    header, *rows = (row._replace(cells=[GUARD.sub("", cell) for cell in row.cells]) for row in rows)
    table.skip(header.line, header.text, "a header")
    heads = [cell.strip(":* ").lower() for cell in header.cells]
    is_by_row = any(head in _TITLE_HEADS for head in heads) and any(map(marks.WORD_HEAD.fullmatch, heads))
    has_clues = any(map(marks.CLUE_HEAD.fullmatch, heads)) and any(map(marks.WORD_HEAD.fullmatch, heads))
    for row in rows:
        if stray := [cell for at, cell in enumerate(row.cells) if cell and not any(heads[at : at + 1])]:
            why = f"'{stray[0]}' is in a column with nothing in its first row. Put a title there."
            table.faults.append(Unused(row.line, row.typed, why))
    if is_by_row or has_clues:
        _read_by_row(heads, rows, table, name)
        return
    table.form = "a topic to each column"
    files.check_count(sum(map(bool, heads)), "topics", table.name, limits.TOPICS)
    titles = [name if marks.WORD_HEAD.fullmatch(title) else title for title in header.cells]
    if twice := [title for at, title in enumerate(header.cells) if title and title in header.cells[:at]]:
        why = f"two columns have the title '{twice[0]}'. Give each its own."
        table.faults.append(Unused(header.line, header.typed, why))
    for at, title in enumerate(titles):
        for row in rows:
            if heads[at] and any(row.cells[at : at + 1]):
                table.entries += _entries_in(row.line, title, row.cells[at])


def _read_by_row(heads: list[str], rows: list[Row], table: Table, title: str) -> None:
    title_head = next((head for head in _TITLE_HEADS if head in heads), "")
    if title_head == "title" and "name" not in heads:
        heads = ["name" if head == "topic" else head for head in heads]
    table.form = f"a topic to each value under {title_head.capitalize()}" if title_head else "as one topic"
    for row in rows:
        cells = [(head, cell) for head, cell in zip(heads, row.cells, strict=False) if head and cell]
        title = dict(cells).get(title_head, title)  # an empty cell carries on the topic above
        clue = next((cell for head, cell in cells if marks.CLUE_HEAD.fullmatch(head)), "")
        for head, cell in cells:
            if _DETAIL_HEAD.fullmatch(head):
                table.entries.append(_detail(row.line, title, head, cell))
            elif marks.WORD_HEAD.fullmatch(head):
                table.entries += _entries_in(row.line, title, cell, clue)
    known = _DETAIL_HEAD, marks.WORD_HEAD, marks.CLUE_HEAD
    if unused := [head for head in heads if head not in ("", title_head) and not any(k.fullmatch(head) for k in known)]:
        table.warn(f"did not use the columns {', '.join(unused)}.")


def _without_details(texts: list[str]) -> tuple[list[str], list[Entry]]:
    """Blank out a document's lines such as `Text: ...`, which would be read as words. Return them apart."""
    found = {at: match for at, line in enumerate(texts, 1) if (match := _DETAIL.fullmatch(line))}
    details = [_detail(at, "", match[1], match[2]) for at, match in found.items()]
    return ["" if at in found else line for at, line in enumerate(texts, 1)], details


def _join_groups(details: list[Entry], table: Table) -> None:
    """Put each of a document's details with the words under the same heading."""
    titles = {entry.group for entry in table.entries}
    if titles == {""} and table.headings:  # a lone heading parts nothing, but is a title all the same
        titles = {table.headings[0][1]}
        table.entries = [entry._replace(group=table.headings[0][1]) for entry in table.entries]
    for detail in details:
        above = [(line, title) for line, title, _ in table.headings if line < detail.line and title in titles]
        table.entries.append(detail._replace(group=max(above, default=(0, ""))[1]))


def _take_details(table: Table) -> None:
    """Move the details from the entries to `details`."""
    for entry in table.entries:
        if entry.typed.startswith(_MARK):
            what, known = entry.typed.removeprefix(_MARK), table.details.setdefault(entry.group, {})
            if known.setdefault(what, entry.clue) != entry.clue:
                why = f"'{entry.group}' has a second {what}, and a topic has one. Take one out."
                table.faults.append(Unused(entry.line, entry.clue, why))
    table.entries = [entry for entry in table.entries if not entry.typed.startswith(_MARK)]
