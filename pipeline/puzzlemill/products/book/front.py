"""The pages before the puzzles, and the page that opens a section."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import Labels
from puzzlemill.grids.shape import Size
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.book.pictures import gallery, photo
from puzzlemill.products.book.rules import how_to_play
from puzzlemill.render import ornaments, tiles
from puzzlemill.render.art import own_picture
from puzzlemill.render.blocks import Block, Draw, NoRoomError, Type, Vignette, beside, in_rows, rule, spaced, stack
from puzzlemill.render.looks import CLASSIC, PLAYFUL
from puzzlemill.render.pages import Document, Page, heading, writing_pitch
from puzzlemill.render.pen import BLACK, QUIET, RULE, WHITE, Pen

_DARK = tiles.Inks(fill=BLACK, outline=None, letter=WHITE)


def _centred(block: Block, block_width: float, width: float) -> Block:
    return beside([((width - block_width) / 2, block)])


def _tile_row(text: str, width: float, largest: float, type_: Type) -> Block:
    """An ornament, left out where it would be too small."""
    size = Size(1, max(1, len(text)))
    pitch = tiles.pitch_within(size, width * 0.8, largest)
    if pitch < tiles.smallest_pitch(type_) or not text.isalnum():
        return Block(0)
    row_width = tiles.extent(size, pitch)[0]
    if type_.look is not PLAYFUL:
        inks = tiles.PLAIN if type_.look is CLASSIC else _DARK
        return _centred(tiles.grid([list(text)], pitch, type_, inks=inks), row_width, width)

    def tumbling(pen: Pen, x: float, y: float) -> None:
        for at, letter in enumerate(text):
            left, top = x + at * pitch, y + at % 2 * pitch * 0.3
            with pen.turned(left + pitch / 2, top + pitch / 2, -8 if at % 2 else 8):
                tiles.grid([[letter]], pitch, type_, inks=tiles.PLAIN if at % 2 else _DARK).draw(pen, left, top)

    return _centred(Block(pitch * 1.25, tumbling), row_width, width)


def _inside_border(document: Document) -> tuple[float, float]:
    inset = ornaments.border_inset(document.frame.width, document.type)
    return document.frame.width - 2 * inset, document.frame.height + document.frame.foot - 2 * inset


def _bordered(document: Document, parts: Sequence[tuple[float, Block]], below: float) -> Block:
    """A page with no foot. Each part has that share of the spare height above it, and `below` is left at the end."""
    frame, type_ = document.frame, document.type
    inset, (_, height) = ornaments.border_inset(frame.width, type_), _inside_border(document)
    parts = [(share, block) for share, block in parts if block.height]
    spare = (height - sum(block.height for _, block in parts)) / (below + sum(share for share, _ in parts))
    body = stack([Block(inset), *(spaced(spare * share, block) for share, block in parts)])
    return beside([(0, ornaments.border(frame.width, height + 2 * inset, type_)), (inset, body)])


def _flourish(width: float, type_: Type) -> Block:
    return _centred(ornaments.flourish(width * 0.5, type_), width * 0.5, width)


def _title_page(document: Document, book: BookSettings, art: Sequence[Vignette]) -> Page:
    type_, (width, height) = document.type, _inside_border(document)
    title = type_.title(book.title, type_.size(4.6), width, height * (0.28 if art else 0.36), align=0.5)
    subtitle = type_.title(book.subtitle, type_.size(1.6), width, height * 0.16, False, QUIET, 0.5)
    ornament = [spaced(type_.body * 1.2, _flourish(width, type_))] if type_.look is CLASSIC else []
    head = stack([title, *ornament, spaced(type_.body * 1.2, subtitle)])
    author = type_.title(book.author, type_.size(1.6), width, height * 0.14, align=0.5)
    if art:
        picture = gallery(art, width, min(height * 0.42, height * 0.8 - head.height - author.height))
        return Page(_bordered(document, [(1, head), (0.9, picture), (1, author)], 0.5), foot=None)
    row = _tile_row(book.labels.puzzles.upper(), width, height * 0.09, type_)
    return Page(_bordered(document, [(4, head), (1, row), (4, author)], 1 if book.author else 5), foot=None)


def add_title_pages(document: Document, book: BookSettings, credit: str, art: Sequence[Vignette] = ()) -> None:
    type_, width = document.type, document.frame.width
    document.add(_title_page(document, book, art))

    names = "\n".join(filter(None, (book.title, book.author)))
    notice = f"© {book.author}" if book.author and book.copyright_notice else ""
    rights = book.copyright or notice
    lines = type_.paragraph(names if book.copyright else book.title, type_.small, width, True)
    lines += type_.paragraph("\n".join((rights, credit, book.labels.made_with)), type_.small, width)
    _add_alone(document, lines, 1)
    if book.dedication or book.dedication_picture:
        _add_alone(document, _dedication(book, document), 0.36)


def _dedication(book: BookSettings, document: Document) -> list[Block]:
    """The picture over the words, which are large if they are few."""
    type_, width, height = document.type, document.frame.width, document.frame.height
    inner = width * 0.8
    size = type_.size(1.7)
    if stack(type_.paragraph(book.dedication, size, inner)).height <= height * 0.3:
        even = (type_.title(part, size, inner, height, False, align=0.5) for part in book.dedication.split("\n"))
        lines = [_centred(stack(spaced(size * 0.7, part) for part in even), inner, width)]
    else:
        lines = type_.paragraph(book.dedication, type_.subhead, width, align=0.5)
    if type_.look in (CLASSIC, PLAYFUL):
        lines.append(spaced(type_.body * 1.5, _flourish(width, type_)))
    if not book.dedication_picture:
        return lines
    within = photo(own_picture(book.dedication_picture, "book.dedication_picture"), book.has_colour_pictures)
    spare = height * 0.9 - stack(lines).height
    picture, across = within(inner, min(height * 0.55, max(height * 0.3, spare)))
    return [_centred(picture, across, width), Block(type_.body * 2), *lines]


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


def section_opener(
    document: Document, labels: Labels, number: int, title: str, introduction: str, views: Sequence[View]
) -> Page:
    """The section's title and introduction, and where there is room its art and a blank for each puzzle's score."""
    type_, (width, height) = document.type, _inside_border(document)
    art = type_.art.get(views[0].heading.number)
    name = type_.title(title, type_.display, width, height * 0.26, align=0.5)
    extent = type_.title(puzzle_range(labels, views), type_.subhead, width, height * 0.15, False, QUIET, 0.5)
    ornament = [spaced(type_.body * 0.6, _flourish(width, type_))] if type_.look in (CLASSIC, PLAYFUL) else []
    head = stack([name, *ornament, spaced(type_.body * 0.6, extent)])
    side = max(type_.floor * 2.8, height * 0.09)
    text = _introduction(introduction, width, height * 0.92 - head.height - side, type_)
    room = height * 0.86 - head.height - text.height - (side if art else 0)
    log = _log(labels, views, width, room - height * 0.15, type_)
    if not art:
        side = max(side, min(room - log.height, height * 0.27, width * 0.5))
    badge = _centred(ornaments.badge(str(number), side, type_), side, width)
    picture = gallery(art, width, min(height * 0.45, room - log.height)) if art and room > side else Block(0)
    body = _bordered(document, [(1, badge), (0.6, head), (0.6, text), (1, picture), (1.1, log)], 1.2)
    return Page(body, [f"section {number}"], foot=None)


def _introduction(text: str, width: float, height: float, type_: Type) -> Block:
    """A few lines are centred. More are set as any prose is, and at the page's full width if they need it."""
    if not text:
        return Block(0)
    narrow = min(width, type_.body * 30)
    block = stack(type_.paragraph(text, type_.size(1.1), narrow, align=0.5))
    if block.height <= min(height, type_.body * 10):
        return _centred(block, narrow, width)
    for measure in (narrow, width):
        if (block := stack(type_.paragraph(text, type_.body, measure))).height <= height:
            return _centred(block, measure, width)
    raise NoRoomError(text)


