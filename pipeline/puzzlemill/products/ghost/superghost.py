"""What the first page and the card say for Superghost."""

import math

from puzzlemill.ghost.analysis import Opening
from puzzlemill.ghost.supersheet import Step, SuperSheet
from puzzlemill.products.ghost.cheat_sheet import CheatSheet
from puzzlemill.products.ghost.pieces import BOTH, INDENT, entry, label, plain, subhead
from puzzlemill.render.blocks import LEADING, Block, NoRoomError, beside, spaced, stack
from puzzlemill.render.pen import QUIET, TINT, Pen

MOST_ON_CARD = 12  # steps after one reply; a longer sheet is left to the page
PLACE = 11  # the least width for a step, in ems
ROWS_KEPT = 8  # a sheet up to this long is not parted between columns


class SuperghostSheet(CheatSheet):
    MARK_KEY = "super_mark_key"

    def how_to_use(self) -> str:
        return f"{self.who_wins()}\n{self.say('super_how_to_use')}"

    def card_key(self) -> str:
        return self.say("super_card_key")

    def lead(self, width: float) -> list[Block]:
        winners = [move.fragment for move in self.analysis.best_openings if move.wins]
        if self.analysis.super_opening is None:
            return super().lead(width)
        name = "super_best_opening" if len(winners) > 1 else "super_only_opening"
        letters = " ".join(sorted(winners, key=self.analysis.words_language.sort_key))
        return [subhead(self.type, self.say.parts(name, letters=letters), width), *self.openings(width)]

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        sheet = self.analysis.super_opening
        if sheet is None:
            return super().openings(width, brief)
        return self._sheet(sheet.first.play, "super_open", sheet, width, whole=True)

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        sheet = self.analysis.super_sheets.get(letter)
        if opening is None or sheet is None or opening.move.wins:
            return super()._reply(letter, opening, width, brief)
        return self._sheet(letter, "super_make", sheet, width, whole=not brief or len(sheet.steps) <= MOST_ON_CARD)

    def _sheet(self, letter: str, name: str, sheet: SuperSheet, width: float, whole: bool) -> list[Block]:
        words = label(self.say.parts(name, fragment=self._marked(sheet))) + plain(self._word(sheet.first), ink=QUIET)
        if len(sheet.steps) > MOST_ON_CARD:
            words += plain(self.say("steps" if whole else "steps_on_page", count=len(sheet.steps)), ink=QUIET)
        head = entry(self.type, letter, True, width, words)
        return self._with_steps(head, sheet, width) if whole else head

    def _marked(self, sheet: SuperSheet) -> str:
        """The sheet's first fragment, marked if the sheet wins under the second list too."""
        return sheet.first.play + (BOTH if self.analysis.super_holds_under_both(sheet) else "")

    def _with_steps(self, head: list[Block], sheet: SuperSheet, width: float) -> list[Block]:
        if not sheet.steps:
            return head
        rows = self._rows(sheet, width)
        is_short = len(rows) <= ROWS_KEPT
        return [
            *(spaced(block.space, block, keep=True) for block in head),
            *(spaced(0, row, keep=is_short and row is not rows[-1]) for row in rows),
        ]

    def _rows(self, sheet: SuperSheet, width: float) -> list[Block]:
        """Across and then down. A long step takes two places."""
        size, left = self.type.body, self.type.body * (INDENT - 1)
        across = max(1, int((width - left) // (size * PLACE)))
        pitch, used, rows = (width - left) / across, across, list[list[tuple[float, Block]]]()
        for faced, step in sheet.steps.items():
            block, length = self._step(faced, step, width - left)
            places = min(across, math.ceil((length + size * 0.3) / pitch))
            if used + places > across:
                rows.append([])
                used = 0
            rows[-1].append((left + used * pitch, block))
            used += places
        return [beside(row) for row in rows]

    def _word(self, step: Step) -> str:
        if self.analysis.printable(step.word) == step.word:
            return step.word.lower()
        # Only a vowel outside the fragment is hidden, as the reader may have to spell on.
        start, word = step.word.find(step.play), step.word.lower()
        outside = [at for at in range(len(word)) if not start <= at < start + len(step.play)]
        hidden = next((at for at in outside if word[at] in "aeiou"), outside[-1])
        return f"{word[:hidden]}*{word[hidden + 1 :]}"

    def _step(self, faced: str, step: Step, width: float) -> tuple[Block, float]:
        """One move and its width. The fragments line up, whichever end the letter goes on."""
        type_, size = self.type, self.type.body
        at_end, length = step.play.startswith(faced), type_.fonts.width(faced, size, True)
        letter, box = step.play[-1 if at_end else 0], size * 1.05
        letter_left = box + length + 0.5 if at_end else -0.5
        word_left = box + length + box * at_end + size * 0.3

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(x + letter_left, y + size * 0.12, box, size * 1.12, size * 0.15, TINT * 0.93)
            pen.text(x + letter_left + box / 2, y + size, letter, size, align=0.5)
            pen.text(x + box, y + size, faced, size, True)

        move, word = Block(size * LEADING, draw), self._word(step)
        (named,) = type_.words(plain(word, ink=QUIET), size, width - box)
        if (end := word_left + type_.fonts.width(word, size)) <= width:
            return beside([(0, move), (word_left, named)]), end
        if word_left > width + box:
            raise NoRoomError(step.word)
        return stack([move, beside([(box, named)])]), width
