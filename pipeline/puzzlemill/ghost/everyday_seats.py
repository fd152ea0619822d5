"""Everyday lines for a table of three or more: solved on the common words, and never completing any word of the list.

A line's worth is the rounds that it saves against the simulation's casual players. That is worked out exactly from
their chances, so the rounds that then measure the page had no part in choosing it.
"""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

import numpy as np

from puzzlemill.ghost.seat_sheets import BLOCKED, MOST_WORDS, NEVER, STAKES, WHOLE_SEATS, Costs, sheet_moves, unanswered
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.simulation import Gain, Simulation
from puzzlemill.kernels.arrays import Array
from puzzlemill.words.trie import levels

WORDS_TO_LEARN = 30
PRICE_OF_A_LINE = 0.5  # beyond that of its words; a child's word costs a little over 1
PRICE_OF_A_GAP = 0.3  # in lost rounds; a line that leaves its reader with no word lets them down, even if they get by
HIGHEST_STAKE = 4000  # in words, for a lost round; far below the price of a blocked word
LATER_LINES = 40  # for each seat that can face thousands of fragments


class SeatLine(NamedTuple):
    """What to do from a seat's first turn on."""

    fragment: str
    words: list[str]
    safe: bool  # the words answer every common word
    odds: float  # of not losing to casual players, for a reader who plays as they do once no word fits
    escapes: dict[
        str, str
    ]  # of a safe line: each fragment that leaves the common words, and a rare word that it begins

    @property
    def letter(self) -> str:
        return self.words[0][len(self.fragment)]


class _Casual(NamedTuple):
    """The game as casual players play it. Each array goes by position."""

    lengths: Array
    chances: Array  # that the player to move picks the move that leads here; 0 where no common word goes
    positions: dict[str, int]  # those that they reach, by fragment


def _casual_game(seats: Seats, simulation: Simulation) -> _Casual:
    solution = seats.solution
    letters, first = [solution.words.letters[code] for code in solution.tree.letter.tolist()], solution.moves.first
    lengths, chances, positions, waiting = np.zeros(len(letters), np.int8), np.zeros(len(letters)), {"": 0}, [""]
    for length, level in enumerate(levels(solution.tree), 1):
        lengths[level] = length
    while waiting:
        fragment = waiting.pop()
        weights, position = simulation.weights(fragment), positions[fragment]
        for after in solution.moves.to[first[position] : first[position + 1]].tolist():
            if (made := fragment + letters[after]) in weights:
                positions[made], chances[after] = after, weights[made] / sum(weights.values())
                if made not in simulation.common:
                    waiting.append(made)
    return _Casual(lengths, chances, positions)


