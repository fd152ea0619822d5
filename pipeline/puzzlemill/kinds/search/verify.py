"""Checks a finished word search from its grid alone. Knows nothing of how the grid was made."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from operator import itemgetter

from puzzlemill.errors import some
from puzzlemill.grids.grid import points
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Shape, places, shape_of, tiles_on
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.search.promises import FALSE_START, SPREAD_FROM, VARIED, SearchPromises
from puzzlemill.words.spelling import masked
from puzzlemill.words.taste import unsightly_words

Place = tuple[int, int]


def faults(record: Record, promises: SearchPromises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its answers first, and if those are right, its promises."""
    if wrong := list(_wrong_grid(record, promises)) or list(_wrong_fields(record, promises)):
        return wrong
    grid = _Grid(record)
    if wrong := list(_wrong_paths(grid, promises)):
        return wrong
    wrong = [*_stray_words(grid, promises, solver), *_wrong_unused(grid, promises)]
    return wrong if record.get("cramped") else [*wrong, *_poor_layout(grid, promises)]


class _Lines:
    """The tiles of a shape along each row, column and diagonal, with None between one line and the next."""

    def __init__(self, shape: Shape) -> None:
        cells = {place: cell for cell, place in enumerate(places(shape))}
        self.cells, self.order = cells, list[int | None]()
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            for row, column in cells:
                if (row - down, column - across) not in cells:
                    while (row, column) in cells:
                        self.order.append(cells[row, column])
                        row, column = row + down, column + across
                    self.order.append(None)
        self.read = itemgetter(*(-1 if cell is None else cell for cell in self.order))
        self.quarters = defaultdict[tuple[bool, bool], set[int | None]](set)
        for (row, column), cell in cells.items():
            self.quarters[2 * row < shape.size.rows, 2 * column < shape.size.columns].add(cell)


_lines_of = lru_cache(maxsize=64)(_Lines)


class _Grid:
    """A record's tiles by number, in reading order, and its answers as tiles."""

    def __init__(self, record: Record) -> None:
        self.lines, self.tiles = _lines_of(shape_of(record["grid"])), tiles_on(record["grid"])
        self.text = "".join(self.lines.read([*self.tiles, "/"]))
        self.paths = {planted["word"]: planted["path"] for planted in record["planted"]}
        cells = self.lines.cells
        self.answers = {word: [cells.get((row, column)) for row, column in path] for word, path in self.paths.items()}
        self.answer_sets = set(map(frozenset, self.answers.values()))
        self.covered = frozenset(chain.from_iterable(self.answer_sets))

    def reads_outside_answers(self, letters: str) -> bool:
        """Whether the letters read, either way, anywhere but wholly inside one listed word."""
        for text in (letters, letters[::-1]):
            at = self.text.find(text)
            while at >= 0:
                run = frozenset(self.lines.order[at : at + len(text)])
                if run not in self.answer_sets and not any(map(run.issubset, self.answer_sets)):
                    return True
                at = self.text.find(text, at + 1)
        return False


def _wrong_grid(record: Record, promises: SearchPromises) -> Iterator[str]:
    rows = record["grid"]
    if len(set(map(len, rows))) > 1 or set(map(len, tiles_on(rows))) != {1}:
        yield "the rows should be of one length, and each tile should have one letter"
    elif not promises.fitted and shape_of(rows) != promises.shape:
        yield f"the grid is not {promises.shape}"
    elif len(rows) > promises.size.rows or len(rows[0]) > promises.size.columns:
        yield f"the grid is larger than {promises.size}"


def _wrong_fields(record: Record, promises: SearchPromises) -> Iterator[str]:
    words = record["hidden"]
    if record["id"] != grid_id(record["grid"], "search:"):
        yield "the id is not the grid's, so a letter or the id has changed"
    if words != sorted(set(words)) or words != [planted["word"] for planted in record["planted"]]:
        yield "the listed words are not those that have paths"
    if (record["common"], record["bonus"], record["common_score"]) != (words, [], sum(map(points, words))):
        yield "the words that count, or their score, are not those of the list"
    if record["featured"] not in words:
        yield f"the featured word {record['featured']} is not one of the listed words"
    if strangers := [word for word in words if word not in promises.asked_for]:
        yield f"{some(strangers)} is not among the section's words"
    if promises.words and (len(words) > promises.words or (len(words) < promises.words and not promises.hide)):
        yield f"it lists {len(words)} words, and theme_words is {promises.words}"
    if record["difficulty"] != promises.difficulty or (record.get("message") or "") != promises.message:
        yield "its difficulty or its message is not the section's"


