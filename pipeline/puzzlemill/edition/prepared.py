"""What drawing needs besides a plan: the word list, the workers, and each section's promises.

Each is made ready when first asked for, and a feed's dates share them.
"""

import contextlib
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from puzzlemill.config.recipes import fingerprint
from puzzlemill.config.settings import Config
from puzzlemill.edition.decks import usable
from puzzlemill.edition.plan import Plan, SectionPlan, naming, partial_plan
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.errors import InputError, some
from puzzlemill.grids.grid import forced_words, tiles_of
from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.promises import Promises, Request, blame
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import GENTLE, AnySection
from puzzlemill.problems import Problem, as_problem
from puzzlemill.report import Reporter
from puzzlemill.words.family import unpleasant_words
from puzzlemill.words.language import LANGUAGES
from puzzlemill.words.lexicon import Lexicon, load_lexicon
from puzzlemill.words.spelling import has_bare_q, spell
from puzzlemill.words.stars import Pool, pool_for
from puzzlemill.words.taste import taste_for


def checked_plan(config: Config, reporter: Reporter) -> Plan:
    """Plan a run. If some words cannot be read, refuse them together with any that their grids could not hold."""
    plan, problems = partial_plan(config, reporter.warn, reporter.note)
    if not problems:
        return plan
    with contextlib.closing(Prepared(plan, 1, Reporter())) as prepared:
        try:
            prepared.check()
        except InputError as error:
            problems += error.problems
    raise InputError(*problems)


