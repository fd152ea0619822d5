"""What stands at the top of a puzzle, of its answer, and of a worksheet."""

from collections.abc import Sequence

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import Labels
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.book.rules import brief_rules
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, Type, beside, rule, spaced, stack
from puzzlemill.render.layout.pages import Document
from puzzlemill.render.layout.pen import QUIET, Pen


def puzzle_head(view: View, labels: Labels, width: float, type_: Type, refers: bool) -> Block:
    heading, names = view.heading, []
    if heading.date:
        # A day's page has its date at the top, but no section opener or running foot to name the section.
        names.append(heading.date if refers else heading.section)
    if not view.scoring:
        names.append(view.rules.name)
    if heading.difficulty:
        names.append(getattr(labels, heading.difficulty))
    if heading.theme:
        names.append(heading.theme)
    tag = " · ".join(dict.fromkeys(name for name in names if name and name != labels.puzzles))
    title = filled(labels.puzzle, number=view.heading.number)
    try:
        lines = [type_.ends(Span(title, True), Span(tag, ink=QUIET), type_.heading, width, type_.body)]
    except NoRoomError:
        lines = [type_.title(title, type_.heading, width, type_.heading * 2.5)]
        lines += [stack(type_.paragraph(tag, type_.small, width, ink=QUIET))]
    return stack([*lines, spaced(type_.body * 0.15, rule(width, 1.5))])


def answer_head(document: Document, view: View, labels: Labels, width: float, refers: bool) -> Block:
    type_, size, label = document.type, document.type.small, labels.puzzle_page
    title = filled(labels.puzzle, number=view.heading.number)
    back = type_.fonts.width(filled(label, page=888), size) + size / 2 if refers else 0
    name = type_.title(title, type_.subhead, width - back, type_.subhead * 2.5)

    def refer(pen: Pen, x: float, y: float) -> None:
        if refers:
            page = document.numbers[f"puzzle {view.heading.number}"]
            pen.text(x, y + type_.subhead, filled(label, page=page), size, ink=QUIET, align=1)
            pen.link(page, x - back, y, back, name.height)

    return stack([beside([(0, name), (width, Block(0, refer))]), spaced(size * 0.2, rule(width))])


def masthead(document: Document, book: BookSettings, views: Sequence[View], date: str | None) -> Block:
    """The title, the date or blanks for a name and date, and the rules in brief."""
    type_, width, size, labels = document.type, document.frame.width, document.type.body, book.labels
    dated = type_.fonts.width(date, type_.subhead, True) if date else 0
    title = type_.title(book.title, type_.size(2.3), width - dated - size, type_.heading * 2.6)
    day = stack([Block(max(0, title.height - type_.subhead * 1.4)), type_.line(date or "", type_.subhead, True)])
    parts = [beside([(0, title), (width - dated, day)])]
    if not date:
        blanks = []
        for label, left, right in ((labels.name, 0, width * 0.62), (labels.date, width * 0.66, width)):
            start = left + type_.fonts.width(label, size, True) + size / 2
            blanks += [
                (left, type_.line(label, size, True, width=right - left - size)),
                (start, stack([Block(size * 1.1), rule(right - start)])),
            ]
        parts.insert(0, stack([Block(size * 0.5), beside(blanks), Block(size * 0.9)]))
    brief = brief_rules(book, views)
    return stack([*parts, spaced(size * 0.3, stack(type_.paragraph(brief, size, width, ink=QUIET))), Block(size * 0.9)])
