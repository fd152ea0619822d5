"""Puzzles on their pages, with the facing pages that some need."""

import contextlib
import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.book.heads import masthead, masthead_alone, name_and_date
from puzzlemill.products.book.panels import Extras, Panels
from puzzlemill.products.book.spread import Spreads
from puzzlemill.products.book.writing import blank_rows, count_blank_rows, notes
from puzzlemill.render.blocks import Block, NoRoomError, in_rows, spaced, stack
from puzzlemill.render.pages import Document, Frame, Page, heading, writing_pitch
from puzzlemill.render.pen import INCH

ROOMY_PITCH = 0.45 * INCH
TYPE_SCALES = {1: (1, 0.9, 0.8), 2: (0.9, 0.8, 0.7), 4: (0.8, 0.7)}  # by puzzles on a page; the first that fits


def _likeness(view: View) -> tuple[object, ...]:
    """The facts that neighbouring puzzles must have in common to share an arrangement."""
    return view.heading.section, view.heading.difficulty, view.heading.theme, view.rules.name, size_of(view.tiles)


def _division(frame: Frame, per_page: int) -> tuple[int, int]:
    """How many puzzles go across a page, and how many down."""
    if per_page == 4:
        return 2, 2
    return (per_page, 1) if frame.width > frame.height else (1, per_page)


class Placed(NamedTuple):
    view: View
    block: Block
    lines: int  # to write its words on
    faces_blanks: bool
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
        panels = panels or self._with_lines(views, refers)
        return [Placed(view, *panels.puzzle(at), faces_blanks) for at, view in self._reported(views)]

    def _in_spreads(self, views: Sequence[View], refers: bool) -> list[Placed]:
        extras = Extras(refers, blanks=self._wants_blanks(views[0]))
        try:
            spreads = Spreads(self.document, self.book, views, self.box[1], extras)
        except NoRoomError:
            spreads = Spreads(self.document, self.book, views, self.box[1], extras._replace(score_box=False))
        puzzles = ((view, spreads.puzzle(at)) for at, view in self._reported(views))
        return [Placed(view, one.first, one.lines, extras.blanks, one.rest) for view, one in puzzles]

    def _with_blanks(self, views: Sequence[View], refers: bool) -> Panels | None:
        """Panels with a blank for every word, or None if the blanks would leave the grid cramped."""
        try:
            panels = self._fitted(views, Extras(refers, blanks=True))
        except NoRoomError:
            return None
        return panels if panels.arrangement.pitch >= max(ROOMY_PITCH, panels.type.body * 2.4) else None

    def _with_lines(self, views: Sequence[View], refers: bool) -> Panels:
        """Panels with lines to write on. If they are crowded, drop the score box and then the star word's clue."""
        for score_box in (True, False):
            with contextlib.suppress(NoRoomError):
                return self._fitted(views, Extras(refers, score_box=score_box))
        if self.per_page < self.book.per_page:  # the paper that was to be saved is spent already
            raise NoRoomError("the star word's clue")
        unclued = [replace(view, star=view.star._replace(clue=None)) if view.star else view for view in views]
        panels = self._fitted(unclued, Extras(refers, score_box=False))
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
        """Whether each page of puzzles is a left-hand one, facing its blanks or the rest of itself."""
        return any(placed.faces_blanks or placed.rest for placed in self.placed)

    def add(self, foot: str | None = None) -> None:
        """Add the pages to the document. A panel left over on the last page is ruled for notes."""
        all_face = self.in_spreads if self.is_bound else any(one.faces_blanks and not one.rest for one in self.placed)
        for start in range(0, len(self.placed), self.per_page):
            shown = self.placed[start : start + self.per_page]
            name = shown[0].view.heading.section if foot is None else foot
            body = stack([*self.top, self._arranged([placed.block for placed in shown])])
            self.document.add(Page(body, [f"puzzle {placed.view.heading.number}" for placed in shown], name))
            if shown[0].rest:
                self._add_rest(shown[0].rest, name)
            elif all_face:
                self._add_blanks([placed.view for placed in shown if placed.faces_blanks], name)

    def length(self) -> int:
        """The number of pages that `add` would add."""
        trial = copy.copy(self)
        trial.document = Document(self.document.frame, self.document.type)
        trial.add()
        return len(trial.document.pages)

    def blanks_run_on(self) -> bool:
        """Whether some page of puzzles needs more than the one that faces it."""
        has_blanks = any(placed.faces_blanks for placed in self.placed)
        return has_blanks and self.length() > 2 * -(-len(self.placed) // self.per_page)

    def _arranged(self, blocks: list[Block]) -> Block:
        spare = [notes(self.book.labels.notes, *self.box, self.type)] * (self.per_page - len(blocks))
        return stack(in_rows([*blocks, *spare], self.across, self.box[0] + self.gap, self.gap))

    def _add_rest(self, bodies: Sequence[Block], foot: str) -> None:
        for body in bodies:
            self.document.add(Page(body, foot=foot))
        if self.is_bound and len(bodies) % 2 == 0:
            self._add_notes(foot)

    def _add_notes(self, foot: str) -> None:
        frame = self.document.frame
        self.document.add(Page(notes(self.book.labels.notes, frame.width, frame.height, self.type), foot=foot))

    def _add_blanks(self, views: Sequence[View], foot: str) -> None:
        """Add the facing page of blanks. Overflow takes two pages at a time, so each puzzle faces its own."""
        document, frame, type_ = self.document, self.document.frame, self.type
        titles = [filled(self.book.labels.your_words, number=view.heading.number) for view in views]
        heads = [heading(title, frame.width, type_.scaled(0.7)) for title in titles]
        rows = sum(count_blank_rows(view, frame.width, type_) for view in views)
        room = frame.height - sum(head.height + self.gap for head in heads) + self.gap
        pitch = max(writing_pitch(type_), min(writing_pitch(type_) * 1.5, room / max(1, rows) - 0.01))
        blocks: list[Block] = []
        for view, head in zip(views, heads, strict=True):
            blocks += [spaced(self.gap, head, keep=True), *blank_rows(view, frame.width, type_, pitch)]
        before, spare = len(document.pages), frame.height - stack(blocks).height - self.gap
        if spare > 5 * writing_pitch(type_):
            title = self.book.labels.bonus if views else self.book.labels.notes
            blocks.append(spaced(self.gap, notes(title, frame.width, spare - 0.01, type_.scaled(0.7))))
        document.flow(blocks, foot)
        if (len(document.pages) - before) % 2 == 0:
            self._add_notes(foot)


def fitted_pages(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    most: int,
    head: Block | None = None,
    refers: bool = True,
) -> PuzzlePages:
    """Lay out as many puzzles to a page as fit, up to `most`."""
    for per_page in (count for count in (4, 2) if count <= most):
        with contextlib.suppress(NoRoomError):
            return PuzzlePages(document, book, views, per_page, head, refers)
    return PuzzlePages(document, book, views, 1, head, refers)


def chapter_pages(document: Document, book: BookSettings, views: Sequence[View]) -> PuzzlePages:
    """Lay out a chapter. If blanks overflow their page, put fewer puzzles on each where that costs little paper."""
    pages = fitted_pages(document, book, views, book.per_page)
    all_fit = pages.per_page == book.per_page
    while pages.per_page > 1 and pages.blanks_run_on():
        try:
            fewer = PuzzlePages(document, book, views, pages.per_page // 2, fewer_for_blanks=all_fit)
        except NoRoomError:
            break
        if fewer.length() > pages.length() * 1.25:
            break
        pages = fewer
    return pages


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
