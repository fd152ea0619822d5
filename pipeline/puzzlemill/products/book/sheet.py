"""A list's grids together on one worksheet, over one word bank, and the key to it."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import clipped
from puzzlemill.grids.shape import Size, size_of
from puzzlemill.kinds.view import Prompt, View, filled
from puzzlemill.products.book.heads import masthead, sheet_name
from puzzlemill.products.book.looped import LoopedAnswers
from puzzlemill.products.book.sheet_list import TAG_STEP, Item, grid_letters, items_of, lists, tag
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, beside, in_rows, spaced, stack
from puzzlemill.render.grid_styles import style_of, unsolved_grid
from puzzlemill.render.ornaments import underline
from puzzlemill.render.pages import Document, Page, heading
from puzzlemill.render.pen import INCH, QUIET, TINT
from puzzlemill.render.prompts import prompts
from puzzlemill.words.language import language_named

LARGEST_PITCH, EASY_PITCH, SMALLEST_PITCH = 0.85 * INCH, 0.42 * INCH, 0.3 * INCH  # of the tiles
LETTERS_SHARE = 0.75  # a word search's letters need this share of those pitches, as they have no tiles
APART = 0.9  # tiles between grids, so that no pupil traces from one into the next
KEY_INKS = tiles.Inks(outline=TINT, trace=0.66)


def suits_sheet(view: View) -> bool:
    """Whether it has a list to set under its grid. Trails or a word search on a topic need their own heading."""
    if not view.asked or (view.heading.title and not view.open_ended):
        return False
    prompt = view.prompts[0]
    return not prompt.blanks and len(prompt.clues) in (0, len(view.asked))


class Sheets:
    """One section's sheets: a single one, unless its grids or its list cannot be read at that size.

    A word search has a sheet to itself, and its clues go overleaf if they leave its grid no room.
    """

    def __init__(self, document: Document, book: BookSettings, views: Sequence[View]) -> None:
        self.document, self.book, self.type, self.width = document, book, document.type, document.frame.width
        self.gap = document.type.body * 1.2
        self.pages: list[int] = []  # on which each sheet starts, once it is added
        self.style, self.in_lines = style_of(views[0]), views[0].in_lines
        for count in range(len(views) if self.in_lines else 1, len(views) + 1):
            self.shares = [views[at * len(views) // count : (at + 1) * len(views) // count] for at in range(count)]
            with contextlib.suppress(NoRoomError):
                self.sides = [self._sides(share) for share in self.shares]
                return
        raise NoRoomError(f"a sheet of the section '{clipped(views[0].heading.section)}'")

    def add(self) -> None:
        for views, (front, *back) in zip(self.shares, self.sides, strict=True):
            self.document.add(Page(front, [f"puzzle {view.heading.number}" for view in views], foot=None))
            self.pages.append(len(self.document.pages))
            for body in back:
                self.document.add(Page(body, foot=None))

    def _sides(self, views: Sequence[View]) -> list[Block]:
        try:
            return [self._front(views, self._lists(views))]
        except NoRoomError:
            if not (self.in_lines and views[0].prompts[0].clues):
                raise
        back = next((words for words in self._lists(views) if words.height <= self.document.frame.height), None)
        if back is None:
            raise NoRoomError("a sheet's clues")
        return [self._front(views, [Block(0)]), back]

    def _front(self, views: Sequence[View], ways: Iterable[Block]) -> Block:
        """The grids over the roomiest of these lists that keeps tiles readable, or else the largest tiles."""
        notes = [self.book.labels.ringed_note] if views[0].ringed else []
        if len(views) > 1:
            notes.append(self.book.labels.which_grid)
        head = masthead(self.document, self.book, views, None, " ".join(notes))
        room = self.document.frame.height + self.document.frame.foot - head.height - self.gap
        choices = [(words, *self._grid_plan(views, room - words.height)) for words in ways]
        share = LETTERS_SHARE if self.in_lines else 1
        least = max(SMALLEST_PITCH * share, self.style.smallest_pitch(self.type))
        fitting = [choice for choice in choices if choice[1] >= least]
        if not fitting:
            raise NoRoomError("a sheet")
        wanted = min(EASY_PITCH * share, max(pitch for _, pitch, _ in fitting) * 0.85)
        words, pitch, across = next(choice for choice in fitting if choice[1] >= wanted)
        grids = self._grids(views, pitch, across)
        spare = min(self.gap, (room - words.height - grids.height) / 2)
        return stack([head, spaced(spare, grids), spaced(self.gap + spare, words)])

    def _captions(self, views: Sequence[View]) -> list[list[str]]:
        letters = grid_letters(views) if len(views) > 1 else [""]
        return [self._caption(view, letter) for view, letter in zip(views, letters, strict=True)]

    def _caption(self, view: View, letter: str) -> list[str]:
        labels, count = self.book.labels, len(view.asked)
        lines = [filled(labels.grid_word if count == 1 else labels.grid_words, count=count)]
        if letter:
            lines = [f"{filled(labels.grid, letter=letter)} · {lines[0]}"]
        if self.in_lines and len(self.shares) > 1:  # by which its key is found
            lines = [f"{filled(labels.puzzle, number=view.heading.number)} · {lines[0]}"]
        if view.scoring:
            lines.append("  ".join(f"{name} {points}" for name, points in view.scoring.in_one_line))
        return lines

    def _grid_plan(self, views: Sequence[View], height: float) -> tuple[float, int]:
        """The largest pitch, and the grids across that give it."""
        size, plans = _largest(views), [(0.0, 1)]
        captions = self._captions(views)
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
        for view, (first, *rest) in zip(views, self._captions(views), strict=True):
            inset = (step - gap - self.style.extent(size_of(view.tiles), pitch)[0]) / 2
            tallest = self.style.extent(_largest(views), pitch)[1]
            lines = [type_.line(first, type_.small, True, align=0.5, width=step - gap)]
            lines += [type_.line(line, type_.small, ink=QUIET, align=0.5, width=step - gap) for line in rest]
            grid = beside([(inset, unsolved_grid(view, pitch, type_))])
            cells.append(stack([Block(tallest - grid.height), grid, spaced(type_.small * 0.3, stack(lines))]))
        rows = (cells[start : start + across] for start in range(0, len(cells), across))
        centred = ([((at + (across - len(row)) / 2) * step, cell) for at, cell in enumerate(row)] for row in rows)
        return stack(spaced(self.gap * 0.6, beside(row)) for row in centred)

    def _lists(self, views: Sequence[View]) -> Iterator[Block]:
        """Each way to set the words with a line to write each on, the roomiest first."""
        items, (prompt, *others) = items_of(views), views[0].prompts
        bank = []
        if prompt.bank and prompt.clues:
            order = language_named(self.book.language).sort_key
            bank = [item.asked.typed for item in sorted(items, key=lambda item: order(item.asked.word))]
        head = prompts(views[0], [Prompt(prompt.heading, bank=bank)], self.width, self.type)
        message = prompts(views[0], others, self.width, self.type) if self.in_lines else None
        for listed in lists(items, self.width, self.gap, self.type):
            parts = head, spaced(self.gap / 2 if bank else 0, listed), message and spaced(self.gap, message)
            yield stack(filter(None, parts))

    def key(self) -> list[Block]:
        """Each word on a small copy of its grid, or all looped on one. A sheet's key stays on one page where it can."""
        blocks, looped = [], LoopedAnswers(self.width, self.document.frame.height - self.gap, self.gap, self.type)
        for page, views in zip(self.pages, self.shares, strict=True):
            items, name = items_of(views), self._key_name(views[0], page)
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

    def _key_name(self, view: View, page: int) -> str:
        """What tells a sheet from the others. Nothing on a sheet gives its level away, so that goes by its page."""
        labels, heading_ = self.book.labels, view.heading
        names = [f"{sheet_name(self.book, view)} ({heading_.version})".removesuffix(" ()")]
        if self.in_lines and len(self.shares) > 1:
            names.append(filled(labels.puzzle, number=heading_.number))
        if heading_.level:
            names += [filled(labels.level, number=heading_.level), filled(labels.puzzle_page, page=page)]
        elif view.asked[0].hint:
            names.append(view.prompts[0].heading)
        return " · ".join(names)

    def _key_head(self, name: str, width: float) -> Block:
        title = self.type.title(name, self.type.subhead, width, self.type.subhead * 4)
        return stack([title, spaced(self.type.small * 0.2, underline(width, self.type, light=True))])

    def _pictures(self, items: Sequence[Item], size: Size) -> list[Block]:
        type_, gap = self.type, self.type.small * 0.8
        pitch, small = max(tiles.smallest_pitch(type_), min(20, 90 / max(size))), type_.size(0.75)
        captions = [
            f"{at}. {item.asked.typed}" if item.asked.hint else item.asked.typed for at, item in enumerate(items, 1)
        ]
        indent = small * TAG_STEP if items[0].grid else 0
        # A long term wraps, as it would otherwise set the width of every column.
        longest_word = max(type_.fonts.width(word, small, True) for caption in captions for word in caption.split())
        longest = max(type_.fonts.width(caption, small, True) for caption in captions)
        widest = max(tiles.extent(size, pitch)[0], indent + min(longest, longest_word + small * 2))
        across = max(1, int((self.width + gap) // (widest + gap)))
        width, cells = (self.width + gap) / across - gap, []
        for caption, (view, asked, letter) in zip(captions, items, strict=True):
            words = stack(type_.paragraph(caption, small, width - indent + 0.01, True))
            name = beside([(0, tag(letter, small, type_)), (indent, words)]) if letter else words
            cells.append(stack([name, tiles.grid(view.tiles, pitch, type_, [view.path(asked.word)], KEY_INKS)]))
        return in_rows(cells, across, (self.width + gap) / across, gap * 0.6)


def add_key(document: Document, book: BookSettings, sections: Sequence[Sheets], credit: str, anchor: str) -> None:
    type_, width, title = document.type, document.frame.width, book.labels.teacher_key
    blocks = [block for sheets in sections for block in sheets.key()]
    if credit:
        blocks[-1] = replace(blocks[-1], keep=True)
        blocks.append(spaced(type_.body, stack(type_.paragraph(credit, type_.size(0.6), width, ink=QUIET))))
    document.flow(blocks, title, head=replace(heading(title, width, type_), anchor=anchor))


def _largest(views: Sequence[View]) -> Size:
    sizes = [size_of(view.tiles) for view in views]
    return Size(max(size.rows for size in sizes), max(size.columns for size in sizes))
