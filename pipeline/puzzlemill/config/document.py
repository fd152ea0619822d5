"""YAML to plain lists, mappings and strings, with the line of each.

Every scalar stays a string, so that the words YES and NULL, the title 010 and the time 22:30 mean what they say.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from puzzlemill import limits
from puzzlemill.errors import InputError, clipped
from puzzlemill.keys.scalars import Anchored, Bare, Numbered
from puzzlemill.problems import Place, Problem

_NUMBERED = re.compile(r" #\d(?:(?! #\s).)*")
_COLOUR = re.compile(r"\s*(#(?:[0-9a-fA-F]{3}){1,2})\s*(?:#|$)")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    name: str
    data: Any = field(default_factory=dict)
    origins: dict[Place, str] = field(default_factory=dict)
    repeats: list[tuple[int, Problem]] = field(default_factory=list)  # of keys written twice, each with its line
    lines: dict[Place, int] = field(default_factory=dict)
    lost_colours: dict[Place, str] = field(default_factory=dict)  # each a #c00000 that YAML took for a comment

    def where(self, place: Place) -> tuple[int, str]:
        """The line of a key, or of the nearest one above it that was written, and how to say so."""
        for end in range(len(place), -1, -1):
            if place[:end] in self.origins:
                return 0, self.origins[place[:end]]
            if place[:end] in self.lines:
                return self.lines[place[:end]], f"{self.name}, line {self.lines[place[:end]]}"
        return 0, self.name

    def drop_comment(self, place: Place) -> bool:
        """Take the `#1 was dull` off the value at or above this place. Returns whether it had one."""
        node = self.data
        for step in place:
            is_in = step in node if isinstance(node, dict) else isinstance(node, list) and step in range(len(node))
            if not is_in:
                continue  # one section may be written without its list
            if isinstance(node[step], Numbered):
                node[step] = node[step].uncommented
                return True
            node = node[step]
        return False

    def override(self, assignment: str) -> None:
        """Apply `key=value`. A key with no section number applies to every section."""
        key, equals, text = assignment.partition("=")
        steps = re.findall(r"[^.\[\]\s]+", key)
        if not equals or not steps or len(steps) > limits.YAML_DEPTH:
            told = "write it as key=value, such as book.title=Sunday."
            raise InputError(Problem.stated(told, origin=f"--set {clipped(assignment)}"))
        value = parse_yaml(text, "--set").data if text.startswith(("[", "{", '"', "'")) else Bare(text)
        self.data = self._assigned(self.data, (), steps, value, f"--set {clipped(key)}")

    def _assigned(self, node: Any, place: Place, steps: list[str], value: Any, origin: str) -> Any:
        if not steps:
            self.origins[place] = origin
            self.lines = {known: line for known, line in self.lines.items() if known[: len(place)] != place}
            return value
        if place == ("puzzles",) and not isinstance(node, list):
            node = [node if isinstance(node, dict) else {}]
        if not isinstance(node, list):
            node = node if isinstance(node, dict) else {}
            if steps[0] not in node:
                self.origins[*place, steps[0]] = origin
            return node | {steps[0]: self._assigned(node.get(steps[0]), (*place, steps[0]), steps[1:], value, origin)}
        chosen = range(len(node))
        if re.fullmatch("[0-9]{1,6}", steps[0]):
            chosen, steps = range(int(steps[0]), int(steps[0]) + 1), steps[1:]
            if chosen[0] >= len(node):
                raise InputError(Problem.stated(f"the list has {len(node)} entries, numbered from 0.", place, origin))
        return [
            self._assigned(n, (*place, at), steps, value, origin) if at in chosen else n for at, n in enumerate(node)
        ]


class _Builder:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.source = document, text.split("\n")
        self.events: Iterator[Any] = iter(yaml.parse(text, _LOADER))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.aliased = set(re.findall(r"\*([\w-]+)", text))
        self.values = self.aliases = 0

    def problem(self, event: Any, place: Place, text: str) -> Problem:
        return Problem.stated(text, place, f"{self.document.name}, line {event.start_mark.line + 1}")

    def refuse(self, event: Any, text: str, place: Place = ()) -> InputError:
        return InputError(self.problem(event, place, text))

    def value(self, event: Any, place: Place) -> Any:
        before = self.values
        self.document.lines.setdefault(place, event.start_mark.line + 1)
        if len(place) > limits.YAML_DEPTH:
            raise self.refuse(event, f"nested too deeply. The limit is {limits.YAML_DEPTH} levels.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(
                    event, f"*{event.anchor} names no earlier &anchor. Put text that starts with * in quotes.", place
                )
            value, size = self.anchors[event.anchor]
            self.values, self.aliases = self.values + size, self.aliases + 1
        else:
            self.values += 1
            value = self._built(event, place)
            if event.anchor:
                self.anchors[event.anchor] = value, self.values - before
        if self.aliases > limits.YAML_ALIASES:
            raise self.refuse(event, f"more aliases than the limit of {limits.YAML_ALIASES}.")
        if self.values > limits.YAML_VALUES:
            raise self.refuse(event, f"more values, with aliases expanded, than the limit of {limits.YAML_VALUES:,}.")
        return value

    def _built(self, event: Any, place: Place) -> Any:
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self.refuse(event, "YAML tags are not used here. Put text that starts with ! in quotes.", place)
        if isinstance(event, yaml.ScalarEvent):
            self._note_lost_colour(event, place)
            return event.value if event.style or event.tag else self._bare(event)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.value(item, (*place, at)) for at, item in enumerate(self._until(yaml.SequenceEndEvent))]
        mapping: dict[str, Any] = {}
        for key in self._until(yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refuse(key, "a key must be plain text. Put text that starts with { or [ in quotes.", place)
            here, line = (*place, key.value), key.start_mark.line + 1  # type: ignore[union-attr]
            if key.value in mapping:
                first = self.document.lines[here]
                self.document.repeats.append(
                    (line, self.problem(key, here, f"repeated key, first on line {first}. Keep one."))
                )
            self.document.lines[here] = line
            mapping[key.value] = self.value(next(self.events), here)
        merged = mapping.get("<<", [])
        merged = merged if isinstance(merged, list) else [merged]
        if all(isinstance(other, dict) for other in merged):
            mapping.pop("<<", None)
            for other in merged:
                mapping = other | mapping
        return mapping

    def _note_lost_colour(self, event: Any, place: Place) -> None:
        line = "".join(self.source[event.end_mark.line : event.end_mark.line + 1])
        if not event.value and not event.style and (colour := _COLOUR.match(line, event.end_mark.column)):
            self.document.lost_colours[place] = colour[1]

    def _bare(self, event: Any) -> Bare:
        number = self._number_after(event)
        if event.anchor and event.anchor not in self.aliased:
            value = Anchored(event.value)
            value.typed = f"&{event.anchor} {event.value}{number}"
            return value
        return Numbered(event.value + number) if number else Bare(event.value)

    def _number_after(self, event: Any) -> str:
        """Return the ` #2` of `title: Puzzle Book #2`, which YAML takes for a comment, or nothing."""
        if not event.value or event.end_mark.line >= len(self.source):
            return ""
        found = _NUMBERED.match(self.source[event.end_mark.line], event.end_mark.column)
        return found[0].rstrip() if found else ""

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event


def pasted(text: str) -> str:
    """Undo what pasting from a web page adds: a code fence, and no-break spaces where YAML needs plain ones."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    return re.sub(r"(?m)^[ \xa0-]*(?:\w+[ \xa0]*:[ \xa0]*)?", lambda start: start[0].replace("\xa0", " "), text)


