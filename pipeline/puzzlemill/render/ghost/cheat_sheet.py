"""The Ghost page that a player takes to the table, and its pocket card."""

from dataclasses import replace

from puzzlemill.ghost.analysis import RANKING_SKILLS, Analysis, Opening, RatedMove
from puzzlemill.render.ghost.pieces import BOTH, both_mark, holds_for, key_tile, named, plain, steering, title_of
from puzzlemill.render.layout.blocks import Block, Span, Type, hanging, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, heading
from puzzlemill.render.layout.pen import QUIET


class CheatSheet:
    def __init__(self, analysis: Analysis, type_: Type) -> None:
        self.analysis, self.type, self.size = analysis, type_, type_.body
        self.either_end = analysis.solution.variant == "superghost"

    def _entry(self, letter: str, dark: bool, words: list[list[Span]], width: float) -> list[Block]:
        indent = self.size * 1.9
        first, *rest = hanging(
            key_tile(letter, self.size, dark), indent, self.type.words(words, self.size, width - indent, " ")
        )
        return [
            spaced(self.size * 0.55, first, keep=bool(rest)),
            *(spaced(0, line, at < len(rest) - 1 < 4) for at, line in enumerate(rest)),
        ]

    def _advice(self, move: RatedMove, brief: bool) -> list[list[Span]]:
        analysis, words = self.analysis, move.sheets.get(self.analysis.kind, [])
        if move.wins and words:
            return [[*word, Span(" ")] for word in steering(analysis, move, words)]
        if move.wins and brief:
            return []
        advice = f"as in {analysis.printable(move.example)}"
        if not move.wins and not brief:
            advice += f"; it beats a middling player {move.chances[RANKING_SKILLS[0]]:.0%} of the time"
        return plain(advice, ink=QUIET)

    def opening(self, move: RatedMove, width: float, brief: bool = False) -> list[Block]:
        lead = plain(both_mark(move), True) if move.wins else plain("Best try,", True)
        advice = self._advice(move, brief)
        if not advice:
            advice = plain("wins")
        return self._entry(move.fragment, move.wins, lead + advice, width)

    def reply(self, opening: Opening, width: float, brief: bool = False) -> list[Block]:
        letter = opening.move.fragment
        if not opening.replies:
            return self._entry(letter, True, plain("is a word, so you have won."), width)
        best = opening.replies[0]
        if not best.wins:
            words = plain("Lost. Best try:") + plain(named(self.analysis, best), True) + self._advice(best, brief)
        elif self.either_end:
            words = plain(
                " ".join(named(self.analysis, move) for move in opening.winning_replies[: 4 if brief else None]), True
            )
            if not brief:
                words += plain(f"({best.fragment} as in {self.analysis.printable(best.example)})", ink=QUIET)
        else:
            verb = "" if brief else "Play "
            words = plain(f"{verb}{best.letter}{both_mark(best)}:", True) + self._advice(best, brief)
        return self._entry(letter, best.wins, words, width)

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        moves = [move for move in self.analysis.best_openings if move.wins]
        if not moves:
            moves = self.analysis.best_openings[:3]
        return [block for move in moves for block in self.opening(move, width, brief)]

    def replies(self, width: float, brief: bool = False) -> list[Block]:
        """An entry for each letter of the alphabet, even one that begins no word."""
        openings = {opening.move.fragment: opening for opening in self.analysis.openings}
        letters = self.analysis.solution.words.letters
        blocks = []
        for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if letters.isascii() else letters:
            none = plain("Challenge: it leads to no word.", ink=QUIET)
            blocks += (
                self.reply(openings[letter], width, brief)
                if letter in openings
                else self._entry(letter, True, none, width)
            )
        return blocks

    def _subhead(self, text: str, remark: str, width: float) -> Block:
        lines = self.type.words([*plain(text, True), *plain(remark, ink=QUIET)], self.size, width, " ")
        return spaced(self.size, stack([*lines, spaced(2, rule(width))]), keep=True)

    def add(self, document: Document, anchor: str) -> None:
        analysis, type_, width = self.analysis, self.type, document.frame.width
        where, leads = ("either end", "is part of") if self.either_end else ("the end", "begins")
        rules = (
            f"Take turns adding a letter to {where} of a fragment. "
            f"You lose if you complete a word of {analysis.min_length} or "
            f"more letters, or make a fragment that {leads} no such word. "
            f"With perfect play the {analysis.solution.winner()} player wins."
        )
        if not self.either_end:
            rules += " Steer for the words below. Your letters are the bold ones; "
            rules += "whatever the other player tries, one of the words will fit."
        notice = f"This holds only for the word list {holds_for(analysis)}. Another list can have other winning moves."
        if analysis.second_name:
            notice += f" A move marked {BOTH} also wins with {analysis.second_name}, though its words may differ."
        columns = 2 if width > self.size * 32 else 1
        first = "open with one of these" if analysis.solution.wins[0] else "every opening loses to perfect play"
        top = [
            heading(title_of(analysis), width, type_),
            stack(type_.paragraph(rules, self.size, width)),
            spaced(self.size * 0.5, stack(type_.paragraph(notice, type_.small, width, True))),
            stack(type_.paragraph(analysis.credit, type_.size(0.6), width, ink=QUIET)),
        ]
        going_first = [self._subhead("If you go first:", first, width), *self.openings(width)]
        going_second = self._subhead("If you go second:", "find their letter", width)
        head = stack([*top, *going_first, going_second, Block(self.size * 0.55)])
        if head.height < document.frame.height * 0.8:
            document.flow(
                self.replies(document.column_width(columns)), title_of(analysis), columns, replace(head, anchor=anchor)
            )
        else:
            document.flow(
                [*going_first, going_second, *self.replies(width)],
                title_of(analysis),
                1,
                replace(stack([*top, Block(self.size)]), anchor=anchor),
            )
