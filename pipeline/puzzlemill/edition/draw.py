"""The third step: draw the puzzles that are missing, and write the new edition to the stage."""

import contextlib
import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from pathlib import Path

from puzzlemill import __version__
from puzzlemill.config.references import Reference
from puzzlemill.edition.book_words import BookWords, words_for, words_of
from puzzlemill.edition.choose import RuledOut
from puzzlemill.edition.clues import ClueTurns, with_printed_clues
from puzzlemill.edition.given import given_parts, warn_of_repeats
from puzzlemill.edition.parts import Part, drawn_part, parts_as_stored
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.positions import Filled, PositionFiller
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.reconcile import Changes
from puzzlemill.edition.repeats import repeats_in
from puzzlemill.edition.retitle import retitled
from puzzlemill.edition.search import Taken, search_for_missing
from puzzlemill.edition.vetoes import Vetoes, standing, with_remembered
from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.record import id_in
from puzzlemill.kinds.section import AnySection, Tally
from puzzlemill.renaming import rename
from puzzlemill.report import Drawn, Dropped
from puzzlemill.store.archive import Archive
from puzzlemill.store.checkpoint import CHECKPOINT
from puzzlemill.store.editions import Edition
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import PUZZLES, REPLACED, Puzzles, Veto, saved_section
from puzzlemill.words.forms import Forms

Made = Sequence[tuple[AnySection, Tally]]


class NewEdition(Edition):
    """An edition on the stage, with what its manifest will not hold."""

    def __init__(
        self,
        output: Output,
        date: str | None,
        puzzles: Puzzles,
        made: Made,
        word_files: dict[str, bytes],
        drawn: tuple[Drawn, ...],
        going: tuple[Dropped, ...],
    ) -> None:
        super().__init__(output.stage, date, puzzles, output.staged())
        self.made, self.word_files, self.drawn, self.going = made, word_files, drawn, going


@dataclass(frozen=True)
class _Order:
    """All that decides an edition's puzzles."""

    date: str | None
    parts: Sequence[Part]
    words: BookWords
    seed: int
    fingerprint: str
    vetoes: Sequence[Veto]
    earlier_vetoes: Sequence[Veto]
    printed: Edition | None
    going: Sequence[Dropped] = ()


def draw(changes: Changes, prepared: Prepared, output: Output, archive: Archive | None) -> NewEdition:
    wanted = changes.wanted
    own_words = (word for section in changes.sections for one in section.stored for word in one.own_words)
    if not changes.carried_from:
        prepared.check()
    words = words_for(prepared, changes.carried_from, own_words)
    with _pool_for(words, prepared) as pool:
        parts = list[Part]()
        for section in changes.sections:
            if section.plan.settings.origin == "drawn":
                parts.append(drawn_part(prepared, pool, words, section, wanted.date))
            else:
                parts += given_parts(prepared, pool.makers, section.plan, wanted.date, output.root, parts)
        parts = with_printed_clues(parts, changes.printed)
        warn_of_repeats(parts, prepared.warn)
        order = _Order(
            wanted.date,
            parts,
            words,
            wanted.seed,
            wanted.fingerprint,
            changes.vetoes,
            changes.earlier_vetoes,
            changes.printed,
            changes.going,
        )
        return _staged(order, prepared, pool, output, archive)


def draw_as_stored(
    edition: Edition,
    entries: Sequence[Reference],
    prepared: Prepared,
    output: Output,
    archive: Archive | None,
    retitle: bool = False,
) -> NewEdition:
    """The same puzzles, whatever the config now asks for, but with new ones for those that `entries` turn down."""
    parts, puzzles = parts_as_stored(edition), edition.puzzles
    if retitle:
        parts = retitled(parts, prepared.plan.sections_on(edition.date), edition)
    words = words_of(edition, (word for part in parts for one in part.stored for word in one.own_words))
    vetoes = standing(with_remembered(entries, puzzles["vetoes"]), puzzles["vetoes"])
    order = _Order(edition.date, parts, words, puzzles["seed"], puzzles["shape"], vetoes, puzzles["vetoes"], edition)
    with _pool_for(words, prepared) as pool:
        return _staged(order, prepared, pool, output, archive)


def ruled_out_by(archive: Archive | None, date: str | None, gap_days: int) -> RuledOut:
    if not archive:
        return RuledOut()
    words = Forms(archive.featured(date, gap_days))
    archived = partial(archive.has_grid, date)
    return RuledOut(words=words, gap_days=gap_days, archived=archived, topics_elsewhere=archive.topics(date))


