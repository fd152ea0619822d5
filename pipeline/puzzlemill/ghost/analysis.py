"""All that is exported or printed about a solved game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, get_args

from puzzlemill.ghost.players import SKILLS, chances
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import Strategy
from puzzlemill.ghost.terms import Player, SheetKind
from puzzlemill.words.spelling import masked

RANKING_SKILLS = (3, 4, 2, 1)  # best tries go by the chance against the default skill first


@dataclass(frozen=True)
class RatedMove:
    """An opening or a reply, from the side of the player who makes it."""

    fragment: str
    letter: str
    wins: bool
    sheets: dict[str, list[str]]  # by kind; none where it loses, or in Superghost
    example: str
    lasts: int
    chances: dict[int, float]  # of beating each skill
    under_both: bool  # it wins with the second list too


@dataclass(frozen=True)
class Opening:
    move: RatedMove
    replies: list[RatedMove]  # every legal one, the best first

    @property
    def winning_replies(self) -> list[RatedMove]:
        return [reply for reply in self.replies if reply.wins]


class Row(NamedTuple):
    fragment: str
    winner: Player
    winning_letters: list[str]  # in Superghost, A_ goes at the start and _A at the end
    challenge_word: str
    letters_left: int
    chances: list[float]


class Analysis:
    def __init__(
        self,
        solution: Solution,
        list_name: str,
        min_length: int,
        kind: SheetKind = "fewest",
        second: tuple[str, Solution] | None = None,
        family_safe: bool = True,
        credit: str = "",
    ) -> None:
        self.credit = credit
        self.solution, self.list_name, self.min_length, self.kind = solution, list_name, min_length, kind
        self.second_name = second[0] if second else None
        self._second = second[1] if second else None
        self._masked = solution.words.to_mask if family_safe else frozenset()
        self._chances = {level: chances(solution, skill) for level, skill in SKILLS.items()}
        kinds = get_args(SheetKind) if solution.variant == "ghost" else ()
        self._strategies = {name: Strategy(solution, name) for name in kinds}
        ranked = self._ranked(0)
        self.best_openings = [self._rated(0, position) for position in ranked]
        self.openings = [
            Opening(move, [self._rated(position, reply) for reply in self._ranked(position)])
            for position, move in sorted(zip(ranked, self.best_openings, strict=True))
        ]

    def _ranked(self, position: int) -> list[int]:
        """Winning moves first, those good under both lists and the cheapest to learn ahead; then the best tries."""

        def rank(after: int) -> tuple[object, ...]:
            if self.solution.wins[after]:
                return (
                    1,
                    [-round(self._chances[level][after], 9) for level in RANKING_SKILLS],
                    -int(self.solution.lasts[after]),
                )
            cost = self._strategies[self.kind].cost(after) if self._strategies else [int(self.solution.lasts[after])]
            return 0, not self._wins_under_second(after), cost

        return sorted(self.solution.after(position), key=rank)

    def _wins_under_second(self, position: int) -> bool:
        if self._second is None:
            return False
        there = self._second.find(self.solution.fragment(position))
        return there is not None and not self._second.wins[there]

    def _rated(self, position: int, after: int) -> RatedMove:
        solution = self.solution
        wins = not solution.wins[after]
        return RatedMove(
            solution.fragment(after),
            solution.move_to(position, after)[0],
            wins,
            {name: strategy.sheet(after) for name, strategy in self._strategies.items() if wins},
            solution.hoped_word(after),
            int(solution.lasts[after]),
            {level: round(float(odds[after]), 6) for level, odds in self._chances.items()},
            wins and self._wins_under_second(after),
        )

    def table(self, depth: int) -> Iterator[Row]:
        solution = self.solution
        for fragment, position in solution.openings(depth):
            moves = [solution.move_to(position, after) for after in solution.winning(position)]
            forms = {"start": "{}_", "end": "_{}" if solution.variant == "superghost" else "{}"}
            yield Row(
                fragment,
                solution.winner(position),
                sorted(forms[side].format(letter) for letter, side in moves),
                solution.example_of(position),
                int(solution.lasts[position]),
                [round(float(odds[position]), 6) for odds in self._chances.values()],
            )

    def printable(self, word: str) -> str:
        """With the family filter on, a word that it would keep out of print is masked."""
        return masked(word) if word in self._masked else word
