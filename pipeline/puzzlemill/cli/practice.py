"""A practice game of Ghost in the terminal."""

from collections.abc import Callable
from itertools import cycle

from puzzlemill.ghost.players import chances, choose, skill_of
from puzzlemill.ghost.solve import Solution
from puzzlemill.kernels.chance import seeded
from puzzlemill.words.spelling import masked

GHOST = "GHOST"


class _QuitError(Exception):
    pass


class Practice:
    def __init__(
        self, solution: Solution, min_length: int, skill: int, seed: int, capitals: Callable[[str], str]
    ) -> None:
        self.capitals = capitals
        self.solution, self.min_length, self.skill, self.rng = solution, min_length, skill_of(skill), seeded(seed)
        self.odds = chances(solution, self.skill)
        self.either_end = solution.variant == "superghost"

    def play(self) -> None:
        print(f"Add a letter in turn. Whoever completes a word of {self.min_length} or more letters, or makes a")
        print("fragment that leads to no word, loses the round and takes a letter of G-H-O-S-T.")
        how = " (A_ puts it at the start)" if self.either_end else ""
        print(f"Type a letter{how}, ? for a hint, or quit.")
        lost = {"You": 0, "Computer": 0}
        try:
            for you_start in cycle((True, False)):
                lost["You" if self._round(you_start) else "Computer"] += 1
                print(
                    "   ".join(f"{name}: {'-'.join(GHOST[:rounds]) or 'no letters'}" for name, rounds in lost.items())
                )
                if len(GHOST) in lost.values():
                    print("You are the ghost. The computer wins." if lost["You"] == len(GHOST) else "You win the game!")
                    return
        except (_QuitError, EOFError):
            print("\nGoodbye.")

    def _shown(self, word: str) -> str:
        return masked(word) if word in self.solution.words.to_mask else word

    def _named(self, position: int) -> str:
        return self._shown(self.solution.fragment(position))

    def _round(self, your_turn: bool) -> bool:
        """Play one round, and say whether you lost it."""
        solution, position, mistake = self.solution, 0, None
        print(f"\nNew round. {'You start' if your_turn else 'The computer starts'}.")
        while not solution.is_word(position):
            if your_turn:
                fragment = self._ask(position)
                after = solution.find(fragment)
                if solution.wins[position] and (after is None or solution.wins[after]):
                    mistake = position, fragment
                if after is None:
                    print(f"Challenge! {fragment} leads to no word. You lose the round.")
                    self._review(mistake)
                    return True
            else:
                after = choose(solution, position, self.skill, self.rng)
                print(f"The computer plays {solution.move_to(position, after)[0]}, making {self._named(after)}.")
            position, your_turn = after, not your_turn
        print(f"{self._named(position)} is a word. {'The computer loses' if your_turn else 'You lose'} the round.")
        if not your_turn:
            self._review(mistake)
        return not your_turn

    def _ask(self, position: int) -> str:
        fragment = self.solution.fragment(position)
        while True:
            typed = self.capitals(input(f"{self._shown(fragment)}_ > "))
            letter = typed.strip("_") if self.either_end else typed
            if typed in ("QUIT", "EXIT"):
                raise _QuitError
            if len(letter) == 1 and letter.isalpha():
                return letter + fragment if typed.endswith("_") else fragment + letter
            print(self._hint(position) if typed in ("?", "HINT") else "Type one letter, ? or quit.")

    def _options(self, positions: list[int]) -> str:
        return " or ".join(
            f"{self._named(after)} (as in {self._shown(self.solution.hoped_word(after))})" for after in positions[:3]
        )

    def _hint(self, position: int) -> str:
        if winning := self.solution.winning(position):
            return f"Hint: you can win with {self._options(winning)}."
        best = max(self.solution.after(position), key=lambda after: (self.odds[after], self.solution.lasts[after]))
        return f"Hint: perfect play beats you here. Try {self._options([best])}: it wins {self.odds[best]:.0%}."

    def _review(self, mistake: tuple[int, str] | None) -> None:
        if mistake is None:
            print("No move of yours was to blame: you never had a winning one.")
        else:
            better = self._options(self.solution.winning(mistake[0]))
            print(f"It went wrong when you played {self._shown(mistake[1])}. You could have won with {better}.")
