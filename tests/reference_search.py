"""A plain checker of word searches, which shares no code with the package, and configs that cover every sort."""

import random
from collections import Counter
from pathlib import Path

FAMILY = Path(__file__).parents[1] / "dictionaries/family"
EASY = {(0, 1), (1, 0)}
MEDIUM = EASY | {(1, 1), (-1, 1)}
EIGHT = MEDIUM | {(-down, -across) for down, across in MEDIUM}
STEPS = {"easy": EASY, "medium": MEDIUM, "hard": EIGHT, None: MEDIUM}
WORDS_TO_A_CROSSING = {"easy": 5, "medium": 4, "hard": 2, None: 4}


def family(*names):
    lines = [line for name in names for line in (FAMILY / f"{name}.txt").read_text(encoding="utf-8").splitlines()]
    return {line.upper() for line in lines if line.isalpha()}


RUDE = frozenset(family("blocked", "unpleasant", "near-swears"))


def tiles_of(grid):
    return {(row, column): tile for row, line in enumerate(grid) for column, tile in enumerate(line) if tile}


def paths_of(record):
    return {planted["word"]: [tuple(place) for place in planted["path"]] for planted in record["planted"]}


def step_of(path):
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def readings(grid, words):
    """Each word that reads in a straight line, with the places of its tiles."""
    tiles, longest = tiles_of(grid), max(map(len, words), default=0)
    for row, column in tiles:
        for down, across in EIGHT:
            text, place = "", (row, column)
            while place in tiles and len(text) < longest:
                text += tiles[place]
                place = place[0] + down, place[1] + across
                if text in words:
                    yield text, {(row + at * down, column + at * across) for at in range(len(text))}


def strays(record, words):
    """Those of the words that read anywhere but wholly inside one listed word."""
    answers = [set(path) for path in paths_of(record).values()]
    return {word for word, run in readings(record["grid"], words) if not any(run <= answer for answer in answers)}


def unused_letters(record):
    covered = {place for path in paths_of(record).values() for place in path}
    return "".join(tile for place, tile in tiles_of(record["grid"]).items() if place not in covered)


def crossings(record):
    return sum(uses - 1 for uses in Counter(place for path in paths_of(record).values() for place in path).values())


def false_starts(record):
    starts = [word[:3] for word in record["hidden"] if len(word) > 3]
    elsewhere = strays(record, set(starts))
    return sum(start in elsewhere for start in starts)


def broken(record, steps=None, rude=RUDE):
    """The promises that a record breaks."""
    tiles, paths, wrong = tiles_of(record["grid"]), paths_of(record), []
    steps, words = steps or STEPS[record["difficulty"]], set(record["hidden"])
    if words != set(paths) or any(len(tile) != 1 for tile in tiles.values()):
        wrong.append("placed")
    for word, path in paths.items():
        moves = {step_of(path[at:]) for at in range(len(path) - 1)}
        if "".join(tiles.get(place, "?") for place in path) != word or len(moves) != 1 or not moves <= steps:
            wrong.append("placed")
        if any(set(path) <= set(others) for other, others in paths.items() if other != word):
            wrong.append("a place of its own")
    seen = strays(record, words | rude)
    if seen & words:
        wrong.append("once")
    if seen & rude:
        wrong.append("clean")
    message, unused, letters = record["message"] or "", unused_letters(record), set("".join(words))
    if not unused.startswith(message):
        wrong.append("message")
    if len(letters) >= 8 and not letters >= set(unused[len(message) :]):
        wrong.append("spare letters")
    return wrong if record.get("cramped") else wrong + _poorly_laid(record, steps)


def _poorly_laid(record, steps):
    tiles, paths, wrong = tiles_of(record["grid"]), paths_of(record), []
    if len(set(map(step_of, paths.values()))) < min(len(steps), 2 * len(paths) / 3):
        wrong.append("directions")
    if crossings(record) < len(paths) // WORDS_TO_A_CROSSING[record["difficulty"]]:
        wrong.append("crossings")

    def quarters(places):
        return Counter((row < len(record["grid"]) / 2, column < len(record["grid"][0]) / 2) for row, column in places)

    covered = {place for path in paths.values() for place in path}
    held, whole = quarters(covered), quarters(tiles)
    if len(paths) >= 6 and any(2 * held[part] * len(tiles) < len(covered) * size for part, size in whole.items()):
        wrong.append("spread")
    if record["difficulty"] == "hard" and not record["message"]:
        longer = sum(len(word) > 3 for word in paths)
        if false_starts(record) < min(2 * longer // 3, (len(tiles) - len(covered)) // 10):
            wrong.append("false starts")
    return wrong


def every_sort(shapes, themes, sides=range(5, 31)):
    """Sections of one puzzle: each square size, as many oblongs and each shape, at each level. Some have a message."""
    chance, sections = random.Random(0), []
    for level in ("easy", "medium", "hard"):
        grids = [{"size": f"{side}x{other}"} for side in sides for other in (side, chance.choice(range(5, 31)))]
        for grid in grids + [{"shape": name} for name in shapes]:
            section = {"kind": "search", "difficulty": level, "theme": chance.choice(themes), **grid}
            sections.append(section | {"message": "Well done"} if chance.random() < 0.1 else section)
    return sections
