"""A launcher on the desktop, which starts the editor without a typed command."""

import re
import shlex
import sys
from pathlib import Path

import platformdirs

from puzzlemill.errors import InputError

MARK = "Written by puzzlemill edit --shortcut"


def launcher(system: str, command: list[str]) -> tuple[str, str]:
    """The name and text of a file that runs the command in a window of its own, on this `sys.platform`."""
    if system == "win32":
        quoted = " ".join('"' + part.replace("%", "%%") + '"' for part in command)
        lines = ["@echo off", f"rem {MARK}", "chcp 65001 >nul", quoted, "if errorlevel 1 pause", ""]
        return "Puzzlemill.cmd", "\r\n".join(lines)
    if system == "darwin":
        return "Puzzlemill.command", f"#!/bin/sh\n# {MARK}\nexec {shlex.join(command)}\n"
    quoted = " ".join(map(_for_desktop_entry, command))
    lines = [f"# {MARK}", "[Desktop Entry]", "Type=Application", "Name=Puzzlemill", f"Exec={quoted}", "Terminal=true"]
    return "puzzlemill.desktop", "\n".join([*lines, ""])


def _for_desktop_entry(part: str) -> str:
    """Escape it once as an argument, and again as the value of a key."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", part).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def put_on_desktop(target: Path | None) -> tuple[Path, Path]:
    """Write the launcher, and return it and what it opens: by default, a Puzzlemill folder among the documents."""
    if target is None:
        target = platformdirs.user_documents_path() / "Puzzlemill"
        target.mkdir(parents=True, exist_ok=True)
    name, text = launcher(sys.platform, [sys.executable, "-m", "puzzlemill", "edit", str(target.absolute())])
    path = platformdirs.user_desktop_path() / name
    if path.exists() and MARK.encode() not in path.read_bytes():
        raise InputError(f"{path} is a file of yours. Move or rename it, and try again.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogateescape"))
    path.chmod(0o755)
    return path, target
