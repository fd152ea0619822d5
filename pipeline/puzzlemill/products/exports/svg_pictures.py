"""The SVG export's pictures: a grid, and beside it the puzzle's prompts or its answers. Lengths are pixels."""

from collections.abc import Sequence
from itertools import groupby

from puzzlemill.grids.shape import size_of
from puzzlemill.kinds.view import View, Wording
from puzzlemill.render.blocks import Block, Type, beside, spaced, stack
from puzzlemill.render.fonts import ViewerFonts
from puzzlemill.render.grid_styles import style_of, unsolved_grid
from puzzlemill.render.pen import BLACK, QUIET, WHITE, Ink
from puzzlemill.render.prompts import prompt_rows
from puzzlemill.render.svg_pen import SvgTextPen

PITCH, LETTERS_PITCH, MARGIN, COLUMN = 100, 44, 16.5, 560
TYPE_SIZE, CREDIT_SIZE = 19, 11


def _pitch(view: View) -> float:
    return LETTERS_PITCH if view.in_lines else PITCH


class Pictures:
    def __init__(self, wording: Wording, credit: str) -> None:
        self.wording, self.credit = wording, credit
        self.type = Type(ViewerFonts(), TYPE_SIZE, floor=1, lower=wording.lower)  # no heading is too long to shrink

    def puzzle(self, view: View) -> str:
        """A grid in which to collect words has only its title, if any. Any other needs its rules and prompts."""
        width, column = self._column_width(view), []
        if view.play != "collect":
            column = self.type.paragraph(view.rules.brief, TYPE_SIZE, width, ink=QUIET)
            asked = (prompt.after(view.rules.brief) for prompt in view.prompts)
            column += [row for prompt in asked for row in prompt_rows(view, prompt, width, self.type)]
        if column or view.heading.title:
            column[:0] = self.type.paragraph(view.heading.text, TYPE_SIZE, width)
            column[:0] = self.type.paragraph(view.heading.title, self.type.heading, width, True)
        grid = unsolved_grid(view, _pitch(view), self.type)
        return self._picture(view, self._title(view), grid, column, width)

    def answer(self, view: View) -> str:
        width, column = self._column_width(view), []
        for text, bold, ink in self._answer_paragraphs(view):
            column += self.type.paragraph(text, TYPE_SIZE, width, bold, ink)
        grid = style_of(view).grid(view.tiles, _pitch(view), self.type, view.solution, given=view.given)
        return self._picture(view, f"{self._title(view)} ({self.wording.label('answers')})", grid, column, width)

    def _title(self, view: View) -> str:
        labels = self.wording.labels
        return f"{view.heading.section}: {view.heading.name(labels['puzzle'], labels['titled'])}"

    def _column_width(self, view: View) -> float:
        """Wider than usual if that is what it takes to keep every word on one line."""
        banks = [word for prompt in view.prompts for word in prompt.bank]
        longest = max(map(len, [*view.words, *view.bonus, *banks]), default=0)
        return max(COLUMN, (longest + 1) * self.type.fonts.width("W", self.type.subhead, True))

    def _answer_paragraphs(self, view: View) -> list[tuple[str, bool, Ink]]:
        """Each paragraph's text, whether it is bold, and its ink."""
        label, paragraphs = self.wording.label, list[tuple[str, bool, Ink]]()
        if view.in_lines:
            listed = [f"{at}. {one.typed}" if one.hint else one.typed for at, one in enumerate(view.asked, 1)]
            return [(", ".join(listed), False, BLACK), (view.message, True, BLACK)]
        if view.scoring:
            totals = label("totals", words=len(view.words), points=view.scoring.points)
            paragraphs.append((f"{view.in_capitals(view.featured)}: {totals}", True, BLACK))
        if view.hidden and view.open_ended:
            paragraphs.append((f"{label('find_words')}: {' '.join(map(view.in_capitals, view.hidden))}", True, BLACK))
        for length, words in groupby(sorted(view.words, key=len), len):
            paragraphs.append((f"{length}: {' '.join(map(view.in_capitals, words))}", False, BLACK))
        if view.bonus:
            paragraphs.append((f"{label('bonus')}: {' '.join(map(view.in_capitals, view.bonus))}", False, QUIET))
        return paragraphs + [(f"{number}. {step}", False, BLACK) for number, step in enumerate(view.steps, 1)]

    def _picture(self, view: View, title: str, grid: Block, column: Sequence[Block], column_width: float) -> str:
        body, width = grid, style_of(view).extent(size_of(view.tiles), _pitch(view))[0]
        if column:
            body = beside([(0, grid), (width + 2 * MARGIN, stack(column))])
            width += 2 * MARGIN + column_width
            if credit := self.type.paragraph(self.credit, CREDIT_SIZE, width, ink=QUIET):
                body = stack([body, spaced(MARGIN, stack(credit))])
        width, height = round(width + 2 * MARGIN), round(body.height + 2 * MARGIN)
        pen = SvgTextPen(width, height, self.type.fonts)
        pen.box(0, 0, width, height, fill=WHITE)
        body.draw(pen, MARGIN, MARGIN)
        return pen.document(title, size=(str(width), str(height)))
