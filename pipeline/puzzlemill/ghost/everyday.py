"""Everyday lines: ways to win in common words only, and the rare words by which an expert gets out of them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from puzzlemill.ghost.line import Line
from puzzlemill.ghost.replay import replay_everyday, replay_long_shot
from puzzlemill.ghost.solve import Solution
from puzzlemill.words.trie import levels

LONGEST_SHOT = 5  # words; a line that may well lose is not worth learning more for


class Cost(NamedTuple):
    """Compared in order. Different replies lead to different words, so costs add, and the least sum is the least."""

    blocked: int = 0
    escapes: int = 0
    words: int = 0
    unfamiliarity: int = 0
    letters: int = 0


class Plan(NamedTuple):
    """What follows the owner's move to `position`: where the opponent ends the game, and where they leave the sheet."""

    cost: Cost
    position: int
    endings: list[int]
    escapes: list[int]


def _joined(position: int, parts: list[Plan]) -> Plan:
    return Plan(
        Cost(*map(sum, zip(*(part.cost for part in parts), strict=True))),
        position,
        [ending for part in parts for ending in part.endings],
        [escape for part in parts for escape in part.escapes],
    )


def _escape(position: int) -> Plan:
    return Plan(Cost(escapes=1), position, [], [position])


class Everyday:
    """Plays Ghost on the common words alone, and never completes a word of the whole list."""

    def __init__(self, solution: Solution) -> None:
        self._solution, self._words, self._word_at = solution, solution.words, solution.moves.word
        self._is_common = self._words.common[self._word_at]
        self._begins_common = self._is_common.copy()
        for level in reversed(levels(solution.tree)):
            self._begins_common[solution.tree.parent[level][np.flatnonzero(self._begins_common[level])]] = True

    def line(self, letter: str) -> Line | None:
        """The line for a first letter, already replayed. Its fragment is the letter itself, or else a reply to it."""
        opening = self._solution.find(letter)
        if opening is None or self._is_common[opening]:
            return None
        plan = self._plan(opening) or self._cheapest(self._next(opening))
        if plan is None:
            return None
        line = self._as_line(plan)
        replay_everyday(line, self._words)
        return line

    def long_shot(self, letter: str) -> Line | None:
        """For a letter that no everyday line answers: a short line that beats the largest share of the next moves.

        Its escapes include common words.
        """
        opening = self._solution.find(letter)
        tries = []
        for reply in self._solution.after(opening) if opening else []:
            if self._may_play(reply):
                answers = {theirs: self._answer(theirs) for theirs in self._next(reply)}
                plan = _joined(reply, [answer or _escape(theirs) for theirs, answer in answers.items()])
                beaten = [answer is not None for theirs, answer in answers.items() if self._may_play(theirs)]
                if plan.endings:
                    share = sum(beaten) / len(beaten) if beaten else 1
                    tries.append((plan.cost.blocked, max(len(plan.endings), LONGEST_SHOT), -share, plan))
        if not tries:
            return None
        line = self._as_line(min(tries)[-1])
        replay_long_shot(line, self._words)
        return line

    def _next(self, position: int) -> list[int]:
        """Even past a word, since a rare one goes unnoticed."""
        moves = self._solution.moves
        return moves.to[moves.first[position] : moves.first[position + 1]].tolist()  # type: ignore[no-any-return]

    def _may_play(self, position: int) -> bool:
        return bool(self._begins_common[position]) and not self._word_at[position]

    def _cheapest(self, moves: Iterable[int]) -> Plan | None:
        return min(filter(None, map(self._plan, moves)), default=None)

    def _plan(self, own: int) -> Plan | None:
        """The cheapest way to answer every letter after the owner's move, or None if a common word beats it."""
        if not self._may_play(own):
            return None
        parts = []
        for theirs in self._next(own):
            part = self._answer(theirs)
            if part is None:
                return None
            parts.append(part)
        return _joined(own, parts)

    def _answer(self, theirs: int) -> Plan | None:
        if self._is_common[theirs]:
            return Plan(self._cost_of(theirs), theirs, [theirs], [])
        if self._begins_common[theirs]:
            return self._cheapest(self._next(theirs))
        return Plan(Cost(), theirs, [], []) if self._word_at[theirs] else _escape(theirs)

    def _cost_of(self, ending: int) -> Cost:
        words, word = self._words, self._word_at[ending]
        return Cost(int(words.blocked[word]), 0, 1, int(words.levels[word]), int(words.lengths[word]))

    def _as_line(self, plan: Plan) -> Line:
        solution = self._solution
        escapes = {solution.fragment(at): self._word_after(at) for at in plan.escapes if not solution.is_word(at)}
        return Line(solution.fragment(plan.position), sorted(map(solution.example_of, plan.endings)), escapes)

    def _word_after(self, escape: int) -> str:
        """Where play is likely to end: at a common word that the opponent wins by, or else as best play goes."""
        solution = self._solution
        if theirs := self._plan(escape):
            word = solution.example_of(min(theirs.endings, key=self._cost_of))
        else:
            word = solution.hoped_word(min(solution.winning(escape), default=escape))
        return solution.example_of(escape) if word in self._words.to_mask else word
