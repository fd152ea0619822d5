"""Sharing a list of `hide` words among grids, and cutting each grid to suit its share."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations, product

from puzzlemill.grids.shape import SIDES, Shape, Size, places
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below, shuffled
from puzzlemill.kinds.trails.promises import TrailsPromises
from puzzlemill.kinds.trails.spans import shortest_span
from puzzlemill.words.forms import lies_within

Share = tuple[str, ...]
FEWEST_TILES = 6
SWAPS = 1500  # in a row that mend nothing, before a packing is given up
RESHARINGS = 6  # for each number of grids


@cache
def _sizes(largest: Size, longest: int) -> list[Size]:
    """Those that a word of this length can span."""
    sides = product(range(SIDES[0], largest.rows + 1), range(SIDES[0], largest.columns + 1))
    return [Size(rows, columns) for rows, columns in sides if min(rows, columns) <= longest]


def _from_the_middle(size: Size) -> list[tuple[int, int]]:
    """Its cells, the edge last. Opposite cells come in pairs, so that holes fall evenly."""

    def remoteness(place: tuple[int, int]) -> tuple[bool, int, int]:
        down, across = 2 * place[0] + 1 - size.rows, 2 * place[1] + 1 - size.columns
        on_edge = abs(down) == size.rows - 1 or abs(across) == size.columns - 1
        return on_edge, down * down + across * across, down * across

    return sorted(places(Shape(size)), key=remoteness)


def shapes_for(share: Sequence[str], promises: TrailsPromises, span: int = 0) -> list[Shape]:
    """First a small and squarish rectangle, less its corners. Then hollow ones, which keep like words apart.

    `span` is the length of the word that must cross it, if that is not the longest.
    """
    if not promises.fitted:
        return [promises.shape]
    letters = len("".join(share))
    roomy = [size for size in _sizes(promises.size, span or max(map(len, share))) if Shape(size).cells >= letters]
    if not roomy:
        return []
    roomy.sort(key=lambda size: (Shape(size).cells + abs(size.rows - size.columns), size.columns))
    shapes = [Shape(roomy[0], tuple(sorted(_from_the_middle(roomy[0])[letters:])))]
    for size in roomy:
        holes = Shape(size).cells - letters
        # A second gap in the edge would cut it in two.
        if holes <= min(letters, (size.rows - 2) * (size.columns - 2) + 1):
            shapes.append(Shape(size, tuple(sorted(_from_the_middle(size)[:holes]))))
    return shapes


class Packer:
    def __init__(self, promises: TrailsPromises, rng: Array) -> None:
        self._words, self._rng, self._cells = list(promises.hide), rng, promises.shape.cells
        lengths = range(max(map(len, self._words)) + 1)
        # The most letters on a grid, by the length of its longest word.
        if promises.fitted:
            self._room = [max((Shape(s).cells for s in _sizes(promises.size, n)), default=0) for n in lengths]
        else:
            span = shortest_span(promises.shape)
            self._room = [self._cells if length >= span else 0 for length in lengths]
        self._least = FEWEST_TILES if promises.fitted else self._cells
        self._unworkable: set[frozenset[str]] = set()

    def packings(self, count: int | None, works: Callable[[Share], bool]) -> Iterator[list[Share]]:
        """On the fewest grids first. Only if the first one fails are shares tried out, by `works`, and shared again."""
        is_first, works = True, cache(works)
        for grids in [count] if count else self._counts():
            shares = self._dealt(grids)
            for _ in range(RESHARINGS):
                if not self._mend(shares):
                    break
                packing = [tuple(sorted(share)) for share in shares]
                if is_first:
                    is_first = False
                    yield packing
                failed = [share for share in packing if not works(share)]
                if not failed:
                    yield packing
                    break
                self._unworkable.update(map(frozenset, failed))

    def _counts(self) -> Iterator[int]:
        letters = len("".join(self._words))
        grids = -(-letters // max(1, self._room[-1]))
        while grids <= min(len(self._words), letters // self._least):
            yield grids
            grids += 1 + grids // 20

    def _dealt(self, grids: int) -> list[list[str]]:
        """The longest words first, so that each grid has one to span it; each goes to the emptiest grid."""
        shares: list[list[str]] = [[] for _ in range(grids)]
        letters = [0] * grids
        for word in sorted(shuffled(self._rng, self._words), key=len, reverse=True):
            emptiest = letters.index(min(letters))
            shares[emptiest].append(word)
            letters[emptiest] += len(word)
        return shares

    def _trouble(self, share: list[str]) -> int:
        letters, room = len("".join(share)), self._room[max(map(len, share), default=0)]
        clashes = sum(lies_within(word, other) for word, other in permutations(share, 2))
        if frozenset(share) in self._unworkable:
            return 1
        return max(0, letters - room) + max(0, self._least - letters) + clashes

    def _mend(self, shares: list[list[str]]) -> bool:
        """Move and swap words until every share can be a grid."""
        rng, idle = self._rng, 0
        troubles = [self._trouble(share) for share in shares]
        while any(troubles) and idle < SWAPS and len(shares) > 1:
            idle += 1
            troubled = [at for at, trouble in enumerate(troubles) if trouble]
            one = troubled[below(rng, len(troubled))]
            other = (one + 1 + below(rng, len(shares) - 1)) % len(shares)
            these, those = shuffled(rng, shares[one]), shuffled(rng, shares[other])
            given, taken = below(rng, 3), below(rng, 3)
            these, those = these[given:] + those[:taken], those[taken:] + these[:given]
            after = self._trouble(these), self._trouble(those)
            if sum(after) < troubles[one] + troubles[other]:
                idle = 0
            if sum(after) <= troubles[one] + troubles[other]:
                shares[one], shares[other] = these, those
                troubles[one], troubles[other] = after
        return not any(troubles)
