"""Puzzle pages. All the puzzles of a section share one layout: whichever gives the largest tiles."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.grids.record import Record
from puzzlemill.grids.section import Section
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, in_rows, rule, spaced, stack
from puzzlemill.render.goals import Goals
from puzzlemill.render.pages import Document, Page, ruled, writing_pitch
from puzzlemill.render.pen import INCH, QUIET, Pen

LARGEST_PITCH = 1.45 * INCH
TYPE_SCALES = {1: (1, 0.9, 0.8), 2: (0.9, 0.8, 0.7), 4: (0.8, 0.7)}  # by puzzles on a page; the first that fits


class _Layout(NamedTuple):
    pitch: float
    column: float  # the width of the goals beside the grid, or 0 if they lie under it
    goals: list[Block]
    merit: float


class Slots:
    """One section's puzzles, each drawn in a box of the same size."""

    def __init__(
        self,
        document: Document,
        book: BookSettings,
        section: Section,
        records: Sequence[Record],
        box: tuple[float, float],
        type_: Type,
        refers: bool,
    ) -> None:
        self.document, self.book, self.section, self.records, self.type = document, book, section, records, type_
        (self.width, self.height), self.refers = box, refers
        self.gap = type_.body * (1.3 if self.height > document.frame.height * 0.7 else 0.75)
        self.goals = Goals(section, book, type_)
        self.heads = [self._head(record) for record in records]
        self.asks = [self.goals.asked(record, self.width) for record in records]
        foot = type_.small * 1.9 * refers
        self.room = self.height - max(head.height for head in self.heads) - self.gap - foot
        self.asked = max(ask.height + self.gap if ask else 0 for ask in self.asks)
        layout = max(self._layouts(), key=lambda layout: layout.merit, default=None)
        if layout is None:
            raise NoRoomError(f"a {section.promises.size} puzzle")
        self.layout = layout

    def _head(self, record: Record) -> Block:
        labels, type_ = self.book.labels, self.type
        theme = record["theme"] and record["theme"][:1].upper() + record["theme"][1:]
        tag = " · ".join(filter(None, (record["difficulty"] and getattr(labels, record["difficulty"]), theme)))
        title = filled(labels.puzzle, number=record["number"])
        try:
            lines = [type_.ends(Span(title, True), Span(tag, ink=QUIET), type_.heading, self.width, type_.body)]
        except NoRoomError:
            lines = [type_.title(title, type_.heading, self.width, type_.heading * 2.5)]
            lines += [stack(type_.paragraph(tag, type_.small, self.width, ink=QUIET))]
        return stack([*lines, spaced(type_.body * 0.15, rule(self.width, 1.5))])

    def _layouts(self) -> Iterator[_Layout]:
        size, type_, gap, line = self.section.promises.size, self.type, self.gap, writing_pitch(self.type)
        room = self.room - self.asked
        # Room to write comes before a bigger grid, down to one line where the page is crowded.
        for writing, worth in ((max(2 * line, room * 0.27), 1), (2 * line, 0.7), (line, 0.5)):
            found = []
            for share, as_list in ((0.29, True), (0.38, True), (0.47, False), (0, False)):
                with contextlib.suppress(NoRoomError):
                    column = self.width * share
                    goals = self._goals(column, as_list)
                    tallest = max(block.height for block in goals)
                    across = self.width - column - 1.3 * gap if column else self.width
                    down = room - writing - (0 if column else tallest + gap)
                    pitch = min(LARGEST_PITCH, tiles.pitch_within(size, across, down))
                    if pitch >= tiles.smallest_pitch(type_) and tallest + writing <= room:
                        width, height = tiles.extent(size, pitch)
                        # Goals that run far below the grid would leave a hole under it.
                        balance = min(1, 1.15 * height / tallest) if column else 1
                        found.append(
                            _Layout(
                                pitch,
                                self.width - width - 1.3 * gap if column else 0,
                                goals,
                                pitch * worth * balance * (1.08 if column else 1),
                            )
                        )
                        if column and found[-1].column > column * 1.05:
                            found[-1] = found[-1]._replace(goals=self._goals(found[-1].column, as_list))
            yield from found
            if any(layout.pitch >= 1.7 * tiles.smallest_pitch(type_) for layout in found):
                return

    def _goals(self, column: float, as_list: bool) -> list[Block]:
        return [
            self.goals.column(record, column, as_list) if column else self.goals.strip(record, self.width)
            for record in self.records
        ]

    def puzzle(self, at: int) -> Block:
        record, layout, gap = self.records[at], self.layout, self.gap
        grid, goals = tiles.grid(record["grid"], layout.pitch, self.type), layout.goals[at]
        width = tiles.extent(self.section.promises.size, layout.pitch)[0]
        if layout.column:
            spare = grid.height - goals.height
            side = (
                stack([goals, ruled(layout.column, spare, self.type)])
                if spare > 3 * writing_pitch(self.type)
                else goals
            )
            parts = [beside([(0, grid), (self.width - layout.column, side)])]
        else:
            parts = [beside([((self.width - width) / 2, grid)]), goals]
        if ask := self.asks[at]:
            parts.insert(1, ask)
        top = stack([self.heads[at], *(spaced(gap, part) for part in parts)])
        foot = [self._reference(record)] if self.refers else []
        lines = ruled(self.width, self.height - top.height - sum(block.height for block in foot), self.type)
        return stack([top, lines, *foot])

    def _reference(self, record: Record) -> Block:
        size, label = self.type.small, self.book.labels.answer_page
        self.type.line(filled(label, page=888), size, width=self.width)

        def draw(pen: Pen, x: float, y: float) -> None:
            page = self.document.numbers[f"answer {record['number']}"]
            text = filled(label, page=page)
            pen.text(x + self.width, y + size * 1.6, text, size, ink=QUIET, align=1)
            width = pen.fonts.width(text, size)
            pen.link(page, x + self.width - width, y + size * 0.6, width, size * 1.3)

        return Block(size * 1.9, draw)


