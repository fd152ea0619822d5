"""A picture of each puzzle and of its answer, with nothing to load from elsewhere."""

import textwrap
from collections.abc import Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, size_of
from puzzlemill.kinds.view import View, lowered
from puzzlemill.products.contents import Contents

PITCH, MARGIN, LINE = 100, 12, 26
_FONT = "'Atkinson Hyperlegible', Verdana, 'DejaVu Sans', sans-serif"
_OUTLINED = 'fill="#fff" stroke="#000" stroke-width="3"'
_TRACED = 'fill="none" stroke="#c4c4c4" stroke-width="34" stroke-linecap="round" stroke-linejoin="round"'
_BOLD = 'font-weight="bold"'
_WIDEST_LETTER = 15  # at the answers' size, in any of those fonts, on average over a line


def _tiles(rows: Rows, paths: Sequence[TilePath], given: TilePath, lower: bool) -> list[str]:
    def centre(index: int) -> int:
        return MARGIN + index * PITCH + PITCH // 2

    cells = [
        (centre(column), centre(row), tile)
        for row, tiles in enumerate(rows)
        for column, tile in enumerate(tiles)
        if tile is not None
    ]
    parts = [f'<rect x="{x - 45}" y="{y - 45}" width="90" height="90" rx="15" {_OUTLINED}/>' for x, y, _ in cells]
    for row, column in given:
        parts.append(
            f'<rect x="{centre(column) - 43}" y="{centre(row) - 43}" width="86" height="86" rx="13" fill="#ddd"/>'
        )
    for path in paths:
        points = " ".join(f"{centre(column)},{centre(row)}" for row, column in path)
        parts += [
            f'<polyline points="{points}" {_TRACED}/>',
            f'<circle cx="{centre(path[0][1])}" cy="{centre(path[0][0])}" r="37" {_OUTLINED}/>',
        ]
    for x, y, tile in (cell for cell in cells if cell[2]):
        size = 42 if tile == "QU" else 52
        letters = lowered(tile) if lower else "Qu" if tile == "QU" else tile
        parts.append(
            f'<text x="{x}" y="{y + size * 36 // 100}" font-size="{size}" font-weight="bold" text-anchor="middle">'
            f"{escape(letters)}</text>"
        )
    return parts


def _answer_lines(view: View) -> list[tuple[str, str]]:
    """Each line's text and its SVG attributes."""
    groups = []
    if view.scoring:
        groups.append((f"{view.featured}: {len(view.words)} words, {view.scoring.points} points", _BOLD))
    if view.hidden and view.open_ended:
        groups.append((f"Hidden: {' '.join(view.hidden)}", _BOLD))
    groups += [(f"{length}: {' '.join(words)}", "") for length, words in groupby(sorted(view.words, key=len), len)]
    if view.bonus:
        groups.append((f"Bonus: {' '.join(view.bonus)}", 'fill="#666"'))
    return groups + [(f"{number}. {step}", "") for number, step in enumerate(view.steps, 1)]


def _prompt_lines(view: View) -> list[tuple[str, str]]:
    """A hunt's grid stands alone. Any other puzzle cannot be solved without these."""
    if view.open_ended:
        return []
    lines = [(view.rules.brief, 'fill="#666"')]
    for prompt in view.prompts:
        lines += [(prompt.heading, _BOLD), *((line, "") for line in prompt.lines())]
    return lines


def picture(view: View, answer: bool, credit: str, lower: bool) -> str:
    size = size_of(view.tiles)
    width, height = size.columns * PITCH, size.rows * PITCH
    parts = _tiles(view.tiles if answer else view.shown, view.solution if answer else (), view.given, lower)
    if texts := _answer_lines(view) if answer else _prompt_lines(view):
        column = max(560, (_WIDEST_LETTER + 3) * max(map(len, [*view.words, *view.bonus])))
        fit = column // _WIDEST_LETTER
        lines = [(line, style) for text, style in texts for line in textwrap.wrap(text, fit, break_long_words=False)]
        parts += [
            f'<text x="{width + 3 * MARGIN}" y="{MARGIN + LINE * at}" font-size="19" {style}>{escape(line)}</text>'
            for at, (line, style) in enumerate(lines, 1)
        ]
        width, height = width + 2 * MARGIN + column, max(height, LINE * len(lines) + MARGIN)
        for line in textwrap.wrap(credit, width // 7):
            height += 15
            parts.append(f'<text x="{MARGIN}" y="{height + MARGIN}" font-size="11" fill="#666">{escape(line)}</text>')
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    title = escape(f"{view.heading.section}: {'answer' if answer else 'puzzle'} {view.heading.number}")
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"',
            f' font-family="{_FONT}" role="img">',
            f'<title>{title}</title><rect width="{width}" height="{height}" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def export(folder: Path, contents: Contents) -> None:
    for _, view in contents.puzzles():
        (folder / "svg").mkdir(exist_ok=True)
        for side in ("puzzle", "answer"):
            name = f"{side}-{view.heading.number:03}.svg"
            drawn = picture(view, side == "answer", contents.credit, contents.wording.lower)
            (folder / "svg" / name).write_bytes(drawn.encode())
