"""The order of the stages for one folder: keep it, reuse its puzzles, or make them."""

from dataclasses import replace
from pathlib import Path

from puzzlemill import __version__
from puzzlemill.errors import CheckError, InputError
from puzzlemill.runs import published, puzzles
from puzzlemill.runs.draw import Made
from puzzlemill.runs.prepared import Prepared
from puzzlemill.runs.products import Products
from puzzlemill.runs.report import Batch
from puzzlemill.store.archive import Archive
from puzzlemill.store.folder import Output
from puzzlemill.store.manifest import (
    FORMAT,
    MANIFEST,
    PUZZLES,
    Manifest,
    Puzzles,
    read_manifest,
    sections_of,
)


def make_batch(
    prepared: Prepared, products: Products, output: Output, archive: Archive | None, date: str | None, force: bool
) -> Batch:
    folder, warn = output.folder(date), prepared.reporter.warn
    earlier = _earlier(folder, force)
    if date and earlier and not force:
        for warning in published.warnings_about(folder, earlier, prepared):
            warn(warning)
        if archive:
            archive.remember(folder, earlier)
        return _summary(folder, earlier)
    manifest: Manifest = {
        "format": FORMAT,
        "version": __version__,
        "date": date,
        "settings": prepared.settings,
        "files": {},
    }
    made: Made = []
    reusable = None if force else _reusable(prepared, folder, earlier)
    if reusable:
        made, manifest["puzzles"] = puzzles.reused(prepared, output, archive, reusable)
    elif prepared.config.sections:
        made, manifest["puzzles"] = puzzles.drawn(prepared, output, archive, date)
    else:
        output.start()
    facts = products.write(output.stage, made, date)
    manifest["files"] = output.staged()
    output.refuse_to_overwrite(manifest, earlier, force)
    if archive and date:
        if not earlier and archive.digest(date) not in (None, manifest["files"].get(PUZZLES)):
            warn(f"The archive had other puzzles under this name for {date}. These take their place.")
        archive.doubt(date)
    output.publish(manifest)
    if archive:
        archive.remember(folder, manifest)
    return replace(_summary(folder, manifest), status="reused" if reusable else "made", **facts)


def _earlier(folder: Path, force: bool) -> Manifest | None:
    try:
        return read_manifest(folder)
    except CheckError as error:
        if not force:
            raise InputError(f"{error} Choose another --out, or start afresh with --force.") from None
        return None


def _reusable(prepared: Prepared, folder: Path, earlier: Manifest | None) -> Puzzles | None:
    if not earlier or "puzzles" not in earlier or not (folder / PUZZLES).exists():
        return None
    published.require_sound(folder, earlier)
    if prepared.config.sections and earlier["puzzles"]["shape"] == prepared.fingerprint:
        return earlier["puzzles"]
    prepared.reporter.note("The settings that shape grids have changed, so the puzzles are made anew.")
    return None


def _summary(folder: Path, manifest: Manifest) -> Batch:
    count = sum(section["tally"].count for section in sections_of(manifest))
    return Batch(folder, manifest["date"], "kept", count, (*manifest["files"], MANIFEST))
