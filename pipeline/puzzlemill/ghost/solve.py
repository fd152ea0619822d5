"""The value of every position, in one pass from the longest fragments back to the empty one."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import numpy as np

from puzzlemill.ghost.positions import Moves, legal_moves
from puzzlemill.ghost.terms import Player, Variant
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel
from puzzlemill.words.trie import levels


@kernel
def _value(moves: Moves, strangeness: Array, wins: Array, lasts: Array, example: Array) -> None:
    for position in range(len(wins) - 1, -1, -1):
        if moves.word[position]:
            wins[position], lasts[position], example[position] = True, 0, moves.word[position]
            continue
        quickest, slowest, word = 255, 0, 0
        for move in range(moves.first[position], moves.first[position + 1]):
            after = moves.to[move]
            quickest = min(quickest, 255 if wins[after] else lasts[after])
            slowest = max(slowest, lasts[after])
            if word == 0 or strangeness[example[after]] < strangeness[word]:
                word = example[after]
        wins[position], example[position] = quickest < 255, word
        lasts[position] = 1 + (quickest if quickest < 255 else slowest)


@kernel
def _reach(moves: Moves, reached: Array) -> None:
    reached[0] = True
    for position in range(len(reached)):
        if reached[position] and not moves.word[position]:
            for move in range(moves.first[position], moves.first[position + 1]):
                reached[moves.to[move]] = True


@kernel
def _spread_back(moves: Moves, marked: Array) -> None:
    """Mark every position from which a marked one can be reached."""
    for position in range(len(marked) - 1, -1, -1):
        for move in range(moves.first[position], moves.first[position + 1]):
            marked[position] |= marked[moves.to[move]]


class Solution:
    """For each position: whether the player to move `wins`, how many letters play `lasts`, and an `example` word.

    The winner hurries and the loser holds out. At a word the player to move has won, since the other just lost.
    Judging and everyday lines look `past_words`. Without that, Ghost has only the positions that play can reach.
    """

    def __init__(self, words: GhostWords, variant: Variant = "ghost", past_words: bool = True) -> None:
        self.words, self.variant = words, variant
        self.tree, self.moves = legal_moves(words, variant, past_words)
        self.unfamiliarity = words.levels + np.uint8(100) * ~words.common
        self.strangeness = words.rude.astype(np.int32) << 16 | self.unfamiliarity.astype(np.int32) << 8 | words.lengths
        self._solve()

    def _solve(self) -> None:
        size = len(self.moves.word)
        self.wins, self.lasts, self.example = (
            np.empty(size, np.bool_),
            np.empty(size, np.uint8),
            np.empty(size, np.int32),
        )
        _value(self.moves, self.strangeness, self.wins, self.lasts, self.example)

    @cached_property
    def reachable(self) -> int:
        reached = np.zeros(len(self.wins), np.bool_)
        _reach(self.moves, reached)
        return int(reached.sum())

    def after(self, position: int) -> list[int]:
        if self.is_word(position):
            return []
        return self.moves.to[self.moves.first[position] : self.moves.first[position + 1]].tolist()  # type: ignore[no-any-return]

    def winning(self, position: int) -> list[int]:
        return [after for after in self.after(position) if not self.wins[after]]

    def is_word(self, position: int) -> bool:
        return bool(self.moves.word[position])

    def example_of(self, position: int) -> str:
        return self.words.names[self.example[position]]  # type: ignore[no-any-return]

    def hoped_word(self, position: int) -> str:
        """A familiar word for whoever made the position to aim at: where play can end if they are let win."""
        theirs = True
        while choices := self.after(position):
            good = [after for after in choices if self.wins[after] == theirs]
            safe = [after for after in choices if not self.is_word(after)]
            if good:
                choices = good
            elif safe:
                choices = safe
            position, theirs = min(choices, key=lambda after: self.strangeness[self.example[after]]), not theirs
        return self.example_of(position)

    def winner(self, position: int = 0) -> Player:
        return "first" if self.wins[position] == (len(self.fragment(position)) % 2 == 0) else "second"

    def fragment(self, position: int) -> str:
        letters = ""
        while position:
            letters, position = self.words.letters[self.tree.letter[position]] + letters, self.tree.parent[position]
        return letters

    def find(self, fragment: str) -> int | None:
        """The fragment's position, or None if no word has it."""
        position = 0
        for letter in fragment:
            moves = self.moves.to[self.moves.first[position] : self.moves.first[position + 1]].tolist()
            longer = (after for after in moves if self.tree.parent[after] == position)
            found = next((after for after in longer if self.words.letters[self.tree.letter[after]] == letter), None)
            if found is None:
                return None
            position = found
        return position

    def move_to(self, position: int, after: int) -> tuple[str, Literal["start", "end"]]:
        """The letter that leads from one position to the next, and the side on which it goes."""
        if self.tree.parent[after] == position:
            return self.words.letters[self.tree.letter[after]], "end"
        return self.fragment(after)[0], "start"

    def openings(self, depth: int) -> Iterator[tuple[str, int]]:
        """Every reachable fragment of 1 to `depth` letters, in alphabetical order, with its position."""
        found: dict[int, str] = {}
        level = [0]
        for _ in range(depth):
            level = list({after for position in level for after in self.after(position)})
            found |= {position: self.fragment(position) for position in level}
        return iter(sorted((fragment, position) for position, fragment in found.items()))


class CommonGame(Solution):
    """The game between the reader of a sheet, in seat 1 or 2, and an opponent who knows only the common words.

    Both keep to fragments of common words. Any word of the whole list loses for the reader, and only a common one for
    the opponent, since nobody may notice a rare one. Positions keep their numbers.
    """

    def __init__(self, whole: Solution, seat: int) -> None:
        self.words, self.variant, self.tree = whole.words, whole.variant, whole.tree
        self.unfamiliarity = whole.unfamiliarity
        self.strangeness = whole.strangeness | (~self.words.common).astype(np.int32) << 17  # even after a rude word
        first, to, word = whole.moves
        ends_play = self.words.common[word]
        in_common = ends_play.copy()
        _spread_back(whole.moves, in_common)
        for level in levels(self.tree)[seat - 1 :: 2]:
            ends_play[level] = True
        kept = in_common[to]
        self.moves = Moves(np.concatenate([[0], np.cumsum(kept)])[first], to[kept], word * ends_play)
        self._solve()
