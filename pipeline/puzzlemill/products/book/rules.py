"""How to play each kind of puzzle that a book has."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import Labels
from puzzlemill.grids.grid import POINTS
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.book.goals import table
from puzzlemill.render.blocks import Block, Type, beside, spaced, stack
from puzzlemill.render.grid_styles import style_of
from puzzlemill.render.pages import Document, heading


def _one_of_each_kind(views: Sequence[View]) -> list[View]:
    """For each kind, the puzzle whose rules have the most to explain."""
    chosen: dict[str, View] = {}
    for view in views:
        if len(view.rules.full) > len(chosen.setdefault(view.rules.name, view).rules.full):
            chosen[view.rules.name] = view
    return list(chosen.values())


def brief_rules(book: BookSettings, views: Sequence[View]) -> str:
    """The rules in brief, for the top of a sheet."""
    kinds = _one_of_each_kind(views)
    if book.instructions and any(view.is_instructed for view in kinds):
        return book.instructions
    if len(kinds) == 1:
        return kinds[0].rules.brief
    return "\n".join(f"{view.rules.name}: {view.rules.brief}" for view in kinds)


def how_to_play(document: Document, book: BookSettings, views: Sequence[View]) -> list[list[Block]]:
    """A part for each kind. The book's own instructions replace those of the first."""
    type_, width, labels, size = document.type, document.frame.width, book.labels, document.type.body
    kinds, parts = _one_of_each_kind(views), list[list[Block]]()
    for view in kinds:
        rules = view.rules
        title = labels.how_to_play if len(kinds) == 1 else filled(labels.how_to_play_kind, kind=rules.name)
        text = book.instructions if book.instructions and not parts else rules.full
        first, *rest = type_.paragraph(text, size, width)
        head = replace(heading(title, width, type_), anchor="" if parts else "how to play")
        parts.append([head, spaced(0, first), *rest, *_example(view, document)])
        if view.scoring:
            has_qu = any("QU" in row for other in views if other.scoring for row in other.tiles)
            parts[-1] += _scoring(labels, rules.min_length, has_qu, width, type_)
    return parts


def _example(view: View, document: Document) -> list[Block]:
    rules, style = view.rules, style_of(view)
    type_, width, size = document.type, document.frame.width, document.type.body
    shape = size_of(rules.example)
    pitch = max(style.smallest_pitch(type_), min(width * 0.42, document.frame.height * 0.24) / max(shape))
    step, grids = max(pitch * shape.columns, style.extent(shape, pitch)[0]) + size, []
    if rules.example_shown:
        given = [
            (row, column) for row, line in enumerate(rules.example_shown) for column, tile in enumerate(line) if tile
        ]
        grids.append(style.grid(rules.example_shown, pitch, type_, given=given))
    grids.append(style.grid(rules.example, pitch, type_, rules.example_paths))
    pictures, left = [(at * step, grid) for at, grid in enumerate(grids)], step * len(grids)
    if width - left < size * 9:
        return [spaced(size * 1.2, beside(pictures), keep=True), *type_.paragraph(rules.caption, size, width)]
    caption = stack(type_.paragraph(rules.caption, size, width - left))
    centred = stack([Block(max(0, (grids[0].height - caption.height) / 2)), caption])
    return [spaced(size * 1.2, beside([*pictures, (left, centred)]))]


def _scoring(labels: Labels, min_length: int, has_qu: bool, width: float, type_: Type) -> list[Block]:
    size, last = type_.body, max(min_length, len(POINTS) - 1)
    cells = [
        (f"{length}+" if length == last else str(length), str(POINTS[min(length, len(POINTS) - 1)]))
        for length in range(min_length, last + 1)
    ]
    return [
        spaced(size * 1.2, type_.title(labels.scoring, type_.subhead, width, size * 5), keep=True),
        spaced(size * 0.5, table((labels.letters, labels.points), cells, width, type_)),
        Block(size * 0.3),
        *type_.paragraph(f"{labels.scoring_note} {labels.qu_note}" if has_qu else labels.scoring_note, size, width),
    ]
