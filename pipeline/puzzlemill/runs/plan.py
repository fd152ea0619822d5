"""From a config to the word list and the sections that it asks for."""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from puzzlemill import bundled, limits
from puzzlemill.config.fields import Entry, source_of
from puzzlemill.config.settings import Config, SectionSettings
from puzzlemill.errors import InputError, some
from puzzlemill.grids.grid import forced_words, tiles_of
from puzzlemill.kinds.hunt.promises import Promises, usual_theme_words, with_preset
from puzzlemill.kinds.section import Section
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words
from puzzlemill.words.lexicon import BASIC, COMMON, Lexicon, load_lexicon
from puzzlemill.words.reader import WordFile, read_words
from puzzlemill.words.spelling import has_bare_q, spell

Warn = Callable[[str], None]


@dataclass
class OwnWords:
    """Words that the user named, as spelt on the tiles, with the user's own text for them."""

    words: tuple[str, ...] = ()
    spellings: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    name: str = ""


class Plan:
    def __init__(self, config: Config, warn: Warn) -> None:
        self.config, self.warn = config, warn
        words = config.words
        add, remove, block = (
            self._own(getattr(words, key), f"words.{key}").words for key in ("add", "remove", "block")
        )
        if both := set(add) & {*remove, *block}:
            raise InputError(f"words.add: {some(sorted(both))} is in words.remove or words.block too. Keep one.")
        self._hides = [self._hide(section, at) for at, section in enumerate(config.sections)]
        self._themes = [self._theme(section, at) for at, section in enumerate(config.sections)]
        hide = tuple(sorted({word for own in self._hides for word in own.words}))
        self.choice = WordChoice(
            source=source_of(words.list),
            common=None if words.common is None else source_of(words.common),
            min_length=words.min_length,
            family_safe=words.family_safe,
            accents=words.accents,
            add=add,
            remove=remove,
            block=block,
            hide=hide,
            theme=tuple(sorted({word for own in self._themes for word in own.words})),
            plain_q=any(map(has_bare_q, hide)) or any(section.rules.q == "adjacent" for section in config.sections),
        )

    def _own(self, value: Path | tuple[Entry, ...], key: str) -> OwnWords:
        if isinstance(value, Path):
            file = read_words(value)
        else:
            file = WordFile([entry.text for entry in value], {entry.text: entry.clue for entry in value if entry.clue})
        for note in file.notes:
            self.warn(note)
        own, typed = OwnWords(), {text: spell(text, self.config.words.accents) for text in file.texts}
        where = f"{key}: {value.name}" if isinstance(value, Path) else key
        if odd := [f"'{text}'" for text, word in typed.items() if not word.isalpha()]:
            raise InputError(
                f"{where}: tiles have only letters, so they cannot spell {some(odd)}. Retype or remove it."
            )
        if phrases := [f"'{text}'" for text in typed if " " in text]:
            self.warn(f"{where}: took {some(phrases, 20)} as one word each. To part words, put a comma between them.")
        if long := [word for word in typed.values() if len(word) > limits.LETTERS_IN_WORD]:
            raise InputError(f"{where}: {some(long)} is longer than the limit of {limits.LETTERS_IN_WORD} letters.")
        first: dict[str, str] = {}
        for text, word in typed.items():
            if first.setdefault(word, text).lower() != text.lower():
                self.warn(f"{where}: '{text}' has the same tiles as '{first[word]}', so they are one word.")
            elif text.upper() != word or "ß" in text:
                own.spellings.setdefault(word, text)
            if text in file.clues:
                own.clues.setdefault(word, file.clues[text])
        own.words = tuple(sorted(first))
        own.name = next((line[5:].strip() for line in file.comments if line.startswith("Find:")), "")
        return own

    def _hide(self, section: SectionSettings, at: int) -> OwnWords:
        own = self._own(section.hide, f"puzzles[{at}].hide")
        if section.hide and not own.words:
            raise InputError(f"puzzles[{at}].hide: the file has no words.")
        if len(own.words) > limits.WORDS_TO_HIDE:
            raise InputError(
                f"puzzles[{at}].hide: {len(own.words):,} words, over the limit of {limits.WORDS_TO_HIDE:,}."
            )
        return own

    def _theme(self, section: SectionSettings, at: int) -> OwnWords:
        theme = section.theme
        if theme is None:
            return OwnWords()
        own = self._own(bundled.themes()[theme] if isinstance(theme, str) else theme, f"puzzles[{at}].theme")
        if not 0 < len(own.words) <= limits.WORDS_IN_THEME:
            raise InputError(
                f"puzzles[{at}].theme: {len(own.words):,} words; a theme has 1 to {limits.WORDS_IN_THEME:,}."
            )
        return own

    def load(self) -> Lexicon:
        lexicon = load_lexicon(self.choice)
        for note in lexicon.notes:
            self.warn(note)
        if self.choice.family_safe and not lexicon.english:
            self.warn("The family filter knows only English. Put this language's offensive words in words.block.")
        if not lexicon.english and self.choice.common is None:
            self.warn("Every word in the list counts as common, however rare. words.common can name the everyday ones.")
        unpleasant = family_words("unpleasant") if self.choice.family_safe and self.choice.hide else frozenset()
        if overruled := sorted(set(self.choice.hide) & {*self.choice.remove, *unpleasant}):
            self.warn(f"{some(overruled)} would be filtered out, but counts because `hide` asks for it.")
        return lexicon

    def shape(self, lexicon: Lexicon) -> str:
        """A hash of the settings that shape grids. It must not change between versions, so defaults are left out."""
        config = self.config
        words = config.words.model_dump(exclude_defaults=True, include={"min_length", "family_safe", "accents"})
        words |= {key: value for key in ("list", "common") if isinstance(value := getattr(config.words, key), str)}
        words |= {key: getattr(self.choice, key) for key in ("add", "remove", "block")}
        sections: list[dict[str, Any]] = []
        for section, hide, theme in zip(config.sections, self._hides, self._themes, strict=True):
            written = section.model_dump(exclude_defaults=True, exclude={"title", "theme_name", "hide", "theme"})
            sections.append(
                written
                | {"hide": hide.words, "theme": section.theme if isinstance(section.theme, str) else theme.words}
            )
        gap = config.nightly and config.nightly.featured_gap_days
        text = json.dumps([config.seed, words, lexicon.source_digest, sections, gap], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def sections(self, lexicon: Lexicon) -> list[Section]:
        return [self.section(at, self._promises(at, lexicon)) for at in range(len(self.config.sections))]

    def section(self, at: int, promises: Promises) -> Section:
        settings, own = self.config.sections[at], self._hides[at] if promises.hide else self._themes[at]
        theme = settings.theme
        name = theme.stem if isinstance(theme, Path) else theme if isinstance(theme, str) else None
        name = name or (settings.theme_name or settings.title or "theme" if theme else None)
        labels = self.config.book.labels if self.config.book else None
        level = getattr(labels, settings.difficulty or "puzzles", (settings.difficulty or "puzzles").capitalize())
        return Section(
            promises,
            title=settings.title or (name[:1].upper() + name[1:] if name else level),
            seed=self.config.seed,
            position=at,
            count=settings.count,
            effort=math.ceil(settings.effort),
            theme=name,
            theme_name=settings.theme_name or own.name,
            spellings=own.spellings,
            clues=own.clues,
        )

    def _promises(self, at: int, lexicon: Lexicon) -> Promises:
        settings = self.config.sections[at]
        rules = settings.rules
        rare = lexicon.rare_letters if rules.rare_letters == "auto" else spell(rules.rare_letters, self.choice.accents)
        theme = self._usable_theme(at, lexicon)
        promises = Promises(
            settings.size,
            min_length=self.choice.min_length,
            q=rules.q,
            rare_letters="".join(sorted(set(rare))),
            max_rare=rules.max_rare,
            every_tile_used=rules.every_tile_used,
            featured_length=settings.featured_length or 0,
            common_words=settings.common_words.band,
            common_score=settings.common_score.band,
            hide=self._hides[at].words,
            theme=theme,
            theme_words=settings.theme_words
            or max(1, min(usual_theme_words(settings.size), len(theme) // 4)) * bool(settings.theme),
        )
        if not settings.difficulty:
            return promises
        # A preset's familiarity band suits a list in which a fair share of the common words are basic ones.
        common = lexicon.having(COMMON)
        tiered = 5 * int((lexicon.traits[common] & BASIC != 0).sum()) > len(common)
        return with_preset(promises, settings.difficulty, tiered)

    def _usable_theme(self, at: int, lexicon: Lexicon) -> tuple[str, ...]:
        settings, words = self.config.sections[at], self._themes[at].words
        q, left_out = settings.rules.q, defaultdict[str, list[str]](list)
        for word in words:
            if forced_words(word, q, lexicon.blocked):
                left_out["its path would spell a blocked word"].append(word)
            elif has_bare_q(word):
                left_out["it has a Q with no U after it"].append(word)
            elif len(word) < self.choice.min_length or len(tiles_of(word, q)) > settings.size.cells:
                left_out["it is too short to count, or too long for the grid"].append(word)
            elif not lexicon.traits[lexicon.number(word)] & COMMON:
                left_out["it is in words.remove"].append(word)
        for reason, unusable in left_out.items() if not isinstance(settings.theme, str) else ():
            self.warn(f"puzzles[{at}].theme: left out {some(unusable, 20)}, as {reason}.")
        return tuple(sorted(set(words).difference(*left_out.values())))
