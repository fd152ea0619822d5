"""The first step: from a config to the word list and the sections that it asks for."""

import contextlib
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config.fields import source_of
from puzzlemill.config.recipes import Recipe, section_recipe, topics_recipe
from puzzlemill.config.schedule import chapters_on
from puzzlemill.config.section import SectionSettings
from puzzlemill.config.settings import Config
from puzzlemill.config.slips import slips_in
from puzzlemill.edition.decks import deck_for
from puzzlemill.edition.groups import Group, groups_of
from puzzlemill.edition.own_words import OwnWords, WordReader, bundled_theme, no_topics, theme_from_topics
from puzzlemill.errors import InputError, some
from puzzlemill.grids.shape import Shape
from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.registry import DEFAULT_KIND, kind_named, settings_of
from puzzlemill.kinds.section import PLAIN, AnySection, Asking, Section
from puzzlemill.problems import Problem, Warn
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.spelling import has_bare_q
from puzzlemill.words.topics import ALL, theme_title, theme_words_name


@dataclass(frozen=True)
class SectionPlan:
    """What one section must hold. A config's entry makes several if it has `groups`, `levels` or `versions`."""

    entry: int  # its place in the config
    chapter: int  # its place among the sections
    settings: SectionSettings
    title: str
    hide: OwnWords
    theme: OwnWords
    stars: OwnWords
    has_clues: bool = False  # anywhere in the entry's list of words to hide
    version: str = ""
    clues: Mapping[str, str] = field(default_factory=dict)  # `words.clues`, which come before any other
    deck: Deck = field(default_factory=Deck)
    british: bool = False
    level: int = 0

    @property
    def is_any_size(self) -> bool:
        """Whether a kind may choose a size to suit each of the user's topics, or one of its own keys."""
        return bool(self.deck.own or self._has_sizing_key) and not {"size", "shape"} & self.settings.model_fields_set

    @property
    def _has_sizing_key(self) -> bool:
        return any(getattr(self.settings, key) for key in settings_of(self.settings.kind).sizing_keys)

    @property
    def shape(self) -> Shape:
        return self.settings.grid_shape

    @cached_property
    def recipe(self) -> Recipe:
        """The settings that shape its grids, by which it is known after an edit."""
        keys = self.settings.model_dump(mode="json") | {"size": str(self.shape.size)}
        if self.version > "A":  # the first is the section as it was before it had versions
            keys["version"] = self.version
        if self.level not in (0, PLAIN):  # likewise
            keys["level"] = self.level
        recipe = section_recipe(keys, self.hide.words, self.theme.words, self.stars.words)
        if self._has_sizing_key and self.is_any_size:
            recipe["fitted"] = True
        return recipe | topics_recipe(self.deck.recipe, self.is_any_size) if self.deck else recipe

    def section(self, promises: Promises, seed: int, date: str | None = None) -> AnySection:
        """The section as a kind's maker and view take it."""
        settings, own = self.settings, self.hide if promises.hide else self.theme
        return Section(
            settings.kind,
            promises,
            title=self.title,
            seed=seed,
            entry=self.entry,
            chapter=self.chapter,
            stream=self.chapter,
            date=date,
            count=settings.count,
            effort=math.ceil(settings.effort),
            theme=_theme_called(settings),
            theme_title=_theme_title(settings, self.theme),
            theme_name=settings.theme_name or own.name,
            star_clues=own.clues | self.stars.clues | dict(self.clues),
            theme_clues=own.bundled_clues,
            british=self.british,
            spellings=own.spellings,
            clues={word: self.clues.get(word, clue) for word, clue in own.clues.items()},
            origin=settings.origin,
            asking=Asking(settings.hints, own.typed if promises.hide else {}, self.has_clues, self.version),
            level=self.level,
        )


