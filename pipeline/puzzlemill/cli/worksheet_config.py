"""The config that `worksheet` runs, worked out from its options and the words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from puzzlemill.kinds.registry import DEFAULT_KIND, kind_named, settings_of
from puzzlemill.words.language import ENGLISH, language_named

YOUNGEST = 7  # up to this age, small grids and handwriting lines
OLDEST_CHILD = 11  # up to this age, small letters and the children's words

Lists = dict[str, tuple[str, ...]]  # the tiles of each list's words, by its title


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    file: Path
    title: str | None
    language: str
    kind: str
    age: int
    levels: int
    versions: int
    hints: Sequence[str]
    size: str | None
    paper: str
    together: bool
    site: bool
    encoding: str | None
    seed: int


def config_for(options: SheetOptions) -> tuple[dict[str, Any], Lists]:
    """Read the file, and return the config with the words that it will hide."""
    words, section = _words(options), _section(options)
    config: dict[str, Any] = {"seed": options.seed, "words": words, "book": _book(options), "puzzles": [section]}
    if options.site:
        config["export"] = ["site"]
    if options.language == ENGLISH:
        lists = _lists_in(config | {"words": words | {"keep_letters": "Ñ"}})
        if any("Ñ" in word for tiles in lists.values() for word in tiles):
            words["keep_letters"] = "Ñ"  # only then, as the key is part of what makes last week's sheets the same
    else:
        config["language"] = options.language
        lists = _lists_in(config)
    if size := options.size or _size_for(options, lists):
        section["size"] = size
    config["puzzles"] = [section | {"hints": way} for way in options.hints]
    return config, lists


def _words(options: SheetOptions) -> dict[str, Any]:
    words = {"common": "kids" if options.age <= OLDEST_CHILD else "standard", "min_length": 2}
    return words | {"encoding": options.encoding} if options.encoding else words


def _book(options: SheetOptions) -> dict[str, Any]:
    title = language_named(options.language).titles["worksheet"] if options.title is None else options.title
    book = {"style": "worksheet", "title": title, "trim": options.paper, "scoring": False}
    book["handwriting"] = options.age <= YOUNGEST
    return book | {"letters": "lower", "look": "playful"} if options.age <= OLDEST_CHILD else book


def _section(options: SheetOptions) -> dict[str, Any]:
    section = {"hide": options.file, "groups": not options.together, "versions": options.versions}
    if options.levels != 1:
        section["levels"] = options.levels
    if options.kind != DEFAULT_KIND:
        section["kind"] = options.kind
    if kind_named(options.kind).has_straight_words:  # read on the largest grid, where no word is too long
        section["difficulty"] = "easy" if options.age <= YOUNGEST else "medium"
        section["size"] = _square(max(settings_of(options.kind).sides))
    return section


def _lists_in(config: dict[str, Any]) -> Lists:
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.plan import plan_for

    sections = plan_for(config_from(config), lambda warning: None).sections
    return {section.settings.title: tuple(section.hide.typed) for section in sections}


def _square(side: int) -> str:
    return f"{side}x{side}"


def _size_for(options: SheetOptions, lists: Lists) -> str | None:
    """Small enough to search, and large enough for a list to be on one sheet. None leaves it to the kind."""
    kind, is_young = options.kind, options.age <= YOUNGEST
    longest = max(len(word) for words in lists.values() for word in words)
    letters = max(len("".join(words)) for words in lists.values())
    if kind_named(kind).has_straight_words:
        half_full = math.ceil(math.sqrt(letters * 2))
        least, most = (8, 13) if is_young else (10, 17)
        return _square(max(longest, least, min(most, half_full)))
    if kind != DEFAULT_KIND:
        return None
    if longest > 20:
        tiles = longest * 1.3 if options.levels > 1 else longest  # a gentle path cannot fill a grid so tightly
        return _square(min(max(settings_of(kind).sides), max(6, math.ceil(math.sqrt(tiles)))))
    return "4x4" if longest <= 11 and letters <= (100 if is_young else 60) else "5x5"
