"""Lines that may hold no word.

A line is skipped if its wording shows it to be a heading, a blank to fill in or a footer, or if it stands over a list
as only a title does. Any other line that differs in form from the rest of its file, where the choice changes the words,
is a question. A line that starts with a quote mark is never a question.
"""

import re
from statistics import multimode
from typing import NamedTuple

from puzzlemill.words.reader import marks
from puzzlemill.words.reader.lines import readings_of
from puzzlemill.words.reader.marks import MARKER, NUMBERED, is_everyday, is_sentence, most, without_notes
from puzzlemill.words.reader.parts import ANY_ARTICLE
from puzzlemill.words.reader.table import ASIDE, Reading, Row, Table

_BLANK = r"(?:name|date|class|score|signed|.{0,20}signature):? ?[_.…]{3}.*"
_BLANK_OR_FOOTER = re.compile(rf"(?i){_BLANK}|(?:©|https?://|www\.).*|total:? \d+ words")
_COUNTED = re.compile(r"\S+ [\d.,]+")
_INSTRUCTION = re.compile(r"(?:Please|Remember|Learn|Practi[cs]e) [a-z]+ [^:=-]*[.!]")
_TITLE = re.compile(
    rf"(?i)[^-:,;|\t]*{marks.TITLE_WORDS.pattern}|(?:name|date|class|title|topic|theme|subject):"
    r"|[^-:]*(?:- )?\b(?:year|class|grade|term|chapter) \d\d?[a-z]?\b|word [-–—=] (?:clue|definition|meaning)$"
)
_CLASSROOM = re.compile(
    r"(?i)\d|\b(?:page|total|score|note|test|due|bonus|challenge|extra|tricky|week|luck|done|please|practi[cs]e|mrs?)\b"
)
_SECOND_CLUE = re.compile(r"[,;] \w+ - |\t\w+(?: -|:) ")
_PATTERN = re.compile(r"-?\w{1,4}(?:/-?\w{1,4})+|\w\w(?:, \w{2,3})+")  # of spelling: ei/ie


class Form(NamedTuple):
    is_numbered: bool  # or has a bullet
    has_capital: bool
    is_upper: bool
    is_phrase: bool
    mark: str  # ":" or "-" before a clue, or "," before more cells


class Line(NamedTuple):
    row: Row
    word: str  # without its number and its notes
    rest: str  # after the mark
    form: Form
    opens_block: bool  # it is the first line, or follows a blank one


def without_asides(rows: list[Row], table: Table) -> list[Row]:
    """Skip the rows that are surely no words, ask about those that may not be, and return the others."""
    rows, kept = _without_worded(rows, table), list[Row]()
    if len(rows) < 3 and all(row.typed.isalpha() for row in rows):  # too few to have a usual form
        return rows
    lines = _lines_of(rows if len(rows) < marks.TYPED else rows[:20], table)  # a long list has only a title
    usual = min(multimode(line.form for line in (lines if lines[2:] else lines[-1:])))
    openers = [line for line in lines if line.opens_block]
    blocks_have_headings = len(openers) > 1 and all(_stands_out(line, usual) for line in openers)
    for at, line in enumerate(lines):
        row, below, is_top = line.row, lines[min(at + 1, len(lines) - 1)], not kept and not table.doubts
        may_ask = table.is_own and row.typed[0] not in marks.QUOTES
        if row.is_word:
            kept.append(row)
        elif (blocks_have_headings and line.opens_block) or _is_title(line, below, usual, is_top):
            table.take_heading(row.line, row.typed)
        elif may_ask and (_is_in_doubt(line, below, usual) or (is_top and _may_name_list(lines[at:], table))):
            aside = Reading(ASIDE, f"# {row.typed}", [], row.typed if line.opens_block and below != line else "")
            table.ask(row, aside, *readings_of(row, re.split("[,;\t]", row.typed)))
        else:
            kept.append(row)
    return kept + rows[len(lines) :]


def _without_worded(rows: list[Row], table: Table) -> list[Row]:
    """Skip headings, blanks and footers. In a list with counts, `week 800` is a word."""
    kept, has_counts = [], most((_COUNTED.fullmatch(row.typed) for row in rows[: marks.TYPED]), 2 / 3)
    has_labels = most(row.cells[1:] and NUMBERED.fullmatch(row.cells[0]) for row in rows)  # Week 1, otter, maple
    for row in rows:
        if row.typed.isalpha() or (has_counts and _COUNTED.fullmatch(row.typed)):
            kept.append(row)
        elif has_labels and row.cells[1:] and NUMBERED.fullmatch(row.cells[0]):
            table.take_heading(row.line, row.cells[0])
            kept.append(row._replace(cells=row.cells[1:], is_word=True))
        elif not row.is_word and _BLANK_OR_FOOTER.fullmatch(row.text):
            table.skip(row.line, row.typed, "a blank to fill in, or a footer")
        elif _INSTRUCTION.fullmatch(row.typed) or (not any(row.cells[:-1]) and marks.rank_of(row.text)):
            table.take_heading(row.line, row.text)
        else:
            kept.append(row)
    return kept


