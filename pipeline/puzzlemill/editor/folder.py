"""The folder that the editor was opened on: its projects, and the files that a user drops in."""

import contextlib
import os
import threading
from itertools import chain, count
from pathlib import Path
from typing import Any

from werkzeug.utils import secure_filename

from puzzlemill import limits
from puzzlemill.config.document import parse_yaml
from puzzlemill.config.settings import Config
from puzzlemill.config.starters import filled_in, starters, title_in
from puzzlemill.editor.project import Project
from puzzlemill.errors import InputError, PuzzlemillError, some
from puzzlemill.renaming import save
from puzzlemill.render.fonts import own_font
from puzzlemill.render.picture_file import unpack_picture
from puzzlemill.store import places
from puzzlemill.words.files import check_size, decode, read_bytes

_TEXT = (".txt", ".csv", ".tsv", ".gz")
# By the control that takes them: the endings that are allowed, and the most bytes. A config is never among them.
UPLOADS = {
    "picture": ((".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp"), limits.PICTURE_BYTES),
    "font": ((".ttf", ".otf"), limits.FONT_BYTES),
    "words": ((*_TEXT, ".xlsx", ".docx", ".md", ".json", ".dic"), limits.WORD_FILE_BYTES),
    "grids": (_TEXT, limits.WORD_FILE_BYTES),
}
LARGEST_UPLOAD = max(most for _, most in UPLOADS.values())


def _check_contents(control: str, name: str, data: bytes) -> None:
    """Refuse a damaged picture or font before it is saved, or named in a project."""
    if control == "picture":
        unpack_picture(data, f"The file {name}", longest=64)
    elif control == "font":
        own_font(data, f"The file {name}")


class ProjectFolder:
    def __init__(self, path: Path, opened: Path | None = None) -> None:
        """`opened` is a config that was named on the command line."""
        self.path, self.opened = path, opened
        self._projects: dict[str, Project] = {}
        self._lock = threading.Lock()

    def _configs(self) -> dict[str, Path]:
        paths = (path for path in self.path.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
        inside = [path for path in paths if path.is_file() and path.resolve().is_relative_to(self.path)]
        return {path.name: path for path in [*inside, *filter(None, [self.opened])] if path.name.isprintable()}

    def listing(self) -> list[dict[str, Any]]:
        """Its projects, the last changed first. Other programs' YAML files are left out."""
        found = []
        for name, path in self._configs().items():
            data: Any = {}
            with contextlib.suppress(PuzzlemillError):  # one that cannot be read says why when it is opened
                data = parse_yaml(decode(read_bytes(path, limits.CONFIG_BYTES), name), name).data
            if path.exists() and isinstance(data, dict) and (not data or data.keys() & Config.by_key()):
                found.append({"name": name, "title": title_in(data) or path.stem, "changed": path.stat().st_mtime})
        return sorted(found, key=lambda project: -project["changed"])

    def project(self, name: str) -> Project:
        with self._lock:
            if name not in self._projects:
                path = self._configs().get(name)
                if path is None:
                    raise InputError(f"There is no project called {name} in this folder.")
                self._projects[name] = Project(path, self._output_of(path))
            return self._projects[name]

    def _output_of(self, config: Path) -> Path:
        """Where `run` would write, typed in this folder; or where it has written, typed where the editor was."""
        made_before = places.folder_owned_by(config, places.OUTPUT.absolute())
        return made_before or places.default_folder(config.stem, config, lambda _: None, self.path / places.OUTPUT)

    def start(self, starter: str) -> str:
        """Write a new project, and return its name."""
        if starter not in starters():
            raise InputError("There is no such starter.")
        stems = chain([starter], (f"{starter}-{number}" for number in count(2)))
        with self._lock:
            stem = next(stem for stem in stems if self._is_free(f"{stem}.yaml") and self._is_free(places.OUTPUT / stem))
            name = f"{stem}.yaml"
            save(self.path / name, filled_in(starters()[starter], name).encode())
        return name

    def _is_free(self, name: str | Path) -> bool:
        return not os.path.lexists(self.path / name)

    def keep(self, control: str, name: str, data: bytes) -> str:
        """Save a dropped file, and return the name that it got. No file is ever replaced, so undo finds the old one."""
        if control not in UPLOADS:
            raise InputError("That setting takes no file.")
        (endings, most), ending = UPLOADS[control], Path(name).suffix.lower()
        if ending not in endings:
            raise InputError(f"{name} cannot be used here. Export it from its program as one of: {some(endings, 12)}.")
        check_size(len(data), name, most)
        _check_contents(control, name, data)
        stem = secure_filename(name.removesuffix(Path(name).suffix))[:60] or control
        names = chain([f"{stem}{ending}"], (f"{stem}-{number}{ending}" for number in count(2)))
        with self._lock:
            kept = next(name for name in names if self._is_free(name) or _holds(self.path / name, data))
            if self._is_free(kept):
                save(self.path / kept, data)
        return kept


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and path.stat().st_size == len(data) and path.read_bytes() == data
