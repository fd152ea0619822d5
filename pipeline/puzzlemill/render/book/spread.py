"""A puzzle too big for one page: its grid on the first, and the rest of what it asks on the facing one."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import Prompt, View, filled
from puzzlemill.render.book.foot import foot
from puzzlemill.render.book.goals import Goals
from puzzlemill.render.book.heads import puzzle_head
from puzzlemill.render.book.prompts import prompt_rows
from puzzlemill.render.book.puzzle import LARGEST_PITCH, Extras
from puzzlemill.render.book.writing import blank_rows, notes
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, beside, spaced, stack
from puzzlemill.render.layout.pages import Document, fill_columns, heading, ruled, ruling, writing_pitch

KEPT_PITCH = 0.8  # the tiles shrink to this share of their largest, to have more of the asking on their own page
Part = Callable[[float], list[Block]]  # rows that stay on one side of the fold, given their width


class Spread(NamedTuple):
    first: Block
    rest: list[Block]  # a page each
    lines: int  # to write its words on


class _Division(NamedTuple):
    near: int  # how many parts are on the grid's page
    pitch: float
    column: float = 0  # their width beside the grid, or 0 if they lie under it


class Spreads:
    """One section's puzzles, all divided at the same place. `height` is what the grid's page has free."""

    def __init__(
        self, document: Document, book: BookSettings, views: Sequence[View], height: float, extras: Extras
    ) -> None:
        self.frame, self.type, self.labels = document.frame, document.type, book.labels
        self.views, self.extras, self.size = views, extras, size_of(views[0].tiles)
        self.width, self.height, self.gap = self.frame.width, height, self.type.body * 0.75
        self.heads = [puzzle_head(view, book, self.width, self.type, extras.refers) for view in views]
        self.feet = [
            foot(document, book, view, self.width, self.type, extras.refers, extras.score_box) for view in views
        ]
        self.room = height - max(head.height for head in self.heads) - self.gap - self.feet[0].height
        self.largest = min(LARGEST_PITCH, tiles.pitch_within(self.size, self.width, self.room))
        if self.largest < tiles.smallest_pitch(self.type):
            raise NoRoomError(f"a {self.size} grid")
        self.division = min(self._divisions(), key=self._cost)

    def _parts(self, view: View) -> list[Part]:
        """What a solver looks at most comes first, to be nearest the grid."""
        asked: list[Prompt] = []
        for prompt in view.prompts:
            if prompt.note:
                asked += [Prompt(prompt.heading, note=prompt.note), prompt._replace(heading="", note="")]
            else:
                asked.append(prompt)
        parts: list[Part] = [partial(prompt_rows, prompt, type_=self.type) for prompt in asked]
        goals = Goals(self.labels, self.type, self.width).apart(view)
        return parts + [partial(self._goal_rows, goal) for goal in goals]

    def _goal_rows(self, goal: Callable[[float], Block | None], width: float) -> list[Block]:
        block = goal(width)
        return [spaced(self.gap, block)] if block else []

    def _near(self, view: View, count: int, width: float) -> Block:
        return stack(row for part in self._parts(view)[:count] for row in part(width))

    def _tallest(self, count: int, width: float) -> float:
        return max(self._near(view, count, width).height for view in self.views)

    def _divisions(self) -> Iterator[_Division]:
        yield _Division(0, self.largest)
        column = self.width - tiles.extent(self.size, self.largest)[0] - 2 * self.gap
        for count in range(1, len(self._parts(self.views[0])) + 1):
            with contextlib.suppress(NoRoomError):
                if column > self.type.body * 11 and self._tallest(count, column) <= self.room:
                    yield _Division(count, self.largest, column)
            left = self.room - self._tallest(count, self.width) - self.gap
            pitch = min(self.largest, tiles.pitch_within(self.size, self.width, left))
            if pitch >= tiles.smallest_pitch(self.type):
                yield _Division(count, pitch)

    def _cost(self, division: _Division) -> tuple[int, float, int, float]:
        """Above all, nobody should have to turn a page to read what is asked."""
        turns = sum(len(self._columns(view, self._far(view, division.near))) - 1 for view in self.views)
        return turns, max(0, KEPT_PITCH - division.pitch / self.largest), -division.near, -division.pitch

    def _far(self, view: View, near: int) -> list[Block]:
        return [row for part in self._parts(view)[near:] for row in part(self.width)]

    def _continued(self, view: View) -> Block:
        title = filled(self.labels.continued, title=filled(self.labels.puzzle, number=view.heading.number))
        return heading(title, self.width, self.type.scaled(0.7))

    def _columns(self, view: View, rows: Sequence[Block]) -> list[list[Block]]:
        columns, end = fill_columns(rows, 0, len(rows), self.frame.height - self._continued(view).height)
        if end < len(rows):
            raise NoRoomError(f"the text of puzzle {view.heading.number}")
        return columns or [[]]

    def puzzle(self, at: int) -> Spread:
        view = self.views[at]
        rows = self._far(view, self.division.near)
        if self.extras.blanks:
            first, *others = blank_rows(view, self.width, self.type)
            rows += [spaced(self.gap, first), *others]
        *full, last = (stack([self._continued(view), stack(column)]) for column in self._columns(view, rows))
        top = stack([self.heads[at], spaced(self.gap, self._grid(view))])
        under, after = self.height - top.height - self.feet[at].height, self.frame.height - last.height
        lines = sum(math.prod(ruling(self.width, spare, self.type)) for spare in (under, after))
        # Lines under the grid would be taken for some of the blanks.
        has_lines = view.open_ended and not self.extras.blanks
        below = ruled(self.width, under, self.type) if has_lines else Block(under)
        end = ruled(self.width, after, self.type) if has_lines else self._notes(view, after)
        return Spread(stack([top, below, self.feet[at]]), [*full, stack([last, end])], lines if has_lines else 0)

    def _grid(self, view: View) -> Block:
        count, pitch, column = self.division
        grid = tiles.grid(view.shown, pitch, self.type, given=view.given)
        near = self._near(view, count, column or self.width)
        if column:
            return beside([(0, grid), (self.width - column, near)])
        centred = beside([((self.width - tiles.extent(self.size, pitch)[0]) / 2, grid)])
        return stack([centred, spaced(self.gap, near)]) if near.height else centred

    def _notes(self, view: View, height: float) -> Block:
        height -= 2 * self.gap
        if height < 4 * writing_pitch(self.type):
            return Block(0)
        title = self.labels.bonus if view.open_ended else self.labels.notes
        return spaced(2 * self.gap, notes(title, self.width, height, self.type.scaled(0.7)))
