"""A language: its tiles, its articles, and the folder that holds its lists. A new one is a folder, and no code."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from puzzlemill import bundled

ENGLISH = "en"
LANGUAGES = (ENGLISH, *bundled.OTHER_LANGUAGES)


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
    colon: str  # with the space that French puts before it
    capital_nouns: bool  # as in German. No list says which words those are

    @cached_property
    def texts(self) -> Mapping[str, Any]:
        """Its labels.yaml: the pages' labels by name, and `titles` and `themes`."""
        path = self.folder / "labels.yaml"
        return read_yaml(path) if path.exists() else {}

    @property
    def titles(self) -> Mapping[str, str]:
        """For an untitled book of each kind, a `mixed` one and a `worksheet`. English stands in if there are none."""
        titles: Mapping[str, str] = self.texts.get("titles") or language_named(ENGLISH).titles
        return titles

    @property
    def theme_names(self) -> Mapping[str, Mapping[str, str]]:
        """Each theme's `title`, and what its words are called after Find. English has them in the themes' files."""
        names: Mapping[str, Mapping[str, str]] = self.texts.get("themes", {})
        return names

    def sort_key(self, word: str) -> str:
        """For alphabetical order, where a letter with a tile of its own follows its plain one: Ñ comes after N."""
        for letter in self.keep_letters + self.keep_letters.lower():
            word = word.replace(letter, unicodedata.normalize("NFD", letter)[0] + "~")
        return word


def read_yaml(path: Path) -> dict[str, Any]:
    values: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return values


def folder_of(code: str) -> Path:
    return bundled.DICTIONARIES if code == ENGLISH else bundled.DICTIONARIES / "languages" / code


@cache
def language_named(code: str) -> Language:
    keys = read_yaml(folder_of(code) / "language.yaml")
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
        keys.get("colon", ":"),
        keys.get("capital_nouns", False),
    )
