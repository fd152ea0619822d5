"""The pages before the puzzles, and the page that opens a section."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import Labels
from puzzlemill.grids.shape import Size
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.book.rules import how_to_play
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, Draw, Type, beside, in_rows, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, Page, heading, writing_pitch
from puzzlemill.render.layout.pen import BLACK, QUIET, RULE, WHITE, Pen

_DARK = tiles.Inks(fill=BLACK, outline=None, letter=WHITE)


def _centred(block: Block, block_width: float, width: float) -> Block:
    return beside([((width - block_width) / 2, block)])


def _tile_row(text: str, width: float, largest: float, type_: Type) -> Block:
    """An ornament, left out where it would be too small."""
    size = Size(1, max(1, len(text)))
    pitch = tiles.pitch_within(size, width * 0.8, largest)
    if pitch < tiles.smallest_pitch(type_) or not text.isalnum():
        return Block(0)
    return _centred(tiles.grid([list(text)], pitch, type_, inks=_DARK), tiles.extent(size, pitch)[0], width)


def add_title_pages(document: Document, book: BookSettings, credit: str) -> None:
    type_, width, height = document.type, document.frame.width, document.frame.height
    title = type_.title(book.title, type_.size(4.6), width, height * 0.36, align=0.5)
    subtitle = type_.title(book.subtitle, type_.size(1.6), width, height * 0.16, False, QUIET, 0.5)
    ornament = _tile_row(book.labels.puzzles.upper(), width, height * 0.09, type_)
    middle = stack([title, spaced(type_.body, subtitle), spaced(height * 0.055, ornament)])
    author = type_.title(book.author, type_.size(1.6), width, height * 0.14, align=0.5)
    spare = height - middle.height - author.height
    document.add(Page(stack([Block(spare * 0.42), middle, Block(spare * 0.46), author]), foot=None))

    names = "\n".join(filter(None, (book.title, book.author)))
    notice = f"© {book.author}" if book.author else ""
    rights = book.copyright or notice
    lines = type_.paragraph(names if book.copyright else book.title, type_.small, width, True)
    lines += type_.paragraph("\n".join((rights, credit, book.labels.made_with)), type_.small, width)
    _add_alone(document, lines, 1)
    if book.dedication:
        _add_alone(document, type_.paragraph(book.dedication, type_.subhead, width, align=0.5), 0.36)


def _add_alone(document: Document, lines: list[Block], down: float) -> None:
    """Text with a page to itself, with that share of the spare height above it."""
    spare = document.frame.height - stack(lines).height
    if spare < 0:
        document.flow(lines, "")
    else:
        document.add(Page(stack([Block(spare * down), stack(lines)]), foot=None))


def add_guide(
    document: Document, book: BookSettings, entries: Sequence[tuple[str, str, str]], views: Sequence[View]
) -> None:
    """Contents, introduction and how to play. Each of `entries` is an anchor, a title and a remark."""
    type_, width, labels = document.type, document.frame.width, book.labels
    parts = [[heading(labels.contents, width, type_), *(_entry(document, *entry) for entry in entries)]]
    if book.introduction:
        head = replace(heading(labels.introduction, width, type_), anchor="introduction")
        first, *rest = type_.paragraph(book.introduction, type_.body, width)
        parts.append([head, spaced(0, first), *rest])
    parts += how_to_play(document, book, views)
    blocks = []
    for head, *rest in parts:
        # A part that fits on one page is not split, and short ones share a page.
        whole = stack([head, *rest]).height <= document.frame.height
        blocks += [
            spaced(type_.body * 3, head, keep=True),
            *(spaced(block.space, block, whole) for block in rest[:-1]),
            rest[-1],
        ]
    document.spread(blocks, book.title)


def _entry(document: Document, anchor: str, title: str, remark: str) -> Block:
    type_, width, size = document.type, document.frame.width, document.type.size(1.1)
    # An entry for one section's answers goes under "Answers", indented and lighter.
    bold = not anchor.startswith("answer ")
    indent, size = (0, size) if bold else (size, type_.body)
    lines = type_.wrap(title, size, width - indent - size * 3, bold) or [""]
    end = indent + type_.fonts.width(lines[-1], size, bold) + size * 0.7
    text = beside([(indent, stack(type_.line(line, size, bold) for line in lines))])
    remark_width = type_.fonts.width(remark, type_.small)
    remark = remark if end + remark_width < width - size * 3 else ""

    def draw(pen: Pen, x: float, y: float) -> None:
        page, baseline = document.numbers[anchor], y + text.height - size * 0.32
        text.draw(pen, x, y)
        pen.text(x + end, baseline, remark, type_.small, ink=QUIET)
        dots = x + end + (remark_width + size * 0.7 if remark else 0), x + width - size * 2.4
        if dots[1] > dots[0]:
            pen.lines([[(dots[1], baseline), (dots[0], baseline)]], 1, RULE, dash="0 4")
        pen.text(x + width, baseline, str(page), size, bold, align=1)
        pen.link(page, x, y, width, text.height)

    return Block(text.height, draw, space=size * (0.55 if bold else 0.2))


def puzzle_range(labels: Labels, views: Sequence[View]) -> str:
    first, last = views[0].heading.number, views[-1].heading.number
    return filled(labels.puzzle_range, first=first, last=last) if last > first else filled(labels.puzzle, number=first)


def section_opener(document: Document, labels: Labels, number: int, title: str, views: Sequence[View]) -> Page:
    """The section's title, and a blank for each puzzle's score where there is room for them all."""
    type_, width, height = document.type, document.frame.width, document.frame.height
    head = stack(
        [
            _tile_row(str(number), width, height * 0.11, type_),
            spaced(type_.body * 1.5, type_.title(title, type_.display, width, height * 0.4, align=0.5)),
            spaced(
                type_.body * 0.6,
                type_.title(puzzle_range(labels, views), type_.subhead, width, height * 0.15, False, QUIET, 0.5),
            ),
        ]
    )
    size = type_.body
    digits = type_.fonts.width("8" * len(str(views[-1].heading.number)), size, True)
    across = min(5, len(views), int(width // (digits + size * 3.6)))
    step = min(width / across, size * 7.5)
    blank = stack([Block(size * 1.1), rule(step - digits - size * 1.3, ink=RULE)])
    cells = [
        beside([(digits, Block(size * 1.3, _number(str(view.heading.number), size))), (digits + size * 0.4, blank)])
        for view in views
    ]
    rows = _centred(stack(in_rows(cells, across, step, writing_pitch(type_) - size)), step * across - size * 0.9, width)
    log = stack(
        [
            type_.title(
                labels.score_log if views[0].scoring else labels.time_log, type_.subhead, width, height, align=0.5
            ),
            spaced(size * 1.2, rows),
        ]
    )
    body = stack([head, spaced(height * 0.07, log)]) if head.height + log.height < height * 0.93 else head
    return Page(stack([Block((height - body.height) * 0.4), body]), [f"section {number}"], foot=None)


def _number(text: str, size: float) -> Draw:
    return lambda pen, x, y: pen.text(x, y + size, text, size, True, align=1)