@dataclass(frozen=True)
class Plan:
    config: Config
    choice: WordChoice
    sections: tuple[SectionPlan, ...]

    def sections_on(self, date: str | None) -> tuple[SectionPlan, ...]:
        """Those of one day of a feed, or all of a book's."""
        if date is None:
            return self.sections
        return tuple(self.sections[at] for at in chapters_on(self.config, date))


def plan_for(config: Config, warn: Warn, note: Warn = lambda line: None) -> Plan:
    """Read the files of words that a config names, and refuse what is wrong with them."""
    plan, problems = partial_plan(config, warn, note)
    if problems:
        raise InputError(*problems)
    return plan


def partial_plan(config: Config, warn: Warn, note: Warn) -> tuple[Plan, list[Problem]]:
    """Plan with the words that could be read, and return what is wrong with the others."""
    _refuse_misfits(config)
    for slip in slips_in(config):
        warn(slip)
    words = config.words
    spelling = WordChoice(
        source_of(words.list),
        accents=words.accents,
        encoding=words.encoding,
        keep_letters=words.keep_letters,
        own_language=config.language,
    )
    reader = WordReader(spelling, warn, note)
    add, remove, block = (reader.read(getattr(words, key), "words", key).words for key in ("add", "remove", "block"))
    if both := set(add) & {*remove, *block}:
        told = f"{some(sorted(both))} is in words.remove or words.block too. Keep one."
        reader.problems.append(Problem.stated(told, ("words", "add")))
    sections = _sections(config, reader)
    hide = {word for section in sections for word in section.hide.words}
    theme = {word for section in sections for word in section.theme.words + section.stars.words}
    theme |= {word for section in sections for topic in section.deck.topics for word in topic.tiles}
    choice = replace(
        spelling,
        common=None if words.common is None else source_of(words.common),
        min_length=words.min_length,
        family_safe=words.family_safe,
        names=words.names,
        add=add,
        remove=remove,
        block=block,
        hide=tuple(sorted(hide)),
        theme=tuple(sorted(theme)),
        plain_q=any(map(has_bare_q, hide)) or any(section.rules.q == "adjacent" for section in config.sections),
    )
    planned = config.with_sections(tuple(section.settings for section in sections))
    return Plan(planned, choice, sections), reader.problems


def _sections(config: Config, reader: WordReader) -> tuple[SectionPlan, ...]:
    sections, clues = list[SectionPlan](), _rewritten_clues(config, reader)
    for entry, settings in enumerate(config.sections):
        is_file, before = isinstance(settings.hide, Path), len(reader.problems)
        key, has_groups = ("puzzles", entry, "hide"), bool(settings.groups)
        hide = reader.read(settings.hide, *key, to_hide=is_file, every_sheet=has_groups, is_short=not has_groups)
        try:
            theme, stars = _theme(config, entry, reader), _own_stars(settings, entry, reader)
            deck = deck_for(config, entry, reader)
            if deck.own and not settings.count and not config.nightly:
                settings = settings.model_copy(update={"count": len(deck.own)})
            groups = list(groups_of(entry, settings, hide, reader.warn))
        except InputError as error:
            if len(reader.problems) == before:  # or it only follows from the words that could not be read
                reader.problems.extend(error.problems)
            continue
        for group in groups:
            title, chapter = _title(config, group, theme, deck), len(sections)
            sections.append(
                SectionPlan(
                    entry,
                    chapter,
                    group.settings,
                    title,
                    group.hide,
                    theme,
                    stars,
                    bool(hide.clues) or any(topic.clues for topic in deck.own),
                    group.version,
                    clues,
                    deck=deck,
                    british=reader.choice.source == "en-GB",
                    level=group.level,
                )
            )
    if len(sections) > limits.SECTIONS:
        raise _too_many(f"{len(sections):,} sections, over the limit of {limits.SECTIONS:,}. Make several runs")
    most, limit = config.puzzle_limit
    if (total := sum(section.settings.count or 1 for section in sections)) > most:
        raise _too_many(f"{total:,} puzzles, over {limit}")
    return tuple(sections)


