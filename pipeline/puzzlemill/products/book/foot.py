"""Under a puzzle: a box for the score, and the pages of its hint and its answer."""

from puzzlemill.config.book import BookSettings
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, stack
from puzzlemill.render.pages import Document
from puzzlemill.render.pen import BLACK, QUIET, Pen


def foot(
    document: Document, book: BookSettings, view: View, width: float, type_: Type, refers: bool, score_box: bool
) -> Block:
    """The score box and page references under a puzzle, on one line if they fit."""
    has_box = score_box and view.scoring is not None
    parts = [_score_box(book.labels.your_score, type_)] if has_box else []
    if refers and book.hint_pages:
        parts.append(_reference(document, book.labels.hint_page, f"hint {view.heading.number}", type_))
    if refers:
        parts.append(_reference(document, book.labels.answer_page, f"answer {view.heading.number}", type_))
    rows: list[list[tuple[float, Block]]] = []
    right = 0.0
    for wide, part in reversed(parts):
        if wide > width:
            raise NoRoomError(book.labels.answer_page)
        if wide > right:
            rows.insert(0, [])
            right = width
        is_box = has_box and part is parts[0][1]
        rows[0].append((0 if is_box else right - wide, part))
        right -= wide + type_.small
    return stack(_level(row) for row in rows)


def _level(row: list[tuple[float, Block]]) -> Block:
    """Put blocks side by side with their bottom edges level, drawn from left to right."""
    tallest = max(part.height for _, part in row)
    return beside([(left, stack([Block(tallest - part.height), part])) for left, part in reversed(row)])


def _score_box(label: str, type_: Type) -> tuple[float, Block]:
    size = type_.small
    left, height = type_.fonts.width(label, size, True) + size / 2, max(15, size * 1.6)
    wide, whole = max(30, size * 3), height + size * 0.6

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x, y + whole - size * 0.4, label, size, True)
        pen.box(x + left, y + whole - height - 0.5, wide, height, size * 0.25, stroke=BLACK)

    return left + wide + 1, Block(whole, draw)


def _reference(document: Document, label: str, anchor: str, type_: Type) -> tuple[float, Block]:
    size = type_.small
    widest = type_.fonts.width(filled(label, page=888), size)

    def draw(pen: Pen, x: float, y: float) -> None:
        page = document.numbers[anchor]
        pen.text(x + widest, y + size * 1.3, filled(label, page=page), size, ink=QUIET, align=1)
        pen.link(page, x, y + size * 0.3, widest, size * 1.3)

    return widest, Block(size * 1.7, draw)
