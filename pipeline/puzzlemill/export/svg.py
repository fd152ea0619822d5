"""A picture of each puzzle and of its answer, with nothing to load from elsewhere."""

import textwrap
from collections.abc import Iterable
from html import escape
from itertools import groupby
from pathlib import Path

from puzzlemill.grids import grid
from puzzlemill.kinds.record import Record, featured_path

PITCH, MARGIN, LINE = 100, 12, 26
_FONT = "'Atkinson Hyperlegible', Verdana, 'DejaVu Sans', sans-serif"
_OUTLINED = 'fill="#fff" stroke="#000" stroke-width="3"'
_TRACED = 'fill="none" stroke="#c4c4c4" stroke-width="34" stroke-linecap="round" stroke-linejoin="round"'
_WIDEST_LETTER = 15  # at the answers' size, in any of those fonts, on average over a line


def _tiles(rows: grid.Rows, path: grid.TilePath) -> list[str]:
    def centre(index: int) -> int:
        return MARGIN + index * PITCH + PITCH // 2

    cells = [(centre(column), centre(row), tile) for row, tiles in enumerate(rows) for column, tile in enumerate(tiles)]
    parts = [f'<rect x="{x - 45}" y="{y - 45}" width="90" height="90" rx="15" {_OUTLINED}/>' for x, y, _ in cells]
    if path:
        points = " ".join(f"{centre(column)},{centre(row)}" for row, column in path)
        parts += [
            f'<polyline points="{points}" {_TRACED}/>',
            f'<circle cx="{centre(path[0][1])}" cy="{centre(path[0][0])}" r="37" {_OUTLINED}/>',
        ]
    for x, y, tile in cells:
        size = 42 if tile == "QU" else 52
        parts.append(
            f'<text x="{x}" y="{y + size * 36 // 100}" font-size="{size}" font-weight="bold" text-anchor="middle">'
            f"{escape('Qu' if tile == 'QU' else tile)}</text>"
        )
    return parts


def _answer_lines(record: Record, width: int) -> list[tuple[str, str]]:
    """Each line's text and its SVG attributes."""
    groups = [
        (f"{record['featured']}: {len(record['common'])} words, {record['common_score']} points", 'font-weight="bold"')
    ]
    groups += [(f"Hidden: {' '.join(record['hidden'])}", 'font-weight="bold"')] * bool(record["hidden"])
    groups += [
        (f"{length}: {' '.join(words)}", "") for length, words in groupby(sorted(record["common"], key=len), len)
    ]
    groups += [(f"Bonus: {' '.join(record['bonus'])}", 'fill="#666"')] * bool(record["bonus"])
    return [
        (line, style)
        for text, style in groups
        for line in textwrap.wrap(text, width // _WIDEST_LETTER, break_long_words=False)
    ]


def picture(record: Record, answer: bool) -> str:
    size = grid.size_of(record["grid"])
    width, height = size.columns * PITCH, size.rows * PITCH
    parts = _tiles(record["grid"], featured_path(record) if answer else ())
    if answer:
        column = max(560, (_WIDEST_LETTER + 3) * max(map(len, record["common"] + record["bonus"])))
        lines = _answer_lines(record, column)
        parts += [
            f'<text x="{width + 3 * MARGIN}" y="{MARGIN + LINE * at}" font-size="19" {style}>{escape(line)}</text>'
            for at, (line, style) in enumerate(lines, 1)
        ]
        width, height = width + 2 * MARGIN + column, max(height, LINE * len(lines) + MARGIN)
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    title = escape(f"{record['section']}: {'answer' if answer else 'puzzle'} {record['number']}")
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"',
            f' font-family="{_FONT}" role="img">',
            f'<title>{title}</title><rect width="{width}" height="{height}" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def export(folder: Path, records: Iterable[Record]) -> None:
    for record in records:
        (folder / "svg").mkdir(exist_ok=True)
        for kind in ("puzzle", "answer"):
            (folder / "svg" / f"{kind}-{record['number']:03}.svg").write_bytes(
                picture(record, kind == "answer").encode()
            )
