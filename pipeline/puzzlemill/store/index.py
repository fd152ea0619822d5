"""index.json and latest.json, by which a program finds its way round a feed."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from puzzlemill.store.folder import Output, dated_folders, sound_manifest, write_whole
from puzzlemill.store.manifest import MANIFEST, puzzle_count

FORMAT = 1
INDEX, LATEST = "index.json", "latest.json"
_HEAD = {"format": FORMAT, "generator": "puzzlemill"}


def write_index(
    output: Output, today: str, describe: Callable[[str], dict[str, object]], warn: Callable[[str], None]
) -> None:
    """Rebuild index.json and latest.json from the dated folders. Only the latest one's manifest is read."""
    root = output.root
    dates = [date for date in dated_folders(root) if _is_made(root / date)]
    _put(output, INDEX, {"dates": dates} if dates else None, warn)
    latest = None
    for date in (date for date in reversed(dates) if date <= today):
        manifest = sound_manifest(root, date)
        if manifest and (count := puzzle_count(manifest)):
            files = [f"{date}/{name}" for name in manifest["files"]]
            latest = {"date": date, **describe(date), "puzzles": count, "files": files}
            break
    _put(output, LATEST, latest, warn)


def _is_made(folder: Path) -> bool:
    try:
        return (folder / MANIFEST).exists()
    except PermissionError:
        return False


def _put(output: Output, name: str, fields: dict[str, object] | None, warn: Callable[[str], None]) -> None:
    """With nothing to say, there is no file."""
    path = output.root / name
    before = path.read_bytes() if path.is_file() else b""
    if path.is_dir() or (before and b'"generator": "puzzlemill"' not in before):
        warn(f"{path} was not written by puzzlemill, or is damaged. Move it, and the next run writes its own.")
    elif fields is None:
        path.unlink(missing_ok=True)
    elif (data := (json.dumps(_HEAD | fields, ensure_ascii=False, indent=1) + "\n").encode()) != before:
        output.work.mkdir(exist_ok=True)
        write_whole(path, data, output.work)
        with contextlib.suppress(OSError):  # it may hold a checkpoint
            output.work.rmdir()
