"""Solves a rebuild from its page alone: by deduction, and by trying everything. Shares no code with the search."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, pairwise, permutations

from puzzlemill.errors import some
from puzzlemill.grids.grid import TilePath, spells
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Rows, neighbours, places, shape_of, tiles_on
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.checks import traceable_blocked_words, unsightly_lines, wrong_basics
from puzzlemill.kinds.promises import Difficulty
from puzzlemill.kinds.rebuild.promises import LEVELS, NAME, RebuildPromises
from puzzlemill.kinds.record import Record
from puzzlemill.words.forms import stem

Marks = dict[str, set[int]]  # the cells where each letter that is left may go


class Position:
    """What a person knows, part of the way through. A letter's neighbours are those beside it in a listed word."""

    def __init__(self, rows: Rows, given: TilePath, words: Iterable[str]) -> None:
        shape, tiles = shape_of(rows), tiles_on(rows)
        self.near = [set(cells) for cells in neighbours(shape)]
        self.neighbours: dict[str, set[str]] = {letter: set() for letter in tiles}
        for one, other in chain.from_iterable(map(pairwise, words)):
            self.neighbours[one].add(other)
            self.neighbours[other].add(one)
        self.free = set(range(shape.cells))
        self.open: Marks = {letter: set(self.free) for letter in sorted(tiles)}  # by the placed tiles alone
        for row, column in given:
            cell = places(shape).index((row, column))
            self.place(tiles[cell], cell)

    def place(self, letter: str, cell: int) -> None:
        self.open = self.after(self.open, letter, cell)
        self.free.remove(cell)

    def after(self, marks: Marks, letter: str, cell: int) -> Marks:
        beside, near, taken = self.neighbours[letter], self.near[cell], {cell}
        return {
            other: cells & near if other in beside else cells - taken
            for other, cells in marks.items()
            if other != letter
        }

    def waiting(self, letter: str) -> set[str]:
        """Its neighbours that are not yet placed."""
        return self.neighbours[letter] & self.open.keys()

    def touching(self, cells: Iterable[int]) -> set[int]:
        return set().union(*[self.near[cell] for cell in cells])

    def with_room(self) -> Marks:
        room = {cell: len(self.near[cell] & self.free) for cell in self.free}
        needed = {letter: len(self.waiting(letter)) for letter in self.open}
        return {letter: {cell for cell in self.open[letter] if room[cell] >= needed[letter]} for letter in self.open}

    def within_reach(self, marks: Marks, others: Marks) -> Marks:
        """Those of the marks that touch, for each waiting neighbour, one of its marks in `others`."""
        reach = {letter: self.touching(cells) for letter, cells in others.items()}
        return {
            letter: marks[letter].intersection(*[reach[other] for other in self.waiting(letter)]) for letter in marks
        }

    def marks(self, level: Difficulty) -> Marks:
        if level == "easy":
            return self.open
        marks = self.within_reach(self.with_room(), self.open)
        while level == "hard" and (fewer := _without_pairs(self.within_reach(marks, marks))) != marks:
            marks = fewer
        return marks


def pairs_in(marks: Marks) -> Iterator[tuple[str, str]]:
    """Two letters that have the same two cells, and no others."""
    twos = [letter for letter, cells in marks.items() if len(cells) == 2]
    return ((one, other) for one, other in combinations(twos, 2) if marks[one] == marks[other])


def _without_pairs(marks: Marks) -> Marks:
    for pair in list(pairs_in(marks)):
        marks = {letter: cells if letter in pair else cells - marks[pair[0]] for letter, cells in marks.items()}
    return marks


def only_cells(marks: Marks) -> dict[str, int]:
    return {letter: min(cells) for letter, cells in marks.items() if len(cells) == 1}


def only_letters(marks: Marks) -> dict[str, int]:
    takers = Counter(chain.from_iterable(marks.values()))
    alone = {cell for cell, count in takers.items() if count == 1}
    return {letter: min(cells & alone) for letter, cells in marks.items() if cells & alone}


