"""All that is exported or printed about a solved game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlemill.ghost.everyday import Everyday
from puzzlemill.ghost.everyday_seats import EverydaySeats
from puzzlemill.ghost.line import Line, following
from puzzlemill.ghost.players import SKILLS, chances
from puzzlemill.ghost.replay import holds
from puzzlemill.ghost.seat_sheets import SeatSheets
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.simulation import Losses, Simulation
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import Strategy
from puzzlemill.ghost.super_lesson import EverydaySuperghost
from puzzlemill.ghost.supersheet import SuperSheet, SuperSheets, first_fault
from puzzlemill.ghost.terms import Player, SheetKind
from puzzlemill.ghost.wording import wording_in
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.spelling import masked

WHOLE_LIST_KINDS: tuple[SheetKind, ...] = "fewest", "easiest"
EFFORT_OF_A_LINE = 2  # to remember a line at all is as hard as so many more words
REPLIES_TO_LEARN = 4
RANKING_SKILLS = (3, 4, 2, 1)  # best tries go by the chance against the default skill first


@dataclass(frozen=True)
class RatedMove:
    """An opening or a reply, from the side of the player who makes it."""

    fragment: str
    letter: str
    wins: bool
    sheets: dict[str, list[str]]  # by kind; none where it loses, or in Superghost
    lines: dict[str, Line]  # the same for print, where a longer sheet is better than a masked word
    example: str
    lasts: int
    chances: dict[int, float]  # of beating each skill
    under_both: bool  # the move wins with the second list too, though its sheet may not


@dataclass(frozen=True)
class Opening:
    move: RatedMove
    replies: list[RatedMove]  # every legal one, the best first
    everyday: Line | None  # from the opening itself, or from a reply to it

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
        players: int = 2,
        edited: bool = False,
        language: str = ENGLISH,
        words_language: str = ENGLISH,
    ) -> None:
        """`language` is that of the pages. `words_language` is the one whose tiles the words are spelt in."""
        self.say, self.words_language = wording_in(language), language_named(words_language)
        self.list_name = f"{list_name}, as edited" if edited else list_name  # for programs, so always in English
        self.printed_name = self.say("edited_list", list=list_name) if edited else list_name
        self.credit, self.players = credit, players
        self.solution, self.min_length, self.kind = solution, min_length, kind
        self.second_name = second[0] if second else None
        self._second = second[1] if second else None
        self._masked = solution.words.to_mask if family_safe else frozenset()
        self._chances = {level: chances(solution, skill) for level, skill in SKILLS.items()}
        self.whole_list_kind: SheetKind = "easiest" if kind == "everyday" else kind
        kinds = WHOLE_LIST_KINDS if solution.variant == "ghost" else ()
        self._strategies = {name: Strategy(solution, name) for name in kinds}
        self._for_print = {name: Strategy(solution, name, avoid_blocked=True) for name in kinds}
        ranked = self._ranked(0)
        self.best_openings = list(ranked.values())
        self.openings = [
            Opening(move, list(self._ranked(position).values()), self.everyday.line(move.letter) if kinds else None)
            for position, move in sorted(ranked.items())
        ]

    @cached_property
    def seat_sheets(self) -> SeatSheets:
        """For three or more players. All the rest is about the game for two."""
        return SeatSheets(Seats(self.solution, self.players))

    @cached_property
    def everyday_seats(self) -> EverydaySeats:
        """For three or more players, in common words."""
        return EverydaySeats(Seats(self.solution, self.players))

    @cached_property
    def everyday(self) -> Everyday:
        return Everyday(Solution(self.solution.words))

    @cached_property
    def everyday_lines(self) -> list[Line]:
        """The most worth learning first.

        Sure wins lead. A reply is worth more the more common words begin with the letter that it answers, since that
        letter is opened more often, and any line is worth less the more words it has.
        """

        def rank(line: Line) -> tuple[object, ...]:
            met = self.solution.words.common_beginning(line.fragment[0]) if len(line.fragment) > 1 else 1
            masks = not self._masked.isdisjoint(line.sheet)
            effort = EFFORT_OF_A_LINE + len(line.sheet) + len(line.escapes)
            return masks, not line.sure, not self.holds_under_both(line), effort / met

        return sorted((opening.everyday for opening in self.openings if opening.everyday), key=rank)

    @cached_property
    def long_shots(self) -> dict[str, Line]:
        """By first letter, where no everyday line answers it."""
        answered = {line.fragment[0] for line in self.everyday_lines if len(line.fragment) > 1}
        letters = (letter for letter in self.solution.words.letters if letter not in answered)
        return {letter: line for letter in letters if (line := self.everyday.long_shot(letter))}

    @cached_property
    def printed_lines(self) -> list[Line]:
        """The lines of the first page for two players, those most worth learning first."""
        kind = self.whole_list_kind
        openings = [move.lines[kind] for move in self.best_openings if move.wins]
        replies = [opening.winning_replies[0].lines[kind] for opening in self.openings if opening.winning_replies]
        if self.kind != "everyday":
            return openings + replies
        everyday = [line for line in self.everyday_lines if len(line.fragment) > 1]
        openings = [line for line in self.everyday_lines if len(line.fragment) == 1] or openings
        answered = {line.fragment[0] for line in everyday}
        rare = [line for line in replies if line.fragment[0] not in answered]
        hopes = [line for line in self.long_shots.values() if all(line.fragment != other.fragment for other in rare)]
        return openings[:1] + everyday + hopes + rare + openings[1:]

    @cached_property
    def first_lines(self) -> list[Line]:
        """The everyday lines to learn first: an opening, and a few replies."""
        openings = [line for line in self.everyday_lines if len(line.fragment) == 1]
        return openings[:1] + [line for line in self.everyday_lines if len(line.fragment) > 1][:REPLIES_TO_LEARN]

    @cached_property
    def everyday_losses(self) -> list[Losses]:
        """Of a simulated player with no sheet, with the lines to learn first, and with the whole page for two."""
        simulation = Simulation(self.solution.words, "ghost", 2)
        return [simulation.losses(following(lines)) for lines in ([], self.first_lines, self.printed_lines)]

    @cached_property
    def everyday_super(self) -> EverydaySuperghost | None:
        is_wanted = self.solution.variant == "superghost" and self.kind == "everyday"
        return EverydaySuperghost(self.solution) if is_wanted else None

    @cached_property
    def super_sheets(self) -> dict[str, SuperSheet]:
        """In Superghost, the sheet of whoever wins after each first letter."""
        solution = self.solution
        if solution.variant != "superghost":
            return {}
        sheets = SuperSheets(solution)
        return {solution.fragment(at): sheet for at in solution.after(0) if (sheet := sheets.after_opening(at))}

    @cached_property
    def super_opening(self) -> SuperSheet | None:
        """The one to learn."""
        openings = [sheet for letter, sheet in self.super_sheets.items() if sheet.first.play == letter]
        return min(openings, key=lambda sheet: (not self.super_holds_under_both(sheet), sheet.cost), default=None)

    def super_holds_under_both(self, sheet: SuperSheet) -> bool:
        return self._second is not None and first_fault(sheet, self._second.words) is None

    def _ranked(self, position: int) -> dict[int, RatedMove]:
        """Winning moves first, those good under both lists and the cheapest to learn ahead; then the best tries."""
        moves, kind = (
            {after: self._rated(position, after) for after in self.solution.after(position)},
            self.whole_list_kind,
        )

        def rank(after: int) -> tuple[object, ...]:
            if self.solution.wins[after]:
                return (
                    1,
                    [-round(self._chances[level][after], 9) for level in RANKING_SKILLS],
                    -int(self.solution.lasts[after]),
                )
            move = moves[after]
            if not move.lines:
                return 0, not move.under_both, move.lasts
            return (
                0,
                not self.holds_under_both(move.lines[kind]),
                not move.under_both,
                self._for_print[kind].cost(after),
            )

        return {after: moves[after] for after in sorted(moves, key=rank)}

    def holds_under_both(self, line: Line) -> bool:
        """Whether the line's own words are a sure win with the second list too."""
        return self._second is not None and line.sure and holds(line, self._second.words)

    def _wins_under_second(self, position: int) -> bool:
        if self._second is None:
            return False
        there = self._second.find(self.solution.fragment(position))
        return there is not None and not self._second.wins[there]

    def _rated(self, position: int, after: int) -> RatedMove:
        solution = self.solution
        wins, fragment = not solution.wins[after], solution.fragment(after)
        return RatedMove(
            fragment,
            solution.move_to(position, after)[0],
            wins,
            {name: strategy.sheet(after) for name, strategy in self._strategies.items() if wins},
            {name: Line(fragment, strategy.sheet(after)) for name, strategy in self._for_print.items() if wins},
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

    def printed_table(self, depth: int) -> Iterator[Row]:
        """A fragment is never masked. One that has ended the game with a blocked word needs no row."""
        order = self.words_language.sort_key
        for row in sorted(self.table(depth), key=lambda row: order(row.fragment)):
            if row.letters_left or row.fragment not in self._masked:
                letters = sorted(row.winning_letters, key=order)
                yield row._replace(winning_letters=letters, challenge_word=self.printable(row.challenge_word))

    def printable(self, word: str, line: Line | None = None) -> str:
        """With the family filter on, a word that it would keep out of print is masked. In a line, it stays playable."""
        if word not in self._masked:
            return word
        return line.masked(word) if line else masked(word)
