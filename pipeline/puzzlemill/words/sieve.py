"""Which words count, which are common, and which may never be traced."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import get_args

from puzzlemill import bundled, limits
from puzzlemill.errors import InputError
from puzzlemill.words.reader import read_words
from puzzlemill.words.spelling import Accents, capitals, has_bare_q, spell

UNKNOWN_LEVEL = 95  # a word that the bundled lists lack
OWN_LEVEL = 35  # a word that the user named is at least this familiar
FAMILY_FILES = {name: bundled.DICTIONARIES / "family" / f"{name}.txt" for name in ("blocked", "unpleasant")}

Source = str | Path | tuple[str, ...]  # a bundled name, a file, or the words themselves
Named = str | PathLike[str] | Iterable[str]


@dataclass(frozen=True)
class WordChoice:
    """All that shapes a word list. The words named here are spelt as on the tiles."""

    source: Source = "en-US"
    common: Source | None = None
    min_length: int = 3
    family_safe: bool = True
    accents: Accents = "fold"
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    block: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    plain_q: bool = False  # some grid has a Q tile without its U
    ghost: bool = False  # an opponent may play any word, so nothing is dropped for the grid's sake

    def __post_init__(self) -> None:
        if self.accents not in get_args(Accents):
            raise InputError(f"Accents should be fold or keep, not {self.accents!r}.")

    @property
    def name(self) -> str:
        source = self.source
        return source.name if isinstance(source, Path) else source if isinstance(source, str) else "words.list"

    @property
    def files(self) -> list[Path]:
        """Every file that the list depends on."""
        own = [path for path in (self.source, self.common) if isinstance(path, Path)]
        return [*own, *(_list_path(name) for name in bundled.LISTS), *FAMILY_FILES.values()]


@dataclass
class WordList:
    words: list[str]  # sorted
    levels: list[int]  # SCOWL's: 10 is the most familiar
    common: list[bool]
    blocked: list[str]  # sorted; for Ghost, the words to mask
    notes: list[str] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    english: bool = True
    source_digest: str = ""  # of the user's own lists, however they were saved


def named_source(words: Named) -> Source:
    """A list as a command or a program names it."""
    if not isinstance(words, str | PathLike):
        return tuple(sorted(words))
    return (isinstance(words, str) and bundled.list_name(words)) or Path(words)


def _list_path(name: str) -> Path:
    return bundled.DICTIONARIES / f"{name}.tsv"


@cache
def _bundled_levels(name: str) -> dict[str, int]:
    cells = _list_path(name).read_text(encoding="ascii").upper().split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def family_words(name: str) -> frozenset[str]:
    lines = FAMILY_FILES[name].read_text(encoding="utf-8").upper().splitlines()
    return frozenset(filter(str.isalpha, lines))


def digest_of(words: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(sorted(words)).encode()).hexdigest()


class Sieve:
    """Judges one word at a time, so that the filtered list and `words --why` cannot disagree."""

    def __init__(self, choice: WordChoice) -> None:
        self.choice = choice
        self.notes: list[str] = []
        self.removed, self.user_blocked = set(choice.remove), set(choice.block)
        family = choice.family_safe or choice.ghost
        self.family_blocked = (family_words("blocked") if family else frozenset()) - set(choice.add)
        self.unpleasant = family_words("unpleasant") if family else frozenset()
        self.blocked = self.family_blocked | self.user_blocked
        self.hidden = set(choice.hide)
        self.own = {*choice.add, *choice.hide, *choice.theme}
        self.entries = self._read(choice.source)
        self.listed = set(self.entries)

    def _read(self, source: Source) -> list[str]:
        if isinstance(source, str):
            return list(_bundled_levels(source))
        if isinstance(source, tuple):
            return [spell(text, self.choice.accents) for text in source]
        file = read_words(source)
        self.notes += file.notes
        return [capitals(text, self.choice.accents) for text in file.texts]

    @cached_property
    def english(self) -> bool:
        """Whether a fair share of the list is English. Other languages share under a tenth of their words with it."""
        known = _bundled_levels("en-US").keys()
        return isinstance(self.choice.source, str) or 4 * len(known & self.listed) >= min(len(self.listed), len(known))

    @cached_property
    def _levels(self) -> dict[str, int]:
        if isinstance(self.choice.source, str):
            return _bundled_levels(self.choice.source)
        tiered = self.choice.common in ("basic", "standard", "wide")
        if not self.english and not tiered:
            return {}
        american, british = (_bundled_levels(name) for name in bundled.LISTS)
        return british | american

    @cached_property
    def _common_words(self) -> set[str]:
        assert self.choice.common is not None
        return {spell(text, self.choice.accents) for text in self._read(self.choice.common)}

    def level(self, word: str) -> int:
        level = self._levels.get(word, UNKNOWN_LEVEL)
        return min(level, OWN_LEVEL) if word in self.own and self._levels else level

    def is_common(self, word: str) -> bool:
        tier = self.choice.common
        if tier is None:
            tier = "standard" if isinstance(self.choice.source, str) else "all"
        if tier == "all" or word in self.own:
            return True
        return self.level(word) <= bundled.TIERS[tier] if isinstance(tier, str) else word in self._common_words

    def fault(self, word: str) -> str | None:
        """Why the word does not count, or None if it does."""
        if word in self.hidden:
            return None
        if not word.isalpha():
            return "not only letters"
        if word in self.removed:
            return "in words.remove"
        if not self.choice.ghost:
            if word in self.blocked:
                return "in words.block" if word in self.user_blocked else "blocked by the family filter"
            if word in self.unpleasant and word not in self.own:
                return "unpleasant, by the family filter"
        if len(word) < self.choice.min_length:
            return f"shorter than {self.choice.min_length} letters"
        if len(word) > limits.LETTERS_IN_WORD:
            return f"longer than {limits.LETTERS_IN_WORD} letters"
        if word not in self.listed and word not in self.own:
            return "not in the word list"
        if not (self.choice.plain_q or self.choice.ghost) and has_bare_q(word):
            return "Q without U, which the Qu tile cannot spell"
        return None

    def sift(self) -> WordList:
        words = []
        dropped = {"repeated": len(self.entries) - len(self.listed)}
        odd: list[str] = []
        # Splitting makes the strings anew, in order in memory, which halves the time on a very long list.
        ordered = "\n".join(sorted(dict.fromkeys([*self.entries, *self.own]))).splitlines()
        for word in ordered:
            if fault := self.fault(word):
                dropped[fault] = dropped.get(fault, 0) + 1
                odd += [word] if fault == "not only letters" and len(odd) < 3 else []
            else:
                words.append(word)
        if odd:
            dropped[f"not only letters (such as {', '.join(word[:20] for word in odd)})"] = dropped.pop(
                "not only letters"
            )
        common = [self.is_common(word) for word in words]
        own_list = (word for word in ordered if word.isalpha() and word in self.listed)
        digests = [] if isinstance(self.choice.source, str) else [digest_of(own_list)]
        digests += [digest_of(self._common_words)] if isinstance(self.choice.common, Path | tuple) else []
        unprintable = self.unpleasant - self.own if self.choice.ghost else frozenset()
        return WordList(
            words,
            [self.level(word) for word in words],
            common,
            sorted(self.blocked | unprintable),
            self.notes,
            {reason: count for reason, count in dropped.items() if count},
            self.english,
            "".join(digests),
        )
