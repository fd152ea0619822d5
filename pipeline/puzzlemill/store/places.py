"""Which folder a config writes to when none is named, so that two configs of one file name never share it."""

import os
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path

from puzzlemill.store.manifest import MANIFEST

OUTPUT = Path("output")
# A file for each folder, naming its config. They lie outside the folders, whose bytes must not depend on a path.
OWNERS = ".configs"


def relative_name(path: Path, start: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def _owner(folder: Path) -> str | None:
    """A full disk or a crash can leave a note empty, and then it names nobody."""
    note = folder.parent / OWNERS / folder.name
    if not note.is_file():
        return None
    return note.read_text(encoding="utf-8", errors="surrogateescape") or None


def folder_owned_by(config: Path, output: Path = OUTPUT) -> Path | None:
    """The folder in `output` that the config has written to, if any."""
    ours = relative_name(config, output)
    folders = (output / note.name for note in sorted((output / OWNERS).glob("*")))
    return next((folder for folder in folders if _owner(folder) == ours), None)


def default_folder(name: str, config: Path | None, warn: Callable[[str], None], output: Path = OUTPUT) -> Path:
    usual = output / (name.strip(". ") or "puzzles")
    if config is None:
        return usual
    if owned := folder_owned_by(config, output):
        return owned
    if not _is_taken(usual):
        return usual
    apart = f"{config.resolve().parent.name}-{usual.name}"
    places = chain([output / apart], (output / f"{apart}-{number}" for number in count(2)))
    folder = next(place for place in places if not place.exists())
    warn(
        f"{usual} holds what {os.path.normpath(output / str(_owner(usual)))} made, and this config has the same file "
        f"name. So it writes to {folder} from now on. To choose the folder yourself, rename the config or give --out."
    )
    return folder


def _is_taken(folder: Path) -> bool:
    """Whether another config's work is in it. A config that is gone was probably moved, and is the one asking."""
    owner = _owner(folder)
    in_use = (folder / MANIFEST).exists() or any(folder.glob(f"*/{MANIFEST}"))
    return owner is not None and in_use and (folder.parent.resolve() / owner).exists()


def note_owner(folder: Path, config: Path) -> None:
    ours, owners = relative_name(config, folder.parent), folder.parent / OWNERS
    if _owner(folder) != ours:
        owners.mkdir(exist_ok=True)
        (owners / folder.name).write_text(ours, encoding="utf-8", errors="surrogateescape")
