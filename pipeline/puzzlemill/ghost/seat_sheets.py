"""The words that each seat steers for, at a table of three or more.

A sheet is read by one rule: on your turn, find a word that begins with the fragment, and play its next letter. So it
needs a word only for each line of play that comes back to its reader. No word of it ends on the reader.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from puzzlemill.errors import CheckError
from puzzlemill.ghost.players import SKILLS
from puzzlemill.ghost.positions import Moves
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.strategy import unfamiliar
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import kernel
from puzzlemill.words.trie import levels

# A familiar word's price is a little over 1. A rare one costs about five, and a blocked one more than any sheet.
BLOCKED, NEVER = 1e5, 1e10
# Where nothing is safe, what a lost round costs in words. The first that gives a short enough sheet is taken.
STAKES = (600, 300, 150, 75, 40, 20, 10, 0)
# By seat, the most words for one fragment: if they are safe, and if they only give odds.
MOST_WORDS = {1: (60, 24), 2: (30, 8), 3: (15, 3), 4: (4, 2), 5: (4, 2), 6: (4, 2)}
WHOLE_SEATS = 3  # the later ones can face thousands of fragments
LATER_FRAGMENTS = 540  # how many of those are answered, over all the later seats


@dataclass(frozen=True)
class Advice:
    """What to do on a seat's first turn. With no `words`, every word ends on that seat."""

    fragment: str
    words: list[str]
    safe_letters: list[str]
    safe: bool  # the words answer whatever the others do
    odds: dict[int, float]  # of not losing to each skill, if the round is lost whenever no word fits

    @property
    def letter(self) -> str:
        return self.words[0][len(self.fragment)]


@kernel
def _cheapest(moves: Moves, waits: Array, last: int, prices: Array, stakes: Array, bare: Array, worded: Array) -> None:
    """The least cost from each position: `bare` if the sheet has no word that begins so, `worded` if it has some.

    A cost is the prices of the words, and the stakes of the positions where the reader loses or has no word.
    """
    for position in range(len(waits) - 1, -1, -1):
        if moves.word[position]:
            lost = waits[position] == last
            bare[position] = stakes[position] if lost else 0.0
            worded[position] = np.inf if lost else prices[moves.word[position]]
            continue
        without, either, least, extra = 0.0, 0.0, np.inf, np.inf
        for move in range(moves.first[position], moves.first[position + 1]):
            after = moves.to[move]
            without, either = without + bare[after], either + min(bare[after], worded[after])
            least, extra = min(least, worded[after]), min(extra, worded[after] - bare[after])
        if waits[position] == 0:
            bare[position], worded[position] = stakes[position], least
        else:
            bare[position], worded[position] = without, either + max(extra, 0.0)


class Costs:
    """The cheapest sheets of one seat, for one set of stakes. Play ends at the words of `moves`."""

    def __init__(self, seats: Seats, moves: Moves, waits: Array, prices: Array, stakes: Array) -> None:
        self.names, self.moves, self.waits = seats.solution.words.names, moves, waits
        self.bare, self.worded = np.empty(len(waits)), np.empty(len(waits))
        _cheapest(moves, waits, seats.players - 1, prices, stakes, self.bare, self.worded)

    def sheet(self, position: int) -> list[str]:
        moves, bare, worded = self.moves, self.bare, self.worded
        if worded[position] == np.inf:
            return []
        if moves.word[position]:
            return [self.names[moves.word[position]]]
        choices = moves.to[moves.first[position] : moves.first[position + 1]].tolist()
        if self.waits[position] == 0:
            return self.sheet(min(choices, key=worded.__getitem__))
        needed = [after for after in choices if worded[after] < bare[after]]
        if not needed:
            needed = [min(choices, key=lambda after: worded[after] - bare[after])]
        return [word for after in needed for word in self.sheet(after)]


