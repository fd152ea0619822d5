"""Superghost sheets: a whole strategy, in as few steps and as familiar words as a short search finds.

A step names a fragment, the move to make there, and a word. At a fragment that has no step, the reader goes on spelling
the last word. Games meet again, so their costs do not add, and a sheet is small but not provably the least.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from puzzlemill import limits
from puzzlemill.errors import CheckError
from puzzlemill.ghost.positions import Moves
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import unfamiliar
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel

# What a step costs, beyond 1, for its word.
RUDE, UNFAMILIAR, EACH_LEVEL, EACH_LETTER = 200.0, 2.0, 0.004, 0.004
MOVES_TRIED, WITHIN = 10, 3  # at each fragment, of those whose rough cost is within so many times the least


class Step(NamedTuple):
    play: str  # the fragment with the reader's letter added
    word: str  # to go on spelling, and to name if challenged


class SuperSheet(NamedTuple):
    first: Step
    steps: dict[str, Step]  # by the fragment that the opponent has made, shortest first
    cost: float  # the steps, each weighed by how strange its word is

    def answer(self, theirs: str, word: str) -> Step | None:
        """The step for the opponent's fragment, or else the next letter of the last word. None if neither fits."""
        play = spelt_on(theirs, word)
        return self.steps.get(theirs) or (Step(play, word) if play else None)


def spelt_on(fragment: str, word: str) -> str | None:
    """With the word's next letter or, at its end, the one before. None unless the word has the fragment just once."""
    start = word.find(fragment)
    if start < 0 or start != word.rfind(fragment) or fragment == word:
        return None
    end = start + len(fragment)
    return word[start : end + 1] if end < len(word) else word[start - 1 :]


@kernel
def _rough_costs(moves: Moves, wins: Array, example: Array, weights: Array, costs: Array) -> None:
    """As if every fragment needed a step, and no two games met."""
    for position in range(len(wins) - 1, -1, -1):
        least, total = np.inf, 0.0
        for move in range(moves.first[position], moves.first[position + 1]):
            after = moves.to[move]
            total += costs[after]
            if not wins[after]:
                least = min(least, weights[example[after]] + costs[after])
        costs[position] = 0.0 if moves.word[position] else least if wins[position] else total


class _Choice(NamedTuple):
    cost: float
    own: int  # a position
    word: int


