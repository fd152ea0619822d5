"""Changes a config's text to hold other values. Only the lines that must change do, and comments stay."""

import json
from typing import Any

from puzzlemill.config.outline import Entry, Node, column_of, outline_of
from puzzlemill.config.yaml_text import below, entry_lines, inline, paragraphs
from puzzlemill.keys.scalars import Numbered

Pairing = list[tuple[Entry | None, Any, str | None, Any]]  # an entry if there is one, its value, a key, the new value
_UNWRITTEN = object()


def rewritten(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`old` is what the text holds now."""
    top = outline_of(text)
    if top is None:
        return "\n".join([*text.splitlines(), *below(new, 0), ""])
    return text[: top.start] + _Rewriter(text).collection(top, old, new) + text[top.end :]


def as_read(value: Any) -> Any:
    """The value as a config gives it back, with every scalar as text."""
    if isinstance(value, dict):
        return {key: as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_read(item) for item in value]
    return value if isinstance(value, str) or value is _UNWRITTEN else inline(value)


class _Rewriter:
    def __init__(self, text: str) -> None:
        self.text = text

    def collection(self, node: Node, old: Any, new: Any) -> str:
        pairs = _paired_keys(node, old, new) if node.form == "mapping" else _paired_items(node, old, new)
        return self._flow(node, pairs) if node.is_flow else self._block(node, pairs)

    def _flow(self, node: Node, pairs: Pairing) -> str:
        if not node.entries:
            return inline(
                {key: new for *_, key, new in pairs} if node.form == "mapping" else [new for *_, new in pairs]
            )
        text, parts, gaps = self.text, list[str](), _gaps(node)
        for entry, old, key, new in pairs:
            if parts:
                parts.append(text[gaps[entry.start] : entry.start] if entry and entry.start in gaps else ", ")
            if entry:
                parts.append(self._entry(entry, old, new, is_flow=True))
            else:
                parts.append(inline(new) if key is None else f"{inline(key)}: {inline(new)}")
        return text[node.start : node.entries[0].start] + "".join(parts) + text[node.entries[-1].end : node.end]

    def _block(self, node: Node, pairs: Pairing) -> str:
        text, column, gaps = self.text, column_of(self.text, node.start), _gaps(node)
        new_line, parts = "\n" + " " * column, list[str]()
        kept = {entry.start for entry, *_ in pairs if entry}
        leads, orphans = dict[int, str](), ""
        for entry in node.entries:
            lead = text[gaps[entry.start] : entry.start] if entry.start in gaps else new_line
            if entry.start in kept:
                leads[entry.start], orphans = orphans + lead, ""
            else:
                orphans += lead.rstrip()  # the comments above it may be about something else
        in_braces = node.form == "list" and node.entries[-1].value.is_flow
        for own, old, key, new in pairs:
            if own:
                parts.append(leads[own.start] + self._entry(own, old, new, is_flow=False))
            else:
                lines = [f"- {inline(new)}"] if in_braces else entry_lines(key, new, column)
                parts.append(("\n" if column == 0 and key else "") + new_line + "\n".join(lines).lstrip())
        return ("".join(parts) + orphans).lstrip()

    def _entry(self, entry: Entry, old: Any, new: Any, is_flow: bool) -> str:
        text, node = self.text, entry.value
        if as_read(old) == as_read(new):
            return text[entry.start : entry.end]
        if node.form == "mapping" and isinstance(new, list) and isinstance(old, list) and len(new) == len(old) == 1:
            old, new = old[0], new[0]  # a list of one that is written without its dash
        wanted = {"mapping": dict, "list": list}.get(node.form)
        if (
            wanted
            and isinstance(old, wanted)
            and isinstance(new, wanted)
            and (node.is_flow or _paired_any(node, old, new))
        ):
            return text[entry.start : node.start] + self.collection(node, old, new) + text[node.end : entry.end]
        head = text[entry.start : entry.head_end]
        if entry.key is not None and not head.endswith(":"):
            head += ":"
        if node.anchor and f"*{node.anchor}" in text:
            head += f" &{node.anchor}"
        if is_flow:
            return f"{head} {inline(new)}".lstrip()
        return self._replaced(entry, head, old, new)

    def _replaced(self, entry: Entry, head: str, old: Any, new: Any) -> str:
        """The entry with a whole new value, and the comments that the old one had."""
        text, node, column = self.text, entry.value, column_of(self.text, entry.start)
        end = node.end
        if isinstance(old, Numbered) and isinstance(new, str):  # its `#2` was text
            end += len(old) - len(old.uncommented)
        if node.entries and not node.is_flow:
            first, *rest = text[entry.head_end : entry.end].split("\n")
            comment = first[first.index("#") :] if first.lstrip().startswith("#") else ""
            notes = [line for line in rest if line.lstrip().startswith("#")]
            comment_column = column + len(head) + len(first) - len(comment)
        else:
            first, *notes = text[end : entry.end].split("\n")
            comment, comment_column = first.strip(), column_of(text, end) + len(first) - len(first.lstrip())
        lines = below(new, column + 2)
        if not lines:
            lines = [] if notes else paragraphs(new, column + 2)
            head += " |-" if lines else f" {inline(new)}"
        if comment:
            head = f"{head} ".ljust(comment_column - column) + comment
        return "\n".join([head, *lines, *notes])


def _gaps(node: Node) -> dict[int, int]:
    """Where the entry before each one ends, by where it starts."""
    return {entry.start: before.end for before, entry in zip(node.entries, node.entries[1:], strict=False)}


def _paired_any(node: Node, old: Any, new: Any) -> bool:
    """Whether a block would have an entry left, without which it cannot be written as a block."""
    return bool(_paired_keys(node, old, new) if node.form == "mapping" else new)


def _paired_keys(node: Node, old: dict[str, Any], new: dict[str, Any]) -> Pairing:
    pairs: Pairing = []
    for entry in node.entries:
        assert entry.key is not None
        if entry.key in new:
            pairs.append((entry, old.get(entry.key, _UNWRITTEN), entry.key, new[entry.key]))
        elif entry.key not in old:  # a blank key or a merge, which the values do not show
            pairs.append((entry, _UNWRITTEN, entry.key, _UNWRITTEN))
    written = {entry.key for entry in node.entries}
    for key, value in new.items():
        if key not in written and as_read(value) != as_read(old.get(key, _UNWRITTEN)):
            pairs.append((None, None, key, value))
    return pairs


def _paired_items(node: Node, old: list[Any], new: list[Any]) -> Pairing:
    """An item that only moved takes its text along. One that changed is paired with what stood in its place."""
    unused: dict[str, list[int]] = {}
    for at, item in enumerate(old):
        unused.setdefault(_signature(item), []).append(at)
    sources = [places.pop(0) if (places := unused.get(_signature(item))) else None for item in new]
    left = {at for places in unused.values() for at in places}
    pairs: Pairing = []
    for at, (source, item) in enumerate(zip(sources, new, strict=True)):
        origin = at if source is None and at in left else source
        pairs.append((None, None, None, item) if origin is None else (node.entries[origin], old[origin], None, item))
    return pairs


def _signature(item: Any) -> str:
    return json.dumps(as_read(item))
