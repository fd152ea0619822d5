"""Checks a finished word search from its grid alone. Knows nothing of how the grid was made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from puzzlemill.errors import some
from puzzlemill.grids.grid import points
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Shape, places, shape_of
from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.arrays import Array
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.search.promises import FALSE_START, SPREAD_FROM, VARIED, SearchPromises
from puzzlemill.words.spelling import masked
from puzzlemill.words.taste import unsightly_words

Place = tuple[int, int]
OPENING, SIEVE = 5, 1 << 20  # letters, and hashes


def faults(record: Record, promises: SearchPromises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its answers first, and if those are right, its promises."""
    for check in (_wrong_grid, _wrong_fields, _crooked_paths):
        if wrong := list(check(record, promises)):
            return wrong
    grid = _Grid(record)
    if wrong := list(_wrong_answers(grid)):
        return wrong
    wrong = [*_stray_words(grid, promises, solver), *_wrong_unused(grid, promises)]
    return wrong if record.get("cramped") else [*wrong, *_poor_layout(grid, promises)]


class _Cells:
    """A shape's cells, numbered in reading order with an extra one after each row."""

    def __init__(self, shape: Shape) -> None:
        (rows, columns), width = shape.size, shape.size.columns + 1
        steps = 1, width - 1, width, width + 1
        self.lines = [slice(start, None, step) for step in steps for start in range(step)]
        self.along_lines = [cell for line in self.lines for cell in (*range(rows * width)[line], -1)]
        self.places = [[row, column] for row in range(rows) for column in range(width)]
        self.tiles = [row * width + column for row, column in places(shape)]
        self.quarters = defaultdict[tuple[bool, bool], set[int]](set)
        for row, column in places(shape):
            self.quarters[2 * row < rows, 2 * column < columns].add(row * width + column)


_cells_of = lru_cache(maxsize=64)(_Cells)


class _Grid:
    """A record's letters as text, with a slash wherever there is no tile, and the cells of its answers."""

    def __init__(self, record: Record) -> None:
        rows, width = record["grid"], len(record["grid"][0]) + 1
        self.cells = _cells_of(shape_of(rows))
        self.letters = "".join(["".join([tile or "/" for tile in row]) + "/" for row in rows])
        self.text = "/".join([self.letters[line] for line in self.cells.lines])
        self.answers: dict[str, range] = {}
        for planted in record["planted"]:
            (row, column), (down, across) = planted["path"][0], _step(planted["path"])
            start, step = row * width + column, down * width + across
            self.answers[planted["word"]] = range(start, start + step * len(planted["path"]), step)
        self.covered = set[int]().union(*self.answers.values())

    def readings(self, letters: str) -> Iterator[list[int]]:
        """The cells of each place where the letters read, either way."""
        for text in (letters, letters[::-1]):
            at = self.text.find(text)
            while at >= 0:
                yield self.cells.along_lines[at : at + len(text)]
                at = self.text.find(text, at + 1)

    def words_holding(self, run: Sequence[int]) -> list[str]:
        return [word for word, cells in self.answers.items() if run[0] in cells and run[-1] in cells]

    def reads_outside_answers(self, letters: str) -> bool:
        """Whether the letters read anywhere but wholly inside one listed word."""
        return not all(map(self.words_holding, self.readings(letters)))


def _wrong_grid(record: Record, promises: SearchPromises) -> Iterator[str]:
    rows = record["grid"]
    tiles = set[str | None]().union(*rows)
    if len(set(map(len, rows))) > 1 or not all(tile is None or (len(tile) == 1 and tile != "/") for tile in tiles):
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


def _crooked_paths(record: Record, promises: SearchPromises) -> Iterator[str]:
    cells, width = _cells_of(shape_of(record["grid"])), len(record["grid"][0]) + 1
    for planted in record["planted"]:
        word, path = planted["word"], planted["path"]
        if len(path) < 2 or (step := _step(path)) not in promises.steps:
            yield f"{word} does not run in one of the section's directions"
            continue
        (row, column), (down, across) = path[0], step
        start, last_column = row * width + column, column + across * (len(path) - 1)
        is_inside = 0 <= column < width - 1 and 0 <= last_column < width - 1
        if not is_inside or path != cells.places[start :: down * width + across][: len(path)]:
            yield f"the path of {word} is not a straight line on the grid"


