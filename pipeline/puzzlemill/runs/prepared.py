"""The words, sections and workers that a run's dates share. Each is made ready only when first needed."""

import datetime
from dataclasses import replace
from functools import cached_property
from typing import get_args

from puzzlemill.config.settings import Weekday
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import AnySection
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.runs.report import Reporter
from puzzlemill.words.lexicon import Lexicon


class Prepared:
    def __init__(self, plan: Plan, jobs: int, reporter: Reporter) -> None:
        self.plan, self.config, self.jobs, self.reporter = plan, plan.config, jobs, reporter
        self.gap_days = self.config.nightly.featured_gap_days if self.config.nightly else 0
        # Where the archive is kept has no bearing on what a folder holds.
        self.settings = self.config.model_dump(mode="json", exclude={"archive": {"file"}})

    @cached_property
    def lexicon(self) -> Lexicon:
        lexicon = self.plan.load()
        self.reporter.note(lexicon.summary)
        return lexicon

    @cached_property
    def fingerprint(self) -> str:
        return self.plan.fingerprint(self.lexicon)

    @cached_property
    def pool(self) -> WorkerPool:
        return WorkerPool(self.lexicon, self.jobs)

    @cached_property
    def sections(self) -> list[AnySection]:
        sections = self.plan.sections(self.pool.makers.solver)
        if self.gap_days:
            self._check_supply(sections)
        return sections

    def sections_on(self, date: str | None) -> list[AnySection]:
        if date is None:
            return self.sections
        weekday = get_args(Weekday)[datetime.date.fromisoformat(date).weekday()]
        pairs = zip(self.sections, self.config.sections, strict=True)
        return [replace(section, date=date) for section, keys in pairs if not keys.weekdays or weekday in keys.weekdays]

    def _check_supply(self, sections: list[AnySection]) -> None:
        weekly, supply = 0, set[str]()
        for section, keys in zip(sections, self.config.sections, strict=True):
            if kind_named(section.kind).rations_featured and not section.promises.hide:
                weekly += (section.count or 1) * (len(set(keys.weekdays)) or 7)
                supply.update(self.pool.makers.of(section).featured_supply())
        if (needed := weekly * (self.gap_days + 1) // 7) > len(supply):
            self.reporter.warn(
                f"featured_gap_days is {self.gap_days}, which takes {needed:,} featured words, and the supply is "
                f"{len(supply):,}. A run will fail when they run out. Lower the gap, count or featured_length."
            )

    def close(self) -> None:
        if "pool" in vars(self):
            self.pool.close()
