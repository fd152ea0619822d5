"""Staging a folder's puzzles: those that it has had wherever they will do, and new ones for the rest."""

import contextlib
import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cache, partial

from puzzlemill import __version__
from puzzlemill.config.references import Reference, is_id, number_on
from puzzlemill.errors import InputError, some
from puzzlemill.kinds.record import id_in
from puzzlemill.runs.book_words import BookWords, words_for, words_of
from puzzlemill.runs.choose import RuledOut
from puzzlemill.runs.draw import Made, Taken, draw_puzzles
from puzzlemill.runs.given import given_parts
from puzzlemill.runs.lineage import Wanted, lineages
from puzzlemill.runs.parts import Part, drawn_part, parts_as_stored
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.report import Drawn
from puzzlemill.runs.slots import Filled, SlotFiller
from puzzlemill.runs.vetoes import Vetoes, standing, with_remembered
from puzzlemill.store.archive import Archive
from puzzlemill.store.checkpoint import CHECKPOINT
from puzzlemill.store.editions import Edition, earlier_editions
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import PUZZLES, REPLACED, Puzzles, Veto, saved_section
from puzzlemill.words.forms import Forms


@dataclass(frozen=True)
class Staged:
    made: Made
    puzzles: Puzzles
    word_files: dict[str, bytes]
    drawn: tuple[Drawn, ...]


def ruled_out_by(archive: Archive | None, date: str | None, gap_days: int) -> RuledOut:
    if not archive:
        return RuledOut()
    words = Forms(archive.featured(date, gap_days))
    return RuledOut(words=words, gap_days=gap_days, archived=partial(archive.has_grid, date))


