"""Whether varied books have a nearly empty page, or a puzzle that runs past its facing page."""

import os
from collections.abc import Iterator
from pathlib import Path

from measure import row, table

from ordinary import varied_book
from puzzlemill.config.load import config_from
from puzzlemill.edition.plan import plan_for
from puzzlemill.products.files import Products
from puzzlemill.report import Options, Reporter
from puzzlemill.runs.run import run
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import read_manifest

FIRST, BOOKS = int(os.environ.get("SWEEP_FROM", 0)), 200
DESIGNS = 8  # books that share a set of puzzles, which takes longer to make than to print
FAULTS = {
    "a nearly empty page": "nearly empty",
    "a puzzle of more than two pages": "go on overleaf",
    "lines where two pages could not hold the blanks": "cannot hold a blank",
}


def warnings_by_seed(folder: Path, seeds: range) -> Iterator[tuple[int, str]]:
    """Print and preflight each seed's book."""
    for seed in seeds:
        puzzles = varied_book(seed - seed % DESIGNS)
        made, printed, warnings = folder / f"puzzles-{puzzles['seed']}", folder / str(seed), []
        if not made.exists():
            run(config_from({key: puzzles[key] for key in puzzles if key != "book"}), Options(made), Reporter())
        config = config_from(puzzles | {"book": varied_book(seed)["book"]})
        products = Products(plan_for(config, warnings.append), Reporter(warn=warnings.append), made)
        printed.mkdir(exist_ok=True)
        products.book.write(printed, config.book, products.contents_of(Edition.of(made, read_manifest(made))))
        yield seed, " ".join(map(str, warnings))


def main(folder: Path) -> None:
    warnings = dict(warnings_by_seed(folder, range(FIRST, FIRST + BOOKS)))
    table(f"{BOOKS} varied books, from seed {FIRST}", "with", "books", "the first seeds")
    for fault, told in FAULTS.items():
        seeds = [seed for seed, said in warnings.items() if told in said]
        row(fault, len(seeds), " ".join(map(str, seeds[:10])))
