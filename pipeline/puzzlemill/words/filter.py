"""Which words count, which are common, and which may never be traced."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.errors import InputError, some
from puzzlemill.words.choice import Source, WordChoice
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.language import ENGLISH
from puzzlemill.words.spelling import Tiles, capitals, has_bare_q, kept_for, spell
from puzzlemill.words.tiers import OWN_LEVEL, UNKNOWN_LEVEL, bundled_levels, child_knows, english_levels, is_english

NOT_LETTERS = "not only letters"
LARGE_SHARE = 0.1  # of a file's entries; to lose so many suggests that it was misread


@dataclass
class WordList:
    words: list[str]  # sorted
    levels: list[int]  # SCOWL's: 10 is the most familiar
    common: list[bool]
    blocked: list[str]  # sorted
    warnings: list[str] = field(default_factory=list)
    dropped: dict[str, int] = field(default_factory=dict)
    english: bool = True
    source_digest: str = ""  # of the user's own lists, however they were saved
    understood: list[str] = field(default_factory=list)  # a line for each of the user's files
    language: str = ENGLISH  # also for a list of the user's own whose language is not known


def _reasons(dropped: dict[str, int]) -> str:
    return "; ".join(f"{count:,} {reason}" for reason, count in dropped.items())


def summary_of(size: int, common: int, dropped: dict[str, int]) -> str:
    return f"Word list: {size:,} words, {common:,} common. Dropped from it: {_reasons(dropped) or 'none'}."


def digest_of(words: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(sorted(words)).encode()).hexdigest()


class WordFilter:
    """Judges one word at a time, so that the filtered list and `words --why` cannot disagree."""

    def __init__(self, choice: WordChoice) -> None:
        self.choice = choice
        self.warnings: list[str] = []
        self.understood: list[str] = []
        self.removed, self.user_blocked = set(choice.remove), set(choice.block)
        family, language = choice.family_safe, choice.language
        self.family_blocked = (family_words("blocked", language) if family else frozenset()) - set(choice.add)
        self.unpleasant = unpleasant_words(language) if family else frozenset()
        self.grown_up = family_words("not-for-children", language) if family and choice.for_children else frozenset()
        self.blocked = self.family_blocked | self.user_blocked
        self.hidden = set(choice.hide)
        self.own = {*choice.add, *choice.hide, *choice.theme}
        texts, self.entries = self._read(choice.source, capitals)
        self.names = self._names_among(texts)
        self.listed = set(self.entries)

    def _read(self, source: Source, spelt: Callable[[str, Tiles, str], str]) -> tuple[list[str], list[str]]:
        """Return a user's entries as they were typed, and any list's words. `spelt` is for a file's entries."""
        if isinstance(source, str):
            return [], list(bundled_levels(source))
        accents, kept = self.choice.tiles, self.choice.kept
        if isinstance(source, tuple):
            return list(source), [spell(text, accents, kept) for text in source]
        file = self.choice.read(source)
        texts = file.texts
        kept = kept_for(texts, accents, kept)
        words = [spelt(text, accents, kept) for text in texts]
        self.understood.append(file.understood)
        self.warnings += map(str, file.warnings)
        lost = [f"'{word}'" for word in words if not word.isalpha() or len(word) > limits.LETTERS_IN_WORD]
        if lost and len(lost) >= LARGE_SHARE * len(words):
            self.warnings.append(
                f"{source.name}: {len(lost):,} of its {len(words):,} entries ({len(lost) / len(words):.0%}) are not "
                f"plain words, and are left out: {some(lost, 3)}. If they should count, save it with only a word on "
                "each line."
            )
        return texts, words

    def _names_among(self, texts: list[str]) -> set[str]:
        """Find the words to leave out as names: in a list of small letters, those that only come with a capital."""
        capitalised = [at for at, text in enumerate(texts) if text != text.lower()]
        if self.choice.names or not 0 < 2 * len(capitalised) <= len(texts):
            return set()
        small = {word for text, word in zip(texts, self.entries, strict=True) if text.islower()}
        names = {word: texts[at] for at in capitalised if (word := self.entries[at]).isalpha() and word not in small}
        if self.choice.names is False:
            return set(names)
        if names:
            self.warnings.append(
                f"{self.choice.name}: entries with a capital may be names or abbreviations, and it has {len(names):,}: "
                f"{some(names.values(), 3)}. In a config, `names: false` under `words` leaves them out, and "
                "`names: true` keeps them with no warning."
            )
        return set()

    @cached_property
    def english(self) -> bool:
        return self.choice.language == ENGLISH and (isinstance(self.choice.source, str) or is_english(self.listed))

    @cached_property
    def _levels(self) -> dict[str, int]:
        if isinstance(self.choice.source, str):
            return bundled_levels(self.choice.source)
        if self.choice.language != ENGLISH:
            return bundled_levels(self.choice.language)
        tiered = self.choice.common in (bundled.KIDS, "basic", "standard", "wide")
        if not self.english and not tiered:
            return {}
        return english_levels()

    @cached_property
    def _common_words(self) -> set[str]:
        assert self.choice.common is not None
        return set(self._read(self.choice.common, spell)[1])

    def level(self, word: str) -> int:
        level = self._levels.get(word, UNKNOWN_LEVEL)
        return min(level, OWN_LEVEL) if word in self.own and self._levels else level

    def is_common(self, word: str) -> bool:
        tier = self.choice.common
        if tier is None:
            tier = "standard" if isinstance(self.choice.source, str) else "all"
        if tier == "all" or word in self.own:
            return True
        if tier == bundled.KIDS:
            # The children's words are of both countries, and the list in use knows which are at home in it.
            return child_knows(word, self.choice.language) and self.level(word) <= bundled.TIERS["standard"]
        return self.level(word) <= bundled.TIERS[tier] if isinstance(tier, str) else word in self._common_words

    def fault(self, word: str) -> str | None:
        """Why the word does not count, or None if it does."""
        if word in self.hidden:
            return None
        if not word.isalpha():
            return NOT_LETTERS
        if word in self.removed:
            return "in words.remove"
        if word in self.blocked:
            return "in words.block" if word in self.user_blocked else "blocked by the family filter"
        if word in self.unpleasant and word not in self.own:
            return "unpleasant, by the family filter"
        if word in self.grown_up and word not in self.own:
            return "not for children, by the family filter"
        if word in self.names and word not in self.own:
            return "written with a capital, as a name is (words.names)"
        if len(word) < self.choice.min_length:
            return f"shorter than {self.choice.min_length} letters"
        if len(word) > limits.LETTERS_IN_WORD:
            return f"longer than {limits.LETTERS_IN_WORD} letters"
        if word not in self.listed and word not in self.own:
            return "not in the word list"
        if not self.choice.plain_q and has_bare_q(word):
            return "Q without U, which the Qu tile cannot spell"
        return None

    def apply(self) -> WordList:
        """The words that count. Raises if there are none."""
        words = []
        dropped = {"repeated": len(self.entries) - len(self.listed)}
        odd: list[str] = []
        # Splitting makes the strings anew, in order in memory, which halves the time on a very long list.
        ordered = "\n".join(sorted(dict.fromkeys([*self.entries, *self.own]))).splitlines()
        for word in ordered:
            if fault := self.fault(word):
                dropped[fault] = dropped.get(fault, 0) + 1
                if fault == NOT_LETTERS and len(odd) < 3:
                    odd.append(word[:20])
            else:
                words.append(word)
        if odd:
            dropped[f"{NOT_LETTERS} (such as {', '.join(odd)})"] = dropped.pop(NOT_LETTERS)
        dropped = {reason: count for reason, count in dropped.items() if count}
        if not words:
            why = f" (dropped: {_reasons(dropped)})" if dropped else ""
            raise InputError(f"{self.choice.name}: no usable words{why}.")
        common = [self.is_common(word) for word in words]
        levels = [self.level(word) for word in words]
        digest = ""
        if not isinstance(self.choice.source, str):
            digest += digest_of(word for word in ordered if word.isalpha() and word in self.listed)
        if isinstance(self.choice.common, Path | tuple):
            digest += digest_of(self._common_words)
        blocked = sorted(self.blocked)
        return WordList(
            words,
            levels,
            common,
            blocked,
            self.warnings,
            dropped,
            self.english,
            digest,
            self.understood,
            self.choice.language,
        )