@contextlib.contextmanager
def _pool_for(words: BookWords, prepared: Prepared) -> Iterator[WorkerPool]:
    if prepared.has(words.lexicon):
        yield prepared.pool
    else:
        with contextlib.closing(WorkerPool(words.lexicon, prepared.jobs)) as pool:
            yield pool


def _staged(order: _Order, prepared: Prepared, pool: WorkerPool, output: Output, archive: Archive | None) -> NewEdition:
    parts, words, path = order.parts, order.words, output.stage / PUZZLES
    ruled_out = ruled_out_by(archive, order.date, prepared.gap_days)
    taken = cache(partial(Taken.by, parts))  # reads every edition, so only if something is to be drawn
    clues = ClueTurns(parts, partial(archive.last_clue, order.date)) if archive else ClueTurns(parts)
    if all(part.is_whole for part in parts):
        output.start()
        path.touch()
        tallies = [part.tally for part in parts]
    else:
        key = _checkpoint_key(order, taken(), prepared.gap_days, archive)
        tallies = search_for_missing(parts, taken(), pool, ruled_out, output, key, prepared.reporter, clues)

    filled, saved_vetoes = Filled(tallies), list[Veto]()
    if order.vetoes or any(part.tally.count for part in parts):
        new_ids = taken().ids if order.vetoes and not order.printed else ()
        vetoes = Vetoes(order.vetoes, order.date, order.printed, new_ids)
        filled = _fill(PositionFiller(pool, words.saved, vetoes, ruled_out, taken, clues), parts, tallies, output)
        known = {*map(id_in, filled.rejected), *(veto["entry"] for veto in order.earlier_vetoes)}
        total = sum(tally.count for tally in filled.tallies)
        saved_vetoes = vetoes.worth_saving(known, total, prepared.config, prepared.warn)

    puzzles: Puzzles = {
        "shape": order.fingerprint,
        "seed": order.seed,
        "words": words.saved,
        "list_recipe": words.recipe,
        "edits": words.edits,
        "sections": [],
        "vetoes": saved_vetoes,
    }
    word_files = {words.saved["file"]: words.lexicon.saved}
    for part, tally in zip(parts, filled.tallies, strict=True):
        saved = saved_section(part.section, tally, part.recipe, part.id)
        if part.words:
            saved["words"], word_files[part.words[0]["file"]] = part.words
        puzzles["sections"].append(saved)
    made = [(part.section, tally) for part, tally in zip(parts, filled.tallies, strict=True)]
    if any(part.section.deck for part in parts):
        for section, warning in repeats_in(path, made, ruled_out.topics_elsewhere):
            if not (order.date and section.chapter in prepared.repeating):
                prepared.warn(warning)
            prepared.repeating.add(section.chapter)
    return NewEdition(output, order.date, puzzles, made, word_files, _drawn(parts, filled), tuple(order.going))


def _fill(filler: PositionFiller, parts: Sequence[Part], tallies: Sequence[Tally], output: Output) -> Filled:
    """Merge the stored puzzles with the new ones on the stage."""
    merged: Path = output.work / "filled"
    with (output.stage / PUZZLES).open("rb") as drawn, merged.open("wb") as file:
        filled = filler.fill(parts, tallies, drawn, file)
    (output.work / CHECKPOINT).unlink(missing_ok=True)
    rename(merged, output.stage / PUZZLES)
    if filled.rejected:
        (output.stage / REPLACED).write_bytes(b"".join(filled.rejected))
    return filled


def _checkpoint_key(order: _Order, taken: Taken, gap_days: int, archive: Archive | None) -> str:
    facts = [__version__, order.words.saved, gap_days, archive.state() if archive else None]
    facts += [[_facts_of(part.section), asdict(part.tally)] for part in order.parts]
    facts += [[topic.tiles, times] for topic, times in taken.topics.items()]
    return hashlib.sha256(json.dumps([facts, sum(taken.ids)]).encode()).hexdigest()


def _facts_of(section: AnySection) -> dict[str, object]:
    return asdict(replace(section, deck=Deck())) | {"deck": section.deck.digest}


def _drawn(parts: Sequence[Part], filled: Filled) -> tuple[Drawn, ...]:
    """The numbers of the new puzzles, in runs that have the same reason."""
    spans, before = list[Drawn](), 0
    for part, tally in zip(parts, filled.tallies, strict=True):
        had, end = before + part.tally.count, before + tally.count
        if part.is_reordered:  # its new puzzles may be anywhere
            had = end
        spans += [Drawn(number, number, why) for number, why in filled.drawn.items() if before < number <= had]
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
