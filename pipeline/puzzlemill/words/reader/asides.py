"""Rows that may hold no word. Each is held against the rest of its file, and the signs against it are counted."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from puzzlemill import bundled
from puzzlemill.words.reader import marks
from puzzlemill.words.reader.draft import ASIDE, Draft, Row
from puzzlemill.words.reader.marks import MARKER, TITLE_WORDS, content, entry, is_sentence, most, parted
from puzzlemill.words.reader.parts import ANY_ARTICLE, without_notes
from puzzlemill.words.reader.table import Reading
from puzzlemill.words.tiers import english_levels

ASK, SKIP = 2, 4  # the signs at which a row is in doubt, and at which it is surely a title or a remark
_BLANK = re.compile(r"(?i:name|date|class|score|signed|.{0,20}signature):? ?[_.…]{3}.*")
_FOOTER = re.compile(r"(?i)(?:©|https?://|www\.).*|total:? \d+ words")
_MORE_WORDS = re.compile(r"(?i)(?:bonus|challenge|extra|tricky)[\w ]*(?::| -) \w")
_TITLE = re.compile(rf"(?i){TITLE_WORDS.pattern}|\d|^(?:name|date|class|title|topic|theme|subject):")
_CLASSROOM = re.compile(
    rf"{_TITLE.pattern}|\b(?:page|total|score|note|homework|test|due|bonus|challenge|extra|tricky|please|remember|learn"
    r"|practi[cs]e|luck|done|teacher|source|copyright|mrs?|ms|miss)\b"
)


class Form(NamedTuple):
    marker: bool  # a number or a bullet
    case: int  # 1 with a capital, and 2 in capitals
    mark: str  # ":" or "-" before a clue, or "0" before a count
    cells: bool  # several
    phrase: bool
    listing: bool  # its clue could be a list of words


def _form_of(row: Row) -> Form:
    cells = content(row.cells) or row.cells
    word, mark, clue = parted(MARKER.sub("", cells[0]))
    word, items = without_notes(marks.bare(word)), re.split("[,;]", clue)
    case = 1 + word.isupper() if word[:1].isupper() else 0
    is_count = marks.NUMBER.fullmatch(clue) or (clue[:1].isdigit() and _CLASSROOM.fullmatch(word))
    mark = "0" if is_count else {"": "", ":": ":"}.get(mark[:1], "-")
    is_phrase = " " in word and word.split()[0].lower() not in ANY_ARTICLE
    is_listing = len(items) > (1 if mark == ":" else 2) and not any(map(is_sentence, items))
    return Form(bool(MARKER.match(row.text)), case, mark, len(cells) > 1, is_phrase, is_listing)


def without_asides(rows: list[Row], draft: Draft) -> list[Row]:
    """Skip the rows that are surely no words, and ask about those that may not be."""
    rows = _without_worded(rows, draft)
    rows, rest = (rows, []) if len(rows) < marks.TYPED else (rows[:20], rows[20:])  # a long list has only a title
    forms, gaps = list(map(_form_of, rows)), [below.line - above.line for above, below in pairwise(rows)]
    usual_gap, noted = max(1, min(gaps, default=1)), {skipped.line + 1 for skipped in draft.skipped}
    starts = {at for at, gap in enumerate(gaps, 1) if gap > usual_gap and rows[at].line not in noted}  # of blocks
    body = {at for at in range(1, len(rows)) if at not in starts and not (forms[at].case and _is_classroom(rows[at]))}
    body = body if len(body) > 1 else set(range(len(rows)))
    counts = Counter(pair for at in body for pair in zip(Form._fields, forms[at], strict=True))
    leads = {at for at in {0, *starts} if rows and forms[at].case and not forms[at].mark and at + 1 not in starts}
    in_blocks = starts and starts <= leads and counts["case", 0] == len(body) and (len(leads) > 1 or draft.headings)
    kept, plurals = list[Row](), [row for row in rows if row.text[-1] in "sS"]
    for at, (row, form) in enumerate(zip(rows, forms, strict=True)):
        own, others = at in body, len(body) - (at in body)
        odd = {pair[0] for pair in zip(Form._fields, form, strict=True) if 2 * (counts[pair] - own) < others}
        is_top, is_first = not kept and not draft.doubts and at < 5 and bool(rows[at + 1 :]), at in starts or not kept
        is_last = at + 1 in starts or at + 1 == len(rows)
        signs = _signs(row, form, odd - {"case", "cells"} if len(rows) < 3 else odd, is_top, is_first, is_last)
        signs += SKIP * bool(in_blocks and at in leads)  # each block has small letters under a line with a capital
        is_plural = (is_top and plurals == [row]) or ("case" in odd and not is_last and row.text[-1] in "sS")
        if is_plural and form.case and row.typed.isalpha() and rows[3:]:
            signs = max(
                signs, ASK * _is_everyday(row.text)
            )  # a plural that stands out, over the things that it may name
        if "marker" in odd and not form.marker:
            after = next((other.text for other in rows[at + 1 : at + 4] if MARKER.match(other.text)), "")
            leads_in = (form.case or is_top) and re.match(r"\(?[1aA]\b|\W+[a-z]" + (r"|\W" if is_top else ""), after)
            signs += SKIP * bool((leads_in or is_sentence(row.text)) and (is_top or not form.mark))
        may_hold_words = form.listing or (not is_top and (form.mark or (form.cells and row.typed[-1] not in ".!?")))
        if signs >= SKIP and not row.is_word and not may_hold_words and not _MORE_WORDS.match(row.typed):
            draft.take_heading(row.line, row.typed if form.cells else row.text)
        elif signs >= ASK and not row.is_word and row.typed[0] not in marks.QUOTES and draft.is_own:
            _ask(row, form, draft, is_first and not is_last)
        else:
            kept.append(row)
    return kept + rest


def _without_worded(rows: list[Row], draft: Draft) -> list[Row]:
    """Skip what its wording alone shows to be a heading, or a blank to fill in. `week 800` may be a word and count."""
    kept, spread = list[Row](), rows[:: len(rows) // marks.TYPED + 1]
    is_lower = most(row.text[0].islower() for row in spread)
    has_counts = most((marks.NUMBER.fullmatch(parted(row.text)[2]) and not row.cells[1:] for row in spread), 2 / 3)
    for row in rows:
        text = row.cells[-1] if not any(row.cells[:-1]) and not row.is_word else ""
        is_counted = (
            has_counts and re.fullmatch(r"\S+ [\d.,]+", text) and not (text.istitle() and (is_lower or not kept))
        )
        if not text.isalpha() and not row.is_word and (_BLANK.fullmatch(row.text) or _FOOTER.fullmatch(row.text)):
            draft.skip(row.line, row.typed, "a blank to fill in, or a footer")
        elif not text.isalpha() and marks.rank_of(text) and not is_counted:
            draft.take_heading(row.line, text)
        else:
            kept.append(row)
    return kept


def _is_classroom(row: Row) -> bool:
    word, mark, clue = parted(MARKER.sub("", " ".join(content(row.cells))))
    return bool(_CLASSROOM.search(word + mark) or (mark and re.fullmatch(r"(?i)(?:\w+ )?\d+", clue)))


def _signs(row: Row, form: Form, odd: set[str], is_top: bool, is_first: bool, is_last: bool) -> int:
    """Count the signs that a row is no entry. `odd` names the ways in which its form differs from the others'."""
    text = MARKER.sub("", row.typed if form.cells else row.text)
    word, mark, clue = parted(text)
    is_clued = form.mark in (":", "-")
    is_run_on = is_clued and (re.search(r"[,;] \w+ - ", clue) or not all(parted(one)[1] for one in content(row.cells)))
    is_listing = form.listing and form.case and "listing" not in odd
    if (is_run_on and not (form.cells and " - " in clue)) or is_listing or re.match("(?i)homework: ", text):
        return ASK  # even if every line is like it
    if form.marker or not (
        odd or (is_top and (is_last or (not form.cells and (form.phrase or _TITLE.search(word + mark)))))
    ):
        return 0
    if form.cells and not mark and "cells" not in odd and any(map(str.islower, row.cells)):
        odd = odd - {"case"}  # a row of words may start with a capital
    is_alone = form.phrase and not is_clued and not form.cells
    has_weight = bool(form.case) or (is_sentence(word) and (is_alone or form.cells) and "phrase" in odd)
    is_worded = has_weight and (form.phrase or bool(mark) or (form.cells and "cells" in odd)) and _is_classroom(row)
    is_long = "phrase" in odd and not is_clued and word.count(" ") > (2 if form.case else 3)
    is_long = is_long and is_sentence(MARKER.sub("", row.cells[0]))
    is_defined = is_clued and not form.listing and (is_sentence(clue) or (form.mark == "-" and clue[:1].islower()))
    title = _TITLE.search(word + mark if is_defined or "mark" not in odd else text)
    signs = (
        len(odd & {"marker", "mark", "cells"}) + (is_alone and "phrase" in odd) + (form.listing and "listing" in odd)
    )
    signs += bool(form.case) * (("case" in odd) + is_first + (text[-1] in "!?" and not is_clued)) + is_worded
    signs += (form.mark == ":" and "mark" in odd and not is_defined) - (is_defined and not is_worded)
    signs += is_long * (1 + (is_top and bool(form.case)) + (text[-1] in ".!?"))
    if is_top and title and (form.phrase or "mark" in odd) and (form.case or TITLE_WORDS.search(word)):
        return signs + 3 * (bool(odd) or is_alone)
    if is_top and is_last and (form.case or is_alone) and not is_clued and not form.cells:  # set apart by a blank line
        return signs + 2 + (is_alone and bool(form.case))
    may_be_name = word.split(" ")[-1][:1].isupper() and not is_worded and not form.cells and is_clued == is_defined
    if signs < ASK or not may_be_name or (is_first and ((is_alone and is_last) or ("mark" in odd and not mark))):
        return signs
    return signs - (is_alone and not is_first if _is_everyday(word) else 2 + is_long)  # a name has its own capital


