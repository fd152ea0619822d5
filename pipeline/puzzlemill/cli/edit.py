"""`edit`: the editor in a browser."""

import signal
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from puzzlemill.cli.console import say


def edit(
    target: Annotated[
        Path, typer.Argument(metavar="[FILE or FOLDER]", help="A config, or a folder of projects. Default: this one.")
    ] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="Default: any free one.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address to open.")] = False,
) -> None:
    """Open the editor in your browser: make and change projects beside their pages."""
    from puzzlemill.editor.server import serve

    def on_ready(address: str) -> None:
        print(address, flush=True)
        say("The editor is at that address. Keep this window open while you work; Ctrl-C here stops it.")
        if not no_browser:
            threading.Thread(
                target=webbrowser.open, args=(address,), daemon=True
            ).start()  # it may wait for the browser

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the scratch folder is cleared
    serve(target, port, on_ready)