def _wrong_answers(grid: _Grid) -> Iterator[str]:
    words = "/".join(grid.answers)
    words += "/" + words[::-1]
    for word, cells in grid.answers.items():
        if grid.letters[cells.start :: cells.step][: len(cells)] != word:
            yield f"the path of {word} does not spell it"
        elif words.count(word) > 1 and len(grid.words_holding(cells)) > 1:
            yield f"{word} lies only inside another listed word"


class _RudeWords:
    """Finds some words in a text, either way round. Sieves of their openings spare it from trying each in turn."""

    def __init__(self, words: frozenset[str]) -> None:
        self._by_opening = defaultdict[str, list[tuple[str, str]]](list)
        for word in words:
            for text in (word, word[::-1]):
                self._by_opening[text[:OPENING]].append((text, word))
        self._sieves = {}
        for length, openings in groupby(sorted(self._by_opening, key=len), len):
            self._sieves[length] = np.zeros(SIEVE, np.bool_)
            self._sieves[length][_hashes("".join(openings), length)[-1][::length]] = True

    def within(self, text: str) -> set[str]:
        found, hashes = set[str](), _hashes(text, OPENING)
        for length, sieve in self._sieves.items():
            for at in sieve.take(hashes[length - 1]).nonzero()[0].tolist():
                for reading, word in self._by_opening.get(text[at : at + length], ()):
                    if text.startswith(reading, at):
                        found.add(word)
        return found


def _hashes(text: str, longest: int) -> list[Array]:
    """For each length from 1, a hash of the letters that start at each position."""
    codes = np.frombuffer(text.encode("utf-32-le"), "<u4")
    hashes = [codes & SIEVE - 1]
    for length in range(1, longest):
        hashes.append(hashes[-1][:-1] * 37 + codes[length:] & SIEVE - 1)
    return hashes


@lru_cache(maxsize=4)
def _rude_words(blocked: frozenset[str], unsightly: frozenset[str]) -> _RudeWords:
    return _RudeWords(blocked | unsightly)


def _stray_words(grid: _Grid, promises: SearchPromises, solver: Solver) -> Iterator[str]:
    both_ways = f"{grid.text}/{grid.text[::-1]}"
    repeated = [word for word in grid.answers if both_ways.find(word, both_ways.find(word) + 1) >= 0]
    if twice := list(filter(grid.reads_outside_answers, repeated)):
        yield f"{some(twice)} can be read in a second place"
    seen = _rude_words(solver.lexicon.blocked, unsightly_words(promises.clean_lines)).within(grid.text)
    if rude := sorted(filter(grid.reads_outside_answers, seen)):
        yield f"no line may read a blocked or unpleasant word, and one reads {some(map(masked, rude))}"


def _wrong_unused(grid: _Grid, promises: SearchPromises) -> Iterator[str]:
    after_message = grid.letters
    if promises.message:
        unused = "".join([grid.letters[cell] for cell in grid.cells.tiles if cell not in grid.covered])
        if not unused.startswith(promises.message):
            yield "the unused letters do not spell the message"
        after_message = unused[len(promises.message) :]
    letters = set("".join(grid.answers))
    if len(letters) >= VARIED and (odd := sorted(set(after_message) - letters - {"/"})):
        yield f"a spare tile has {some(odd)}, which no listed word has"


def _poor_layout(grid: _Grid, promises: SearchPromises) -> Iterator[str]:
    words, covered, tiles = list(grid.answers), len(grid.covered), len(grid.cells.tiles)
    used = len({cells.step for cells in grid.answers.values()})
    if used < (fewest := promises.fewest_directions(len(words))):
        yield f"the words run in {used} of the directions, and should in {fewest}"
    if (crossings := len("".join(words)) - covered) < (fewest := promises.fewest_crossings(len(words))):
        yield f"the words have {crossings} crossings, and should have {fewest}"
    quarters = grid.cells.quarters.values() if len(words) >= SPREAD_FROM else ()
    if any(2 * len(quarter & grid.covered) * tiles < covered * len(quarter) for quarter in quarters):
        yield "a quarter of the grid has less than half its share of the words"
    if fewest := promises.fewest_false_starts(words, tiles - covered):
        starts = [word[:FALSE_START] for word in words if len(word) > FALSE_START]
        if (found := sum(map(grid.reads_outside_answers, starts))) < fewest:
            yield f"{found} of the words have a false start, and {fewest} should"
