"""The row that names a table's columns."""

import re

from puzzlemill.words.reader.entries import QUOTES, content, is_sentence, most
from puzzlemill.words.reader.found import Row

NUMBERED = re.compile(
    r"(?:(?:spelling|autumn|spring|summer|fall) (?:\d,? )?)?(?:week|list|unit|lesson|set|group) ?\d+[a-z]?"
    r"(?: words| spellings)?(?: ?[:(–—-].*)?",
    re.I,
)
WORD_HEAD = re.compile(
    r"(?:(?:spelling|hidden|vocabulary|the) )?(?:words?|word ?list|terms?|answers?|spellings?|vocabulary|vocab"
    r"|palabras?|wort|wörter|mots?|слов[оа])(?: ?\d+)?",
    re.I,
)
CLUE_HEAD = re.compile(r"clues?|hints?|definitions?|meanings?|descriptions?|pistas?|hinweise?|indices?", re.I)
GROUP_HEAD = re.compile(r"(week|list|unit|lesson|set|group)(?: ?(?:no\.?|number|name|#))?", re.I)
_COUNT_HEAD = re.compile(r"count|freq|frequency|rank", re.I)
_UNNAMED = re.compile(r"Unnamed: \d+|(?:Column|Field) ?\d+", re.I)


def heads_of(row: Row) -> list[str]:
    return [cell.strip(QUOTES + ":*") for cell in row.cells]


def names_words(head: str) -> bool:
    return bool(WORD_HEAD.fullmatch(head) or NUMBERED.fullmatch(head))


def is_placeholder(row: Row) -> bool:
    """The names that a program gives to columns that have none."""
    return all(map(_UNNAMED.fullmatch, filter(None, row.cells)))


def is_header(rows: list[Row], is_table: bool) -> bool:
    """Whether the first row names a column of words."""
    heads = list(filter(None, heads_of(rows[0])))
    if not any(map(names_words, heads)):
        return len(rows) > 1 and len(heads) == 2 and bool(CLUE_HEAD.fullmatch(heads[1]))
    if len(rows) < 2:
        return is_table or any(map(CLUE_HEAD.fullmatch, heads))
    if len(heads) > 1:
        named = sum(bool(names_words(head) or CLUE_HEAD.fullmatch(head)) for head in heads)
        is_pair = len(heads) == 2 and any(GROUP_HEAD.fullmatch(head) or _COUNT_HEAD.fullmatch(head) for head in heads)
        return named > 1 or is_pair or is_table or len(content(rows[1])) < len(heads)
    if " " in heads[0] or NUMBERED.fullmatch(heads[0]):
        return False  # a title, with perhaps a header under it
    # WORD at the top of a plain list is a word, unless it is set apart from the others.
    below = rows[1].cells[-1]
    unlike = (heads[0].istitle(), heads[0].isupper()) != (below.istitle(), below.isupper())
    return is_table or unlike or len(rows[1].cells) > 1


def titles_lists(rows: list[Row]) -> bool:
    """Whether the first row has titles, such as "Long a" and "Long o", over columns of words."""
    heads = content(rows[0])
    if len(heads) < 2 or len(rows) < 3 or any(len(row.cells) > len(rows[0].cells) for row in rows):
        return False
    below = [cell for row in rows[1:] for cell in content(row)]
    if not most(len(content(row)) > 1 for row in rows[1:3]) or any(map(is_sentence, below)):
        return False
    if not all(head[0].isupper() for head in heads):
        return False
    if all(" " in head for head in heads) and not most((" " in cell for cell in below), 0.2):
        return True
    # Two such columns could be words and their clues: English and French.
    return len(heads) > 2 and most((cell.islower() for cell in below), 0.8)
