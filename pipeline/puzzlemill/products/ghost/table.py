"""The page and the pocket card for a table of three or more."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from puzzlemill.ghost.analysis import Analysis
from puzzlemill.ghost.seat_sheets import WHOLE_SEATS, Advice, masked_for_reader
from puzzlemill.products.ghost.pieces import FADED, Words, holds_for, key_tile, label, plain, spelling_notes, title_of
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, hanging, rule, spaced, stack
from puzzlemill.render.pages import Document, Page, fill_columns, heading
from puzzlemill.render.pen import BLACK, INCH, QUIET, RULE, Pen


def _percent(chance: float) -> str:
    """A chance as a percentage, rounded down so that it is never overstated."""
    return str(int(round(chance * 100, 4)))


def losing_lengths(analysis: Analysis, seat: int) -> str:
    """The first few lengths of word whose last letter falls to a seat."""
    first = analysis.min_length + (seat - analysis.min_length) % analysis.players
    return f"{first}, {first + analysis.players}, {first + 2 * analysis.players}…"


class _Seats:
    """Each seat's heading and words, at one size of type."""

    def __init__(self, analysis: Analysis, type_: Type, brief: bool = False) -> None:
        self.analysis, self.sheets, self.players = analysis, analysis.seat_sheets, analysis.players
        self.type, self.size, self.brief, self.say = type_, type_.body, brief, analysis.say

    def _in_order(self, letters: Iterable[str]) -> list[str]:
        return sorted(letters, key=self.analysis.words_language.sort_key)

    def _of_seat(self, seat: int) -> list[Advice]:
        return sorted(self.sheets.by_seat[seat], key=lambda one: self.analysis.words_language.sort_key(one.fragment))

    def _word(self, word: str, advice: Advice) -> list[Span]:
        if self.analysis.printable(word) != word:
            word = masked_for_reader(word, advice, self.players)
        own = range(len(advice.fragment), len(word), self.players)
        return [Span(letter, at in own, BLACK if at in own else FADED) for at, letter in enumerate(word)]

    def _advice(self, advice: Advice) -> Words:
        if not advice.words:
            return [[Span(self.say("bluff" if advice.fragment else "bluff_any_letter", fragment=advice.fragment))]]
        words, roomy = [self._word(word, advice) for word in advice.words], len(advice.fragment) < 2 and not self.brief
        if not advice.safe:
            odds = advice.odds.values() if roomy else [min(advice.odds.values())]
            words += plain(self.say("chances", chances="/".join(map(_percent, odds))) + ")")
            words[0].insert(0, Span("("))
        others = [
            letter for letter in self._in_order(advice.safe_letters) if letter != advice.letter or not advice.safe
        ]
        if roomy and others:
            words += [
                [Span(self.say("also_safe" if advice.safe else "safe"), ink=QUIET)],
                *([Span(line, ink=QUIET)] for line in wrap(" ".join(others), 12)),
            ]
        return words

    def _row(self, letter: str, advice: list[Advice], width: float) -> list[Block]:
        indent = self.size * 1.75
        words = [word for one in advice for word in self._advice(one)]
        tile = key_tile(letter, max(self.type.floor, self.size * 0.92), any(one.safe for one in advice))
        first, *rest = hanging(tile, indent, self.type.words(words, self.size, width - indent))
        together = len(advice) == 1 and len(rest) < 8  # one fragment's words are not parted between columns
        lines = enumerate([first, *rest])
        return [spaced(0 if at else self.size * 0.2, line, together and at < len(rest)) for at, line in lines]

    def head(self, seat: int, width: float) -> Block:
        lengths = losing_lengths(self.analysis, seat)
        words = label(self.say.parts("seat_brief" if self.brief else "seat", seat=seat, lengths=lengths))
        lines = self.type.words(words, self.size * (1 if self.brief else 1.15), width, " ")
        return spaced(self.size * 0.9, stack([*lines, spaced(1, rule(width)), Block(self.size * 0.2)]), keep=True)

    def rows(self, seat: int, width: float) -> list[Block]:
        advice = self._of_seat(seat)
        if not advice:
            return self.type.paragraph(self.say("seat_has_no_words"), self.size, width, ink=QUIET)
        if seat == 1:
            return self.type.words(self._advice(advice[0]), self.size, width)
        groups = groupby(advice, lambda one: one.fragment[0])
        return [block for letter, group in groups for block in self._row(letter, list(group), width)]

    def section(self, seat: int, width: float) -> list[Block]:
        return [self.head(seat, width), *self.rows(seat, width)]

    def second_seat(self, width: float) -> list[Block]:
        """The second seat's entries, in narrow columns as they are short."""
        count = max(1, int(width // (self.size * 17)))
        step = (width + self.size) / count
        entries = [stack(self._row(one.fragment, [one], step - self.size)) for one in self._of_seat(2)]
        return [self.head(2, width), *in_columns([spaced(self.size * 0.2, one) for one in entries], count, step)]

    def continued(self, seat: int, width: float) -> list[Block]:
        """Give each block a heading that names its seat, to print if the block opens a column."""
        again = self.type.line(self.say("seat_continued", seat=seat), self.size, True)
        return [self.head(seat, width), *(replace(row, resume=again) for row in self.rows(seat, width))]


def in_columns(blocks: list[Block], count: int, step: float) -> list[Block]:
    """Columns as level as they can be."""
    if count == 1 or not blocks:
        return blocks
    total = int(stack(blocks).height)
    trials = (fill_columns(blocks, 0, count, height) for height in range(total // count, total + 4, 2))
    columns = next(columns for columns, end in trials if end == len(blocks))
    return [beside([(at * step, stack(column)) for at, column in enumerate(columns)])]


def _columns(document: Document) -> int:
    return 2 if document.frame.width > document.type.body * 36 else 1


def _first_page(document: Document, seats: _Seats, anchor: str) -> None:
    analysis, type_, width, title = seats.analysis, seats.type, document.frame.width, title_of(seats.analysis)
    how = f"{seats.say('seats_rules', min_length=analysis.min_length)} {seats.say('seats_how_to_use')}"
    if seats.players > WHOLE_SEATS:
        how += " " + seats.say("later_seats_follow")
    notice = " ".join([holds_for(analysis, "seats_hold_for"), *spelling_notes(analysis)])
    top = [
        heading(title, width, document.type),
        stack(spaced(line.space / 2, line) for line in type_.paragraph(how, type_.body, width)),
        spaced(3, stack(type_.paragraph(notice, type_.small, width, True))),
        stack(type_.paragraph(analysis.credit, type_.size(0.6), width, ink=QUIET)),
        Block(type_.body * 0.7),
    ]
    upper = [*seats.section(1, width), *seats.second_seat(width), seats.head(3, width)]
    head = stack([stack(top), stack(upper)])
    if head.height < document.frame.height * 0.8:
        columns = _columns(document)
        document.flow(seats.rows(3, document.column_width(columns)), title, columns, replace(head, anchor=anchor))
    else:
        blocks = [block for seat in range(1, WHOLE_SEATS + 1) for block in seats.continued(seat, width)]
        document.flow(blocks, title, head=replace(stack(top), anchor=anchor))


def _later_page(document: Document, seats: _Seats, anchor: str) -> None:
    type_, width = seats.type, document.frame.width
    top = [
        heading(seats.say("later_seats_title"), width, document.type),
        *type_.paragraph(seats.say("later_seats_how_to_use"), type_.body, width),
        Block(type_.body),
    ]
    columns, later = _columns(document), range(WHOLE_SEATS + 1, seats.players + 1)
    blocks = [block for seat in later for block in seats.continued(seat, document.column_width(columns))]
    document.flow(blocks, title_of(seats.analysis), columns, replace(stack(top), anchor=anchor))


def add_table_pages(document: Document, analysis: Analysis, anchor: str) -> None:
    """Add the seats' sheets, each in the largest type that fits one page, or else on more pages."""
    parts = (
        [(_first_page, anchor), (_later_page, "later")] if analysis.players > WHOLE_SEATS else [(_first_page, anchor)]
    )
    for add, name in parts:
        for ratio in (1, 0.9, 0.85, 0.8, 0.77, 0.72, 0.68, 0.64):
            trial = Document(document.frame, document.type)
            with contextlib.suppress(NoRoomError):
                add(trial, _Seats(analysis, document.type.scaled(ratio)), name)
            if len(trial.pages) == 1:
                document.add(trial.pages[0])
                break
        else:
            add(document, _Seats(analysis, document.type.scaled(0.8)), name)


def _card_blocks(seats: _Seats, whole: int, width: float) -> list[Block]:
    """The card's text. Only the first `whole` seats have their words listed."""
    analysis, type_ = seats.analysis, seats.type
    return [
        type_.title(title_of(analysis), 11, width, 30),
        *type_.paragraph(seats.say("seats_card_key"), 7, width),
        *type_.paragraph(holds_for(analysis, "card_holds_for"), 7, width, ink=QUIET),
        *(block for seat in range(1, whole + 1) for block in seats.continued(seat, width)),
        *(replace(seats.head(seat, width), keep=False) for seat in range(whole + 1, seats.players + 1)),
    ]


def _card_panels(seats: _Seats, width: float, most: float) -> tuple[float, list[list[Block]]]:
    """The least height that holds them, and up to eight panels. For want of room, later seats lose their words."""
    for whole in range(WHOLE_SEATS, 0, -1):
        with contextlib.suppress(NoRoomError):
            blocks = _card_blocks(seats, whole, width)
            for height in range(int(2.2 * INCH), int(most), 3):
                panels, end = fill_columns(blocks, 0, 8, height)
                if end == len(blocks):
                    return height, panels
    return 0, []


def add_table_card(document: Document, analysis: Analysis) -> None:
    """Four panels on each side, once it is folded in half. Words too long for any card leave the page out."""
    type_, width, pad = document.type, document.frame.width, 6
    note = analysis.say("seats_card_folding")
    top = stack([heading(analysis.say("card_title"), width, type_), *type_.paragraph(note, type_.body, width)])
    panel, room = width / 4, (document.frame.height - top.height - 24) / 2
    height, columns = _card_panels(_Seats(analysis, Type(type_.fonts, 7), brief=True), panel - 2 * pad, room - 2 * pad)
    if not columns:
        return
    half = height + 2 * pad

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.5, y, width - 1, 2 * half, 6, stroke=BLACK)
        folds = [[(x + panel * fold, y), (x + panel * fold, y + 2 * half)] for fold in (1, 2, 3)]
        pen.lines([*folds, [(x, y + half), (x + width, y + half)]], 1, RULE, dash="0 3")
        for at, column in enumerate(columns):
            stack(column).draw(pen, x + at % 4 * panel + pad, y + at // 4 * half + pad)

    document.add(Page(stack([top, spaced(24, Block(2 * half, draw))]), ["card"], title_of(analysis)))
