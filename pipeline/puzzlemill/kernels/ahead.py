"""Compiles a slow kernel on a spare core, while this process compiles the ones that it needs sooner."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from puzzlemill.kernels.compiling import awaits_compiling

_CALL = "import pickle, sys; kernel, arguments = pickle.load(sys.stdin.buffer); kernel(*arguments)"


class SpareCore:
    """Another process calls the kernel, which saves its code. If that fails, this one compiles it as usual."""

    def __init__(self) -> None:
        self.is_free = False  # until a run says that it may use more than one
        self._seen: set[Callable[..., Any]] = set()

    def compile(self, kernel: Callable[..., Any], arguments: Callable[[], tuple[Any, ...]]) -> None:
        """Return at once. `arguments` gives some of the types that the kernel will be called with."""
        if not self.is_free or kernel in self._seen:
            return
        self._seen.add(kernel)
        if awaits_compiling(kernel):
            job = pickle.dumps((kernel, arguments()), protocol=5)  # which keeps an array read-only, and so its type
            threading.Thread(target=_call_elsewhere, args=[job], daemon=True).start()


def _call_elsewhere(job: bytes) -> None:
    subprocess.run([sys.executable, "-P", "-c", _CALL], input=job, capture_output=True)


SPARE_CORE = SpareCore()