class Seat:
    """One seat's lines."""

    def __init__(self, seats: Seats, casual: _Casual, number: int) -> None:
        self.seats, self.solution, self.number, self._casual = seats, seats.solution, number, casual
        words, word, parent = self.solution.words, self.solution.moves.word, self.solution.tree.parent
        self._prices = 1 + (words.levels / 45) ** 2 + words.lengths / 50 + BLOCKED * words.rude
        self._waits = (number - 1 - casual.lengths) % seats.players
        own, common = self._waits == seats.players - 1, words.common[word]
        # Another player's rare word goes unnoticed, but the reader must not count on that.
        self._moves = self.solution.moves._replace(word=np.where(common | own, word, 0))
        # A line to learn must not leave the next player one letter from a blocked word, so there it counts as lost.
        invites = np.zeros(len(word), np.int32)
        invites[parent[words.rude[word]]] = word[words.rude[word]]
        self._polite_moves = self._moves._replace(word=np.where(own & (invites > 0), invites, self._moves.word))
        # The chance that the others let play come to each position, and that a casual player then loses in this seat.
        self._reached, self._lost = np.ones(len(word)), (common & own).astype(float)
        for level in levels(self.solution.tree):
            chances = np.where(own[level], casual.chances[level] > 0, casual.chances[level])
            self._reached[level] = self._reached[parent[level]] * chances
        for level in reversed(levels(self.solution.tree)):
            np.add.at(self._lost, parent[level], casual.chances[level] * self._lost[level])
        self._at_stake = self._lost + PRICE_OF_A_GAP * (casual.lengths >= number)
        self.first_turns = {
            fragment: position
            for fragment, position in sorted(casual.positions.items())
            if len(fragment) == number - 1 and not common[position]
        }

    def _costs(self, stakes: Array) -> Costs:
        return Costs(self.seats, self._moves, self._waits, self._prices, stakes)

    @cached_property
    def _certain(self) -> Costs:
        return self._costs(NEVER * (self._reached > 0))

    def safe_letters(self, fragment: str) -> list[str]:
        """The letters after which no common word can make this seat lose."""
        moves, position = self._moves, self.first_turns[fragment]
        choices = moves.to[moves.first[position] : moves.first[position + 1]].tolist()
        return [self.solution.fragment(after)[-1] for after in choices if self._certain.worded[after] < NEVER]

    def worth_learning(self, stake: int) -> dict[str, list[str]]:
        """By fragment, the words that save more than their price, if a lost round costs `stake`."""
        costs = Costs(self.seats, self._polite_moves, self._waits, self._prices, stake * self._reached * self._at_stake)
        return {
            fragment: costs.sheet(position)
            for fragment, position in self.first_turns.items()
            if costs.worded[position] + PRICE_OF_A_LINE < costs.bare[position]
            and fragment not in self.solution.words.to_mask
        }

    def line(self, fragment: str, sheet: list[str]) -> SeatLine:
        """Replay the words against every letter of the others, to find what they answer and what gets out of them."""
        words, players, positions = self.solution.words, self.seats.players, self._casual.positions
        stops = unanswered(sheet, fragment, players, words, words.is_common)
        gaps = [faced for faced in stops if words.common_beginning(faced)]
        lost = 0.0
        for position in (positions[faced] for faced in gaps if faced in positions):
            lost += float(self._reached[position] * self._lost[position] / self._reached[positions[fragment]])
        return SeatLine(fragment, sheet, not gaps, round(1 - lost, 6), {} if gaps else self._escapes(fragment, sheet))

    def _escapes(self, fragment: str, sheet: list[str]) -> dict[str, str]:
        """Only a rare word that brings the turn back to the reader is an escape."""
        solution, words = self.solution, self.solution.words
        examples: dict[str, list[int]] = {}
        for faced in unanswered(sheet, fragment, self.seats.players, words, words.is_word):
            starts = (faced[:length] for length in range(len(fragment) + 1, len(faced) + 1))
            if escape := next((start for start in starts if not words.common_beginning(start)), None):
                examples.setdefault(escape, []).append(int(solution.example[solution.find(faced)]))
        return {
            escape: words.names[min(numbers, key=solution.strangeness.__getitem__)]
            for escape, numbers in sorted(examples.items())
        }

    def table(self) -> list[SeatLine]:
        """For each fragment, a safe line if one can be printed, or else the best short one. Some have neither."""
        to_mask, (most_if_safe, most) = self.solution.words.to_mask, MOST_WORDS[self.number]
        faced, share = self.first_turns, self._share_of_first_turn()
        if self.number > WHOLE_SEATS:
            likeliest = sorted(faced, key=lambda fragment: -self._reached[faced[fragment]])
            faced = {fragment: faced[fragment] for fragment in likeliest[:LATER_LINES] if fragment not in to_mask}
        likely, lines = [self._costs(stake * share * self._at_stake) for stake in STAKES], []
        for fragment, position in faced.items():
            sheet = self._certain.sheet(position) if self._certain.worded[position] < BLOCKED else []
            if not 0 < len(sheet) <= most_if_safe:
                sheet = next(sheet for costs in likely if len(sheet := costs.sheet(position)) <= most)
            if sheet and to_mask.isdisjoint(sheet):
                lines.append(self.line(fragment, sheet))
        return lines

    def _share_of_first_turn(self) -> Array:
        """The chance of coming to each position, once the seat's first turn has come."""
        at_first_turn = self._reached.copy()
        for level in levels(self.solution.tree)[self.number - 1 :]:
            at_first_turn[level] = at_first_turn[self.solution.tree.parent[level]]
        return np.divide(self._reached, at_first_turn, out=np.zeros(len(self._reached)), where=at_first_turn > 0)


class EverydaySeats:
    """The lines to learn, what they gain, and the tables to look the others up in. Each goes by seat."""

    def __init__(self, seats: Seats) -> None:
        self.players = seats.players
        self.simulation = Simulation(seats.solution.words, "ghost", seats.players)
        casual = _casual_game(seats, self.simulation)
        self.seats = {number: Seat(seats, casual, number) for number in range(1, seats.players + 1)}

    @cached_property
    def to_learn(self) -> dict[int, list[SeatLine]]:
        """The lines that save the most rounds for their number of words."""

        def words_at(stake: int) -> int:
            return sum(len(sheet) for seat in self.seats.values() for sheet in seat.worth_learning(stake).values())

        stake = bisect_right(range(HIGHEST_STAKE), WORDS_TO_LEARN, key=words_at) - 1
        return {
            number: [seat.line(fragment, sheet) for fragment, sheet in seat.worth_learning(stake).items()]
            for number, seat in self.seats.items()
        }

    @cached_property
    def gain(self) -> Gain:
        """For a reader who has only the lines to learn, and takes each seat in turn."""
        made: dict[str, str] = {}
        for lines in self.to_learn.values():
            for line in lines:
                letters = sheet_moves(line.words, len(line.fragment), self.players)
                made |= {fragment: fragment + letter for fragment, letter in letters.items()}
        return self.simulation.gain(made.get)

    @cached_property
    def tables(self) -> dict[int, list[SeatLine]]:
        """The lines to learn, and a line for each other fragment. One that is not safe is followed by one that is."""
        tables = {}
        for number, seat in self.seats.items():
            learnt = {line.fragment: line for line in self.to_learn[number]}
            others = [
                line
                for line in seat.table()
                if line.fragment not in learnt or (line.safe and not learnt[line.fragment].safe)
            ]
            tables[number] = sorted([*learnt.values(), *others], key=lambda line: line.fragment)
        return tables