class Prepared:
    def __init__(self, plan: Plan, jobs: int, reporter: Reporter) -> None:
        self.plan, self.config, self.jobs, self.reporter = plan, plan.config, jobs, reporter
        self.warn = reporter.warn
        self.gap_days = self.config.nightly.featured_gap_days if self.config.nightly else 0
        self.taste = taste_for(plan.choice.family_safe, plan.choice.for_children, plan.choice.add, plan.choice.language)
        self.settings = self.config.stored()
        self._promises: dict[int, Promises] = {}
        self._decks: dict[int, Deck] = {}
        self._checked = False
        self.repeating: set[int] = set()  # the sections whose topics are known to repeat, so that a feed says it once

    @cached_property
    def lexicon(self) -> Lexicon:
        """The word list that the config names, as this release has it."""
        choice = self.plan.choice
        lexicon = load_lexicon(choice)
        for line in lexicon.understood:
            self.reporter.note(line)
        for warning in lexicon.warnings:
            self.warn(warning)
        if choice.family_safe and not lexicon.is_tiered:
            self.warn(
                f"The family filter knows only English, unless `language` is one of {some(LANGUAGES[1:])}. "
                "Put this language's offensive words in words.block."
            )
        if not lexicon.is_tiered and choice.common is None:
            self.warn("Every word in the list counts as common, however rare. words.common can name the everyday ones.")
        unpleasant = unpleasant_words(choice.language) if choice.family_safe and choice.hide else frozenset()
        if overruled := sorted(set(choice.hide) & {*choice.remove, *unpleasant}):
            self.warn(f"{some(overruled)} would be filtered out, but goes in, as it is among your words to hide.")
        if not isinstance(choice.source, str):  # what a bundled list drops is no news to its user
            self.reporter.note(lexicon.summary)
        return lexicon

    @cached_property
    def fingerprint(self) -> str:
        own_words = [(one.hide.words, one.deck.recipe if one.deck else one.theme.words) for one in self.plan.sections]
        return fingerprint(self.config, self.plan.choice, own_words, self.lexicon.source_digest)

    @cached_property
    def pool(self) -> WorkerPool:
        return WorkerPool(self.lexicon, self.jobs)

    def close(self) -> None:
        if "pool" in vars(self):
            self.pool.close()

    def has(self, lexicon: Lexicon) -> bool:
        """Whether this is the config's own list. Asking does not load it."""
        return vars(self).get("lexicon") is lexicon

    def section(self, planned: SectionPlan, date: str | None = None) -> AnySection:
        """A new section, on the config's own list."""
        section = planned.section(self.promises(planned, self.pool), self.config.seed, date)
        return replace(section, taste=self.taste, deck=self.deck(planned, self.lexicon))

    def deck(self, section: SectionPlan, lexicon: Lexicon) -> Deck:
        """The section's topics, each with only the words that can be used."""

        def warn(told: str | Problem) -> None:
            self.warn(replace(as_problem(told), key=("puzzles", section.entry, "topics")))

        known = self._decks if self.has(lexicon) else {}
        if section.chapter not in known:
            kind = section.settings.kind
            topics = [usable(topic, kind, self.plan.choice, lexicon.blocked, warn) for topic in section.deck.topics]
            known[section.chapter] = Deck(topics, section.deck.themes)
        return known[section.chapter]

    def check_topics(self, planned: SectionPlan) -> None:
        """Refuse, by name, each of the user's topics of which no puzzle could be made."""
        section, problems = self.section(planned), []
        for topic in section.deck.own:
            about = section.about(topic)
            try:
                if not topic.words:
                    raise InputError("none of its words can be used. Add others.")
                solver = self.pool.makers.solver_with(about.promises.own_words)
                kind_named(section.kind).check_topic(about, solver, self.warn)
            except InputError as error:
                problems += [blame("topics", f"'{topic.called}': {problem.sentence()}") for problem in error.problems]
        if problems:
            with naming(planned.entry, planned.title):
                raise InputError(*problems)

    def promises(self, section: SectionPlan, pool: WorkerPool) -> Promises:
        """What the section's kind promises of it on the pool's list. Refuses one that no grid could satisfy."""
        known = self._promises if self.has(pool.lexicon) else {}
        if section.chapter not in known:
            request = self.request(section, pool.lexicon)
            solver = pool.makers.solver_with(request.hide + (request.theme or ()) + request.own_stars)
            with naming(section.entry, section.title):
                promises = kind_named(section.settings.kind).plan(request, solver, self.warn)
            known[section.chapter] = replace(promises, clean_lines=request.taste.digest)
        return known[section.chapter]

    def request(self, section: SectionPlan, lexicon: Lexicon) -> Request:
        """The section's settings as a kind reads them. `lexicon` may be the list that a made book saved."""
        settings, choice = section.settings, self.plan.choice
        rules = settings.rules
        rare = self.lexicon.rare_letters
        if rules.rare_letters != "auto":
            rare = spell(rules.rare_letters, choice.tiles, choice.kept)
        return Request(
            shape=section.shape,
            count=settings.count,
            min_length=choice.min_length,
            difficulty=settings.difficulty,
            hide=section.hide.words,
            theme=self.usable_theme(section, lexicon) if settings.theme else None,
            theme_words=settings.theme_words,
            stars=self._star_pool(),
            own_stars=self.usable_stars(section, lexicon),
            on_theme=settings.featured == "theme",
            for_children=choice.for_children,
            featured_length=settings.featured_length,
            common_words=settings.common_words.band,
            common_score=settings.common_score.band,
            q=rules.q,
            rare_letters="".join(sorted(set(rare))),
            max_rare=rules.max_rare,
            every_tile_used=rules.every_tile_used,
            taste=self.taste,
            accents=choice.tiles,
            kept_letters=choice.kept,
            own=settings.own,
            has_topics=bool(section.deck),
            theme_is_topics=section.theme.is_from_topics,
            any_size=section.is_any_size,
            gentle=section.level == GENTLE,
        )

    def _star_pool(self) -> Pool:
        if not self.lexicon.is_tiered:
            return "none"
        return pool_for(self.lexicon.language, self.plan.choice.for_children)

    def usable_theme(self, section: SectionPlan, lexicon: Lexicon) -> tuple[str, ...]:
        is_own = not isinstance(section.settings.theme, str)
        return self._usable(section, section.theme.words, lexicon, "theme" if is_own else None)

    def usable_stars(self, section: SectionPlan, lexicon: Lexicon) -> tuple[str, ...]:
        return self._usable(section, section.stars.words, lexicon, "featured")

    def _usable(
        self, section: SectionPlan, words: tuple[str, ...], lexicon: Lexicon, key: str | None
    ) -> tuple[str, ...]:
        """The words that can go on the section's grids. Warns of the rest, if the user gave them under `key`."""
        choice, left_out = self.plan.choice, defaultdict[str, list[str]](list)
        q, added, removed = section.settings.rules.q, set(choice.add), set(choice.remove)
        is_straight = kind_named(section.settings.kind).has_straight_words
        room = max(section.shape.size) if is_straight else section.shape.cells
        for word in words:
            blocked = word in lexicon.blocked if is_straight else forced_words(word, q, lexicon.blocked)
            if blocked and word not in added:
                left_out["its path would spell a blocked word. To use it even so, put it in words.add"].append(word)
            elif has_bare_q(word) and not is_straight:
                left_out["it has a Q with no U after it"].append(word)
            elif len(word) < choice.min_length or len(tiles_of(word, q)) > room:
                left_out["it is too short to count, or too long for the grid"].append(word)
            elif word in removed:
                left_out["it is in words.remove"].append(word)
        if key:
            for reason, unusable in left_out.items():
                self.warn(
                    Problem.stated(f"left out {some(unusable, 20)}, as {reason}.", ("puzzles", section.entry, key))
                )
        return tuple(sorted(set(words).difference(*left_out.values())))

    def check(self) -> None:
        """Refuse any section that no grid could satisfy, and warn if a feed will run out of featured words."""
        if self._checked:
            return
        self._checked, weekly, supply, problems = True, 0, set[str](), list[Problem]()
        for planned in self.plan.sections:
            keys = planned.settings
            if keys.origin != "drawn":
                continue
            if keys.dates:
                self._check_special(planned)
                continue
            try:
                section = self.section(planned)
                self.check_topics(planned)
            except InputError as error:
                problems += error.problems
                continue
            is_rationed = kind_named(keys.kind).rations_featured and not section.promises.hide
            if self.gap_days and is_rationed and keys.featured != "theme" and not keys.topics:
                days = len(set(keys.weekdays)) if keys.weekdays else 7
                weekly += (keys.count or 1) * days
                supply.update(self.pool.makers.of(section).featured_supply())
        if problems:
            raise InputError(*dict.fromkeys(problems))
        if (needed := weekly * (self.gap_days + 1) // 7) > len(supply):
            self.warn(
                f"featured_gap_days is {self.gap_days}, which takes {needed:,} featured words, and the supply is "
                f"{len(supply):,}. A run will fail when they run out. Lower the gap, count or featured_length."
            )

    def _check_special(self, section: SectionPlan) -> None:
        """Only warn of a section for certain dates, as it can fail no others."""
        try:
            self.check_topics(section)
        except InputError as error:
            self.warn(f"{error} Until that is mended, {some(section.settings.dates)} will fail.")
