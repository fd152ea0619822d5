"""The output folder: one run at a time, and files that appear whole or not at all.

Everything is written in a work folder. Writing the manifest there is the point of no return: before it the
output is untouched, and after it any later run finishes moving the files into place.
"""

import contextlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from puzzlemill.errors import CheckError, InputError, some
from puzzlemill.store.manifest import MANIFEST, Manifest, is_intact, manifest_bytes, read_manifest, sha256_of

WORK = ".puzzlemill-work"
PATIENCE = 20  # seconds to wait for another run


def dated_folders(root: Path) -> list[str]:
    return sorted(path.name for path in root.iterdir() if re.fullmatch(r"\d{4}-\d\d-\d\d", path.name))


def write_whole(path: Path, data: bytes, scratch: Path) -> None:
    partial = scratch / "partial"
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    path.parent.mkdir(exist_ok=True)
    partial.replace(path)


def _try_lock(root: Path, stack: contextlib.ExitStack) -> bool:
    """The system drops either kind of lock when a run dies. A lock on the folder itself leaves no file behind."""
    if sys.platform != "win32":
        import fcntl

        handle = os.open(root, os.O_RDONLY)
        stack.callback(os.close, handle)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # some network disks lock only files
        else:
            return True
    import filelock

    with contextlib.suppress(filelock.Timeout):
        return bool(stack.enter_context(filelock.FileLock(root / ".puzzlemill-lock", timeout=0)))
    return False


@contextlib.contextmanager
def opened(root: Path, warn: Callable[[str], None]) -> Iterator["Output"]:
    output, deadline = Output(root), time.monotonic() + PATIENCE
    with contextlib.ExitStack() as stack:
        try:
            root.mkdir(parents=True, exist_ok=True)
            if not os.access(root, os.W_OK | os.X_OK):
                raise PermissionError(0, "permission denied")
        except OSError as error:
            reason = "a file has that name" if isinstance(error, FileExistsError) else error.strerror
            raise InputError(f"Cannot write to the folder {root}: {reason}.") from None
        waiting = False
        while not _try_lock(root, stack):
            stack.close()
            if time.monotonic() > deadline:
                raise CheckError(f"Another run is still writing to {root}. Nothing was changed; try again later.")
            if not waiting:
                warn(f"Another run is writing to {root}; waiting up to {PATIENCE} seconds.")
            waiting = True
            time.sleep(0.1)
        output.finish()
        try:
            yield output
        except (InputError, CheckError):
            # After an interruption or a full disk the work is worth resuming; after these it is not.
            if output.started and not (output.stage / MANIFEST).exists():
                output.discard()
            raise


class Output:
    def __init__(self, root: Path) -> None:
        self.root, self.work, self.stage = root, root / WORK, root / WORK / "files"
        self.started = False

    def folder(self, date: str | None) -> Path:
        return self.root / date if date else self.root

    def start(self, keep: tuple[str, ...] = ()) -> None:
        """An empty stage, but for the files named."""
        self.started = True
        self.stage.mkdir(parents=True, exist_ok=True)
        for path in (*self.work.iterdir(), *self.stage.iterdir()):
            if path != self.stage and path.name not in keep:
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    def discard(self) -> None:
        shutil.rmtree(self.work, ignore_errors=True)

    def staged(self) -> dict[str, str]:
        paths = (path for path in self.stage.rglob("*") if path.is_file())
        return dict(sorted((path.relative_to(self.stage).as_posix(), sha256_of(path)) for path in paths))

    def refuse_to_overwrite(self, manifest: Manifest, earlier: Manifest | None, force: bool) -> None:
        folder, ours = self.folder(manifest["date"]), earlier["files"] if earlier else {}
        for name in manifest["files"]:
            parents = [folder / parent for parent in Path(name).parents]
            if (folder / name).is_dir() or any(parent.exists() and not parent.is_dir() for parent in parents):
                raise InputError(f"Cannot write {folder / name}: a folder or file of yours is in the way. Move it.")
        theirs = [
            name
            for name, digest in manifest["files"].items()
            if name not in ours and (folder / name).exists() and not is_intact(folder, name, digest)
        ]
        if theirs and not force:
            raise InputError(
                f"{folder} already has {some(theirs)}, which no run is known to have written. "
                "Move it, choose another --out, or overwrite it with --force."
            )

    def publish(self, manifest: Manifest) -> None:
        for path in self.stage.iterdir():
            if path.is_file():
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
        write_whole(self.stage / MANIFEST, manifest_bytes(manifest), self.work)
        self.finish()

    def finish(self) -> None:
        """Move staged files into place, if their manifest is written. Safe to stop and repeat at any point."""
        manifest = read_manifest(self.stage)
        if manifest is None:
            return
        folder = self.folder(manifest["date"])
        if not folder.exists():
            self.stage.rename(folder)
        else:
            for name in manifest["files"]:
                if (self.stage / name).exists():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (self.stage / name).replace(folder / name)
            self._remove_outdated(folder, manifest)
            (self.stage / MANIFEST).replace(folder / MANIFEST)
        self.discard()

    def _remove_outdated(self, folder: Path, manifest: Manifest) -> None:
        """Only what an earlier run wrote, and nobody has edited since."""
        with contextlib.suppress(CheckError):
            earlier = read_manifest(folder)
            for name, digest in earlier["files"].items() if earlier else ():
                if name not in manifest["files"] and is_intact(folder, name, digest):
                    (folder / name).unlink()
                    with contextlib.suppress(OSError):
                        for parent in Path(name).parents[:-1]:
                            (folder / parent).rmdir()
