"""The order of the stages for one folder: its puzzles, what is made from them, and then the swap."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlemill import __version__
from puzzlemill.edition.draw import Staged
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.puzzles import FolderPuzzles
from puzzlemill.errors import CheckError, InputError, counted
from puzzlemill.products.files import Products
from puzzlemill.report import Batch, Options
from puzzlemill.runs import published
from puzzlemill.runs.losses import compared, losses_of, set_aside_warning, summary
from puzzlemill.store import editions, publish
from puzzlemill.store.archive import Archive
from puzzlemill.store.editions import Edition
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import FORMAT, PUZZLES, Manifest, is_intact, read_manifest

if TYPE_CHECKING:
    from puzzlemill.products.slot.newspaper import Newspaper
    from puzzlemill.runs.preview import Preview


@dataclass(frozen=True)
class Batches:
    """What the folders of one run share."""

    prepared: Prepared
    products: Products
    output: Output
    archive: Archive | None
    options: Options
    newspaper: "Newspaper | None" = None
    preview: "Preview | None" = None

    def make(self, date: str | None) -> Batch | None:
        """None for a date that --reprint finds nothing in."""
        prepared, options, folder = self.prepared, self.options, self.output.folder(date)
        earlier = self._earlier(folder)
        current = self._current(folder, earlier)
        puzzles = FolderPuzzles(prepared, self.output, self.archive, date, current)
        if options.force or not (options.reprint or (date and earlier)):
            staged = puzzles.as_configured(options.force) if prepared.config.sections else None
            return self._publish(date, staged, earlier, prepared.settings)
        if earlier is None:
            prepared.reporter.warn(f"{folder} has not been made, so there is nothing to reprint.")
            return None
        if date and earlier["date"] != date:
            raise CheckError(f"{folder} holds the batch of {earlier['date']}. Move it away, or use --force.")
        vetoes = published.new_vetoes(prepared.config.replace, current) if current and not options.reprint else []
        is_stale = bool(self.newspaper and self.newspaper.is_stale(earlier))
        if not (vetoes or is_stale or options.reprint):
            return self._kept(folder, earlier)
        settings = published.with_look(earlier["settings"], prepared.settings)
        batch = self._publish(date, puzzles.as_stored(vetoes) if current else None, earlier, settings)
        if is_stale and not options.reprint:
            verb = "would be" if options.dry_run else "is"
            prepared.reporter.warn(
                f"{date} {verb} printed again, as the puzzle that its slot answers is new or has changed. "
                "If that slot is on a page already, place it again."
            )
        return batch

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
        if self.preview:
            self.preview.add(Edition(folder, manifest), is_published=True)
        batch = summary(folder, manifest)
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
        if self.newspaper and staged:
            manifest["slots"] = self.newspaper.write(
                output.stage, self.products.contents(output.stage, staged.made, date)
            )
        manifest["files"] = output.staged()
        batch = replace(compared(output, manifest, staged), **facts)
        losses = losses_of(batch, publish.overwritten(folder, manifest, earlier, self.options.force), earlier)
        if losses:
            batch = replace(batch, set_aside=editions.next_place(output.root, date))
        publish.check_the_way(output, manifest, batch.set_aside)
        self._prepare_archive(Edition(output.stage, manifest), earlier, batch)
        if self.options.dry_run:
            folder = output.stage
        else:
            publish.publish(output, manifest, batch.set_aside, shared)
        if losses:
            self.prepared.reporter.warn(set_aside_warning(batch, losses, self.options))
        if self.archive:
            self.archive.remember(
                Edition(folder, manifest), () if date else editions.earlier_editions(output.root, None)
            )
        if self.newspaper:
            self.newspaper.note(Edition(folder, manifest))
        if self.preview:
            self.preview.add(Edition(folder, manifest), is_published=False)
        return batch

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
