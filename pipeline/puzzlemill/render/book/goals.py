"""What a puzzle page asks of its solver: counts by length, the featured word, score targets and hidden words."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import filled
from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, Type, beside, hanging, in_rows, spaced, stack
from puzzlemill.render.layout.pen import QUIET, RULE, TINT, Pen
from puzzlemill.words.family import family_words
from puzzlemill.words.spelling import spell

TARGET_SHARES = 25, 50, 75  # percentages of the grid's own score


def targets(score: int) -> list[int]:
    """Three scores that rise, as far as the grid's total allows."""
    return [min(score, max(step, (score * share + 50) // 100)) for step, share in enumerate(TARGET_SHARES, 1)]


@cache
def _rude_words() -> frozenset[str]:
    return family_words("blocked") | family_words("unpleasant")


def jumbled(word: str) -> str:
    """The word's letters to unscramble, in an order that spells nothing rude; or, failing that, its first letter."""
    for attempt in range(200):
        order = sorted(range(len(word)), key=lambda at: hashlib.sha256(f"{word}{attempt}/{at}".encode()).digest())
        letters = "".join(word[at] for at in order)
        if letters != word and not forced_words(letters, "adjacent", _rude_words()):
            return letters
    return word[0] + "_" * (len(word) - 1)


def table(heads: tuple[str, str], cells: Sequence[tuple[str, str]], width: float, type_: Type) -> Block:
    """Two rows with a label each, continued below if the columns do not fit."""
    size, measure = type_.body, type_.fonts.width
    pad, height = size * 0.45, size * 1.55
    label = max(measure(head, type_.small, True) for head in heads) + 2 * pad
    narrowest = max(measure(text, size, True) for cell in cells for text in cell) + size * 0.5
    if label + narrowest > width:
        raise NoRoomError(heads[0])
    bands = -(-len(cells) // int((width - label) // narrowest))
    across = -(-len(cells) // bands)
    step = (width - label) / across

    def band(part: Sequence[tuple[str, str]]) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(x, y, width, height, fill=TINT)
            pen.rule(x, y + 2 * height, width, ink=RULE)
            for row, head in enumerate(heads):
                middle = y + height * (row + 0.5)
                pen.text(x + pad, middle + size * 0.34, head, type_.small, True)
                for at, cell in enumerate(part):
                    pen.capital(x + label + step * (at + 0.5), middle, cell[row], size, bold=row == 1)

        return Block(2 * height, draw, space=pad)

    return stack(band(cells[start : start + across]) for start in range(0, len(cells), across))


class Goals:
    def __init__(self, section: Section, book: BookSettings, type_: Type) -> None:
        self.section, self.book, self.labels, self.type = section, book, book.labels, type_

    def listed(self, record: Record, width: float) -> Block:
        """For a narrow column beside the grid."""
        counts = self._listed((self.labels.letters, self.labels.words), self._counts(record), width)
        scores = self._listed((self.labels.targets, ""), self._targets(record), width)
        return self._stacked(counts, self._featured(record, width), scores)

    def tabled(self, record: Record, width: float) -> Block:
        """The counts in a table, and under it the featured word and the targets, side by side if they fit."""
        counts, needed = self._table(record, width), self._score_width(record)
        try:
            featured = self._featured(record, width - needed - 1.4 * self.type.body, wraps=False)
        except NoRoomError:
            featured = None
        if featured:
            return self._stacked(counts, beside([(0, featured), (width - needed, self._score_line(record, needed))]))
        return self._stacked(counts, self._featured(record, width), self._score_line(record, width))

    def compact(self, record: Record, width: float) -> Block:
        """With no banners, for a crowded page."""
        lines, inset = [], self.type.body * 0.45
        if clue := self._clue(record):
            words = [[Span(self.labels.featured)], [Span(clue, True)]]
            lines = self.type.words(words, self.type.body, width - inset)
        lines += self.type.words(self._scores(record), self.type.body, width - inset)
        return stack([self._table(record, width), spaced(inset, beside([(inset, stack(lines))]))])

    def _stacked(self, *parts: Block | None) -> Block:
        return stack(spaced(self.type.body * 0.75, part) for part in parts if part)

    def _clue(self, record: Record) -> str:
        """None is needed for a word that the page lists."""
        word = record["featured"]
        return "" if word in self.section.promises.hide else " ".join(word[0] + "_" * (len(word) - 1))

    def _scores(self, record: Record) -> list[list[Span]]:
        return [[Span(f"{name} "), Span(points, True)] for name, points in self._targets(record)]

    def _counts(self, record: Record) -> list[tuple[str, str]]:
        counts = sorted(Counter(map(len, record["common"])).items())
        return [*((str(length), str(count)) for length, count in counts), (self.labels.all, str(len(record["common"])))]

    def _targets(self, record: Record) -> list[tuple[str, str]]:
        names = self.labels.good, self.labels.great, self.labels.expert
        return list(zip(names, map(str, targets(record["common_score"])), strict=True))

    def _table(self, record: Record, width: float) -> Block:
        return table((self.labels.letters, self.labels.words), self._counts(record), width, self.type)

    def _banner(self, left: str, right: str, width: float) -> Block:
        size = self.type.small
        words = self.type.ends(Span(left, True), Span(right, True), size, width - size)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(x, y, width, size * 1.55, fill=TINT)
            words.draw(pen, x + size / 2, y + size * 0.12)

        return Block(size * 1.75, draw)

    def _listed(self, heads: tuple[str, str], rows: list[tuple[str, str]], width: float) -> Block:
        inset = self.type.small / 2
        lines = (
            self.type.ends(Span(name), Span(value, True), self.type.body, width - 2 * inset) for name, value in rows
        )
        return stack([self._banner(*heads, width), beside([(inset, stack(lines))])])

    def _score_width(self, record: Record) -> float:
        line = "   ".join(f"{name} {points}" for name, points in self._targets(record))
        return (
            max(self.type.fonts.width(text, self.type.body, True) for text in (line, self.labels.targets))
            + self.type.small * 1.6
        )

    def _score_line(self, record: Record, width: float) -> Block:
        inset = self.type.small / 2
        lines = stack(self.type.words(self._scores(record), self.type.body, width - 2 * inset, gap="   "))
        return stack([self._banner(self.labels.targets, "", width), beside([(inset, lines)])])

    def _featured(self, record: Record, width: float, wraps: bool = True) -> Block | None:
        clue, type_, inset = self._clue(record), self.type, self.type.small / 2
        if not clue:
            return None
        fitting = (
            size for size in (type_.subhead, type_.body) if type_.fonts.width(clue, size, True) <= width - 2 * inset
        )
        size = next(fitting, 0)
        if not size and not wraps:
            raise NoRoomError(clue)
        lines = stack(type_.paragraph(clue, size or type_.body, width - 2 * inset, True))
        return stack([self._banner(self.labels.featured, "", width), beside([(inset, lines)])])

    def asked(self, record: Record, width: float) -> Block | None:
        """The theme's count, the word bank or the clues."""
        type_, hidden = self.type, record["hidden"]
        if not hidden:
            return None
        if self.section.promises.theme:
            name = self.section.theme_name or filled(self.labels.theme_words, theme=record["theme"])
            text, items = filled(self.labels.find_theme, count=len(hidden), theme=name), []
        elif uses_clues(record, self.book):
            text, items = self.labels.clues, self._clues(record, width)
        else:
            text, items = self.labels.find_words, self._bank(record, width)
        return stack([type_.title(text, type_.subhead, width, type_.subhead * 4), *items])

    def _bank(self, record: Record, width: float) -> list[Block]:
        type_, size = self.type, self.type.size(1.1)
        words = [record["spellings"].get(word, word) for word in record["hidden"]]
        widest = max(type_.fonts.width(word, size) for word in words) + size * 2.1
        across = max(1, int((width + size * 0.8) // widest))
        across = -(-len(words) // -(-len(words) // across))
        tick = Block(
            0, lambda pen, x, y: pen.box(x + 0.4, y + size * 0.25, size * 0.8, size * 0.8, size * 0.12, stroke=QUIET)
        )
        items = [beside([(0, tick), (size * 1.3, type_.line(word, size, width=width - size * 1.3))]) for word in words]
        return in_rows(items, across, max(widest, width / max(across, 4)), size * 0.3)

    def _clues(self, record: Record, width: float) -> list[Block]:
        type_, size, items = self.type, self.type.body, []
        blank = min(size * 11, width * 0.3) if width > size * 25 else 0
        line = Block(0, lambda pen, x, y: pen.rule(x, y + size * 1.15, blank, ink=RULE) if blank else None)
        for number, word in enumerate(record["hidden"], 1):
            parts = re.split("[ -]+", record["spellings"].get(word, word))
            lengths = ",".join(str(len(spell(part, "keep"))) for part in parts) if len(parts) > 1 else len(word)
            clue = record["clues"].get(word) or " ".join(jumbled(word))
            lines = type_.paragraph(f"{clue} ({lengths})", size, width - size * 2.4 - blank)
            item = stack(hanging(type_.line(f"{number}.", size, True), size * 1.8, lines))
            items.append(spaced(size * 0.55, beside([(0, item), (width - blank, line)])))
        return items


def uses_clues(record: Record, book: BookSettings) -> bool:
    return book.hints == "clues" or (book.hints == "auto" and bool(record["clues"]))
