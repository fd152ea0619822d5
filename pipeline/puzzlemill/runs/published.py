"""A date that is published stays as it is. This says what is amiss with it."""

from collections.abc import Iterator
from pathlib import Path

from puzzlemill.errors import CheckError, some
from puzzlemill.runs.prepared import Prepared
from puzzlemill.store.manifest import Manifest, check_puzzles, is_intact


def require_sound(folder: Path, manifest: Manifest) -> None:
    try:
        check_puzzles(folder, manifest)
    except CheckError as error:
        raise CheckError(f"{error} Restore it, or use --force.") from None


def warnings_about(folder: Path, manifest: Manifest, prepared: Prepared) -> Iterator[str]:
    """Raises if its puzzles cannot be trusted."""
    if manifest["date"] != folder.name:
        raise CheckError(f"{folder} holds the batch of {manifest['date']}. Move it away, or use --force.")
    require_sound(folder, manifest)
    changed = [name for name, digest in manifest["files"].items() if not is_intact(folder, name, digest)]
    if "puzzles" in manifest and not (folder.parent / manifest["puzzles"]["words"]["file"]).exists():
        changed.append(manifest["puzzles"]["words"]["file"])
    if changed:
        yield f"{folder}: {some(changed)} is missing or has changed. --force makes the date anew."
    now, then = prepared.settings, manifest["settings"]
    differing = [key for key in now if key in then and _differs(now[key], then[key])]
    if not differing and "puzzles" in manifest and manifest["puzzles"]["shape"] != prepared.fingerprint:
        differing = ["words"]
    if differing:
        yield (
            f"{manifest['date']} is published, and was made with different settings ({some(differing)}). "
            "It stays as it is; --force replaces it."
        )


def _differs(now: object, then: object) -> bool:
    """A key that only a later version has is no difference."""
    if isinstance(now, dict) and isinstance(then, dict):
        return any(_differs(value, then[key]) for key, value in now.items() if key in then)
    if isinstance(now, list) and isinstance(then, list):
        return len(now) != len(then) or any(map(_differs, now, then))
    return now != then
