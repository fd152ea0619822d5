"""Rows under a header, which says what each column holds. A cell of a column of words is one entry."""

import re

from puzzlemill.errors import some
from puzzlemill.words.reader.asides import without_asides
from puzzlemill.words.reader.draft import Draft, Row
from puzzlemill.words.reader.marks import (
    CLUE_HEAD,
    GROUP_HEAD,
    NUMBER,
    NUMBERED,
    QUOTES,
    WEEK,
    WORD_HEAD,
    bare,
    content,
    entry,
    is_sentence,
    most,
    rank_of,
    title_in,
)
from puzzlemill.words.reader.table import GUARDED, OWN_HEADER, Entry, Unused


def _heads_of(row: Row) -> list[str]:
    return [cell.strip(QUOTES + ":*") for cell in row.cells]


def _names_words(head: str) -> bool:
    return bool(WORD_HEAD.fullmatch(head) or NUMBERED.fullmatch(head))


def is_header(rows: list[Row], is_table: bool) -> bool:
    """Whether the first row names a column of words."""
    heads = list(filter(None, _heads_of(rows[0])))
    if not any(map(_names_words, heads)):
        return len(rows) > 1 and len(heads) == 2 and bool(CLUE_HEAD.fullmatch(heads[1]))
    if len(rows) < 2:
        return is_table or any(map(CLUE_HEAD.fullmatch, heads))
    if len(heads) > 1:
        named = sum(bool(_names_words(head) or CLUE_HEAD.fullmatch(head)) for head in heads)
        is_pair = len(heads) == 2 and any(
            re.fullmatch(f"(?i){GROUP_HEAD.pattern}|count|freq|frequency|rank", head) for head in heads
        )
        return named > 1 or is_pair or is_table or len(content(rows[1].cells)) < len(heads)
    if " " in heads[0] or NUMBERED.fullmatch(heads[0]):
        return False  # a title, with perhaps a header under it
    # WORD at the top of a plain list is a word, unless it is set apart from the others.
    below = rows[1].cells[-1]
    return (
        is_table
        or (heads[0].istitle(), heads[0].isupper()) != (below.istitle(), below.isupper())
        or len(rows[1].cells) > 1
    )


def titles_lists(rows: list[Row]) -> bool:
    """Whether the first row has titles, such as "Long a" and "Long o", over columns of words."""
    heads = content(rows[0].cells)
    if len(heads) < 2 or len(rows) < 3 or not all(head[0].isupper() for head in heads):
        return False
    below = [cell for row in rows[1:] for cell in content(row.cells)]
    if any(len(row.cells) > len(rows[0].cells) for row in rows) or any(map(is_sentence, below)):
        return False
    are_phrases = all(" " in head for head in heads) and not most((" " in cell for cell in below), 0.2)
    # Two columns under single words could be words and their clues: English and French.
    stand_out = are_phrases or (len(heads) > 2 and most((cell.islower() for cell in below), 0.8))
    return stand_out and all(len(content(row.cells)) > 1 for row in rows[1:3])


def read_own(rows: list[Row], draft: Draft) -> None:
    """Read the rows that `as_csv` wrote."""
    draft.form = "from columns A, B and C"
    for row in rows:
        typed, clue, group, *more = (
            cell[1:] if cell[:1] == "'" and GUARDED.match(cell[1:]) else cell for cell in [*row.cells, "", ""]
        )
        if any(more):
            _refuse_wide(row, len(OWN_HEADER), draft)
        elif typed:
            draft.entries.append(Entry(row.line, group, typed, "", clue))


def _refuse_wide(row: Row, width: int, draft: Draft) -> None:
    why = f"this row has {len(row.cells)} cells, and the header has {width}. Put quotes round a cell that has a comma."
    draft.faults.append(Unused(row.line, row.typed, why))


def read_columns(header: Row, width: int, rows: list[Row], draft: Draft) -> None:
    """`width` counts the header's empty cells too. If it names no column of words, each of its titles is a list's."""
    heads = _heads_of(header)
    clues = [at for at, head in enumerate(heads) if CLUE_HEAD.fullmatch(head)]
    words = [at for at, head in enumerate(heads) if _names_words(head)]
    words = words or [
        at
        for at, head in enumerate(heads)
        if head and at not in clues and any(content(row.cells[at : at + 1]) for row in rows)
    ]
    groups = [at for at, head in enumerate(heads) if GROUP_HEAD.fullmatch(head) and at not in words][:1]
    clue_at = dict(zip(words, clues if len(clues) == len(words) else clues[:1] * len(words), strict=False))
    used = sorted({*words, *clue_at.values(), *groups})
    letters = [chr(ord("A") + at) if at < 26 else str(at + 1) for at in used]
    draft.form = f"from column{'s' if len(used) > 1 else ''} " + re.sub(r", (\w+)$", r" and \1", some(letters, 8))
    others = [head for at, head in enumerate(heads) if head.strip("#") and at not in used]
    if others := others + ["with no name"] * any(content(row.cells[len(heads) : width]) for row in rows):
        draft.warn(f"did not use the columns {some(others)}.")
    titles = {at: "" if len(words) == 1 or WORD_HEAD.fullmatch(heads[at]) else heads[at] for at in words}
    # A row of one cell, with no place for the others, may lie outside the table: a footer, say.
    is_loose = len(words) == 1 and most(len(content(row.cells)) > 1 for row in rows)
    marked = [
        row._replace(is_word=len(row.cells) > 1 or (row.typed != row.text and not row.text.endswith(".")))
        for row in rows
    ]
    wordless = []
    for row in without_asides(marked, draft) if is_loose else rows:
        cells = row.cells + [""] * width
        if (
            len(row.cells) > width
            and width - 1 in clue_at.values()
            and row.typed.endswith(", ".join(row.cells[width - 1 :]))
        ):
            cells[width - 1] = ", ".join(row.cells[width - 1 :])  # a comma and a space, in the last column's clue
        elif len(row.cells) > width:
            _refuse_wide(row, width, draft)
            continue
        if row.cells == header.cells:
            draft.skip(row.line, row.text, "a header")
            continue
        for at in filter(cells.__getitem__, groups):  # an empty cell carries on the group above, as a merged one does
            noun = GROUP_HEAD.sub(r"\1", heads[at]).capitalize()
            title = f"{noun} {cells[at].removesuffix('.0')}" if NUMBER.fullmatch(cells[at]) else cells[at]
            draft.headings.append((row.line, title, WEEK))
        if len(words) == 1 and not any(row.cells[:-1]) and rank_of(row.text):
            draft.take_heading(row.line, row.text)
        elif not any(cells[at] for at in words):
            wordless.append(row.line)
        else:
            for at in filter(cells.__getitem__, words):
                if len(words) > 1 and rank_of(cells[at]):
                    titles[at] = title_in(cells[at])
                    draft.skip(row.line, titles[at], "a heading")
                elif clue_at:
                    draft.entries.append(Entry(row.line, titles[at], bare(cells[at]), "", cells[clue_at[at]]))
                else:
                    draft.entries.append(entry(row.line, cells[at], group=titles[at]))
    if wordless:
        draft.warn(f"no word on line {some(wordless)}.")
