"""Grids of bare letters, as a word search has them, with a loop round each answer."""

from collections.abc import Sequence

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, Size, size_of
from puzzlemill.kinds.view import lowered
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.looks import CLASSIC
from puzzlemill.render.pen import BLACK, HAIRLINE, INCH, QUIET, Pen, Point
from puzzlemill.render.tiles import PLAIN, Inks

LARGEST_PITCH = 0.75 * INCH
EASY_PITCH = 1.7  # in ems of the page's text
CLOSEST = 1.2  # from one letter to the next, in ems of their own
BORDER = 0.25  # between the outer letters' cells and the frame, as a share of the pitch
# A loop's radius, as a share of the pitch. Neighbouring diagonals are closer, and their loops must not cross.
LOOP, DIAGONAL_LOOP = 0.41, 0.354


def smallest_size(type_: Type) -> float:
    """The least size of an unsolved grid's letters."""
    return max(type_.floor, type_.grid_floor)


def smallest_pitch(type_: Type) -> float:
    return smallest_size(type_) * CLOSEST


def smallest_answer_pitch(type_: Type) -> float:
    """An answer is glanced at, and not searched, so it can be in the smallest type."""
    return type_.floor * CLOSEST


def extent(size: Size, pitch: float) -> tuple[float, float]:
    return pitch * (size.columns + 2 * BORDER), pitch * (size.rows + 2 * BORDER)


def pitch_within(size: Size, width: float, height: float) -> float:
    return min(width / (size.columns + 2 * BORDER), height / (size.rows + 2 * BORDER))


def size_within(width: float, height: float, pitch: float) -> Size:
    """The largest grid that fits."""
    return Size(int(height / pitch - 2 * BORDER), int(width / pitch - 2 * BORDER))


def corner(pitch: float, type_: Type) -> float:
    """The radius of the frame's corners."""
    return pitch * type_.look.corner * 1.5


def grid(
    rows: Rows, pitch: float, type_: Type, paths: Sequence[TilePath] = (), inks: Inks = PLAIN, given: TilePath = ()
) -> Block:
    """A grid in a frame, unless it has a shape of its own. Letters outside every loop are quieter."""
    look, (width, height) = type_.look, extent(size_of(rows), pitch)
    size = max(type_.floor, round(pitch * 0.58, 1)) if paths else max(smallest_size(type_), round(pitch * 0.68, 1))
    if type_.lower:
        rows = [[tile and lowered(tile) for tile in row] for row in rows]
    # One baseline for all small letters, so that those with heads and with tails are equally far from the edge.
    drop = size * 0.28 if type_.lower else type_.fonts.cap_height("X", size) / 2
    # Bold letters that are set close would touch, and a thickened font is heavy over a whole grid.
    bold = look.bold is not None and pitch > size * (1.4 if paths else 1.27)

    def frame(pen: Pen, x: float, y: float) -> None:
        line = HAIRLINE if paths else max(HAIRLINE, min(pitch, 40) * look.outline * 1.6)
        radius = corner(pitch, type_)
        pen.box(x + line / 2, y + line / 2, width - line, height - line, radius, inks.fill, inks.outline, line)
        if look is CLASSIC and not paths:
            inset = max(2, pitch * 0.09)
            pen.box(x + inset, y + inset, width - 2 * inset, height - 2 * inset, stroke=inks.outline)

    def loops(pen: Pen, x: float, y: float) -> None:
        by_radius: dict[float, list[tuple[Point, Point]]] = {}
        for path in paths:
            start, end = ((x + column * pitch, y + row * pitch) for row, column in (path[0], path[-1]))
            is_diagonal = start[0] != end[0] and start[1] != end[1]
            by_radius.setdefault(pitch * (DIAGONAL_LOOP if is_diagonal else LOOP), []).append((start, end))
        if inks.fill is not None:  # in colour, as if with a highlighter
            for radius, ends in by_radius.items():
                pen.lines(ends, radius * 2, inks.trace)
        for radius, ends in by_radius.items():
            pen.loops(ends, radius, max(HAIRLINE, pitch * 0.04), inks.letter)

    def draw(pen: Pen, x: float, y: float) -> None:
        if inks.fill is not None or all(map(all, rows)):
            frame(pen, x, y)
        x, y = x + pitch * (BORDER + 0.5), y + pitch * (BORDER + 0.5)
        if not paths:
            pen.letters(x, y + drop, rows, pitch, size, bold, inks.letter)
            return
        loops(pen, x, y)
        found, spare = _parted(rows, paths)
        pen.letters(x, y + drop, found, pitch, size, bold, inks.letter)
        pen.letters(x, y + drop, spare, pitch, size, False, QUIET if inks.letter == BLACK else inks.letter)

    return Block(height, draw)


def _parted(rows: Rows, paths: Sequence[TilePath]) -> tuple[Rows, Rows]:
    """The grid with only the letters on the paths, and with only the others."""
    found: list[list[str | None]] = [[None] * len(row) for row in rows]
    spare = [list(row) for row in rows]
    for path in paths:
        for row, column in path:
            found[row][column], spare[row][column] = rows[row][column], None
    return found, spare
