"""A blocked word that a user's word forces onto the grid must bend. Makers and verifiers each check all eight ways."""

import pytest

from puzzlemill.grids.grid import lies_straight
from puzzlemill.grids.solve import Findings
from puzzlemill.kinds.checks import straight_blocked_words

DIRECTIONS = {
    "right": (0, 1),
    "left": (0, -1),
    "down": (1, 0),
    "up": (-1, 0),
    "down-right": (1, 1),
    "up-left": (-1, -1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
}
WORD = "OWL"  # stands in for a blocked word
HEIGHT, WIDTH = 4, 5


def lines(down, across):
    """Every three cells of the grid that run in this direction."""
    for row in range(HEIGHT):
        for column in range(WIDTH):
            if 0 <= row + 2 * down < HEIGHT and 0 <= column + 2 * across < WIDTH:
                yield [(row + step * down, column + step * across) for step in range(3)]


def grid_with(path):
    rows = [["X"] * WIDTH for _ in range(HEIGHT)]
    for (row, column), letter in zip(path, WORD, strict=True):
        rows[row][column] = letter
    return rows


def maker_objects(rows):
    return lies_straight(WORD, rows)


def verifier_objects(rows):
    found = Findings(common=[], bonus=[], blocked=[WORD], common_score=0, numbers=[], covered=0)
    return bool(list(straight_blocked_words({"grid": rows}, found)))


@pytest.mark.parametrize("objects", [maker_objects, verifier_objects])
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_straight_word_is_seen_wherever_it_lies(objects, direction):
    paths = list(lines(*DIRECTIONS[direction]))
    assert len(paths) >= 6
    assert [path for path in paths if not objects(grid_with(path))] == []


@pytest.mark.parametrize("objects", [maker_objects, verifier_objects])
def test_a_bent_word_passes(objects):
    for down, across in DIRECTIONS.values():
        for last in DIRECTIONS.values():
            if last not in ((down, across), (-down, -across)):
                assert not objects(grid_with([(1 - down, 2 - across), (1, 2), (1 + last[0], 2 + last[1])]))


@pytest.mark.parametrize("objects", [maker_objects, verifier_objects])
def test_a_hole_breaks_a_line(objects):
    assert not objects([["O", "W", None, "L"], ["X", "X", "L", "X"]])


@pytest.mark.parametrize("line", [["S", "QU", "I", "D"], ["S", "Q", "U", "I", "D"]])
def test_the_verifier_reads_qu_from_either_end(line):
    found = Findings(common=[], bonus=[], blocked=["SQUID"], common_score=0, numbers=[], covered=0)

    def objects(tiles):
        return bool(list(straight_blocked_words({"grid": [tiles, ["X"] * len(tiles), ["X"] * len(tiles)]}, found)))

    assert (objects(line), objects(line[::-1]), objects(["D", "I", "Q", "U", "S"])) == (True, True, False)
