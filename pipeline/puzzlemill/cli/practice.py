"""A practice game of Ghost in the terminal."""

from functools import cached_property
from itertools import count

from puzzlemill.errors import clipped
from puzzlemill.ghost.game import Game
from puzzlemill.ghost.opponent import Opponent
from puzzlemill.kernels.arrays import Array

GHOST = "GHOST"
YOU = 0  # the players are numbered in their order of play


class QuitError(Exception):
    pass


def read(prompt: str, game: Game) -> str:
    """What was typed, in capitals. Raises QuitError at `quit`, and at the end of the input."""
    try:
        typed = game.capitals(input(prompt))
    except EOFError:
        raise QuitError from None
    if typed in ("QUIT", "EXIT"):
        raise QuitError
    return typed


class Practice:
    def __init__(self, game: Game, min_length: int, players: int, skill: int, seed: int) -> None:
        self.game, self.solution, self.seats = game, game.solution, game.seats(players)
        self.min_length, self.players, self.opponent = min_length, players, Opponent(self.seats, skill, seed)
        self.either_end = game.variant == "superghost"
        self.mistake = ""  # how you last let a sure thing go this round

    def _name(self, player: int) -> str:
        if player == YOU:
            return "You"
        return "The computer" if self.players == 2 else f"Computer {player}"

    def _does(self, player: int, verb: str) -> str:
        return f"{self._name(player)} {verb}{'' if player == YOU else 's'}"

    def play(self) -> None:
        print(
            f"Add a letter in turn. Whoever completes a word of {self.min_length} or more letters loses the round and"
        )
        print("takes a letter of G-H-O-S-T. Anyone may bluff, and the next player may challenge: if the one")
        print("who is challenged can name a word, the challenger loses instead.")
        how = " (A_ puts it at the start)" if self.either_end else ""
        print(f"Type a letter{how}, ! to challenge, ? for a hint, or quit.")
        lost = [0] * self.players
        labels = [self._name(player).replace("The c", "C") for player in range(self.players)]
        try:
            for number in count():
                loser = self._round(number % self.players)
                print(f"{self._does(loser, 'lose')} the round.")
                if loser == YOU:
                    self._review()
                lost[loser] += 1
                scores = ("-".join(GHOST[:rounds]) or "no letters" for rounds in lost)
                print("   ".join(f"{label}: {score}" for label, score in zip(labels, scores, strict=True)))
                if lost[loser] == len(GHOST):
                    print(self._ending(loser))
                    return
        except QuitError:
            print("\nGoodbye.")

    def _ending(self, ghost: int) -> str:
        if ghost == YOU:
            return f"You are the ghost. {'The computer wins' if self.players == 2 else 'The others win'}."
        return f"{self._name(ghost)} is the ghost. You win the game!"

    def _round(self, player: int) -> int:
        """Play one round from this player's turn. Says how it ended, and returns who lost it."""
        fragment, self.mistake = "", ""
        seat = f" You have seat {-player % self.players + 1}." if self.players > 2 else ""
        print(f"\nNew round. {self._does(player, 'start')}.{seat}")
        while True:
            made = self._your_turn(fragment) if player == YOU else self._their_turn(player, fragment)
            if made is None:
                return self._challenge(player, fragment)
            if self.game.words.is_word(made):
                print(f"{self._spelt(made)} is a word.", end=" ")
                return player
            fragment, player = made, (player + 1) % self.players

    def _spelt(self, made: str) -> str:
        """A fragment is never masked, but a blocked word that ends the round is."""
        return self.game.shown(made, "") if self.game.words.is_word(made) else made

    def _their_turn(self, player: int, fragment: str) -> str | None:
        """The fragment that they make, or None for a challenge."""
        if self.opponent.challenges(fragment):
            return None
        letter, made = self.opponent.play(fragment)
        print(f"{self._name(player)} plays {letter}, making {self._spelt(made)}.")
        return made

    def _your_turn(self, fragment: str) -> str | None:
        made, position = self._ask(fragment), self.solution.find(fragment)
        if position is None:
            if made is not None:
                self.mistake = (
                    f"It went wrong when you let {fragment} pass. It leads to no word: you could have challenged."
                )
        elif (safe := self.seats.winning(position)) and (made is None or self.solution.find(made) not in safe):
            did = f"challenged {fragment}" if made is None else f"played {self._spelt(made)}"
            could = "could have won" if self.players == 2 else "would have been safe"
            self.mistake = f"It went wrong when you {did}. You {could} with {self._sure_moves(position)}."
        return made

    def _ask(self, fragment: str) -> str | None:
        while True:
            typed = read(f"{fragment}_ > ", self.game)
            letter = typed.strip("_") if self.either_end else typed
            if len(letter) == 1 and letter.isalpha():
                return letter + fragment if typed.endswith("_") else fragment + letter
            if typed in ("?", "HINT"):
                print(f"Hint: {self._hint(fragment)}")
            elif typed not in ("!", "CHALLENGE"):
                print("Type one letter, !, ? or quit.")
            elif fragment:
                return None
            else:
                print("There is nothing to challenge yet.")

    def _challenge(self, challenger: int, fragment: str) -> int:
        challenged, word = (challenger - 1) % self.players, self.game.judge(fragment).challenge_word
        print(f"Challenge! {self._does(challenger, 'ask')} for a word.")
        if word is None:
            print(f"{fragment} leads to no word.", end=" ")
            return challenged
        if challenged != YOU:
            print(f"{self._name(challenged)} names {self.game.shown(word, fragment)}.", end=" ")
            return challenger
        if self._names_word(fragment):
            return challenger
        self.mistake = f"It went wrong at the challenge: {self.game.shown(word, fragment)} would have done."
        return YOU

    def _names_word(self, fragment: str) -> bool:
        needs = "has" if self.either_end else "begins with"
        while True:
            typed = read(f"Name a word that {needs} {fragment}, or press Enter to give up > ", self.game)
            if not typed:
                return False
            if fragment in typed if self.either_end else typed.startswith(fragment):
                listed = self.game.words.is_word(typed)
                print(f"{clipped(typed)} is {'in' if listed else 'not in'} the list.", end=" ")
                return listed

    def _option(self, position: int) -> str:
        made = self.solution.fragment(position)
        return f"{made} (as in {self.game.shown(self.game.words.names[self.seats.aim(position)], made)})"

    def _sure_moves(self, position: int) -> str:
        """The three with the most familiar words."""
        moves = sorted(self.seats.winning(position), key=lambda after: self.solution.strangeness[self.seats.aim(after)])
        return " or ".join(map(self._option, moves[:3]))

    @cached_property
    def _odds(self) -> Array:
        return self.seats.best_odds(self.opponent.skill)

    def _hint(self, fragment: str) -> str:
        position = self.solution.find(fragment)
        if position is None:
            return f"{fragment} leads to no word. Type ! to challenge."
        if sure := self._sure_moves(position):
            return f"you {'can win' if self.players == 2 else 'are safe'} with {sure}."
        tries = [after for after in self.solution.after(position) if self.seats.aim(after)]
        if not tries:
            return "every word ends on you. Only a bluff can save you."
        best = max(tries, key=lambda after: (self._odds[after], self.solution.lasts[after]))
        outlook = "perfect play beats you here" if self.players == 2 else "no letter is safe here"
        return f"{outlook}. Your best chance is {self._option(best)}."

    def _review(self) -> None:
        kind = "winning" if self.players == 2 else "safe"
        print(self.mistake or f"No move of yours was to blame: you never had a {kind} one.")
