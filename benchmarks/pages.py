"""Whether varied books have a nearly empty page, or a puzzle that runs past its facing page."""

import os
import shutil
from pathlib import Path

from measure import row, table

from ordinary import MADE, outcome_of, varied_book

FIRST, BOOKS = int(os.environ.get("SWEEP_FROM", 0)), 200
FAULTS = {
    "has a nearly empty page": "nearly empty",
    "has a puzzle of more than two pages": "go on overleaf",
    "has lines where two pages could not hold the blanks": "cannot hold a blank",
}


def main(folder: Path) -> None:
    outcomes = {}
    for seed in range(FIRST, FIRST + BOOKS):
        outcomes[seed] = outcome_of(varied_book(seed), folder / str(seed))
        shutil.rmtree(folder / str(seed), ignore_errors=True)
    table(f"{BOOKS} varied books, from seed {FIRST}", "outcome", "books", "the first seeds")
    row(MADE, sum(outcome.end == MADE for outcome in outcomes.values()), "")
    for fault, told in FAULTS.items():
        seeds = [seed for seed, outcome in outcomes.items() if any(told in warning for warning in outcome.warnings)]
        row(fault, len(seeds), " ".join(map(str, seeds[:10])))
    for seed, outcome in outcomes.items():
        if outcome.end != MADE:
            print(f"\n{varied_book(seed)}\n{outcome.end}: {outcome.message}")
