"""Puzzles on their pages, with the facing pages that some need."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.book.goals import Goals
from puzzlemill.products.book.heads import masthead, masthead_alone, name_and_date
from puzzlemill.products.book.panels import Extras, Panels
from puzzlemill.products.book.spread import ROOMY_PITCH, Spreads
from puzzlemill.products.book.writing import blanks_within, notes, spare_lines, tallest_blanks
from puzzlemill.render.blocks import Block, NoRoomError, in_rows, spaced, stack
from puzzlemill.render.pages import Document, Frame, Page, heading

TYPE_SCALES = {1: (1, 0.9, 0.8), 2: (0.9, 0.8, 0.7), 4: (0.8, 0.7)}  # by puzzles on a page; the first that fits


def _likeness(view: View) -> tuple[object, ...]:
    """The facts that neighbouring puzzles must have in common to share an arrangement."""
    return view.heading.section, view.heading.difficulty, view.heading.theme, view.rules.name, size_of(view.tiles)


def _division(frame: Frame, per_page: int) -> tuple[int, int]:
    """How many puzzles go across a page, and how many down."""
    if per_page == 4:
        return 2, 2
    return (per_page, 1) if frame.width > frame.height else (1, per_page)


class _NoRoomForBlanksError(NoRoomError):
    """The puzzles fit their page, but their blanks do not fit the one that faces it."""


class Placed(NamedTuple):
    view: View
    block: Block
    lines: int  # or blanks, to write its words on
    faces_blanks: bool = False  # on a page that it shares with its neighbours' blanks
    rest: Sequence[Block] = ()  # its further pages, if it is too big for one


class PuzzlePages:
    """Some puzzles, one after another, measured for their pages."""

    def __init__(
        self,
        document: Document,
        book: BookSettings,
        views: Sequence[View],
        per_page: int,
        head: Block | None = None,
        refers: bool = True,
        fewer_for_blanks: bool = False,
    ) -> None:
        self.fewer_for_blanks = fewer_for_blanks  # as against fewer to a page because more would not fit
        self.document, self.book, self.per_page, self.top = document, book, per_page, [head] if head else []
        frame, self.gap = document.frame, document.type.body * 1.6
        self.is_bound = refers  # loose sheets refer to no pages, and have no left and right
        self.across, down = _division(frame, per_page)
        height = frame.height - sum(block.height for block in self.top)
        self.box = (frame.width + self.gap) / self.across - self.gap, (height + self.gap) / down - self.gap
        self.type = document.type.scaled(TYPE_SCALES[per_page][0])
        self.placed: list[Placed] = []
        self.unclued: list[View] = []  # whose star word's clue had no room
        for _, group in groupby(views, _likeness):
            alike = list(group)
            try:
                self.placed += self._in_panels(alike, refers)
            except NoRoomError:
                if per_page > 1:
                    raise
                self.placed += self._in_spreads(alike, refers)
        self.shares = [self.placed[start : start + per_page] for start in range(0, len(self.placed), per_page)]
        self.facing = [self._facing(shown) for shown in self.shares]

    def _reported(self, views: Sequence[View]) -> Iterator[tuple[int, View]]:
        """Like `enumerate`, and reports progress."""
        for at, view in enumerate(views):
            yield at, view
            self.document.report("laying out puzzles", view.heading.number)

    def _wants_blanks(self, view: View) -> bool:
        return self.book.writing == "full" and view.scoring is not None

    def _in_panels(self, views: Sequence[View], refers: bool) -> list[Placed]:
        full = self._wants_blanks(views[0])
        panels = self._with_blanks(views, refers) if full else None
        faces_blanks = full and panels is None
        if faces_blanks and self.per_page == 1:
            raise NoRoomError("its blanks")
        panels = panels or self._with_lines(views, Extras(refers, faces_blanks=faces_blanks))
        return [Placed(view, *panels.puzzle(at), faces_blanks) for at, view in self._reported(views)]

    def _in_spreads(self, views: Sequence[View], refers: bool) -> list[Placed]:
        """In the largest type that keeps every puzzle to its two pages, or else the smallest that fits at all."""
        extras, placed = Extras(refers, blanks=self._wants_blanks(views[0])), []
        for scale, score_box in product(TYPE_SCALES[1], (True, False)):
            try:
                type_, tried = self.document.type.scaled(scale), extras._replace(score_box=score_box)
                spreads = Spreads(self.document, self.book, views, self.box[1], type_, tried)
                puzzles = ((view, spreads.puzzle(at)) for at, view in self._reported(views))
                placed = [Placed(view, one.first, one.lines, rest=one.rest) for view, one in puzzles]
            except NoRoomError as error:
                fault = error
                continue
            if all(len(one.rest) == 1 for one in placed):
                break
        if not placed:
            raise fault
        return placed

    def _with_blanks(self, views: Sequence[View], refers: bool) -> Panels | None:
        """Panels with a blank for every word, or None if the blanks would leave the grid cramped."""
        try:
            panels = self._fitted(views, Extras(refers, blanks=True))
        except NoRoomError:
            return None
        return panels if panels.arrangement.pitch >= max(ROOMY_PITCH, panels.type.body * 2.4) else None

    def _with_lines(self, views: Sequence[View], extras: Extras) -> Panels:
        """Panels with lines to write on. If they are crowded, drop the score box and then the star word's clue."""
        for score_box in (True, False):
            with contextlib.suppress(NoRoomError):
                return self._fitted(views, extras._replace(score_box=score_box))
        if self.per_page < self.book.per_page:  # the paper that was to be saved is spent already
            raise NoRoomError("the star word's clue")
        unclued = [replace(view, star=view.star._replace(clue=None)) if view.star else view for view in views]
        panels = self._fitted(unclued, extras._replace(score_box=False))
        self.unclued += views
        return panels

    def _fitted(self, views: Sequence[View], extras: Extras) -> Panels:
        fitting: list[Panels] = []
        for scale in TYPE_SCALES[self.per_page]:
            with contextlib.suppress(NoRoomError):
                fitting.append(
                    Panels(self.document, self.book, views, self.box, self.document.type.scaled(scale), extras)
                )
                # Smaller type is worth it only while the tiles are cramped.
                if fitting[-1].arrangement.pitch >= fitting[-1].type.body * fitting[-1].style.EASY_PITCH:
                    return fitting[-1]
        if not fitting:
            raise NoRoomError(f"a {size_of(views[0].tiles)} puzzle of the section '{views[0].heading.section}'")
        return max(fitting, key=lambda panels: panels.arrangement.merit)

    @property
    def in_spreads(self) -> bool:
        """Whether its first page is a left-hand one, facing its blanks or the rest of itself."""
        return bool(self.facing[0])

    @property
    def blanks_add_pages(self) -> bool:
        return self.fewer_for_blanks or any(
            self._wants_blanks(one.view) and (one.faces_blanks or one.rest) for one in self.placed
        )

    def add(self, foot: str | None = None) -> None:
        """Add the pages to the document. A panel left over on the last page is ruled for notes."""
        document, frame = self.document, self.document.frame
        for shown, facing in zip(self.shares, self.facing, strict=True):
            name = shown[0].view.heading.section if foot is None else foot
            if facing and self.is_bound and len(document.pages) % 2 == 0:
                document.add(Page(notes(self.book.labels.notes, frame.width, frame.height, self.type), foot=name))
            body = stack([*self.top, self._arranged([placed.block for placed in shown])])
            document.add(Page(body, [f"puzzle {placed.view.heading.number}" for placed in shown], name))
            for body in facing:
                document.add(Page(body, foot=name))

    def _arranged(self, blocks: list[Block]) -> Block:
        spare = [notes(self.book.labels.notes, *self.box, self.type)] * (self.per_page - len(blocks))
        return stack(in_rows([*blocks, *spare], self.across, self.box[0] + self.gap, self.gap))

    def _facing(self, shown: Sequence[Placed]) -> Sequence[Block]:
        """What follows a page of puzzles: the rest of its one puzzle, or the blanks and targets of its several."""
        views = [placed.view for placed in shown if placed.faces_blanks]
        if not views:
            return shown[0].rest
        frame, type_, labels = self.document.frame, self.type, self.book.labels
        goals, parts = Goals(labels, type_, frame.width), []
        for view in views:
            title = heading(filled(labels.your_words, number=view.heading.number), frame.width, type_.scaled(0.7))
            parts.append(spaced(self.gap, stack([title, goals.targets(view, frame.width)])))
        room, needs = frame.height - stack(parts).height, [tallest_blanks([view], frame.width, type_) for view in views]
        if sum(needs) > room:
            raise _NoRoomForBlanksError(labels.your_words)
        body = stack(
            spaced(self.gap, stack([head, blanks_within(view, frame.width, room * need / sum(needs), type_)]))
            for view, head, need in zip(views, parts, needs, strict=True)
        )
        return [stack([body, spare_lines(labels.notes, frame.width, frame.height - body.height, type_)])]


def fitted_pages(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    most: int,
    head: Block | None = None,
    refers: bool = True,
) -> PuzzlePages:
    """Lay out as many puzzles to a page as fit, up to `most`."""
    for_blanks = False
    for per_page in (count for count in (4, 2) if count <= most):
        try:
            return PuzzlePages(document, book, views, per_page, head, refers, for_blanks)
        except NoRoomError as error:
            for_blanks = isinstance(error, _NoRoomForBlanksError)
    return PuzzlePages(document, book, views, 1, head, refers, for_blanks)


def add_loose_pages(
    document: Document, book: BookSettings, views: Sequence[View], most: int, date: str | None = None
) -> PuzzlePages:
    """Worksheets, or a day's puzzles. Rules that leave no room for a grid under them get a page of their own."""
    try:
        pages = fitted_pages(document, book, views, most, masthead(document, book, views, date), refers=False)
    except NoRoomError:
        document.flow(masthead_alone(document, book, views, date), date or views[0].heading.section)
        head = None if date else name_and_date(book.labels, document.frame.width, document.type)
        pages = fitted_pages(document, book, views, most, head, refers=False)
    pages.add(date)
    return pages
