"""What a run keeps, brings back and drops in a folder, for its summary and its warning."""

from dataclasses import replace
from pathlib import Path

from puzzlemill.edition.draw import Staged
from puzzlemill.errors import counted, some
from puzzlemill.report import Batch, Options
from puzzlemill.store import editions
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import MANIFEST, PUZZLES, Manifest, ids_in, sections_of


def compared(output: Output, manifest: Manifest, staged: Staged | None) -> Batch:
    """By the ids in the two files, so that no dropped puzzle can go unnoticed, whatever dropped it."""
    folder = output.folder(manifest["date"])
    batch = replace(summary(folder, manifest), status="made", drawn=staged.drawn if staged else ())
    before = ids_in(folder / PUZZLES)
    if not before and not editions.folder_of(output.root, batch.date).exists():
        return batch
    after = ids_in(output.stage / PUZZLES)
    drawn = {number for span in batch.drawn for number in range(span.first, span.last + 1)}
    sections = staged.made if staged else []
    origins = (section.origin for section, tally in sections for _ in range(tally.count))
    kept = restored = 0
    had = set(before)
    for number, (puzzle_id, origin) in enumerate(zip(after, origins, strict=True), 1):
        if number in drawn:
            continue
        if puzzle_id in had:
            kept += 1
        elif origin == "drawn":
            restored += 1
    batch = replace(batch, kept=kept, restored=restored, dropped=len(had.difference(after)))
    return replace(batch, status="reused") if kept or restored else batch


def losses_of(batch: Batch, overwritten: list[str], earlier: Manifest | None) -> list[str]:
    losses = []
    if batch.dropped:
        losses.append(f"drops {counted(batch.dropped, 'puzzle')}")
    if overwritten:
        losses.append(f"replaces your changes to {some(overwritten)}")
    if earlier and "book.pdf" in earlier["files"] and "book.pdf" not in batch.files:
        losses.append("has no book.pdf")
    return losses


def set_aside_warning(batch: Batch, losses: list[str], options: Options) -> str:
    verb = "would be set aside" if options.dry_run else "is set aside"
    told = f"This run {' and '.join(losses)}, so the edition before it {verb} in {batch.set_aside}."
    if batch.dropped and options.force and not batch.date:
        told += f" To go back to it, copy its files into {batch.folder}."
    elif batch.dropped and not batch.date:
        told += " Putting the config back brings its puzzles back."
        if not batch.kept:
            told += " If this config is another book, give it a folder of its own with --out."
    return told


def summary(folder: Path, manifest: Manifest) -> Batch:
    count = sum(section["tally"].count for section in sections_of(manifest))
    return Batch(folder, manifest["date"], "kept", count, (*manifest["files"], MANIFEST))
