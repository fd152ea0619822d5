"""A published folder keeps its puzzles. These say how it differs from the config, and what a reprint changes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from puzzlemill.config.references import Reference, number_on
from puzzlemill.config.settings import Config
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.vetoes import with_remembered
from puzzlemill.errors import some
from puzzlemill.kinds.record import id_in
from puzzlemill.problems import Problem
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import Manifest, is_intact, puzzle_count

LOOK = "book", "export", "ghost"  # the keys that shape no grid
NIGHTLY_LOOK = "slot", "first_date", "first_number"


def with_look(settings: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """The folder's own settings, with today's look."""
    settings = settings | {key: today[key] for key in LOOK}
    if settings.get("nightly") and today["nightly"]:
        kept = {key: value for key, value in settings["nightly"].items() if key not in NIGHTLY_LOOK}
        settings["nightly"] = kept | {key: value for key, value in today["nightly"].items() if key in NIGHTLY_LOOK}
    return settings


def reprinted(settings: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """The settings of a reprint: today's look, and today's title for each section that is otherwise as it was."""
    settings = with_look(settings, today)
    sections = list(settings.get("puzzles", ()))
    for at, (then, now) in enumerate(zip(sections, today["puzzles"], strict=False)):
        if not _differs(now, titled := then | {"title": now["title"]}):
            sections[at] = titled
    return settings | {"puzzles": sections} if sections else settings


def drawing_settings(config: Config) -> dict[str, Any]:
    """The settings on which its puzzles depend, apart from `replace`."""
    settings = {key: value for key, value in config.stored().items() if key not in (*LOOK, "replace")}
    if settings["nightly"]:
        settings["nightly"] = {key: value for key, value in settings["nightly"].items() if key not in NIGHTLY_LOOK}
    return settings


def nothing_to_reprint(folder: Path) -> str:
    return f"{folder} has not been made, so there is nothing to reprint."


def warnings_about(folder: Path, manifest: Manifest, prepared: Prepared) -> Iterator[str | Problem]:
    changed = [name for name, digest in manifest["files"].items() if not is_intact(folder, name, digest)]
    if "puzzles" in manifest and not (folder.parent / manifest["puzzles"]["words"]["file"]).exists():
        changed.append(manifest["puzzles"]["words"]["file"])
    if changed:
        yield f"{folder}: {some(changed)} is missing or has changed. --reprint writes the date's files again."
    now, then = prepared.settings, manifest["settings"]
    after = reprinted(then, now)
    differing = [key for key in now if key in then and key != "replace" and _differs(now[key], after[key])]
    looks = [key for key in LOOK if key in then and _differs(now[key], then[key])]
    if after.get("puzzles") != then.get("puzzles"):
        looks.append("section titles")
    if now["nightly"] and then.get("nightly"):
        looks += [f"nightly.{key}" for key in NIGHTLY_LOOK if now["nightly"].get(key) != then["nightly"].get(key)]
    if _has_new_numbers(prepared.config.replace, manifest):
        differing.append("replace")
    if not differing and "puzzles" in manifest and manifest["puzzles"]["shape"] != prepared.fingerprint:
        differing = ["words"]
    if not differing and not looks:
        return
    keys = some(differing + looks)
    told = f"{manifest['date']} is published, and was made with different settings ({keys}). It stays as it is."
    if looks:
        told += " --reprint renders it again with today's look, and changes no grid."
    if "replace" in differing:
        told += f" To swap one of its puzzles, give the date too, as in {manifest['date']}/1."
    elif set(differing) - {"archive"}:
        told += " Only --force draws its puzzles anew, and it sets these aside."
    yield Problem("published", {"text": told})


def _has_new_numbers(entries: Sequence[Reference], manifest: Manifest) -> bool:
    total = puzzle_count(manifest)
    numbers = [entry for entry in entries if isinstance(entry, int) and entry <= total]
    saved = manifest["puzzles"]["vetoes"] if "puzzles" in manifest else []
    return len(with_remembered(numbers, saved)) > len(saved)


def new_vetoes(entries: Sequence[Reference], edition: Edition) -> list[Reference]:
    """The entries that name one of a published date's puzzles beyond doubt, if any of them is yet to be obeyed."""
    date, saved = edition.date, edition.puzzles["vetoes"]
    named = [entry for entry in entries if isinstance(entry, str)]
    ids = {id_in(line) for section in edition.sections for line in section.lines()} if named else set()
    own: list[Reference] = [entry for entry in named if entry in ids or number_on(entry, date)]
    return own if len(with_remembered(own, saved)) > len(saved) else []


def _differs(now: object, then: object) -> bool:
    """A key that only a later version has is no difference."""
    if isinstance(now, dict) and isinstance(then, dict):
        return any(_differs(value, then[key]) for key, value in now.items() if key in then)
    if isinstance(now, list) and isinstance(then, list):
        return len(now) != len(then) or any(map(_differs, now, then))
    return now != then
