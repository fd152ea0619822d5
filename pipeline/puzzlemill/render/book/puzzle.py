"""Puzzle pages. All the puzzles of a section share one arrangement: whichever gives the largest tiles."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section
from puzzlemill.render.book.goals import Goals
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, Type, beside, in_rows, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, Page, ruled, writing_pitch
from puzzlemill.render.layout.pen import INCH, QUIET, Pen

LARGEST_PITCH = 1.45 * INCH
TYPE_SCALES = {1: (1, 0.9, 0.8), 2: (0.9, 0.8, 0.7), 4: (0.8, 0.7)}  # by puzzles on a page; the first that fits


class _Arrangement(NamedTuple):
    pitch: float
    column: float  # the width of the goals beside the grid, or 0 if they lie under it
    goals: Callable[[Record, float], Block]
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
        self.arrangement, self.blocks = self._best()

    def _head(self, record: Record) -> Block:
        labels, type_ = self.book.labels, self.type
        theme = record["theme"] and record["theme"][:1].upper() + record["theme"][1:]
        # A day's page has no section opener or running foot to name the section.
        names = (
            record["date"] and record["section"],
            record["difficulty"] and getattr(labels, record["difficulty"]),
            theme,
        )
        tag = " · ".join(dict.fromkeys(name for name in names if name and name != labels.puzzles))
        title = filled(labels.puzzle, number=record["number"])
        try:
            lines = [type_.ends(Span(title, True), Span(tag, ink=QUIET), type_.heading, self.width, type_.body)]
        except NoRoomError:
            lines = [type_.title(title, type_.heading, self.width, type_.heading * 2.5)]
            lines += [stack(type_.paragraph(tag, type_.small, self.width, ink=QUIET))]
        return stack([*lines, spaced(type_.body * 0.15, rule(self.width, 1.5))])

    def _best(self) -> tuple[_Arrangement, list[Block]]:
        for arrangement in sorted(self._arrangements(), key=lambda arrangement: -arrangement.merit):
            with contextlib.suppress(NoRoomError):
                blocks = [arrangement.goals(record, arrangement.column or self.width) for record in self.records]
                above = (
                    0
                    if arrangement.column
                    else tiles.extent(self.section.promises.size, arrangement.pitch)[1] + self.gap
                )
                if above + max(block.height for block in blocks) <= self.room - self.asked:
                    return arrangement, blocks
        raise NoRoomError(f"a {self.section.promises.size} puzzle")

    def _arrangements(self) -> Iterator[_Arrangement]:
        """Each arrangement that fits the section's most demanding puzzles."""
        size, goals, gap, line = self.section.promises.size, self.goals, self.gap, writing_pitch(self.type)
        room = self.room - self.asked
        measures: tuple[Callable[[Record], int], ...] = (
            lambda record: len(set(map(len, record["common"]))),
            lambda record: len(record["featured"]),
            lambda record: record["common_score"],
        )
        demanding = [max(self.records, key=measure) for measure in measures]
        arrangements = [(share, goals.listed, 1.08) for share in (0.29, 0.38)]
        arrangements += [(share, goals.tabled, 1.0) for share in (0, 0.47, 0.6)]
        arrangements += [(share, goals.compact, 0.8) for share in (0, 0.47, 0.6)]
        for share, arrange, liking in arrangements:
            try:
                tallest = max(arrange(record, self.width * (share or 1)).height for record in demanding)
            except NoRoomError:
                continue
            across = self.width * (1 - share) - 1.3 * gap if share else self.width
            # Room to write is worth a smaller grid, but a crowded page makes do with one line.
            for writing, worth in ((max(2 * line, room * 0.27), 1), (2 * line, 0.72), (line, 0.55)):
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
        record, arrangement, gap = self.records[at], self.arrangement, self.gap
        grid, goals = tiles.grid(record["grid"], arrangement.pitch, self.type), self.blocks[at]
        width = tiles.extent(self.section.promises.size, arrangement.pitch)[0]
        if arrangement.column:
            # Whichever side is shorter is ruled down to the other's foot.
            spare = grid.height - goals.height
            if spare > 3 * writing_pitch(self.type):
                goals = stack([goals, ruled(arrangement.column, spare, self.type)])
            elif spare < 0:
                grid = stack([grid, ruled(width, -spare, self.type)])
            parts = [beside([(0, grid), (self.width - arrangement.column, goals)])]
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
            if fitting[-1].arrangement.pitch >= fitting[-1].type.body * 2.4:
                return fitting[-1]
    if not fitting:
        raise NoRoomError(f"a {section.promises.size} puzzle of the section '{section.title}'")
    return max(fitting, key=lambda slots: slots.arrangement.merit)


def notes(title: str, width: float, height: float, type_: Type) -> Block:
    head = stack([type_.title(title, type_.heading, width, height / 3), spaced(type_.body * 0.27, rule(width, 1.5))])
    return stack([head, ruled(width, height - head.height, type_)])
