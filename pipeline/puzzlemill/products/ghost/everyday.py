"""What the first page and the card say for everyday sheets."""

from puzzlemill.ghost.analysis import Opening
from puzzlemill.ghost.line import Line
from puzzlemill.products.ghost.cheat_sheet import CheatSheet
from puzzlemill.products.ghost.pieces import BOTH, INDENT, Words, entry, line_mark, plain, steering, subhead
from puzzlemill.render.blocks import Block, Span
from puzzlemill.render.pen import QUIET

REPLIES_TO_LEARN = 4
OPENINGS_ON_CARD = 2  # one is enough to win with, and the other is for a change


class EverydaySheet(CheatSheet):
    """A strategy in common words. Where no common word will do, it gives the advice for the whole list."""

    def how_to_use(self) -> str:
        return (
            "Steer for the words below: your letters are the bold ones, and the other player completes the word. "
            "A black tile is a sure win, whatever they know. After “unless” come the rare words that an expert can "
            "escape with.\n"
            "When to challenge: if their letter fits no word of your line, even after “unless”. They have made a word "
            "already, or are bluffing. After an escape, or in a long shot, use your own judgement. "
            "If they challenge you, name your word."
        )

    def card_key(self) -> str:
        return (
            "Your letters are bold. Black tiles are sure wins. “Unless” gives an expert’s escapes. "
            "Challenge a letter that fits no word of your line, except after an escape or in a long shot."
        )

    def mark_key(self) -> str:
        return f"A line marked {BOTH} is a sure win with {self.analysis.second_name} too, by the same words."

    def lead(self, width: float) -> list[Block]:
        openings, replies = self._worth_learning(1), self._worth_learning(2)[:REPLIES_TO_LEARN]
        blocks = []
        for line in openings[:1]:
            blocks += self._entry(line, f"Going first, open with {line.fragment}", width)
        for line in replies:
            blocks += self._entry(line, f"If they open with {line.fragment[0]}, play {line.fragment[1]}", width)
        if blocks:
            blocks.insert(0, subhead(self.type, "Learn these first:", "the most wins for the fewest words", width))
        if not openings:
            return blocks + super().lead(width)
        others = self._rare_opening(width)
        others += [block for line in openings[1:] for block in self._entry(line, f"Open with {line.fragment}", width)]
        if others:
            blocks += [subhead(self.type, "Other openings:", "for a change", width), *others]
        return blocks

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        lines = self._worth_learning(1)
        if not lines:
            return super().openings(width, brief)
        rare = self._rare_opening(width)
        lines = lines[: 1 if rare else OPENINGS_ON_CARD]
        return [block for line in lines for block in self._entry(line, f"Open {line.fragment}", width)] + rare

    def _rare_opening(self, width: float) -> list[Block]:
        """For use against an expert, where every everyday opening has an escape."""
        best = self.analysis.best_openings[0]
        if not best.wins or any(line.sure for line in self._worth_learning(1)):
            return []
        words = self._steer(best.lines[self.analysis.whole_list_kind], f"open {best.fragment}")
        return entry(self.type, best.fragment, True, width, plain("Sure but rare,") + words)

    def _worth_learning(self, letters: int) -> list[Line]:
        """The lines of play whose fragments have the given length, the best first."""
        return [line for line in self.analysis.everyday_lines if len(line.fragment) == letters]

    def _steer(self, line: Line, move: str) -> Words:
        return plain(f"{move}{line_mark(self.analysis, line)}:", True) + steering(self.analysis, line)

    def _unless(self, line: Line, width: float) -> Words:
        """Only the start of an escape's word matters, so one that is blocked or too wide is cut short."""
        room, size, fonts = width - self.type.body * INDENT, self.type.body, self.type.fonts
        shown = []
        for fragment, word in line.escapes.items():
            text = word if self.analysis.printable(word) == word else f"{fragment}…"
            while fonts.width(text, size) > room and len(text) > len(fragment) + 1:
                text = text[:-2] + "…"
            shown.append(text)
        if shown and fonts.width(f"unless {shown[0]}", size) <= room:
            shown[0] = f"unless {shown[0]}"  # so that no line ends in "unless"
        elif shown:
            shown.insert(0, "unless")
        return [[Span(text, ink=QUIET)] for text in shown]

    def _entry(self, line: Line, move: str, width: float) -> list[Block]:
        return entry(self.type, line.fragment[0], line.sure, width, self._steer(line, move) + self._unless(line, width))

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        if opening is None or not opening.replies:
            return super()._reply(letter, opening, width, brief)
        line = opening.everyday
        if line and line.fragment != letter:
            return self._entry(line, line.fragment[1] if brief else f"Play {line.fragment[1]}", width)
        wins, hope = opening.winning_replies, self.analysis.long_shots.get(letter)
        rare = wins[0].lines[self.analysis.whole_list_kind] if wins else None
        if hope and rare and hope.fragment == rare.fragment:
            hope = None
        verb = "" if brief else "play "
        ways = []
        if hope:
            ways.append(plain("Long shot,") + self._steer(hope, verb + hope.fragment[1]))
        if rare:
            ways.append(plain("Sure but rare,") + self._steer(rare, verb + rare.fragment[1]))
        return (
            entry(self.type, letter, not hope, width, *ways) if ways else super()._reply(letter, opening, width, brief)
        )
