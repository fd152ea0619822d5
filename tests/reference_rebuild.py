"""A plain checker of rebuilds. It shares no code with the package, and solves each from what its page shows."""

import gzip
import json
from itertools import combinations, pairwise, permutations

LEVELS = ["easy", "medium", "hard"]
ENDINGS = ["S", "ES", "D", "ED", "ING"]


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


class Page:
    """The empty cells, the given letters, the letters to place and the words."""

    def __init__(self, record):
        grid = record["grid"]
        self.cells = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
        self.placed = {grid[row][column]: (row, column) for row, column in record["given"]}
        self.letters = sorted(letter for row in grid for letter in row)
        self.beside = {letter: set() for letter in self.letters}
        for word in record["hidden"]:
            for one, other in pairwise(word):
                self.beside[one].add(other)
                self.beside[other].add(one)

    def options(self, placed):
        free = [cell for cell in self.cells if cell not in placed.values()]
        options = {}
        for letter in self.letters:
            if letter not in placed:
                fixed = [placed[other] for other in self.beside[letter] if other in placed]
                options[letter] = {cell for cell in free if all(touch(cell, other) for other in fixed)}
        return options

    def solutions(self, placed):
        options = self.options(placed)
        if not options:
            yield placed
            return
        letter = min(options, key=lambda letter: (len(options[letter]), -len(self.beside[letter])))
        for cell in sorted(options[letter]):
            yield from self.solutions(placed | {letter: cell})

    def reaches(self, letter, cell, options):
        waiting = [other for other in self.beside[letter] if other in options]
        return all(any(touch(cell, there) for there in options[other]) for other in waiting)

    def has_room(self, letter, cell, placed):
        room = [there for there in self.cells if touch(cell, there) and there not in placed.values()]
        return len(room) >= len(self.beside[letter] - set(placed))

    def marks(self, placed, level):
        options = self.options(placed)
        if level == "easy":
            return options
        marks = {
            letter: {
                cell for cell in cells if self.has_room(letter, cell, placed) and self.reaches(letter, cell, options)
            }
            for letter, cells in options.items()
        }
        while level == "hard" and self.cross_off(marks):
            pass
        return marks

    def cross_off(self, marks):
        before = sum(map(len, marks.values()))
        for letter in marks:
            marks[letter] = {cell for cell in marks[letter] if self.reaches(letter, cell, marks)}
        for one, other in combinations(marks, 2):
            if len(both := marks[one]) == 2 and marks[other] == both:
                for third in set(marks) - {one, other}:
                    marks[third] -= both
        return sum(map(len, marks.values())) < before

    def step(self, placed, level):
        marks, found = self.marks(placed, level), {}
        for letter, cells in marks.items():
            for cell in cells:
                if len(cells) == 1 or sum(cell in others for others in marks.values()) == 1:
                    found[letter] = cell
        return found

    def deduced(self, level):
        """All that the steps of one level can place."""
        placed = dict(self.placed)
        while found := self.step(placed, level):
            placed |= found
        return placed

    def placed_when_stuck(self):
        """For each time that the easy steps run out, how many letters the next level places."""
        placed, counts = dict(self.placed), []
        while len(placed) < len(self.cells):
            if not (found := self.step(placed, "easy")):
                found = self.step(placed, "medium") or self.step(placed, "hard")
                assert found
                counts.append(len(found))
            placed |= found
        return counts

    def level(self):
        return next((level for level in LEVELS if len(self.deduced(level)) == len(self.cells)), None)


class Checker:
    """Holds the words that a run saved in its folder."""

    def __init__(self, folder):
        saved = json.loads((folder / "manifest.json").read_bytes())["puzzles"]["words"]["file"]
        rows = [line.split("\t") for line in gzip.decompress((folder / saved).read_bytes()).decode().splitlines()[1:]]
        self.common = {word for word, tier, _ in rows if tier == "common"}
        self.blocked = [word for word, tier, _ in rows if tier == "blocked" and len(set(word)) == len(word)]

    def broken(self, record):
        grid, words, page = record["grid"], record["hidden"], Page(record)
        answer = {grid[row][column]: (row, column) for row, column in page.cells}

        def is_on(word):
            known = set(word) <= set(answer) and len(set(word)) == len(word)
            return known and all(touch(answer[one], answer[other]) for one, other in pairwise(word))

        if len(answer) < len(page.cells):
            return ["a letter twice"]
        if not all(map(is_on, words)):
            return ["a word that is not on the grid"]
        solutions = page.solutions(page.placed)
        paths = {item["word"]: item["path"] for item in record["planted"]}
        promises = {
            "one solution": next(solutions) == answer and next(solutions, None) is None,
            "its level": page.level() == record["difficulty"],
            "at most half given": 2 * len(record["given"]) <= len(page.cells),
            "common words": set(words) <= self.common,
            "no blocked word": not any(map(is_on, self.blocked)),
            "no word inside another": not any(one in other for one, other in permutations(words, 2)),
            "no two forms of a word": not any(_is_form(one, other) for one, other in permutations(words, 2)),
            "paths": paths == {word: [list(answer[letter]) for letter in word] for word in words},
            "the longest featured": record["featured"] in words and len(record["featured"]) == max(map(len, words)),
        }
        return [promise for promise, kept in promises.items() if not kept]


def _is_form(base, word):
    return len(base) > 3 and any(word in (base + ending, base.removesuffix("E") + ending) for ending in ENDINGS)
