"""A list's grids together on one worksheet, over one word bank, and the key to it."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import clipped
from puzzlemill.grids.shape import Size, size_of
from puzzlemill.kinds.view import Asked, View, filled
from puzzlemill.products.book.heads import masthead, sheet_name
from puzzlemill.products.book.looped import LoopedAnswers
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, hanging, in_rows, rule, spaced, stack
from puzzlemill.render.grid_styles import style_of
from puzzlemill.render.ornaments import underline
from puzzlemill.render.pages import HANDWRITING_PITCH, Document, Page, handwriting_line, heading
from puzzlemill.render.pen import INCH, QUIET, RULE, TINT, Pen
from puzzlemill.render.prompts import prompts

LARGEST_PITCH, EASY_PITCH, SMALLEST_PITCH = 0.85 * INCH, 0.42 * INCH, 0.3 * INCH  # of the tiles
LETTERS_SHARE = 0.75  # a word search's letters need this share of those pitches, as they have no tiles
APART = 0.9  # tiles between grids, so that no pupil traces from one into the next
# How tall each word's line can be, the best first.
HANDWRITING_ROWS = (HANDWRITING_PITCH * 1.15, HANDWRITING_PITCH, HANDWRITING_PITCH * 0.85)
PLAIN_ROWS = (0.42 * INCH, 0.33 * INCH, 0.26 * INCH)
KEY_INKS = tiles.Inks(outline=TINT, trace=0.66)


class Item(NamedTuple):
    view: View
    asked: Asked


def suits_sheet(view: View) -> bool:
    """Whether it has a list to set under its grid. A word search on a topic needs a heading of its own instead."""
    return bool(view.asked) and not (view.in_lines and view.heading.title)


def _items(views: Sequence[View]) -> list[Item]:
    """The words to find, in the list's order, which hides each one's grid. A theme's word may be on several."""
    if views[0].in_lines:
        return [Item(views[0], asked) for asked in views[0].asked]
    firsts: dict[str, Item] = {}
    for view in views:
        for asked in view.asked:
            firsts.setdefault(asked.word, Item(view, asked))
    return sorted(firsts.values(), key=lambda item: item.asked)