class SeatSheets:
    """Sheets for Ghost alone: Superghost's lines of play cross."""

    def __init__(self, seats: Seats) -> None:
        self.seats, self.solution, self.players = seats, seats.solution, seats.players
        words = self.solution.words
        self._levels = levels(self.solution.tree)
        self._lengths = np.zeros(len(self.solution.wins), np.int8)
        for length, level in enumerate(self._levels, 1):
            self._lengths[level] = length
        rarity = np.where(unfamiliar(words), 1 + words.levels / 16, words.levels / 200)
        self._prices = 1 + rarity + words.lengths / 100 + BLOCKED * words.rude
        # In Ghost one move leads to each position but the first, so a position's number less 1 is that move's.
        self._chances = np.ones((len(self._lengths), len(SKILLS)))
        self._chances[1:] = np.transpose([seats.move_chances(skill) for skill in SKILLS.values()])

    @cached_property
    def by_seat(self) -> dict[int, list[Advice]]:
        """In alphabetical order: all that the first seats can face, and the likeliest fragments for the others."""
        found = {}
        for seat in range(1, self.players + 1):
            positions = self.seats.first_turns(seat)
            if seat <= WHOLE_SEATS:
                found[seat] = self._advice(seat, positions)
            else:
                advice = self._advice(seat, self._likeliest(positions, LATER_FRAGMENTS // (self.players - WHOLE_SEATS)))
                found[seat] = [one for one in advice if one.words and self._clean(one.words)]
        return found

    def _clean(self, sheet: list[str]) -> bool:
        return self.solution.words.to_mask.isdisjoint(sheet)

    def _likeliest(self, positions: list[int], count: int) -> list[int]:
        """Those that begin the most familiar words."""
        word, parent = self.solution.moves.word, self.solution.tree.parent
        begun = ((word > 0) & ~unfamiliar(self.solution.words)[word]).astype(np.int64)
        for level in reversed(self._levels):
            np.add.at(begun, parent[level], begun[level].copy())
        return sorted(sorted(positions, key=lambda position: -begun[position])[:count])

    def _advice(self, seat: int, positions: list[int]) -> list[Advice]:
        solution, (most_if_safe, most) = self.solution, MOST_WORDS[seat]
        waits, likelihood = (seat - 1 - self._lengths) % self.players, self._likelihood(seat)
        certain = Costs(self.seats, solution.moves, waits, self._prices, np.full(len(waits), NEVER))

        @cache
        def likely(stake: int) -> Costs:
            return Costs(self.seats, solution.moves, waits, self._prices, stake * likelihood)

        def best_try(position: int) -> list[str]:
            tries = []
            for after in solution.after(position):
                sheets = (likely(stake).sheet(after) for stake in STAKES)
                if sheet := next(sheet for sheet in sheets if len(sheet) <= most):
                    odds = round(sum(self._odds(sheet, position).values()), 4)
                    tries.append((not self._clean(sheet), -odds, likely(STAKES[0]).worded[after], sheet))
            return min(tries)[-1] if tries else []

        found = []
        for position in positions:
            fragment, winning = solution.fragment(position), self.seats.winning(position)
            words = certain.sheet(position) if winning else []
            if not 0 < len(words) <= most_if_safe:
                words = best_try(position)
            safe = replay(words, fragment, self.players, solution.words)
            letters = [solution.move_to(position, after)[0] for after in winning]
            odds = dict.fromkeys(SKILLS, 1.0) if safe else self._odds(words, position)
            found.append(Advice(fragment, words, letters, safe, odds))
        return found

    def _likelihood(self, seat: int) -> Array:
        """The chance that the others go to each position from the seat's first turn, on average over the skills."""
        reached = np.ones(self._chances.shape)
        for length, level in enumerate(self._levels[seat - 1 :], seat):
            reached[level] = reached[self.solution.tree.parent[level]]
            if (length - seat) % self.players:
                reached[level] *= self._chances[level]
        return reached.mean(axis=1)  # type: ignore[no-any-return]

    def _odds(self, sheet: list[str], start: int) -> dict[int, float]:
        solution = self.solution
        letters = sheet_moves(sheet, len(solution.fragment(start)), self.players)

        def survives(position: int, wait: int) -> Array:
            if solution.is_word(position):
                return np.full(len(SKILLS), float(wait < self.players - 1))
            if wait:
                return sum(self._chances[after] * survives(after, wait - 1) for after in solution.after(position))  # type: ignore[return-value]
            fragment = solution.fragment(position)
            made = solution.find(fragment + letters[fragment]) if fragment in letters else None
            return np.zeros(len(SKILLS)) if made is None else survives(made, self.players - 1)

        return dict(zip(SKILLS, survives(start, 0).round(6).tolist(), strict=True))


def sheet_moves(sheet: list[str], first: int, players: int) -> dict[str, str]:
    """The letter that a sheet gives for each fragment, to a reader who first moves after `first` letters."""
    letters: dict[str, str] = {}
    for word in sheet:
        for length in range(first, len(word), players):
            if letters.setdefault(word[:length], word[length]) != word[length]:
                raise CheckError(f"A sheet has two answers to {word[:length]}.")
    return letters


def unanswered(
    sheet: list[str], fragment: str, players: int, words: GhostWords, ends_play: Callable[[str], bool]
) -> Iterator[str]:
    """Follow a sheet against all that the others can do, with nothing but the word list. Yields where it has no word.

    Raises if it ever has its reader complete a word, or leave the list.
    """
    letters, waiting = sheet_moves(sheet, len(fragment), players), [fragment]
    while waiting:
        faced = waiting.pop()
        if faced not in letters:
            yield faced
            continue
        made = [faced + letters[faced]]
        if words.is_word(made[0]) or not words.begins_word(made[0]):
            raise CheckError(f"The sheet for {players} players loses by playing {made[0]}.")
        for _ in range(players - 1):
            made = [longer for shorter in made for longer in words.extensions(shorter) if not ends_play(longer)]
        waiting += made


def replay(sheet: list[str], fragment: str, players: int, words: GhostWords) -> bool:
    """Whether a sheet always has a word, on the whole list. Raises if it ever has its reader lose."""
    return not list(unanswered(sheet, fragment, players, words, words.is_word))


def masked_for_reader(word: str, advice: Advice, players: int) -> str:
    """A blocked word, as far as its reader's last letter. To hide any of that would hide a bluff too."""
    shown = range(len(advice.fragment), len(word), players)[-1] + 1
    return word[:shown].ljust(len(word), "*")
