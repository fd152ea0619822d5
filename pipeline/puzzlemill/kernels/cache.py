"""Keeps compiled kernels on disk, in place of numba's own cache.

numba's hands a damaged file to LLVM, which aborts. It also loads every typing table before it reads a file, and that
takes longer than solving a grid.
"""

import functools
import hashlib
import logging
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import CompileResultCacheImpl
from numba.core.serialize import dumps

from puzzlemill.kernels.stamp import source_stamp


@functools.cache
def _say_compiling() -> None:
    logging.getLogger("puzzlemill").info("Compiling for this computer. Only the first run of each kind waits for this.")


@functools.cache
def _say_unsaved() -> None:
    logging.getLogger("puzzlemill").info(
        "Warning: compiled code cannot be saved, so every run compiles it again, which is slow. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write to, and that has room."
    )


class NoCache:
    """For when no folder can hold the cache. It says so only if something has to be compiled."""

    cache_path = None

    def load_overload(self, signature: Any, context: Any) -> None:
        _say_unsaved()

    def save_overload(self, signature: Any, compiled: Any) -> None:
        pass


class KernelCache:
    """A file for each signature: a line with a checksum, then the code. numba calls the two public methods."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._numba = CompileResultCacheImpl(function)
        self._stamp = f"{numba.__version__} {source_stamp(function.__module__)}"
        self.cache_path = self._numba.locator.get_cache_path()

    def load_overload(self, signature: Any, context: Any) -> Any:
        path = self._path(signature, context.codegen())
        try:
            checksum, _, code = path.read_bytes().partition(b"\n")
        except OSError:
            checksum = code = b""
        if checksum != self._checksum(path, code):
            _say_compiling()
            return None
        return self._numba.rebuild(context, pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not self._numba.check_cachable(compiled):
            return
        path, code = self._path(signature, compiled.codegen), dumps(self._numba.reduce(compiled))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # it may be read-only, or open in another worker
            path.write_bytes(self._checksum(path, code) + b"\n" + code)
        except OSError:
            _say_unsaved()

    def _path(self, signature: Any, codegen: Any) -> Path:
        variant = hashlib.sha256(f"{signature} {codegen.magic_tuple()}".encode()).hexdigest()[:16]
        return Path(self.cache_path, f"{self._numba.filename_base}.{variant}.nbc")

    def _checksum(self, path: Path, code: bytes) -> bytes:
        """Differs if the file is damaged, half written, another kernel's or out of date."""
        return hashlib.sha256(f"{self._stamp} {path.name} ".encode() + code).hexdigest().encode()
