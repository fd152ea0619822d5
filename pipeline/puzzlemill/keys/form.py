"""What a form needs to know of a key, beyond its type. config/schema.py says how the JSON Schema carries it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Control = Literal[
    "text",
    "long text",
    "name",
    "number",
    "switch",
    "choice",
    "words",
    "topics",
    "picture",
    "font",
    "file",
    "folder",
    "colour",
    "date",
    "dates",
    "time zone",
    "size",
    "shape",
    "grids",
    "puzzle",
    "group",
    "optional group",
]

PRESENT, ABSENT = "present", "absent"
# Other keys, each with PRESENT, ABSENT or the values that it may have. All must hold.
# A name is of a key in the same group, or is a dotted path from the top after a slash: "/book.printer".
Condition = Mapping[str, str | Sequence[object]]
When = Condition | list[Condition]  # of a list, any one must hold


@dataclass(frozen=True)
class Choice:
    """One value that a key offers."""

    title: str
    description: str = ""
    kinds: Sequence[str] = ()  # that can have it, if it depends on the kind
    when: When | None = None
    rows: Sequence[str] = ()  # of a shape, to draw it by
    shade: str = ""  # of a colour, as in #0b6e75
    defaults: Mapping[str, object] | None = None  # what choosing it makes the defaults of other keys

    def as_json(self, value: object) -> dict[str, Any]:
        more = {
            "description": self.description,
            "x-kinds": list(self.kinds),
            "x-when": _alternatives(self.when),
            "rows": list(self.rows),
            "shade": self.shade,
            "defaults": self.defaults,
        }
        return {"value": value, "title": self.title} | {name: told for name, told in more.items() if told}


Choices = Mapping[Any, str | Choice]  # by value. Text alone is a choice's title


@dataclass(frozen=True, kw_only=True)
class Form:
    """How a form shows one key."""

    first: bool  # one of the few choices that matter most
    control: Control | None  # if its type does not say
    choices: Choices | Callable[[], Choices] | None  # a function, if listing them takes work
    pictured: bool
    when: When | None
    see: str  # the page of docs/ that says more
    enum: Sequence[object]  # all that it takes, if its type does not say

    def add_to(self, schema: dict[str, Any]) -> None:
        """Add whatever was declared to the key's JSON Schema."""
        choices = self.choices() if callable(self.choices) else self.choices or {}
        declared = {
            "enum": list(self.enum),
            "x-first": self.first,
            "x-input": self.control,
            "x-choices": [_as_choice(choice).as_json(value) for value, choice in choices.items()],
            "x-pictured": self.pictured,
            "x-when": _alternatives(self.when),
            "x-see": self.see,
        }
        schema.update({name: told for name, told in declared.items() if told})


def _as_choice(choice: str | Choice) -> Choice:
    return Choice(choice) if isinstance(choice, str) else choice


def _alternatives(when: When | None) -> list[dict[str, Any]]:
    if when is None:
        return []
    return [dict(condition) for condition in (when if isinstance(when, list) else [when])]
