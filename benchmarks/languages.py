"""A book in each language, against the English one; and whether each language's grids keep their promises."""

from functools import partial
from pathlib import Path

from measure import PUZZLEMILL, ROOT, command, medians, row, run, table

from puzzlemill import bundled, read_puzzles

LEVELS = "easy", "medium", "hard"
GRIDS = 2_000


def speed(folder: Path) -> None:
    config = (ROOT / "configs/large-print.yaml").read_text(encoding="utf-8")

    def book(code: str) -> float:
        return run(folder, f"language: {code}\n{config}", "--force", out=code).seconds

    codes = "en", *bundled.OTHER_LANGUAGES
    english, *others = medians(*(partial(book, code) for code in codes), repeats=3)
    table("The 120-puzzle book, with its word list cached", "language", "time", "against English")
    for code, seconds in zip(codes[1:], others, strict=True):
        row(code, f"{seconds:.1f} s", f"{seconds / english:.2f}x")


def promises(folder: Path) -> None:
    """`verify` fails the benchmark if any grid breaks a promise."""
    table(f"{GRIDS:,} hunts in each language, all verified", "list", *(f"common words, {level}" for level in LEVELS))
    sections = ", ".join(f"{{difficulty: {level}, count: {-(-GRIDS // len(LEVELS))}}}" for level in LEVELS)
    for name in ("en-US", *bundled.OTHER_LANGUAGES):
        run(folder, f"words: {{list: {name}}}\npuzzles: [{sections}]", out=name)
        command(*PUZZLEMILL, "verify", folder / name)
        puzzles = list(read_puzzles(folder / name))
        counts = [[len(one.common) for one in puzzles if one.difficulty == level] for level in LEVELS]
        row(name, *(f"{sum(each) / len(each):.0f}" for each in counts))
