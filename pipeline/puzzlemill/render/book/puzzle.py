"""Puzzle pages. All the puzzles of a section share one arrangement: whichever gives the largest tiles."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.book.goals import Goals
from puzzlemill.render.book.heads import puzzle_head
from puzzlemill.render.book.prompts import prompts
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, Type, beside, in_rows, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, Frame, Page, ruled, writing_pitch
from puzzlemill.render.layout.pen import INCH, QUIET, Pen

LARGEST_PITCH = 1.45 * INCH
TYPE_SCALES = {1: (1, 0.9, 0.8), 2: (0.9, 0.8, 0.7), 4: (0.8, 0.7)}  # by puzzles on a page; the first that fits


class _Arrangement(NamedTuple):
    pitch: float
    column: float  # the width of the goals beside the grid, or 0 if they lie under it
    goals: Callable[[View, float], Block]
    merit: float


class Slots:
    """One section's puzzles, each drawn in a box of the same size."""

    def __init__(
        self,
        document: Document,
        book: BookSettings,
        views: Sequence[View],
        box: tuple[float, float],
        type_: Type,
        refers: bool,
    ) -> None:
        self.document, self.book, self.views, self.type = document, book, views, type_
        self.size = size_of(views[0].tiles)
        (self.width, self.height), self.refers = box, refers
        self.gap = type_.body * (1.3 if self.height > document.frame.height * 0.7 else 0.75)
        self.goals = Goals(book.labels, type_)
        self.heads = [puzzle_head(view, book.labels, self.width, type_, refers) for view in views]
        self.asks = [prompts(view.prompts, self.width, type_) if view.scoring else None for view in views]
        foot = type_.small * 1.9 if refers else 0
        self.room = self.height - max(head.height for head in self.heads) - self.gap - foot
        self.asked = max(ask.height + self.gap if ask else 0 for ask in self.asks)
        self.arrangement, self.blocks = self._best()

    def _best(self) -> tuple[_Arrangement, list[Block]]:
        for arrangement in sorted(self._arrangements(), key=lambda arrangement: -arrangement.merit):
            with contextlib.suppress(NoRoomError):
                blocks = [arrangement.goals(view, arrangement.column or self.width) for view in self.views]
                above = 0 if arrangement.column else tiles.extent(self.size, arrangement.pitch)[1] + self.gap
                if above + max(block.height for block in blocks) <= self.room - self.asked + 0.01:
                    return arrangement, blocks
        raise NoRoomError(f"a {self.size} puzzle")

    def _arrangements(self) -> Iterator[_Arrangement]:
        """Each arrangement that fits the section's most demanding puzzles."""
        size, goals, gap, line = self.size, self.goals, self.gap, writing_pitch(self.type)
        room = self.room - self.asked
        measures: tuple[Callable[[View], int], ...] = (
            lambda view: len(set(map(len, view.words))),
            lambda view: len(view.featured),
            lambda view: len(view.star.clue or "") if view.star else 0,
            lambda view: view.scoring.points if view.scoring else 0,
        )
        demanding = [max(self.views, key=measure) for measure in measures]
        arrangements = [(share, goals.listed, 1.08) for share in (0.29, 0.38)]
        arrangements += [(share, goals.tabled, 1.0) for share in (0, 0.47, 0.6)]
        arrangements += [(share, goals.compact, 0.8) for share in (0, 0.47, 0.6)]
        # Room to write is worth a smaller grid, but a crowded page makes do with one line.
        writing_room = [(max(2 * line, room * 0.27), 1), (2 * line, 0.72), (line, 0.55)]
        if not self.views[0].scoring:
            # Such a puzzle is solved on its grid and its blanks, and needs no lines.
            arrangements = [(share, goals.unscored, 1.0) for share in (0, 0.28, 0.38, 0.5, 0.62)]
            demanding, writing_room = list(self.views), [(0, 1)]
        for share, arrange, liking in arrangements:
            try:
                tallest = max(arrange(view, self.width * (share or 1)).height for view in demanding)
            except NoRoomError:
                continue
            across = self.width * (1 - share) - 1.3 * gap if share else self.width
            for writing, worth in writing_room:
                pitch = min(
                    LARGEST_PITCH, tiles.pitch_within(size, across, room - writing - (0 if share else tallest + gap))
                )
                if pitch >= tiles.smallest_pitch(self.type):
                    width, height = tiles.extent(size, pitch)
                    balance = min(1, 1.15 * height / tallest) if share else 1
                    column = self.width - width - 1.3 * gap if share else 0
                    # In a wide column, a list's names and numbers are too far apart to read across.
                    stretched = arrange == goals.listed and column > 17 * self.type.body
                    yield _Arrangement(pitch, column, arrange, pitch * worth * balance * (0.7 if stretched else liking))

    def puzzle(self, at: int) -> Block:
        view, arrangement, gap = self.views[at], self.arrangement, self.gap
        grid, goals = tiles.grid(view.shown, arrangement.pitch, self.type, given=view.given), self.blocks[at]
        width = tiles.extent(self.size, arrangement.pitch)[0]
        if arrangement.column:
            # Whichever side is shorter is ruled down to the other's foot.
            spare = grid.height - goals.height
            if spare > 3 * writing_pitch(self.type) and view.scoring:
                goals = stack([goals, ruled(arrangement.column, spare, self.type)])
            elif spare < 0:
                grid = stack([grid, ruled(width, -spare, self.type)])
            parts = [beside([(0, grid), (self.width - arrangement.column, goals)])]
        else:
            parts = [beside([((self.width - width) / 2, grid)]), goals]
        if ask := self.asks[at]:
            parts.insert(1, ask)
        top = stack([self.heads[at], *(spaced(gap, part) for part in parts)])
        foot = [self._reference(view)] if self.refers else []
        lines = ruled(self.width, self.height - top.height - sum(block.height for block in foot), self.type)
        return stack([top, lines, *foot])

    def _reference(self, view: View) -> Block:
        size, label = self.type.small, self.book.labels.answer_page
        self.type.line(filled(label, page=888), size, width=self.width)

        def draw(pen: Pen, x: float, y: float) -> None:
            page = self.document.numbers[f"answer {view.heading.number}"]
            text = filled(label, page=page)
            pen.text(x + self.width, y + size * 1.6, text, size, ink=QUIET, align=1)
            width = pen.fonts.width(text, size)
            pen.link(page, x + self.width - width, y + size * 0.6, width, size * 1.3)

        return Block(size * 1.9, draw)


