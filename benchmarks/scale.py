"""How time and memory grow with the work."""

import datetime
import random
import shutil
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import ENABLE, PUZZLEMILL, USUAL, Usage, command, row, run, table


def _pair(name: str, small: Usage, large: Usage) -> None:
    ratios = f"{large.seconds / small.seconds:.1f}x", f"{large.megabytes / small.megabytes:.1f}x"
    row(name, *ratios, f"{large.seconds:.1f} s, {large.megabytes:.0f} MB")


def _nights(folder: Path, extra: str = "") -> tuple[list[Usage], list[Usage]]:
    """First nights, and nights after ten years, by turns. The dates are past, as a site leaves out days to come."""
    config = "nightly:\narchive: {file: %s.sqlite}\npuzzles: [{count: 3, difficulty: medium}]\n" + extra
    run(folder, config % "old", "--date", "2010-01-01", "--days", 3653, out="old")
    first, late = [], []
    for day in range(6):
        shutil.rmtree(folder / "new", ignore_errors=True)
        (folder / "new.sqlite").unlink(missing_ok=True)
        first.append(run(folder, config % "new", "--date", "2010-01-01", out="new"))
        late.append(run(folder, config % "old", "--date", datetime.date(2020, 1, 2 + day), out="old"))
    return first[1:], late[1:]  # the first round only warms up


def _median(usages: list[Usage]) -> Usage:
    return Usage(*map(statistics.median, zip(*usages, strict=True)))


def _night(folder: Path) -> None:
    new, old = map(_median, _nights(folder))
    row("a night after ten years, against the first", f"{old.seconds / new.seconds:.2f}x", "", f"{old.seconds:.2f} s")


def _word_list(folder: Path, count: int) -> Usage:
    rng = random.Random(count)
    syllables = [one + other for one in "bcdfghklmnprstv" for other in "aeiou"]
    words = ("".join(rng.choices(syllables, k=rng.randint(2, 5))) for _ in range(count))
    (folder / "list.txt").write_text("\n".join(words))
    (folder / "list.yaml").write_text("words: {list: list.txt}")
    return command("env", f"PUZZLEMILL_CACHE={folder / 'cache'}", *PUZZLEMILL, "words", folder / "list.yaml")


def _hiding(folder: Path, count: int) -> Usage:
    rng = random.Random(count)
    words = ("".join(rng.choices("eeettaaooiinnsrhldcumfpgwyb", k=rng.randint(5, 9))) for _ in range(count))
    return run(folder, f"puzzles: [{{size: 5x5, hide: [{', '.join(words)}]}}]", "--force")


def _batch(folder: Path) -> None:
    def make(count: int) -> Usage:
        (folder / str(count)).mkdir(exist_ok=True)
        return run(folder / str(count), f"puzzles: [{USUAL.format(count=count)}]", "--force", "--jobs", 1)

    # A shared machine's speed can halve for minutes, so small batches run beside the large one throughout.
    make(100)
    with ThreadPoolExecutor(1) as pool:
        large, small = pool.submit(make, 1_000_000), []
        while not large.done():
            small.append(make(100_000))
    mean = Usage(*map(statistics.mean, zip(*small, strict=True)))
    _pair("1,000,000 4x4 puzzles against 100,000, one core each", mean, large.result())


def _inputs(folder: Path) -> None:
    book = "puzzles: [{count: %d, difficulty: medium}]\nbook: {printer: kdp}"
    _pair("a book of 470 puzzles, 590 pages, against 47", *(run(folder, book % count) for count in (47, 470)))
    book = book.replace("kdp", "home")
    _pair("a book of 1,200 puzzles against 120", *(run(folder, book % count) for count in (120, 1200)))
    _pair("first reading of 2,000,000 words against 200,000", *(_word_list(folder, 200_000 * by) for by in (1, 10)))
    _pair("hiding 2,000 words against 200", _hiding(folder, 200), _hiding(folder, 2000))
    if ENABLE.exists():
        config = f"words: {{list: '{ENABLE}'}}\nghost: {{variant: %s}}"
        _, ghost, superghost = (run(folder, config % variant) for variant in ("ghost", "ghost", "superghost"))
        _pair("Superghost against Ghost on ENABLE, whole command", ghost, superghost)


def main(folder: Path) -> None:
    table("Scale", "work", "time", "peak memory", "the larger alone")
    for part in (_inputs, _batch, _night):
        part(folder)


def site(folder: Path) -> None:
    table("The site", "work", "CPU time", "the later alone", "pages")
    new, old = map(_median, _nights(folder, "export: [site]"))
    pages = len(list((folder / "old/site").glob("*.html")))
    row("a night after ten years, against the first", f"{old.cpu / new.cpu:.2f}x", f"{old.cpu:.2f} s", f"{pages:,}")
