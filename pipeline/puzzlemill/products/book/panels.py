"""A puzzle in its panel of a page. A section's puzzles share one arrangement: whichever gives the largest tiles."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View
from puzzlemill.products.book.foot import foot
from puzzlemill.products.book.goals import Goals
from puzzlemill.products.book.heads import puzzle_head
from puzzlemill.products.book.writing import blanks_within, spare_lines, tallest_blanks
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, spaced, stack
from puzzlemill.render.grid_styles import style_of, unsolved_grid
from puzzlemill.render.pages import Document, ruled, ruling, writing_pitch
from puzzlemill.render.prompts import NotingLayout, prompts

NOTES_WORTH = 1.7  # tiles this many times larger are as good as a line for notes beside each letter


class Extras(NamedTuple):
    """What a puzzle has besides its grid and goals."""

    refers: bool  # the pages of its hint and answer
    blanks: bool = False  # one for every answer, under the grid; otherwise as many lines as fit
    faces_blanks: bool = False  # they are on the facing page, so its own lines are spare
    score_box: bool = True  # a page too crowded for it also goes without the line that invites more words


class _Arrangement(NamedTuple):
    pitch: float
    column: float  # the width of the goals beside the grid, or 0 if they lie under it
    goals: Callable[[View, float], Block]
    merit: float


class Panels:
    """One section's puzzles, each in a panel of the same size: a whole page, a half or a quarter."""

    def __init__(
        self,
        document: Document,
        book: BookSettings,
        views: Sequence[View],
        box: tuple[float, float],
        type_: Type,
        extras: Extras,
    ) -> None:
        self.document, self.book, self.views, self.type = document, book, views, type_
        self.size, self.style = size_of(views[0].tiles), style_of(views[0])
        self.width, self.height = box
        self.has_lines = views[0].open_ended and not (extras.blanks or extras.faces_blanks)
        is_roomy = self.height > document.frame.height * 0.7 and not views[0].in_lines
        self.gap = type_.body * (1.3 if is_roomy else 0.75)
        self.goals = Goals(book.labels, type_, self.width)
        self.heads = [puzzle_head(view, book, self.width, type_, extras.refers) for view in views]
        self.asks = [prompts(view, view.prompts, self.width, type_) if view.scoring else None for view in views]
        self.mores = [self.goals.more(view, self.width) if extras.score_box else None for view in views]
        self.feet = [foot(document, book, view, self.width, type_, extras.refers, extras.score_box) for view in views]
        self.blanks = tallest_blanks(views, self.width, type_) if extras.blanks else 0
        self.room = self.height - max(head.height for head in self.heads) - self.gap - self.feet[0].height
        self.asked = max(
            sum(part.height + self.gap for part in parts if part) for parts in zip(self.asks, self.mores, strict=True)
        )
        self.arrangement, self.blocks = self._best()

    def _with_notes(self, view: View, width: float) -> Block:
        layout = NotingLayout(width, self.type)
        return stack(row for prompt in view.prompts for row in layout.rows(prompt))

    def _best(self) -> tuple[_Arrangement, list[Block]]:
        for arrangement in sorted(self._arrangements(), key=lambda arrangement: -arrangement.merit):
            above = 0 if arrangement.column else self.style.extent(self.size, arrangement.pitch)[1] + self.gap
            room = self.room - self.asked - self.blanks + 0.01 - above
            with contextlib.suppress(NoRoomError):
                return arrangement, [self._goals_within(room, arrangement, view) for view in self.views]
        raise NoRoomError(f"a {self.size} puzzle")

    def _goals_within(self, room: float, arrangement: _Arrangement, view: View) -> Block:
        block = arrangement.goals(view, arrangement.column or self.width)
        if block.height > room:
            raise NoRoomError("its goals")
        return block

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
            arrangements = [(share, goals.unscored, 1.0) for share in (0, 0.28, 0.38, 0.5, 0.62)]
            demanding = list(self.views)
        if any(prompt.to_note for prompt in self.views[0].prompts):
            arrangements += [(share, self._with_notes, NOTES_WORTH) for share in (0, 0.38, 0.5, 0.62)]
        if not self.views[0].open_ended:
            writing_room = [(gap, 1), (0, 0.5)]  # it is solved on its grid and its blanks
        if self.views[0].in_lines:
            writing_room = [(gap / 2, 1), (0, 0.5)]
        if self.blanks:
            writing_room = [(self.blanks, 1)]
        for share, arrange, liking in arrangements:
            try:
                tallest = max(arrange(view, self.width * (share or 1)).height for view in demanding)
            except NoRoomError:
                continue
            across = self.width * (1 - share) - 1.3 * gap if share else self.width
            for writing, worth in writing_room:
                pitch = min(
                    self.style.LARGEST_PITCH,
                    self.style.pitch_within(size, across, room - writing - (0 if share else tallest + gap)),
                )
                if pitch >= self.style.smallest_pitch(self.type):
                    width, height = self.style.extent(size, pitch)
                    balance = min(1, 1.15 * height / tallest) if share else 1
                    column = self.width - width - 1.3 * gap if share else 0
                    # In a wide column, a list's names and numbers are too far apart to read across.
                    stretched = arrange == goals.listed and column > 17 * self.type.body
                    yield _Arrangement(pitch, column, arrange, pitch * worth * balance * (0.7 if stretched else liking))

    def puzzle(self, at: int) -> tuple[Block, int]:
        """Lay out one puzzle. Returns its block, and how many words there is room to write."""
        view, arrangement, gap, type_ = self.views[at], self.arrangement, self.gap, self.type
        grid, goals = unsolved_grid(view, arrangement.pitch, type_), self.blocks[at]
        width, spaces = self.style.extent(self.size, arrangement.pitch)[0], []
        if arrangement.column:
            # Whichever side is shorter is ruled down to the other's foot.
            spare = grid.height - goals.height
            if self.has_lines and spare > 2 * writing_pitch(type_):
                spaces.append((arrangement.column, spare))
                goals = stack([goals, ruled(*spaces[-1], type_)])
            elif self.has_lines and spare < 0:
                spaces.append((width, -spare))
                grid = stack([grid, ruled(*spaces[-1], type_)])
            parts = [beside([(0, grid), (self.width - arrangement.column, goals)])]
        else:
            parts = [beside([((self.width - width) / 2, grid)]), goals]
        if more := self.mores[at]:
            parts.insert(1, more)
        if ask := self.asks[at]:
            parts.insert(0, ask)
        top = stack([self.heads[at], *(spaced(gap, part) for part in parts)])
        left = self.height - top.height - self.feet[at].height
        if self.blanks:
            blanks = blanks_within(view, self.width, left, type_)
            bonus = spare_lines(self.book.labels.bonus, self.width, left - blanks.height, type_)
            return stack([top, blanks, bonus, self.feet[at]]), len(view.words)
        if not view.open_ended:
            return stack([top, Block(left), self.feet[at]]), 0
        if not self.has_lines:
            return stack([top, spare_lines(self.book.labels.bonus, self.width, left, type_), self.feet[at]]), 0
        lines = sum(math.prod(ruling(*space, type_)) for space in (*spaces, (self.width, left)))
        return stack([top, ruled(self.width, left, type_), self.feet[at]]), lines
