"""Rows under a header, which says what each column holds. A cell of a column of words is one entry."""

import re

from puzzlemill.errors import clipped, some
from puzzlemill.words.reader import marks
from puzzlemill.words.reader.asides import without_asides
from puzzlemill.words.reader.marks import CLUE_HEAD, GROUP_HEAD, NUMBERED, WORD_HEAD, content, most, rank_of
from puzzlemill.words.reader.table import GUARD, OWN_HEADER, Entry, Row, Table, Unused

_UNNAMED = re.compile(r"Unnamed: \d+|(?:Column|Field) ?\d+", re.I)  # as programs call columns that have no name
_OVER_WORDS = re.compile(f"{WORD_HEAD.pattern}|{NUMBERED.pattern}", re.I)
_BESIDE_WORDS = re.compile(f"{GROUP_HEAD.pattern}|{marks.EXAMPLE_HEAD.pattern}|count|freq|frequency|rank", re.I)


def _heads_of(row: Row) -> list[str]:
    return [cell.strip(marks.QUOTES + ":*") for cell in row.cells]


def take_header(rows: list[Row], table: Table) -> tuple[Row | None, list[Row]]:
    """Find the header among the first rows, and skip it and the titles above it. Return it, and the rows below."""
    are_titles = True
    for at, row in enumerate(rows[:6]):
        may_be_named = are_titles or len(row.cells) > 1
        is_named = may_be_named and _is_header(rows[at : at + 2], table.is_spreadsheet and are_titles)
        is_unnamed = all(map(_UNNAMED.fullmatch, filter(None, row.cells)))
        if is_named or (are_titles and (is_unnamed or _titles_lists(rows[at:]))):
            for title in rows[:at]:
                table.take_heading(title.line, title.typed)
            table.skip(row.line, row.text, "a header")
            if is_unnamed:
                return take_header(rows[at + 1 :], table)
            if not is_named:
                table.warn(f"took {some(content(row.cells))} for titles of columns. If not, add a row of titles.")
            return row, rows[at + 1 :]
        is_apart = " " in row.text or (rows[at + 1 :] and rows[at + 1].line > row.line + 1)
        are_titles &= len(content(row.cells)) < 2 and bool(rank_of(row.text) or (is_apart and not row.text.islower()))
    return None, rows


def _is_header(rows: list[Row], is_spreadsheet: bool) -> bool:
    heads, below = list(filter(None, _heads_of(rows[0]))), rows[-1].cells
    if sum(bool(_OVER_WORDS.fullmatch(head) or CLUE_HEAD.fullmatch(head)) for head in heads) > 1:
        return len(rows) > 1 or is_spreadsheet or any(map(CLUE_HEAD.fullmatch, heads))
    if not any(map(WORD_HEAD.fullmatch, heads)):
        return len(rows) > 1 and len(heads) == 2 and bool(CLUE_HEAD.fullmatch(heads[1]))
    if len(heads) > 1:
        is_over_numbers = len(content(below)) < len(heads) <= len(below)
        return is_spreadsheet or is_over_numbers or sum(not _BESIDE_WORDS.fullmatch(head) for head in heads) == 1
    # WORD at the top of a plain list is a word, unless it is set apart from the others.
    is_unlike = (heads[0].istitle(), heads[0].isupper()) != (below[-1].istitle(), below[-1].isupper())
    return " " not in heads[0] and (is_spreadsheet or is_unlike or len(below) > 1)


def _titles_lists(rows: list[Row]) -> bool:
    """Whether the first row has titles, such as "Long a" and "Long o", over columns of words."""
    heads = content(rows[0].cells)
    if len(heads) < 2 or len(rows) < 3 or not all(head[0].isupper() for head in heads):
        return False
    below = [cell for row in rows[1:] for cell in content(row.cells)]
    fits = all(len(row.cells) <= len(rows[0].cells) for row in rows) and not any(map(marks.is_sentence, below))
    are_phrases = all(" " in head for head in heads) and not most((" " in cell for cell in below), 0.2)
    # Two columns under single words could be words and their clues: English and French.
    stand_out = are_phrases or (len(heads) > 2 and most((cell.islower() for cell in below), 0.8))
    return fits and stand_out and all(len(content(row.cells)) > 1 for row in rows[1:3])


