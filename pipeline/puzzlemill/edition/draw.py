"""Writes a folder's puzzles to the stage, drawing those that its parts lack."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, partial

from puzzlemill import __version__
from puzzlemill.config.references import is_id
from puzzlemill.edition.book_words import BookWords
from puzzlemill.edition.choose import RuledOut
from puzzlemill.edition.parts import Part
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.positions import Filled, SlotFiller
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.search import Made, Taken, draw_puzzles
from puzzlemill.edition.vetoes import Vetoes
from puzzlemill.errors import InputError, some
from puzzlemill.kinds.record import id_in
from puzzlemill.report import Drawn
from puzzlemill.store.archive import Archive
from puzzlemill.store.checkpoint import CHECKPOINT
from puzzlemill.store.editions import Edition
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


@dataclass(frozen=True)
class Stager:
    prepared: Prepared
    output: Output
    archive: Archive | None
    date: str | None
    saved_vetoes: Sequence[Veto]

    def stage(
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
        problem = self.prepared.config.problem
        # The days of a feed differ in length, and a plain number applies on those that reach it.
        if wrong := [veto["entry"] for veto in unmet if not self.date or isinstance(veto["entry"], str)]:
            raise InputError(problem(f"there is no puzzle {some(wrong)}; they are numbered 1 to {total}.", "replace"))
        known = {*map(id_in, filled.rejected), *(veto["entry"] for veto in self.saved_vetoes)}
        strangers = [veto for veto in vetoes.vetoes if is_id(veto["entry"]) and veto["entry"] not in known]
        if self.date:
            return [veto for veto in vetoes.vetoes if veto not in unmet and veto not in strangers]
        if strangers:
            ids = some(veto["entry"] for veto in strangers)
            self.prepared.reporter.warn(problem(f"no puzzle of this book has the id {ids}.", "replace"))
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