def levels_needed(position: Position) -> list[Difficulty] | None:
    """Fills the grid in rounds, each by the easiest level that places anything. None if it comes to a guess."""
    rounds = []
    while position.open:
        for level in LEVELS:
            marks = position.marks(level)
            if settled := only_cells(marks) | only_letters(marks):
                break
        else:
            return None
        rounds.append(level)
        for letter, cell in settled.items():
            position.place(letter, cell)
    return rounds


def times_stuck(rounds: Sequence[Difficulty]) -> int:
    """How often the easy deductions ran out."""
    return len(rounds) - rounds.count("easy")


def count_solutions(position: Position, marks: Marks, most: int) -> int:
    """Tries every cell for every letter, and stops once it has found `most`."""
    if not marks:
        return 1
    letter = min(marks, key=lambda letter: (len(marks[letter]), -len(position.neighbours[letter])))
    count = 0
    for cell in marks[letter]:
        count += count_solutions(position, position.after(marks, letter, cell), most - count)
        if count == most:
            break
    return count


def faults(record: Record, promises: RebuildPromises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its page first, and if that makes sense, what it takes to solve."""
    rows = record["grid"]
    if len(set(map(len, rows))) > 1 or shape_of(rows) != promises.shape:
        return [f"the grid is not {promises.shape}"]
    tiles = tiles_on(rows)
    if len(set(tiles)) < len(tiles) or any(len(tile) != 1 for tile in tiles):
        return ["each tile must have one letter, and no letter may be on the grid twice"]
    found = solver.solve(rows)
    wrong = [
        *wrong_basics(record, grid_id(rows, f"{NAME}:"), promises, found),
        *_wrong_words(record, found),
        *_wrong_given(record.get("given", []), promises),
        *traceable_blocked_words(record, found),
        *unsightly_lines(record, promises, solver.lexicon),
    ]
    return wrong or list(_broken_promises(record, promises))


def _wrong_words(record: Record, found: Findings) -> Iterator[str]:
    words = record["hidden"]
    if lost := sorted(set(words).difference(found.common)):
        yield f"the listed words must be common words on the grid, unlike {some(lost)}"
    if [planted["word"] for planted in record["planted"]] != words:
        yield "the planted words are not the listed ones"
    for planted in record["planted"]:
        if not spells(planted["path"], planted["word"], record["grid"]):
            yield f"the path of {planted['word']} does not spell it"
    if record["featured"] != max(words, key=len, default=None):
        yield "the featured word is not the longest that is listed"
    if record["exceptions"]:
        yield "a rebuild has no exceptions"
    for one, other in permutations(words, 2):
        if one in other or one[::-1] in other:
            yield f"the listed word {one} lies inside {other}"
        elif one < other and stem(one) == stem(other):
            yield f"the listed words {one} and {other} are forms of one word"


def _wrong_given(given: Sequence[Sequence[int]], promises: RebuildPromises) -> Iterator[str]:
    if len(set(places(promises.shape)).intersection(map(tuple, given))) < len(given):
        yield "a given tile is off the grid, or is given twice"
    if not 0 < len(given) <= promises.most_given:
        yield f"from 1 to {promises.most_given} tiles may be given, not {len(given)}"


def _broken_promises(record: Record, promises: RebuildPromises) -> Iterator[str]:
    if (listed := len(promises.theme_set.intersection(record["hidden"]))) < promises.theme_words:
        yield f"at least {promises.theme_words} of its words must be the theme's, and it lists {listed}"
    position = Position(record["grid"], record["given"], record["hidden"])
    if count_solutions(position, position.open, most=2) > 1:
        yield "it has more than one solution"
    elif (rounds := levels_needed(position)) is None:
        yield "the deductions cannot finish it without a guess"
    elif (level := max(rounds, key=LEVELS.index)) != promises.difficulty:
        yield f"the hardest deduction that it needs makes it {level}, not {promises.difficulty}"
    elif (stuck := times_stuck(rounds)) < promises.times_stuck:
        yield f"the easy deductions must run out at least {promises.times_stuck} times, not {stuck}"
