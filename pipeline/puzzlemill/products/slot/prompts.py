"""The book's prompts, set closer: a slot runs its lists on as text, and has no lines for answers."""

from collections.abc import Sequence

from puzzlemill.kinds.view import lowered
from puzzlemill.products.slot.text import lines_of, text_of
from puzzlemill.render.blocks import Block, Span, hanging, words_of
from puzzlemill.render.pen import BLACK
from puzzlemill.render.prompts import BlankStyle, PromptLayout


class ClosePromptLayout(PromptLayout):
    blank_style = BlankStyle(1.15, 0.8, 1.55, 1.2, BLACK)

    def heading(self, text: str) -> Block:
        return text_of(words_of(text, True), self.type.body, self.width, self.type)

    def note(self, text: str) -> Block:
        return text_of(words_of(text), self.type.body, self.width, self.type)

    def letters(self, letters: Sequence[str]) -> list[Block]:
        if self.type.lower:
            return self.bank([lowered(letter) for letter in letters])
        return self.bank(["Qu" if letter == "QU" else letter for letter in letters])

    def bank(self, words: Sequence[str]) -> list[Block]:
        return lines_of([[Span(word)] for word in words], self.type.body, self.width, self.type, "   ")

    def clues(self, clues: Sequence[str]) -> list[Block]:
        size, lines = self.type.body, []
        indent = self.type.fonts.width(f"{len(clues)}.", size, True) + size * 0.5
        for number, clue in enumerate(clues, 1):
            text = lines_of(words_of(clue), size, self.width - indent, self.type)
            lines += hanging(self.heading(f"{number}."), indent, text)
        return lines
