"""One entry: its bullet or number, its quote marks, and the clue or count after it."""

import re
from collections.abc import Iterable

from puzzlemill.words.reader.found import Entry, Row

MARKER = re.compile(
    r"^(?:[-*+>–—]\s+|[•◦▪‣·●○■□☐✓✔➢→\uf0a7\uf0b7]\s*|\[[ xX]?\]\s*|\(?\d+\s*[.):]\s*|\d+\s+(?:-\s+)?"
    r"|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]\s+|[-*](?=\w))+(?=\S)"
)
NUMBER = re.compile(r"[-+(#]?[$£€]?\d[\d.,'\s]*(?:[eE][-+]?\d+)?[%.)$£€]?")
CLUE_MARK = re.compile(r"\s[-–—=]\s|:\s|\s(?=\d[\d.,]*$)")
QUOTES = '"“”„«»'
LINKING_WORDS = frozenset(["a", "an", "the", "of", "to", "in", "is", "it", "that", "with"])
_BULLET = re.compile(r"[^\w\s]{1,3}|[a-z][.)]|o")
_ENDINGS = frozenset(["s", "es", "d", "ed", "ing", "ly", "er", "est", "ies", "ren"])


def split_clue(text: str) -> tuple[str, str]:
    """`owl - It hoots` as a word and its clue. A count after the word is dropped."""
    word, *rest = CLUE_MARK.split(text, maxsplit=1)
    return word, "" if not rest or NUMBER.fullmatch(rest[0]) else rest[0]


def entry(line: int, text: str, clue: str = "", group: str = "") -> Entry:
    if text.isalpha():
        return Entry(line, text, clue, group)
    text, inline = split_clue(MARKER.sub("", text))
    text = re.sub(r"^\*{0,2}([^*]+)\*{1,2}$", r"\1", text.strip(QUOTES + " ").rstrip(",;"))  # Markdown's bold
    if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’":
        text = text[1:-1]
    return Entry(line, text, clue or inline, group)


def content(row: Row) -> list[str]:
    """The cells that could be words or clues: not numbering, counts or bullets."""
    if len(row.cells) == 1:
        return [] if NUMBER.fullmatch(row.cells[0]) else row.cells
    return [cell for cell in row.cells if cell and not NUMBER.fullmatch(cell) and not _BULLET.fullmatch(cell)]


def is_sentence(text: str) -> bool:
    """More than a phrase such as `ice cream`."""
    words = text.lower().split()
    return len(words) > 2 or (len(words) == 2 and (words[0] in LINKING_WORDS or text[-1] in ".!?"))


def most(votes: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share are true."""
    cast = list(map(bool, votes))
    return sum(cast) > share * len(cast)


def written_out(text: str) -> list[str]:
    """The words that a school's list means by `sudden(ly)` or `happy/happiness`."""
    parts = [part.strip() for part in text.split("/")]
    if not all(parts) or _ENDINGS.intersection(map(str.lower, parts[1:])):
        return [text]
    words = []
    for part in parts:
        if optional := re.fullmatch(r"(\w*)\((\w+)\)(\w*)", part):
            words += [optional[1] + optional[3], "".join(optional.groups())]
        else:
            words.append(part)
    return words if all(words) else [text]
