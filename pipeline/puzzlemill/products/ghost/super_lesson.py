"""What the pages and the card say for everyday Superghost."""

import math

from puzzlemill.ghost.analysis import Analysis, Opening
from puzzlemill.ghost.super_lesson import EverydaySuperghost, SuperLine
from puzzlemill.ghost.supersheet import Step
from puzzlemill.products.ghost.pieces import FADED, INDENT, Words, entry, escape_words, label, plain, subhead
from puzzlemill.products.ghost.superghost import SuperghostSheet
from puzzlemill.render.blocks import Block, Span, Type, beside, in_rows, spaced, stack
from puzzlemill.render.pen import QUIET

RULES_OF_THUMB = "lesson_count", "lesson_narrow", "lesson_ends"
ESCAPES_SHOWN = 12  # of one sheet, the most familiar; ghost.json has them all


class _EverydaySheet(SuperghostSheet):
    def __init__(self, analysis: Analysis, type_: Type, everyday: EverydaySuperghost) -> None:
        super().__init__(analysis, type_)
        self.everyday = everyday

    def _lesson_lines(self, letters: int) -> list[SuperLine]:
        """The first page's lines that answer a fragment of the given length, in alphabetical order."""
        lines = (line for line in self.everyday.lesson.lines.values() if len(line.faced) == letters)
        return sorted(lines, key=lambda line: self.analysis.words_language.sort_key(line.faced))


class LessonSheet(_EverydaySheet):
    """The first page and the card: rules of thumb, and the lines that are most worth learning."""

    def how_to_use(self) -> str:
        return ""  # it follows the rules of thumb

    def card_key(self) -> str:
        return self.say("lesson_card_key")

    def gain(self) -> str:
        without, whole = self.everyday.gain
        return self.say("lesson_gain", without=without.percent, whole=whole.percent)

    def lead(self, width: float) -> list[Block]:
        blocks = [subhead(self.type, self.say.parts("lesson_rules_title"), width)]
        blocks += [self._note(label(self.say.parts(name)), width) for name in RULES_OF_THUMB]
        blocks.append(subhead(self.type, self.say.parts("lesson_lines_title"), width))
        blocks.append(self._note(plain(self.say("lesson_how_to_use")), width))
        if turns := self.everyday.example_round():
            played = [[Span(fragment + " ", at % 2 == 1)] for at, fragment in enumerate(turns)]
            blocks.append(self._note(plain(self.say("lesson_example")) + played, width))
        blocks.append(self._note(plain(self.say("lesson_left")), width))
        if opening := self.everyday.lesson.opening:
            blocks.append(subhead(self.type, self.say.parts("lesson_first", letter=opening), width))
            blocks += self._side_by_side(self._lesson_lines(2), width)
        return blocks

    def _side_by_side(self, lines: list[SuperLine], width: float) -> list[Block]:
        size = self.type.body
        across = 2 if width > size * 32 else 1
        step = (width + size * 1.6) / across
        entries = [stack(self._entry(line, step - size * 1.6)) for line in lines]
        down = math.ceil(len(entries) / across)  # read downwards, as the columns below them are
        return [row for at in range(down) for row in in_rows(entries[at::down], across, step, size * 0.55)]

    def openings(self, width: float, brief: bool = False) -> list[Block]:
        opening = self.everyday.lesson.opening
        if not opening:
            return []
        return [self._note(label(self.say.parts("lesson_open", letter=opening)), width), *self._entries(2, width)]

    def replies(self, width: float, brief: bool = False) -> list[Block]:
        if brief:
            return self._entries(1, width)
        return [*self._entries(1, width), self._note(plain(self.say("lesson_otherwise"), ink=QUIET), width)]

    def _note(self, words: Words, width: float) -> Block:
        return spaced(self.type.body * 0.55, stack(self.type.words(words, self.type.body, width, " ")))

    def _entries(self, letters: int, width: float) -> list[Block]:
        return [block for line in self._lesson_lines(letters) for block in self._entry(line, width)]

    def _entry(self, line: SuperLine, width: float) -> list[Block]:
        sheet, tile = line.sheet, line.faced if len(line.faced) == 1 else self.everyday.lesson.opening
        first = self._move(line.faced, self._marked(sheet), sheet.first)
        later = (self._move(theirs, step.play, step) for theirs, step in sheet.steps.items())
        return entry(self.type, tile, not line.escapes, width, first, *later)

    def _move(self, theirs: str, fragment: str, step: Step) -> Words:
        """A step as a sentence. In its word, the fragment is bold."""
        before, made, after = step.word.partition(step.play)
        word = [Span(before, ink=FADED), Span(made, True), Span(after, ink=FADED)]
        return [*label(self.say.parts("lesson_step", theirs=theirs, fragment=fragment)), word]


class CommonTables(_EverydaySheet):
    """Every sheet in common words, with its escapes."""

    def title(self) -> str:
        return self.say("common_tables_title")

    def how_to_use(self) -> str:
        return f"{self.say('common_tables_key')}\n{self.say('common_tables_steps')}"

    def lead(self, width: float) -> list[Block]:
        blocks, letter = [], self.everyday.lesson.opening
        if whole := self.everyday.opening:
            blocks.append(subhead(self.type, self.say.parts("common_tables_first"), width))
            blocks += self._line(whole.sheet.first.play, "super_open", whole, width)
        if lines := self._lesson_lines(2):
            blocks.append(subhead(self.type, self.say.parts("common_tables_lesson", letter=letter), width))
            blocks += [block for line in lines for block in self._line(letter, "lesson_step", line, width)]
        return blocks

    def _reply(self, letter: str, opening: Opening | None, width: float, brief: bool) -> list[Block]:
        if opening is None or not opening.replies:
            return super()._reply(letter, opening, width, brief)
        if line := self.everyday.replies.get(letter):
            return self._line(letter, "super_make", line, width)
        return entry(self.type, letter, False, width, plain(self.say("common_tables_none"), ink=QUIET))

    def _line(self, tile: str, name: str, line: SuperLine, width: float) -> list[Block]:
        sheet = line.sheet
        words = label(self.say.parts(name, theirs=line.faced, fragment=self._marked(sheet)))
        words.append([Span(self._word(sheet.first) + " ", ink=QUIET)])
        escapes = escape_words(self.analysis, self.type, line.escapes, width, ESCAPES_SHOWN)
        if not sheet.steps:
            return entry(self.type, tile, not escapes, width, words + escapes)
        indent = self.type.body * INDENT
        below = [beside([(indent, row)]) for row in self.type.words(escapes, self.type.body, width - indent, " ")]
        *above, last = self._with_steps(entry(self.type, tile, not escapes, width, words), sheet, width)
        return [*above, spaced(0, last, keep=bool(below)), *(spaced(0, row, row is not below[-1]) for row in below)]


class WholeListTables(SuperghostSheet):
    def title(self) -> str:
        return self.say("whole_list_title")
