"""What a reader finds in a file, and what it has to say about it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from puzzlemill.errors import InputError, clipped, counted, some
from puzzlemill.problems import Problem


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Entry(NamedTuple):
    line: int
    text: str
    clue: str = ""
    group: str = ""  # given by its column; otherwise the headings decide


class Rank(IntEnum):
    """How surely a heading parts a file into groups. "Easy:" under "Week 1" does not."""

    GUESSED = 0
    LABEL = 1
    COMMENT = 2
    NUMBERED = 3


class Heading(NamedTuple):
    line: int
    title: str
    rank: Rank


@dataclass
class WordFile:
    """Words as typed, in the file's order."""

    texts: list[str] = field(default_factory=list)
    clues: dict[str, str] = field(default_factory=dict)
    groups: dict[str, list[str]] = field(default_factory=dict)  # by title, which is "" before the first heading
    comments: list[str] = field(default_factory=list)
    account: str = ""  # its form, and what was skipped
    understood: str = ""  # in one line
    warnings: list[str | Problem] = field(default_factory=list)


@dataclass
class Reading:
    """One text or sheet, while it is being read."""

    name: str
    is_table: bool = False  # saved by a spreadsheet
    form: str = ""  # as in "12 words, one to a line"
    entries: list[Entry] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)  # what is surely no word, by its kind
    doubted: list[Row] = field(default_factory=list)  # what only looks like no word
    warnings: list[str | Problem] = field(default_factory=list)

    def skip(self, what: str, text: str) -> None:
        self.skipped.setdefault(what, []).append(text)

    def warn(self, problem: str) -> None:
        self.warnings.append(f"{self.name}: {problem}")

    def refusal(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {problem}")

    def finished(self) -> WordFile:
        file = WordFile([entry.text for entry in self.entries], groups=self._groups(), comments=self.comments)
        for entry in self.entries:
            if entry.clue:
                file.clues.setdefault(entry.text, entry.clue)
        file.warnings = self.warnings.copy()
        if self.doubted:
            lines = some(f"line {row.line}, '{clipped(row.text)[:50]}'" for row in sorted(self.doubted))
            file.warnings.append(
                f"{self.name}: skipped as a title or a remark: {lines}. Start a line with # to say that it is one."
            )
        return file

    def account(self) -> str:
        """The form, and what was skipped."""
        parts = [self.form] if self.form else []
        for what, texts in self.skipped.items():
            quoted = [f"'{text}'" for text in dict.fromkeys(texts)]
            parts.append(f"skipped the {what}{'s' if len(quoted) > 1 else ''} {some(quoted, 3)}")
        return "; ".join(parts)

    def _groups(self) -> dict[str, list[str]]:
        """By the surest kind of heading that parts the words. One title over them all makes no group."""
        if not self.headings and not any(entry.group for entry in self.entries):
            return {}
        for rank in sorted({Rank.GUESSED, *(heading.rank for heading in self.headings)}, reverse=True):
            groups = self._under([heading for heading in self.headings if heading.rank >= rank])
            if len(groups.keys() - {""}) > 1:
                break
        return groups if len(groups) > 1 else {}

    def _under(self, headings: list[Heading]) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        ahead, title = sorted(headings, reverse=True), ""
        for entry in self.entries:
            while ahead and ahead[-1].line <= entry.line:
                title = ahead.pop().title
            groups.setdefault(entry.group or title, []).append(entry.text)
        return groups


def described(file: WordFile, name: str) -> str:
    """Such as "term.csv: 12 words with clues, from columns A and B."""
    size = len(set(map(str.lower, file.texts)))
    words = counted(size, "word")
    if len(file.clues) >= size > 0:
        words += " with clues"
    elif file.clues:
        words += f" ({len(file.clues):,} clued)"
    if file.groups:
        words += f" in {len(file.groups):,} groups"
    return f"{name}: {words}, {file.account}." if file.account else f"{name}: {words}."
