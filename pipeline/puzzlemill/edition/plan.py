"""From a config to the word list and the sections that it asks for."""

import contextlib
import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from puzzlemill import bundled, limits
from puzzlemill.config.book import BookSettings
from puzzlemill.config.fields import Entry, source_of
from puzzlemill.config.recipes import Recipe, section_recipe
from puzzlemill.config.section import SectionSettings
from puzzlemill.config.settings import Config
from puzzlemill.edition.groups import sheets_of
from puzzlemill.edition.own_words import OwnWords, bundled_theme, own_words
from puzzlemill.edition.pool import Makers
from puzzlemill.errors import InputError, some
from puzzlemill.grids.grid import forced_words, tiles_of
from puzzlemill.grids.shape import Shape
from puzzlemill.kinds.promises import Promises, Request
from puzzlemill.kinds.registry import DEFAULT_KIND, kind_named
from puzzlemill.kinds.section import AnySection, Asking, Section
from puzzlemill.problems import Problem, Warn
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words
from puzzlemill.words.lexicon import Lexicon, load_lexicon
from puzzlemill.words.spelling import has_bare_q, spell
from puzzlemill.words.stars import Pool


class Plan:
    def __init__(self, config: Config, warn: Warn, note: Warn = lambda line: None) -> None:
        # Versions and entries that share a list say each thing once.
        self.config, self.warn, self.note = config, cache(warn), cache(note)
        _refuse_misfits(config)
        words = config.words
        self._spelling = WordChoice(
            source_of(words.list), accents=words.accents, encoding=words.encoding, keep_letters=words.keep_letters
        )
        add, remove, block = (
            self._own(getattr(words, key), f"words.{key}").words for key in ("add", "remove", "block")
        )
        if both := set(add) & {*remove, *block}:
            raise InputError(f"words.add: {some(sorted(both))} is in words.remove or words.block too. Keep one.")
        entries = list(enumerate(config.sections))
        self._sheets = [
            sheet for at, section in entries for sheet in sheets_of(at, section, self._to_hide(section, at), self.warn)
        ]
        if len(self._sheets) > limits.SECTIONS:
            raise InputError(
                f"puzzles: the groups and versions make {len(self._sheets):,} sections, over the limit of "
                f"{limits.SECTIONS:,}. Make several runs."
            )
        self.config = config.with_sections(tuple(sheet.settings for sheet in self._sheets))
        most, limit = config.puzzle_limit
        if (total := sum(section.count or 1 for section in self.config.sections)) > most:
            raise InputError(f"puzzles: the groups and versions make {total:,} puzzles, over {limit}.")
        themes = [self._theme(section, at) for at, section in entries]
        stars = [self._own_stars(section, at) for at, section in entries]
        self._hides = [sheet.hide for sheet in self._sheets]
        self._themes = [themes[sheet.entry] for sheet in self._sheets]
        self._stars = [stars[sheet.entry] for sheet in self._sheets]
        hide = tuple(sorted({word for own in self._hides for word in own.words}))
        self.choice = WordChoice(
            source=source_of(words.list),
            common=None if words.common is None else source_of(words.common),
            min_length=words.min_length,
            family_safe=words.family_safe,
            accents=words.accents,
            encoding=words.encoding,
            keep_letters=words.keep_letters,
            add=add,
            remove=remove,
            block=block,
            hide=hide,
            theme=tuple(sorted({word for own in self._themes + self._stars for word in own.words})),
            plain_q=any(map(has_bare_q, hide)) or any(section.rules.q == "adjacent" for section in config.sections),
        )

    def _own(self, value: Path | tuple[Entry, ...], key: str, **options: bool) -> OwnWords:
        return own_words(value, key, self._spelling, self.warn, self.note, **options)

    def _to_hide(self, section: SectionSettings, at: int) -> OwnWords:
        is_file = isinstance(section.hide, Path)
        return self._own(section.hide, f"puzzles[{at}].hide", to_hide=is_file, every_sheet=bool(section.groups))

    def _theme(self, section: SectionSettings, at: int) -> OwnWords:
        theme = section.theme
        if theme is None:
            return OwnWords()
        if isinstance(theme, str):
            return bundled_theme(theme, self.config.words.common == bundled.KIDS)
        own = self._own(theme, f"puzzles[{at}].theme")
        if not 0 < len(own.words) <= limits.WORDS_IN_THEME:
            raise InputError(
                f"puzzles[{at}].theme: {len(own.words):,} words; a theme has 1 to {limits.WORDS_IN_THEME:,}."
            )
        return own

    def _own_stars(self, section: SectionSettings, at: int) -> OwnWords:
        if section.featured is None or isinstance(section.featured, str):
            return OwnWords()
        own = self._own(section.featured, f"puzzles[{at}].featured")
        if not 0 < len(own.words) <= limits.WORDS_IN_THEME:
            raise InputError(f"puzzles[{at}].featured: {len(own.words):,} words; give 1 to {limits.WORDS_IN_THEME:,}.")
        return own

    def load(self) -> Lexicon:
        lexicon = load_lexicon(self.choice)
        for line in lexicon.understood:
            self.note(line)
        for warning in lexicon.warnings:
            self.warn(warning)
        if self.choice.family_safe and not lexicon.english:
            self.warn("The family filter knows only English. Put this language's offensive words in words.block.")
        if not lexicon.english and self.choice.common is None:
            self.warn("Every word in the list counts as common, however rare. words.common can name the everyday ones.")
        unpleasant = family_words("unpleasant") if self.choice.family_safe and self.choice.hide else frozenset()
        if overruled := sorted(set(self.choice.hide) & {*self.choice.remove, *unpleasant}):
            self.warn(f"{some(overruled)} would be filtered out, but goes in, as it is among your words to hide.")
        return lexicon

    def fingerprint(self, lexicon: Lexicon) -> str:
        """A hash of the settings that shape grids. It must not change between versions, so defaults are left out."""
        config = self.config
        words = config.words.model_dump(
            exclude_defaults=True, include={"min_length", "family_safe", "accents", "encoding", "keep_letters"}
        )
        words |= {key: value for key in ("list", "common") if isinstance(value := getattr(config.words, key), str)}
        words |= {key: getattr(self.choice, key) for key in ("add", "remove", "block")}
        sections: list[dict[str, Any]] = []
        for section, hide, theme in zip(config.sections, self._hides, self._themes, strict=True):
            written = section.model_dump(
                exclude_defaults=True, exclude={"id", "title", "hints", "theme_name", "hide", "theme", "pictures"}
            )
            sections.append(
                written
                | {"hide": hide.words, "theme": section.theme if isinstance(section.theme, str) else theme.words}
            )
        gap = config.nightly.featured_gap_days if config.nightly else None
        text = json.dumps([config.seed, words, lexicon.source_digest, sections, gap], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def shape(self, at: int) -> Shape:
        return self.config.sections[at].grid_shape

    def recipe(self, at: int) -> Recipe:
        keys = self.config.sections[at].model_dump(mode="json") | {"size": str(self.shape(at).size)}
        if self._sheets[at].version > "A":  # the first is the section as it was before it had versions
            keys["version"] = self._sheets[at].version
        return section_recipe(keys, self._hides[at].words, self._themes[at].words, self._stars[at].words)

    def promises(self, at: int, makers: Makers, today: Lexicon) -> Promises:
        """Refuses a section that no grid could satisfy."""
        request = self.request(at, makers.lexicon, today)
        solver = makers.solver_with(request.hide + (request.theme or ()) + request.own_stars)
        with naming(self.entry(at), self.title(at)):
            promises: Promises = kind_named(self.config.sections[at].kind).plan(request, solver, self.warn)
        return promises

    def section(self, at: int, promises: Promises, date: str | None = None) -> AnySection:
        settings, own = self.config.sections[at], self._hides[at] if promises.hide else self._themes[at]
        sheet = self._sheets[at]
        return Section(
            settings.kind,
            promises,
            title=self.title(at),
            seed=self.config.seed,
            entry=self.entry(at),
            chapter=at,
            stream=at,
            date=date,
            count=settings.count,
            effort=math.ceil(settings.effort),
            theme=_theme_called(settings),
            theme_title=self._theme_title(at),
            theme_name=settings.theme_name or own.name,
            star_clues=own.bundled_clues | own.clues | self._stars[at].clues,
            spellings=own.spellings,
            clues=own.clues,
            origin=settings.origin,
            asking=Asking(settings.hints, own.typed if promises.hide else {}, sheet.has_clues, sheet.version),
        )

    def hidden_lists(self) -> list[tuple[str, ...]]:
        return [own.words for own in self._hides]

    def entry(self, at: int) -> int:
        """Where a section is written in the config."""
        return self._sheets[at].entry

    def title(self, at: int) -> str:
        version = self._sheets[at].version
        return f"{self._name(at)} ({version})" if version else self._name(at)

    def _name(self, at: int) -> str:
        settings = self.config.sections[at]
        if settings.title:
            return settings.title
        if theme := self._theme_title(at):
            return theme
        book = self.config.book or BookSettings()
        labels, difficulty = book.labels, settings.difficulty if book.shows_difficulty else None
        level = str(getattr(labels, difficulty or "puzzles"))
        if settings.kind == DEFAULT_KIND:
            return level
        name = str(getattr(labels, settings.kind, settings.kind.title()))
        return f"{name}: {level}" if difficulty else name

    def _theme_title(self, at: int) -> str:
        settings = self.config.sections[at]
        if not settings.theme:
            return ""
        title = self._themes[at].title or settings.theme_name or self._themes[at].name or settings.title
        return title[:1].upper() + title[1:]

    def _pool(self, today: Lexicon) -> Pool:
        if not today.english:
            return "none"
        return "kids" if self.choice.for_children else "adults"

    def request(self, at: int, lexicon: Lexicon, today: Lexicon) -> Request:
        """`lexicon` may be a made book's saved one, which does not know its language as `today`'s does."""
        settings = self.config.sections[at]
        rules = settings.rules
        rare = today.rare_letters
        if rules.rare_letters != "auto":
            rare = spell(rules.rare_letters, self.choice.accents, self.choice.kept)
        return Request(
            shape=self.shape(at),
            count=settings.count,
            min_length=self.choice.min_length,
            difficulty=settings.difficulty,
            hide=self._hides[at].words,
            theme=self.usable_theme(at, lexicon) if settings.theme else None,
            theme_words=settings.theme_words,
            stars=self._pool(today),
            own_stars=self.usable_stars(at, lexicon),
            on_theme=settings.featured == "theme",
            for_children=self.choice.for_children,
            featured_length=settings.featured_length,
            common_words=settings.common_words.band,
            common_score=settings.common_score.band,
            q=rules.q,
            rare_letters="".join(sorted(set(rare))),
            max_rare=rules.max_rare,
            every_tile_used=rules.every_tile_used,
            own=settings.own,
        )

    def usable_theme(self, at: int, lexicon: Lexicon) -> tuple[str, ...]:
        is_own = not isinstance(self.config.sections[at].theme, str)
        return self._usable(at, self._themes[at].words, lexicon, "theme" if is_own else None)

    def usable_stars(self, at: int, lexicon: Lexicon) -> tuple[str, ...]:
        return self._usable(at, self._stars[at].words, lexicon, "featured")

    def _usable(self, at: int, words: tuple[str, ...], lexicon: Lexicon, key: str | None) -> tuple[str, ...]:
        """Warns of the others, if they are under a key of the user's."""
        settings, left_out = self.config.sections[at], defaultdict[str, list[str]](list)
        q, added, removed = settings.rules.q, set(self.choice.add), set(self.choice.remove)
        for word in words:
            if word not in added and forced_words(word, q, lexicon.blocked):
                left_out["its path would spell a blocked word. To use it even so, put it in words.add"].append(word)
            elif has_bare_q(word):
                left_out["it has a Q with no U after it"].append(word)
            elif len(word) < self.choice.min_length or len(tiles_of(word, q)) > self.shape(at).cells:
                left_out["it is too short to count, or too long for the grid"].append(word)
            elif word in removed:
                left_out["it is in words.remove"].append(word)
        if key:
            for reason, unusable in left_out.items():
                self.warn(f"puzzles[{self.entry(at)}].{key}: left out {some(unusable, 20)}, as {reason}.")
        return tuple(sorted(set(words).difference(*left_out.values())))


def ipuz_refusal(which: str, kind: str) -> str:
    return (
        f"ipuz has no form for a {kind} puzzle, whose tiles are filled in. "
        f"Take ipuz out of `export`, or give {which} a config of its own."
    )


def _refuse_misfits(config: Config) -> None:
    """Refuse an export that cannot hold a section's kind."""
    for at, settings in enumerate(config.sections):
        kind = kind_named(settings.kind)
        if kind.has_blank_tiles and "ipuz" in config.export:
            raise InputError(config.problem(ipuz_refusal(f"puzzles[{at}]", kind.name), "export"))


def _theme_called(settings: SectionSettings) -> str | None:
    if not settings.theme:
        return None
    if isinstance(settings.theme, str):
        return settings.theme
    if isinstance(settings.theme, Path):
        return settings.theme.stem
    return settings.theme_name or settings.title or "theme"


@contextlib.contextmanager
def naming(at: int, title: str) -> Iterator[None]:
    """Say which section a refusal is about."""
    try:
        yield
    except InputError as error:
        lines = str(error).splitlines()
        raise InputError(
            *(replace(Problem.stated(line), key=("puzzles", at), section=title) for line in lines)
        ) from None
