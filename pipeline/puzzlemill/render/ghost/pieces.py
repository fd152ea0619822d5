"""What Ghost's pages share: their names, letter tiles and words to steer for."""

from puzzlemill.ghost.analysis import Analysis, RatedMove
from puzzlemill.render.layout.blocks import Block, Span
from puzzlemill.render.layout.pen import BLACK, WHITE, Pen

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
