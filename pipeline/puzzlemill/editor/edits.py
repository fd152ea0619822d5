"""The requests that change a config, each turned into changes to its keys."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from puzzlemill.config import actions
from puzzlemill.config.values import Change, value_at
from puzzlemill.editor import word_lists
from puzzlemill.editor.folder import ProjectFolder
from puzzlemill.editor.made import ids_used
from puzzlemill.editor.source import Source
from puzzlemill.editor.word_lists import Row
from puzzlemill.errors import InputError
from puzzlemill.problems import Place

Key = Annotated[Place, Field(min_length=1)]


class Edit(BaseModel):
    """Each action uses only some of the fields."""

    action: Literal["set", "add", "copy", "move", "words", "redraw", "strike", "clue", "special", "undo", "redo"]
    version: str
    is_confirmed: bool = False  # the user knows that it drops made puzzles
    step: str = ""  # edits that follow each other under one step are undone together
    key: Key = ("",)
    value: Any = None
    spare: list[Key] = []  # keys to take out if the change leaves them wrong
    restored: list[tuple[Key, Any]] = []  # such keys, to put back with their values
    to: Annotated[int, Field(ge=0)] = 0
    rows: list[Row] = []
    words: list[str] = []
    text: str = ""


def changes_for(edit: Edit, source: Source, folder: ProjectFolder) -> list[Change]:
    checked = source.check()
    values = checked.values
    if values is None:
        raise InputError(*checked.problems)
    match edit.action:
        case "add" | "copy" | "move":
            return _list_changes(edit, values, source)
        case "words":
            return word_lists.replace_words(edit.key, edit.rows, edit.text or "words", checked, folder)
        case "redraw":
            return actions.redraw(values, edit.text)
        case "strike":
            return word_lists.strike(edit.words, checked, folder)
        case "clue":
            return word_lists.rewrite_clue("".join(edit.words), edit.text, checked, folder)
        case "special":
            return actions.add_special(values, edit.text, ids_used(source.output))
    return [(edit.key, edit.value), *edit.restored]


def _list_changes(edit: Edit, values: dict[str, Any], source: Source) -> list[Change]:
    """Add an entry at the key's place in its list, copy the one that is there, or move it."""
    place, at = edit.key[:-1], edit.key[-1]
    items = list(value_at(values, place) or [])
    if not isinstance(at, int) or not 0 <= at < len(items) + (edit.action == "add"):
        raise InputError("There is no such entry in that list.")
    if edit.action == "move":
        items.insert(edit.to, items.pop(at))
        return [(place, items)]
    item = items[at] if edit.action == "copy" else edit.value or {}
    at += edit.action == "copy"
    if place == actions.SECTIONS and isinstance(item, dict):
        return actions.add_section(values, at, item, ids_used(source.output))
    return [(place, [*items[:at], item, *items[at:]])]
