"""preview.html: a feed's coming dates with every answer, on one page that loads nothing."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from puzzlemill.kinds.view import View, Wording

MARK = b'<meta name="generator" content="puzzlemill">'


class Puzzle(NamedTuple):
    id: str
    view: View
    slot: bytes  # an SVG, if the feed has slots


class Day(NamedTuple):
    date: str
    dateline: str
    puzzles: Sequence[Puzzle] = ()
    total: int = 0  # more than are shown, in a very large batch
    is_published: bool = False
    error: str = ""


def _found_tiles(view: View) -> set[tuple[int, int]]:
    """The row and column of each letter of a word search's words."""
    return {(row, column) for path in view.solution for row, column in path} if view.in_lines else set()


def page(title: str, days: Sequence[Day], wording: Wording, caution: str, credit: str) -> bytes:
    pages = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.filters["base64"] = lambda data: base64.b64encode(data).decode()
    pages.filters["longest_first"] = lambda words: sorted(words, key=lambda word: (-len(word), word))
    pages.filters["found_tiles"] = _found_tiles
    template = pages.from_string(Path(__file__).with_name("preview.html").read_text(encoding="utf-8"))
    return template.render(title=title, days=days, labels=wording.labels, caution=caution, credit=credit).encode()