class Stager:
    """For one folder, whose `current` edition has been checked."""

    def __init__(
        self, prepared: Prepared, output: Output, archive: Archive | None, date: str | None, current: Edition | None
    ) -> None:
        self.prepared, self.config, self.output = prepared, prepared.config, output
        self.archive, self.date, self.current = archive, date, current
        self.saved_vetoes = current.puzzles["vetoes"] if current else []

    def as_configured(self, force: bool) -> Staged:
        prepared, editions = self.prepared, self._editions(force)
        if not editions:
            prepared.check()
        chapters = prepared.chapters_on(self.date)
        drawn = [at for at in chapters if self.config.sections[at].origin == "drawn"]
        wanted = [
            Wanted(at, prepared.plan.title(at), self.config.sections[at].count, prepared.plan.recipe(at))
            for at in drawn
        ]
        found = lineages(wanted, editions, self.current)
        stored = [one for lineage in found.values() for one in lineage.stored]
        carries_on = bool(stored) or len(drawn) < len(chapters)
        own = (word for one in stored for word in one.promises.own_words)
        words = words_for(prepared, [one for one in editions if one.is_sound] if carries_on else [], own)
        with self._pool(words) as pool:
            parts = []
            for at in chapters:
                if at in found:
                    parts.append(drawn_part(prepared, pool, words, at, self.date, found[at], self._why(at, force)))
                else:
                    parts += given_parts(prepared, pool.makers, at, self.date, self.output.root)
            put_back = [one.puzzles["vetoes"] for one in editions if self._had_this_config(one)]
            vetoes = standing(self._entries(self.config.replace), self.saved_vetoes, *put_back)
            printed = self.current if carries_on and self.current in editions else None
            return self._stage(parts, words, pool, vetoes, printed, prepared.fingerprint, self.config.seed)

    def as_stored(self, entries: Sequence[Reference]) -> Staged:
        """The current edition's puzzles, whatever the config now asks for, less any that these entries veto."""
        current = self.current
        assert current
        parts = parts_as_stored(current)
        words = words_of(current, (word for part in parts if part.stored for word in part.section.promises.own_words))
        vetoes = standing(with_remembered(entries, self.saved_vetoes), self.saved_vetoes)
        with self._pool(words) as pool:
            return self._stage(parts, words, pool, vetoes, current, current.puzzles["shape"], current.puzzles["seed"])

    def _editions(self, force: bool) -> list[Edition]:
        """Those whose puzzles may be used, the newest first."""
        earlier = earlier_editions(self.output.root, self.date)
        if not force:
            editions = [self.current, *earlier] if self.current else earlier
            if self.date:
                editions = [one for one in editions if one.puzzles["shape"] == self.prepared.fingerprint]
            return [one for one in editions if one.puzzles["seed"] == self.config.seed]
        # Only --force can put a date's config back, and it does bring the puzzles back.
        if self.date and not (self.current and self.current.puzzles["shape"] == self.prepared.fingerprint):
            return [one for one in earlier if one.puzzles["shape"] == self.prepared.fingerprint]
        return []

    def _had_this_config(self, edition: Edition) -> bool:
        entries = tuple(veto["entry"] for veto in edition.puzzles["vetoes"])
        return edition.puzzles["shape"] == self.prepared.fingerprint and entries == self.config.replace

    def _entries(self, entries: Sequence[Reference]) -> list[Reference]:
        if not self.date:
            return list(entries)
        for_today = (entry for entry in entries if is_id(entry) or number_on(entry, self.date))
        return with_remembered(for_today, self.saved_vetoes)

    def _why(self, at: int, force: bool) -> str:
        if not self.current:
            return "new"
        if force:
            return "--force"
        if self.current.puzzles["seed"] != self.config.seed:
            return "the seed changed"
        if any(one.saved["title"] == self.prepared.plan.title(at) for one in self.current.sections):
            return "its section is new, or its settings changed"
        return "its section is new"

    @contextlib.contextmanager
    def _pool(self, words: BookWords) -> Iterator[WorkerPool]:
        if self.prepared.has(words.lexicon):
            yield self.prepared.pool
        else:
            with contextlib.closing(WorkerPool(words.lexicon, self.prepared.jobs)) as pool:
                yield pool

    def _stage(
        self,
        parts: list[Part],
        words: BookWords,
        pool: WorkerPool,
        entries: list[Veto],
        printed: Edition | None,
        fingerprint: str,
        seed: int,
    ) -> Staged:
        output, ruled_out = self.output, ruled_out_by(self.archive, self.date, self.prepared.gap_days)
        taken = cache(partial(Taken.by, parts))  # reads every edition, so only if something is to be drawn
        if all(part.is_whole for part in parts):
            output.start()
            (output.stage / PUZZLES).touch()
            tallies = [part.tally for part in parts]
        else:
            key = self._checkpoint_key(parts, words, taken())
            tallies = draw_puzzles(parts, taken(), pool, ruled_out, output, key, self.prepared.reporter)
        filled = Filled(tallies)
        if entries or any(part.tally.count for part in parts):
            vetoes = Vetoes(entries, self.date, printed, taken().ids if entries and not printed else ())
            with (output.stage / PUZZLES).open("rb") as drawn, (output.work / "filled").open("wb") as file:
                filled = SlotFiller(pool, words.saved, vetoes, ruled_out, taken).fill(parts, tallies, drawn, file)
            (output.work / CHECKPOINT).unlink(missing_ok=True)
            (output.work / "filled").replace(output.stage / PUZZLES)
            if filled.rejected:
                (output.stage / REPLACED).write_bytes(b"".join(filled.rejected))
            entries = self._worth_saving(vetoes, filled)
        puzzles: Puzzles = {
            "shape": fingerprint,
            "seed": seed,
            "words": words.saved,
            "list_recipe": words.recipe,
            "edits": words.edits,
            "sections": [],
            "vetoes": entries,
        }
        word_files = {words.saved["file"]: words.lexicon.saved}
        for part, tally in zip(parts, filled.tallies, strict=True):
            puzzles["sections"].append(saved_section(part.section, tally, part.recipe))
            if part.words:
                puzzles["sections"][-1]["words"], word_files[part.words[0]["file"]] = part.words
        made = [(part.section, tally) for part, tally in zip(parts, filled.tallies, strict=True)]
        return Staged(made, puzzles, word_files, _drawn(parts, filled))

    def _checkpoint_key(self, parts: list[Part], words: BookWords, taken: Taken) -> str:
        facts = [__version__, words.saved, self.prepared.gap_days, self.archive.state() if self.archive else None]
        facts += [[asdict(part.section), asdict(part.tally)] for part in parts]
        return hashlib.sha256(json.dumps([facts, sum(taken.ids)]).encode()).hexdigest()

    def _worth_saving(self, vetoes: Vetoes, filled: Filled) -> list[Veto]:
        unmet, total = vetoes.unmet(), sum(tally.count for tally in filled.tallies)
        # The days of a feed differ in length, and a plain number applies on those that reach it.
        if wrong := [veto["entry"] for veto in unmet if not self.date or isinstance(veto["entry"], str)]:
            raise InputError(
                f"{self.config.where('replace')}: there is no puzzle {some(wrong)}; they are numbered 1 to {total}."
            )
        known = {*map(id_in, filled.rejected), *(veto["entry"] for veto in self.saved_vetoes)}
        strangers = [veto for veto in vetoes.vetoes if is_id(veto["entry"]) and veto["entry"] not in known]
        if self.date:
            return [veto for veto in vetoes.vetoes if veto not in unmet and veto not in strangers]
        if strangers:
            ids = some(veto["entry"] for veto in strangers)
            self.prepared.reporter.warn(f"{self.config.where('replace')}: no puzzle of this book has the id {ids}.")
        return vetoes.vetoes


def _drawn(parts: list[Part], filled: Filled) -> tuple[Drawn, ...]:
    spans, before = list[Drawn](), 0
    for part, tally in zip(parts, filled.tallies, strict=True):
        had, end = before + part.tally.count, before + tally.count
        spans += [Drawn(number, number, why) for number, why in filled.redrawn.items() if before < number <= had]
        if end > had:
            spans.append(Drawn(had + 1, end, part.why))
        before = end
    joined = spans[:1]
    for span in spans[1:]:
        if (joined[-1].last + 1, joined[-1].why) == (span.first, span.why):
            joined[-1] = Drawn(joined[-1].first, span.last, span.why)
        else:
            joined.append(span)
    return tuple(joined)
