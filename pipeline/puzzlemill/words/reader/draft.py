"""A table while its rows are being read."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlemill.errors import some
from puzzlemill.problems import Problem
from puzzlemill.words.reader.marks import COMMENT, GUESSED, NUMBERED, ROUND_TITLE, WEEK, rank_of
from puzzlemill.words.reader.table import Doubt, Entry, Reading, Table, Unused

ASIDE = "a title or a remark"


class Row(NamedTuple):
    line: int
    cells: list[str]
    typed: str  # the line as it was written
    is_word: bool = False  # surely, as the line that it came from says so

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass
class Draft(Table):
    is_table: bool = False  # saved by a spreadsheet
    is_own: bool = True  # the user's own words, and not a dictionary, in which one stray line does no harm
    headings: list[tuple[int, str, int]] = field(default_factory=list)  # each with its line and its rank

    def skip(self, line: int, text: str, why: str) -> None:
        self.skipped.append(Unused(line, text, why))

    def ask(self, row: Row, *readings: Reading) -> None:
        self.doubts.append(Doubt(row.line, row.typed, list(readings)))

    def take_heading(self, line: int, text: str, rank: int = GUESSED) -> None:
        rank, title = rank or rank_of(text.rstrip(",;\t")), text.strip(ROUND_TITLE)
        if not title.endswith((".", "!", "?")):
            self.headings.append((line, title, rank))
        self.skip(line, title, "a heading" if rank else ASIDE)

    def take_comment(self, line: int, typed: str) -> None:
        """Skip a comment. `# Long a` may be a heading; `# otter` is a word that was struck out."""
        text = typed.removeprefix("//") if typed.startswith("/") else typed[1:]
        self.comments.append(text.strip())
        self.skip(line, typed, "a comment")
        title = text.strip(ROUND_TITLE + "#")
        is_worded = (" " in title or title[:1].isupper()) and not title.startswith(("Find:", "Title:"))
        if NUMBERED.fullmatch(title) or (is_worded and text.startswith((" ", "#"))):
            self.headings.append((line, title, WEEK if NUMBERED.fullmatch(title) else COMMENT))

    def finish(self, rows: list[Row]) -> None:
        """Account for the rows that gave nothing, and group the entries by the surest headings that part them."""
        seen = {one[0] for ones in (self.entries, self.skipped, self.doubts, self.faults) for one in ones}
        self.skipped += [Unused(row.line, row.typed, "no word") for row in rows if row.typed and row.line not in seen]
        self.skipped.sort(key=lambda skipped: skipped.line)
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
