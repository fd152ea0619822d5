"""Hints: enough to get going again, and no more."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.config.labels import Labels
from puzzlemill.kinds.view import View, filled
from puzzlemill.render.blocks import Block, Span, hanging, spaced, with_numbers_kept, words_of
from puzzlemill.render.pages import Document, heading

LONG_WORDS, STARTS = 4, 2  # how many a hint gives


def add_hints(document: Document, labels: Labels, views: Sequence[View]) -> None:
    type_, size = document.type, document.type.body
    columns = 2 if document.frame.width > size * 36 else 1
    indent = type_.fonts.width("8" * len(str(views[-1].heading.number)), size, True) + size * 0.8
    blocks: list[Block] = []
    for view in views:
        words = with_numbers_kept(_sentences(view, labels))
        if beginnings := _beginnings(view):
            words += words_of(labels.hint_long)
            words += [[Span(start, True), Span(f"…\xa0({length})")] for start, length in beginnings]
        lines = type_.words(words, size, document.column_width(columns) - indent, " ")
        first, *rest = hanging(type_.line(str(view.heading.number), size, True), indent, lines or [Block(0)])
        entry = [replace(spaced(size * 0.55, first), anchor=f"hint {view.heading.number}"), *rest]
        blocks += [replace(line, keep=line is not entry[-1]) for line in entry]
    head = replace(heading(labels.hints, document.frame.width, type_), anchor="hints")
    document.flow(blocks, labels.hints, columns, head, sinks=True)


def _sentences(view: View, labels: Labels) -> str:
    if view.steps:
        return " ".join(view.steps[:STARTS])
    if view.star:
        row, column = view.path(view.featured)[0]
        return filled(labels.hint_star, row=row + 1, column=column + 1)
    asked = view.hidden or view.words
    listed = {one.word: one.typed for one in view.asked if view.in_lines and not one.hint}
    told = []
    for word in sorted(asked, key=lambda word: (word != view.featured, -len(word)))[:STARTS]:
        row, column = view.path(word)[0]
        label = labels.hint_listed if word in listed else labels.hint_word
        told.append(filled(label, word=listed.get(word, ""), length=len(word), row=row + 1, column=column + 1))
    return " ".join(told)


def _beginnings(view: View) -> list[tuple[str, int]]:
    """The first two letters and the length of each of a hunt's longest words, apart from its star word."""
    if not view.open_ended:
        return []
    others = sorted(
        (word for word in view.words if word[:3] != view.featured[:3] and len(word) > 3), key=len, reverse=True
    )
    return list(dict.fromkeys((word[:2], len(word)) for word in others))[:LONG_WORDS]
