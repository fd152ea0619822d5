"""Puts a file in place at one stroke, waiting a moment if Windows says that another program has it."""

import os
import shutil
import time
from pathlib import Path

HELD = (5, 32, 33)  # Windows' codes for access denied, and for a file that is in use or locked
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)  # seconds; a virus scanner soon lets go of a new file


def rename(source: Path, target: Path) -> None:
    """Move a file or a folder, in place of any file that is there."""
    for pause in PAUSES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in HELD:
                raise
        time.sleep(pause)
    source.replace(target)


def save(path: Path, data: bytes) -> None:
    """Write a file in the user's folder, so that a full disk or a crash leaves either the old one or the new."""
    partial = path.with_name(f".{path.name}.saving")
    try:
        partial.unlink(missing_ok=True)
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        rename(partial, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
