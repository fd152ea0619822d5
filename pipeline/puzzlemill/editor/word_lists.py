"""The words under a key, as a table that can be corrected and saved again."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from puzzlemill.config.actions import CLUES, STRUCK, reading_of
from puzzlemill.config.fields import entries_of
from puzzlemill.config.values import Change, value_at
from puzzlemill.editor.folder import ProjectFolder
from puzzlemill.editor.source import Checked
from puzzlemill.editor.wording import WORDING, worth_saying
from puzzlemill.errors import InputError
from puzzlemill.problems import Place
from puzzlemill.render.fonts import fonts_for
from puzzlemill.render.looks import LOOKS
from puzzlemill.words.files import read_bytes
from puzzlemill.words.language import ENGLISH
from puzzlemill.words.reader.parts import give_tiles
from puzzlemill.words.reader.read import read_table
from puzzlemill.words.reader.table import GUARD, OWN_HEADER, Entry, Table, Unused

EDITABLE = 2_000  # entries. A longer list is shown in part, and is used as its file has it
INLINE = 300  # entries. A longer list is saved as a file
_SIMPLE = re.compile(r"[^\W\d_]+(?:(?:\.? |['’-])[^\W\d_]+)*")
Row = tuple[str, str, str]  # a group, a word as typed, and its clue


def read(data: bytes, name: str, checked: Checked) -> Table:
    """Read a file as the config would."""
    options = reading_of(checked.config)
    table = read_table(data, Table(name), options["encoding"], every_sheet=True)
    return give_tiles(table, options["accents"], options["keep_letters"], options.get("language", ""))


def shown(table: Table, checked: Checked) -> dict[str, Any]:
    """The table for the browser. An entry that no font can print is a fault, and our own header goes unmentioned."""
    entries, faults, book = [], table.faults[:EDITABLE], checked.config.book if checked.config else None
    fonts = fonts_for(book.font, book.bold_font, LOOKS[book.look]) if book else None
    for entry in table.entries[:EDITABLE]:
        try:
            if fonts:
                fonts.runs(entry.group + entry.typed + entry.clue, False)
            entries.append(entry)
        except InputError as error:
            faults.append(Unused(entry.line, entry.typed, error.problems[0].sentence(WORDING), entry))
    skipped = [line for line in table.skipped[:EDITABLE] if line.text != " ".join(OWN_HEADER)]
    parts = {"entries": entries, "faults": faults, "skipped": skipped, "doubts": table.doubts[:EDITABLE]}
    count = len(table.texts)
    told = {"count": count, "is_editable": count <= EDITABLE, "warnings": worth_saying(table.warnings)}
    return {name: _plain(found) for name, found in parts.items()} | told


def _plain(value: Any) -> Any:
    """Named tuples as mappings, which JSON would otherwise make lists of."""
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    return [_plain(part) for part in value] if isinstance(value, list | tuple) else value


def csv_of(rows: Sequence[Row]) -> bytes:
    """Write a file that reads back as these rows, and in which a spreadsheet finds no formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(OWN_HEADER)
    for group, typed, clue in rows:
        cells = [" ".join(cell.split()) for cell in (typed, clue, group)]
        writer.writerow(f"'{cell}" if GUARD.match(f"'{cell}") else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def table_at(place: Place, checked: Checked, folder: ProjectFolder) -> Table:
    """The words that the config has under a key, in the config itself or in a file that it may use."""
    value = value_at(checked.values, place)
    if file := _file_named(value, checked, folder):
        return read(read_bytes(file), file.name, checked)
    is_name = isinstance(value, str) and "," not in value
    entries = () if value is None or is_name else entries_of(value)
    return _listed([("", entry.text, entry.clue) for entry in entries], checked)


def table_of(rows: Sequence[Row], checked: Checked) -> Table:
    """The words that these rows will give once they are saved."""
    return _listed(rows, checked) if _fit_in_config(rows) else read(csv_of(rows), "words.csv", checked)


def _listed(rows: Sequence[Row], checked: Checked) -> Table:
    """Spell words as a run spells a list in the config. Their lines are numbered as if under a header."""
    options = reading_of(checked.config)
    entries = [Entry(line, group, typed, "", clue) for line, (group, typed, clue) in enumerate(rows, 2)]
    language = options.get("language", ENGLISH)
    return give_tiles(Table("words.csv", entries), options["accents"], options["keep_letters"], language)


def _fit_in_config(rows: Sequence[Row]) -> bool:
    return len(rows) <= INLINE and all(not group and _SIMPLE.fullmatch(typed) for group, typed, _ in rows)


def as_printed(place: Place, checked: Checked, folder: ProjectFolder) -> Table:
    """A key's words, each with the clue that is printed for it, which proofreading may have rewritten."""
    table, rewritten = table_at(place, checked, folder), _rewritten(checked, folder)
    table.entries = [one._replace(clue=one.clue and rewritten.get(one.tiles, one.clue)) for one in table.entries]
    return table


def _rewritten(checked: Checked, folder: ProjectFolder) -> dict[str, str]:
    return {entry.tiles: entry.clue for entry in table_at(CLUES, checked, folder).entries}


def replace_words(
    place: Place, rows: Sequence[Row], name: str, checked: Checked, folder: ProjectFolder
) -> list[Change]:
    """Give a key these words. A clue that is changed here must not be overruled by an older rewriting of it."""
    changes: list[Change] = [(place, value_for(rows, name, folder))]
    rewritten, entries = _rewritten(checked, folder), table_of(rows, checked).entries
    outdated = {one.tiles for one in entries if one.clue and rewritten.get(one.tiles, one.clue) != one.clue}
    if outdated and place != CLUES:
        kept = [("", word, clue) for word, clue in rewritten.items() if word not in outdated]
        changes.append((CLUES, value_for(kept, "clues", folder)))
    return changes


def _file_named(value: Any, checked: Checked, folder: ProjectFolder) -> Path | None:
    if not isinstance(value, str):
        return None
    path = (folder.path / Path(value.strip().replace("\\", "/")).expanduser()).resolve()
    return path if path in {named for _, named in checked.files} and path.is_file() else None


def value_for(rows: Sequence[Row], name: str, folder: ProjectFolder) -> Any:
    """The value that gives a key these words: a list if that can say it all, or else the name of a new file."""
    if _fit_in_config(rows):
        return [{typed: clue} if clue else typed for _, typed, clue in rows] or None
    return folder.keep("words", re.sub(r"-\d+$", "", Path(name).stem) + ".csv", csv_of(rows))


def _with_rows(place: Place, added: Sequence[Row], checked: Checked, folder: ProjectFolder) -> list[Change]:
    """Add words to a key's list. They take the place of any that are spelt the same."""
    new = {entry.tiles for entry in table_of(added, checked).entries}
    table, value = table_at(place, checked, folder), value_at(checked.values, place)
    if problems := table.problems():
        raise InputError(*problems)
    rows = [(entry.group, entry.typed, entry.clue) for entry in table.entries if entry.tiles not in new]
    return [(place, value_for([*rows, *added], value if isinstance(value, str) else str(place[-1]), folder))]


def strike(words: Sequence[str], checked: Checked, folder: ProjectFolder) -> list[Change]:
    return _with_rows(STRUCK, [("", word, "") for word in words], checked, folder)


def rewrite_clue(word: str, clue: str, checked: Checked, folder: ProjectFolder) -> list[Change]:
    return _with_rows(CLUES, [("", word, clue)], checked, folder)
