"""What a page's script is told of a puzzle."""

import base64
import json
from collections.abc import Iterable
from typing import Literal

from puzzlemill.grids.grid import POINTS, points
from puzzlemill.grids.shape import tiles_on
from puzzlemill.kinds.view import View
from puzzlemill.words.spelling import spell

Play = Literal["trace", "fill"]


def play_of(view: View) -> Play:
    """Blank tiles are to be filled. On a full grid, words are to be traced."""
    return "fill" if any("" in row for row in view.shown) else "trace"


def is_cover(view: View) -> bool:
    """Whether the answers share out the tiles, so that finding one uses its tiles up."""
    if view.open_ended or len(view.solution) != len(view.words):
        return False
    return sum(map(len, view.solution)) == len(tiles_on(view.tiles))


def is_list_only(view: View) -> bool:
    """With no score to play for, a list of words is the whole task, and any other word is a bonus."""
    return view.open_ended and not view.scoring and bool(view.asked)


def answer_for(text: str, view: View) -> str:
    """The answer that an entry of a word bank stands for, which is written as its user typed it."""
    kept = spell(text, "keep")
    return kept if kept in view.words else spell(text, "fold")


def points_table(view: View) -> list[tuple[int, int]]:
    """Each length that counts, and its points. The last stands for longer words too."""
    shortest = view.rules.min_length
    return [(length, points("A" * length)) for length in range(shortest, max(shortest + 1, len(POINTS)))]


def _packed(words: Iterable[str]) -> str:
    """Each word is a digit, for how much it shares with the one before, and the rest. A large grid has thousands."""
    parts, last = [], ""
    for word in sorted(words):
        shared = max(length for length in range(min(len(word), 10)) if last.startswith(word[:length]))
        parts.append(f"{shared}{word[shared:]}")
        last = word
    return "".join(parts)


def answers(view: View) -> str:
    """In Base64, so that a glance at the page's source spoils nothing. It is no secret."""
    columns = len(view.tiles[0])
    words = set(view.hidden if is_list_only(view) else view.words)
    game = {
        "tiles": [tile for row in view.tiles for tile in row],
        "columns": columns,
        "minLength": view.rules.min_length,
        "words": _packed(words),
        "bonus": _packed({*view.words, *view.bonus} - words),
        "featured": view.featured,
        "hidden": view.hidden,
        "asked": [one.word for one in view.asked],
        "star": view.star.word if view.star else None,
        "scoring": {"points": POINTS, "targets": view.scoring.targets} if view.scoring else None,
        "cover": is_cover(view),
        "listOnly": is_list_only(view),
        "paths": {word: [row * columns + column for row, column in path] for word, path in view.planted.items()},
    }
    return base64.b64encode(json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()).decode()
