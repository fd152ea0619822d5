"""Plain solvers and a plain check of the promises. They share no code with the package."""

from functools import cache


def points(word):
    return {2: 1, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11)


def around(grid, row, column):
    rows, columns = range(len(grid)), range(len(grid[0]))
    near = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    return [(r, c) for r, c in near if r in rows and c in columns and grid[r][c]]


class Solver:
    def __init__(self, words):
        self.words = set(words)
        self.prefixes = {word[:length] for word in self.words for length in range(1, len(word) + 1)}

    def solve(self, grid):
        """Each word on the grid, with the cells of all its paths."""
        found = {}
        near = {(r, c): around(grid, r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c]}

        def walk(text, path, cells):
            for cell in cells:
                longer = text + grid[cell[0]][cell[1]]
                if longer in self.prefixes and cell not in path:
                    if longer in self.words:
                        found.setdefault(longer, set()).update(path, [cell])
                    walk(longer, [*path, cell], near[cell])

        walk("", [], near)
        return found


def symmetries(grid):
    grid = [tuple(row) for row in grid]
    for _ in range(4):
        grid = list(zip(*grid[::-1], strict=True))
        yield from (tuple(grid), tuple(grid[::-1]))


class Checker:
    """Holds records to their promises, given each word's tier, the blocked words and each section's own."""

    def __init__(self, tiers, blocked, own=None):
        self.tiers, self.blocked, self.own = tiers, set(blocked), own or {}
        self.solver = Solver([*tiers, *blocked, *(word for words in self.own.values() for word in words)])
        self.grids, self.featured = set(), set()

    def broken(self, record, words=(0, 10**9), score=(0, 10**9), featured_length=0, rare="JQXZ", max_rare=2):
        grid, found = record["grid"], self.solver.solve(record["grid"])
        tiers = {word: self.tiers.get(word) for word in found} | dict.fromkeys(
            self.own.get(record["section"], ()), "common"
        )
        common = sorted(word for word in found if tiers[word] == "common")
        tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row) if tile}
        own = [item["word"] for item in record["exceptions"]]
        planted = {item["word"]: [tuple(cell) for cell in item["path"]] for item in record["planted"]}
        kept = {
            "common": record["common"] == common,
            "bonus": record["bonus"] == sorted(word for word in found if tiers[word] == "bonus"),
            "score": record["common_score"] == sum(map(points, common)),
            "word band": words[0] <= len(common) <= words[1],
            "score band": score[0] <= record["common_score"] <= score[1],
            "featured": record["featured"] in planted and len(record["featured"]) >= featured_length,
            "paths": all(self._spells(grid, word, path) and word in common for word, path in planted.items()),
            "tiles used": set().union(*(found[word] for word in common)) == set(tiles),
            "blocked": all(any(bad in word or bad[::-1] in word for word in own) for bad in self.blocked & set(found)),
            "rare": sum(tile[0] in rare for tile in tiles.values())
            <= max([max_rare, *(sum(letter in rare for letter in word) for word in own)]),
            "q": all("U" in [tiles[at] for at in around(grid, *cell)] for cell, tile in tiles.items() if tile == "Q"),
            "plurals": not record["difficulty"]
            or 4 * sum(word[-1] == "S" and word[:-1] in self.tiers for word in common) <= len(common),
            "new grid": self.grids.isdisjoint(symmetries(grid)),
            "new featured word": (record["section"], record["date"], record["featured"]) not in self.featured,
        }
        self.grids.add(next(symmetries(grid)))
        self.featured.add((record["section"], record["date"], record["featured"]))
        return [promise for promise, holds in kept.items() if not holds]

    @staticmethod
    def _spells(grid, word, path):
        joined = all(path[at + 1] in around(grid, *path[at]) for at in range(len(path) - 1))
        return joined and len(set(path)) == len(path) and "".join(grid[r][c] for r, c in path) == word


class Minimax:
    """Ghost or Superghost by recursion on strings."""

    def __init__(self, words, either_end=False):
        self.words, self.moves = set(words), {}
        for word in self.words:
            for start in range(len(word) if either_end else 1):
                for end in range(start + 1, len(word) + 1):
                    self.moves.setdefault(word[start : end - 1], set()).add(word[start:end])
                    if either_end:
                        self.moves.setdefault(word[start + 1 : end], set()).add(word[start:end])
        self.forget()

    def forget(self):
        self.value, self.sheet = cache(self._value), cache(self._sheet)

    def _value(self, fragment):
        """Whether the player to move wins, and how many letters best play lasts."""
        if fragment in self.words:
            return True, 0
        values = [self.value(longer) for longer in self.moves[fragment]]
        winning = [length for wins, length in values if not wins]
        return bool(winning), 1 + (min(winning) if winning else max(length for _, length in values))

    def _sheet(self, fragment):
        """A smallest sheet for whoever wins from here."""
        if fragment in self.words:
            return [fragment]
        if self.value(fragment)[0]:
            return min((self.sheet(longer) for longer in self.moves[fragment] if not self.value(longer)[0]), key=len)
        return [word for longer in self.moves[fragment] for word in self.sheet(longer)]
