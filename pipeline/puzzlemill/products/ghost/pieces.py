"""What Ghost's pages share: their names, letter tiles and words to steer for."""

from collections.abc import Mapping
from string import ascii_uppercase

from puzzlemill.ghost.analysis import Analysis, RatedMove
from puzzlemill.ghost.line import Line
from puzzlemill.render.blocks import Block, Span, Type, hanging, rule, spaced, stack
from puzzlemill.render.pen import BLACK, QUIET, WHITE, Pen

BOTH = "°"
FADED = 0.42  # the other player's letters
INDENT = 1.9  # of the words beside a tile, in ems
Words = list[list[Span]]


def title_of(analysis: Analysis) -> str:
    if analysis.players > 2:
        return analysis.say(f"title_{analysis.players}_players")
    return analysis.say(f"title_{analysis.solution.variant}")


def holds_for(analysis: Analysis, name: str) -> str:
    """The text of that name, which says what word list the sheet is for."""
    listed = analysis.say("list_and_size", list=analysis.printed_name, count=analysis.solution.words.size)
    return analysis.say(name, list=listed, min_length=analysis.min_length)


def spelling_notes(analysis: Analysis) -> list[str]:
    """How the list's language spells its special letters, since the players have to agree on it."""
    language = analysis.words_language
    notes = [analysis.say("letters_kept", letters=letter) for letter in language.keep_letters]
    if language.spell_as:
        once_each: dict[str, str] = {}  # ß and its capital are one letter to a reader
        for letter, tiles in language.spell_as.items():
            once_each.setdefault(letter.lower(), f"{letter}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{tiles}")
        notes.append(analysis.say("letters_spelt_out", letters=", ".join(once_each.values())))
    return notes


def alphabet(analysis: Analysis) -> str:
    """Every letter of the word list in its language's order, including those that begin no word."""
    language, letters = analysis.words_language, analysis.solution.words.letters
    usual = ascii_uppercase + language.keep_letters
    return "".join(sorted(usual if set(letters) <= set(usual) else letters, key=language.sort_key))


def plain(text: str, bold: bool = False, ink: float = BLACK) -> Words:
    """A no-break space, as French has before a colon, does not part two words."""
    return [[Span(word, bold, ink)] for word in text.split(" ") if word]


def label(parts: list[str], ink: float = BLACK) -> Words:
    """A text's parts, with every second one in bold and the others in `ink`."""
    return [word for at, part in enumerate(parts) for word in (plain(part, True) if at % 2 else plain(part, ink=ink))]


def steering(analysis: Analysis, line: Line) -> Words:
    """Words to steer for, with the owner's letters in bold, and a wide space after each."""
    own = (len(line.fragment) - 1) % 2
    shown = (analysis.printable(word, line) for word in line.sheet)
    return [
        [*(Span(letter, at % 2 == own, BLACK if at % 2 == own else FADED) for at, letter in enumerate(word)), Span(" ")]
        for word in shown
    ]


def escape_words(
    analysis: Analysis, type_: Type, escapes: Mapping[str, str], width: float, most: int | None = None
) -> Words:
    """An entry's escapes, or its first so many. A word that is blocked or too wide is described by its fragment."""
    say, room = analysis.say, width - type_.body * INDENT
    described = "escape_beginning" if analysis.solution.variant == "ghost" else "escape_within"

    def fits(text: str) -> bool:
        return type_.fonts.width(text, type_.body) <= room

    texts = {
        word if analysis.printable(word) == word and fits(word) else say(described, fragment=fragment): None
        for fragment, word in escapes.items()
    }
    shown = list(texts)[:most]
    if not shown:
        return []
    if len(shown) < len(texts):
        shown.append(say("more_escapes", count=len(texts) - len(shown)))
    shown[0] = f"{say('escapes', count=len(texts))} {shown[0]}"
    # Each is one piece where it fits, so that no line ends in the label.
    return [[Span(piece, ink=QUIET)] for text in shown for piece in ([text] if fits(text) else text.split(" "))]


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


def subhead(type_: Type, parts: list[str], width: float) -> Block:
    lines = type_.words(label(parts, QUIET), type_.body, width, " ")
    return spaced(type_.body, stack([*lines, spaced(2, rule(width))]), keep=True)
