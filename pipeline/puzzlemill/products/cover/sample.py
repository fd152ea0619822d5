"""The small grid that shows a kind of puzzle on a cover. Every tile belongs to a word on the book's subject."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from puzzlemill.grids.grid import lies_straight, paths_of
from puzzlemill.kinds.view import Play

Cells = Sequence[tuple[int, int]]
CHOICES = 6  # words of each length that are considered
TRIES = 400  # grids in which a word to trace is looked for
STEM = 4  # words that begin with the same so many letters are too alike, as are BELL and BELLS


class Sample(NamedTuple):
    play: Play
    rows: Sequence[Sequence[str]]
    words: Sequence[str]  # which fill it
    traced: Sequence[Cells]


def _across(row: int, width: int) -> Cells:
    return [(row, column) for column in range(width)]


def _bent(width: int, drop: int) -> list[Cells]:
    """Three rows. The first word runs along the top and turns down the right side, and the others fill the rest."""
    first = [*_across(0, width), *((row, width - 1) for row in range(1, drop + 1))]
    return [first, *(_across(row, width - 1 if row <= drop else width) for row in (1, 2))]


def _patterns(play: Play) -> list[list[Cells]]:
    """The ways to fill a grid with words. There are several, as a subject may lack words of some lengths."""
    if play == "lines":
        return [[[(row, width) for row in range(4)], *(_across(row, width) for row in range(4))] for width in (5, 4, 6)]
    if play == "cover":
        return [_bent(width, drop) for width in (5, 6) for drop in (2, 1)]
    return [[_across(row, width) for row in range(3)] for width in (5, 4, 6)]


def _filled(play: Play, words: Sequence[str], spare: Sequence[str]) -> Iterator[Sample]:
    """Grids of different words: first those with fewest spare words, and then those with the earliest words."""
    costs = {word: 100 * len(words) + at for at, word in enumerate(spare)} | {word: at for at, word in enumerate(words)}
    ranked = sorted(costs, key=costs.__getitem__)
    fillings = [
        (pattern, chosen)
        for pattern in _patterns(play)
        for chosen in product(*([word for word in ranked if len(word) == len(path)][:CHOICES] for path in pattern))
        if len({word[:STEM] for word in chosen}) == len(chosen)
    ]
    for pattern, chosen in sorted(fillings, key=lambda filling: sum(costs[word] for word in filling[1])):
        tiles = dict(zip((cell for path in pattern for cell in path), "".join(chosen), strict=True))
        last_row, last_column = max(tiles)
        rows = [[tiles[row, column] for column in range(last_column + 1)] for row in range(last_row + 1)]
        yield Sample(play, rows, chosen, pattern)


def _possible(sample: Sample, words: Collection[str]) -> Iterator[str]:
    return filter(set("".join(sample.words)).issuperset, words)


def _is_clean(sample: Sample, rude: Collection[str]) -> bool:
    if sample.play == "lines":
        return not any(lies_straight(word, sample.rows) for word in _possible(sample, rude))
    return not any(any(paths_of(word, sample.rows)) for word in _possible(sample, rude))


def _winding_word(sample: Sample, words: Sequence[str]) -> Cells | None:
    """The path of a word that is not in any one row, and never runs leftwards, so that it reads at a glance."""
    for word in _possible(sample, words):
        if len(word) >= STEM and not any(word[:STEM] in row for row in sample.words):
            for path in paths_of(word, sample.rows):
                if all(before[1] <= after[1] for before, after in pairwise(path)):
                    return [(row, column) for row, column in path]
    return None


def sample_of(play: Play, words: Sequence[str], spare: Sequence[str], rude: Collection[str]) -> Sample | None:
    """A grid of as many of `words` as can be, and `spare` ones for the rest, in which no `rude` word can be found."""
    samples = _filled(play, words, spare)
    best = next((sample for sample in samples if _is_clean(sample, rude)), None)
    if best is None or play == "cover":
        return best
    if play == "lines":
        return best._replace(traced=[best.traced[0], *best.traced[1::2]])  # some are left for the buyer to find
    for sample in chain([best], islice(samples, TRIES)):
        is_as_apt = len(set(sample.words).intersection(words)) == len(set(best.words).intersection(words))
        if is_as_apt and (path := _winding_word(sample, [*words, *spare])) and _is_clean(sample, rude):
            return sample._replace(traced=[path])
    return best._replace(traced=best.traced[:1])
