"""The SQLite archive of every grid, featured word and topic, which keeps runs from repeating one another."""

import contextlib
import datetime
import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

from puzzlemill.errors import CheckError, InputError
from puzzlemill.grids.identity import canonical
from puzzlemill.kinds.record import Record, id_in, star_in, topic_of
from puzzlemill.store.editions import Edition
from puzzlemill.store.lock import PATIENCE
from puzzlemill.store.manifest import PUZZLES
from puzzlemill.store.places import relative_name
from puzzlemill.words.topics import Topic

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
def open_archive(path: Path | None, name: str, rehearsal: bool = False) -> Iterator["Archive"]:
    """Holds the archive's lock throughout, as two runs that each missed the other's rows could repeat a grid.

    With no path, the archive lasts for this run only. A `rehearsal` works on such a copy of it.
    """
    try:
        if path and not rehearsal:
            path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(path if path and not rehearsal else "", timeout=PATIENCE)) as database:
            if rehearsal and path and path.exists():
                _copy(path, database)
            # Lock first and only then keep it: two runs that each kept a read lock would wait for each other.
            database.execute("BEGIN EXCLUSIVE")
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.commit()
            _prepare(database, path)
            yield Archive(database, name, path)
    except sqlite3.Error as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            raise CheckError(f"Another run is still using {path}. Nothing was changed; try again later.") from None
        if kind.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            raise InputError(f"{path} is damaged, or is no archive. Move it away, and runs will rebuild it.") from None
        if kind.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise InputError(f"Cannot write the archive {path}: {error}.") from None
        raise OSError(0, str(error), str(path or "the temporary archive")) from None


def _copy(path: Path, copy: sqlite3.Connection) -> None:
    with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", PATIENCE, uri=True)) as original:
        # A read fails if another run keeps the file locked, where a backup would wait for ever.
        original.execute("BEGIN")
        original.execute("SELECT 1 FROM sqlite_master").fetchall()
        original.backup(copy)


def _prepare(database: sqlite3.Connection, path: Path | None) -> None:
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        database.executescript(_SCHEMA)
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
        raise InputError(f"{path} is another program's database. Name a new file in archive.file.")
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise InputError(f"{path} was written by a later version of puzzlemill. Upgrade to open it.")
    # An archive may lack these tables, and a program that does not know them takes no notice of them.
    database.execute("CREATE TABLE IF NOT EXISTS owners (name TEXT PRIMARY KEY, folder TEXT NOT NULL)")
    database.execute(
        "CREATE TABLE IF NOT EXISTS clues (featured TEXT, batch INTEGER, clue TEXT, PRIMARY KEY (featured, batch))"
    )
    database.execute("CREATE TABLE IF NOT EXISTS topics (batch INTEGER NOT NULL, topic TEXT NOT NULL)")


def _packed(topic: Topic) -> str:
    return json.dumps([topic.title, topic.name, topic.text, topic.words, topic.themes])


@lru_cache(maxsize=4096)  # each date of a feed reads those of all the others
def _unpacked(packed: str) -> Topic:
    title, name, text, words, themes = json.loads(packed)
    return Topic(title, name, text, tuple(words), themes=tuple(themes))


def _storable(name: str) -> str | bytes:
    """SQLite takes only valid text, so a file's name that is not valid goes in as its bytes."""
    try:
        name.encode()
    except UnicodeEncodeError:
        return os.fsencode(name)
    return name


