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
    """Put a tile in the cell, other than the one it has."""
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
    total = 0
    for tile in range(tiles):
        # Squared, because a mean over up to eight neighbours is too flat to steer by.
        if tile != draft.board[cell]:
            total += frequency[tile] * weights[tile] * weights[tile]
        weights[tile] = total
    if total:
        ticket, tile = below(rng, total), 0
        while weights[tile] <= ticket:
            tile += 1
        draft.board[cell] = tile


@kernel
def fill(draft: Draft, plantable: PlantableWords, rng: Array) -> None:
    for cell in range(len(draft.board)):
        if draft.board[cell] == EMPTY:
            draw_tile(draft, plantable, cell, rng)
