"""Simulated rounds among casual players, which measure what a sheet is worth.

A casual player knows only the common words. On each turn they think of one that fits, and add a letter of it. Only a
common word ends the round, as nobody notices a rare one. A player who can think of no word challenges.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from puzzlemill.ghost.players import Skill
from puzzlemill.ghost.terms import Variant
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.chance import below, seeded

# A blunder is any word that fits. Otherwise the player completes no word and, with foresight, counts the letters to
# choose a word that ends on someone else.
CASUAL = Skill(blunder=10, foresight=50)
ROUNDS = 12_000  # a multiple of every number of seats; a rate's standard error is then under half a point
MEASURING = "measuring"  # the seed of the rounds whose result is printed. Choose a sheet's lines by any other

# Given the fragment that its reader faces, the fragment to make. With None, the reader plays as a casual player.
Sheet = Callable[[str], str | None]


def no_sheet(fragment: str) -> None:
    return None


class Round(NamedTuple):
    seat: int  # the reader's, counted from 1
    fragments: list[str]  # from the empty one to the last
    lost: bool  # by the reader


class Losses(NamedTuple):
    lost: int
    rounds: int

    @property
    def rate(self) -> float:
        return self.lost / self.rounds

    @property
    def error(self) -> float:
        """The standard error of the rate."""
        return math.sqrt(self.rate * (1 - self.rate) / self.rounds)

    @property
    def percent(self) -> int:
        return round(100 * self.rate)


class Gain(NamedTuple):
    without_sheet: Losses
    with_sheet: Losses


class Simulation:
    """One reader of a sheet, at a table of casual players. It uses nothing but the word list."""

    def __init__(self, words: GhostWords, variant: Variant, players: int, skill: Skill = CASUAL) -> None:
        self.words, self.players, self._skill, self._either_end = words, players, skill, variant == "superghost"
        known = [name for name, common in zip(words.names, words.common.tolist(), strict=True) if common]
        self.common = frozenset(known)
        self._known = known if self._either_end else [word for word in known if not self._ends_sooner(word)]
        self._having: dict[str, list[str]] = {"": self._known}
        self.weights = cache(self._weights)
        self._running_totals = cache(self._totals)
        self._survives_challenge = cache(self._is_unfinished_word)

    def _ends_sooner(self, word: str) -> bool:
        return any(word[:length] in self.common for length in range(1, len(word)))

    def fitting(self, fragment: str) -> list[str]:
        """The common words that a player can think of. In Ghost, those that begin with a shorter one are left out."""
        if not self._either_end:
            first, last = (bisect_left(self._known, bound) for bound in (fragment, fragment + "\U0010ffff"))
            return self._known[first:last]
        if fragment not in self._having:
            shorter = fragment[1:] if fragment[1:] in self._having else fragment[:-1]
            self._having[fragment] = [word for word in self.fitting(shorter) if fragment in word]
        return self._having[fragment]

    def _towards(self, word: str, fragment: str) -> list[str]:
        """The fragments, one letter longer, by which a player heads for the word."""
        start = word.find(fragment)
        end = start + len(fragment)
        made = [word[start : end + 1]] if end < len(word) else []
        return [*made, word[start - 1 : end]] if start else made

    def _weights(self, fragment: str) -> dict[str, int]:
        """How often in a million turns a casual player makes each fragment. Whole numbers agree on every system."""
        ideas = [(made, len(word)) for word in self.fitting(fragment) for made in self._towards(word, fragment)]
        if len(ideas) == 1:
            return {ideas[0][0]: 1_000_000}
        careful = [(made, length) for made, length in ideas if made not in self.common] or ideas
        counted = [(made, length) for made, length in careful if (length - len(fragment) - 1) % self.players] or careful
        blunder, foresight = self._skill.blunder, self._skill.foresight
        ways = (
            (ideas, 100 * blunder),
            (careful, (100 - blunder) * (100 - foresight)),
            (counted, (100 - blunder) * foresight),
        )
        weights: Counter[str] = Counter()
        for among, share in ways:
            for made, count in Counter(made for made, _ in among).items():
                weights[made] += 100 * share * count // len(among)
        return dict(+weights)

    def _totals(self, fragment: str) -> tuple[list[str], list[int]]:
        weights = self.weights(fragment)
        return list(weights), list(accumulate(weights.values()))

    def _is_unfinished_word(self, fragment: str) -> bool:
        if self.words.is_word(fragment):
            return False
        if self._either_end:
            return any(fragment in name for name in self.words.names)
        return self.words.begins_word(fragment)

    def _play(self, sheet: Sheet, seat: int, seed: str, number: int) -> Round:
        rng, fragments = seeded(seed, number), [""]
        while (fragment := fragments[-1]) not in self.common:
            readers_turn = len(fragment) % self.players == seat - 1
            made = sheet(fragment) if readers_turn else None
            if made is None:
                choices, totals = self._running_totals(fragment)
                if not choices:
                    if self._survives_challenge(fragment):
                        return Round(seat, fragments, readers_turn)
                    break
                made = choices[bisect_right(totals, below(rng, totals[-1]))]
            fragments.append(made)
        return Round(seat, fragments, (len(fragment) - 1) % self.players == seat - 1)

    def rounds(self, sheet: Sheet, count: int, seed: str, seat: int | None = None) -> Iterator[Round]:
        """Play rounds with the reader in one seat, or else in each seat in turn."""
        for number in range(count):
            yield self._play(sheet, seat or number % self.players + 1, seed, number)

    def losses(self, sheet: Sheet, count: int = ROUNDS, seed: str = MEASURING, seat: int | None = None) -> Losses:
        return Losses(sum(one.lost for one in self.rounds(sheet, count, seed, seat)), count)

    def gain(self, sheet: Sheet, count: int = ROUNDS, seat: int | None = None) -> Gain:
        """How often a player loses without the sheet and with it."""
        return Gain(self.losses(no_sheet, count, seat=seat), self.losses(sheet, count, seat=seat))
