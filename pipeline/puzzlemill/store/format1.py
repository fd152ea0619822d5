"""Reads a manifest of format 1 as today's, working out what it did not record from its settings."""

import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt

from puzzlemill import bundled
from puzzlemill.config.recipes import list_recipe, section_recipe
from puzzlemill.kinds.registry import DEFAULT_KIND
from puzzlemill.words.spelling import Accents, spell

_Named = str | list[str | dict[str, str]]  # a name or a file's; or words, each perhaps with its clue


class _Exact(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Words(_Exact):
    list: _Named
    common: _Named | None
    min_length: int
    family_safe: bool
    accents: Accents
    add: _Named
    remove: _Named
    block: _Named


class _Settings(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True)

    seed: int
    words: _Words
    puzzles: list[dict[str, Any]]


class _OwnWords(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True)

    hide: list[str]
    theme: list[str]


class _Section(_Exact):
    title: str
    position: NonNegativeInt
    promises: dict[str, Any]
    tally: dict[str, Any]


class _Puzzles(_Exact):
    shape: str
    words: dict[str, Any]
    sections: list[_Section]
    replace: list[PositiveInt]


class _Manifest(_Exact):
    format: int
    version: str
    date: str | None
    settings: dict[str, Any]
    puzzles: _Puzzles | None = None
    files: dict[str, str]


def upgraded(data: bytes, replaced: Path) -> dict[str, Any]:
    """Its `format` stays 1, since its saved words also hold its sections' own."""
    old = _Manifest.model_validate_json(data)
    manifest = old.model_dump(exclude={"puzzles"})
    if isinstance(book := manifest["settings"].get("book"), dict) and isinstance(book.get("labels"), dict):
        for label in _REWORDED:
            book["labels"].pop(label, None)
    if old.puzzles:
        settings = _Settings.model_validate(old.settings)
        manifest["puzzles"] = {
            "shape": old.puzzles.shape,
            "seed": settings.seed,
            "words": old.puzzles.words,
            "list_recipe": list_recipe(settings.words.model_dump(), own_files_digest=None),
            "edits": {key: _spelt(getattr(settings.words, key), settings.words.accents) for key in _EDITS},
            "sections": [_section(section, settings) for section in old.puzzles.sections],
            "vetoes": _vetoes(old.puzzles.replace, replaced),
        }
    return manifest


_REWORDED = "scoring_note", "scowl_credit"  # their defaults have changed, which is no change of the user's
_EDITS = "add", "remove", "block"


def _spelt(named: _Named, accents: Accents) -> list[str]:
    """Of a file, only the name was saved."""
    if isinstance(named, str):
        return []
    texts = (entry if isinstance(entry, str) else "".join(entry) for entry in named)
    return sorted({spell(text, accents) for text in texts})


def _section(old: _Section, settings: _Settings) -> dict[str, Any]:
    keys = settings.puzzles[old.position] if old.position < len(settings.puzzles) else {}
    own, theme_name = _OwnWords.model_validate(old.promises), keys.get("theme_name")
    theme_title = theme_name
    if theme := bundled.themes().get(str(keys.get("theme"))):
        theme_title, theme_name = theme.stem.capitalize(), theme_name or bundled.heading_of(theme, "Find")
    return old.model_dump() | {
        "kind": DEFAULT_KIND,
        "origin": "drawn",
        "chapter": old.position,
        "recipe": section_recipe(keys, own.hide, own.theme),
        "theme_title": theme_title or "",
        "theme_name": theme_name or "",
    }


def _vetoes(numbers: list[int], replaced: Path) -> list[dict[str, Any]]:
    """Only the first grid of each replaced puzzle was kept, so a number's later entries stand for that one too."""
    data = replaced.read_bytes() if replaced.is_file() else b""
    firsts = re.findall(rb'(?m)^\{"format": 1, "id": "([0-9a-f]{16})", "section": ".*", "number": (\d+),', data)
    ids = {int(number): [puzzle_id.decode()] for puzzle_id, number in firsts}
    return [{"entry": number, "ids": ids.get(number, [])} for number in numbers]