def _is_everyday(text: str) -> bool:
    levels = english_levels()
    return all(levels.get(word.upper().strip("*!?."), 99) <= bundled.TIERS["standard"] for word in text.split())


def _ask(row: Row, form: Form, draft: Draft, may_be_heading: bool) -> None:
    word, _, clue = parted(MARKER.sub("", row.typed if form.cells else row.text))
    ways = [Reading(ASIDE, f"# {row.typed}", [], row.text if may_be_heading else "")]
    items = content(row.cells)
    if form.mark in (":", "-"):
        ways.append(Reading("a word and its clue", f'"{word}" - {clue}', [entry(row.line, word, clue)]))
        items = [
            item.strip() for item in re.split("[,;]", f"{word} - {clue}" if " - " in clue else clue) if item.strip()
        ]
    group = word if form.mark in (":", "-") and " - " not in clue else ""
    entries = [entry(row.line, item, group=group) for item in items]
    written = [f'"{one.typed}" - {one.clue}'.removesuffix(" - ") for one in entries]
    if group:
        ways.append(Reading("a heading and its words", "\n".join([f"{group}:", *written]), entries, group))
    else:
        ways.append(Reading("several words" if items[1:] else "a word to hide", "\n".join(written), entries))
    draft.ask(row, *ways)
