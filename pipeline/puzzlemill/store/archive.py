"""The SQLite archive of every grid and featured word, which keeps runs from repeating one another."""

import contextlib
import datetime
import sqlite3
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from puzzlemill.errors import CheckError, InputError
from puzzlemill.grids.identity import canonical
from puzzlemill.store.folder import PATIENCE
from puzzlemill.store.manifest import PUZZLES, REPLACED, Manifest, read_records

FORMAT = 1
APPLICATION = int.from_bytes(b"PZML")
_SCHEMA = f"""
BEGIN;
CREATE TABLE batches (
    batch INTEGER PRIMARY KEY, name TEXT NOT NULL, date TEXT NOT NULL, sha256 TEXT, UNIQUE (name, date)
);
CREATE TABLE puzzles (
    batch INTEGER NOT NULL REFERENCES batches, id TEXT NOT NULL, grid TEXT NOT NULL, featured TEXT NOT NULL
);
CREATE INDEX batches_by_date ON batches (date);
CREATE INDEX puzzles_by_id ON puzzles (id);
CREATE INDEX puzzles_by_batch ON puzzles (batch, featured);
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@contextlib.contextmanager
def open_archive(path: Path | None, name: str) -> Iterator["Archive"]:
    """Holds the archive's lock throughout, as two runs that each missed the other's rows could repeat a grid.

    With no path, the archive lasts for this run only.
    """
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(path or "", timeout=PATIENCE)) as database:
            # Lock first and only then keep it: two runs that each kept a read lock would wait for each other.
            database.execute("BEGIN EXCLUSIVE")
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.commit()
            _prepare(database, path)
            yield Archive(database, name)
    except sqlite3.Error as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            raise CheckError(f"Another run is still using {path}. Nothing was changed; try again later.") from None
        if kind.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            raise InputError(f"{path} is damaged, or is no archive. Move it away, and runs will rebuild it.") from None
        if kind.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise InputError(f"Cannot write the archive {path}: {error}.") from None
        raise OSError(0, str(error), str(path or "the temporary archive")) from None


def _prepare(database: sqlite3.Connection, path: Path | None) -> None:
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        database.executescript(_SCHEMA)
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
        raise InputError(f"{path} is another program's database. Name a new file in archive.file.")
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise InputError(f"{path} was written by a later version of puzzlemill. Upgrade to open it.")


class Archive:
    """Rows belong to a name and a date, which is empty for a book. A run's own rows never block it."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._database, self._name = database, name

    def dates(self) -> dict[str, str | None]:
        """The SHA-256 of the puzzles that each date's rows were read from."""
        return dict(self._database.execute("SELECT date, sha256 FROM batches WHERE name = ?", [self._name]))

    def digest(self, date: str) -> str | None:
        query = "SELECT max(sha256) FROM batches WHERE name = ? AND date = ?"
        return self._database.execute(query, [self._name, date]).fetchone()[0]  # type: ignore[no-any-return]

    def has_grid(self, date: str | None, grid_id: str) -> bool:
        query = "SELECT 1 FROM puzzles JOIN batches USING (batch) WHERE id = ? AND NOT (name = ? AND date = ?)"
        return self._database.execute(query, [grid_id, self._name, date or ""]).fetchone() is not None

    def featured(self, date: str | None, gap_days: int) -> set[str]:
        """The words that other batches rule out: for a book all of theirs, for a date those within the gap."""
        first, last = "", "~"
        if date:
            if not gap_days:
                return set()
            day = datetime.date.fromisoformat(date).toordinal()
            days = max(1, day - gap_days), min(datetime.date.max.toordinal(), day + gap_days)
            first, last = (datetime.date.fromordinal(day).isoformat() for day in days)
        query = """SELECT DISTINCT featured FROM batches CROSS JOIN puzzles USING (batch)
                   WHERE date BETWEEN ? AND ? AND NOT (name = ? AND date = ?)"""
        return {word for (word,) in self._database.execute(query, [first, last, self._name, date or ""])}

    def state(self) -> int:
        """Rises whenever a batch is written, so that a checkpoint can tell that it is out of date."""
        return int(self._database.execute("SELECT coalesce(max(batch), 0) FROM batches").fetchone()[0])

    def doubt(self, date: str | None) -> None:
        """Mark a batch's rows as ones to read again, before its folder is replaced."""
        with self._database:
            self._database.execute(
                "UPDATE batches SET sha256 = NULL WHERE name = ? AND date = ?", [self._name, date or ""]
            )

    def remember(self, folder: Path, manifest: Manifest) -> None:
        """Make a batch's rows match its folder. Replaced puzzles are kept too: an editor turned them down."""
        own, digest = [self._name, manifest["date"] or ""], manifest["files"].get(PUZZLES, "")
        row = self._database.execute("SELECT batch, sha256 FROM batches WHERE name = ? AND date = ?", own).fetchone()
        if row and row[1] == digest:
            return
        records = chain.from_iterable(read_records(folder / name) for name in (PUZZLES, REPLACED))
        with self._database as database:
            database.execute("DELETE FROM puzzles WHERE batch = ?", [row and row[0]])
            batch = self.state() + 1
            database.execute("REPLACE INTO batches VALUES (?, ?, ?, ?)", [batch, *own, digest])
            rows = ((batch, record["id"], canonical(record["grid"]), record["featured"]) for record in records)
            database.executemany("INSERT INTO puzzles VALUES (?, ?, ?, ?)", rows)