def parse_yaml(text: str, name: str) -> Document:
    document, text = Document(name), pasted(text)
    try:
        builder = _Builder(document, text)
        for event in builder.events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = next(builder.events)
                if isinstance(root, yaml.ScalarEvent) and not root.value:
                    continue
                if document.lines:
                    raise builder.refuse(event, "a second document starts here. Take out the --- line.")
                document.data = builder.value(root, ())
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_problem(error, text, name)) from None
    except (yaml.YAMLError, ValueError) as error:
        told = f"has a character that YAML does not allow ({str(error).splitlines()[0]})."
        raise InputError(Problem.stated(told, origin=name)) from None
    return document


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    unclosed = re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    line = mark.line if mark else 0
    typed = "".join(text.split("\n")[line : line + 1])
    if "nesting" in (error.problem or ""):  # libyaml may look ahead, and reach its own limit first
        mend = f"The limit is {limits.YAML_DEPTH} levels."
    elif "\t" in typed:
        mend = "Indent with spaces, not tabs."
    elif "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        mend = "Put a path with \\ in single quotes, or write it with /."
    elif "anchor" in (error.context or ""):
        mend = "Put text that starts with & in quotes."
    elif unclosed:
        mend = "Check that each quote mark and bracket is closed, and that a space follows each colon and dash."
    else:
        mend = "Check the indentation, and put single quotes round any text that has a colon or a quote mark."
    return Problem.stated(f"not valid YAML ({error.problem}). {mend}", origin=f"{name}, line {line + 1}")
