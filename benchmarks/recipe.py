"""What each step of the recipe adds to a 4x4's common words, before any repair."""

import random
import statistics
from collections.abc import Callable
from pathlib import Path

import numpy as np
from measure import DICE, row, table

from puzzlemill.grids.shape import Shape, Size, neighbours
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.chance import seeded
from puzzlemill.kinds.hunt.draft import new_draft
from puzzlemill.kinds.hunt.fill import fill
from puzzlemill.kinds.hunt.place import LONGEST_FILLER, lay_word, new_search, place_fillers
from puzzlemill.kinds.hunt.plantable import PlantableWords, plantable_words
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon

GRIDS, SHAPE = 20_000, Shape(Size(4, 4))


class Trials:
    def __init__(self) -> None:
        self.solver = Solver(load_lexicon(WordChoice()))
        self.plantable, self.draft, self.search = (
            plantable_words(self.solver.lexicon, "tile"),
            new_draft(SHAPE),
            new_search(SHAPE),
        )
        self.rng, self.random = seeded("recipe"), random.Random(1)

    def word(self, length: int, first: int | None = None) -> np.ndarray | None:
        group = length * 64 + (first or 0)
        low, high = self.plantable.ranges[group], self.plantable.ranges[group + (64 if first is None else 1)]
        return (
            self.plantable.codes[self.plantable.starts[self.random.randrange(low, high)] :][:length]
            if low < high
            else None
        )

    def dice(self) -> None:
        faces = [self.random.choice(die).replace("Q", "QU") for die in self.random.sample(DICE.split(), 16)]
        self.draft.board[:] = self.solver.board([faces])

    def recipe(self, plantable: PlantableWords, lengths: tuple[int, ...] = (6, 7), fillers: bool = True) -> None:
        self.draft.board[:] = EMPTY
        while lengths and not lay_word(
            self.draft.board, self.draft.near, self.word(self.random.choice(lengths)), 99, 99, self.search, self.rng
        ):
            pass
        if fillers:
            place_fillers(self.draft, plantable, LONGEST_FILLER, self.rng)
        fill(self.draft, plantable, self.rng)

    def run_of_five(self, words: int) -> None:
        """Lay a run of five again, away from the first word. A second word starts on the first one's last letter."""
        run: list[int] = []
        while len(run) < 5:
            self.recipe(self.plantable, (7,))
            taken, run = set(self.search.best[:7].tolist()), []
            while len(run) < 5 and (
                free := sorted(set(neighbours(SHAPE)[run[-1]] if run else range(16)) - taken - set(run))
            ):
                run.append(self.random.choice(free))
        while True:
            first = self.word(5 if words == 1 else 3)
            second = first[-1:] if words == 1 else self.word(3, int(first[-1]))
            if second is not None:
                self.draft.board[run] = [*first, *second[1:]]
                return

    def report(self, name: str, make: Callable[[], None]) -> None:
        counts, tiles = [], self.solver.lexicon.tiles
        for _ in range(GRIDS):
            make()
            letters = [tiles[code] for code in self.draft.board]
            counts.append(len(self.solver.solve([letters[at : at + 4] for at in range(0, 16, 4)]).common))
        row(
            name,
            f"{statistics.median(counts):.0f}",
            f"{statistics.mean(counts):.1f} ± {statistics.stdev(counts) / GRIDS**0.5:.1f}",
        )


def main(folder: Path) -> None:
    trials = Trials()
    plantable = trials.plantable
    plain, edge, centre = plantable.by_place[[3, 5, 8]]
    variants = {
        "": plantable,
        ", without useful letters in the centre": plantable._replace(
            by_place=np.array([*plantable.by_place[:8], edge])
        ),
        ", without rare letters pushed to the corners": plantable._replace(by_place=np.array([*[plain] * 8, centre])),
        ", without neighbours": plantable._replace(affinity=np.ones_like(plantable.affinity)),
        ", by frequency alone": plantable._replace(
            by_place=np.array([plain] * 9), affinity=np.ones_like(plantable.affinity)
        ),
    }
    table(f"The recipe: common words on {GRIDS:,} 4x4 grids a row", "grids", "median", "mean ± standard error")
    trials.report("dice", trials.dice)
    for name, variant in variants.items():
        trials.report(f"the recipe{name}", lambda variant=variant: trials.recipe(variant))
    for name, variant in variants.items():
        trials.report(f"every tile filled{name}", lambda variant=variant: trials.recipe(variant, (), fillers=False))
    for length in (4, 5, 6, 7, 8, 10, 12):
        trials.report(f"first word of {length} letters", lambda length=length: trials.recipe(plantable, (length,)))
    for words in (1, 2):
        trials.report(
            f"a run of five as {('one word', 'two words')[words - 1]}", lambda words=words: trials.run_of_five(words)
        )
