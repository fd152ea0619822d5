"""Whether ordinary configs make a book."""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from measure import row, table

from ordinary import CRASHED, FAILED, MADE, REFUSED, Outcome, any_config, outcome_of

FIRST, CONFIGS = int(os.environ.get("SWEEP_FROM", 0)), 500


def _tried(folder: Path, seed: int) -> Outcome:
    outcome = outcome_of(any_config(seed), folder / str(seed))
    shutil.rmtree(folder / str(seed), ignore_errors=True)
    return outcome


def main(folder: Path) -> None:
    seeds = range(FIRST, FIRST + CONFIGS)
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(partial(_tried, folder), seeds))
    table(f"{CONFIGS} random configs, from seed {FIRST}", "outcome", "configs", "the slowest, in CPU seconds")
    for end in (MADE, REFUSED, FAILED, CRASHED):
        times = [outcome.seconds for outcome in outcomes if outcome.end == end]
        row(end, len(times), f"{max(times):.1f}" if times else "")
    for seed, outcome in zip(seeds, outcomes, strict=True):
        if outcome.end != MADE:
            print(f"\n{any_config(seed)}\n{outcome.end}: {outcome.message}")