def _log(labels: Labels, views: Sequence[View], width: float, height: float, type_: Type) -> Block:
    """A numbered blank for each puzzle, or nothing if they do not all fit."""
    size = type_.body
    digits = type_.fonts.width("8" * len(str(views[-1].heading.number)), size, True)
    if views[0].open_ended and not views[0].scoring:
        return Block(0)
    label = labels.score_log if views[0].scoring else labels.time_log
    title = type_.title(label, type_.subhead, width, type_.subhead * 6, align=0.5)
    most = max(1, int(width // (digits + size * 3.6)))
    # Long blanks and open rows where there are few puzzles; more columns only as they are needed.
    for across in range(min(3, most, len(views)), most + 1):
        rows = -(-len(views) // across)
        pitch = min(writing_pitch(type_) * (1.3 if rows <= 4 else 1), (height - title.height) / rows)
        if rows <= 4 and pitch >= writing_pitch(type_):
            break
    if pitch < writing_pitch(type_) * 0.9:
        return Block(0)
    step = min(width / across, size * 12)
    blank = stack([Block(size * 1.1), rule(step - digits - size * 1.3, ink=RULE)])
    cells = [
        beside([(digits, Block(size * 1.3, _number(str(view.heading.number), size))), (digits + size * 0.4, blank)])
        for view in views
    ]
    lines = _centred(stack(in_rows(cells, across, step, pitch - size * 1.3)), step * across - size * 0.9, width)
    return stack([title, spaced(pitch - size * 1.3, lines)])


def _number(text: str, size: float) -> Draw:
    return lambda pen, x, y: pen.text(x, y + size, text, size, True, align=1)
