"""The page that a player takes to the table."""

import contextlib

from puzzlemill.ghost.analysis import Analysis
from puzzlemill.render.ghost.cheat_sheet import CheatSheet
from puzzlemill.render.layout.blocks import NoRoomError
from puzzlemill.render.layout.pages import Document


def add_first_page(document: Document, analysis: Analysis, anchor: str = "appendix") -> None:
    """In the largest type that keeps it to one page, or on more pages if none does."""
    for ratio in (1.05, 1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65):
        type_, trial = document.type.scaled(ratio), Document(document.frame, document.type)
        with contextlib.suppress(NoRoomError):
            CheatSheet(analysis, type_).add(trial, anchor)
        if len(trial.pages) == 1:
            document.add(trial.pages[0])
            return
    CheatSheet(analysis, document.type.scaled(0.85)).add(document, anchor)
