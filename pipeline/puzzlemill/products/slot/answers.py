"""The answers at the foot of a slot: whatever the earlier page did not print itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, Wording
from puzzlemill.products.slot.text import text_of
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, Word, beside, in_rows, stack, words_of
from puzzlemill.render.grid_styles import style_of

PITCH, TRACED_PITCH, LOOPED_PITCH = 1.72, 2, 1.3  # in ems
Paths = Sequence[TilePath]


@dataclass(frozen=True)
class Answers:
    heading: str
    view: View
    most: int | None = None  # how many of its words are listed, if not all

    @property
    def grids(self) -> list[Paths]:
        """The paths on each solved grid to show. A list of words is no answer to a page that listed them."""
        view = self.view
        if view.shown != view.tiles:
            return [()]
        if view.in_lines:
            return [view.solution]
        if view.scoring or not any(prompt.bank for prompt in view.prompts):
            return []
        if view.open_ended:
            return [[view.path(one.word)] for one in view.asked]
        return [view.solution]

    @property
    def asked(self) -> set[str]:
        """The words in bold, which are never left out."""
        view = self.view
        if view.open_ended and (view.star or view.hidden):
            return {*view.hidden, view.featured} if view.star else set(view.hidden)
        return {view.featured}

    @property
    def words(self) -> list[str]:
        """The words to list: first those that were asked for, and then the longest."""
        view, asked = self.view, self.asked
        if view.asked and not view.scoring:
            return [one.word for one in view.asked]
        return sorted(view.words, key=lambda word: (word not in asked, word != view.featured, -len(word), word))

    def block(self, wording: Wording, width: float, type_: Type) -> Block:
        size = type_.size(0.75)
        return self._drawn(size, width, type_) if self.grids else self._listed(wording, size, width, type_)

    def _listed(self, wording: Wording, size: float, width: float, type_: Type) -> Block:
        words, asked = self.words, self.asked
        listed: list[Word] = [
            [Span(wording.cased(self.view.in_capitals(word)), word in asked)] for word in words[: self.most]
        ]
        if len(listed) < len(words):
            listed += words_of(wording.label("more_words", count=len(words) - len(listed)))
        return stack(text_of(part, size, width, type_) for part in (words_of(self.heading, True), listed))

    def _drawn(self, size: float, width: float, type_: Type) -> Block:
        """The solved grids, beside their heading if there is room, or else under it."""
        rows, heading, style = self.view.tiles, words_of(self.heading, True), style_of(self.view)
        pitch = size * (TRACED_PITCH if self.grids[0] else PITCH)
        if self.view.in_lines:
            pitch, heading = size * LOOPED_PITCH, heading + words_of(self.view.message)
        grids = [style.grid(rows, pitch, type_, paths) for paths in self.grids]
        step = style.extent(size_of(rows), pitch)[0] + size
        across = int((width + size) / step)
        if not across:
            raise NoRoomError(self.heading)
        left = min(width + size - step * len(grids), type_.fonts.width(self.heading, size, True) + size * 1.5)
        if left > size * 8:
            (row,) = in_rows(grids, across, step)
            return beside([(0, text_of(heading, size, left - size, type_)), (left, stack([Block(size * 0.2), row]))])
        return stack([text_of(heading, size, width, type_), *in_rows(grids, across, step, size * 0.5)])
