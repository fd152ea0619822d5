"""What a proofreader or a feed's editor asks for, as changes to a config. The editor need know no key by name."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from puzzlemill.config.fields import source_of
from puzzlemill.config.settings import Config
from puzzlemill.config.values import Change, Values, value_at
from puzzlemill.config.words import WordSettings
from puzzlemill.problems import Place, Problem
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.language import ENGLISH

SECTIONS: Place = ("puzzles",)
REDRAWN: Place = ("replace",)
STRUCK: Place = ("words", "remove")
CLUES: Place = ("words", "clues")


def _items(values: Values, place: Place) -> list[Any]:
    items = value_at(values, place)
    return items if isinstance(items, list) else []


def free_id(wanted: str, taken: Iterable[object]) -> str:
    """A section's id that is like `wanted`, and is not taken."""
    stem, used = "-".join(re.findall(r"[^\W\d_]+", wanted.lower()))[:40] or "section", set(map(str, taken))
    return next(name for name in (f"{stem}-{n}" if n > 1 else stem for n in count(1)) if name not in used)


def add_section(values: Values, at: int, keys: Values, used_ids: Sequence[str]) -> list[Change]:
    """Put a section at a place in the list, under an id that no section has or has had."""
    sections = _items(values, SECTIONS)
    taken = [*used_ids, *(section.get("id") for section in sections if isinstance(section, dict))]
    section = {"id": ""} | keys
    section["id"] = free_id(str(keys.get("id") or keys.get("title") or ""), taken)
    return [(SECTIONS, [*sections[:at], section, *sections[at:]])]


def add_special(values: Values, date: str, used_ids: Sequence[str]) -> list[Change]:
    """A section that takes the place of the others on one date."""
    if not _items(values, SECTIONS):  # the other days had the default section, which must now be written
        values = values | {"puzzles": [{"id": "daily"}]}
    special = {"title": "Special", "dates": [date], "instead": True}
    return add_section(values, len(_items(values, SECTIONS)), special, used_ids)


def redraw(values: Values, puzzle_id: str) -> list[Change]:
    entries = _items(values, REDRAWN)
    return [] if puzzle_id in entries else [(REDRAWN, [*entries, puzzle_id])]


def reading_of(config: Config | None) -> dict[str, Any]:
    """The options with which a config reads its files of words."""
    words = config.words if config else WordSettings()
    choice = WordChoice(
        source_of(words.list), accents=words.accents, own_language=config.language if config else ENGLISH
    )
    options = {"encoding": words.encoding, "accents": choice.tiles, "keep_letters": words.keep_letters}
    return options if choice.language == ENGLISH else options | {"language": choice.language}


def reminders(config: Config) -> list[Problem]:
    """What a starter left for its user to fill in."""
    if config.book and config.book.author == "Your Name":
        return [Problem.stated("the author is still 'Your Name'. Put in your own.", ("book", "author"))]
    return []
