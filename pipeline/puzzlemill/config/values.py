"""A config's values as a form holds them: one spelling for each, and a way to change one."""

import re
from collections.abc import Sequence
from typing import Any, get_origin

from puzzlemill import limits
from puzzlemill.config.document import parse_yaml, pasted
from puzzlemill.config.load import group_in
from puzzlemill.config.ranges import RANGE, Range
from puzzlemill.config.rewrite import as_read, rewritten
from puzzlemill.config.settings import Config
from puzzlemill.errors import InputError
from puzzlemill.keys.group import Settings
from puzzlemill.keys.scalars import Anchored, Bare, Numbered
from puzzlemill.keys.values import listed
from puzzlemill.problems import Place, Problem, dotted

Values = dict[str, Any]
Change = tuple[Place, Any]  # a key and its new value; None takes it out


def values_in(data: Any, group: type[Settings] = Config) -> Any:
    """The keys that have values, with each list as a list and each group as keys. What is wrong is left as it is."""
    if group is Range and isinstance(data, str) and (found := re.fullmatch(RANGE, data)):
        return {"min": Bare(found[1]), "max": Bare(found[2])}
    if not isinstance(data, dict):
        return data
    values = {}
    for name, written in group.with_values(data).items():
        field = group.by_key().get(name)
        value = written.typed if isinstance(written, Anchored) else written
        is_list = field is not None and get_origin(field.annotation) is tuple
        if is_list:
            value = listed(value)
        if field and (inner := group_in(field.annotation)):
            value = [values_in(item, inner) for item in value] if is_list else values_in(value, inner)
        values[name] = value
    return values


def value_at(values: Any, place: Place) -> Any:
    """None if it is not written."""
    for step in place:
        if isinstance(values, dict):
            values = values.get(step)
        elif isinstance(values, list) and isinstance(step, int) and 0 <= step < len(values):
            values = values[step]
        else:
            return None
    return values


def changed(values: Any, place: Place, value: Any) -> Any:
    """A copy of the values with one of them set or taken out. The place just past a list's end adds to it."""
    if not place:
        return value
    step, rest = place[0], place[1:]
    if value is None and value_at(values, place) is None:
        return values
    inner = changed(value_at(values, (step,)), rest, value)
    if isinstance(step, int):
        items = values if isinstance(values, list) else []
        if not 0 <= step <= len(items):
            raise InputError(f"There is no entry {step + 1} in that list.")
        return [*items[:step], *([] if inner is None else [inner]), *items[step + 1 :]]
    keys = (values if isinstance(values, dict) else {}) | {step: inner}
    return {name: item for name, item in keys.items() if item is not None}


def edited(text: str, name: str, changes: Sequence[Change]) -> str:
    """The text of the config called `name`, with these changes made to it."""
    for place, value in changes:
        if not 0 < len(place) <= limits.YAML_DEPTH or not isinstance(place[0], str):
            raise InputError("A change must name a key.")
        text = pasted(text)
        old = values_in(parse_yaml(text, name).data)
        if not isinstance(old, dict):
            raise InputError(f"{name} is not a config.")
        text = rewritten(text, old, changed(old, place, value))
        _require(text, name, place, value)
    return text


def _require(text: str, name: str, place: Place, value: Any) -> None:
    """Refuse to go on unless the new text is valid and says what was meant, as anchors and merges may not allow."""
    try:
        now = values_in(parse_yaml(text, name).data)
    except InputError as error:
        raise InputError(
            Problem.stated(f"this change would spoil the file ({error}), so it was not made.", place)
        ) from None
    is_gone_from_list = value is None and isinstance(place[-1], int)
    found, meant = value_at(now, place), None if value is None else as_read(value)
    if isinstance(found, Numbered):  # a comment that starts with a number follows it
        found = found.uncommented
    if found != meant and not is_gone_from_list:
        told = f"{dotted(place)} is written in a way that cannot be changed from here. Change it in {name} itself."
        raise InputError(Problem.stated(told))
