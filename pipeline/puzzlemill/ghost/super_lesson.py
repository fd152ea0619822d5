"""Everyday Superghost: lines that win on the common words, and the few of them that are most worth learning."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from puzzlemill.ghost.simulation import Gain, Sheet, Simulation, no_sheet
from puzzlemill.ghost.solve import CommonGame, Solution
from puzzlemill.ghost.supersheet import Step, SuperSheet, SuperSheets, replay_for_escapes, spelt_on

STEPS_TO_LEARN = 24  # in ten minutes; a line's first move counts as one
ROUGHEST = 200  # a line of a greater rough cost is too long to learn, and is not worked out
CHOOSING = "choosing"  # the seed of the rounds that choose the lines
ROUNDS_GOING_SECOND, ROUNDS_PER_OPENING = 4000, 400


class SuperLine(NamedTuple):
    """A sheet that beats every common word, from the fragment `faced`. That is empty if the sheet opens the round."""

    faced: str
    sheet: SuperSheet
    escapes: dict[str, str]  # each fragment that leaves the sheet and completes no word, with a word; familiar first


class Lesson(NamedTuple):
    """What page 1 teaches: an opening, and lines that answer a first letter or a reply to that opening."""

    opening: str  # or empty, if no opening has a line
    lines: dict[str, SuperLine]  # by the fragment faced, the most useful first


class LessonReader:
    """Plays as page 1 says. It remembers its line and its last word, so it must be shown each turn of a round."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._line: SuperLine | None = None
        self._step: Step | None = None

    def __call__(self, fragment: str) -> str | None:
        if not fragment:
            return self._lesson.opening or None
        if len(fragment) <= 2:
            self._line = self._lesson.lines.get(fragment)
            self._step = self._line.sheet.first if self._line else None
        elif self._line and self._step:
            self._step = self._line.sheet.answer(fragment, self._step.word)
        return self._step.play if self._step else None


class _Candidate(NamedTuple):
    faced: str
    sheet: SuperSheet
    saved: float  # the share of a seat's rounds that are lost without it

    @property
    def size(self) -> int:
        return 1 + len(self.sheet.steps)


def _best_for_their_size(candidates: list[_Candidate]) -> list[_Candidate]:
    chosen, room = [], STEPS_TO_LEARN
    for candidate in sorted(candidates, key=lambda one: (-one.saved / one.size, one.faced)):
        if candidate.size <= room:
            chosen.append(candidate)
            room -= candidate.size
    return chosen


def _opening_with(letter: str) -> Sheet:
    return lambda fragment: None if fragment else letter


class EverydaySuperghost:
    """Every line that it gives has been replayed against each letter at either end."""

    def __init__(self, solution: Solution) -> None:
        self._whole, self._words = solution, solution.words
        self._first, self._second = (SuperSheets(CommonGame(solution, seat)) for seat in (1, 2))
        self._simulation = Simulation(solution.words, "superghost", 2)

    @cached_property
    def opening(self) -> SuperLine | None:
        """The cheapest whole line for the first player."""
        drafts = filter(None, map(self._first.draft, self._first.solution.winning(0)))
        cheapest = min(drafts, key=lambda sheet: sheet.cost, default=None)
        return self._replayed("", cheapest) if cheapest else None

    @cached_property
    def replies(self) -> dict[str, SuperLine]:
        """The second player's line for each first letter that has one."""
        game = self._second.solution
        drafts = {game.fragment(at): self._second.draft(at) for at in game.after(0) if game.wins[at]}
        return {letter: self._replayed(letter, sheet) for letter, sheet in drafts.items() if sheet}

    @cached_property
    def lesson(self) -> Lesson:
        """The opening and the lines that save the most simulated rounds. A line wins every round that reaches it."""
        _, replies = self._try_out(2, no_sheet, ROUNDS_GOING_SECOND)
        trials = []
        for letter in map(self._whole.fragment, self._first.solution.after(0)):
            if self._words.is_word(letter):
                continue
            lost, answers = self._try_out(1, _opening_with(letter), ROUNDS_PER_OPENING)
            chosen = _best_for_their_size(replies + answers)
            trials.append((lost - sum(one.saved for one in chosen), letter, chosen))
        _, opening, chosen = min(trials, default=(0, "", _best_for_their_size(replies)))
        return Lesson(opening, {one.faced: self._replayed(one.faced, one.sheet) for one in chosen})

    @cached_property
    def gain(self) -> Gain:
        """What the lesson is worth, in other rounds than those that chose it."""
        return self._simulation.gain(LessonReader(self.lesson))

    def example_round(self) -> list[str]:
        """Each turn of a short round in which both players spell on the word of a line. Empty if no line suits."""
        rounds = []
        for faced, line in self.lesson.lines.items():
            if len(faced) == 1 and not line.sheet.steps:
                play, word = line.sheet.first
                turns = [faced, play]
                while not self._words.is_word(turns[-1]) and (longer := spelt_on(turns[-1], word)):
                    turns.append(longer)
                if turns[-1] == word:
                    rounds.append(turns)
        # One that has letters added at the start shows the whole rule.
        return min(rounds, key=lambda turns: (turns[-1].startswith(turns[1]), len(turns)), default=[])

    def _try_out(self, seat: int, sheet: Sheet, count: int) -> tuple[float, list[_Candidate]]:
        """The share of rounds that the seat loses with no lines, and the lines that would have saved some of them."""
        sheets, length = (self._first, 2) if seat == 1 else (self._second, 1)
        lost = [one.fragments for one in self._simulation.rounds(sheet, count, CHOOSING, seat) if one.lost]
        candidates = []
        for faced, times in Counter(fragments[length] for fragments in lost if len(fragments) > length).items():
            position = self._whole.find(faced)
            draft = sheets.draft(position, ROUGHEST) if position and sheets.solution.wins[position] else None
            if draft and self._words.to_mask.isdisjoint(step.word for step in (draft.first, *draft.steps.values())):
                candidates.append(_Candidate(faced, draft, times / count))
        return len(lost) / count, candidates

    def _replayed(self, faced: str, sheet: SuperSheet) -> SuperLine:
        whole = self._whole
        positions = [at for at in map(whole.find, replay_for_escapes(sheet, self._words)) if at]
        positions.sort(key=lambda at: whole.strangeness[whole.example[at]])
        return SuperLine(faced, sheet, {whole.fragment(at): whole.example_of(at) for at in positions})
