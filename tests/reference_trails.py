"""A plain checker of trails. It shares no code with the package."""

from itertools import combinations, pairwise, product

STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def tiles_of(grid):
    return {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row) if tile}


def prefixes_of(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def traced(tiles, words, prefixes):
    """Every path of every word."""
    found, paths = {}, [(tile, [cell]) for cell, tile in tiles.items()]
    while paths:
        text, path = paths.pop()
        if text in words:
            found.setdefault(text, []).append(path)
        for down, across in STEPS:
            cell = path[-1][0] + down, path[-1][1] + across
            if cell in tiles and text + tiles[cell] in prefixes and cell not in path:
                paths.append((text + tiles[cell], [*path, cell]))
    return found


def covers(free, paths):
    """In how many ways some of the paths use each free cell once."""
    if not free:
        return 1
    fitting, first = [path for path in paths if free.issuperset(path)], min(free)
    return sum(covers(free.difference(path), fitting) for path in fitting if first in path)


def cross(one, other):
    (a, b), (c, d) = one, other
    return a[0] != b[0] and a[1] != b[1] and {c, d} == {(a[0], b[1]), (b[0], a[1])}


def bends(path):
    """Whether it turns, at each joint."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return [one != other for one, other in pairwise(steps)]


class Checker:
    def __init__(self, blocked):
        self.blocked, self.prefixes = set(blocked), prefixes_of(blocked)

    def broken(self, record, theme=None):
        """The promises that a record breaks. With no theme, its own words are the whole list."""
        grid, hidden = record["grid"], record["hidden"]
        tiles, words = tiles_of(grid), set(theme or hidden)
        planted = {item["word"]: [tuple(cell) for cell in item["path"]] for item in record["planted"]}
        found, rude = traced(tiles, words, prefixes_of(words)), traced(tiles, self.blocked, self.prefixes)
        steps = [step for path in planted.values() for step in pairwise(path)]
        rows, columns = map(set, zip(*planted[record["featured"]], strict=True))
        forced = {bad: [word for word in hidden if bad in word or bad[::-1] in word] for bad in rude}
        kept = {
            "words": hidden == sorted(planted) and words.issuperset(hidden),
            "every tile once": sorted(cell for path in planted.values() for cell in path) == sorted(tiles),
            "no crossing": not any(cross(*pair) for pair in combinations(steps, 2)),
            "spans": {0, len(grid) - 1} <= rows or {0, len(grid[0]) - 1} <= columns,
            "one path": all(found.get(word) == [path] for word, path in planted.items()),
            "one cover": covers(set(tiles), [path for paths in found.values() for path in paths]) == 1,
            "family-safe": all(forced.values()),
            "exceptions": {item["word"] for item in record["exceptions"]} == set().union(*forced.values()),
            "bent": all(any(bends(path)) for paths in rude.values() for path in paths),
        }
        return [name for name, holds in kept.items() if not holds]
