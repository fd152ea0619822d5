"""The computer at a practice table, where a fragment can be a bluff and a player can be challenged."""

from typing import NamedTuple

from puzzlemill.ghost.players import choose, skill_of
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.strategy import unfamiliar
from puzzlemill.kernels.chance import below, seeded


class Nerve(NamedTuple):
    """Four chances, as percentages."""

    cornered: int  # of a bluff, when every other letter completes a word
    idle: int  # of a bluff at any other turn
    notices: int  # of challenging a bluff whose last three letters are in some word; others it always challenges
    doubts: int  # of challenging a fragment that only unfamiliar words have


NERVES = {
    1: Nerve(75, 8, 45, 30),
    2: Nerve(65, 4, 60, 20),
    3: Nerve(50, 2, 75, 10),
    4: Nerve(25, 0, 90, 0),
    5: Nerve(0, 0, 100, 0),
}
SHORTEST_TO_BLUFF = 2  # after fewer letters, nobody is fooled


class Opponent:
    def __init__(self, seats: Seats, level: int, seed: int) -> None:
        self.seats, self.solution = seats, seats.solution
        self.skill, self.nerve, self.rng = skill_of(level), NERVES[level], seeded(seed)
        self._unfamiliar = unfamiliar(self.solution.words)
        self._text = " ".join(self.solution.words.names)

    def _happens(self, percent: int) -> bool:
        return below(self.rng, 100) < percent

    def challenges(self, fragment: str) -> bool:
        position = self.solution.find(fragment)
        if position is None:
            absurd = fragment[-3:] not in self._text
            return absurd or self._happens(self.nerve.notices) or not self._bluffs(fragment)
        strange = len(fragment) > SHORTEST_TO_BLUFF and self._unfamiliar[self.solution.example[position]]
        return bool(strange) and self._happens(self.nerve.doubts)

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
            self.nerve.cornered if cornered else self.nerve.idle
        )

    def _bluffs(self, fragment: str) -> list[str]:
        """The three most plausible letters that lead to no word: those that most often follow the last ones."""
        words = self.solution.words

        def usable(made: str) -> bool:
            endings = (made[start:] for start in range(len(made)))
            return self.solution.find(made) is None and words.to_mask.isdisjoint(endings)

        letters = [letter for letter in words.letters if usable(fragment + letter)]
        for ending in (fragment[-2:], fragment[-1:], ""):
            uses = {letter: self._text.count(ending + letter) for letter in letters}
            if seen := [letter for letter in letters if uses[letter]]:
                return sorted(seen, key=lambda letter: -uses[letter])[:3]
        return []
