"""What reading gives: each line of a file as entries, or as a line that is skipped, in doubt or at fault."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlemill.errors import clipped, counted, some
from puzzlemill.problems import Problem

OWN_HEADER = ["Word", "Clue", "Heading"]  # under it, every row is one entry, exactly as it is written
GUARDED = re.compile("[-=+@＝＋－＠#']")  # a cell that starts so is written after an apostrophe, which marks it as text
_NAMED = ("header", "heading", "total", "key", "hidden sheet")  # the skipped lines that a summary quotes


class Entry(NamedTuple):
    line: int
    group: str
    typed: str
    tiles: str = ""
    clue: str = ""


class Unused(NamedTuple):
    """A line that is skipped, or that is at fault. A word that tiles cannot spell comes with its `entry`."""

    line: int
    text: str
    why: str
    entry: Entry | None = None


class Reading(NamedTuple):
    meaning: str
    written: str  # what to put in the line's place, to say that this is meant
    entries: list[Entry]
    group: str = ""  # which the line would start


class Doubt(NamedTuple):
    line: int
    text: str
    readings: list[Reading]


@dataclass
class Table:
    name: str
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Unused] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    faults: list[Unused] = field(default_factory=list)
    warnings: list[str | Problem] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    form: str = ""  # as in "12 words, one to a line"
    whole: list[str] = field(default_factory=list)  # the cells of a column of words, which are never split
    details: dict[str, dict[str, str]] = field(default_factory=dict)  # each topic's name, text and picture, by title
    rest: list[str] = field(default_factory=list)  # of a long `words.list` of bare words, which needs no entries

    @property
    def texts(self) -> list[str]:
        return [entry.typed for entry in self.entries] + self.rest

    @property
    def clues(self) -> dict[str, str]:
        clued = [entry for entry in self.entries if entry.clue]
        first = {entry.typed: entry.clue for entry in reversed(clued)}
        return {entry.typed: first[entry.typed] for entry in clued}

    @property
    def groups(self) -> dict[str, list[Entry]]:
        """The entries by their group's title, if there are two groups or more."""
        groups: dict[str, list[Entry]] = {}
        for entry in self.entries:
            groups.setdefault(entry.group, []).append(entry)
        return groups if len(groups) > 1 else {}

    @property
    def understood(self) -> str:
        """One line, such as "term.csv: 12 words with clues, from columns A and B."."""
        size, clued = len(set(map(str.lower, self.texts))), len(self.clues)
        words, account = counted(size, "word"), [self.form]
        if clued:
            words += " with clues" if clued >= size else f" ({clued:,} clued)"
        if groups := self.groups:
            words += f" in {len(groups):,} groups"
        for what in _NAMED:
            if quoted := {f"'{line.text}'": None for line in self.skipped if line.why == f"a {what}"}:
                account.append(f"skipped the {what}{'s' if len(quoted) > 1 else ''} {some(quoted, 3)}")
        return f"{self.name}: {', '.join(filter(None, (words, '; '.join(filter(None, account)))))}."

    def warn(self, problem: str) -> None:
        self.warnings.append(f"{self.name}: {problem}")

    def problems(self) -> list[Problem]:
        """Why a run refuses the table, in the order of its lines. A line of 0 is a word in a config."""
        told = [(fault.line, fault.why) for fault in self.faults]
        for line, text, readings in self.doubts:
            ways = [f"If it is {way.meaning}, write `{clipped(way.written)}`." for way in readings]
            told.append((line, f"'{clipped(text)}' is unclear. " + " ".join(ways).replace("\n", "` and below it `")))
        told.sort(key=lambda pair: pair[0])
        return [Problem.stated(f"{self.name}, line {line}: {why}" if line else why) for line, why in told]