def add_puzzles(
    document: Document,
    book: BookSettings,
    sections: Sequence[tuple[Section, Sequence[Record]]],
    per_page: int,
    head: Block | None = None,
    refers: bool = True,
    foot: str | None = None,
) -> None:
    """The sections' puzzles, one after another. A place left over on the last page is ruled for notes."""
    frame, gap, top = document.frame, document.type.body * 1.6, [head] if head else []
    height = frame.height - sum(block.height for block in top)
    across, down = (2, 2) if per_page == 4 else (per_page, 1) if frame.width > frame.height else (1, per_page)
    width, height = (frame.width + gap) / across - gap, (height + gap) / down - gap
    puzzles: list[tuple[Record, Block]] = []
    for section, records in sections:
        slots = _fitted(document, book, section, records, (width, height), per_page, refers)
        puzzles += [(record, slots.puzzle(at)) for at, record in enumerate(records)]
    type_ = document.type.scaled(TYPE_SCALES[per_page][0])
    for start in range(0, len(puzzles), per_page):
        shown, blocks = zip(*puzzles[start : start + per_page], strict=True)
        spare = [notes(book.labels.notes, width, height, type_)] * (per_page - len(blocks))
        rows = stack(in_rows([*blocks, *spare], across, width + gap, gap))
        anchors = [f"puzzle {record['number']}" for record in shown]
        document.add(Page(stack([*top, rows]), anchors, shown[0]["section"] if foot is None else foot))


def _fitted(
    document: Document,
    book: BookSettings,
    section: Section,
    records: Sequence[Record],
    box: tuple[float, float],
    per_page: int,
    refers: bool,
) -> Slots:
    fitting: list[Slots] = []
    for scale in TYPE_SCALES[per_page]:
        with contextlib.suppress(NoRoomError):
            fitting.append(Slots(document, book, section, records, box, document.type.scaled(scale), refers))
            # Smaller type is worth it only while the tiles are cramped.
            if fitting[-1].layout.pitch >= fitting[-1].type.body * 2.4:
                return fitting[-1]
    if not fitting:
        raise NoRoomError(f"a {section.promises.size} puzzle of the section '{section.title}'")
    return max(fitting, key=lambda slots: slots.layout.merit)


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack([type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, rule(width, 1.5))])
    return stack([head, ruled(width, height - head.height, type_)])
