"""What reading gives: each line of a file as entries, or as a line that is skipped, in doubt or at fault."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlemill.errors import clipped, counted, some
from puzzlemill.problems import Problem
from puzzlemill.words.reader.marks import COMMENT, GUESSED, NUMBERED, ROUND_TITLE, WEEK, rank_of

ASIDE = "a title or a remark"
OWN_HEADER = ["Word", "Clue", "Heading"]  # under it, every row is one entry, exactly as it is written
GUARD = re.compile("^'(?=[-=+@＝＋－＠#'])")  # the apostrophe that marks a cell as text, and not a formula or a comment
_NAMED = ("header", "heading", "total", "key", "hidden sheet")  # the skipped lines that a summary quotes


class Row(NamedTuple):
    line: int
    cells: list[str]
    typed: str  # the line as it was written
    is_word: bool = False  # surely, as the line that it came from says so

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Entry(NamedTuple):
    line: int
    group: str
    typed: str
    tiles: str = ""
    clue: str = ""


class Reading(NamedTuple):
    meaning: str
    written: str  # what to put in the line's place, to say that this is meant
    entries: list[Entry]
    group: str = ""  # which the line would start


class Unused(NamedTuple):
    """A line that is skipped, in doubt or at fault."""

    line: int
    text: str
    why: str
    entry: Entry | None = None  # a word that tiles cannot spell
    readings: tuple[Reading, ...] = ()  # of a line in doubt


@dataclass
class Table:
    name: str
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Unused] = field(default_factory=list)
    doubts: list[Unused] = field(default_factory=list)
    faults: list[Unused] = field(default_factory=list)
    warnings: list[str | Problem] = field(default_factory=list)
    form: str = ""  # as in "12 words, one to a line"
    whole: list[str] = field(default_factory=list)  # the cells of a column of words, which are never split
    details: dict[str, dict[str, str]] = field(default_factory=dict)  # each topic's name, text and picture, by title
    rest: list[str] = field(default_factory=list)  # of a long `words.list` of bare words, which needs no entries
    most_entries: int | None = None  # if it may have fewer than a dictionary
    is_spreadsheet: bool = False  # saved by a spreadsheet
    is_own: bool = True  # the user's own words, and not a dictionary, in which one stray line does no harm
    headings: list[tuple[int, str, int]] = field(default_factory=list)  # each with its line and its rank

    @property
    def texts(self) -> list[str]:
        return [entry.typed for entry in self.entries] + self.rest

    @property
    def clues(self) -> dict[str, str]:
        """The first clue that each word has."""
        return {entry.typed: entry.clue for entry in reversed(self.entries) if entry.clue}

    @property
    def understood(self) -> str:
        """One line, such as "term.csv: 12 words with clues, from columns A and B."."""
        size, clued = len(set(map(str.lower, self.texts))), len(self.clues)
        words, account = counted(size, "word"), [self.form]
        if clued:
            words += " with clues" if clued >= size else f" ({clued:,} clued)"
        if (groups := len({entry.group for entry in self.entries})) > 1:
            words += f" in {groups:,} groups"
        for what in _NAMED:
            if quoted := {f"'{line.text}'": None for line in self.skipped if line.why == f"a {what}"}:
                account.append(f"skipped the {what}{'s' if len(quoted) > 1 else ''} {some(quoted, 3)}")
        return f"{self.name}: {', '.join(filter(None, (words, '; '.join(filter(None, account)))))}."

    def warn(self, problem: str) -> None:
        self.warnings.append(f"{self.name}: {problem}")

    def problems(self) -> list[Problem]:
        """Why a run refuses the table, in the order of its lines. A line of 0 is a word in a config."""
        told = sorted(self.faults + self.doubts, key=lambda one: one.line)
        return [Problem.stated(f"{self.name}, line {line}: {why}" if line else why) for line, _, why, *_ in told]

    def skip(self, line: int, text: str, why: str) -> None:
        self.skipped.append(Unused(line, text, why))

    def ask(self, row: Row, *readings: Reading) -> None:
        ways = [f"If it is {way.meaning}, write `{clipped(way.written)}`." for way in readings]
        why = f"'{clipped(row.typed)}' is unclear. " + " ".join(ways).replace("\n", "` and below it `")
        self.doubts.append(Unused(row.line, row.typed, why, readings=readings))

    def take_heading(self, line: int, text: str, rank: int = GUESSED) -> None:
        rank, title = rank or rank_of(text.rstrip(",;\t")), text.strip(ROUND_TITLE)
        if not title.endswith((".", "!", "?")):
            self.headings.append((line, title, rank))
        self.skip(line, title, "a heading" if rank else ASIDE)

    def take_comment(self, line: int, typed: str) -> None:
        """Skip a comment. `# Long a` may be a heading; `# otter` is a word that was struck out."""
        text = typed.removeprefix("//") if typed.startswith("/") else typed[1:]
        self.skip(line, typed, "a comment")
        title = text.strip(ROUND_TITLE + "#")
        is_worded = (" " in title or title[:1].isupper()) and not title.startswith(("Find:", "Title:"))
        if NUMBERED.fullmatch(title) or (is_worded and text.startswith((" ", "#"))):
            self.headings.append((line, title, WEEK if NUMBERED.fullmatch(title) else COMMENT))

    def finish(self, rows: list[Row]) -> None:
        """Account for the rows that gave nothing, and group the entries by the surest headings that part them."""
        seen = {one[0] for ones in (self.entries, self.skipped, self.doubts, self.faults) for one in ones}
        wordless = [Unused(row.line, row.typed, "no word") for row in rows if row.typed and row.line not in seen]
        self.skipped = sorted(self.skipped + wordless, key=lambda skipped: skipped.line)
        if numbers := [one.line for one in wordless if any(map(str.isalnum, one.text))]:
            self.warn(f"no word on line {some(numbers)}.")
        if asides := [f"line {one.line}, '{one.text[:50]}'" for one in self.skipped if one.why == ASIDE]:
            self.warnings.append(Problem("asides", {"name": self.name, "lines": some(asides)}))
        for rank in sorted({rank for _, _, rank in self.headings}, reverse=True):
            titles = [(-1, ""), *sorted((line, title) for line, title, its in self.headings if its >= rank)]
            entries = _under(titles, self.entries)
            named = {entry.group for entry in entries}
            if len(named - {""}) > 1 or (len(named) > 1 and len(titles) > len(self.headings)):
                self.entries = entries
                for reading in (reading for doubt in self.doubts for reading in doubt.readings):
                    reading.entries[:] = _under(titles, reading.entries)
                return


def _under(titles: list[tuple[int, str]], entries: list[Entry]) -> list[Entry]:
    above = (titles[bisect_right(titles, entry.line, key=lambda title: title[0]) - 1] for entry in entries)
    return [entry._replace(group=entry.group or title) for entry, (_, title) in zip(entries, above, strict=True)]
