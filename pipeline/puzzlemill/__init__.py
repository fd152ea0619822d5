"""Verified letter-grid puzzles, print-ready books and Ghost cheat sheets.

The names in `__all__` are the public API. Every submodule is private and may change.
"""

from typing import TYPE_CHECKING, Any

from puzzlemill.errors import CheckError, InputError, PuzzlemillError

if TYPE_CHECKING:
    from puzzlemill.api import Ghost, Puzzle, generate, load_config, read_puzzles, run, solve

__version__ = "0.3.0"
__all__ = [
    "CheckError",
    "Ghost",
    "InputError",
    "Puzzle",
    "PuzzlemillError",
    "generate",
    "load_config",
    "read_puzzles",
    "run",
    "solve",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line starts without numba.
    if name in __all__:
        from puzzlemill import api

        return getattr(api, name)
    raise AttributeError(f"module 'puzzlemill' has no attribute {name!r}")