class SuperSheets:
    """`faced` is a position that the opponent has made, and `own` one that the reader has."""

    def __init__(self, solution: Solution) -> None:
        words = solution.words
        self.solution = solution
        self._weights = 1 + RUDE * words.rude + UNFAMILIAR * unfamiliar(words)
        self._weights += EACH_LEVEL * words.levels + EACH_LETTER * words.lengths
        self._rough = np.empty(len(solution.wins))
        _rough_costs(solution.moves, solution.wins, solution.example, self._weights, self._rough)
        self._fragment, self._replies = cache(solution.fragment), cache(self._open_replies)
        self._step_for, self._word_for, self._cost = cache(self._best_step), cache(self._best_word), cache(self._total)

    def after_opening(self, position: int) -> SuperSheet | None:
        """The sheet from a first letter, already replayed against the whole list."""
        sheet = self.draft(position)
        if sheet and (fault := first_fault(sheet, self.solution.words)):
            raise CheckError(fault)
        return sheet

    def draft(self, position: int, most: float = limits.SUPERGHOST_STEPS) -> SuperSheet | None:
        """For whoever wins from here: its player, or the one who answers. None if its rough cost is over `most`."""
        if self.solution.is_word(position) or self._rough[position] > most:
            return None
        first = self._step_for(position) if self.solution.wins[position] else self._word_for(position)
        # A step holds however its fragment was reached, which can leave others unused: so walk twice.
        needed = set(self._walk(first, set(self._walk(first, set()))))
        in_order = sorted(needed, key=lambda faced: (len(self._fragment(faced)), self._fragment(faced)))
        steps = {self._fragment(faced): self._spelt(self._step_for(faced)) for faced in in_order}
        return SuperSheet(
            self._spelt(first), steps, sum(self._weights[self._step_for(faced).word] for faced in in_order)
        )

    def _spelt(self, choice: _Choice) -> Step:
        return Step(self._fragment(choice.own), self.solution.words.names[choice.word])

    def _open_replies(self, own: int) -> list[int]:
        return [faced for faced in self.solution.after(own) if not self.solution.is_word(faced)]

    def _best_step(self, faced: int) -> _Choice:
        example = self.solution.example
        costs = {own: self._weights[example[own]] + self._rough[own] for own in self.solution.winning(faced)}
        tried = sorted(costs, key=costs.__getitem__)[:MOVES_TRIED]
        return min(self._word_for(own) for own in tried if costs[own] <= costs[tried[0]] * WITHIN)

    def _best_word(self, own: int) -> _Choice:
        """The most familiar word is tried, and each that a next step would name, since it may spare that step."""
        words = {int(self.solution.example[own]), *(self._step_for(faced).word for faced in self._replies(own))}
        return min(_Choice(self._weights[word] + self._cost(own, word), own, word) for word in words)

    def _total(self, own: int, word: int) -> float:
        return sum(self._answer(faced, word)[0].cost for faced in self._replies(own))

    def _answer(self, faced: int, word: int) -> tuple[_Choice, bool]:
        """And whether it needs a step."""
        step, play = self._step_for(faced), spelt_on(self._fragment(faced), self.solution.words.names[word])
        own = next((own for own in self.solution.winning(faced) if self._fragment(own) == play), 0) if play else 0
        if own and self._rough[own] <= self._rough[faced] * WITHIN and self._cost(own, word) <= step.cost:
            return _Choice(self._cost(own, word), own, word), False
        return step, True

    def _walk(self, first: _Choice, known: set[int]) -> Iterator[int]:
        """The fragments with a step that play can reach, if those that are `known` have one in any case."""
        seen, waiting = set(), [first]
        while waiting:
            _, own, word = waiting.pop()
            if (own, word) in seen:
                continue
            seen.add((own, word))
            for faced in self._replies(own):
                choice, has_step = (self._step_for(faced), True) if faced in known else self._answer(faced, word)
                waiting.append(choice)
                if has_step:
                    yield faced


def _unanswered(sheet: SuperSheet, words: GhostWords, ends_play: Callable[[str], bool]) -> dict[str, list[str]]:
    """Follow a sheet against every letter at either end, with only the word list. Raises if a move of its own loses.

    Returns each opposing fragment at which it stops before play ends, with the words that have that fragment.
    """
    stops, seen, waiting = {}, set(), [(sheet.first, words.names)]
    while waiting:
        step, possible = waiting.pop()
        if step in seen:
            continue
        seen.add(step)
        possible = [word for word in possible if step.play in word]
        if words.is_word(step.play) or step.word not in possible or not ends_play(step.word):
            raise CheckError(f"The sheet for {sheet.first.play} loses by playing {step.play}.")
        for theirs in _one_longer(step.play, possible):
            if ends_play(theirs):
                continue
            answer = sheet.answer(theirs, step.word)
            if answer and theirs in (answer.play[1:], answer.play[:-1]):
                waiting.append((answer, possible))
            else:
                stops[theirs] = [word for word in possible if theirs in word]
    return stops


def first_fault(sheet: SuperSheet, words: GhostWords) -> str | None:
    """Why the sheet can lose on the whole list, or None if it always wins."""
    try:
        stops = _unanswered(sheet, words, words.is_word)
    except CheckError as error:
        return str(error)
    return f"The sheet for {sheet.first.play} has no answer to {min(stops)}." if stops else None


def replay_for_escapes(sheet: SuperSheet, words: GhostWords) -> list[str]:
    """Raises unless the sheet wins on the common words. Returns the fragments by which an opponent can leave it."""
    stops = _unanswered(sheet, words, words.is_common)
    for theirs in sorted(stops):
        if any(map(words.is_common, stops[theirs])):
            raise CheckError(f"The sheet for {sheet.first.play} has no answer to {theirs}, which is in a common word.")
    return sorted(theirs for theirs in stops if not words.is_word(theirs))


def _one_longer(fragment: str, words: list[str]) -> set[str]:
    longer = set[str]()
    for word in words:
        start = word.find(fragment)
        while start >= 0:
            end = start + len(fragment)
            longer.update((word[max(0, start - 1) : end], word[start : end + 1]))
            start = word.find(fragment, start + 1)
    return longer - {fragment}
