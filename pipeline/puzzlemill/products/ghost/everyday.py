"""What the first page and the card say for everyday sheets."""

from puzzlemill.ghost.analysis import Opening
from puzzlemill.ghost.line import Line
from puzzlemill.products.ghost.cheat_sheet import CheatSheet
from puzzlemill.products.ghost.pieces import Words, entry, escape_words, label, line_mark, steering, subhead
from puzzlemill.render.blocks import Block

OPENINGS_ON_CARD = 2  # one is enough to win with, and the other is for a change


class EverydaySheet(CheatSheet):
    """A strategy in common words. Where no common word will do, it gives the advice for the whole list."""

    MARK_KEY = "everyday_mark_key"

    def gain(self) -> str:
        without, first, whole = (losses.percent for losses in self.analysis.everyday_losses)
        return self.say("two_player_gain", without=without, first=first, whole=whole)

    def how_to_use(self) -> str:
        return self.say("everyday_how_to_use")

    def card_key(self) -> str:
        return self.say("everyday_card_key")

    def lead(self, width: float) -> list[Block]:
        openings, blocks = self._worth_learning(1), []
        for line in self.analysis.first_lines:
            blocks += self._entry(line, "learn_opening" if len(line.fragment) == 1 else "learn_reply", width)
        if blocks:
            blocks.insert(0, subhead(self.type, self.say.parts("learn_first"), width))
        if not openings:
            return blocks + super().lead(width)
        others = self._rare_opening(width)
        others += [block for line in openings[1:] for block in self._entry(line, "open", width)]
        if others:
            blocks += [subhead(self.type, self.say.parts("other_openings"), width), *others]
        return blocks

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        lines = self._worth_learning(1)
        if not lines:
            return super().openings(width, brief)
        rare = self._rare_opening(width)
        lines = lines[: 1 if rare else OPENINGS_ON_CARD]
        return [block for line in lines for block in self._entry(line, "open_brief", width)] + rare

    def _rare_opening(self, width: float) -> list[Block]:
        """For use against an expert, where every everyday opening has an escape."""
        best = self.analysis.best_openings[0]
        if not best.wins or any(line.sure for line in self._worth_learning(1)):
            return []
        words = self._steer(best.lines[self.analysis.whole_list_kind], "rare_opening")
        return entry(self.type, best.fragment, True, width, words)

    def _worth_learning(self, letters: int) -> list[Line]:
        """The lines of play whose fragments have the given length, the best first."""
        return [line for line in self.analysis.everyday_lines if len(line.fragment) == letters]

    def _steer(self, line: Line, name: str) -> Words:
        """The line's first move, in the text of that name, and then its words."""
        letter = line.fragment[-1] + line_mark(self.analysis, line)
        return label(self.say.parts(name, theirs=line.fragment[:-1], letter=letter)) + steering(self.analysis, line)

    def _entry(self, line: Line, name: str, width: float) -> list[Block]:
        words = self._steer(line, name) + escape_words(self.analysis, self.type, line.escapes, width)
        return entry(self.type, line.fragment[0], line.sure, width, words)

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        if opening is None or not opening.replies:
            return super()._reply(letter, opening, width, brief)
        line = opening.everyday
        if line and line.fragment != letter:
            return self._entry(line, "play_brief" if brief else "play", width)
        wins, hope = opening.winning_replies, self.analysis.long_shots.get(letter)
        rare = wins[0].lines[self.analysis.whole_list_kind] if wins else None
        if hope and rare and hope.fragment == rare.fragment:
            hope = None
        ways = []
        if hope:
            ways.append(self._steer(hope, "long_shot_brief" if brief else "long_shot"))
        if rare:
            ways.append(self._steer(rare, "rare_reply_brief" if brief else "rare_reply"))
        return (
            entry(self.type, letter, not hope, width, *ways) if ways else super()._reply(letter, opening, width, brief)
        )
