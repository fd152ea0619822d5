"""The computer at a practice table, where a fragment can be a bluff and a player can be challenged."""

import numpy as np

from puzzlemill.ghost.players import choose, skill_of
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.strategy import unfamiliar
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.chance import below, seeded

SHORTEST_TO_BLUFF = 2  # after fewer letters, nobody is fooled


def followers(words: GhostWords) -> dict[str, str]:
    """For each run of up to two letters, the letters that follow it in some word, the most frequent first."""
    symbols = " " + words.letters
    points = np.frombuffer(f" {' '.join(words.names)}".encode("utf-32-le"), np.uint32)
    codes, base = np.searchsorted([ord(symbol) for symbol in symbols], points), len(symbols)
    triples = np.bincount((codes[:-2] * base + codes[1:-1]) * base + codes[2:], minlength=base**3).reshape([base] * 3)
    pairs = triples.sum(axis=0)
    uses = {"": pairs.sum(axis=0)}
    for first, letter in enumerate(words.letters, 1):
        uses[letter] = pairs[first]
        uses |= {letter + other: triples[first, second] for second, other in enumerate(words.letters, 1)}
    return {
        run: "".join(symbols[code] for code in np.argsort(-counts, kind="stable") if code and counts[code])
        for run, counts in uses.items()
        if counts[1:].any()
    }


class Opponent:
    def __init__(self, seats: Seats, level: int, seed: int) -> None:
        self.seats, self.solution = seats, seats.solution
        self.skill, self.rng = skill_of(level), seeded(seed)
        self._unfamiliar = unfamiliar(self.solution.words)
        self._followers = followers(self.solution.words)

    def _happens(self, percent: int) -> bool:
        return below(self.rng, 100) < percent

    def challenges(self, fragment: str) -> bool:
        position = self.solution.find(fragment)
        if position is None:
            absurd = fragment[-1] not in self._followers.get(fragment[-3:-1], "")
            return absurd or self._happens(self.skill.notices) or not self._bluffs(fragment)
        strange = len(fragment) > SHORTEST_TO_BLUFF and self._unfamiliar[self.solution.example[position]]
        return bool(strange) and self._happens(self.skill.doubts)

    def play(self, fragment: str) -> tuple[str, str]:
        """Its letter and the fragment that it makes, once it has chosen not to challenge."""
        solution, position = self.solution, self.solution.find(fragment)
        if position is None or (self._would_bluff(fragment, position) and self._bluffs(fragment)):
            letters = self._bluffs(fragment)
            letter = letters[below(self.rng, len(letters))]
            return letter, fragment + letter
        after = choose(self.seats, position, self.skill, self.rng)
        return solution.move_to(position, after)[0], solution.fragment(after)

    def _would_bluff(self, fragment: str, position: int) -> bool:
        cornered = all(map(self.solution.is_word, self.solution.after(position)))
        return len(fragment) >= SHORTEST_TO_BLUFF and self._happens(
            self.skill.cornered if cornered else self.skill.idle
        )

    def _bluffs(self, fragment: str) -> list[str]:
        """The three most plausible letters that lead to no word: those that most often follow the last ones."""
        words = self.solution.words

        def usable(made: str) -> bool:
            endings = (made[start:] for start in range(len(made)))
            return self.solution.find(made) is None and words.to_mask.isdisjoint(endings)

        for ending in (fragment[-2:], fragment[-1:], ""):
            if letters := [letter for letter in self._followers.get(ending, "") if usable(fragment + letter)]:
                return letters[:3]
        return []
