"""Starts the editor."""

import contextlib
import logging
import secrets
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from waitress.server import create_server

from puzzlemill.editor.app import create_app
from puzzlemill.editor.folder import LARGEST_UPLOAD, ProjectFolder
from puzzlemill.editor.guard import HOST
from puzzlemill.editor.worker import Worker
from puzzlemill.errors import InputError

THREADS = 16  # most of which only wait for the worker


def serve(target: Path, port: int, on_ready: Callable[[str], None]) -> None:
    """Serve the editor for a config or a folder until interrupted. `on_ready` is given the address to open."""
    opened = None if target.is_dir() else target.parent.resolve() / target.name
    folder = ProjectFolder(opened.parent if opened else target.resolve(), opened)
    try:
        listening = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(
            f"Cannot use port {port}: {error.strerror}. Leave out --port, and a free one is found."
        ) from None
    port, token = listening.getsockname()[1], secrets.token_urlsafe(24)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    with contextlib.ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="puzzlemill-", ignore_cleanup_errors=True))
        worker = stack.enter_context(contextlib.closing(Worker(Path(scratch))))
        app = create_app(folder, worker, port, token)
        server = create_server(app, sockets=[listening], threads=THREADS, max_request_body_size=LARGEST_UPLOAD + 1)
        on_ready(f"http://{HOST}:{port}/?token={token}" + (f"#/{quote(opened.name)}" if opened else ""))
        server.run()
