"""The answer key, which flows in columns across pages."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.book.heads import answer_head
from puzzlemill.products.book.looped import LoopedAnswers
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, Span, beside, in_rows, spaced, stack, with_numbers_kept
from puzzlemill.render.pages import Document, heading
from puzzlemill.render.pen import BLACK, QUIET

LEADING = 1.17  # capitals have no tails, so their lines can be closer than prose's
Word = Sequence[Span]


def most_columns(document: Document, in_lines: bool) -> int:
    """A key of word searches alone has little text, so it tries two columns on any page."""
    return max(2 if in_lines else 1, min(3, int(document.frame.width // (document.type.small * 19))))


def add_answers(
    document: Document,
    book: BookSettings,
    views: Sequence[View],
    title: str,
    refers: bool = True,
    credit: str = "",
) -> None:
    type_, width = document.type, document.frame.width
    traced = any(view.solution and not view.in_lines for view in views)
    note = stack(type_.paragraph(book.labels.answers_note if traced else "", type_.small, width, ink=QUIET))
    head = replace(stack([heading(title, width, type_), note, Block(type_.body * 1.2)]), anchor="answers")
    for columns in range(most_columns(document, all(view.in_lines for view in views)), 0, -1):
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
        self.looped = LoopedAnswers(width, document.frame.height, self.size * 1.1, self.type)

    def answer(self, view: View) -> list[Block]:
        size, title = self.size, filled(self.labels.puzzle, number=view.heading.number)
        name = partial(answer_head, self.document, view, self.labels, refers=self.refers)
        if view.in_lines:
            head, *lines = self.looped.answer(view, name)
        else:
            first, *lines = self._traced(view)
            head = stack([name(self.width), spaced(size * 0.4, first)])
        lines += self._bonus(view)
        continued = self.type.paragraph(filled(self.labels.continued, title=title), size, self.width, True, QUIET)
        resume = stack([*continued, Block(size * 0.3)])
        self.document.report("laying out answers", view.heading.number)
        # No line is left alone at either end of a column.
        return [
            Block(head.height, head.draw, size * 1.1, keep=0 < len(lines) < 3, anchor=f"answer {view.heading.number}"),
            *(replace(line, keep=line.keep or at == len(lines) - 2, resume=resume) for at, line in enumerate(lines)),
        ]

    def _traced(self, view: View) -> list[Block]:
        if view.pictures and not view.star:
            return self._pictures(view) + self._lines(self._words(view), self.size, 0, 0)
        return self._around_grid(view) + (self._pictures(view) if view.pictures else [])

    def _pitch(self, view: View, width: float) -> float:
        size, least = size_of(view.tiles), tiles.smallest_pitch(self.type)
        if tiles.extent(size, least)[0] > width:
            raise NoRoomError(f"a {size} answer grid")
        # Many paths need more room than one, to be told apart.
        wanted = (
            min(self.size * 2, self.size * 16 / size.rows)
            if len(view.solution) > 1
            else min(self.size * 1.7, self.size * 11 / size.rows)
        )
        return max(least, min(wanted, width / size.columns))

    def _around_grid(self, view: View) -> list[Block]:
        """The grid with the first lines beside it, and then the rest."""
        pitch, size = self._pitch(view, self.width), self.size
        grid = tiles.grid(view.tiles, pitch, self.type, view.solution, tiles.FAINT, view.given)
        indent, words = tiles.extent(size_of(view.tiles), pitch)[0] + size * 0.7, self._words(view)
        widest = max(self._width(word, size) for word in words)
        if self.width - indent < max(widest, size * 8):
            return [stack([grid, Block(size * 0.3)]), *self._lines(words, size, 0, 0)]
        count = math.ceil(grid.height / (size * self._leading(view)))
        lines = self._lines(words, size, indent, count, self._leading(view))
        return [beside([(0, grid), (0, stack(lines[:count]))]), *lines[count:]]

    def _width(self, word: Word, size: float) -> float:
        width = 0.0
        for text, bold, _ in word:
            width += self.type.fonts.width(text, size, bold)
        return width

    def _leading(self, view: View) -> float:
        return 1.27 if view.steps else LEADING

    def _words(self, view: View) -> list[Word]:
        """All that is said of a puzzle, as one run of words. An empty one ends its line."""
        if view.steps:
            steps = (
                [[Span(f"{number}.", True, QUIET)], *with_numbers_kept(step), []]
                for number, step in enumerate(view.steps, 1)
            )
            return [word for step in steps for word in step]
        words: list[Word] = []
        if view.star:
            words += [*_plain(self.labels.featured, QUIET), [Span(view.in_capitals(view.featured), True)]]
        if not view.open_ended:
            return words + [[Span(view.in_capitals(word), word == view.featured)] for word in view.words]
        if view.star and (self.width < self.size * 30 or not view.scoring):
            words.append([])
        if view.scoring:
            totals = filled(self.labels.totals, words=len(view.words), points=view.scoring.points)
            words += [*_plain(totals, QUIET), []]
        bold = {view.featured, *view.hidden}
        for length, group in groupby(sorted(view.words, key=len), len):
            first, *rest = ([Span(view.in_capitals(word), word in bold)] for word in group)
            # The length keeps to its first word.
            words += [[Span(f"{length}: ", True), *first], *rest]
        return words

    def _lines(
        self, words: Sequence[Word], size: float, indent: float, indented: int, leading: float = LEADING
    ) -> list[Block]:
        """The first few lines are `indented`. Capitals get a wider space, or they would run together."""
        measure, lines, used = self.type.fonts.width, [list[Span]()], 0.0
        for word in words:
            length = self._width(word, size)
            room = self.width - (indent if len(lines) <= indented else 0)
            gap = ""
            if lines[-1] and word:
                gap = "  " if lines[-1][-1].text.isupper() and len(lines[-1][-1].text.rstrip(",.")) > 1 else " "
            space = measure(gap, size, lines[-1][-1].bold) if gap else 0
            if lines[-1] and (not word or used + space + length > room):
                lines.append([])
                used, gap, space = 0, "", 0
            if length > self.width:
                raise NoRoomError("".join(span.text for span in word))
            lines[-1] += [Span(gap, *lines[-1][-1][1:]), *word] if gap else word
            used += space + length
        blocks = (Block(size * leading, self.type.spans(line, size).draw) for line in lines if line)
        return [beside([(indent, block)]) if at < indented else block for at, block in enumerate(blocks)]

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

    def _bonus(self, view: View) -> list[Block]:
        if not self.book.bonus_words or not view.bonus:
            return []
        label = [[Span(word, True, QUIET)] for word in f"{self.labels.bonus} ({len(view.bonus)})".split()]
        words = [[Span(view.in_capitals(word), False, QUIET)] for word in sorted(view.bonus, key=len)]
        first, *rest = self._lines([*label, *words], self.quiet_size, 0, 0)
        return [spaced(self.quiet_size * 0.4, first), *rest]


def _plain(text: str, ink: float = BLACK) -> list[Word]:
    return [[Span(word, ink=ink)] for word in text.split()]
