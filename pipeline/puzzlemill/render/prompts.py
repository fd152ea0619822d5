"""A puzzle's word bank, clues, blanks or letters, for the book, the slot and the SVG export."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlemill.kinds.view import Prompt, View
from puzzlemill.render import tiles
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, hanging, in_rows, rule, spaced, stack
from puzzlemill.render.pen import INCH, QUIET, RULE, Ink, Pen

MOST_COLUMNS = 5
NOTE_LINE = 0.8 * INCH  # the shortest that takes six handwritten letters


class BlankStyle(NamedTuple):
    step: float  # from one letter to the next, in ems
    least_step: float  # the same, for a word that has to be squeezed
    height: float  # of a row, in ems
    gap: float  # between words, in steps
    ink: Ink


class PromptLayout:
    """Sets prompts to a width, with room to write. A subclass can set any one part differently."""

    blank_style = BlankStyle(1.45, 0.85, 1.85, 1.3, QUIET)

    def __init__(self, width: float, type_: Type) -> None:
        self.width, self.type = width, type_

    def rows(self, prompt: Prompt) -> list[Block]:
        """The prompt as blocks that can flow from one column to the next."""
        blocks = [self.heading(prompt.heading)]
        if prompt.note:
            blocks.append(self.note(prompt.note))
        if prompt.letters:
            blocks += self.letters(prompt.letters)
        if prompt.blanks:
            blocks += self.blanks(prompt.blanks)
        if prompt.bank:
            blocks += self.bank(prompt.bank)
        return blocks + self.clues(prompt.clues)

    def heading(self, text: str) -> Block:
        size = self.type.subhead
        return spaced(self.type.body, self.type.title(text, size, self.width, size * 4), keep=True)

    def note(self, text: str) -> Block:
        return stack([*self.type.paragraph(text, self.type.body, self.width), Block(self.type.body * 0.3)])

    def letters(self, letters: Sequence[str]) -> list[Block]:
        """Tiles to cross off, in rows of even length."""
        pitch = max(tiles.smallest_pitch(self.type), self.type.body * 2.1)
        across = _evenly(len(letters), int(self.width // pitch))
        lines = (letters[start : start + across] for start in range(0, len(letters), across))
        return [spaced(pitch * 0.15, tiles.grid([line], pitch, self.type, inks=tiles.FAINT)) for line in lines]

    def blanks(self, patterns: Sequence[str]) -> list[Block]:
        """A short line for each letter. Each word stays on one row, and short ones share a row."""
        size, width, style = self.type.body, self.width, self.blank_style
        step = min(size * style.step, width / max(map(len, patterns)))
        if step < size * style.least_step:
            raise NoRoomError(max(patterns, key=len))
        rows, left = list[list[tuple[float, Block]]](), width
        for pattern in patterns:
            if left + len(pattern) * step > width + 0.01:
                rows.append([])
                left = 0
            rows[-1].append((left, self._word_blanks(pattern, step)))
            left += (len(pattern) + style.gap) * step
        return [beside(row) for row in rows]

    def _word_blanks(self, pattern: str, step: float) -> Block:
        size, ink = self.type.body, self.blank_style.ink
        height = size * self.blank_style.height

        def draw(pen: Pen, x: float, y: float) -> None:
            starts = [x + at * step for at in range(len(pattern))]
            pen.lines([[(left + 0.4, y + height - 1), (left + step * 0.8, y + height - 1)] for left in starts], ink=ink)
            for left, letter in zip(starts, pattern, strict=True):
                if letter != "_":
                    pen.text(left + step * 0.4, y + height - size * 0.27 - 1, letter, size, True, align=0.5)

        return Block(height, draw)

    def bank(self, words: Sequence[str]) -> list[Block]:
        """Words in columns, each with a box to tick."""
        size, width = self.type.size(1.1), self.width
        widest = max(self.type.fonts.width(word, size) for word in words) + size * 2.1
        across = _evenly(len(words), int((width + size * 0.8) // widest))

        def tick(pen: Pen, x: float, y: float) -> None:
            pen.box(x + 0.4, y + size * 0.25, size * 0.8, size * 0.8, size * 0.12, stroke=QUIET)

        lines = (self.type.line(word, size, width=width - size * 1.3) for word in words)
        items = [beside([(0, Block(0, tick)), (size * 1.3, line)]) for line in lines]
        return in_rows(items, across, max(widest, width / max(across, 4)), size * 0.3)

    def clues(self, clues: Sequence[str]) -> list[Block]:
        """Numbered clues, each with a line for its answer if there is width for one."""
        size, width, items = self.type.body, self.width, []
        blank = min(size * 11, width * 0.3) if width > size * 25 else 0

        def answer_line(pen: Pen, x: float, y: float) -> None:
            if blank:
                pen.rule(x, y + size * 1.15, blank, ink=RULE)

        for number, clue in enumerate(clues, 1):
            lines = self.type.paragraph(clue, size, width - size * 2.4 - blank)
            item = stack(hanging(self.type.line(f"{number}.", size, True), size * 1.8, lines))
            items.append(spaced(size * 0.55, beside([(0, item), (width - blank, Block(0, answer_line))])))
        return items


class ColumnLayout(PromptLayout):
    """A word search's long list, which reads down each column, as an index does."""

    def rows(self, prompt: Prompt) -> list[Block]:
        """A note goes on its heading's line if there is room, which leaves more for the grid."""
        type_, (heading, *rest) = self.type, super().rows(prompt)
        used = type_.fonts.width(prompt.heading, type_.subhead, type_.fonts.title_weight(prompt.heading)) + type_.body
        if not (prompt.heading and prompt.note) or used + type_.fonts.width(prompt.note, type_.small) > self.width:
            return [heading, *rest]
        note = type_.line(prompt.note, type_.small, ink=QUIET, align=1, width=self.width)
        both = beside([(0, heading), (0, stack([Block(type_.subhead - type_.small), note]))])
        return [spaced(heading.space / 2, both, keep=True), *rest[1:]]

    def bank(self, words: Sequence[str]) -> list[Block]:
        size, width = self.type.size(1.05), self.width
        indent = size * 1.2
        widest = max(self.type.fonts.width(word, size) for word in words) + indent
        if widest > width:
            raise NoRoomError(max(words, key=len))
        across = _evenly(len(words), min(MOST_COLUMNS, int((width + size * 0.7) // (widest + size * 0.7))))
        down = -(-len(words) // across)
        step = min(width / across + size, (width - widest) / max(1, across - 1))

        def row(listed: Sequence[str]) -> Block:
            def draw(pen: Pen, x: float, y: float) -> None:
                starts = tuple((at * step, 0.0) for at in range(len(listed)))
                pen.box(x + 0.4, y + size * 0.27, size * 0.75, size * 0.75, stroke=QUIET, copies=starts)
                for (left, _), word in zip(starts, listed, strict=True):
                    pen.text(x + left + indent, y + size, word, size)

            return Block(size * 1.2, draw, size * (0.03 if size > 15 else 0.3))

        return [row(words[at::down]) for at in range(down)]

    def clues(self, clues: Sequence[str]) -> list[Block]:
        """In two columns, if each clue then still has one line, with room beside it for its answer."""
        size = self.type.body
        half = (self.width - size) / 2
        left = max((self.type.fonts.width(clue, size) for clue in clues), default=0) + size * 2.3
        if half - left < size * 5:
            return super().clues(clues)
        line = stack([Block(size * 1.15), rule(half - left, ink=RULE)])
        items = [
            beside(
                [(0, self.type.line(f"{number}.", size, True)), (size * 1.8, self.type.line(clue, size)), (left, line)]
            )
            for number, clue in enumerate(clues, 1)
        ]
        down = -(-len(items) // 2)
        return [row for at in range(down) for row in in_rows(items[at::down], 2, half + size, size * 0.45)]


class NotingLayout(PromptLayout):
    """Gives each letter to place a line, for the solver's notes on it."""

    def rows(self, prompt: Prompt) -> list[Block]:
        return super().rows(prompt._replace(note=prompt.to_note or prompt.note))

    def letters(self, letters: Sequence[str]) -> list[Block]:
        size = self.type.body
        pitch = max(tiles.smallest_pitch(self.type), size * 1.8)
        across = _evenly(len(letters), int((self.width + size) // (pitch + max(NOTE_LINE, size * 4) + size)))
        step = (self.width + size) / across
        line = stack([Block(pitch * 0.85), rule(step - size - pitch, ink=RULE)])
        items = [
            beside([(0, tiles.grid([[letter]], pitch, self.type, inks=tiles.FAINT)), (pitch, line)])
            for letter in letters
        ]
        return in_rows(items, across, step, pitch * 0.15)


def _evenly(count: int, most: int) -> int:
    """How many items to put in a row, up to `most`, so that the rows are of about one length."""
    rows = -(-count // max(1, most))
    return -(-count // rows)


def prompt_rows(view: View, prompt: Prompt, width: float, type_: Type) -> list[Block]:
    layout = ColumnLayout if view.in_lines else PromptLayout
    return layout(width, type_).rows(prompt)


def prompts(view: View, asked: Sequence[Prompt], width: float, type_: Type) -> Block | None:
    blocks = [row for prompt in asked for row in prompt_rows(view, prompt, width, type_)]
    return stack(blocks) if blocks else None
