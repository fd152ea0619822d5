"""The output folder, and the work folder in which a run stages its files until they are all made."""

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from puzzlemill.errors import CheckError, InputError, PuzzlemillError
from puzzlemill.renaming import rename
from puzzlemill.store.lock import locked
from puzzlemill.store.manifest import MANIFEST, Manifest, check_puzzles, read_manifest, sha256_of

WORK = ".puzzlemill-work"


def dated_folders(root: Path) -> list[str]:
    return sorted(path.name for path in root.iterdir() if re.fullmatch(r"\d{4}-\d\d-\d\d", path.name))


def sound_manifest(root: Path, date: str) -> Manifest | None:
    """None for a date that is not made, or is damaged."""
    with contextlib.suppress(PuzzlemillError, OSError):
        if (manifest := read_manifest(root / date)) and manifest["date"] == date:
            check_puzzles(root / date, manifest)
            return manifest
    return None


def is_swapping(root: Path) -> bool:
    """Whether a run has begun to put its files in place, and has not finished."""
    return (root / WORK / "files" / MANIFEST).exists()


def write_whole(path: Path, data: bytes, scratch: Path) -> None:
    partial = scratch / "partial"
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    path.parent.mkdir(parents=True, exist_ok=True)
    rename(partial, path)


class Output:
    def __init__(self, root: Path, work: Path) -> None:
        self.root, self.work, self.stage = root, work, work / "files"
        self.started = False

    def folder(self, date: str | None) -> Path:
        return self.root / date if date else self.root

    def start(self, keep: tuple[str, ...] = ()) -> None:
        """An empty stage, but for the files named."""
        self.started = True
        self.stage.mkdir(parents=True, exist_ok=True)
        for path in (*self.work.iterdir(), *self.stage.iterdir()):
            if path == self.stage or path.name in keep:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def discard(self) -> None:
        (self.stage / MANIFEST).unlink(missing_ok=True)  # first, or half a stage could be published
        shutil.rmtree(self.work, ignore_errors=True)

    def staged(self) -> dict[str, str]:
        paths = (path for path in self.stage.rglob("*") if path.is_file())
        return dict(sorted((path.relative_to(self.stage).as_posix(), sha256_of(path)) for path in paths))


@contextlib.contextmanager
def opened(root: Path, warn: Callable[[str], None]) -> Iterator[Output]:
    try:
        root.mkdir(parents=True, exist_ok=True)
        if not os.access(root, os.W_OK | os.X_OK):
            raise PermissionError(0, "permission denied")
    except OSError as error:
        reason = "a file has that name" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"Cannot write to the folder {root}: {reason}.") from None
    with locked(root, warn):
        output = Output(root, root / WORK)
        try:
            yield output
        except (InputError, CheckError):
            # After an interruption or a full disk the work is worth resuming; after these it is not.
            if output.started and not (output.stage / MANIFEST).exists():
                output.discard()
            raise


@contextlib.contextmanager
def rehearsed(root: Path) -> Iterator[Output]:
    """For a run that reads the folder and writes nothing to it."""
    if is_swapping(root):
        raise CheckError(f"A run on {root} was stopped as it put its files in place. Run it again without --dry-run.")
    with tempfile.TemporaryDirectory(prefix="puzzlemill-") as work:
        yield Output(root, Path(work))
