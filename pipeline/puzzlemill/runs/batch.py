"""The order of the stages for one folder: keep it, reuse its puzzles, or make them."""

import contextlib
import datetime
import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property, partial
from pathlib import Path
from typing import get_args

from puzzlemill import __version__
from puzzlemill.config.settings import Weekday
from puzzlemill.errors import CheckError, InputError, counted, some
from puzzlemill.kinds.hunt.feasible import refuse_impossible
from puzzlemill.kinds.hunt.featured import FeaturedOrder
from puzzlemill.kinds.hunt.promises import Promises
from puzzlemill.kinds.hunt.verify import overrides
from puzzlemill.kinds.section import Section
from puzzlemill.runs.choose import Ledger, Tally
from puzzlemill.runs.draw import blaming, make_puzzles
from puzzlemill.runs.plan import Plan
from puzzlemill.runs.pool import WorkerPool, Workshop
from puzzlemill.runs.products import Products
from puzzlemill.runs.replace import Made, revise
from puzzlemill.runs.report import Batch, Reporter
from puzzlemill.store import manifest as manifests
from puzzlemill.store.archive import Archive
from puzzlemill.store.folder import Output, write_whole
from puzzlemill.store.manifest import PUZZLES, REPLACED, Manifest, Puzzles, is_intact, read_manifest, saved_words
from puzzlemill.words.lexicon import Lexicon, saved_lexicon

_OVERRIDES = {
    "blocked": "has a blocked word in it, forwards or backwards. Its grid can trace that one, but no page prints it.",
    "max_rare": "has more rare letters than rules.max_rare allows, so its grid does too.",
    "q": "has a Q with no U after it, so its grid has a plain Q with a U beside it.",
}