def _lines_of(rows: list[Row], table: Table) -> list[Line]:
    lines, filled = list[Line](), {row.line for row in rows} | {skipped.line for skipped in table.skipped}
    has_blocks = any(row.line - 1 in filled for row in rows[1:])  # and not a blank after every line
    for row in rows:
        first, *others = marks.content(row.cells) or row.cells
        word, mark, rest = marks.parted(MARKER.sub("", first))
        word, rest = without_notes(marks.bare(word)), ", ".join(filter(None, [rest, *others]))
        mark = {"": "," if others else "", ":": ":"}.get(mark[:1], "-")
        is_phrase = " " in word and word.split()[0].lower() not in ANY_ARTICLE
        form = Form(bool(MARKER.match(row.text)), word[:1].isupper(), word.isupper(), is_phrase, mark)
        lines.append(Line(row, word, rest, form, not lines or (has_blocks and row.line - 1 not in filled)))
    return lines


def _stands_out(line: Line, usual: Form) -> bool:
    """Whether it has no clue or number, and has a capital where the other lines have none. A name does not."""
    is_name = line.word.istitle() and not is_everyday(line.word)
    is_cased = line.form.has_capital and (not usual.has_capital or line.form.is_upper != usual.is_upper)
    return is_cased and not (line.form.mark or line.form.is_numbered or is_name)


def _is_title(line: Line, below: Line, usual: Form, is_top: bool) -> bool:
    if not line.form.has_capital or line.form.is_numbered or line.form == usual or _may_list_words(line):
        return False
    if usual.is_numbered and line.form.mark in ("", ","):
        starts_list = re.match(r"\(?[1aA]\b", below.row.text) or (is_top and re.match(r"\W", below.row.text))
        if starts_list or (line.form.is_phrase and _CLASSROOM.search(line.word)):
            return True
    is_worded = bool(_TITLE.match(line.row.typed)) and not line.rest[:1].islower()
    return is_top and (is_worded or (below.opens_block and _stands_out(line, usual)))


def _is_in_doubt(line: Line, below: Line, usual: Form) -> bool:
    is_unlike = line.form != usual and not _is_plainly_entry(line, below, usual)
    return is_unlike or _may_list_words(line) or _may_be_remark(line, usual)


def _may_be_remark(line: Line, usual: Form) -> bool:
    if _PATTERN.fullmatch(without_notes(line.row.typed)):
        return not is_everyday(line.row.typed)
    is_label = line.form.mark in (":", "-") and line.form.mark != usual.mark
    is_worded = line.form.has_capital and (line.form.is_phrase or is_label) and _CLASSROOM.search(line.word)
    return bool(is_worded or re.match(r"Homework: |Page \d\d?$", line.row.typed))


def _may_list_words(line: Line) -> bool:
    """`Pets: cat, dog`, or `dog - perro, cat - gato`."""
    if re.search("[,;] ", line.word) or (line.form.mark in (":", "-") and _SECOND_CLUE.search(line.row.typed)):
        return True
    items, most_in_clue = re.split("[,;]", line.rest), 1 if line.form.mark == ":" else 2
    is_list = line.form.has_capital and line.form.mark != "," and len(items) > most_in_clue
    return is_list and not any(map(is_sentence, items))


def _may_name_list(lines: list[Line], table: Table) -> bool:
    """Whether the first line is worded as a title, stands over one, is set apart, or is the only plural."""
    first, *others = lines
    if not others or first.form.is_numbered or is_sentence(first.rest) or not first.form.has_capital:
        return False
    is_only_plural = first.word.endswith("s") and not any(line.word.endswith("s") for line in others)
    is_apart = others[0].opens_block or others[0].row.line > first.row.line + 2
    is_over_title = min((line for line, _, _ in table.headings), default=0) == first.row.line + 1
    if _TITLE.match(first.row.typed):
        return True
    return not first.rest and (is_over_title or is_apart or (is_only_plural and is_everyday(first.word)))


def _is_plainly_entry(line: Line, below: Line, usual: Form) -> bool:
    """Whether a line that differs from the others can only be an entry."""
    form, has_clue = line.form, is_sentence(line.rest.split(",")[0])
    if form.is_numbered:  # `42 - our house` is no item of a numbered list
        return usual.is_numbered or not re.match(r"\d+:? ", line.row.text)
    if line.word.count(" ") > 3 or (form.mark == ":" and usual.mark != ":" and not has_clue):
        return False
    if has_clue or not form.has_capital:
        return True
    if form.mark == usual.mark == ",":  # a row of words may start with a capital, but `Animal, Fact` may be a header
        return line.rest.islower() or not line.opens_block or usual.has_capital
    if form.mark == ",":
        return not line.rest.islower()
    if _stands_out(line, usual):  # a plural may name the words under it
        return not line.opens_block and not (line.word.endswith("s") and below.form == usual)
    return not (line.opens_block and (form.is_phrase or usual.mark or usual.is_numbered))