class Archive:
    """Rows belong to a name and a date, which is empty for a book. A run's own rows never block it."""

    def __init__(self, database: sqlite3.Connection, name: str, path: Path | None) -> None:
        self._database, self._home = database, path.resolve().parent if path else Path.cwd()
        self._name = _storable(name)

    def claim(self, root: Path, digests: Sequence[tuple[str, str]]) -> str | None:
        """Take the name for this output folder, whose puzzles have, or once had, these dates and digests.

        If another folder's rows have the name, this one gets a name of its own. Returns a warning then.
        """
        folder = relative_name(root, self._home)
        owners = {name: os.fsdecode(owner) for name, owner in self._database.execute("SELECT name, folder FROM owners")}
        asked, apart, warning = self._name, _storable(f"{os.fsdecode(self._name)} ({folder})"), None
        if apart in owners:
            self._name = apart
        elif owners.get(asked) != folder and not self._is_free(owners.get(asked), digests):
            self._name = apart
            warning = (
                f"The archive has the puzzles of {owners.get(asked, 'another folder')} under the name "
                f"'{os.fsdecode(asked)}': two configs share a file name, or archive.name was copied. "
                f"So that neither repeats the other, these are filed as '{os.fsdecode(apart)}'. "
                "Give each book an archive.name of its own."
            )
        if owners.get(self._name) != folder:
            with self._database:
                self._database.execute("REPLACE INTO owners VALUES (?, ?)", [self._name, _storable(folder)])
        return warning

    def _is_free(self, owner: str | None, digests: Sequence[tuple[str, str]]) -> bool:
        """Whether the name has no rows, or has those of a folder that was since moved here."""
        known = self.dates()
        if not known:
            return True
        if owner and (self._home / owner / PUZZLES).exists():
            return False  # a copy of a book, perhaps to start the next volume from
        return any(known[date] in (digest, None) for date, digest in digests if date in known)

    def dates(self) -> dict[str, str | None]:
        """The SHA-256 of the puzzles that each date's rows were read from."""
        return dict(self._database.execute("SELECT date, sha256 FROM batches WHERE name = ?", [self._name]))

    def digest(self, date: str) -> str | None:
        query = "SELECT max(sha256) FROM batches WHERE name = ? AND date = ?"
        return self._database.execute(query, [self._name, date]).fetchone()[0]  # type: ignore[no-any-return]

    def has_grid(self, date: str | None, grid_id: str) -> bool:
        query = "SELECT 1 FROM puzzles JOIN batches USING (batch) WHERE id = ? AND NOT (name = ? AND date = ?)"
        return self._database.execute(query, [grid_id, self._name, date or ""]).fetchone() is not None

    def featured(self, date: str | None, gap_days: int) -> list[str]:
        """Other batches' words, the least recent first: for a book all of theirs, for a date those within the gap."""
        first, last = "", "~"
        if date:
            if not gap_days:
                return []
            day = datetime.date.fromisoformat(date).toordinal()
            days = max(1, day - gap_days), min(datetime.date.max.toordinal(), day + gap_days)
            first, last = (datetime.date.fromordinal(day).isoformat() for day in days)
        query = """SELECT featured FROM batches CROSS JOIN puzzles USING (batch)
                   WHERE date BETWEEN ?1 AND ?2 AND NOT (name = ?3 AND date = ?4) AND featured != ''
                   GROUP BY featured ORDER BY min(abs(julianday(date) - julianday(?4))) DESC, max(puzzles.rowid)"""
        return [word for (word,) in self._database.execute(query, [first, last, self._name, date or ""])]

    def topics(self, date: str | None) -> list[Topic]:
        """Other batches' topics, the least recent first: for a book all of theirs, for a date those of other dates."""
        query = """SELECT topic FROM topics JOIN batches USING (batch)
                   WHERE (date != '' OR ?2 = '') AND NOT (name = ?1 AND date = ?2)
                   GROUP BY topic ORDER BY min(abs(julianday(date) - julianday(?2))) DESC, max(topics.rowid)"""
        return [_unpacked(packed) for (packed,) in self._database.execute(query, [self._name, date or ""])]

    def last_clue(self, date: str | None, word: str) -> str | None:
        """The clue that another batch gave a star word last: for a date, the latest one up to it."""
        query = """SELECT clue FROM clues CROSS JOIN batches USING (batch)
                   WHERE featured = ?1 AND (?3 = '' OR date <= ?3) AND NOT (name = ?2 AND date = ?3)
                   ORDER BY CASE WHEN ?3 != '' THEN date END DESC, batch DESC LIMIT 1"""
        row = self._database.execute(query, [word, self._name, date or ""]).fetchone()
        return row[0] if row else None

    def state(self) -> int:
        """Rises whenever a batch is written, so that a checkpoint can tell that it is out of date."""
        return int(self._database.execute("SELECT coalesce(max(batch), 0) FROM batches").fetchone()[0])

    def doubt(self, date: str | None) -> None:
        """Mark a batch's rows as ones to read again, before its folder is replaced."""
        with self._database:
            self._database.execute(
                "UPDATE batches SET sha256 = NULL WHERE name = ? AND date = ?", [self._name, date or ""]
            )

    def remember(self, edition: Edition, earlier: Sequence[Edition] = ()) -> None:
        """Make a batch's rows match its folder.

        Replaced puzzles are kept too, as an editor turned them down; and earlier editions' grids, which may come back.
        """
        own, digest = [self._name, edition.date or ""], edition.digest
        row = self._database.execute("SELECT batch, sha256 FROM batches WHERE name = ? AND date = ?", own).fetchone()
        if row and row[1] == digest:
            return
        with self._database as database:
            if row:
                database.execute("DELETE FROM clues WHERE batch = ?", [row[0]])
                database.execute("DELETE FROM puzzles WHERE batch = ?", [row[0]])
                database.execute("DELETE FROM topics WHERE batch = ?", [row[0]])
            batch = self.state() + 1
            database.execute("REPLACE INTO batches VALUES (?, ?, ?, ?)", [batch, *own, digest])
            rows = ((batch, record["id"], canonical(record["grid"]), record["featured"]) for record in _own(edition))
            database.executemany("INSERT INTO puzzles VALUES (?, ?, ?, ?)", rows)
            with_topics = (section for section in edition.drawn_sections if section.promises.topics)
            topics = (topic_of(json.loads(line)) for section in with_topics for line in section.lines())
            database.executemany("INSERT INTO topics VALUES (?, ?)", ((batch, _packed(topic)) for topic in topics))
            stars = dict(star_in(line) for section in edition.drawn_sections for line in section.lines())
            clues = ((word, batch, clue) for word, clue in stars.items() if clue)
            database.executemany("INSERT INTO clues VALUES (?, ?, ?)", clues)
            records = chain.from_iterable(_own(other) for other in earlier if other.is_sound)
            database.executemany(
                """INSERT INTO puzzles SELECT ?1, ?2, ?3, ''
                   WHERE NOT EXISTS (SELECT 1 FROM puzzles INDEXED BY puzzles_by_id WHERE id = ?2 AND batch = ?1)""",
                ((batch, record["id"], canonical(record["grid"])) for record in records),
            )

    def count_elsewhere(self, edition: Edition) -> int:
        """How many of the puzzles that a book drew are filed under other names."""
        return sum(self.has_grid(None, id_in(line)) for section in edition.drawn_sections for line in section.lines())


def _own(edition: Edition) -> Iterator[Record]:
    """Puzzles brought `from` another run stay that run's."""
    return chain.from_iterable(section.records() for section in edition.sections if section.saved["origin"] != "from")
