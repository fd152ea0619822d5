"""A language: its tiles, its articles, and the folder that holds its lists. A new one is a folder, and no code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from puzzlemill import bundled

ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.parent.name for path in bundled.DICTIONARIES.glob("languages/*/language.yaml")))


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    folder: Path
    name: str  # in English
    locale: str
    articles: tuple[str, ...]
    rare_letters: str
    keep_letters: str  # the accented capitals that have tiles of their own
    spell_as: Mapping[str, str]  # the letters that take several tiles, such as Ä for AE
    source: str  # the credit for its list

    @cached_property
    def theme_names(self) -> Mapping[str, Mapping[str, str]]:
        """Each theme's `title`, and what its words are called after Find. English has them in the themes' files."""
        path = self.folder / "labels.yaml"
        return _read(path).get("themes", {}) if path.exists() else {}


def _read(path: Path) -> dict[str, Any]:
    values: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return values


def folder_of(code: str) -> Path:
    return bundled.DICTIONARIES if code == ENGLISH else bundled.DICTIONARIES / "languages" / code


@cache
def language_named(code: str) -> Language:
    keys = _read(folder_of(code) / "language.yaml")
    return Language(
        code,
        folder_of(code),
        keys["name"],
        keys["locale"],
        tuple(keys["articles"]),
        "".join(keys["rare_letters"]),
        "".join(keys.get("keep_letters", ())),
        keys.get("spell_as", {}),
        keys.get("source", ""),
    )
