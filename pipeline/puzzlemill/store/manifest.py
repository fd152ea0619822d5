"""manifest.json: what a folder holds and how it was made."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, NotRequired

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    TypeAdapter,
    ValidationError,
    with_config,
)
from typing_extensions import TypedDict

from puzzlemill.errors import CheckError, InputError
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.registry import KINDS, kind_named
from puzzlemill.kinds.section import AnySection, Asking, Origin, Tally
from puzzlemill.store.format1 import upgraded

FORMAT = 3
MANIFEST, PUZZLES, REPLACED = "manifest.json", "puzzles.jsonl", "replaced.jsonl"


_EXACT = ConfigDict(extra="forbid")


def _stays_inside(name: str) -> str:
    if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts or set(name) & set("\\:\0"):
        raise ValueError("leads out of the folder")
    return name


FileName = Annotated[str, AfterValidator(_stays_inside)]


@with_config(_EXACT)
class SavedWords(TypedDict):
    file: FileName
    sha256: str
    plain_q: bool


@with_config(_EXACT)
class SavedSection(TypedDict):
    title: str
    kind: str
    origin: Origin
    chapter: NonNegativeInt  # a section of the config is several here if it brings in unlike puzzles
    position: NonNegativeInt  # its random stream
    recipe: dict[str, Any]
    theme_title: str
    theme_name: str
    promises: dict[str, Any]  # which its kind validates
    tally: Tally
    id: NotRequired[str]
    asking: NotRequired[Asking]
    level: NotRequired[PositiveInt]
    own_clues: NotRequired[list[str]]  # the words whose clue, as a star word, is the user's
    words: NotRequired[SavedWords]  # those of the run that it came `from`


@with_config(_EXACT)
class WordEdits(TypedDict):
    add: list[str]
    remove: list[str]
    block: list[str]


@with_config(_EXACT)
class Veto(TypedDict):
    entry: PositiveInt | str  # as in `replace`
    ids: list[Annotated[str, Field(pattern="^[0-9a-f]{16}$")]]  # the grids that it keeps out


@with_config(_EXACT)
class Puzzles(TypedDict):
    shape: str  # the fingerprint of the settings that decide grids
    seed: int
    words: SavedWords
    list_recipe: dict[str, Any]
    edits: WordEdits
    sections: list[SavedSection]
    vetoes: list[Veto]


@with_config(_EXACT)
class Manifest(TypedDict):
    format: int
    version: str
    date: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")] | None
    settings: dict[str, Any]
    credit: NotRequired[str]
    puzzles: NotRequired[Puzzles]
    slots: NotRequired[list[str]]  # for each, a digest of the earlier answers that it prints, or nothing
    number: NotRequired[int | None]  # a date's running number, where its settings would give another
    files: dict[FileName, str]


class _Versioned(TypedDict):
    format: int


def saved_section(section: AnySection, tally: Tally, recipe: dict[str, Any], section_id: str) -> SavedSection:
    saved: SavedSection = {
        "title": section.title,
        "kind": section.kind,
        "origin": section.origin,
        "chapter": section.chapter,
        "position": section.stream,
        "recipe": recipe,
        "theme_title": section.theme_title,
        "theme_name": section.theme_name,
        "promises": section.promises.saved(),
        "tally": tally,
        "own_clues": sorted(section.star_clues),
    }
    if section_id:
        saved["id"] = section_id
    if section.asking != Asking():
        saved["asking"] = section.asking
    if section.level:
        saved["level"] = section.level
    return saved


def kind_of(saved: SavedSection) -> Kind[Any]:
    return kind_named(saved["kind"])


@cache
def adapter_of(wanted: Any) -> TypeAdapter[Any]:
    """Pydantic's checker and writer for a type. It is slow to build, so it is kept."""
    return TypeAdapter(wanted)


def promises_of(saved: SavedSection) -> Promises:
    wanted: Any = kind_of(saved).promises
    promises: Promises = adapter_of(wanted).validate_python(saved["promises"])
    return promises


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_intact(folder: Path, name: str, digest: str) -> bool:
    return (folder / name).is_file() and sha256_of(folder / name) == digest


