"""A folder's puzzles as a run left them: the current edition, and the earlier ones that were set aside."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from puzzlemill.errors import CheckError, PuzzlemillError
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import Record, id_in
from puzzlemill.store.manifest import (
    PUZZLES,
    REPLACED,
    Manifest,
    Puzzles,
    SavedSection,
    check_puzzles,
    promises_of,
    read_manifest,
    sections_of,
)

EARLIER = "earlier"
KEPT = 20  # of a book, or of each date


def folder_of(root: Path, date: str | None) -> Path:
    return root / EARLIER / date if date else root / EARLIER


def _numbered(root: Path, date: str | None) -> list[Path]:
    """The newest first."""
    paths = (path for path in folder_of(root, date).glob("[0-9][0-9][0-9]*") if path.name.isdecimal())
    return sorted(paths, key=lambda path: -int(path.name))


def next_place(root: Path, date: str | None) -> Path:
    newest = max((int(path.name) for path in _numbered(root, date)), default=0)
    return folder_of(root, date) / f"{newest + 1:03}"


def retire_oldest(root: Path, date: str | None, scratch: Path) -> None:
    """Moved whole to where the run will delete them, so that none is ever left in part."""
    for path in _numbered(root, date)[KEPT:]:
        with contextlib.suppress(OSError):  # one that is open elsewhere can wait for the next run
            path.rename(scratch / f"retired-{path.name}")


class Edition:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder, self.manifest = folder, manifest

    @property
    def puzzles(self) -> Puzzles:
        return self.manifest["puzzles"]

    @cached_property
    def sections(self) -> list["StoredSection"]:
        sections, first = [], 1
        for saved in sections_of(self.manifest):
            sections.append(StoredSection(self, saved, first))
            first += saved["tally"].count
        return sections

    @cached_property
    def is_sound(self) -> bool:
        try:
            check_puzzles(self.folder, self.manifest)
        except CheckError:
            return False
        return True

    @cached_property
    def offsets(self) -> dict[int, int]:
        """Where each section begins in puzzles.jsonl, by the number of its first puzzle."""
        offsets, offset = {}, 0
        with (self.folder / PUZZLES).open("rb") as file:
            for section in self.sections:
                offsets[section.first] = offset
                offset += sum(map(len, islice(file, section.count)))
        return offsets

    @cached_property
    def rejected(self) -> dict[int, list[bytes]]:
        """The vetoed puzzles of each number, in the order in which they were drawn."""
        lines = defaultdict(list)
        if REPLACED in self.manifest["files"]:
            for line in (self.folder / REPLACED).read_bytes().splitlines(keepends=True):
                lines[json.loads(line)["number"]].append(line)
        return dict(lines)

    def ids_at(self, number: int) -> list[str]:
        """Of the puzzles that were vetoed under this number, and last the one that was printed."""
        with (self.folder / PUZZLES).open("rb") as file:
            line = next(islice(file, number - 1, None), None)
        return [id_in(one) for one in (*self.rejected.get(number, ()), line)] if line else []


@dataclass(frozen=True, eq=False)
class StoredSection:
    edition: Edition
    saved: SavedSection
    first: int  # its first puzzle's number

    @property
    def count(self) -> int:
        return self.saved["tally"].count

    @cached_property
    def promises(self) -> Promises:
        return promises_of(self.saved)

    def lines(self) -> Iterator[bytes]:
        with (self.edition.folder / PUZZLES).open("rb") as file:
            file.seek(self.edition.offsets[self.first])
            yield from islice(file, self.count)

    def slots(self) -> Iterator[list[bytes]]:
        """For each slot, the puzzles that were vetoed there, and last the one that was printed."""
        for number, line in enumerate(self.lines(), self.first):
            yield [*self.edition.rejected.get(number, ()), line]

    def records(self) -> Iterator[Record]:
        """The vetoed ones too."""
        return (json.loads(line) for slot in self.slots() for line in slot)


def earlier_editions(root: Path, date: str | None) -> list[Edition]:
    """Those with puzzles, the newest first. One that has been tampered with is passed over."""
    found = []
    for folder in _numbered(root, date):
        with contextlib.suppress(PuzzlemillError):
            manifest = read_manifest(folder)
            if manifest and "puzzles" in manifest:
                found.append(Edition(folder, manifest))
    return found
