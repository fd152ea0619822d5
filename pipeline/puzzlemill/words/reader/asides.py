"""Rows that may hold no word. Each is held against the form of the rest: a word, a title or remark, or a question."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from puzzlemill import bundled
from puzzlemill.words.reader.draft import ASIDE, Draft, Row
from puzzlemill.words.reader.marks import (
    MARKER,
    NUMBER,
    QUOTES,
    TITLE_WORDS,
    content,
    entry,
    is_sentence,
    most,
    parted,
    rank_of,
)
from puzzlemill.words.reader.parts import ANY_ARTICLE, without_notes
from puzzlemill.words.reader.table import Reading
from puzzlemill.words.tiers import english_levels

_BLANK = re.compile(r"(?i:name|date|class|score|signed|.{0,20}signature)(?::? ?[_.…]{3}|:$).*|(?:©|https?://|www\.).*")
_CLASSROOM = re.compile(
    r"(?i)\b(?:name|date|class|title|topic|theme|subject|year|page|total|score|note|homework|test|due|bonus|challenge"
    r"|please|remember|learn|practi[cs]e|teacher|source|copyright|mrs?|ms|miss)\b|\d|" + TITLE_WORDS.pattern
)
_TYPED = 5000  # rows; nobody laid out a longer list by hand


class Form(NamedTuple):
    """How a row is written."""

    is_marked: bool  # with a number or a bullet
    case: str  # "a", "A" or "AA"
    mark: str  # before its clue, ":" or "-"; or "0" before a count
    is_wide: bool  # of several cells
    is_phrase: bool
    is_list: bool  # its clue could be a list of words


def _form_of(row: Row) -> Form:
    cells = content(row.cells) or row.cells
    word, mark, clue = parted(MARKER.sub("", cells[0]))
    word, items = without_notes(word).lstrip("*¿¡" + QUOTES), re.split("[,;]", clue)
    case = {(True, True): "AA", (True, False): "A"}.get((word[:1].isupper(), word.isupper()), "a")
    mark = "0" if NUMBER.fullmatch(clue) else {"": "", ":": ":"}.get(mark[:1], "-")
    is_list = len(items) > (1 if mark == ":" else 2) and not any(map(is_sentence, items))
    return Form(bool(MARKER.match(row.text)), case, mark, len(cells) > 1, " " in word, is_list)


def _is_name(text: str) -> bool:
    """Whether it is such as Monday or New York: with capitals, and not all everyday words."""
    words, levels = without_notes(text).split(), english_levels()
    is_everyday = all(levels.get(word.upper().strip("*!?.,"), 99) <= bundled.TIERS["standard"] for word in words)
    return not is_everyday and not any(map(str.islower, words)) and not _CLASSROOM.search(text)


def is_title(row: Row, below: list[Row]) -> bool:
    """Whether a row at the top of a file is surely no word."""
    text, (word, mark, clue) = row.text, parted(row.text)
    if not below or row.is_word or MARKER.match(row.cells[-1]):
        return False
    if text.endswith(":") or all(MARKER.match(other.text) for other in below):
        return not MARKER.match(text) and not re.match(r"2\b", below[0].text)
    if len(content(row.cells)) > 1 or (len(row.cells) > 1 and " " in text):
        return len(content(row.cells)) == 1 and len(below[0].cells) == 1
    is_apart = below[0].line > row.line + 1 and (len(below) < 2 or below[1].line == below[0].line + 1)
    if " " not in without_notes(text):
        return is_apart and text[0].isupper() and all(other.cells[-1].islower() for other in below)
    if mark and all(parted(other.cells[0])[1] for other in below):
        return word[0].isupper() and " " in word and bool(re.search(r"\d", word) or TITLE_WORDS.search(word))
    if mark and not NUMBER.fullmatch(clue):
        is_dated = _CLASSROOM.search(clue) and (not is_sentence(clue) or re.search(r"\d", clue))
        is_label = mark[0] == ":" and re.fullmatch("(?i)name|date|class|title|topic|theme|subject", word)
        return bool(
            TITLE_WORDS.search(word) or is_label or (not word.islower() and (is_dated or re.search(r"\d", word)))
        )
    is_wordy = text.count(" ") > 2 and not most(" " in other.cells[0] for other in below)
    return (
        bool(TITLE_WORDS.search(text)) or (text[0].isupper() and (is_apart or is_wordy)) or bool(re.search(r"\d", text))
    )


def without_asides(rows: list[Row], draft: Draft) -> list[Row]:
    """Skip the rows that are surely no words, and ask about those that may not be."""
    kept, spread = [], rows[:: len(rows) // _TYPED + 1]
    has_counts = most((_form_of(row).mark == "0" for row in spread), 2 / 3)
    is_lower = most(row.text[0].islower() for row in spread)
    for row in rows:
        text = row.cells[-1]
        is_alone = not text.isalpha() and not any(row.cells[:-1]) and not row.is_word
        is_counted = (
            is_alone and has_counts and re.fullmatch(r"\S+ [\d.,]+", text) and not (is_lower and text.istitle())
        )
        if not row.cells[0].isalpha() and _BLANK.fullmatch(row.text):
            draft.skip(row.line, row.typed, "a blank to fill in, or a credit")
        elif is_alone and rank_of(text) and not is_counted:
            draft.take_heading(row.line, text)
        else:
            kept.append(row)
    return _like_the_rest(kept, draft) if 0 < len(kept) < _TYPED else kept


def _like_the_rest(rows: list[Row], draft: Draft) -> list[Row]:
    forms, gaps = list(map(_form_of, rows)), [below.line - above.line for above, below in pairwise(rows)]
    usual_gap = max(1, min(gaps, default=1))
    headed = {skipped.line + 1 for skipped in draft.skipped}
    starts = [
        True,
        *(gap > usual_gap and row.line not in headed for gap, row in zip(gaps, rows[1:], strict=True)),
        True,
    ]
    counts = Counter(pair for form in forms for pair in enumerate(form))
    # Blank lines may part lists of small letters, each under a line with a capital.
    leads = [
        at for at, form in enumerate(forms) if starts[at] and not starts[at + 1] and form.case != "a" and not form.mark
    ]
    in_blocks = len(leads) == len(rows) - counts[1, "a"] >= max(1, sum(starts) - 2) and any(leads)
    in_blocks = in_blocks and (len(leads) > 1 or forms[leads[0]].is_phrase or bool(draft.headings))
    kept = []
    for at, (row, form) in enumerate(zip(rows, forms, strict=True)):
        shared = zip(Form._fields, (counts[pair] - 1 for pair in enumerate(form)), strict=True)
        odd = {name for name, count in shared if 3 * count < len(rows) - 1 and (rows[2:] or name != "case")}
        after = next((other.text for other in rows[at + 1 : at + 4] if MARKER.match(other.text)), "")
        leads_in = re.match(r"\(?[1aA]\b|\W+[a-z]", after) and form.case != "a"
        is_plain = not form.mark and not form.is_wide and not row.is_word
        is_unmarked = not form.is_marked and 2 * counts[0, True] >= len(rows)
        is_remark = re.fullmatch(r"(?:\S+ ){3,}\S+[.!?]", row.typed) and any(map(is_sentence, row.cells[:2]))
        is_remark = is_remark and form.case != "a" and not form.mark and "is_phrase" in odd
        if is_remark or (
            is_plain and ((in_blocks and at in leads) or (is_unmarked and (is_sentence(row.text) or leads_in)))
        ):
            draft.take_heading(row.line, row.typed if form.is_wide else row.text)
            continue
        is_lead = starts[at] or (at + 1 < len(rows) and forms[at + 1].is_wide and not form.is_wide)
        is_sure = row.is_word or row.typed[0] in QUOTES or not draft.is_own
        if not is_sure and _is_doubtful(row, form, odd, is_lead, starts[at + 1]):
            _ask(row, form, draft, is_lead and not starts[at + 1])
        else:
            kept.append(row)
    return kept


def _is_doubtful(row: Row, form: Form, odd: set[str], is_first: bool, is_last: bool) -> bool:
    """`odd` names the ways in which the row differs from the rest. It may be the first or last of its block."""
    word, _, clue = parted(MARKER.sub("", row.typed if form.mark else row.text))
    has_capital, is_classroom = form.case != "a", bool(_CLASSROOM.search(word))
    if form.mark == "0":
        return has_capital and ("mark" in odd or ("case" in odd and is_classroom))
    if form.mark and form.is_wide:
        return not all(parted(cell)[1] for cell in content(row.cells))
    if form.mark:
        is_label = form.is_list or (("mark" in odd and not is_sentence(clue)) and (form.mark == ":" or "," in clue))
        if re.search(r"[,;] \w+ - ", clue) or (is_label and ("mark" in odd or (has_capital and "is_list" not in odd))):
            return has_capital or form.mark == ":" or " - " in clue
        is_head = "case" in odd and (
            is_first and ((clue.istitle() and " " not in clue) or ("mark" in odd and not _is_name(word)))
        )
        return has_capital and (is_head or (bool(odd & {"mark", "case"}) and (is_classroom or is_label)))
    if form.is_marked:
        return False
    if form.is_wide:
        is_header = is_first and "case" in odd and all(cell[0].isupper() for cell in content(row.cells))
        return is_header or (has_capital and "is_wide" in odd and bool(_CLASSROOM.search(" ".join(content(row.cells)))))
    if word.split()[0].lower() in ANY_ARTICLE or (not has_capital and not form.is_phrase):
        return False
    if (
        form.is_phrase
        and is_sentence(word)
        and "is_phrase" in odd
        and (is_classroom or word.count(" ") > 3 or "mark" in odd)
    ):
        return True
    stands_out = odd - {"is_list"} if form.is_phrase else odd - {"is_list", "is_phrase"}
    if not stands_out or (form.is_phrase and is_first and is_last) or "is_marked" in odd:
        return bool(stands_out)
    is_placed = is_first or (
        form.is_phrase and "case" in odd and (is_last or word.split()[-1].islower() or is_classroom)
    )
    return has_capital and (is_placed or word.endswith("!")) and not _is_name(word)


def _ask(row: Row, form: Form, draft: Draft, may_be_heading: bool) -> None:
    text = MARKER.sub("", row.typed) if form.mark else row.text
    word, _, clue = parted(text)
    readings = [Reading(ASIDE, f"# {row.typed}", [], text if may_be_heading else "")]
    if form.mark in (":", "-"):
        items = [item.strip() for item in re.split("[,;]", clue) if item.strip()]
        readings.append(Reading("a word and its clue", f'"{word}" - {clue}', [entry(row.line, word, clue)]))
        if " - " in clue:
            items[0] = f"{word} - {items[0]}"
            readings.append(Reading("several words", "\n".join(items), [entry(row.line, item) for item in items]))
        else:
            entries = [entry(row.line, item, group=word) for item in items]
            readings.append(Reading("a heading and its words", "\n".join([f"{word}:", *items]), entries, word))
    else:
        entries = [entry(row.line, cell) for cell in content(row.cells)]
        written = "\n".join(f'"{one.typed}"' for one in entries)
        readings.append(Reading("several words" if form.is_wide else "a word to hide", written, entries))
    draft.ask(row, *readings)
