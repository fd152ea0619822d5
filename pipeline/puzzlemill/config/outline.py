"""Where each key and value stands in a config's text, so that one can be changed and the rest left alone."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

_REST_OF_LINE = re.compile(r"[ \t]*(#.*)?")


@dataclass
class Node:
    """A value. One without entries is a scalar, an alias or an empty collection, and is only ever replaced whole."""

    start: int
    end: int
    form: Literal["scalar", "mapping", "list"] = "scalar"
    is_flow: bool = False  # in brackets or braces
    anchor: str = ""
    entries: list["Entry"] = field(default_factory=list)


@dataclass
class Entry:
    """A key with its value, or an item of a list. In a block, it ends after its comments."""

    key: str | None
    start: int
    head_end: int  # after its colon or its dash
    value: Node
    end: int


def column_of(text: str, index: int) -> int:
    return index - text.rfind("\n", 0, index) - 1


def outline_of(text: str) -> Node | None:
    """The top value of text that is known to be valid YAML; None if it has only comments."""
    reader = _Reader(text)
    for event in reader.events:
        if isinstance(event, yaml.CollectionStartEvent):
            return reader.node(event)
    return None


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = iter(yaml.parse(text, yaml.BaseLoader))
        tokens = yaml.scan(text, yaml.BaseLoader)
        self.dashes = [token.start_mark.index for token in tokens if isinstance(token, yaml.BlockEntryToken)]

    def node(self, event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        anchor = "" if isinstance(event, yaml.AliasEvent) else event.anchor or ""
        if not isinstance(event, yaml.CollectionStartEvent):
            return Node(start, start + len(self.text[start:end].rstrip()), anchor=anchor)
        is_mapping, is_flow, entries = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style), []
        for inner in self.events:
            end = inner.end_mark.index
            if isinstance(inner, yaml.CollectionEndEvent):
                break
            entry = self._pair(inner) if is_mapping else self._item(inner, is_flow)
            if not is_flow:
                entry.end = self._after_comments(entry.end, column_of(self.text, entry.start))
            entries.append(entry)
        form: Literal["mapping", "list"] = "mapping" if is_mapping else "list"
        if not is_flow:
            return Node(entries[0].start, entries[-1].end, form, False, anchor, entries)
        if inner.start_mark.index == end:  # `word: clue` in a list, with no braces of its own
            return Node(start, entries[-1].end)
        return Node(start, end, form, True, anchor, entries)

    def _pair(self, event: Any) -> Entry:
        key, value = self.node(event), self.node(next(self.events))
        colon = self.text.find(":", key.end, value.start)
        return Entry(event.value, key.start, colon + 1 if colon >= 0 else key.end, value, value.end)

    def _item(self, event: Any, is_flow: bool) -> Entry:
        value = self.node(event)
        if is_flow:
            return Entry(None, value.start, value.start, value, value.end)
        dash = self.dashes[bisect_left(self.dashes, value.start) - 1]
        return Entry(None, dash, dash + 1, value, value.end)

    def _after_comments(self, index: int, column: int) -> int:
        """Past the rest of the line, and any lines of comment that are indented further than the entry."""
        rest = _REST_OF_LINE.match(self.text, index)
        assert rest
        deeper = re.compile(rf"(\n {{{column + 1},}}#.*)*").match(self.text, rest.end())
        assert deeper
        return deeper.end()
