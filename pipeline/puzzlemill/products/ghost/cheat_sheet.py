"""What the first page and the card say for perfect play on the whole list."""

from puzzlemill.ghost.analysis import Analysis, Opening, RatedMove
from puzzlemill.products.ghost.pieces import BOTH, Words, alphabet, entry, line_mark, plain, steering, subhead
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.pen import QUIET


class CheatSheet:
    """The winning strategy as blocks of text. `brief` shortens it for the pocket card."""

    def __init__(self, analysis: Analysis, type_: Type) -> None:
        self.analysis, self.type = analysis, type_
        self.either_end = analysis.solution.variant == "superghost"

    def how_to_use(self) -> str:
        winner = f"With perfect play the {self.analysis.solution.winner()} player wins."
        return (
            f"{winner} Steer for the words below. Your letters are the bold ones. After a black tile, challenge any "
            "letter that fits none of its words: the other player is bluffing."
        )

    def card_key(self) -> str:
        return "Your letters are bold. After a black tile, challenge a letter that fits none of its words."

    def mark_key(self) -> str:
        return f"A line marked {BOTH} wins with {self.analysis.second_name} too, by the same words."

    def lead(self, width: float) -> list[Block]:
        """All that comes before the replies."""
        first = "open with one of these" if self.analysis.solution.wins[0] else "every opening loses to perfect play"
        return [subhead(self.type, "If you go first:", first, width), *self.openings(width)]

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
        return plain(f"as in {self.analysis.printable(move.example)}", ink=QUIET)

    def _opening(self, move: RatedMove, width: float, brief: bool) -> list[Block]:
        lead = plain(self._mark(move) if move.wins else "Best try,", True)
        return entry(self.type, move.fragment, move.wins, width, lead + (self._advice(move, brief) or plain("wins")))

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        if opening is None:
            return entry(self.type, letter, True, width, plain("Challenge: it leads to no word.", ink=QUIET))
        if not opening.replies:
            return entry(self.type, letter, True, width, plain("is a word, so you have won."))
        best = opening.replies[0]
        if not best.wins:
            words = plain("Lost. Best try:") + plain(best.fragment, True) + self._advice(best, brief)
        elif self.either_end:
            words = plain(f"Make {best.fragment}.", True) + plain("Its sheet is too long to print.", ink=QUIET)
        else:
            verb = "" if brief else "Play "
            words = plain(f"{verb}{best.letter}{self._mark(best)}:", True) + self._advice(best, brief)
        return entry(self.type, letter, best.wins, width, words)