def read_columns(header: Row, width: int, rows: list[Row], table: Table) -> None:
    """`width` counts the header's empty cells too. If it names no column of words, each of its titles is a list's."""
    heads = _heads_of(header)
    filled = {at for row in rows for at, cell in enumerate(row.cells[:width]) if content([cell])}
    clues = [at for at, head in enumerate(heads) if CLUE_HEAD.fullmatch(head)]
    clues = clues or [at for at, head in enumerate(heads) if marks.EXAMPLE_HEAD.fullmatch(head)]
    words = [at for at, head in enumerate(heads) if _OVER_WORDS.fullmatch(head)]
    words = words or [at for at in range(len(heads)) if at in filled and at not in clues and (heads[at] or not clues)]
    groups = [at for at, head in enumerate(heads) if GROUP_HEAD.fullmatch(head) and at not in words][:1]
    clue_at = dict(zip(words, clues if len(clues) == len(words) else clues[:1] * len(words), strict=False))
    used = range(width) if header.cells == OWN_HEADER else sorted({*words, *clue_at.values(), *groups})
    letters = [chr(ord("A") + at) if at < 26 else str(at + 1) for at in range(width)]
    listed = re.sub(r", (\w+)$", r" and \1", some((letters[at] for at in used), 8))
    table.form = f"from columns {listed}" if len(used) > 1 else f"from column {listed}"
    if others := sorted(filled.difference(used)):
        table.warn(f"did not use the columns {some(''.join(heads[at : at + 1]) or letters[at] for at in others)}.")
    titles = {at: "" if len(words) == 1 or WORD_HEAD.fullmatch(heads[at]) else heads[at] for at in words}
    if len(words) == 1 and header.cells != OWN_HEADER and most(len(content(row.cells)) > 1 for row in rows):
        # A line with no place for the other cells may lie outside the table: a footer, say.
        rows = without_asides([row._replace(is_word=row.typed != row.cells[0]) for row in rows], table)
    for row in rows:
        cells, last = row.cells + [""] * width, ", ".join(row.cells[width - 1 :])
        if width - 1 in clue_at.values() and row.typed.endswith(last):  # a comma and a space are part of the last clue
            cells[width - 1 :] = [last]
        if any(cells[width:]):
            why = f"this row has {len(row.cells)} cells, and the header has {width}."
            table.faults.append(Unused(row.line, row.typed, f"{why} Put quote marks round a cell that has a comma."))
        elif header.cells == OWN_HEADER and cells[0]:
            typed, clue, group = (GUARD.sub("", cell) for cell in cells[:3])
            table.entries.append(Entry(row.line, group, typed, "", clue))
        elif row.cells == header.cells:
            table.skip(row.line, row.text, "a header")
        elif len(words) == 1 and not any(row.cells[:-1]) and rank_of(row.text):
            table.take_heading(row.line, row.text)
        else:
            for at in filter(cells.__getitem__, groups):  # an empty cell carries on the group above
                numbered = GROUP_HEAD.sub(r"\1 ", heads[at]).capitalize() + cells[at].removesuffix(".0")
                table.headings.append((row.line, cells[at] if content([cells[at]]) else numbered, marks.WEEK))
            for at in filter(cells.__getitem__, words):
                if len(words) > 1 and rank_of(cells[at]):
                    titles[at] = cells[at].strip(marks.ROUND_TITLE)
                    table.skip(row.line, titles[at], "a heading")
                elif not clue_at and marks.split_clue(marks.bare(cells[at]))[1]:
                    why = f"'{clipped(cells[at])}' is one entry, as it is one cell. Put clues in a column headed Clue."
                    table.faults.append(Unused(row.line, row.typed, why))
                else:
                    clue = cells[clue_at[at]] if clue_at else ""
                    table.entries.append(Entry(row.line, titles[at], marks.bare(cells[at]), "", clue))
    table.whole += table.texts
