"""The Ghost page that a player takes to the table, and its pocket card."""

import contextlib
from dataclasses import replace

from puzzlemill.ghost.analysis import RANKING_SKILLS, Analysis, Opening, RatedMove
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, Type, beside, hanging, rule, spaced, stack
from puzzlemill.render.layout.pages import Document, Page, fill_columns, heading
from puzzlemill.render.layout.pen import BLACK, INCH, QUIET, RULE, WHITE, Pen

BOTH = "°"
FADED = 0.42  # the other player's letters


def title_of(analysis: Analysis) -> str:
    return f"How to win at {analysis.solution.variant.capitalize()}"


def holds_for(analysis: Analysis) -> str:
    size = analysis.solution.words.size
    return f"{analysis.list_name} ({size:,} words), with words of {analysis.min_length} or more letters"


def plain(text: str, bold: bool = False, ink: float = BLACK) -> list[list[Span]]:
    return [[Span(word, bold, ink)] for word in text.split()]


def steering(analysis: Analysis, move: RatedMove, words: list[str]) -> list[list[Span]]:
    """Words to steer for, with the owner's letters in bold."""
    own = (len(move.fragment) - 1) % 2
    return [
        [
            Span(letter, at % 2 == own, BLACK if at % 2 == own else FADED)
            for at, letter in enumerate(analysis.printable(word))
        ]
        for word in words
    ]


def both_mark(move: RatedMove) -> str:
    return BOTH if move.under_both else ""


def named(analysis: Analysis, move: RatedMove) -> str:
    return analysis.printable(move.fragment) + both_mark(move)


def key_tile(letter: str, size: float, dark: bool = True) -> Block:
    side = size * 1.3

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.4, y, side, side, side * 0.17, BLACK if dark else None, BLACK)
        pen.capital(x + 0.4 + side / 2, y + side / 2, letter, size, WHITE if dark else BLACK)

    return Block(side, draw)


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


def add_first_page(document: Document, analysis: Analysis, anchor: str = "appendix") -> None:
    """In the largest type that keeps it to one page, or on more pages if none does."""
    for ratio in (1.05, 1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65):
        type_, trial = document.type.scaled(ratio), Document(document.frame, document.type)
        with contextlib.suppress(NoRoomError):
            CheatSheet(analysis, type_).add(trial, anchor)
        if len(trial.pages) == 1:
            document.add(trial.pages[0])
            return
    CheatSheet(analysis, document.type.scaled(0.85)).add(document, anchor)


def add_pocket_card(document: Document, analysis: Analysis) -> None:
    """Four panels that fold up like a fan. Sheets too long for any card leave the page out."""
    type_, width = Type(document.type.fonts, 8), document.frame.width
    sheet, panel, pad = CheatSheet(analysis, type_), width / 4, 7
    inner = panel - 2 * pad
    notice = f"For {holds_for(analysis)}."
    if not sheet.either_end:
        notice += " Your letters are bold."
    try:
        blocks = [
            type_.title(title_of(analysis), 13, inner, 40),
            *type_.paragraph(notice, 7, inner, ink=QUIET),
            spaced(8, type_.line("Going first", 9, True), keep=True),
            *sheet.openings(inner, brief=True),
            spaced(8, type_.line("Going second", 9, True), keep=True),
            *sheet.replies(inner, brief=True),
        ]
    except NoRoomError:
        return
    top = stack(
        [
            heading("Pocket card", width, document.type),
            stack(
                document.type.paragraph(
                    "Cut along the solid line, and fold back and forth along the dotted ones.",
                    document.type.body,
                    width,
                )
            ),
        ]
    )
    room = document.frame.height - top.height - 24
    trials = (
        (height, *fill_columns(blocks, 0, 4, height - 2 * pad)) for height in range(int(2.4 * INCH), int(room), 6)
    )
    height, columns = next(((height, columns) for height, columns, end in trials if end == len(blocks)), (0, []))
    if not columns:
        return

    def outline(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.5, y, width - 1, height, 6, stroke=BLACK)
        pen.lines([[(x + panel * fold, y), (x + panel * fold, y + height)] for fold in (1, 2, 3)], 1, RULE, dash="0 3")

    card = beside(
        [
            (0, Block(height, outline)),
            *((at * panel + pad, stack([Block(pad), stack(column)])) for at, column in enumerate(columns)),
        ]
    )
    document.add(
        Page(
            stack([top, *[spaced(24, card)] * min(2, int((room + 24) // (height + 24)))]), ["card"], title_of(analysis)
        )
    )