def manifest_bytes(manifest: Manifest) -> bytes:
    return (json.dumps(manifest, ensure_ascii=False, indent=1, default=asdict) + "\n").encode()


def read_manifest(folder: Path) -> Manifest | None:
    """Checked whole, here, so that no other code need doubt it."""
    path = folder / MANIFEST
    if not path.exists():
        return None
    data = path.read_bytes()
    later = InputError(f"{path} was written by a later version of puzzlemill. Upgrade to open it.")
    try:
        version = adapter_of(_Versioned).validate_json(data)["format"]
        if version > FORMAT:
            raise later
        if version == 1:
            manifest: Manifest = adapter_of(Manifest).validate_python(upgraded(data, folder / REPLACED))
        else:
            manifest = adapter_of(Manifest).validate_json(data)
        for section in sections_of(manifest):
            if section["kind"] not in KINDS:
                raise later
            promises_of(section)
    except ValidationError as failure:
        error = failure.errors()[0]
        where = ".".join(map(str, error["loc"])) or "the file"
        raise CheckError(f"{path} is damaged, or was not written by puzzlemill ({where}: {error['msg']}).") from None
    return manifest


def sections_of(manifest: Manifest) -> list[SavedSection]:
    return manifest["puzzles"]["sections"] if "puzzles" in manifest else []


def puzzle_count(manifest: Manifest) -> int:
    return sum(section["tally"].count for section in sections_of(manifest))


def check_puzzles(folder: Path, manifest: Manifest) -> None:
    """Raises unless the puzzles are the ones that were written, and the manifest counts them rightly."""
    for name in (PUZZLES, REPLACED):
        if name in manifest["files"] and not is_intact(folder, name, manifest["files"][name]):
            raise CheckError(f"{folder / name} is missing, or has changed since it was written.")
    if "puzzles" not in manifest:
        return
    miscounted = CheckError(f"{folder / MANIFEST} is damaged: its sections do not agree with {PUZZLES}.")
    if PUZZLES not in manifest["files"]:
        raise miscounted
    with (folder / PUZZLES).open("rb") as lines:
        for section in sections_of(manifest):
            title = f'"section": {json.dumps(section["title"], ensure_ascii=False)},'.encode()
            count = section["tally"].count
            if count < 1 or sum(title in line for line in islice(lines, count)) != count:
                raise miscounted
        if lines.read(1):
            raise miscounted


def parse_record(line: bytes) -> Record | None:
    """A line that nothing vouches for; None if it is not a whole record."""
    try:
        record: Record = adapter_of(Record).validate_json(line)
    except ValidationError:
        return None
    return record


def read_records(path: Path) -> Iterator[Record]:
    """The records of a file that has been checked; none if there is no such file."""
    if path.exists():
        with path.open("rb") as file:
            yield from map(json.loads, file)


def topic_words_in(path: Path) -> set[str]:
    """The words and names of whatever topics can be made out, even in a damaged file."""
    if not path.is_file():
        return set()
    with path.open("rb") as file:
        records = (parse_record(line) for line in file if b'"topic_words"' in line)
        topics = (record["topic_words"] for record in records if record and "topic_words" in record)
        return {word for topic in topics for word in (topic["name"], *topic["words"]) if word}


def ids_in(path: Path) -> list[int]:
    """Whatever ids can be made out, even in a damaged file; none if there is no such file."""
    if not path.is_file():
        return []
    with path.open("rb") as file:
        found = map(re.compile(rb'"id": ?"([0-9a-f]{16})"').search, file)
        return [int(match[1], 16) for match in found if match]


def saved_words(folder: Path, words: SavedWords) -> bytes:
    """Dated folders, and their earlier editions, share the word lists at the top of the output folder."""
    for base in (folder, *folder.resolve().parents[:3]):
        if (base / words["file"]).is_file():
            if not is_intact(base, words["file"], words["sha256"]):
                raise CheckError(f"{base / words['file']} has changed since it was written.")
            return (base / words["file"]).read_bytes()
    raise CheckError(f"{folder}: the saved word list {words['file']} is missing.")
