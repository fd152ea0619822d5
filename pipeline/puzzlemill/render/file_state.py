"""A key for caching what is made from a user's file, until the file is edited."""

from pathlib import Path
from typing import NamedTuple


class FileState(NamedTuple):
    path: Path
    marks: tuple[int, ...]  # these change when the file is written or replaced

    @classmethod
    def of(cls, path: Path) -> "FileState":
        try:
            status = path.stat()
        except (OSError, ValueError):  # whoever reads the file says what is wrong
            return cls(path, ())
        return cls(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
