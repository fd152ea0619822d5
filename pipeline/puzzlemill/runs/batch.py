"""The order of the stages for one folder: its puzzles, what is made from them, and then the swap."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlemill import __version__
from puzzlemill.errors import CheckError, InputError, counted, some
from puzzlemill.runs import published
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.products import Products
from puzzlemill.runs.puzzles import Staged, Stager
from puzzlemill.runs.report import Batch, Options
from puzzlemill.store import editions, publish
from puzzlemill.store.archive import Archive
from puzzlemill.store.editions import Edition
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import FORMAT, MANIFEST, PUZZLES, Manifest, ids_in, is_intact, read_manifest, sections_of


@dataclass(frozen=True)
class Batches:
    """What the folders of one run share."""

    prepared: Prepared
    products: Products
    output: Output
    archive: Archive | None
    options: Options

    def make(self, date: str | None) -> Batch | None:
        """None for a date that --reprint finds nothing in."""
        prepared, options, folder = self.prepared, self.options, self.output.folder(date)
        earlier = self._earlier(folder)
        current = self._current(folder, earlier)
        stager = Stager(prepared, self.output, self.archive, date, current)
        if options.force or not (options.reprint or (date and earlier)):
            staged = stager.as_configured(options.force) if prepared.config.sections else None
            return self._publish(date, staged, earlier, prepared.settings)
        if earlier is None:
            prepared.reporter.warn(f"{folder} has not been made, so there is nothing to reprint.")
            return None
        if date and earlier["date"] != date:
            raise CheckError(f"{folder} holds the batch of {earlier['date']}. Move it away, or use --force.")
        vetoes = published.new_vetoes(prepared.config.replace, current) if current and not options.reprint else []
        if not vetoes and not options.reprint:
            return self._kept(folder, earlier)
        settings = earlier["settings"] | {key: prepared.settings[key] for key in published.LOOK}
        return self._publish(date, stager.as_stored(vetoes) if current else None, earlier, settings)

    def _earlier(self, folder: Path) -> Manifest | None:
        try:
            return read_manifest(folder)
        except CheckError as error:
            if not self.options.force:
                raise InputError(f"{error} Choose another --out, or start afresh with --force.") from None
            return None

    def _current(self, folder: Path, earlier: Manifest | None) -> Edition | None:
        if earlier is None or "puzzles" not in earlier:
            return None
        edition = Edition(folder, earlier)
        if not self.options.force:
            # Deleting a book's puzzles is a way to start again.
            if not earlier["date"] and not self.options.reprint and not (folder / PUZZLES).exists():
                return None
            published.require_sound(folder, earlier)
        return edition

    def _kept(self, folder: Path, manifest: Manifest) -> Batch:
        for warning in published.warnings_about(folder, manifest, self.prepared):
            self.prepared.reporter.warn(warning)
        if self.archive:
            self.archive.remember(Edition(folder, manifest))
        batch = _summary(folder, manifest)
        return replace(batch, kept=batch.puzzles)

    def _publish(
        self, date: str | None, staged: Staged | None, earlier: Manifest | None, settings: dict[str, object]
    ) -> Batch:
        output, folder, shared = self.output, self.output.folder(date), {}
        manifest: Manifest = {"format": FORMAT, "version": __version__, "date": date, "settings": settings, "files": {}}
        if self.products.credit:
            manifest["credit"] = self.products.credit
        if staged:
            manifest["puzzles"] = staged.puzzles
            for name, data in staged.word_files.items():
                if not date:
                    (output.stage / name).write_bytes(data)
                elif not is_intact(output.root, name, hashlib.sha256(data).hexdigest()):
                    shared[name] = data
        else:
            output.start()
        facts = self.products.write(output.stage, staged.made if staged else [], date)
        manifest["files"] = output.staged()
        batch = replace(self._compared(folder, manifest, staged), **facts)
        losses = _losses(batch, publish.overwritten(folder, manifest, earlier, self.options.force), earlier)
        if losses:
            batch = replace(batch, set_aside=editions.next_place(output.root, date))
        publish.check_the_way(output, manifest, batch.set_aside)
        self._prepare_archive(Edition(output.stage, manifest), earlier, batch)
        if self.options.dry_run:
            folder = output.stage
        else:
            publish.publish(output, manifest, batch.set_aside, shared)
        if losses:
            self.prepared.reporter.warn(_set_aside_warning(batch, losses, self.options.dry_run))
        if self.archive:
            self.archive.remember(
                Edition(folder, manifest), () if date else editions.earlier_editions(output.root, None)
            )
        return batch

    def _compared(self, folder: Path, manifest: Manifest, staged: Staged | None) -> Batch:
        """By the ids in the two files, so that no dropped puzzle can go unnoticed, whatever dropped it."""
        batch = replace(_summary(folder, manifest), status="made", drawn=staged.drawn if staged else ())
        before = ids_in(folder / PUZZLES)
        if not before and not editions.folder_of(self.output.root, batch.date).exists():
            return batch
        after = ids_in(self.output.stage / PUZZLES)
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

    def _prepare_archive(self, staged: Edition, earlier: Manifest | None, batch: Batch) -> None:
        archive, date, warn = self.archive, batch.date, self.prepared.reporter.warn
        if archive is None:
            return
        if date and not earlier and archive.digest(date) not in (None, staged.manifest["files"].get(PUZZLES)):
            warn(f"The archive had other puzzles under this name for {date}. These take their place.")
        if not date and batch.status == "reused" and (repeats := archive.count_elsewhere(staged)):
            warn(
                f"The archive has {counted(repeats, 'grid')} of this book under another name. `replace` draws one anew."
            )
        if date:
            archive.doubt(date)


def _losses(batch: Batch, overwritten: list[str], earlier: Manifest | None) -> list[str]:
    losses = []
    if batch.dropped:
        losses.append(f"drops {counted(batch.dropped, 'puzzle')}")
    if overwritten:
        losses.append(f"replaces your changes to {some(overwritten)}")
    if earlier and "book.pdf" in earlier["files"] and "book.pdf" not in batch.files:
        losses.append("has no book.pdf")
    return losses


def _set_aside_warning(batch: Batch, losses: list[str], dry_run: bool) -> str:
    verb = "would be set aside" if dry_run else "is set aside"
    told = f"This run {' and '.join(losses)}, so the edition before it {verb} in {batch.set_aside}."
    if batch.dropped and not batch.date:
        told += " Putting the config back brings its puzzles back."
        if not batch.kept:
            told += " If this config is another book, give it a folder of its own with --out."
    return told


def _summary(folder: Path, manifest: Manifest) -> Batch:
    count = sum(section["tally"].count for section in sections_of(manifest))
    return Batch(folder, manifest["date"], "kept", count, (*manifest["files"], MANIFEST))