def _step(path: list[list[int]]) -> Place:
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def _wrong_paths(grid: _Grid, promises: SearchPromises) -> Iterator[str]:
    allowed = promises.steps
    for word, path in grid.paths.items():
        cells = grid.answers[word]
        if len(cells) < 2 or [None if cell is None else grid.tiles[cell] for cell in cells] != list(word):
            yield f"the path of {word} does not spell it"
            continue
        (row, column), (down, across) = path[0], _step(path)
        if (down, across) not in allowed or path != [
            [row + at * down, column + at * across] for at in range(len(word))
        ]:
            yield f"{word} does not run straight in one of the section's directions"
    ordered = sorted(grid.answer_sets, key=len)
    if len(ordered) < len(grid.paths) or any(any(map(one.issubset, ordered[at:])) for at, one in enumerate(ordered, 1)):
        yield "a listed word lies only inside another"


@lru_cache(maxsize=4)
def _by_opening(blocked: frozenset[str], unsightly: frozenset[str]) -> dict[int, dict[tuple[str, ...], list[str]]]:
    """The words by their first four letters, or all of a shorter one's, and by those of their reverse."""
    tables = defaultdict[int, dict[tuple[str, ...], list[str]]](dict)
    for word in blocked | unsightly:
        for text in (word, word[::-1]):
            tables[len(text[:4])].setdefault(tuple(text[:4]), []).append(text)
    return tables


def _stray_words(grid: _Grid, promises: SearchPromises, solver: Solver) -> Iterator[str]:
    if twice := [word for word in grid.paths if grid.reads_outside_answers(word)]:
        yield f"{some(twice)} can be read in a second place"
    blocked, unsightly, text, seen = (
        solver.lexicon.blocked,
        unsightly_words(promises.clean_lines),
        grid.text,
        set[str](),
    )
    for length, table in _by_opening(blocked, unsightly).items():
        openings = zip(*(text[at:] for at in range(length)), strict=False)
        for texts in filter(None, map(table.get, openings)):
            seen.update(filter(text.__contains__, texts))
    words = {one if one in blocked or one in unsightly else one[::-1] for one in seen}
    if rude := sorted(filter(grid.reads_outside_answers, words)):
        yield f"no line may read a blocked or unpleasant word, and one reads {some(map(masked, rude))}"


def _wrong_unused(grid: _Grid, promises: SearchPromises) -> Iterator[str]:
    unused = "".join([tile for cell, tile in enumerate(grid.tiles) if cell not in grid.covered])
    if not unused.startswith(promises.message):
        yield "the unused letters do not spell the message"
    letters = set("".join(grid.paths))
    if len(letters) >= VARIED and (odd := sorted(set(unused[len(promises.message) :]) - letters)):
        yield f"a spare tile has {some(odd)}, which no listed word has"


def _poor_layout(grid: _Grid, promises: SearchPromises) -> Iterator[str]:
    words, covered, tiles = list(grid.paths), len(grid.covered), len(grid.tiles)
    if (used := len(set(map(_step, grid.paths.values())))) < (fewest := promises.fewest_directions(len(words))):
        yield f"the words run in {used} of the directions, and should in {fewest}"
    if (crossings := len("".join(words)) - covered) < (fewest := promises.fewest_crossings(len(words))):
        yield f"the words have {crossings} crossings, and should have {fewest}"
    quarters = grid.lines.quarters.values() if len(words) >= SPREAD_FROM else ()
    if any(2 * len(quarter & grid.covered) * tiles < covered * len(quarter) for quarter in quarters):
        yield "a quarter of the grid has less than half its share of the words"
    if fewest := promises.fewest_false_starts(words, tiles - covered):
        starts = [word[:FALSE_START] for word in words if len(word) > FALSE_START]
        if (found := sum(map(grid.reads_outside_answers, starts))) < fewest:
            yield f"{found} of the words have a false start, and {fewest} should"
