"""The frame of a page, text that flows across pages, and the document that they make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from puzzlemill.printing.printers import LARGE_PRINT, Printer, Trim
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, spaced, stack
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.laid_out import Bookmark, Pages
from puzzlemill.render.looks import CLASSIC, PLAYFUL
from puzzlemill.render.ornaments import diamond, flourish
from puzzlemill.render.pen import HAIRLINE, INCH, QUIET, RULE, TINT, Pen

MOST_SPREAD = 2.6
HANDWRITING_PITCH, LEAST_WRITING_PITCH = 0.5 * INCH, 16
SINK = 0.36  # of a page's spare height, above a few lines that have it to themselves
SHORT = 0.25  # a text's last page is filled to at least this share of its height, where the one before can spare it
# By the least length of the page's shorter side, in inches.
_TYPE_SIZES: dict[float, float] = {7.4: 12, 6.5: 11, 6: 10.5, 0: 10}
_OUTSIDE_MARGINS: dict[float, float] = {7: 0.62, 6: 0.5, 0: 0.44}
_LARGE_GRID_FLOORS: dict[float, float] = {8: 20, 0: LARGE_PRINT}
_GRID_FLOOR = 9


def _for_trim(table: dict[float, float], trim: Trim) -> float:
    return next(value for least, value in table.items() if min(trim) >= least)


def type_for(trim: Trim, fonts: Fonts, large_print: bool) -> Type:
    if large_print:
        return Type(fonts, 15, LARGE_PRINT, grid_floor=_for_trim(_LARGE_GRID_FLOORS, trim))
    return Type(fonts, _for_trim(_TYPE_SIZES, trim) * fonts.look.type_scale, grid_floor=_GRID_FLOOR)


@dataclass(frozen=True)
class Frame:
    """Margins in points. They keep a little inside the printer's, since trimming is never exact."""

    trim: Trim
    inside: float
    outside: float
    foot: float  # the height kept for the page number

    @classmethod
    def of(cls, trim: Trim, printer: Printer, gutter: float, type_: Type) -> "Frame":
        outside = max(printer.margin + 0.06, _for_trim(_OUTSIDE_MARGINS, trim))
        inside = max(gutter + printer.gutter_comfort, outside + 0.1) if printer.press else outside
        return cls(trim, inside * INCH, outside * INCH, type_.small * 2.2)

    @property
    def width(self) -> float:
        return self.trim.width * INCH - self.inside - self.outside

    @property
    def height(self) -> float:
        return self.trim.height * INCH - 2 * self.outside - self.foot


@dataclass(frozen=True)
class Page:
    body: Block
    anchors: Sequence[str] = ()
    foot: str | None = ""  # None leaves out the page number too


