"""Everyday sheets for three or more: a page to learn, tables to look lines up in, and what the card says."""

import contextlib
from dataclasses import replace

from puzzlemill.ghost.analysis import Analysis
from puzzlemill.ghost.everyday_seats import SeatLine
from puzzlemill.ghost.seat_sheets import WHOLE_SEATS
from puzzlemill.products.ghost.pieces import FADED, Words, holds_for, key_tile, label, spelling_notes, subhead, title_of
from puzzlemill.products.ghost.table import in_columns, losing_lengths
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, hanging, rule, spaced, stack
from puzzlemill.render.pages import Document, heading
from puzzlemill.render.pen import BLACK, QUIET, RULE

RULES_OF_THUMB = ("seat", "count", "short", "stuck")
COLUMN = 14  # the least width of a column of lines, in ems


class _Lines:
    """Seats' headings and lines, at one size of type."""

    def __init__(self, analysis: Analysis, type_: Type) -> None:
        self.analysis, self.type, self.size, self.say = analysis, type_, type_.body, analysis.say

    def head(self, seat: int, width: float, name: str = "seat") -> Block:
        words = label(self.say.parts(name, seat=seat, lengths=losing_lengths(self.analysis, seat)))
        rows = self.type.words(words, self.size, width, " ")
        return spaced(self.size, stack([*rows, spaced(2, rule(width, ink=RULE))]), keep=True)

    def _words(self, line: SeatLine) -> Words:
        words = []
        for word in line.words:
            own = range(len(line.fragment), len(word), self.analysis.players)
            words.append([Span(letter, at in own, BLACK if at in own else FADED) for at, letter in enumerate(word)])
        if not line.safe:
            # Rounded down, and never to 10 in 10, so that a chance is not overstated.
            words.append([Span(self.say("table_odds", count=min(9, int(round(line.odds * 10, 4)))))])
        return words

    def _escapes(self, line: SeatLine, width: float) -> Words:
        """Only the start of an escape's word matters, so one that is blocked or too wide is cut short."""
        shown = [self.say("table_escapes")] if line.escapes else []
        for fragment, word in line.escapes.items():
            whole = self.analysis.printable(word) == word and self.type.fonts.width(word, self.type.small) <= width
            shown.append(word if whole else f"{self.analysis.printable(fragment)}…")
        return [[Span(text, ink=QUIET)] for text in shown]

    def entries(self, lines: list[SeatLine], width: float, escapes: bool = False) -> list[Block]:
        """For each line: the letters so far, a tile with the letter to add, and the words."""
        type_, size, entries = self.type, self.size, []
        opening = self.say("table_open")
        faced = {line.fragment: f"{line.fragment} + " if line.fragment else f"{opening} " for line in lines}
        before = max((type_.fonts.width(text, size, True) for text in faced.values()), default=0)
        indent = before + size * 1.8
        for line in sorted(lines, key=lambda line: self.analysis.words_language.sort_key(line.fragment)):
            letters = type_.line(faced[line.fragment], size, True, align=1, width=before)
            move = beside([(0, letters), (before, key_tile(line.letter, size, line.safe))])
            rows = type_.words(self._words(line), size, width - indent)
            if escapes:
                rows += type_.words(self._escapes(line, width - indent), type_.small, width - indent, " ")
            entries.append(spaced(size * 0.35, stack(hanging(move, indent, rows))))
        return entries

    def to_learn(self, seat: int, width: float, name: str = "seat") -> list[Block]:
        """A seat's heading and its lines, in as many columns as there is room for."""
        lines = self.analysis.everyday_seats.to_learn[seat]
        if not lines:
            advice = stack(self.type.paragraph(self.say("table_count_only"), self.size, width))
            return [self.head(seat, width, name), spaced(self.size * 0.35, advice)]
        count = min(len(lines), max(1, int(width // (self.size * COLUMN))))
        step = (width + self.size) / count
        columns = in_columns(self.entries(lines, step - self.size), count, step)
        return [self.head(seat, width, name), *(spaced(self.size * 0.35, block) for block in columns)]

    def table(self, seat: int, width: float) -> list[Block]:
        everyday, blocks = self.analysis.everyday_seats, [self.head(seat, width, "seat_brief")]
        if 1 < seat <= WHOLE_SEATS:
            faced = everyday.seats[seat].first_turns
            safe = sum(bool(everyday.seats[seat].safe_letters(fragment)) for fragment in faced)
            note = self.type.paragraph(self.say("table_safe_after", safe=safe, all=len(faced)), self.size, width)
            blocks.append(spaced(self.size * 0.3, stack(note), keep=True))
        again = self.type.line(self.say("seat_continued", seat=seat), self.size, True)
        entries = [replace(entry, resume=again) for entry in self.entries(everyday.tables[seat], width, escapes=True)]
        return blocks + (entries or self.type.paragraph(self.say("seat_has_no_words"), self.size, width))


def _rules_of_thumb(analysis: Analysis, type_: Type, width: float) -> list[Block]:
    size, blocks = type_.body, [subhead(type_, analysis.say.parts("table_thumb_title"), width)]
    for number, name in enumerate(RULES_OF_THUMB, 1):
        rows = type_.words(label(analysis.say.parts(f"table_thumb_{name}")), size, width - size * 1.4, " ")
        blocks.append(spaced(size * 0.35, stack(hanging(type_.line(f"{number}.", size), size * 1.4, rows))))
    return blocks


def _add_at_size(document: Document, analysis: Analysis, type_: Type, anchor: str) -> None:
    say, width, size, lines = analysis.say, document.frame.width, type_.body, _Lines(analysis, type_)
    unhelped, helped = analysis.everyday_seats.gain
    gain = label(say.parts("table_gain", helped=helped.percent, unhelped=unhelped.percent))
    notes = [say("table_gain_source", rounds=helped.rounds), holds_for(analysis, "seats_hold_for")]
    small_print = " ".join([*notes, analysis.credit])
    rules = " ".join([say("rules_ghost", min_length=analysis.min_length), *spelling_notes(analysis)])
    blocks = [
        *type_.paragraph(rules, size, width),
        spaced(size * 0.6, stack(type_.words(gain, size, width, " "))),
        *_rules_of_thumb(analysis, type_, width),
        subhead(type_, say.parts("table_learn_title"), width),
        *type_.paragraph(say("table_learn_key"), size, width),
        *(block for seat in range(1, analysis.players + 1) for block in lines.to_learn(seat, width)),
        spaced(size * 1.2, stack(type_.paragraph(small_print, type_.size(0.7), width, ink=QUIET))),
    ]
    title = title_of(analysis)
    document.flow(blocks, title, head=replace(heading(title, width, document.type), anchor=anchor))


def add_lines_to_look_up(document: Document, analysis: Analysis) -> None:
    say, width, lines = analysis.say, document.frame.width, _Lines(analysis, document.type.scaled(0.8))
    key = say("table_lines_key")
    if analysis.players > WHOLE_SEATS:
        key += " " + say("table_lines_later")
    top = [
        heading(say("table_lines_title"), width, document.type),
        stack(lines.type.paragraph(key, lines.size, width)),
        Block(lines.size),
    ]
    # A word too wide for a narrow column may fit a wider one.
    for columns in range(max(1, int(width // (lines.size * (COLUMN + 4)))), 0, -1):
        try:
            seats = range(1, analysis.players + 1)
            blocks = [block for seat in seats for block in lines.table(seat, document.column_width(columns))]
        except NoRoomError:
            if columns == 1:
                raise
        else:
            document.flow(blocks, title_of(analysis), columns, replace(stack(top), anchor="lines"))
            return


def add_page_to_learn(document: Document, analysis: Analysis, anchor: str) -> None:
    """Add the page to learn, in the largest type that fits one page or else on more."""
    for ratio in (1.1, 1.05, 1, 0.95, 0.9, 0.85, 0.8):
        trial = Document(document.frame, document.type)
        with contextlib.suppress(NoRoomError):
            _add_at_size(trial, analysis, document.type.scaled(ratio), anchor)
        if len(trial.pages) == 1:
            document.add(trial.pages[0])
            break
    else:
        _add_at_size(document, analysis, document.type.scaled(0.9), anchor)


def card_blocks(analysis: Analysis, type_: Type, width: float) -> list[Block]:
    """The lines to learn, for a panel of the pocket card."""
    lines, key = _Lines(analysis, type_), f"{analysis.say('table_card_key')} {holds_for(analysis, 'card_holds_for')}"
    blocks = type_.paragraph(key, type_.body, width)
    for seat in range(1, analysis.players + 1):
        head, *rest = lines.to_learn(seat, width, "seat_brief")
        again = type_.line(analysis.say("seat_continued", seat=seat), type_.body, True)
        blocks += [head, *(replace(block, resume=again) for block in rest)]
    return blocks
