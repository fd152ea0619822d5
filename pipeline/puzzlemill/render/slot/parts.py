"""What a slot says, and each part of it set to a given width."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from puzzlemill.kinds.view import Prompt, View, Wording
from puzzlemill.render.layout import tiles
from puzzlemill.render.layout.blocks import Block, NoRoomError, Span, Type, beside, hanging, rule, spaced, stack
from puzzlemill.render.layout.pen import Pen

LEADING = 1.2  # closer than a book's, as a newspaper's is
Word = Sequence[Span]


@dataclass(frozen=True)
class Answers:
    heading: str
    view: View
    most: int | None = None  # how many of its words are listed, if not all


@dataclass(frozen=True)
class Copy:
    """All that goes in one slot."""

    title: str
    number: str
    date: str
    view: View
    answers: Answers | None
    wording: Wording


def _words(text: str, bold: bool = False) -> list[Word]:
    return [[Span(word, bold)] for word in text.split()]


def _lines(words: Iterable[Word], size: float, width: float, type_: Type, gap: str = " ") -> list[Block]:
    return [replace(line, height=size * LEADING) for line in type_.words(words, size, width, gap)]


def _text(words: Iterable[Word], size: float, width: float, type_: Type, gap: str = " ") -> Block:
    return stack(_lines(words, size, width, type_, gap))


def head(copy: Copy, width: float, type_: Type) -> Block:
    """The title and number, and under them the date and what sort of puzzle this is."""
    heading, labels = copy.view.heading, copy.wording.labels
    names = (heading.section, heading.theme, labels[heading.difficulty] if heading.difficulty else "")
    tags: list[str] = []
    for name in names:
        if name and name != labels["puzzles"] and name not in " ".join([copy.title, *tags]):
            tags.append(name)
    size, large = type_.small, type_.size(1.75)
    numbered = type_.fonts.width(copy.number, type_.subhead, True) + size if copy.number else 0
    if numbered > width / 2:
        raise NoRoomError(copy.number)
    room = width - numbered
    try:
        title = replace(type_, floor=type_.subhead).title(copy.title, large, room, large * 1.25)
    except NoRoomError:
        title = type_.title(copy.title, type_.subhead, room, type_.subhead * 5)
    number = type_.line(copy.number, type_.subhead, True, align=1, width=width)
    drop = Block(max(0, title.height / 1.2 - type_.subhead))
    dated = _text([*_words(copy.date), *_words(" · ".join(["", *tags]))], size, width, type_)
    with contextlib.suppress(NoRoomError):
        dated = type_.ends(Span(copy.date), Span(" · ".join(tags)), size, width)
    top = Block(title.height, beside([(0, title), (0, stack([drop, number]))]).draw)
    return stack([top, dated, spaced(size * 0.25, rule(width, 1.2))])


def rules(copy: Copy, width: float, type_: Type) -> Block:
    words = copy.view.rules.brief.split()
    if len(words) > 1 and len(words[-1]) < 5:
        words[-2:] = [" ".join(words[-2:])]  # so short a word is not left alone on the last line
    return _text([[Span(word)] for word in words], type_.small, width, type_)


def goals(copy: Copy, width: float, type_: Type) -> Block:
    """What the solver is to find: the prompts, the star word and the targets."""
    view, wording, size = copy.view, copy.wording, type_.body
    parts = [_prompt(prompt, width, type_) for prompt in view.prompts]
    if view.star:
        named = wording.label("featured") + (":" if view.star.clue else "")
        clue = _text(_words(named, True) + _words(view.star.clue or ""), size, width, type_)
        parts.append(stack([clue, _blanks([view.star.blanks.replace(" ", "")], width, type_)]))
    if view.scoring:
        totals = wording.label("totals", words=len(view.words), points=view.scoring.points)
        targets = _targets(view.scoring.targets, wording, width, type_)
        parts.append(stack([targets, _text(_words(totals), size, width, type_)]))
    return stack(spaced(size * 0.55, part) for part in parts)


def _targets(targets: Sequence[int], wording: Wording, width: float, type_: Type) -> Block:
    """On one line with their heading, or else under it."""
    size, heading = type_.body, f"{wording.label('targets')}:"
    names = (wording.label(name) for name in ("good", "great", "expert"))
    scores = [[Span(f"{name} "), Span(str(score), True)] for name, score in zip(names, targets, strict=True)]
    with contextlib.suppress(NoRoomError):
        if len(lines := _lines([[Span(heading, True)], *scores], size, width, type_, "  ")) == 1:
            return lines[0]
    return stack([_text(_words(heading, True), size, width, type_), _text(scores, size, width, type_, "  ")])


def _prompt(prompt: Prompt, width: float, type_: Type) -> Block:
    size = type_.body
    lines = _lines(_words(prompt.heading, True), size, width, type_)
    lines += _lines(_words(prompt.note), size, width, type_)
    for items in (prompt.letters, prompt.bank):
        lines += _lines([[Span("Qu" if item == "QU" else item)] for item in items], size, width, type_, "   ")
    if prompt.blanks:
        lines.append(_blanks(prompt.blanks, width, type_))
    indent = type_.fonts.width(f"{len(prompt.clues)}.", size, True) + size * 0.5
    for number, clue in enumerate(prompt.clues, 1):
        label = _text(_words(f"{number}.", True), size, width, type_)
        lines += hanging(label, indent, _lines(_words(clue), size, width - indent, type_))
    return stack(lines)


def _blanks(patterns: Sequence[str], width: float, type_: Type) -> Block:
    """A dash for each letter. Each word stays on one line, and short ones share a line."""
    size = type_.body
    step, height = min(size * 1.15, width / max(map(len, patterns))), size * 1.55
    if step < size * 0.8:
        raise NoRoomError(max(patterns, key=len))
    places, left, down = [], 0.0, height
    for pattern in patterns:
        if left + len(pattern) * step > width + 0.01:
            left, down = 0, down + height
        places += [(left + at * step, down - 1.5, letter) for at, letter in enumerate(pattern)]
        left += (len(pattern) + 1.2) * step

    def draw(pen: Pen, x: float, y: float) -> None:
        for across, below, letter in places:
            pen.rule(x + across, y + below, step * 0.8)
            if letter != "_":
                pen.text(x + across + step * 0.4, y + below - size * 0.22, letter, size, True, align=0.5)

    return Block(down, draw)


def answers(copy: Copy, width: float, type_: Type) -> Block:
    """The solved grid where tiles were left blank; otherwise the words, with those that were asked for first."""
    if copy.answers is None:
        return Block(0)
    view, size, heading = copy.answers.view, type_.size(0.75), _words(copy.answers.heading, True)
    if view.shown != view.tiles:
        pitch = size * 1.72
        left = width - pitch * (len(view.tiles[0]) - tiles.GAP)
        grid = tiles.grid(view.tiles, pitch, type_, inks=tiles.FAINT)
        body = beside([(0, _text(heading, size, left - size, type_)), (left, grid)])
    else:
        asked = {view.featured, *view.hidden} if view.scoring else {view.featured}
        words = sorted(view.words, key=lambda word: (word != view.featured, word not in asked, -len(word), word))
        listed: list[Word] = [[Span(word, word in asked)] for word in words[: copy.answers.most]]
        if len(listed) < len(words):
            listed += _words(copy.wording.label("more_words", count=len(words) - len(listed)))
        body = stack([_text(heading, size, width, type_), _text(listed, size, width, type_)])
    return stack([rule(width), spaced(size * 0.35, body)])
