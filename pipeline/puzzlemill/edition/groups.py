"""One entry of the config as several sections: one for each group of its words, and for each version of that."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from puzzlemill import limits
from puzzlemill.config.section import SectionSettings
from puzzlemill.edition.own_words import OwnWords
from puzzlemill.errors import InputError, counted, some
from puzzlemill.problems import Warn


class Sheet(NamedTuple):
    entry: int  # its place in the config
    settings: SectionSettings
    hide: OwnWords
    has_clues: bool  # anywhere in the entry's list
    version: str = ""


def sheets_of(entry: int, settings: SectionSettings, hide: OwnWords, warn: Warn) -> Iterator[Sheet]:
    key = f"puzzles[{entry}]"
    if settings.hide and not hide.words:
        raise InputError(f"{key}.hide: the file has no words to hide.")
    if len(hide.groups) > 1 and settings.groups is None:
        titles = some([f"'{title}'" for title, _ in hide.groups], 3)
        warn(
            f"{key}.hide: the file has {len(hide.groups)} groups ({titles}), and they are hidden together. "
            "Add `groups: true` to make a section of each, or `groups: false` to keep them together."
        )
    groups = hide.groups if settings.groups and hide.groups else (("", hide),)
    if (most := max(len(own.words) for _, own in groups)) > limits.WORDS_TO_HIDE:
        raise InputError(
            f"{key}.hide: {most:,} words, over the limit of {limits.WORDS_TO_HIDE:,} in one list. Split it up."
        )
    if most > 1 and settings.count and settings.count * 2 > most + 1 and settings.count > 4:
        warn(
            f"{key}.count: {counted(most, 'word')} are shared among {settings.count} grids, so most have one or none. "
            "For a class, take out `count` and print copies; `versions: 4` gives neighbours different grids."
        )
    versions = ascii_uppercase[: settings.versions] if settings.versions > 1 else [""]
    for group, own in groups:
        named = settings.model_copy(update={"title": ": ".join(filter(None, (settings.title, group)))})
        for version in versions:
            yield Sheet(entry, named if group else settings, own, bool(hide.clues), version)
