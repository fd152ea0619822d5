"""From a file to its table: bytes to rows, then titles, a header, and the rows under it."""

import re
from itertools import islice

from puzzlemill import limits
from puzzlemill.errors import some
from puzzlemill.problems import Problem
from puzzlemill.words import files
from puzzlemill.words.reader import asides, columns, lines, office, programs, text
from puzzlemill.words.reader.marks import content, is_sentence, most
from puzzlemill.words.reader.table import OWN_HEADER, Row, Table, Unused

_LONG = 20_000  # characters
_TOTAL = re.compile(r"(?=[A-Z])(?i:(?:grand )?total|sum):? \W?\d[\d\W]*")  # `total 50` is a word and its count


def read_table(data: bytes, table: Table, encoding: str | None = None, every_sheet: bool = False) -> Table:
    """Fill the table with words as typed, for `give_tiles` to spell. Only a file that cannot be read raises."""
    data = files.unpack(data, table.name)
    if not data.startswith(b"PK\x03\x04"):
        table.is_spreadsheet = bool(re.search(r"\.[ct]sv(\.gz)?$", table.name, re.I))
        read_text(files.decode(data, table.name, encoding, table.warnings.append), table)
    elif b"word/document" in data:  # a zip file lists its parts' names unpacked
        read_rows(office.document_rows(data, table), table)
    else:
        _read_workbook(office.sheets_of(data, table), table, every_sheet)
    files.check_count(len(table.texts), "words", table.name, limits.WORDS_IN_FILE)
    return table


def check_entries(whole: str, table: Table) -> None:
    """Refuse a text that has more entries than its table may, without taking the time to read them."""
    if table.most_entries:
        entries = islice(re.finditer(r"\w[^\n,;\t]*", whole), table.most_entries + 1)
        files.check_count(sum(1 for _ in entries), "entries", table.name, table.most_entries)


def read_text(whole: str, table: Table) -> None:
    """The words are counted first, before splitting takes the memory."""
    check_entries(whole, table)
    count = max(1, *(whole.count(mark) for mark in "\n,;\t")) - 1
    spare = 2 * count  # the spaces after a word's number and before its count part no words
    gaps = islice(re.finditer(" +", whole), spare + limits.WORDS_IN_FILE + 1)
    files.check_count(max(count, sum(1 for _ in gaps) - spare), "words", table.name, limits.WORDS_IN_FILE)
    if not table.is_own and len(whole) > _LONG and whole.replace("\n", "").isalpha():
        cut = whole.find("\n", 1000) + 1  # a long list of bare words can have a title, but needs no closer look
        whole, table.rest = whole[:cut], whole[cut:].split()
    if not programs.read_export(whole, table):
        read_rows(text.rows_of(whole, table), table)


def read_rows(every: list[Row], table: Table) -> None:
    header, rows = columns.take_header(tidied(every, table), table)
    if rows[1:] and _TOTAL.fullmatch(rows[-1].text) and not (header and header.cells == OWN_HEADER):
        table.skip(rows[-1].line, rows.pop().text, "a total")
    width = next(len(row.cells) for row in every if row.line == header.line) if header else 0
    # One name over rows of several words, or in a text file, is only a title.
    is_column = header and most((len(row.cells) <= len(header.cells) for row in rows), 0.5 if width == 1 else 0.999)
    if header and (len(content(header.cells)) > 1 or (table.is_spreadsheet and is_column)):
        columns.read_columns(header, width, rows, table)
    else:
        lines.read_lines(asides.without_asides(rows, table), table)
    table.finish(every)


def tidied(rows: list[Row], table: Table) -> list[Row]:
    """Take out spare spaces, empty rows, and a spreadsheet's error values."""
    kept, errors = [], []
    for row in rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            kept.append(row)
            continue
        cells = [" ".join(cell.split()) for cell in row.cells]
        if wrong := [cell for cell in cells if text.ERROR_VALUE.fullmatch(cell)]:
            errors.append(f"{wrong[0]} on line {row.line}")
            starts = next(filter(None, cells)) in wrong
            cells = ["" if starts or cell in wrong else cell for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if any(char.isalnum() for cell in cells for char in cell):
            kept.append(row._replace(cells=cells))
    if errors:
        table.warn(f"skipped {some(errors)}, and any row that starts so. Mend the formula, or clear the cell.")
    return kept


def _read_workbook(sheets: list[office.Sheet], table: Table, every_sheet: bool) -> None:
    """Read the first visible sheet; or every one that holds a list, and not notes or marks, as a group."""
    lists, unread = dict[str, Table](), []
    for sheet in filter(lambda sheet: sheet.is_visible, sheets):
        name = f"{table.name}, sheet {sheet.title}" if lists else table.name
        part = Table(name, is_spreadsheet=True, is_own=table.is_own)
        if every_sheet or not lists:
            read_rows(office.sheet_rows(sheet, part), part)
        is_list = most(not is_sentence(typed) and not re.search(r"\d", typed) for typed in part.texts)
        if not lists or (is_list and part.form != lines.SPACED):
            lists[sheet.title] = part
        else:
            unread.append(sheet.title)
    for title, part in lists.items():
        table.form = f"from the sheets {some(lists)}" if len(lists) > 1 else part.form
        table.entries += [entry._replace(group=title) for entry in part.entries] if len(lists) > 1 else part.entries
        for field in ("skipped", "doubts", "faults", "warnings", "whole"):
            getattr(table, field).extend(getattr(part, field))
    table.skipped += [Unused(0, sheet.title, "a hidden sheet") for sheet in sheets if not sheet.is_visible]
    if unread and every_sheet:
        table.warn(f"found no list of words on the sheets {some(unread)}.")
    elif unread:
        table.warnings.append(Problem("sheets_unread", {"name": table.name, "sheets": some(unread)}))
