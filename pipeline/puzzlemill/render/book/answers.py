"""The answer key, which flows in columns across pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.book.heads import answer_head
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, beside, hanging, in_rows, spaced, stack
from puzzlemill.render.layout.pages import Document, heading
from puzzlemill.render.layout.pen import QUIET


def add_answers(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    title: str,
    refers: bool = True,
    credit: str = "",
) -> None:
    type_, width = document.type, document.frame.width
    traced = any(view.solution for view in views)
    note = stack(type_.paragraph(book.labels.answers_note if traced else "", type_.small, width, ink=QUIET))
    head = replace(stack([heading(title, width, type_), note, Block(type_.body * 1.2)]), anchor="answers")
    for columns in range(max(1, min(3, int(width // (type_.small * 14.5)))), 0, -1):
        key = _Key(document, book, document.column_width(columns), refers)
        try:
            blocks = [block for view in views for block in key.answer(view)]
        except NoRoomError:
            if columns == 1:
                raise
        else:
            if credit:
                first, *rest = type_.paragraph(credit, type_.size(0.6), key.width, ink=QUIET)
                blocks += [spaced(type_.body, first), *rest]
            document.flow(blocks, title, columns, head)
            return


class _Key:
    def __init__(self, document: Document, book: BookSettings, width: float, refers: bool) -> None:
        self.document, self.book, self.labels, self.type, self.width = document, book, book.labels, document.type, width
        self.size, self.refers = self.type.small, refers
        self.quiet_size = self.type.size(0.75)

    def answer(self, view: View) -> list[Block]:
        type_, size = self.type, self.size
        title = filled(self.labels.puzzle, number=view.heading.number)
        pictures = self._pictures(view) if view.pictures else []
        if not view.scoring:
            pictures.insert(0, self._solved(view))
        elif view.star or not pictures:
            pictures.insert(0, self._featured(view))
        else:
            pictures.append(spaced(size * 0.5, stack(type_.paragraph(self._totals(view), size, self.width))))
        lines = [*pictures[1:], *self._common(view), *self._steps(view), *self._bonus(view)]
        continued = type_.paragraph(filled(self.labels.continued, title=title), size, self.width, True, QUIET)
        resume = stack([*continued, Block(size * 0.3)])
        # The first lines stay with the grid, and the last ones with each other.
        kept = {0, 1, len(lines) - 3, len(lines) - 2} - {len(lines) - 1}
        head = stack(
            [
                answer_head(self.document, view, self.labels, self.width, self.refers),
                spaced(size * 0.6, pictures[0]),
                Block(size * 0.3),
            ]
        )
        return [
            Block(head.height, head.draw, size * 1.6, keep=True, anchor=f"answer {view.heading.number}"),
            *(
                Block(line.height, line.draw, line.space, line.keep or at in kept, "", resume)
                for at, line in enumerate(lines)
            ),
        ]

    def _pitch(self, view: View, width: float) -> float:
        size, least = size_of(view.tiles), tiles.smallest_pitch(self.type)
        if tiles.extent(size, least)[0] > width:
            raise NoRoomError(f"a {size} answer grid")
        return max(least, min(self.size * 1.85, tiles.pitch_within(size, width, self.size * 12)))

    def _totals(self, view: View) -> str:
        return filled(self.labels.totals, words=len(view.words), points=view.scoring.points) if view.scoring else ""

    def _featured(self, view: View) -> Block:
        type_, size, pitch = self.type, self.size, self._pitch(view, self.width)
        grid = tiles.grid(view.tiles, pitch, type_, view.solution, tiles.FAINT)
        left = tiles.extent(size_of(view.tiles), pitch)[0] + size * 0.8
        totals = self._totals(view).replace(", ", "\n")
        texts = [
            (self.labels.featured, False),
            (view.featured, True),
            *((part, False) for part in totals.split("\n")),
        ]
        if all(type_.fonts.width(text, size, bold) <= self.width - left for text, bold in texts):
            label, word, first, *rest = (type_.line(text, size, bold, 0 if bold else QUIET) for text, bold in texts)
            return beside([(0, grid), (left, stack([label, word, spaced(size * 0.5, first), *rest]))])
        star = [[Span(word, ink=QUIET)] for word in self.labels.featured.split()] + [[Span(view.featured, True)]]
        lines = [
            *type_.words(star, size, self.width, " "),
            stack(type_.paragraph(self._totals(view), size, self.width, ink=QUIET)),
        ]
        return stack([grid, Block(size * 0.4), *lines])

    def _solved(self, view: View) -> Block:
        # Many paths need more room than one, to be told apart.
        wanted = self.size * (2.3 if len(view.solution) > 1 else 2.1)
        pitch = max(
            self._pitch(view, self.width),
            min(wanted, tiles.pitch_within(size_of(view.tiles), self.width, self.document.frame.height * 0.42)),
        )
        return tiles.grid(view.tiles, pitch, self.type, view.solution, tiles.FAINT, view.given)

    def _steps(self, view: View) -> list[Block]:
        size, lines = self.size, []
        for number, step in enumerate(view.steps, 1):
            text = self.type.paragraph(step, size, self.width - size * 1.7)
            first, *rest = hanging(self.type.line(f"{number}.", size, True, QUIET), size * 1.7, text)
            lines += [spaced(size * 0.3, first), *rest]
        return lines

    def _pictures(self, view: View) -> list[Block]:
        size, type_ = self.size, self.type
        narrowest = tiles.extent(size_of(view.tiles), tiles.smallest_pitch(type_))[0]
        widest = max(narrowest, *(type_.fonts.width(picture.caption, size, True) for picture in view.pictures))
        across = max(1, int((self.width + size) // (widest + size)))
        width = (self.width + size) / across - size
        blocks = []
        for picture in view.pictures:
            grid = tiles.grid(view.tiles, self._pitch(view, width), type_, picture.paths, tiles.FAINT)
            blocks.append(stack([type_.line(picture.caption, size, True, width=width), spaced(2, grid)]))
        return in_rows(blocks, across, width + size, size * 0.5)

    def _common(self, view: View) -> list[Block]:
        if view.steps:
            return []  # its page lists them
        bold, size, lines = {view.featured, *view.hidden} if view.scoring else {view.featured}, self.size, []
        indent = size * 1.7
        for length, group in groupby(sorted(view.words, key=len), len):
            words = self.type.words([[Span(word, word in bold)] for word in group], size, self.width - indent)
            first, *rest = hanging(self.type.line(str(length), size, True, QUIET), indent, words)
            lines += [spaced(size * 0.3, first), *rest]
        return lines

    def _bonus(self, view: View) -> list[Block]:
        if not self.book.bonus_words or not view.bonus:
            return []
        size = self.quiet_size
        label = stack(self.type.paragraph(f"{self.labels.bonus} ({len(view.bonus)})", size, self.width, True, QUIET))
        words = [[Span(word, False, QUIET)] for word in sorted(view.bonus, key=len)]
        return [spaced(size * 0.7, label, keep=True), *self.type.words(words, size, self.width)]
