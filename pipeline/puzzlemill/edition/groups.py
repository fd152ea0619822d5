"""One entry of the config as several sections: one for each group of its words, level and version."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from puzzlemill import limits
from puzzlemill.config.section import SectionSettings
from puzzlemill.edition.own_words import OwnWords
from puzzlemill.errors import InputError, counted, some
from puzzlemill.problems import Problem, Warn


class Group(NamedTuple):
    settings: SectionSettings
    hide: OwnWords
    version: str
    level: int


def groups_of(entry: int, settings: SectionSettings, hide: OwnWords, warn: Warn) -> Iterator[Group]:
    key = "puzzles", entry, "hide"
    if settings.hide and not hide.words:
        raise InputError(Problem("no_words", key=key))
    if len(hide.groups) > 1 and settings.groups is None:
        titles = some([f"'{title}'" for title, _ in hide.groups], 3)
        told = (
            f"the file has {len(hide.groups)} groups ({titles}), and they are hidden together. "
            "Add `groups: true` to make a section of each, or `groups: false` to keep them together."
        )
        warn(Problem.stated(told, key))
    groups = hide.groups if settings.groups and hide.groups else (("", hide),)
    if (most := max(len(own.words) for _, own in groups)) > limits.WORDS_TO_HIDE:
        told = f"{most:,} words, over the limit of {limits.WORDS_TO_HIDE:,} in one list. Split it up."
        raise InputError(Problem.stated(told, key))
    if most > 1 and settings.count and settings.count * 2 > most + 1 and settings.count > 4:
        told = (
            f"{counted(most, 'word')} are shared among {settings.count} grids, so most have one or none. "
            "For a class, take out `count` and print copies; `versions: 4` gives neighbours different grids."
        )
        warn(Problem.stated(told, ("puzzles", entry, "count")))
    versions = ascii_uppercase[: settings.versions] if settings.versions > 1 else [""]
    levels = range(1, settings.levels + 1) if settings.levels > 1 else [0]
    for group, own in groups:
        named = settings.model_copy(update={"title": ": ".join(filter(None, (settings.title, group)))})
        for level, version in product(levels, versions):
            yield Group(named if group else settings, own, version, level)
