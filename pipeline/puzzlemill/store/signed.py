"""A folder that runs share with the user, and change a file at a time.

Each file that a run writes ends in a comment with the hash of the rest. So a file itself shows whether it is a run's
own and unedited, and no list has to be kept in step with the folder.
"""

import hashlib
import os
import shutil
from pathlib import Path

from puzzlemill.store.folder import WORK, write_whole


def _signed(name: str, body: bytes) -> bytes:
    signature = f"puzzlemill {hashlib.sha256(body).hexdigest()[:16]}"
    comment = f"<!-- {signature} -->\n" if name.endswith(".html") else f"/* {signature} */\n"
    return body + comment.encode()


class SignedFolder:
    """Use it in a `with` block."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.in_the_way: list[str] = []  # the user's files, which were left as they are

    def __enter__(self) -> "SignedFolder":
        (self.folder / WORK).mkdir(parents=True, exist_ok=True)  # in the folder, which may be a link to another disk
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.folder / WORK, ignore_errors=True)

    def read(self, name: str) -> str | None:
        """None unless the file is a run's own."""
        path = self.folder / name
        if path.is_symlink() or not path.is_file():
            return None
        data = path.read_bytes().replace(b"\r\n", b"\n")  # as Git may check it out on Windows
        body = data[: -len(_signed(name, b""))]
        return body.decode() if _signed(name, body) == data else None

    def write(self, name: str, text: str) -> None:
        present = self.read(name)
        if present is None and os.path.lexists(self.folder / name):
            self.in_the_way.append(name)
        elif present != text:
            write_whole(self.folder / name, _signed(name, text.encode()), self.folder / WORK)

    def remove(self, name: str) -> None:
        if self.read(name) is not None:
            (self.folder / name).unlink()
        elif os.path.lexists(self.folder / name):
            self.in_the_way.append(name)
