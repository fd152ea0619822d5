"""What a slot says, and each part of it set to a given width."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzlemill.kinds.view import View, Wording
from puzzlemill.products.slot.answers import Answers
from puzzlemill.products.slot.prompts import ClosePromptLayout
from puzzlemill.products.slot.text import lines_of, text_of
from puzzlemill.render.blocks import Block, NoRoomError, Span, Type, beside, rule, spaced, stack, words_of
from puzzlemill.render.pen import Pen


@dataclass(frozen=True)
class Copy:
    """All that goes in one slot."""

    title: str
    number: str
    date: str
    tags: str  # what sort of puzzle this is
    rules: str
    view: View
    answers: Answers | None
    wording: Wording


def head(copy: Copy, width: float, type_: Type) -> Block:
    """The title and number, over the date and tags. In a narrow column the number stands by the tags instead."""
    size, large, weight = type_.small, type_.size(1.9), type_.fonts.title_weight(copy.title)
    # Every figure counts as the widest, so that the title is the same from one day to the next.
    numbered = type_.fonts.width(re.sub(r"\d+", "8888", copy.number), type_.subhead, True) + size if copy.number else 0
    if type_.fonts.width(copy.title, large * 0.8, weight) + numbered <= width:
        title = type_.title(copy.title, large, width - numbered, large * 1.25)
        number = type_.line(copy.number, type_.subhead, True, align=1, width=width)
        drop = Block(max(0, title.height / 1.2 - type_.subhead))
        lines = [Block(title.height, beside([(0, title), (0, stack([drop, number]))]).draw)]
        lines.append(_at_the_ends(copy.date, copy.tags, width, type_))
    else:
        lines = [_title_alone(copy.title, large, width, type_), text_of(words_of(copy.date), size, width, type_)]
        lines.append(_at_the_ends(copy.number, copy.tags, width, type_, bold=True))
    return stack([*lines, spaced(size * 0.25, rule(width, 1.2))])


def _title_alone(title: str, size: float, width: float, type_: Type) -> Block:
    try:
        return replace(type_, floor=type_.subhead).title(title, size, width, size * 1.25)
    except NoRoomError:
        return type_.title(title, type_.subhead, width, type_.subhead * 5)


def _at_the_ends(left: str, right: str, width: float, type_: Type, bold: bool = False) -> Block:
    """Put two texts at the ends of one line, or else one under the other."""
    if left and right:
        with contextlib.suppress(NoRoomError):
            return type_.ends(Span(left, bold), Span(right), type_.small, width)
    return stack(text_of(words, type_.small, width, type_) for words in (words_of(left, bold), words_of(right)))


def rules(copy: Copy, width: float, type_: Type) -> Block:
    return _rules(copy.rules, width, type_)


@lru_cache(maxsize=32)  # the user's instructions may be long, and are the same for every puzzle that is tried
def _rules(text: str, width: float, type_: Type) -> Block:
    """The rules. A figure stays with its words, as in "5 score 2", and no short word ends up alone on a line."""
    phrases = re.findall(r"(?:\d+ )?\S+(?: \d+[,.]| \S{1,6}$)?", " ".join(text.split()))
    return text_of([[Span(phrase)] for phrase in phrases], type_.small, width, type_)


def _topic(view: View, width: float, type_: Type) -> Block | None:
    title, text = view.heading.title, view.heading.text
    lines = [text_of(words_of(title, True), type_.subhead, width, type_)] if title else []
    lines += [text_of(words_of(text), type_.body, width, type_)] if text else []
    return stack(lines) if lines else None


def goals(copy: Copy, width: float, type_: Type) -> Block:
    """What the solver is to find: the topic's title, the prompts, the star word and the targets."""
    view, wording, size = copy.view, copy.wording, type_.body
    layout = ClosePromptLayout(width, type_)
    parts = [stack(layout.rows(prompt.after(copy.rules))) for prompt in view.prompts]
    if topic := _topic(view, width, type_):
        parts.insert(0, topic)
    if view.star:
        named = wording.label("featured") + (wording.colon if view.star.clue else "")
        clue = text_of(words_of(named, True) + words_of(view.star.clue or ""), size, width, type_)
        parts.append(stack([clue, *layout.blanks([view.star.blanks.replace(" ", "")])]))
    if view.scoring:
        totals = wording.label("totals", words=len(view.words), points=view.scoring.points)
        targets = _targets(view.scoring.in_one_line, wording, width, type_)
        parts.append(stack([targets, text_of(words_of(totals), size, width, type_)]))
    return stack(spaced(size * 0.55, part) for part in parts)


def _targets(targets: Sequence[tuple[str, str]], wording: Wording, width: float, type_: Type) -> Block:
    """The score targets, on one line with their heading, or else under it."""
    size, heading = type_.body, wording.label("targets") + wording.colon
    scores = [[Span(f"{name} "), Span(score, True)] for name, score in targets]
    with contextlib.suppress(NoRoomError):
        if len(lines := lines_of([[Span(heading, True)], *scores], size, width, type_, "  ")) == 1:
            return lines[0]
    return stack([text_of(words_of(heading, True), size, width, type_), text_of(scores, size, width, type_, "  ")])


def answers(copy: Copy, width: float, type_: Type) -> Block:
    if copy.answers is None:
        return Block(0)
    return stack([rule(width), spaced(type_.body * 0.3, copy.answers.block(copy.wording, width, type_))])


def side_by_side(copy: Copy, width: float, type_: Type) -> Block:
    """For a strip: today's text, and the answers in a column of their own."""
    gap = type_.body
    if copy.answers is None or width < gap * 30:
        raise NoRoomError("two columns")
    left = width * 0.55
    today = stack(spaced(gap * 0.6, part(copy, left - gap, type_)) for part in (rules, goals))
    both = beside([(0, today), (left + gap, copy.answers.block(copy.wording, width - left - gap, type_))])

    def draw(pen: Pen, x: float, y: float) -> None:
        both.draw(pen, x, y)
        pen.lines([[(x + left, y), (x + left, y + both.height)]])

    return Block(both.height, draw)