def _likeness(view: View) -> tuple[object, ...]:
    """Puzzles that agree in this share an arrangement."""
    return view.heading.section, view.heading.difficulty, view.heading.theme, view.rules.name, size_of(view.tiles)


def _division(frame: Frame, per_page: int) -> tuple[int, int]:
    """Puzzles across and down."""
    if per_page == 4:
        return 2, 2
    return (per_page, 1) if frame.width > frame.height else (1, per_page)


def add_puzzles(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    per_page: int,
    head: Block | None = None,
    refers: bool = True,
    foot: str | None = None,
) -> None:
    """The puzzles, one after another. A place left over on the last page is ruled for notes."""
    frame, gap, top = document.frame, document.type.body * 1.6, [head] if head else []
    height = frame.height - sum(block.height for block in top)
    across, down = _division(frame, per_page)
    width, height = (frame.width + gap) / across - gap, (height + gap) / down - gap
    puzzles: list[tuple[View, Block]] = []
    for _, group in groupby(views, _likeness):
        alike = list(group)
        slots = _fitted(document, book, alike, (width, height), per_page, refers)
        puzzles += [(view, slots.puzzle(at)) for at, view in enumerate(alike)]
    type_ = document.type.scaled(TYPE_SCALES[per_page][0])
    for start in range(0, len(puzzles), per_page):
        shown, blocks = zip(*puzzles[start : start + per_page], strict=True)
        spare = [notes(book.labels.notes, width, height, type_)] * (per_page - len(blocks))
        rows = stack(in_rows([*blocks, *spare], across, width + gap, gap))
        anchors = [f"puzzle {view.heading.number}" for view in shown]
        document.add(Page(stack([*top, rows]), anchors, shown[0].heading.section if foot is None else foot))


def _fitted(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    box: tuple[float, float],
    per_page: int,
    refers: bool,
) -> Slots:
    fitting: list[Slots] = []
    for scale in TYPE_SCALES[per_page]:
        with contextlib.suppress(NoRoomError):
            fitting.append(Slots(document, book, views, box, document.type.scaled(scale), refers))
            # Smaller type is worth it only while the tiles are cramped.
            if fitting[-1].arrangement.pitch >= fitting[-1].type.body * 2.4:
                return fitting[-1]
    if not fitting:
        raise NoRoomError(f"a {size_of(views[0].tiles)} puzzle of the section '{views[0].heading.section}'")
    return max(fitting, key=lambda slots: slots.arrangement.merit)


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack([type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, rule(width, 1.5))])
    return stack([head, ruled(width, height - head.height, type_)])
