"""manifest.json: what a folder holds and how it was made."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, NotRequired, TypedDict

from pydantic import TypeAdapter

from puzzlemill.errors import CheckError, InputError
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.registry import DEFAULT_KIND, kind_named
from puzzlemill.kinds.section import AnySection, Tally

FORMAT = 1
MANIFEST, PUZZLES, REPLACED = "manifest.json", "puzzles.jsonl", "replaced.jsonl"


class SavedWords(TypedDict):
    file: str
    sha256: str
    plain_q: bool


class SavedSection(TypedDict):
    title: str
    position: int
    promises: dict[str, Any]
    tally: dict[str, Any]
    kind: NotRequired[str]


class Puzzles(TypedDict):
    shape: str  # the fingerprint of the settings that decide grids
    words: SavedWords
    sections: list[SavedSection]
    replace: list[int]


class Manifest(TypedDict):
    format: int
    version: str
    date: str | None
    settings: dict[str, Any]
    puzzles: NotRequired[Puzzles]
    files: dict[str, str]


def saved_section(section: AnySection, tally: Tally) -> SavedSection:
    saved: SavedSection = {
        "title": section.title,
        "position": section.position,
        "promises": section.promises.as_json(),
        "tally": asdict(tally),
    }
    if section.kind != DEFAULT_KIND:
        saved["kind"] = section.kind
    return saved


def kind_of(saved: SavedSection) -> Kind[Any]:
    return kind_named(saved.get("kind", DEFAULT_KIND))


@cache
def _adapter(wanted: Any) -> TypeAdapter[Any]:
    return TypeAdapter(wanted)


def promises_of(saved: SavedSection) -> Promises:
    wanted: Any = kind_of(saved).promises
    promises: Promises = _adapter(wanted).validate_python(saved["promises"])
    return promises


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_intact(folder: Path, name: str, digest: str) -> bool:
    return (folder / name).is_file() and sha256_of(folder / name) == digest


def manifest_bytes(manifest: Manifest) -> bytes:
    return (json.dumps(manifest, ensure_ascii=False, indent=1) + "\n").encode()


def _stays_inside(name: str) -> bool:
    return not (PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts or set(name) & set("\\:\0"))


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    if not path.exists():
        return None
    try:
        manifest: Manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT:
            raise InputError(f"{path} was written by a later version of puzzlemill. Upgrade to open it.")
        names = [*manifest["files"].keys(), *([manifest["puzzles"]["words"]["file"]] if "puzzles" in manifest else [])]
        if not all(map(_stays_inside, names)) or not {"version", "date", "settings"} <= manifest.keys():
            raise ValueError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise CheckError(f"{path} is damaged, or was not written by puzzlemill.") from None
    return manifest


def read_records(path: Path) -> Iterator[Record]:
    """The records of a file that has been checked; none if there is no such file."""
    if path.exists():
        with path.open("rb") as file:
            yield from map(json.loads, file)


def saved_words(folder: Path, words: SavedWords) -> bytes:
    """Dated folders share the word lists of the folder above them."""
    for base in (folder, folder.resolve().parent):
        if (base / words["file"]).is_file():
            if not is_intact(base, words["file"], words["sha256"]):
                raise CheckError(f"{base / words['file']} has changed since it was written.")
            return (base / words["file"]).read_bytes()
    raise CheckError(f"{folder}: the saved word list {words['file']} is missing.")
