"""Drawing single tiles by letter frequency, place and neighbours."""

from numpy import uint64

from puzzlemill.grids.trace import EMPTY
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit
from puzzlemill.kinds.hunt.draft import Draft
from puzzlemill.kinds.hunt.plantable import PlantableWords


@helper
def draw_tile(draft: Draft, plantable: PlantableWords, cell: int, rng: Array) -> None:
    """Put another tile in the cell, of those that suit its place and its neighbours."""
    tiles, weights, around = len(plantable.affinity), draft.weights, draft.near[cell]
    frequency = plantable.by_place[count_bits(around)]
    for tile in range(tiles):
        weights[tile] = 1
    while around:
        neighbour = draft.board[lowest_bit(around)]
        around &= around - uint64(1)
        if neighbour != EMPTY:
            for tile in range(tiles):
                weights[tile] += plantable.affinity[neighbour, tile]
    for tile in range(tiles):
        # Squared, because a mean over up to eight neighbours is too flat to steer by.
        weights[tile] = frequency[tile] * weights[tile] * weights[tile]
    _draw(draft, cell, weights[:tiles], rng)


@helper
def draw_plain_tile(draft: Draft, plantable: PlantableWords, cell: int, rng: Array) -> None:
    """Put another tile in the cell, by letter frequency alone. It makes fewer words."""
    _draw(draft, cell, plantable.by_place[0], rng)


@helper
def _draw(draft: Draft, cell: int, weights: Array, rng: Array) -> None:
    total = 0
    for tile in range(len(weights)):
        total += weights[tile] if tile != draft.board[cell] else 0
    ticket = below(rng, total) if total else 0
    for tile in range(len(weights)):
        ticket -= weights[tile] if tile != draft.board[cell] else 0
        if ticket < 0:
            draft.board[cell] = tile
            return


@kernel
def fill(draft: Draft, plantable: PlantableWords, rng: Array) -> None:
    for cell in range(len(draft.board)):
        if draft.board[cell] == EMPTY:
            draw_tile(draft, plantable, cell, rng)