class Mill:
    """What the dates of one run share."""

    def __init__(self, plan: Plan, jobs: int, force: bool, reporter: Reporter, stack: contextlib.ExitStack) -> None:
        self.plan, self.config, self.jobs, self.force = plan, plan.config, jobs, force
        self.reporter, self.stack = reporter, stack
        self.archive: Archive | None = None
        # Where the archive is kept has no bearing on what a folder holds.
        self.settings = self.config.model_dump(mode="json", exclude={"archive": {"file"}})
        self.products = Products(plan, reporter)
        self.gap_days = self.config.nightly.featured_gap_days if self.config.nightly else 0

    @cached_property
    def lexicon(self) -> Lexicon:
        lexicon = self.plan.load()
        self.reporter.note(lexicon.summary)
        return lexicon

    @cached_property
    def shape(self) -> str:
        return self.plan.shape(self.lexicon)

    @cached_property
    def crew(self) -> WorkerPool:
        workshop = Workshop(self.lexicon, self.plan.sections(self.lexicon))
        decks: list[tuple[Section, FeaturedOrder]] = []
        for section in workshop.sections:
            with blaming(section):
                refuse_impossible(section.promises, workshop.solver)
                if not section.promises.hide:
                    deck = workshop.deck(section)
                    deck.require_words()
                    decks.append((section, deck))
            for word in section.promises.hide:
                for override in overrides(word, section.promises, self.lexicon.blocked):
                    self.reporter.warn(f"{word} {_OVERRIDES[override['rule']]}")
        self._check_supply(decks)
        return self.stack.enter_context(contextlib.closing(WorkerPool(workshop, self.jobs)))

    def _check_supply(self, decks: list[tuple[Section, FeaturedOrder]]) -> None:
        if not self.gap_days:
            return
        days = [len(set(self.config.sections[section.position].weekdays)) or 7 for section, _ in decks]
        weekly = sum((section.count or 1) * often for (section, _), often in zip(decks, days, strict=True))
        needed, supply = weekly * (self.gap_days + 1) // 7, len({word for _, deck in decks for word in deck.words})
        if needed > supply:
            self.reporter.warn(
                f"featured_gap_days is {self.gap_days}, which takes {needed:,} featured words, and the supply is "
                f"{supply:,}. A run will fail when they run out. Lower the gap, count or featured_length."
            )

    def batch(self, output: Output, date: str | None) -> Batch:
        folder = output.folder(date)
        earlier = self._earlier(folder)
        if date and earlier and not self.force:
            return self._kept(folder, earlier)
        manifest: Manifest = {
            "format": manifests.FORMAT,
            "version": __version__,
            "date": date,
            "settings": self.settings,
            "files": {},
        }
        made: Made = []
        reusable = self._reusable(folder, earlier)
        if reusable:
            made, manifest["puzzles"] = self._reuse(output, reusable)
        elif self.config.sections:
            made, manifest["puzzles"] = self._make(output, date)
        else:
            output.start()
        facts = self.products.write(output.stage, made, date)
        manifest["files"] = output.staged()
        output.refuse_to_overwrite(manifest, earlier, self.force)
        if self.archive and date:
            if not earlier and self.archive.digest(date) not in (None, manifest["files"].get(PUZZLES)):
                self.reporter.warn(f"The archive had other puzzles under this name for {date}. These take their place.")
            self.archive.doubt(date)
        output.publish(manifest)
        if self.archive:
            self.archive.remember(folder, manifest)
        return replace(_summary(folder, manifest), status="reused" if reusable else "made", **facts)

    def _earlier(self, folder: Path) -> Manifest | None:
        try:
            return read_manifest(folder)
        except CheckError as error:
            if not self.force:
                raise InputError(f"{error} Choose another --out, or start afresh with --force.") from None
            return None

    def _kept(self, folder: Path, earlier: Manifest) -> Batch:
        if earlier["date"] != folder.name:
            raise CheckError(f"{folder} holds the batch of {earlier['date']}. Move it away, or use --force.")
        changed = [name for name, digest in earlier["files"].items() if not is_intact(folder, name, digest)]
        if PUZZLES in changed:
            raise CheckError(f"{folder / PUZZLES} is missing or has changed. Restore it, or use --force.")
        if "puzzles" in earlier and not (folder.parent / earlier["puzzles"]["words"]["file"]).exists():
            changed.append(earlier["puzzles"]["words"]["file"])
        if changed:
            self.reporter.warn(f"{folder}: {some(changed)} is missing or has changed. --force makes the date anew.")
        now, then = self.settings, earlier["settings"]
        differing = [key for key in now if key in then and _differs(now[key], then[key])]
        if not differing and "puzzles" in earlier and earlier["puzzles"]["shape"] != self.shape:
            differing = ["words"]
        if differing:
            self.reporter.warn(
                f"{earlier['date']} is published, and was made with different settings ({some(differing)}). "
                "It stays as it is; --force replaces it."
            )
        if self.archive:
            self.archive.remember(folder, earlier)
        return _summary(folder, earlier)

    def _reusable(self, folder: Path, earlier: Manifest | None) -> Puzzles | None:
        if self.force or not earlier or "puzzles" not in earlier or not (folder / PUZZLES).exists():
            return None
        for name in (PUZZLES, REPLACED):
            if name in earlier["files"] and not is_intact(folder, name, earlier["files"][name]):
                raise CheckError(f"{folder / name} has changed since it was written. Restore it, or use --force.")
        if self.config.sections and earlier["puzzles"]["shape"] == self.shape:
            return earlier["puzzles"]
        self.reporter.note("The settings that shape grids have changed, so the puzzles are made anew.")
        return None

    def _ledger(self, date: str | None) -> Ledger:
        if not self.archive:
            return Ledger()
        return Ledger(self.archive.featured(date, self.gap_days), self.gap_days, partial(self.archive.has_grid, date))

    def _sections_on(self, date: str | None) -> Iterator[Section]:
        weekday = date and get_args(Weekday)[datetime.date.fromisoformat(date).weekday()]
        for section, settings in zip(self.crew.workshop.sections, self.config.sections, strict=True):
            if not settings.weekdays or weekday in settings.weekdays:
                yield replace(section, date=date)

    def _make(self, output: Output, date: str | None) -> tuple[Made, Puzzles]:
        sections, words = list(self._sections_on(date)), self.lexicon.saved
        digest = hashlib.sha256(words).hexdigest()
        facts = [__version__, digest, [asdict(section) for section in sections], self.archive and self.archive.state()]
        key = hashlib.sha256(json.dumps([*facts, self.gap_days]).encode()).hexdigest()
        tallies = make_puzzles(sections, self.crew, self._ledger(date), output, key, self.reporter)
        made = list(zip(sections, tallies, strict=True))
        # The days of a feed differ in length, and a number applies on those that reach it.
        wanted = [number for number in self.config.replace if not date or number <= sum(t.count for t in tallies)]
        if wanted:
            revise(output.stage, made, [], wanted, self.crew, self._ledger(date), output)
        name = f"words-{digest[:12]}.tsv.gz"
        if not date or not is_intact(output.root, name, digest):
            write_whole((output.root if date else output.stage) / name, words, output.work)
        saved: Puzzles = {
            "shape": self.shape,
            "words": {"file": name, "sha256": digest, "plain_q": self.plan.choice.plain_q},
            "sections": _saved_sections(made),
            "replace": wanted,
        }
        return made, saved

    def _reuse(self, output: Output, saved: Puzzles) -> tuple[Made, Puzzles]:
        """Keep the grids, with the words and promises that they were made with, whatever version made them."""
        made = [
            (self.plan.section(section["position"], Promises.from_json(section["promises"])), Tally(**section["tally"]))
            for section in saved["sections"]
        ]
        same_words = hashlib.sha256(self.lexicon.saved).hexdigest() == saved["words"]["sha256"]
        words = self.lexicon.saved if same_words else saved_words(output.root, saved["words"])
        lexicon = (
            self.lexicon if same_words else saved_lexicon(words, saved["words"]["file"], saved["words"]["plain_q"])
        )
        output.start()
        crew = WorkerPool(Workshop(lexicon, [section for section, _ in made]), jobs=1)
        revise(output.root, made, saved["replace"], self.config.replace, crew, self._ledger(None), output)
        (output.stage / saved["words"]["file"]).write_bytes(words)
        if self.archive:
            records = manifests.read_records(output.stage / PUZZLES)
            if repeats := sum(self.archive.has_grid(None, record["id"]) for record in records):
                self.reporter.warn(
                    f"The archive has {counted(repeats, 'grid')} of this book under another name. --force draws anew."
                )
        return made, saved | {"sections": _saved_sections(made), "replace": list(self.config.replace)}


def _differs(now: object, then: object) -> bool:
    """A key that only a later version has is no difference."""
    if isinstance(now, dict) and isinstance(then, dict):
        return any(_differs(value, then[key]) for key, value in now.items() if key in then)
    if isinstance(now, list) and isinstance(then, list):
        return len(now) != len(then) or any(map(_differs, now, then))
    return now != then


def _saved_sections(made: Made) -> list[manifests.SavedSection]:
    return [
        {
            "title": section.title,
            "position": section.position,
            "promises": section.promises.as_json(),
            "tally": asdict(tally),
        }
        for section, tally in made
    ]


def _summary(folder: Path, manifest: Manifest) -> Batch:
    count = (
        sum(section["tally"]["count"] for section in manifest["puzzles"]["sections"]) if "puzzles" in manifest else 0
    )
    return Batch(folder, manifest["date"], "kept", count, (*manifest["files"], manifests.MANIFEST))
