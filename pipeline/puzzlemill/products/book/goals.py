"""What a puzzle page asks of its solver: counts by length, the star word and score targets."""

from collections.abc import Callable, Sequence
from functools import partial

from puzzlemill.config.labels import Labels
from puzzlemill.kinds.view import View
from puzzlemill.render import ornaments
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, spaced, stack
from puzzlemill.render.pen import RULE, Pen
from puzzlemill.render.prompts import prompts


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
            ornaments.band(width, height, type_).draw(pen, x, y)
            pen.rule(x, y + 2 * height, width, ink=RULE)
            for row, head in enumerate(heads):
                middle = y + height * (row + 0.5)
                pen.text(x + pad, middle + size * 0.34, head, type_.small, True)
                for at, cell in enumerate(part):
                    pen.capital(x + label + step * (at + 0.5), middle, cell[row], size, bold=row == 1)

        return Block(2 * height, draw, space=pad)

    return stack(band(cells[start : start + across]) for start in range(0, len(cells), across))


class Goals:
    def __init__(self, labels: Labels, type_: Type, widest: float) -> None:
        self.labels, self.type, self.widest = labels, type_, widest

    def listed(self, view: View, width: float) -> Block:
        """The goals as a list, for a narrow column beside the grid."""
        counts = self._listed((self.labels.letters, self.labels.words), self._counts(view), width)
        assert view.scoring
        scores = self._listed((self.labels.targets, ""), view.scoring.named, width)
        return self._stacked(counts, self._featured(view, width), scores)

    def tabled(self, view: View, width: float) -> Block:
        """The counts in a table, and under it the featured word and the targets, side by side if they fit."""
        counts, needed = self._table(view, width), self._score_width(view)
        try:
            featured = self._featured(view, width - needed - 1.4 * self.type.body)
        except NoRoomError:
            featured = None
        if featured:
            return self._stacked(counts, beside([(0, featured), (width - needed, self.score_line(view, needed))]))
        return self._stacked(counts, self._featured(view, width), self.score_line(view, width))

    def compact(self, view: View, width: float) -> Block:
        """The goals without banners, for a crowded page."""
        lines, inset = [], self.type.body * 0.45
        if view.star:
            named = [[Span(self.labels.featured)], [Span(view.star.blanks, True)]]
            try:
                lines = self.type.words(named, self.type.body, width - inset)
            except NoRoomError:
                lines = [self._star_blanks(view.star.blanks, width - inset)]
            lines.append(self._clue(view, width - inset))
        lines.append(self.targets(view, width - inset))
        return stack([self._table(view, width), spaced(inset, beside([(inset, stack(lines))]))])

    def unscored(self, view: View, width: float) -> Block:
        return self._stacked(prompts(view, view.prompts, width, self.type), self._featured(view, width))

    def apart(self, view: View) -> list[Callable[[float], Block | None]]:
        """The star word, the counts and the targets, for two pages to share. Each is given its width."""
        parts = (self._featured, self._invitation, self.score_line) if view.scoring else (self._featured,)
        return [partial(part, view) for part in parts]

    def _invitation(self, view: View, width: float) -> Block:
        return self._stacked(self.more(view, width), self._table(view, width))

    def targets(self, view: View, width: float) -> Block:
        return stack(self.type.words(self._scores(view), self.type.body, width))

    def more(self, view: View, width: float) -> Block | None:
        """The line between the words that the page asks for and all the others."""
        if not (view.scoring and view.scoring.more):
            return None
        return stack(self.type.paragraph(view.scoring.more, self.type.body, width, True))

    def _stacked(self, *parts: Block | None) -> Block:
        return stack(spaced(self.type.body * 0.75, part) for part in parts if part)

    def _clue(self, view: View, width: float) -> Block:
        clue = view.star.clue if view.star else None
        return stack(self.type.paragraph(clue or "", self.type.body, width))

    def _scores(self, view: View) -> list[list[Span]]:
        return [[Span(f"{name} "), Span(points, True)] for name, points in self._targets(view)]

    def _counts(self, view: View) -> list[tuple[str, str]]:
        assert view.scoring
        counts = [(str(length), str(count)) for length, count in view.scoring.counts]
        return [*counts, (self.labels.all, str(len(view.words)))]

    def _targets(self, view: View) -> list[tuple[str, str]]:
        assert view.scoring
        return view.scoring.in_one_line

    def _table(self, view: View, width: float) -> Block:
        return table((self.labels.letters, self.labels.words), self._counts(view), width, self.type)

    def _banner(self, left: str, right: str, width: float) -> Block:
        size = self.type.small
        words = self.type.ends(Span(left, True), Span(right, True), size, width - size)

        def draw(pen: Pen, x: float, y: float) -> None:
            ornaments.band(width, size * 1.55, self.type).draw(pen, x, y)
            words.draw(pen, x + size / 2, y + size * 0.12)

        return Block(size * 1.75, draw)

    def _listed(self, heads: tuple[str, str], rows: Sequence[tuple[str, str]], width: float) -> Block:
        inset = self.type.small / 2
        lines = (
            self.type.ends(Span(name), Span(value, True), self.type.body, width - 2 * inset) for name, value in rows
        )
        return stack([self._banner(*heads, width), beside([(inset, stack(lines))])])

    def _score_width(self, view: View) -> float:
        line = "   ".join(f"{name} {points}" for name, points in self._targets(view))
        return (
            max(self.type.fonts.width(text, self.type.body, True) for text in (line, self.labels.targets))
            + self.type.small * 1.6
        )

    def score_line(self, view: View, width: float) -> Block:
        inset = self.type.small / 2
        lines = stack(self.type.words(self._scores(view), self.type.body, width - 2 * inset, gap="   "))
        return stack([self._banner(self.labels.targets, "", width), beside([(inset, lines)])])

    def _featured(self, view: View, width: float) -> Block | None:
        if not view.star:
            return None
        inset = self.type.small / 2
        lines = stack([self._clue(view, width - 2 * inset), self._star_blanks(view.star.blanks, width - 2 * inset)])
        return stack([self._banner(self.labels.featured, "", width), beside([(inset, lines)])])

    def _star_blanks(self, blanks: str, width: float) -> Block:
        """The star word's blanks, on one line, or split evenly if the word is too long for the panel."""
        type_, marks = self.type, blanks.split()
        for size in (type_.subhead, type_.body):
            if type_.fonts.width(blanks, size, True) <= width:
                return type_.line(blanks, size, True)
        if width < self.widest - 2 * type_.body:
            raise NoRoomError(blanks)
        step = max(type_.fonts.width(f"{mark} ", type_.body, True) for mark in marks)
        lines = -(-len(marks) // max(1, int(width // step)))
        each = -(-len(marks) // lines)
        return stack(type_.line(" ".join(marks[at : at + each]), type_.body, True) for at in range(0, len(marks), each))
