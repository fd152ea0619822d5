"""Decides a file's form, once and from the whole file, and hands it to that form's reader."""

import re
from itertools import islice
from pathlib import Path

from puzzlemill import limits
from puzzlemill.errors import InputError, some
from puzzlemill.problems import Problem
from puzzlemill.words import files
from puzzlemill.words.reader import headers, headings, lines, programs, tables, text, workbook
from puzzlemill.words.reader.entries import content, is_sentence, most, written_out
from puzzlemill.words.reader.found import Reading, Row, WordFile, described
from puzzlemill.words.spelling import spell

_LONG = 20_000  # characters


def read_words(path: Path, encoding: str | None = None, every_sheet: bool = False) -> WordFile:
    return parse_words(files.read_bytes(path), path.name, encoding, every_sheet)


def parse_words(data: bytes, name: str, encoding: str | None = None, every_sheet: bool = False) -> WordFile:
    data = files.unpack(data, name)
    if workbook.is_workbook(data):
        file = _read_workbook(data, name, every_sheet)
    else:
        reading = Reading(name, is_table=bool(re.search(r"\.[ct]sv(\.gz)?$", name, re.I)))
        file = _read_text(files.decode_words(data, name, encoding, reading.warnings.append), reading)
    _check_count(len(file.texts), name)
    return file


def _read_text(whole: str, reading: Reading) -> WordFile:
    _check_count(_rough_count(whole), reading.name)
    programs.refuse_hunspell(whole, reading.name)
    rest: list[str] = []
    if len(whole) > _LONG and whole.replace("\n", "").isalpha():
        # A long list of bare words can have a title, but needs no closer look beyond that.
        cut = whole.find("\n", 1000) + 1
        whole, rest = whole[:cut], whole[cut:].split()
    if programs.is_json(whole):
        programs.read_json(whole, reading)
    elif programs.is_anki(whole):
        programs.read_anki(whole, reading)
    else:
        typed = text.lines_of(whole, reading)
        if lines.are_definitions(text.sample_of(typed)):
            lines.read_definitions(_tidied(text.whole_lines(typed), reading), reading)
        else:
            _read_rows(text.rows_of(typed, reading), reading)
    file = reading.finished()
    if rest:
        file.texts, file.groups = file.texts + rest, {}
    file.account = reading.account()
    file.understood = described(file, reading.name)
    return file


def _read_rows(rows: list[Row], reading: Reading) -> None:
    rows = tables.without_labels(_tidied(rows, reading), reading)
    rows = headings.without_total(headings.without_titles(rows, reading), reading)
    if not rows:
        return
    if headers.is_header(rows[:2], reading.is_table):
        header, *rows = rows
        reading.skip("header", header.text)
        if len(content(header)) > 1:
            tables.read_named(header, rows, reading)
            return
    elif headers.titles_lists(rows):
        reading.skip("header", rows[0].text)
        reading.warn(
            f"took {some(content(rows[0]))} for the titles of columns. If they are words, add a row of titles."
        )
        tables.read_lists(rows[0], rows[1:], reading)
        return
    rows = tables.only_content(headings.without_headings(rows, reading), reading)
    if any(len(row.cells) > 1 for row in rows):
        tables.read_unnamed(rows, reading)
    elif rows:
        lines.read_lines(rows, reading)


def _tidied(rows: list[Row], reading: Reading) -> list[Row]:
    """Without spare spaces, empty rows, and a spreadsheet's error values."""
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
            kept.append(Row(row.line, cells))
    if errors:
        reading.warn(f"skipped {some(errors)}, and any row that starts so. Mend the formula, or clear the cell.")
    return kept


def _read_workbook(data: bytes, name: str, every_sheet: bool) -> WordFile:
    sheets = workbook.sheets_of(data, name)
    first, *others = [sheet for sheet in sheets if sheet.visible] or [workbook.Sheet("", True, [])]
    file, reading = _read_sheet(first, name)
    lists, unread = {first.title: file}, []
    for sheet in others:
        if every_sheet and (other := _list_on(sheet, name)):
            lists[sheet.title] = other
        else:
            unread.append(sheet.title)
    if len(lists) > 1:
        file = _joined(lists)
        reading.form = f"from the sheets {some(lists)}"
    if unread and every_sheet:
        file.warnings.append(f"{name}: found no list of words on the sheets {some(unread)}.")
    elif unread:
        file.warnings.append(Problem("sheets_unread", {"name": name, "sheets": some(unread)}))
    for sheet in sheets:
        if not sheet.visible:
            reading.skip("hidden sheet", sheet.title)
    file.account = reading.account()
    file.understood = described(file, name)
    return file


def _read_sheet(sheet: workbook.Sheet, name: str) -> tuple[WordFile, Reading]:
    reading, rows = Reading(name, is_table=True), []
    for line, cells in enumerate(sheet.rows, 1):
        start = next(filter(None, cells), "")
        if start.startswith("#") and start != "#" and not text.ERROR_VALUE.fullmatch(start):
            text.take_comment(line, start[1:], reading)
        else:
            rows.append(Row(line, cells))
    _read_rows(rows, reading)
    return reading.finished(), reading


def _list_on(sheet: workbook.Sheet, name: str) -> WordFile | None:
    """A later sheet may hold notes or marks instead."""
    try:
        file, reading = _read_sheet(sheet, f"{name}, sheet {sheet.title}")
    except InputError:
        return None
    is_list = most(spell(written_out(word)[0], "keep").isalpha() and not is_sentence(word) for word in file.texts)
    return file if is_list and reading.form != lines.SPACED else None


def _joined(lists: dict[str, WordFile]) -> WordFile:
    whole = WordFile(groups={title: file.texts for title, file in lists.items() if file.texts})
    for file in lists.values():
        whole.texts += file.texts
        whole.clues = file.clues | whole.clues
        whole.comments += file.comments
        whole.warnings += file.warnings
    return whole


def _check_count(count: int, name: str) -> None:
    if count > limits.WORDS_IN_FILE:
        raise InputError(f"{name}: more words than the limit of {limits.WORDS_IN_FILE:,}. Use a shorter list.")


def _rough_count(whole: str) -> int:
    """About how many words the text holds, without the memory that splitting it would take."""
    count = max(1, *(whole.count(mark) for mark in "\n,;\t")) - 1
    spare = 2 * count  # the spaces after a word's number and before its count part no words
    if whole.count(" ") - spare <= limits.WORDS_IN_FILE:
        return count
    gaps = islice(re.finditer(" +", whole), spare + limits.WORDS_IN_FILE + 1)
    return max(count, sum(1 for _ in gaps) - spare)
