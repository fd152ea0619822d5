"""What an output folder holds, in words for the person who made it."""

import contextlib
from pathlib import Path
from typing import Any

from puzzlemill.config.settings import Config
from puzzlemill.errors import PuzzlemillError, counted
from puzzlemill.printing.printers import PRINTERS, Printer
from puzzlemill.products.purposes import FOR_A_PRESS, PURPOSES, useful_names
from puzzlemill.store.editions import earlier_editions
from puzzlemill.store.manifest import MANIFEST, Manifest, puzzle_count, read_manifest, sections_of

SITE_PAGE = "site/index.html"
MOST_LINKS = 12  # to the files of one folder


def is_made(output: Path) -> bool:
    return (output / MANIFEST).exists()


def ids_used(output: Path) -> list[str]:
    """The ids of the sections that the folder has or has had. A new section with one would get those puzzles."""
    manifest = _manifest_in(output)
    sections = [stored.saved for edition in earlier_editions(output, None) for stored in edition.sections]
    return [section.get("id", "") for section in [*sections, *(sections_of(manifest) if manifest else ())]]


def _manifest_in(folder: Path) -> Manifest | None:
    with contextlib.suppress(PuzzlemillError):  # a preview says what is wrong with it
        return read_manifest(folder)
    return None


def described(output: Path, date: str | None, config: Config | None) -> dict[str, Any] | None:
    """The files of a book or of one date, and the checks that they passed. None if it is not made."""
    prefix = f"{date}/" if date else ""
    manifest = _manifest_in(output / prefix)
    if manifest is None:
        return None
    book = manifest["settings"].get("book") or {}
    printer = PRINTERS.get(book.get("printer", "")) if "book.pdf" in manifest["files"] else None
    files = [_file(name, prefix, manifest, printer) for name in useful_names(manifest["files"])]
    if date and (output / SITE_PAGE).exists():
        files.insert(0, _file("site", "", manifest, None))
    settings = config.stored() if config else None
    return {
        "folder": str(output / prefix),
        "files": files,
        "checks": _checks(manifest, printer, book),
        "has_these_settings": settings == manifest["settings"],
    }


def _file(name: str, prefix: str, manifest: Manifest, printer: Printer | None) -> dict[str, Any]:
    inside = [prefix + path for path in manifest["files"] if path.startswith(f"{name}/")]
    next_step = PURPOSES[name].next_step if name in PURPOSES else ""
    if printer and printer.press and not prefix:
        next_step = FOR_A_PRESS.get(name, next_step)
    links = [SITE_PAGE] if name == "site" else inside[:MOST_LINKS] or [prefix + name]
    return {"name": name, "links": links, "count": len(inside), "next_step": next_step}


def _checks(manifest: Manifest, printer: Printer | None, book: dict[str, Any]) -> list[str]:
    """A run publishes nothing that fails a check, so whatever is in the folder has passed them all."""
    checks, files = [], manifest["files"]
    if puzzles := puzzle_count(manifest):
        checks.append(f"{counted(puzzles, 'puzzle')} solved again from the grid alone, so the answers are right.")
    if printer:
        smallest = "large print" if book.get("large_print") else f"{printer.smallest_type:g} point or more"
        checks.append(f"Nothing is too near an edge or the fold, and all the type is {smallest}.")
        checks.append("The fonts are inside the PDF, so it prints as you see it.")
    if printer and printer.press:
        checks.append(f"The page size, page count, lines and tints are ones that {printer.name.upper()} prints.")
    if "cover.pdf" in files:
        checks.append("The cover is the right size for this many pages, and its text is clear of the edges and folds.")
    if "ghost.pdf" in files:
        checks.append("Every sheet was played out against every reply.")
    return checks