def ruling(width: float, height: float, type_: Type) -> tuple[int, int]:
    """How many lines to write on fit across, and down."""
    step = max(type_.body, 9) * (6.2 if type_.floor >= LARGE_PRINT else 7.4)
    if type_.handwriting:
        step = 2 * INCH
    return max(1, int((width + type_.body * 1.3) // step)), max(0, int((height + 1) // writing_pitch(type_)))


def ruled(width: float, height: float, type_: Type) -> Block:
    """Lines to write on, in columns, the last one at the very bottom."""
    gap, (columns, rows) = type_.body * 1.3, ruling(width, height, type_)
    length = (width + gap) / columns - gap

    def draw(pen: Pen, x: float, y: float) -> None:
        starts = [
            (x + column * (length + gap), y + height * (row + 1) / rows)
            for row in range(rows)
            for column in range(columns)
        ]
        if type_.handwriting:
            for left, down in starts:
                handwriting_line(length, writing_pitch(type_)).draw(pen, left, down - writing_pitch(type_))
        else:
            pen.lines([[(left, down), (left + length, down)] for left, down in starts], HAIRLINE, RULE)

    return Block(height, draw)


def handwriting_line(width: float, pitch: float) -> Block:
    """A top line, a dashed middle one and a baseline, with the rest of the pitch left for tails."""

    def draw(pen: Pen, x: float, y: float) -> None:
        base, top = y + pitch - HAIRLINE, y + pitch * 0.32
        pen.rule(x, top, width, ink=RULE)
        pen.lines([[(x + 1, (top + base) / 2), (x + width - 1, (top + base) / 2)]], ink=RULE, dash="3 4")
        pen.rule(x, base, width, ink=QUIET)

    return Block(pitch, draw)


def writing_pitch(type_: Type) -> float:
    if type_.handwriting:
        return HANDWRITING_PITCH
    return max(LEAST_WRITING_PITCH, min(26, type_.body * 1.85))


def heading(text: str, width: float, type_: Type) -> Block:
    title = type_.title(text, type_.heading, width, type_.heading * 5, align=0.5 if type_.look is CLASSIC else 0)
    return stack([title, spaced(type_.body * 0.35, flourish(width, type_)), Block(type_.body * 0.9)])


def fill_columns(blocks: Sequence[Block], start: int, count: int, height: float) -> tuple[list[list[Block]], int]:
    """Up to `count` columns of the blocks from `start` on, and where the next column would begin."""
    columns: list[list[Block]] = []
    while start < len(blocks) and len(columns) < count:
        resume = blocks[start].resume
        used = resume.height if resume else -blocks[start].space
        end = fit = start
        while end < len(blocks) and used + blocks[end].space + blocks[end].height <= height:
            used += blocks[end].space + blocks[end].height
            end += 1
            if not blocks[end - 1].keep or end == len(blocks):
                fit = end
        if fit == start:  # blocks that keep together fill the whole column
            fit = end
        if fit == start:
            break
        columns.append([resume, *blocks[start:fit]] if resume else list(blocks[start:fit]))
        start = fit
    return columns, start


def fill_page(blocks: Sequence[Block], start: int, count: int, height: float) -> tuple[list[list[Block]], int]:
    """Like `fill_columns`, but stops sooner where that saves the last page from having only a few lines."""
    for trial in (height * share / 100 for share in range(100, 54, -3)):
        columns, end = fill_columns(blocks, start, count, trial)
        if columns and (end == len(blocks) or fill_columns(blocks, end, count, height * SHORT)[1] < len(blocks)):
            return columns, end
    return fill_columns(blocks, start, count, height)


@dataclass
class Document:
    """Pages that are still being added to."""

    frame: Frame
    type: Type
    pages: list[Page] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)  # each anchor's page, to be read only when drawing
    bookmarks: dict[str, tuple[str, int]] = field(default_factory=dict)  # an anchor's title and level
    report: Callable[[str, int], None] = lambda step, puzzle: None  # told a puzzle's number as each step reaches it

    def add(self, page: Page) -> None:
        self.pages.append(page)
        self.numbers |= dict.fromkeys(page.anchors, len(self.pages))

    def column_width(self, columns: int) -> float:
        return (self.frame.width - (columns - 1) * self.type.body * 1.6) / columns

    def flow(
        self, blocks: Sequence[Block], foot: str, columns: int = 1, head: Block | None = None, sinks: bool = False
    ) -> None:
        """Set the blocks in columns on as many new pages as they need. The last page's columns end level.

        A heading that has its page to itself is set some way down it, as a dedication is. With `sinks`, so is a
        text of only a few lines.
        """
        start, step = 0, self.column_width(columns) + self.type.body * 1.6
        while start < len(blocks) or head:
            height = self.frame.height - (head.height if head else 0)
            filled, end = fill_page(blocks, start, columns, height)
            if height < 0 or (end == start and not head):
                raise NoRoomError(foot)
            if end == len(blocks) and filled and columns > 1:
                low = max(self.frame.height * SHORT, sum(block.height for block in blocks[start:]) / columns)
                trials = (fill_columns(blocks, start, columns, trial) for trial in range(int(low), int(height), 4))
                filled = next((level for level, reached in trials if reached == end), filled)
            body = [beside([(at * step, stack(column)) for at, column in enumerate(filled)])] if filled else []
            top = [head] if head else []
            whole = stack(top + body)
            if not filled or (sinks and not start and whole.height < self.frame.height * SHORT):
                whole = stack([Block((self.frame.height - whole.height) * SINK), whole])
            self.add(Page(whole, [block.anchor for block in (*top, *blocks[start:end]) if block.anchor], foot))
            start, head = end, None

    def spread(self, blocks: Sequence[Block], foot: str) -> None:
        """Like `flow`, in one column, with the spaces opened up so that a short text holds its page."""
        start = 0
        while start < len(blocks):
            columns, start = fill_page(blocks, start, 1, self.frame.height)
            if not columns:
                raise NoRoomError(foot)
            (column,) = columns
            spaces = sum(block.space for block in column[1:])
            ratio = min(MOST_SPREAD, 1 + max(0, self.frame.height * 0.97 - stack(column).height) / max(spaces, 1))
            body = stack(spaced(block.space * ratio, block) for block in column)
            self.add(Page(body, [block.anchor for block in column if block.anchor], foot))

    def finished(self, info: Mapping[str, str] | None, is_bound: bool, mirrored: bool = False) -> Pages:
        """Even pages have their wider margin on the right if the pages are bound, or are loose but `mirrored`."""
        # Measuring refuses a character that no font has, which should not wait until a page is drawn.
        for foot in dict.fromkeys(page.foot for page in self.pages if page.foot):
            self.type.fonts.width(foot, self.type.small)
        numbered = list(enumerate(self.pages, 1))
        bookmarks = [
            Bookmark(*self.bookmarks[anchor], number)
            for number, page in numbered
            for anchor in page.anchors
            if anchor in self.bookmarks
        ]
        drawers = [partial(self._draw, page, number, is_bound or mirrored) for number, page in numbered]
        size = self.frame.trim.width * INCH, self.frame.trim.height * INCH
        return Pages(size, self.type.fonts, drawers, info, is_bound, bookmarks, self.numbers)

    def _draw(self, page: Page, number: int, mirrored: bool, pen: Pen) -> None:
        right_hand = number % 2 == 1 or not mirrored
        left = self.frame.inside if right_hand else self.frame.outside
        page.body.draw(pen, left, self.frame.outside)
        if page.foot is not None:
            self._foot(pen, page.foot, number, left, right_hand)

    def _foot(self, pen: Pen, text: str, number: int, left: float, right_hand: bool) -> None:
        """The page number at the outer edge, and the running foot beside it."""
        size = self.type.small
        baseline = pen.height - self.frame.outside - size * 0.25
        figures, middle = self.type.fonts.width(str(number), size, True), baseline - size * 0.35
        pad = size * 0.45 if self.type.look is PLAYFUL else 0
        indent = figures + 2 * pad + size * (1.5 if self.type.look is CLASSIC else 1)
        if right_hand:
            edge, inward, align = left + self.frame.width, -1, 1
        else:
            edge, inward, align = left, 1, 0
        text = self.type.shortened(text, size, self.frame.width - indent)
        if self.type.look is PLAYFUL:
            width = figures + 2 * pad
            pen.box(edge - width * align, middle - size * 0.65, width, size * 1.3, size * 0.65, TINT)
        elif self.type.look is CLASSIC and text:
            diamond(pen, edge + inward * (figures + size * 0.75), middle, size * 0.2, QUIET)
        pen.text(edge + inward * indent, baseline, text, size, ink=QUIET, align=align)
        pen.text(edge + inward * pad, baseline, str(number), size, True, align=align)