def _rewritten_clues(config: Config, reader: WordReader) -> dict[str, str]:
    own = reader.read(config.words.clues, "words", "clues", is_short=True)
    if bare := [own.typed[word] for word in own.words if word not in own.clues]:
        told = f"there is no clue for {some(bare)}. Write each as in {{otter: River acrobat}}."
        raise InputError(config.problem(told, "words", "clues"))
    return own.clues


def _too_many(what: str) -> InputError:
    return InputError(Problem.stated(f"the groups, levels, versions and topics make {what}.", ("puzzles",)))


def _theme(config: Config, entry: int, reader: WordReader) -> OwnWords:
    theme, key = config.sections[entry].theme, ("puzzles", entry, "theme")
    if theme is None:
        return OwnWords()
    if isinstance(theme, str):
        for_children, language = config.words.common == bundled.KIDS, reader.choice.language
        if language == ENGLISH:
            own = bundled_theme(theme, for_children)
        else:
            own = theme_from_topics(theme, for_children, language)
        if not own.words:
            raise InputError(Problem.stated(no_topics([theme], language), key))
        # The pages name it in their own language, whatever that of its words.
        return replace(own, name=theme_words_name(theme, config.language), title=theme_title(theme, config.language))
    own = reader.read(theme, *key)
    if not 0 < len(own.words) <= limits.WORDS_IN_THEME:
        raise InputError(Problem.stated(f"{len(own.words):,} words; a theme has 1 to {limits.WORDS_IN_THEME:,}.", key))
    return own


def _own_stars(settings: SectionSettings, entry: int, reader: WordReader) -> OwnWords:
    if settings.featured is None or isinstance(settings.featured, str):
        return OwnWords()
    key = "puzzles", entry, "featured"
    own = reader.read(settings.featured, *key)
    if not 0 < len(own.words) <= limits.WORDS_IN_THEME:
        raise InputError(Problem.stated(f"{len(own.words):,} words; give 1 to {limits.WORDS_IN_THEME:,}.", key))
    return own


def _title(config: Config, group: Group, theme: OwnWords, deck: Deck) -> str:
    name = group.settings.title or _theme_title(group.settings, theme)
    if not name and len(deck.themes) == 1 and deck.themes != (ALL,) and not deck.own:
        name = theme_title(deck.themes[0], config.language)
    name = name or _plain_title(config, group.settings)
    return f"{name} ({group.version})" if group.version else name


def _plain_title(config: Config, settings: SectionSettings) -> str:
    """For a section with no title and no theme: its kind and its level."""
    book = config.book_or_default
    labels, difficulty = book.labels, settings.difficulty if book.shows_difficulty else None
    level = str(getattr(labels, difficulty or "puzzles"))
    if settings.kind == DEFAULT_KIND:
        return level
    name = str(getattr(labels, settings.kind, settings.kind.title()))
    return f"{name}{language_named(config.language).colon} {level}" if difficulty else name


def _theme_title(settings: SectionSettings, theme: OwnWords) -> str:
    if not settings.theme:
        return ""
    title = theme.title or settings.theme_name or theme.name or settings.title
    return title[:1].upper() + title[1:]


def _theme_called(settings: SectionSettings) -> str | None:
    """The theme's name in a puzzle's record."""
    if not settings.theme:
        return None
    if isinstance(settings.theme, str):
        return settings.theme
    if isinstance(settings.theme, Path):
        return settings.theme.stem
    return settings.theme_name or settings.title or "theme"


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


@contextlib.contextmanager
def naming(entry: int, title: str) -> Iterator[None]:
    """Mark each problem that is raised inside with the section that it is about."""
    try:
        yield
    except InputError as error:
        problems = [line for problem in error.problems for line in problem.by_line()]
        named = [replace(one, key=("puzzles", entry, *one.key), section=title) for one in problems]
        raise InputError(*named) from None
