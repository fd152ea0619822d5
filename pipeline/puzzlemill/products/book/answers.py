"""The answer key, which flows in columns across pages."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby

from puzzlemill.config.book import BookSettings
from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, filled
from puzzlemill.printing.printers import LARGE_PRINT
from puzzlemill.products.book.heads import answer_head
from puzzlemill.products.book.looped import LoopedAnswers
from puzzlemill.render import tiles
from puzzlemill.render.blocks import (
    Block,
    NoRoomError,
    Span,
    Word,
    beside,
    in_rows,
    spaced,
    stack,
    with_numbers_kept,
    words_of,
)
from puzzlemill.render.pages import Document, heading
from puzzlemill.render.pen import QUIET

LEADING = 1.17  # capitals have no tails, so their lines can be closer than prose's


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
        self.is_large = self.type.floor >= LARGE_PRINT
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
        if view.typed and not view.open_ended:
            return self._trails(view)
        if self.is_large and view.open_ended and (view.star or not view.pictures):
            return self._indexed(view) + (self._pictures(view) if view.pictures else [])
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

    def _grid(self, view: View) -> tuple[Block, float]:
        """The solved grid, and the indent of what goes beside it."""
        pitch = self._pitch(view, self.width)
        grid = tiles.grid(view.tiles, pitch, self.type, view.solution, tiles.FAINT, view.given)
        return grid, tiles.extent(size_of(view.tiles), pitch)[0] + self.size * 0.7

    def _around_grid(self, view: View) -> list[Block]:
        """The grid with the first lines beside it, and then the rest."""
        (grid, indent), words, size = self._grid(view), self._words(view), self.size
        widest = max(self._width(word, size) for word in words)
        if self.width - indent < max(widest, size * 8):
            return [stack([grid, Block(size * 0.3)]), *self._lines(words, size, 0, 0)]
        count = math.ceil(grid.height / (size * self._leading(view)))
        lines = self._lines(words, size, indent, count, self._leading(view))
        return [beside([(0, grid), (0, stack(lines[:count]))]), *lines[count:]]

    def _trails(self, view: View) -> list[Block]:
        """The grid, and a line for each word. Each says where it starts, if all have room to."""
        (grid, indent), size, measure = self._grid(view), self.size, self.type.fonts.width
        words = [one.word for one in view.asked] or view.words
        numbers = {one.word: f"{number}. " for number, one in enumerate(view.asked, 1) if one.hint}  # of their clues
        names = [Span(numbers.get(word, "") + view.typed[word], word == view.featured) for word in words]
        firsts = (view.path(word)[0] for word in words)
        starts = [filled(self.labels.answer_start, row=row + 1, column=column + 1) for row, column in firsts]
        tab = max(measure(name.text, size, name.bold) for name in names) + size * 0.7
        longest = max(measure(part, size, name.bold) for name in names for part in name.text.split())
        if self.width - indent < min(tab, longest + size):
            indent = 0
        lines = [self._hung(name, self.width - indent) for name in names]
        if indent + tab + max(measure(start, size) for start in starts) <= self.width:
            lines = [
                beside([(0, line), (tab, self.type.line(start, size, ink=QUIET))])
                for line, start in zip(lines, starts, strict=True)
            ]
        if not indent:
            return [stack([grid, Block(size * 0.3)]), *lines]
        return _past(grid, [beside([(indent, line)]) for line in lines])

    def _hung(self, name: Span, width: float) -> Block:
        """A phrase's later lines are indented, or each would seem to be another answer."""
        size = self.size
        if self._width([name], size) <= width:
            return self.type.spans([name], size)
        first, *rest = self.type.words(words_of(*name), size, width - size * 0.7, " ")
        return stack([first, beside([(size * 0.7, stack(rest))])])

    def _indexed(self, view: View) -> list[Block]:
        """A hunt's answer in large print, where a run of capitals would be a wall."""
        (grid, indent), size = self._grid(view), self.size
        opening, bold = self._opening(view), {view.featured, *view.hidden}
        words = [
            (len(word), Span(view.in_capitals(word), True) if word in bold else Span(view.in_small_letters(word)))
            for word in view.words
        ]
        widest = max(self._width(word, size) for word in (*opening, *([span] for _, span in words)))
        if self.width - indent < max(widest + size * 2, size * 10):
            return [stack([grid, Block(size * 0.3)]), *self._lines(opening, size, 0, 0), *self._by_length(words)]
        lines = self._lines(opening, size, indent, len(opening))
        return _past(grid, lines + self._by_length(words, indent, grid.height - stack(lines).height))

    def _by_length(self, words: Sequence[tuple[int, Span]], indent: float = 0, height: float = 0) -> list[Block]:
        """Each length begins a line, with its number in the margin. Lines are indented as far down as `height`."""
        size, lines = self.size, list[Block]()
        margin = self.type.fonts.width(str(max(length for length, _ in words)), size, True) + size * 0.7
        for length, group in groupby(sorted(words, key=lambda word: word[0]), lambda word: word[0]):
            indented = max(0, math.ceil(height / (size * LEADING)) - len(lines))
            rows = self._lines([[span] for _, span in group], size, indent, indented, margin=margin)
            number = beside([(indent if indented else 0, Block(0, self.type.line(str(length), size, True).draw))])
            lines += [beside([(0, number), (0, rows[0])]), *rows[1:]]
        return lines

    def _width(self, word: Word, size: float) -> float:
        width = 0.0
        for text, bold, _ in word:
            width += self.type.fonts.width(text, size, bold)
        return width

    def _leading(self, view: View) -> float:
        return 1.27 if view.steps else LEADING

    def _opening(self, view: View) -> list[Word]:
        """A hunt's star word and totals."""
        words: list[Word] = []
        if view.star:
            words += [*words_of(self.labels.featured, ink=QUIET), [Span(view.in_capitals(view.featured), True)]]
        if view.star and (self.width < self.size * 30 or not view.scoring):
            words.append([])
        if view.scoring:
            totals = filled(self.labels.totals, words=len(view.words), points=view.scoring.points)
            words += [*words_of(totals, ink=QUIET), []]
        return words

    def _words(self, view: View) -> list[Word]:
        """All that is said of a puzzle, as one run of words. An empty one ends its line."""
        if view.steps:
            steps = (
                [[Span(f"{number}.", True, QUIET)], *with_numbers_kept(step), []]
                for number, step in enumerate(view.steps, 1)
            )
            return [word for step in steps for word in step]
        words = self._opening(view)
        if not view.open_ended:
            return words + [[Span(view.in_capitals(word), word == view.featured)] for word in view.words]
        bold = {view.featured, *view.hidden}
        for length, group in groupby(sorted(view.words, key=len), len):
            first, *rest = ([Span(view.in_capitals(word), word in bold)] for word in group)
            # The length keeps to its first word.
            words += [[Span(f"{length}: ", True), *first], *rest]
        return words

    def _lines(
        self,
        words: Sequence[Word],
        size: float,
        indent: float,
        indented: int,
        leading: float = LEADING,
        margin: float = 0,
    ) -> list[Block]:
        """The first few lines are `indented`. Capitals, and a list with a `margin`, get a wider space than prose."""
        measure, lines, used = self.type.fonts.width, [list[Span]()], 0.0
        for word in words:
            length = self._width(word, size)
            room = self.width - margin - (indent if len(lines) <= indented else 0)
            gap = ""
            if lines[-1] and word:
                last = lines[-1][-1].text
                gap = "  " if margin or (last.isupper() and len(last.rstrip(",.")) > 1) else " "
            space = measure(gap, size, lines[-1][-1].bold) if gap else 0
            if lines[-1] and (not word or used + space + length > room):
                lines.append([])
                used, gap, space = 0, "", 0
            if length > self.width - margin:
                raise NoRoomError("".join(span.text for span in word))
            lines[-1] += [Span(gap, *lines[-1][-1][1:]), *word] if gap else word
            used += space + length
        blocks = (Block(size * leading, self.type.spans(line, size).draw) for line in lines if line)
        return [beside([(margin + (indent if at < indented else 0), block)]) for at, block in enumerate(blocks)]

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
        label = words_of(f"{self.labels.bonus} ({len(view.bonus)})", True, QUIET)
        if self.is_large:
            listed = self._by_length([(len(word), Span(view.in_small_letters(word), ink=QUIET)) for word in view.bonus])
            first, *rest = *self._lines(label, self.size, 0, 0), *listed
        else:
            words = [[Span(view.in_capitals(word), False, QUIET)] for word in sorted(view.bonus, key=len)]
            first, *rest = self._lines([*label, *words], self.quiet_size, 0, 0)
        return [spaced(self.quiet_size * 0.4, first, keep=self.is_large), *rest]


def _past(grid: Block, lines: Sequence[Block]) -> list[Block]:
    """The grid with the lines that begin beside it, and then the rest. The lines bring their own indents."""
    count = sum(top < grid.height for top in accumulate((line.height for line in lines[:-1]), initial=0))
    return [beside([(0, grid), (0, stack(lines[:count]))]), *lines[count:]]
