"""The words, sections and workers that a run's dates share. Each is made ready only when first needed."""

from functools import cached_property

from puzzlemill.config.schedule import chapters_on
from puzzlemill.edition.plan import Plan
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.errors import InputError, some
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.registry import kind_named
from puzzlemill.report import Reporter
from puzzlemill.words.lexicon import Lexicon


class Prepared:
    def __init__(self, plan: Plan, jobs: int, reporter: Reporter) -> None:
        self.plan, self.config, self.jobs, self.reporter = plan, plan.config, jobs, reporter
        self.gap_days = self.config.nightly.featured_gap_days if self.config.nightly else 0
        # Where the archive is kept has no bearing on what a folder holds.
        self.settings = self.config.model_dump(mode="json", exclude={"archive": {"file"}})
        self._promises: dict[int, Promises] = {}
        self._checked = False

    @cached_property
    def lexicon(self) -> Lexicon:
        lexicon = self.plan.load()
        if not isinstance(self.plan.choice.source, str):  # what a bundled list drops is no news to its user
            self.reporter.note(lexicon.summary)
        return lexicon

    @cached_property
    def fingerprint(self) -> str:
        return self.plan.fingerprint(self.lexicon)

    @cached_property
    def pool(self) -> WorkerPool:
        return WorkerPool(self.lexicon, self.jobs)

    def has(self, lexicon: Lexicon) -> bool:
        """Whether this is the config's own list. Asking does not load it."""
        return vars(self).get("lexicon") is lexicon

    def promises(self, at: int, pool: WorkerPool) -> Promises:
        """Planned once, unless the pool has a made book's own words."""
        if not self.has(pool.lexicon):
            return self.plan.promises(at, pool.makers, self.lexicon)
        if at not in self._promises:
            self._promises[at] = self.plan.promises(at, pool.makers, self.lexicon)
        return self._promises[at]

    def check(self) -> None:
        """Refuse any section that no grid could satisfy, and warn if a feed will run out of featured words."""
        if self._checked:
            return
        self._checked, weekly, supply = True, 0, set[str]()
        for at, keys in enumerate(self.config.sections):
            if keys.origin != "drawn":
                continue
            if keys.dates:
                self._check_special(at)
                continue
            promises = self.promises(at, self.pool)
            if (
                self.gap_days
                and kind_named(keys.kind).rations_featured
                and not promises.hide
                and keys.featured != "theme"
            ):
                days = len(set(keys.weekdays)) if keys.weekdays else 7
                weekly += (keys.count or 1) * days
                supply.update(self.pool.makers.of(self.plan.section(at, promises)).featured_supply())
        if (needed := weekly * (self.gap_days + 1) // 7) > len(supply):
            self.reporter.warn(
                f"featured_gap_days is {self.gap_days}, which takes {needed:,} featured words, and the supply is "
                f"{len(supply):,}. A run will fail when they run out. Lower the gap, count or featured_length."
            )

    def _check_special(self, at: int) -> None:
        """One that cannot be made fails its own dates, and no others."""
        try:
            self.promises(at, self.pool)
        except InputError as error:
            self.reporter.warn(f"{error} Until that is mended, {some(self.config.sections[at].dates)} will fail.")

    def chapters_on(self, date: str | None) -> list[int]:
        """The places in the config of the sections that this date has."""
        if date is None:
            return list(range(len(self.config.sections)))
        return chapters_on(self.config, date)

    def close(self) -> None:
        if "pool" in vars(self):
            self.pool.close()
