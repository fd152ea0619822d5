"""Staging a folder's puzzles: drawn now, or reused from the folder."""

import hashlib
import json
from dataclasses import asdict
from functools import partial

from puzzlemill import __version__
from puzzlemill.errors import counted
from puzzlemill.runs.choose import RuledOut
from puzzlemill.runs.draw import Made, draw_puzzles
from puzzlemill.runs.pool import WorkerPool
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.replace import revise
from puzzlemill.store.archive import Archive
from puzzlemill.store.folder import Output, write_whole
from puzzlemill.store.manifest import (
    PUZZLES,
    Puzzles,
    is_intact,
    promises_of,
    read_records,
    saved_section,
    saved_words,
)
from puzzlemill.words.lexicon import saved_lexicon


def _ruled_out(archive: Archive | None, date: str | None, gap_days: int) -> RuledOut:
    if not archive:
        return RuledOut()
    return RuledOut(
        words=frozenset(archive.featured(date, gap_days)), gap_days=gap_days, archived=partial(archive.has_grid, date)
    )


def drawn(prepared: Prepared, output: Output, archive: Archive | None, date: str | None) -> tuple[Made, Puzzles]:
    sections, words = prepared.sections_on(date), prepared.lexicon.saved
    digest, ruled_out = hashlib.sha256(words).hexdigest(), _ruled_out(archive, date, prepared.gap_days)
    facts = [__version__, digest, [asdict(section) for section in sections], archive.state() if archive else None]
    key = hashlib.sha256(json.dumps([*facts, prepared.gap_days]).encode()).hexdigest()
    made = draw_puzzles(sections, prepared.pool, ruled_out, output, key, prepared.reporter)
    # The days of a feed differ in length, and a number applies on those that reach it.
    total = sum(tally.count for _, tally in made)
    wanted = [number for number in prepared.config.replace if not date or number <= total]
    if wanted:
        revise(output.stage, made, [], wanted, prepared.pool, ruled_out, output)
    name = f"words-{digest[:12]}.tsv.gz"
    if not date or not is_intact(output.root, name, digest):
        write_whole((output.root if date else output.stage) / name, words, output.work)
    return made, {
        "shape": prepared.fingerprint,
        "words": {"file": name, "sha256": digest, "plain_q": prepared.plan.choice.plain_q},
        "sections": [saved_section(*part) for part in made],
        "replace": wanted,
    }


def reused(prepared: Prepared, output: Output, archive: Archive | None, saved: Puzzles) -> tuple[Made, Puzzles]:
    """Keep the grids, with the words and promises that they were made with, whatever version made them."""
    made = [(prepared.plan.section(part["position"], promises_of(part)), part["tally"]) for part in saved["sections"]]
    lexicon, wanted = prepared.lexicon, list(prepared.config.replace)
    if hashlib.sha256(lexicon.saved).hexdigest() != saved["words"]["sha256"]:
        words = saved_words(output.root, saved["words"])
        lexicon = saved_lexicon(words, saved["words"]["file"], saved["words"]["plain_q"])
    output.start()
    revise(output.root, made, saved["replace"], wanted, WorkerPool(lexicon, 1), _ruled_out(archive, None, 0), output)
    (output.stage / saved["words"]["file"]).write_bytes(lexicon.saved)
    if archive:
        records = read_records(output.stage / PUZZLES)
        if repeats := sum(archive.has_grid(None, record["id"]) for record in records):
            prepared.reporter.warn(
                f"The archive has {counted(repeats, 'grid')} of this book under another name. --force draws anew."
            )
    return made, saved | {"sections": [saved_section(*part) for part in made], "replace": wanted}
