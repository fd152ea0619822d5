"""A drill: the moves of a sheet, asked until they are learnt."""

from collections.abc import Iterable
from dataclasses import dataclass

from puzzlemill.ghost.analysis import Analysis

# A move that was missed comes back after so many others, and is learnt once it has been right each time.
GAPS = (2, 6)


@dataclass(frozen=True)
class Question:
    fragment: str
    answers: dict[str, str]  # each letter that the sheet gives, with a word of the sheet that it leads to


def _questions(sheets: Iterable[tuple[int, list[str]]], players: int) -> list[Question]:
    """Each sheet comes with the number of letters before its owner's first. They are asked in order, word by word."""
    answers: dict[str, dict[str, str]] = {}
    for first, sheet in sheets:
        for word in sheet:
            for length in range(first, len(word), players):
                answers.setdefault(word[:length], {}).setdefault(word[length], word)
    return [Question(*pair) for pair in answers.items()]


def questions_for(analysis: Analysis, letters: str, seat: int | None) -> list[Question]:
    """The moves that the analysis prints: all of them, or those for some first letters, or for one seat."""
    if analysis.players == 2:
        sheets = [(len(line.fragment) - 1, line.sheet) for line in analysis.printed_lines]
    elif analysis.kind == "everyday":
        lines = (line for lines in analysis.everyday_seats.to_learn.values() for line in lines)
        sheets = [(len(line.fragment), line.words) for line in lines]
    else:
        sheets = [(len(one.fragment), one.words) for advice in analysis.seat_sheets.by_seat.values() for one in advice]
    chosen = (
        (first, [word for word in sheet if not letters or word[0] in letters])
        for first, sheet in sheets
        if seat in (None, first + 1)
    )
    return _questions(chosen, analysis.players)


class Drill:
    def __init__(self, asked: list[Question]) -> None:
        self.waiting = list(asked)
        self.missed: set[str] = set()
        self._gaps: dict[str, list[int]] = {}  # by fragment, those still to come

    def answer(self, letter: str) -> bool:
        """Answers the first question that is waiting, and says whether that was right."""
        question = self.waiting.pop(0)
        right = letter in question.answers
        if not right:
            self.missed.add(question.fragment)
            self._gaps[question.fragment] = list(GAPS)
        if gaps := self._gaps.get(question.fragment):
            self.waiting.insert(gaps.pop(0), question)
        return right
