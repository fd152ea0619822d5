"""The answer key, which flows in columns across pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.grids.grid import size_of
from puzzlemill.kinds.record import Record, featured_path
from puzzlemill.kinds.section import Section
from puzzlemill.render.book.goals import uses_clues
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, beside, hanging, in_rows, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, heading
from puzzlemill.render.layout.pen import QUIET, Pen


def add_answers(
    document: Document,
    book: BookSettings,
    sections: Sequence[tuple[Section, Sequence[Record]]],
    title: str,
    refers: bool = True,
) -> None:
    type_, width = document.type, document.frame.width
    note = stack(type_.paragraph(book.labels.answers_note, type_.small, width, ink=QUIET))
    head = replace(stack([heading(title, width, type_), note, Block(type_.body * 1.2)]), anchor="answers")
    for columns in range(max(1, min(3, int(width // (type_.small * 14.5)))), 0, -1):
        key = _Key(document, book, document.column_width(columns), refers)
        try:
            blocks = [
                block for section, records in sections for record in records for block in key.answer(section, record)
            ]
        except NoRoomError:
            if columns == 1:
                raise
        else:
            document.flow(blocks, title, columns, head)
            return


class _Key:
    def __init__(self, document: Document, book: BookSettings, width: float, refers: bool) -> None:
        self.document, self.book, self.labels, self.type, self.width = document, book, book.labels, document.type, width
        self.size, self.refers = self.type.small, refers
        self.quiet_size = self.type.size(0.75)

    def answer(self, section: Section, record: Record) -> list[Block]:
        type_, size = self.type, self.size
        title = filled(self.labels.puzzle, number=record["number"])
        pictures = self._hidden_paths(record) if section.promises.hide and record["hidden"] else []
        if record["featured"] not in section.promises.hide:
            pictures.insert(0, self._featured(record))
        else:
            pictures.append(spaced(size * 0.5, stack(type_.paragraph(self._totals(record), size, self.width))))
        lines = [*pictures[1:], *self._common(record), *self._bonus(record)]
        continued = type_.paragraph(filled(self.labels.continued, title=title), size, self.width, True, QUIET)
        resume = stack([*continued, Block(size * 0.3)])
        # The first lines stay with the grid, and the last ones with each other.
        kept = {0, 1, len(lines) - 3, len(lines) - 2} - {len(lines) - 1}
        head = stack([self._head(title, record), spaced(size * 0.6, pictures[0]), Block(size * 0.3)])
        return [
            Block(head.height, head.draw, size * 1.6, keep=True, anchor=f"answer {record['number']}"),
            *(
                Block(line.height, line.draw, line.space, line.keep or at in kept, "", resume)
                for at, line in enumerate(lines)
            ),
        ]

    def _head(self, title: str, record: Record) -> Block:
        type_, size, label = self.type, self.size, self.labels.puzzle_page
        back = type_.fonts.width(filled(label, page=888), size) + size / 2 if self.refers else 0
        name = type_.title(title, type_.subhead, self.width - back, type_.subhead * 2.5)

        def refer(pen: Pen, x: float, y: float) -> None:
            if self.refers:
                page = self.document.numbers[f"puzzle {record['number']}"]
                pen.text(x, y + type_.subhead, filled(label, page=page), size, ink=QUIET, align=1)
                pen.link(page, x - back, y, back, name.height)

        return stack([beside([(0, name), (self.width, Block(0, refer))]), spaced(size * 0.2, rule(self.width))])

    def _pitch(self, record: Record, width: float) -> float:
        size, least = size_of(record["grid"]), tiles.smallest_pitch(self.type)
        if tiles.extent(size, least)[0] > width:
            raise NoRoomError(f"a {size} answer grid")
        return max(least, min(self.size * 1.85, tiles.pitch_within(size, width, self.size * 12)))

    def _totals(self, record: Record) -> str:
        return filled(self.labels.totals, words=len(record["common"]), points=record["common_score"])

    def _featured(self, record: Record) -> Block:
        type_, size, pitch = self.type, self.size, self._pitch(record, self.width)
        grid = tiles.grid(record["grid"], pitch, type_, featured_path(record), tiles.FAINT)
        left = tiles.extent(size_of(record["grid"]), pitch)[0] + size * 0.8
        totals = self._totals(record).replace(", ", "\n")
        texts = [
            (self.labels.featured, False),
            (record["featured"], True),
            *((part, False) for part in totals.split("\n")),
        ]
        if all(type_.fonts.width(text, size, bold) <= self.width - left for text, bold in texts):
            label, word, first, *rest = (type_.line(text, size, bold, 0 if bold else QUIET) for text, bold in texts)
            return beside([(0, grid), (left, stack([label, word, spaced(size * 0.5, first), *rest]))])
        star = [[Span(word, ink=QUIET)] for word in self.labels.featured.split()] + [[Span(record["featured"], True)]]
        lines = [
            *type_.words(star, size, self.width, " "),
            stack(type_.paragraph(self._totals(record), size, self.width, ink=QUIET)),
        ]
        return stack([grid, Block(size * 0.4), *lines])

    def _hidden_paths(self, record: Record) -> list[Block]:
        """A teacher needs to see where each word is, so each has a grid of its own."""
        size, paths = self.size, {planted["word"]: planted["path"] for planted in record["planted"]}
        narrowest = tiles.extent(size_of(record["grid"]), tiles.smallest_pitch(self.type))[0]
        names = [
            f"{number}. " * uses_clues(record, self.book) + record["spellings"].get(word, word)
            for number, word in enumerate(record["hidden"], 1)
        ]
        widest = max(narrowest, *(self.type.fonts.width(name, size, True) for name in names))
        across = max(1, int((self.width + size) // (widest + size)))
        width = (self.width + size) / across - size
        pictures = [
            stack(
                [
                    self.type.line(name, size, True, width=width),
                    spaced(
                        2, tiles.grid(record["grid"], self._pitch(record, width), self.type, paths[word], tiles.FAINT)
                    ),
                ]
            )
            for name, word in zip(names, record["hidden"], strict=True)
        ]
        return in_rows(pictures, across, width + size, size * 0.5)

    def _common(self, record: Record) -> list[Block]:
        bold, size, lines = {record["featured"], *record["hidden"]}, self.size, []
        indent = size * 1.7
        for length, group in groupby(sorted(record["common"], key=len), len):
            words = self.type.words([[Span(word, word in bold)] for word in group], size, self.width - indent)
            first, *rest = hanging(self.type.line(str(length), size, True, QUIET), indent, words)
            lines += [spaced(size * 0.3, first), *rest]
        return lines

    def _bonus(self, record: Record) -> list[Block]:
        if not self.book.bonus_words or not record["bonus"]:
            return []
        size = self.quiet_size
        label = stack(
            self.type.paragraph(f"{self.labels.bonus} ({len(record['bonus'])})", size, self.width, True, QUIET)
        )
        words = [[Span(word, False, QUIET)] for word in sorted(record["bonus"], key=len)]
        return [spaced(size * 0.7, label, keep=True), *self.type.words(words, size, self.width)]
