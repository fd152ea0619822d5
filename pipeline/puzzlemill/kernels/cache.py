"""Guards numba's cache of compiled code.

Left alone, numba hands a damaged file to LLVM, which aborts, and it misses an edit to any file but the kernel's own.
So each kernel's files have a checksum, which also covers its source, and they are deleted unless it matches.
"""

import functools
import hashlib
import inspect
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock

LOCK_WAIT = 120  # seconds; after that, the process that holds the lock is taken to be suspended


def compile_cached(function: Callable[..., Any], signatures: list[Any], stamp: str, **options: Any) -> Any:
    """Load the function's code for these signatures, compiling and saving any that is missing.

    `stamp` is a digest of the source. If the cache cannot be used, compile without it and warn.
    """
    folder, name = _folder_of(function), _name_of(function)
    if folder is None:
        return _compile_unsaved(function, signatures, options)
    checksum_file = folder / f"{name}.sha256"
    try:
        with FileLock(folder / f"{name}.lock", timeout=LOCK_WAIT):
            if not _is_sound(folder, name, stamp):
                _say_compiling()
                for path in [checksum_file, *_cached_files(folder, name)]:
                    path.unlink(missing_ok=True)
            compiled = numba.njit(signatures, cache=True, **options)(function)
            if compiled.stats.cache_misses:
                checksum_file.write_bytes(_checksum(folder, name, stamp))
            return compiled
    except OSError:
        return _compile_unsaved(function, signatures, options)


def lacks_code(function: Callable[..., Any], stamp: str) -> bool:
    """Whether the cache can be used, and holds no code for the function that can be."""
    folder = _folder_of(function)
    try:
        return folder is not None and not _is_sound(folder, _name_of(function), stamp)
    except OSError:
        return False


def _folder_of(function: Callable[..., Any]) -> Path | None:
    try:
        return Path(numba.njit(cache=True)(function).stats.cache_path)
    except RuntimeError:  # numba found no folder that it can write to
        return None


def _name_of(function: Callable[..., Any]) -> str:
    return f"{Path(inspect.getfile(function)).stem}.{function.__name__}"


def _is_sound(folder: Path, name: str, stamp: str) -> bool:
    checksum_file = folder / f"{name}.sha256"
    return checksum_file.exists() and checksum_file.read_bytes() == _checksum(folder, name, stamp)


def _compile_unsaved(function: Callable[..., Any], signatures: list[Any], options: dict[str, Any]) -> Any:
    _say_unsaved()
    return numba.njit(signatures, **options)(function)


def _cached_files(folder: Path, name: str) -> list[Path]:
    """numba's index (.nbi) and code (.nbc) for one function."""
    return sorted(folder.glob(f"{name}-*.nb[ic]"))


def _checksum(folder: Path, name: str, stamp: str) -> bytes:
    digest = hashlib.sha256(f"{numba.__version__} {stamp}".encode())
    for path in _cached_files(folder, name):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest().encode()


@functools.cache
def _say_compiling() -> None:
    logging.getLogger("puzzlemill").info("Compiling for this computer. Only the first run of each kind waits for this.")


@functools.cache
def _say_unsaved() -> None:
    logging.getLogger("puzzlemill").info(
        "Warning: compiled code cannot be saved, so every run compiles it again, which is slow. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write to, and that has room."
    )
