"""Arrays kept between runs under a hash of what they were built from. Any trouble with them costs only time."""

import contextlib
import hashlib
import inspect
import os
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import platformdirs

from puzzlemill import bundled, limits
from puzzlemill.kernels.arrays import Array
from puzzlemill.renaming import rename

KEPT = 36  # entries; the least recently used go first


def _code_behind(build: Callable[[], object]) -> list[Path]:
    """The source files that decide what an entry holds: this package, its constants, and the builder's own module."""
    shared = [*Path(__file__).parent.rglob("*.py"), Path(bundled.__file__), Path(limits.__file__)]
    return sorted({*shared, Path(inspect.getfile(build))})


def cached(parts: Iterable[bytes], build: Callable[[], dict[str, Array]]) -> dict[str, Array]:
    key = hashlib.sha256()
    for part in (*(path.read_bytes() for path in _code_behind(build)), *parts):
        key.update(hashlib.sha256(part).digest())
    folder = Path(os.environ.get("PUZZLEMILL_CACHE") or platformdirs.user_cache_dir("puzzlemill"))
    path = folder / f"words-{key.hexdigest()[:32]}.npz"
    # An .npz is a zip file, so each array is checked against its CRC as it is read.
    with contextlib.suppress(Exception), path.open("rb") as file, np.load(file) as saved:
        arrays = {name: saved[name] for name in saved["contents"].tolist()}
        if saved["key"].item() == key.hexdigest():
            with contextlib.suppress(OSError):
                path.touch()
            return arrays
    arrays = build()
    with contextlib.suppress(OSError):
        _store(path, {**arrays, "contents": np.array(list(arrays)), "key": np.array(key.hexdigest())})
    return arrays


def text_array(text: str) -> Array:
    """Text in a form that an entry can hold."""
    return np.frombuffer(text.encode(), np.uint8)


def _store(path: Path, arrays: dict[str, Array]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"words-{uuid.uuid4().hex}.npz")
    try:
        np.savez(partial, **arrays)  # type: ignore[arg-type]
        rename(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    entries = sorted(path.parent.glob(f"words-{'[0-9a-f]' * 32}.npz"), key=lambda entry: entry.stat().st_mtime)
    for old in entries[:-KEPT]:
        old.unlink()
