"""Every kind of puzzle. A kind's code is imported on first use, so that a run loads only the kinds that it asks for."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlemill.kinds.kind import Kind
    from puzzlemill.kinds.settings import KindSettings

DEFAULT_KIND = "hunt"  # also that of a stored section or record that names none

# Each one's package, which has SETTINGS in settings.py and KIND in kind.py.
KINDS = {
    "hunt": "puzzlemill.kinds.hunt",
    "trails": "puzzlemill.kinds.trails",
    "rebuild": "puzzlemill.kinds.rebuild",
    "search": "puzzlemill.kinds.search",
}


def kind_named(name: str) -> "Kind[Any]":
    kind: Kind[Any] = importlib.import_module(f"{KINDS[name]}.kind").KIND
    return kind


def settings_of(name: str) -> "KindSettings":
    settings: KindSettings = importlib.import_module(f"{KINDS[name]}.settings").SETTINGS
    return settings
