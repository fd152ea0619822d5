"""The SHA-256 of every file that each starter makes. Run this file to pin them again, after a change that is meant."""

import datetime
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import puzzlemill
from puzzlemill import bundled

PINS = Path(__file__).with_name("pinned.json")
STARTERS = sorted(path.stem for path in bundled.CONFIGS.glob("*.yaml"))
PAST = datetime.date(2026, 3, 1)  # a feed's site holds only the days that have come


def digests(starter, folder):
    config = puzzlemill.load_config(shutil.copy(bundled.CONFIGS / f"{starter}.yaml", folder))
    out, days = folder / "out", {"date": PAST, "days": 2} if config.nightly else {}
    puzzlemill.run(config, out, **days)
    files = sorted(path for path in out.rglob("*") if path.is_file())
    return {path.relative_to(out).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in files}


if __name__ == "__main__":
    pins = {}
    for starter in STARTERS:
        with tempfile.TemporaryDirectory() as scratch:
            pins[starter] = digests(starter, Path(scratch))
    PINS.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8")
