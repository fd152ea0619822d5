"""What the first page and the card say for perfect play on the whole list."""

from puzzlemill.ghost.analysis import Analysis, Opening, RatedMove
from puzzlemill.products.ghost.pieces import (
    BOTH,
    Words,
    alphabet,
    entry,
    label,
    line_mark,
    plain,
    steering,
    subhead,
    title_of,
)
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.pen import QUIET


class CheatSheet:
    """The winning strategy as blocks of text. `brief` shortens it for the pocket card."""

    MARK_KEY = "mark_key"

    def __init__(self, analysis: Analysis, type_: Type) -> None:
        self.analysis, self.type, self.say = analysis, type_, analysis.say
        self.either_end = analysis.solution.variant == "superghost"

    def title(self) -> str:
        return title_of(self.analysis)

    def gain(self) -> str:
        """What the page is worth in simulated rounds. Nothing, if that is not measured."""
        return ""

    def who_wins(self) -> str:
        return self.say(f"{self.analysis.solution.winner()}_wins")

    def how_to_use(self) -> str:
        return f"{self.who_wins()} {self.say('how_to_use')}"

    def card_key(self) -> str:
        return self.say("card_key")

    def mark_key(self) -> str:
        """What the mark means. Nothing, if there is no second list."""
        second = self.analysis.second_name
        return self.say(self.MARK_KEY, mark=BOTH, list=second) if second else ""

    def lead(self, width: float) -> list[Block]:
        """All that comes before the replies."""
        first = self.say.parts("first_can_win" if self.analysis.solution.wins[0] else "first_must_lose")
        return [subhead(self.type, first, width), *self.openings(width)]

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        best = self.analysis.best_openings
        moves = [move for move in best if move.wins] or best[:3]
        return [block for move in moves for block in self._opening(move, width, brief)]

    def replies(self, width: float, brief: bool = False) -> list[Block]:
        openings = {opening.move.fragment: opening for opening in self.analysis.openings}
        return [
            block
            for letter in alphabet(self.analysis)
            for block in self._reply(letter, openings.get(letter), width, brief)
        ]

    def _mark(self, move: RatedMove) -> str:
        return line_mark(self.analysis, move.lines[self.analysis.whole_list_kind]) if move.lines else ""

    def _advice(self, move: RatedMove, brief: bool) -> Words:
        if move.lines:
            return steering(self.analysis, move.lines[self.analysis.whole_list_kind])
        if move.wins and brief:
            return []
        return plain(self.say("as_in", word=self.analysis.printable(move.example)), ink=QUIET)

    def _opening(self, move: RatedMove, width: float, brief: bool) -> list[Block]:
        lead = plain(self._mark(move), True) if move.wins else label(self.say.parts("best_try"))
        advice = self._advice(move, brief) or plain(self.say("opening_wins"))
        return entry(self.type, move.fragment, move.wins, width, lead + advice)

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        if opening is None:
            return entry(self.type, letter, True, width, plain(self.say("no_word"), ink=QUIET))
        if not opening.replies:
            return entry(self.type, letter, True, width, plain(self.say("already_won")))
        best = opening.replies[0]
        if not best.wins:
            words = label(self.say.parts("lost", fragment=best.fragment)) + self._advice(best, brief)
        elif self.either_end:
            words = label(self.say.parts("make_unprinted", fragment=best.fragment), QUIET)
        else:
            move = self.say.parts("play_brief" if brief else "play", letter=best.letter + self._mark(best))
            words = label(move) + self._advice(best, brief)
        return entry(self.type, letter, best.wins, width, words)
