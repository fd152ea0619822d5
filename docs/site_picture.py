"""Writes the manual's screenshot of the site. It plays through tests/browser.py, so run it by `make pictures`."""

import io
import tempfile
from pathlib import Path

from pictures import HEIGHT, save_row
from PIL import Image

import puzzlemill
from browser import Player, chromium, stop_clock

PUZZLES = [
    {"title": "Hunt", "difficulty": "medium"},
    {"title": "Trails", "kind": "trails", "theme": "ocean", "size": "6x6", "difficulty": "medium"},
    {"title": "Rebuild", "kind": "rebuild", "difficulty": "easy"},
]
DATE = "2025-06-01"
SHOTS = ("", "light", 20), ("-2", "dark", 3), ("-3", "light", 6)  # a page's name, its colours, and the moves made


def main() -> None:
    shots = []
    with tempfile.TemporaryDirectory() as scratch, chromium() as driver:
        out, player = Path(scratch), Player(driver)
        stop_clock(driver, f"{DATE}T12:00")  # or each page would say that a new day is overdue
        puzzlemill.run({"nightly": {}, "puzzles": PUZZLES, "export": "site"}, out, date=DATE)
        for (name, scheme, moves), puzzle in zip(SHOTS, puzzlemill.read_puzzles(out / DATE), strict=True):
            player.open(out / f"site/{DATE}{name}.html", scheme=scheme)
            player.play(puzzle.record, "drag", slice(moves))
            shot = Image.open(io.BytesIO(driver.get_screenshot_as_png()))
            shots.append(shot.resize((shot.width * HEIGHT // shot.height, HEIGHT), Image.Resampling.LANCZOS))
    save_row("site", shots)


if __name__ == "__main__":
    main()
