"""A puzzle too big for one page: its grid on the first, and the rest of what it asks on the facing one."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product, starmap
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import Prompt, View, filled
from puzzlemill.products.book.foot import foot
from puzzlemill.products.book.goals import Goals
from puzzlemill.products.book.heads import puzzle_head
from puzzlemill.products.book.panels import Extras
from puzzlemill.products.book.writing import blank_rows, notes
from puzzlemill.render.blocks import Block, NoRoomError, beside, spaced, stack
from puzzlemill.render.grid_styles import style_of
from puzzlemill.render.pages import Document, fill_columns, heading, ruled, ruling, writing_pitch
from puzzlemill.render.prompts import prompt_rows

KEPT_PITCH = 0.8  # the tiles shrink to this share of their largest, to have more of the asking on their own page
Part = Callable[[float], list[Block]]  # rows that stay on one side of the fold, given their width


class Spread(NamedTuple):
    first: Block
    rest: list[Block]  # a page each
    lines: int  # to write its words on


class _Near(NamedTuple):
    """How many prompts and goals are on the grid's page, and not on the facing one."""

    prompts: int
    goals: int


class _Division(NamedTuple):
    near: _Near
    pitch: float
    column: float = 0  # the width of what is beside the grid, or 0 if it lies under it


class Spreads:
    """One section's puzzles, all divided at the same place. `height` is what the grid's page has free."""

    def __init__(
        self, document: Document, book: BookSettings, views: Sequence[View], height: float, extras: Extras
    ) -> None:
        self.frame, self.type, self.labels = document.frame, document.type, book.labels
        self.views, self.extras, self.size = views, extras, size_of(views[0].tiles)
        self.style = style_of(views[0])
        self.width, self.height, self.gap = self.frame.width, height, self.type.body * 0.75
        self.heads = [puzzle_head(view, book, self.width, self.type, extras.refers) for view in views]
        self.feet = [
            foot(document, book, view, self.width, self.type, extras.refers, extras.score_box) for view in views
        ]
        self.room = height - max(head.height for head in self.heads) - self.gap - self.feet[0].height
        self.largest = min(self.style.LARGEST_PITCH, self.style.pitch_within(self.size, self.width, self.room))
        if self.largest < self.style.smallest_pitch(self.type):
            raise NoRoomError(f"a {self.size} grid")
        self.division = min(self._divisions(), key=self._cost)

    def _parts(self, view: View) -> tuple[list[Part], list[Part]]:
        """Its prompts and its goals. A heading with a note says enough to stand apart from its list."""
        asked: list[Prompt] = []
        for prompt in view.prompts:
            if prompt.note:
                asked += [Prompt(prompt.heading, note=prompt.note), prompt._replace(heading="", note="")]
            else:
                asked.append(prompt)
        parts: list[Part] = [partial(prompt_rows, view, prompt, type_=self.type) for prompt in asked]
        goals = Goals(self.labels, self.type, self.width).apart(view)
        return parts, [partial(self._goal_rows, goal) for goal in goals]

    def _goal_rows(self, goal: Callable[[float], Block | None], width: float) -> list[Block]:
        block = goal(width)
        return [spaced(self.gap, block)] if block else []

    def _near(self, view: View, near: _Near, width: float) -> Block:
        prompts, goals = self._parts(view)
        return stack(row for part in prompts[: near.prompts] + goals[: near.goals] for row in part(width))

    def _far(self, view: View, near: _Near) -> list[Block]:
        prompts, goals = self._parts(view)
        return [row for part in prompts[near.prompts :] + goals[near.goals :] for row in part(self.width)]

    def _tallest(self, near: _Near, width: float) -> float:
        return max(self._near(view, near, width).height for view in self.views)

    def _divisions(self) -> Iterator[_Division]:
        column = self.width - self.style.extent(self.size, self.largest)[0] - 2 * self.gap
        prompts, goals = self._parts(self.views[0])
        for near in starmap(_Near, product(range(len(prompts) + 1), range(len(goals) + 1))):
            if not (tallest := self._tallest(near, self.width)):
                yield _Division(near, self.largest)
                continue
            with contextlib.suppress(NoRoomError):
                if column > self.type.body * 11 and self._tallest(near, column) <= self.room:
                    yield _Division(near, self.largest, column)
            pitch = min(self.largest, self.style.pitch_within(self.size, self.width, self.room - tallest - self.gap))
            if pitch >= self.style.smallest_pitch(self.type):
                yield _Division(near, pitch)

    def _cost(self, division: _Division) -> tuple[float, ...]:
        """Rank a way to divide the puzzle. The worst fault is having to turn a page to read what is asked."""
        near, pitch, _ = division
        turns = sum(len(self._columns(view, self._far(view, near))) - 1 for view in self.views)
        return turns, max(0, KEPT_PITCH - pitch / self.largest), -near.prompts, -near.goals, -pitch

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
            opening, *others = blank_rows(view, self.width, self.type)
            rows += [spaced(self.gap, opening), *others]
        pages = [stack([self._continued(view), stack(column)]) for column in self._columns(view, rows)]
        count, pitch, column = self.division
        grid = self.style.grid(view.shown, pitch, self.type, given=view.given)
        near, spaces = self._near(view, count, column or self.width), list[tuple[float, float]]()
        # Among blanks, other lines would be taken for some of them.
        has_lines = view.open_ended and not self.extras.blanks

        def filled_out(block: Block, width: float, height: float) -> Block:
            spare = height - block.height
            if not has_lines or spare < 2 * writing_pitch(self.type):
                return stack([block, Block(spare)])
            spaces.append((width, spare))
            return stack([block, ruled(width, spare, self.type)])

        if column:
            body = [beside([(0, grid), (self.width - column, filled_out(near, column, max(grid.height, near.height)))])]
        else:
            body = [beside([((self.width - self.style.extent(self.size, pitch)[0]) / 2, grid)]), near]
        top = stack([self.heads[at], *(spaced(self.gap, part) for part in body if part.height)])
        first = stack([filled_out(top, self.width, self.height - self.feet[at].height), self.feet[at]])
        if not has_lines:
            pages[-1] = stack([pages[-1], self._notes(view, self.frame.height - pages[-1].height)])
        rest = [filled_out(page, self.width, self.frame.height) for page in pages]
        return Spread(first, rest, sum(math.prod(ruling(*space, self.type)) for space in spaces))

    def _notes(self, view: View, height: float) -> Block:
        height -= 2 * self.gap
        if height < 4 * writing_pitch(self.type):
            return Block(0)
        title = self.labels.bonus if view.open_ended else self.labels.notes
        return spaced(2 * self.gap, notes(title, self.width, height, self.type.scaled(0.7)))
