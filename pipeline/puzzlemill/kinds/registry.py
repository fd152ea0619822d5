"""Every kind of puzzle. Each is imported on first use, so that a run loads only the kinds that it asks for."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlemill.kinds.kind import Kind

DEFAULT_KIND = "hunt"  # also that of a stored section or record that names none

# The module that holds each one's KIND.
KINDS = {
    "hunt": "puzzlemill.kinds.hunt.kind",
    "trails": "puzzlemill.kinds.trails.kind",
    "rebuild": "puzzlemill.kinds.rebuild.kind",
}


def kind_named(name: str) -> "Kind[Any]":
    kind: Kind[Any] = importlib.import_module(KINDS[name]).KIND
    return kind
