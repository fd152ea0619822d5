"""What Ghost's pages share: their names, letter tiles and words to steer for."""

from puzzlemill.ghost.analysis import Analysis, RatedMove
from puzzlemill.ghost.line import Line
from puzzlemill.render.blocks import Block, Span, Type, hanging, rule, spaced, stack
from puzzlemill.render.pen import BLACK, QUIET, WHITE, Pen

BOTH = "°"
FADED = 0.42  # the other player's letters
INDENT = 1.9  # of the words beside a tile, in ems
NUMBERS = {3: "three", 4: "four", 5: "five", 6: "six"}
Words = list[list[Span]]


def title_of(analysis: Analysis) -> str:
    if analysis.players > 2:
        return f"Ghost for {NUMBERS[analysis.players]} players"
    return f"How to win at {analysis.solution.variant.capitalize()}"


def holds_for(analysis: Analysis) -> str:
    size = analysis.solution.words.size
    return f"{analysis.list_name} ({size:,} words), with words of {analysis.min_length} or more letters"


def alphabet(analysis: Analysis) -> str:
    """Every letter of the word list, including those that begin no word."""
    letters = analysis.solution.words.letters
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if letters.isascii() else letters


def plain(text: str, bold: bool = False, ink: float = BLACK) -> Words:
    return [[Span(word, bold, ink)] for word in text.split()]


def steering(analysis: Analysis, line: Line) -> Words:
    """Words to steer for, with the owner's letters in bold, and a wide space after each."""
    own = (len(line.fragment) - 1) % 2
    shown = (analysis.printable(word, line) for word in line.sheet)
    return [
        [*(Span(letter, at % 2 == own, BLACK if at % 2 == own else FADED) for at, letter in enumerate(word)), Span(" ")]
        for word in shown
    ]


def line_mark(analysis: Analysis, line: Line) -> str:
    return BOTH if analysis.holds_under_both(line) else ""


def named(move: RatedMove) -> str:
    """A move that has no sheet, marked if it wins under both lists."""
    return move.fragment + (BOTH if move.under_both else "")


def key_tile(letter: str, size: float, dark: bool = True) -> Block:
    side = size * 1.3

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.4, y, side, side, side * 0.17, BLACK if dark else None, BLACK)
        pen.capital(x + 0.4 + side / 2, y + side / 2, letter, size, WHITE if dark else BLACK)

    return Block(side, draw)


def entry(type_: Type, letter: str, dark: bool, width: float, *paragraphs: Words) -> list[Block]:
    """A tile, and words beside it. Only a long entry can be parted between columns."""
    size = type_.body
    indent = size * INDENT
    lines = [line for words in paragraphs for line in type_.words(words, size, width - indent, " ")]
    first, *rest = hanging(key_tile(letter, size, dark), indent, lines)
    return [
        spaced(size * 0.55, first, keep=bool(rest)),
        *(spaced(0, line, at < len(rest) - 1 < 12) for at, line in enumerate(rest)),
    ]


def subhead(type_: Type, text: str, remark: str, width: float) -> Block:
    lines = type_.words([*plain(text, True), *plain(remark, ink=QUIET)], type_.body, width, " ")
    return spaced(type_.body, stack([*lines, spaced(2, rule(width))]), keep=True)
