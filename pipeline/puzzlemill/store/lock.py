"""One run at a time in an output folder."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from puzzlemill.errors import CheckError

PATIENCE = 20  # seconds to wait for another run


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
def locked(root: Path, warn: Callable[[str], None]) -> Iterator[None]:
    deadline, waiting = time.monotonic() + PATIENCE, False
    with contextlib.ExitStack() as stack:
        while not _try_lock(root, stack):
            stack.close()
            if time.monotonic() > deadline:
                raise CheckError(f"Another run is still writing to {root}. Nothing was changed; try again later.")
            if not waiting:
                warn(f"Another run is writing to {root}; waiting up to {PATIENCE} seconds.")
            waiting = True
            time.sleep(0.1)
        yield
