"""Checks a finished puzzle from its grid alone. Knows nothing of how the grid was made."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

from puzzlemill.errors import some
from puzzlemill.grids.grid import paths_of, spells
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import places, shape_of, size_of, tiles_on
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.checks import (
    runs_along,
    straight_blocked_words,
    traceable_blocked_words,
    unsightly_lines,
    wrong_basics,
)
from puzzlemill.kinds.record import Record, featured_path
from puzzlemill.kinds.trails.promises import TrailsPromises


def faults(record: Record, promises: TrailsPromises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its answers first, and if those are right, its promises."""
    if wrong := list(_wrong_grid(record, promises)):
        return wrong
    found = solver.solve(record["grid"])
    if wrong := list(_wrong_answers(record, promises, solver, found)):
        return wrong
    return [*_broken_promises(record, promises, found), *unsightly_lines(record, promises, solver.lexicon)]


def _wrong_grid(record: Record, promises: TrailsPromises) -> Iterator[str]:
    rows = record["grid"]
    if len(set(map(len, rows))) > 1 or (not promises.fitted and shape_of(rows) != promises.shape):
        yield f"the grid is not {promises.shape}"
    elif size_of(rows).rows > promises.size.rows or size_of(rows).columns > promises.size.columns:
        yield f"the grid is larger than {promises.size}"
    elif any(len(tile) != 1 for tile in tiles_on(rows)):
        yield "each tile should have one letter"


def _wrong_answers(record: Record, promises: TrailsPromises, solver: Solver, found: Findings) -> Iterator[str]:
    hidden = record["hidden"]
    yield from wrong_basics(record, grid_id(record["grid"], "trails:"), promises, found)
    for planted in record["planted"]:
        if not spells(planted["path"], planted["word"], record["grid"]):
            yield f"the path of {planted['word']} does not spell it"
    if hidden != sorted(planted["word"] for planted in record["planted"]):
        yield "the hidden words are not those that have paths"
    if record["featured"] not in hidden:
        yield f"the featured word {record['featured']} is not one of the hidden words"
    if strangers := [word for word in hidden if word not in promises.asked_for]:
        yield f"{some(strangers)} is not among the section's words"
    forcing = [word for word in hidden if runs_along(list(word)) & solver.lexicon.blocked]
    if record["exceptions"] != [{"rule": "blocked", "word": word} for word in forcing]:
        yield "the exceptions are not those that its hidden words need"


def _broken_promises(record: Record, promises: TrailsPromises, found: Findings) -> Iterator[str]:
    rows, paths = record["grid"], [planted["path"] for planted in record["planted"]]
    cells = places(shape_of(rows))
    if sorted((row, column) for path in paths for row, column in path) != list(cells):
        yield "the words do not use every tile exactly once"
    # Two steps cross if they have the same midpoint.
    midpoints = Counter((one[0] + other[0], one[1] + other[1]) for path in paths for one, other in pairwise(path))
    if max(midpoints.values(), default=0) > 1:
        yield "two steps cross"
    lines, reached = zip(*cells, strict=True), zip(*featured_path(record), strict=True)
    if not any({min(every), max(every)} <= set(own) for every, own in zip(lines, reached, strict=True)):
        yield f"the featured word {record['featured']} does not touch two opposite sides"
    if promises.spanning and record["featured"] != promises.spanning:
        yield f"the featured word should be the topic's name, {promises.spanning}"
    if twice := [word for word in record["hidden"] if _has_another_path(word, record)]:
        yield f"{some(twice)} has more than one path"
    if promises.no_decoys:
        printed = {(word[0], len(word)) for word in record["hidden"]}
        strays = sorted(promises.theme_set.intersection(found.common).difference(record["hidden"]))
        if decoys := [word for word in strays if (word[0], len(word)) in printed]:
            yield f"{some(decoys)} can be traced, and has the first letter and length of an answer"
    if others := _other_cover(record, sorted(promises.theme_set.intersection(found.common))):
        yield f"the grid can also be covered by using {some(others)}"
    yield from traceable_blocked_words(record, found)
    yield from straight_blocked_words(record, found)


def _has_another_path(word: str, record: Record) -> bool:
    """A word such as ANNA can be read from either end of its one path."""
    ways = 2 if word == word[::-1] else 1
    return len(list(islice(paths_of(word, record["grid"]), ways + 1))) > ways


def _other_cover(record: Record, words: list[str]) -> list[str]:
    """Tries every way to cover the tiles with these words, crossing or not. Returns the new words in a second one."""
    rows, hidden = record["grid"], set(record["hidden"])
    if hidden.issuperset(words):
        return []
    bits = {place: 1 << cell for cell, place in enumerate(places(shape_of(rows)))}
    by_first_tile = defaultdict[int, list[tuple[str, int]]](list)
    for word in words:
        for tiles in sorted({sum(bits[row, column] for row, column in path) for path in paths_of(word, rows)}):
            by_first_tile[tiles & -tiles].append((word, tiles))

    @cache
    def cover(free: int, differs: bool) -> tuple[str, ...] | None:
        if not free:
            return () if differs else None
        for word, tiles in by_first_tile[free & -free]:
            if tiles & free == tiles and (rest := cover(free ^ tiles, differs or word not in hidden)) is not None:
                return word, *rest
        return None

    return sorted(set(cover(sum(bits.values()), False) or ()) - hidden)
