"""Refuses, before any search, what no grid could do."""

from puzzlemill.errors import InputError, some
from puzzlemill.grids.grid import POINTS, SIDES, Size, points, tiles_of
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.hunt.promises import Promises
from puzzlemill.words.lexicon import COMMON


def _tiles_needed(word: str, promises: Promises) -> int:
    tiles = tiles_of(word, promises.q)
    return len(tiles) + ("Q" in tiles and "U" not in tiles)


def _smallest_size(tiles: int) -> str:
    sizes = (Size(rows, columns) for rows in SIDES for columns in (rows, rows + 1) if columns in SIDES)
    size = next((size for size in sizes if size.cells >= tiles), None)
    if size is None:
        return "no grid holds it"
    square = "" if size.rows == size.columns else f", or {size.columns}x{size.columns} if square"
    return f"the smallest size that holds it is {size}{square}"


def refuse_impossible(promises: Promises, solver: Solver) -> None:
    lexicon, size = solver.lexicon, promises.size
    problems = []
    for word in promises.hide:
        if len(word) < promises.min_length:
            problems.append(
                f"{word} is shorter than words.min_length, {promises.min_length}: leave it out, or allow as few as 2."
            )
        elif (needed := _tiles_needed(word, promises)) > size.cells:
            problems.append(f"{word} needs {needed} tiles and {size} has {size.cells}; {_smallest_size(needed)}.")
    numbers = lexicon.having(COMMON)
    numbers = numbers[lexicon.lengths[numbers] <= 2 * size.cells]
    words, score = promises.common_words, promises.common_score
    least_score = max(words.min, 1) - 1 + points("?" * max(promises.featured_length, 1))
    if words.min > len(numbers):
        problems.append(f"common_words must be {words}, but the list has only {len(numbers):,} common words.")
    if score.min > (total := int(solver.points[numbers].sum())):
        problems.append(f"common_score must be {score}, but all the list's common words score only {total:,}.")
    if words.max < 1:
        problems.append("common_words must allow at least 1, the featured word.")
    if score.min > words.max * POINTS[-1]:
        problems.append(
            f"common_score must be {score}, but common_words allows {words.max} words of 11 points at most."
        )
    if score.max < least_score:
        problems.append(f"common_score must be {score}, but common_words and featured_length need {least_score}.")
    if promises.theme_words > min(len(promises.theme), words.max):
        problems.append(
            f"theme_words is {promises.theme_words}, more than common_words allows or the theme can give: "
            f"its usable words are {some(promises.theme) or 'none'}."
        )
    if problems:
        raise InputError("\n".join(problems))
