"""Judging fragments and choosing letters, for the command line and the Python API."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped
from puzzlemill.ghost.players import choose, skill_of
from puzzlemill.ghost.seats import Seats, checked_players
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.terms import Variant
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.kernels.chance import seeded
from puzzlemill.words.choice import Named, WordChoice, named_choice
from puzzlemill.words.spelling import Accents, capitals


@dataclass(frozen=True)
class Verdict:
    """`is_prefix` says that some word begins with the fragment, or in Superghost has it; a word begins itself."""

    fragment: str
    is_word: bool
    is_prefix: bool
    ended_at: str | None  # the shorter word at which play had already ended
    challenge_word: str | None  # a familiar word that answers a challenge

    @property
    def finished(self) -> bool:
        return self.is_word or not self.is_prefix or self.ended_at is not None


@dataclass(frozen=True)
class Move:
    letter: str
    side: Literal["start", "end"]


class Game:
    """A word list and the rules, solved only when a question needs it."""

    def __init__(self, choice: WordChoice, min_length: int, variant: Variant) -> None:
        if variant not in get_args(Variant):
            raise InputError(f"The variant should be ghost or superghost, not {variant!r}.")
        if not 1 <= min_length <= limits.LETTERS_IN_WORD:
            raise InputError(f"The minimum length should be from 1 to {limits.LETTERS_IN_WORD}, not {min_length}.")
        self.variant, self.choice = variant, choice
        self.words = load_ghost_words(replace(choice, min_length=min_length))
        self._seats: dict[int, Seats] = {}

    def capitals(self, typed: str) -> str:
        return capitals(typed.strip(), self.choice.tiles, self.choice.kept)

    def shown(self, word: str, fragment: str) -> str:
        """A word that has the fragment. Of a blocked one, only the fragment is spelt out."""
        if word not in self.words.to_mask:
            return word
        before, _, after = word.partition(fragment or word[0])
        return "*" * len(before) + (fragment or word[0]) + "*" * len(after)

    @cached_property
    def solution(self) -> Solution:
        return Solution(self.words, self.variant)

    def seats(self, players: int) -> Seats:
        if checked_players(players) not in self._seats:
            self._seats[players] = Seats(self.solution, players)
        return self._seats[players]

    def judge(self, fragment: str) -> Verdict:
        letters, words = self.capitals(fragment), self.words
        if letters and not letters.isalpha():
            raise InputError(f"A fragment has only letters, and '{clipped(fragment)}' has something else.")
        position, ended_at = self.solution.find(letters), None
        if self.variant == "ghost":
            shorter = (letters[:length] for length in range(1, min(len(letters), limits.LETTERS_IN_WORD + 1)))
            ended_at = next(filter(words.is_word, shorter), None)
        word = None if position is None else self.solution.example_of(position)
        return Verdict(letters, words.is_word(letters), position is not None, ended_at, word)

    def move(self, fragment: str, skill: int, seed: int, players: int) -> Move | None:
        chances, seats, verdict = skill_of(skill), self.seats(players), self.judge(fragment)
        position = None if verdict.finished else self.solution.find(verdict.fragment)
        if position is None:
            return None
        after = choose(seats, position, chances, seeded(seed, verdict.fragment))
        return Move(*self.solution.move_to(position, after))


class Ghost:
    """The game on one word list: `en-US`, `en-GB`, a file or the words themselves."""

    def __init__(
        self,
        words: Named = "en-US",
        *,
        min_length: int = 4,
        variant: Variant = "ghost",
        accents: Accents = "fold",
        encoding: str | None = None,
        keep_letters: str = "",
        on_message: Callable[[str], None] | None = None,
    ) -> None:
        self._game = Game(named_choice(words, accents, encoding, keep_letters), min_length, variant)
        if on_message:
            for message in self._game.words.understood + self._game.words.warnings:
                on_message(message)

    @property
    def winner(self) -> Literal["first", "second"]:
        """Who wins with perfect play."""
        return self._game.solution.winner()

    def judge(self, fragment: str) -> Verdict:
        """Whether the fragment, in any letter case, is a word, whether it begins one, and a word that it begins."""
        return self._game.judge(fragment)

    def move(self, fragment: str, *, skill: int = 3, seed: int = 0, players: int = 2) -> Move | None:
        """The move of a player of skill 1 to 5 at a table of 2 to 6, or None if the game is over."""
        return self._game.move(fragment, skill, seed, players)
