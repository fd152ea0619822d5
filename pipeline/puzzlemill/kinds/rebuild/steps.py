"""Puts a puzzle's first deductions into words, for the answer key."""

from collections.abc import Iterable, Iterator
from functools import reduce

from puzzlemill.kinds.rebuild.verify import Marks, Position, only_cells, only_letters, pairs_in
from puzzlemill.kinds.view import Wording


class Explainer:
    """Works through a position, by the plainest deduction that serves each time."""

    def __init__(self, position: Position, columns: int, wording: Wording) -> None:
        self.position, self.columns, self.wording = position, columns, wording

    def steps(self) -> Iterator[str]:
        while self.position.open and (step := self._easy_step() or self._medium_step()):
            yield step
        marks = self.position.marks("medium")
        while marks and (step := self._pencilled_place(marks) or self._pair(marks) or self._chain(marks)):
            yield step

    def _easy_step(self) -> str | None:
        marks = self.position.open
        for letter, cell in only_cells(marks).items():
            if self._placed(letter):
                return self._place("step_only_cell", letter, cell, placed=self._all(self._placed(letter)))
        for letter, cell in only_letters(marks).items():
            return self._place("step_only_letter", letter, cell)
        return None

    def _medium_step(self) -> str | None:
        position = self.position
        roomy, marks = position.with_room(), position.marks("medium")
        for letter, cell in only_cells(roomy).items():
            return self._place("step_room", letter, cell, waiting=self._all(position.waiting(letter)))
        for letter, cell in only_cells(marks).items():
            return self._place("step_reach", letter, cell, waiting=self._all(position.waiting(letter)))
        for letter, cell in only_letters(marks).items():
            return self._place("step_no_rival", letter, cell)
        return None

    def _pencilled_place(self, marks: Marks) -> str | None:
        for label, settled in (("step_last_mark", only_cells(marks)), ("step_last_letter", only_letters(marks))):
            for letter, cell in settled.items():
                step = self._place(label, letter, cell)
                fewer = self.position.marks("medium")
                del marks[letter]
                for other in marks:
                    marks[other] &= fewer[other]
                return step
        return None

    def _pair(self, marks: Marks) -> str | None:
        for pair in pairs_in(marks):
            cells = marks[pair[0]]
            if rivals := [letter for letter in marks if letter not in pair and marks[letter] & cells]:
                for letter in rivals:
                    marks[letter] -= cells
                return self.wording.label("step_pair", pair=self._all(pair), cells=self._cells(cells, "step_and"))
        return None

    def _chain(self, marks: Marks) -> str | None:
        """The crossing-off that leaves a letter the fewest cells."""
        options = []
        for letter, cells in marks.items():
            for other in self.position.waiting(letter):
                if lost := cells - self.position.touching(marks[other]):
                    options.append((len(cells - lost), len(lost), letter, other, lost))
        if not options:
            return None
        *_, letter, other, lost = min(options)
        marks[letter] -= lost
        return self.wording.label("step_chain", letter=letter, other=other, cells=self._cells(lost, "step_or"))

    def _placed(self, letter: str) -> set[str]:
        return self.position.neighbours[letter] - self.position.waiting(letter)

    def _place(self, label: str, letter: str, cell: int, **values: str) -> str:
        step = self.wording.label(label, letter=letter, cell=self._cell(cell), **values)
        if label in ("step_room", "step_reach") and (placed := self._placed(letter)):
            step = self.wording.label("step_touches", letter=letter, placed=self._all(placed), step=step)
        self.position.place(letter, cell)
        return step

    def _cell(self, cell: int) -> str:
        row, column = divmod(cell, self.columns)
        return self.wording.label("step_cell", row=row + 1, column=column + 1)

    def _cells(self, cells: Iterable[int], label: str) -> str:
        """A cell's name has a comma in it, so the joining word comes between every two."""
        names = map(self._cell, sorted(cells))
        return reduce(lambda others, last: self.wording.label(label, others=others, last=last), names)

    def _all(self, letters: Iterable[str]) -> str:
        return joined(letters, self.wording)


def joined(letters: Iterable[str], wording: Wording) -> str:
    *others, last = sorted(letters, key=wording.sort_key)
    return wording.label("step_and", others=", ".join(others), last=last) if others else last
