"""What a cover shows between its words: a grid, or art on a disc."""

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows, shape_of, size_of
from puzzlemill.kinds.view import Rules
from puzzlemill.printing.palette import PAPER, WHITE, Rgb
from puzzlemill.products.cover.design import Design
from puzzlemill.render import letters, tiles
from puzzlemill.render.art import Art, Drawing, art_block
from puzzlemill.render.pen import Pen, Point

_TILT = 5  # degrees


def _grid(
    pen: Pen, design: Design, rows: Rows, paths: list[TilePath], centre: Point, room: Point, on_accent: bool = False
) -> Point:
    """Draw a tilted grid with a shadow. Returns its width and height, which are 0 if there is no room for it."""
    size, colours, type_ = size_of(rows), design.colours, design.book.type
    pitch = min(room[0] / (size.columns + size.rows * 0.1), room[1] / (size.rows + size.columns * 0.1))
    if pitch < tiles.smallest_pitch(type_):
        return 0, 0
    shape, (across, down) = shape_of(rows), tiles.extent(size, pitch)
    shadow = tiles.grid(shape.rows_of([""] * shape.cells), pitch, type_, inks=tiles.Inks(colours.deep, None))
    inks = tiles.Inks(PAPER, colours.edge, colours.deep, colours.accent, colours.accent)
    if on_accent:
        inks = tiles.Inks(PAPER, colours.deep, colours.deep, colours.wash, colours.wash)
    grid = tiles.grid(rows, pitch, type_, paths, inks)
    left, top = centre[0] - across / 2, centre[1] - down / 2
    with pen.turned(*centre, _TILT):
        shadow.draw(pen, left + pitch * 0.02, top + pitch * 0.05)
        grid.draw(pen, left, top)
    return across, down


def _looped(pen: Pen, design: Design, rules: Rules, centre: Point, room: Point, on_accent: bool = False) -> Point:
    """Draw a word search's example on a tilted card. Its loops say what the book is, even in a thumbnail."""
    size, colours, type_ = size_of(rules.example), design.colours, design.book.type
    across, down = letters.extent(size, 1)
    pitch = min(room[0] / (across + down * 0.1), room[1] / (down + across * 0.1))
    if pitch < letters.smallest_answer_pitch(type_):
        return 0, 0
    across, down = letters.extent(size, pitch)
    inks = tiles.Inks(PAPER, colours.deep, colours.deep, colours.wash if on_accent else colours.accent)
    left, top = centre[0] - across / 2, centre[1] - down / 2
    with pen.turned(*centre, _TILT):
        pen.box(left + pitch * 0.06, top + pitch * 0.12, across, down, letters.corner(pitch, type_), colours.deep)
        letters.grid(rules.example, pitch, type_, rules.example_paths, inks).draw(pen, left, top)
    return across, down


def draw_puzzle(pen: Pen, design: Design, centre: Point, room: Point) -> Point:
    """One of the book's grids as the solver gets it, with nothing traced, which would give an answer away."""
    view = min(design.book.views, key=lambda view: view.shown != view.tiles)
    if view.in_lines:
        return _looped(pen, design, view.rules, centre, room)
    return _grid(pen, design, view.shown, [], centre, room)


def draw_example(pen: Pen, design: Design, centre: Point, room: Point, on_accent: bool = False) -> Point:
    """The grid from how to play, whose traced word shows the game and answers no puzzle."""
    rules = design.book.views[0].rules
    if design.book.views[0].in_lines:
        return _looped(pen, design, rules, centre, room, on_accent)
    return _grid(pen, design, rules.example, list(rules.example_paths[:1]), centre, room, on_accent)


def draw_art(pen: Pen, art: Art, centre: Point, side: float, ink: Rgb) -> None:
    art_block(art, side, ink).draw(pen, centre[0] - side / 2, centre[1] - side / 2)


def draw_disc(pen: Pen, design: Design, art: Art, centre: Point, side: float) -> None:
    """Line art is drawn dark on light: reversed, a face looks like a negative."""
    colours, is_drawing = design.colours, isinstance(art, Drawing)
    left, top, radius = centre[0] - side / 2, centre[1] - side / 2, side / 2 if is_drawing else side * 0.08
    pen.box(left, top, side, side, radius, PAPER if is_drawing else WHITE, colours.deep, max(1, side * 0.025))
    draw_art(pen, art, centre, side * (0.66 if is_drawing else 0.88), colours.on_paper)