class Sheets:
    """One section's sheets: a single one, unless its grids or its list cannot be read at that size.

    A word search has a sheet to itself.
    """

    def __init__(self, document: Document, book: BookSettings, views: Sequence[View]) -> None:
        self.document, self.book, self.type, self.width = document, book, document.type, document.frame.width
        self.head, self.gap = masthead(document, book, views, None), document.type.body * 1.2
        self.style, self.in_lines = style_of(views[0]), views[0].in_lines
        for count in range(len(views) if self.in_lines else 1, len(views) + 1):
            self.shares = [views[at * len(views) // count : (at + 1) * len(views) // count] for at in range(count)]
            with contextlib.suppress(NoRoomError):
                self.bodies = [self._body(share) for share in self.shares]
                return
        raise NoRoomError(f"a sheet of the section '{clipped(views[0].heading.section)}'")

    def add(self) -> None:
        for views, body in zip(self.shares, self.bodies, strict=True):
            self.document.add(Page(body, [f"puzzle {view.heading.number}" for view in views], foot=None))

    def _body(self, views: Sequence[View]) -> Block:
        """The grids and their list: the roomiest list that keeps tiles readable, or else the largest tiles."""
        room = self.document.frame.height + self.document.frame.foot - self.head.height - self.gap
        choices = [(words, *self._grid_plan(views, room - words.height)) for words in self._lists(views)]
        share = LETTERS_SHARE if self.in_lines else 1
        least = max(SMALLEST_PITCH * share, self.style.smallest_pitch(self.type))
        fitting = [choice for choice in choices if choice[1] >= least]
        if not fitting:
            raise NoRoomError("a sheet")
        wanted = min(EASY_PITCH * share, max(pitch for _, pitch, _ in fitting) * 0.85)
        words, pitch, across = next(choice for choice in fitting if choice[1] >= wanted)
        grids = self._grids(views, pitch, across)
        spare = min(self.gap, (room - words.height - grids.height) / 2)
        return stack([self.head, spaced(spare, grids), spaced(self.gap + spare, words)])

    def _captions(self, view: View) -> list[str]:
        labels, count = self.book.labels, len(view.asked)
        lines = [filled(labels.grid_word if count == 1 else labels.grid_words, count=count)]
        if self.in_lines and len(self.shares) > 1:  # by which its key is found
            lines = [f"{filled(labels.puzzle, number=view.heading.number)} · {lines[0]}"]
        if view.scoring:
            lines.append("  ".join(f"{name} {points}" for name, points in view.scoring.in_one_line))
        return lines

    def _grid_plan(self, views: Sequence[View], height: float) -> tuple[float, int]:
        """The largest pitch, and the grids across that give it."""
        size, plans = _largest(views), [(0.0, 1)]
        captions = [self._captions(view) for view in views]
        widest = max(self.type.fonts.width(line, self.type.small, True) for lines in captions for line in lines)
        under = len(captions[0]) * self.type.small * 1.32 + self.type.small * 0.3
        for across in range(1, len(views) + 1):
            wide, down = (self.width + self.gap) / across - self.gap, -(-len(views) // across)
            if wide >= widest:
                tall = (height + self.gap * 0.6) / down - self.gap * 0.6 - under
                apart = self.width / (across * size.columns + (across - 1) * APART)
                pitch = min(LARGEST_PITCH, apart, self.style.pitch_within(size, wide, tall))
                plans.append((pitch, -(-len(views) // down)))
        return max(plans)

    def _grids(self, views: Sequence[View], pitch: float, across: int) -> Block:
        type_, cells = self.type, []
        spare = self.width - across * self.style.extent(_largest(views), pitch)[0]
        gap = max(self.gap, min(pitch * APART, spare / max(1, across - 1)) if not views[0].scoring else 0)
        step = (self.width + gap) / across
        for view in views:
            inset = (step - gap - self.style.extent(size_of(view.tiles), pitch)[0]) / 2
            first, *rest = self._captions(view)
            lines = [type_.line(first, type_.small, True, align=0.5, width=step - gap)]
            lines += [type_.line(line, type_.small, ink=QUIET, align=0.5, width=step - gap) for line in rest]
            grid = beside([(inset, self.style.grid(view.shown, pitch, type_))])
            cells.append(stack([grid, spaced(type_.small * 0.3, stack(lines))]))
        rows = (cells[start : start + across] for start in range(0, len(cells), across))
        centred = ([((at + (across - len(row)) / 2) * step, cell) for at, cell in enumerate(row)] for row in rows)
        return stack(spaced(self.gap * 0.6, beside(row)) for row in centred)

    def _lists(self, views: Sequence[View]) -> Iterator[Block]:
        """Each way to set the words with a line to write each on, the roomiest first."""
        asked, type_ = [item.asked for item in _items(views)], self.type
        title = type_.title(views[0].prompts[0].heading, type_.subhead, self.width, type_.subhead * 4)
        message = prompts(views[0], views[0].prompts[1:], self.width, type_) if self.in_lines else None
        after = [spaced(self.gap, message)] if message else []
        rows = [(height, True) for height in HANDWRITING_ROWS if type_.handwriting]
        rows += [(height, False) for height in PLAIN_ROWS]
        for (height, handwriting), ratio in product(rows, (1.2, 0.9)):
            for columns in (3, 2, 1):
                width = (self.width + self.gap) / columns - self.gap
                with contextlib.suppress(NoRoomError):
                    items = _listed(asked, width, _Line(height, handwriting), type_.size(ratio), type_, columns == 1)
                    yield stack([title, *in_rows(items, columns, width + self.gap), *after])
                    break

    def key(self) -> list[Block]:
        """Each word on a small copy of its grid, or all looped on one. A sheet's key stays on one page where it can."""
        blocks, looped = [], LoopedAnswers(self.width, self.document.frame.height, self.gap, self.type)
        for views in self.shares:
            heading_, items = views[0].heading, _items(views)
            name = f"{sheet_name(self.book, views[0])} ({heading_.version})".removesuffix(" ()")
            if self.in_lines and len(self.shares) > 1:
                name += f" · {filled(self.book.labels.puzzle, number=heading_.number)}"
            if items[0].asked.hint:
                name += f" · {views[0].prompts[0].heading}"
            if self.in_lines:
                head, *rows = looped.answer(views[0], partial(self._key_head, name))
            else:
                head, rows = self._key_head(name, self.width), self._pictures(items, _largest(views))
            for view in views:
                blocks.append(Block(0, keep=True, anchor=f"answer {view.heading.number}"))
            blocks += [
                spaced(self.gap, head, keep=bool(rows)),
                *(replace(row, keep=row is not rows[-1]) for row in rows),
            ]
        return blocks

    def _key_head(self, name: str, width: float) -> Block:
        title = self.type.title(name, self.type.subhead, width, self.type.subhead * 4)
        return stack([title, spaced(self.type.small * 0.2, underline(width, self.type, light=True))])

    def _pictures(self, items: Sequence[Item], size: Size) -> list[Block]:
        type_, gap = self.type, self.type.small * 0.8
        pitch, small = max(tiles.smallest_pitch(type_), min(20, 90 / max(size))), type_.size(0.75)
        captions = [
            f"{at}. {item.asked.typed}" if item.asked.hint else item.asked.typed for at, item in enumerate(items, 1)
        ]
        widest = max(tiles.extent(size, pitch)[0], *(type_.fonts.width(caption, small, True) for caption in captions))
        across = max(1, int((self.width + gap) // (widest + gap)))
        cells = [
            stack(
                [
                    type_.line(caption, small, True, width=self.width),
                    tiles.grid(view.tiles, pitch, type_, [view.path(asked.word)], KEY_INKS),
                ]
            )
            for caption, (view, asked) in zip(captions, items, strict=True)
        ]
        return in_rows(cells, across, (self.width + gap) / across, gap * 0.6)


def add_key(document: Document, book: BookSettings, sections: Sequence[Sheets], credit: str, anchor: str) -> None:
    type_, width, title = document.type, document.frame.width, book.labels.teacher_key
    blocks = [block for sheets in sections for block in sheets.key()]
    if credit:
        blocks[-1] = replace(blocks[-1], keep=True)
        blocks.append(spaced(type_.body, stack(type_.paragraph(credit, type_.size(0.6), width, ink=QUIET))))
    document.flow(blocks, title, head=replace(heading(title, width, type_), anchor=anchor))


def _largest(views: Sequence[View]) -> Size:
    return max(size_of(view.tiles) for view in views)


class _Line(NamedTuple):
    height: float
    handwriting: bool

    def least_width(self, letters: int) -> float:
        return (letters + 1) * self.height * (0.36 if self.handwriting else 0.4)

    def block(self, width: float) -> Block:
        if self.handwriting:
            return handwriting_line(width, self.height)
        return stack([Block(self.height - 0.75), rule(width, ink=RULE)])


def _listed(asked: Sequence[Asked], width: float, line: _Line, size: float, type_: Type, wraps: bool) -> list[Block]:
    """Each word or its hint, standing on the line that it is to be written on."""
    if size * 1.45 > line.height:
        raise NoRoomError("a line of the list")
    texts, has_hints = [one.hint or one.typed for one in asked], bool(asked[0].hint)
    indent = type_.fonts.width(f"{len(asked)}. ", size, True) + size * 0.2 if has_hints else size * 1.3
    room = width - indent - size * 0.6 - min(width * 0.45, line.least_width(max(len(one.word) for one in asked)))
    widest = max(type_.fonts.width(text, size) for text in texts)
    if widest > room and not (wraps and has_hints):
        raise NoRoomError(max(texts, key=len))
    left = indent + min(widest, room) + size * 0.6

    def tick(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.4, y + size * 0.22, size * 0.8, size * 0.8, size * 0.12, stroke=QUIET)

    blocks = []
    for number, text in enumerate(texts, 1):
        mark = type_.line(f"{number}.", size, True) if has_hints else Block(0, tick)
        words = stack(hanging(mark, indent, type_.paragraph(text, size, room + 0.01)))
        above = max(line.height, words.height) - words.height + size * 0.27
        writing = stack([Block(max(0, words.height - line.height)), line.block(min(width - left, 3 * INCH))])
        blocks.append(replace(beside([(0, stack([Block(above), words])), (left, writing)]), height=writing.height))
    return blocks
