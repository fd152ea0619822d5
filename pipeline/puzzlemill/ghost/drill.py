"""A drill: the moves of a sheet, asked until they are learnt."""

from collections.abc import Iterable
from dataclasses import dataclass

from puzzlemill.ghost.seat_sheets import SeatSheets

# A move that was missed comes back after so many others, and is learnt once it has been right each time.
GAPS = (2, 6)


@dataclass(frozen=True)
class Question:
    fragment: str
    answers: dict[str, str]  # each letter that the sheet gives, with a word of the sheet that it leads to


def questions(sheets: Iterable[tuple[int, list[str]]], players: int) -> list[Question]:
    """Each sheet comes with the number of letters before its owner's first. They are asked in order, word by word."""
    answers: dict[str, dict[str, str]] = {}
    for first, sheet in sheets:
        for word in sheet:
            for length in range(first, len(word), players):
                answers.setdefault(word[:length], {}).setdefault(word[length], word)
    return [Question(*pair) for pair in answers.items()]


def seat_questions(sheets: SeatSheets, seats: Iterable[int], letters: str) -> list[Question]:
    """With `letters`, only for words that begin with one of them."""
    advice = (one for seat in seats for one in sheets.by_seat[seat] if one.words)
    chosen = (one for one in advice if not letters or one.words[0][0] in letters)
    return questions(((len(one.fragment), one.words) for one in chosen), sheets.players)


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
