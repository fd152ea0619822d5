"""Records from wherever a program points."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.errors import InputError
from puzzlemill.kinds.record import FORMAT, Record
from puzzlemill.store.folder import dated_folders
from puzzlemill.store.manifest import PUZZLES, parse_record


def records_at(path: Path) -> Iterator[Record]:
    """A path that leads to no puzzles is refused at once; the lines are read as they are asked for."""
    files = [path]
    if path.is_dir():
        files = [path / PUZZLES, *(path / date / PUZZLES for date in dated_folders(path))]
    files = [file for file in files if file.is_file()]
    if not files:
        raise InputError(f"{path}: there is no such file, or folder with a {PUZZLES}.")
    return (record for file in files for record in _records_in(file))


def _records_in(path: Path) -> Iterator[Record]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            record = parse_record(line.removeprefix(codecs.BOM_UTF8))
            if record is None:
                raise InputError(f"{path}, line {number}: this is not a whole puzzle.")
            if record["format"] > FORMAT:
                raise InputError(f"{path} was written by a later version of puzzlemill. Upgrade to open it.")
            yield record
