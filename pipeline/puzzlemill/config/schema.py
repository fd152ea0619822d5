"""The config's JSON Schema, from which a form can be built. Besides a title and a description, a key can have:

x-input     the `Control` that suits it. With "choice", only x-choices are allowed
x-choices   values to offer, each a `Choice`; x-pictured, to show them as pictures
x-first     show it before the others
x-kinds     the kinds that it is for, if not all
x-when      `Condition`s, of which one must hold. An unwritten key has its default, and a list each of its entries
x-group     the name in $defs of the keys under it; x-many, if it is a list
x-kind      what it takes, in words; x-see, the page of docs/ that says more
"""

from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from puzzlemill.config.fields import Unwritten
from puzzlemill.config.labels import Labels
from puzzlemill.config.load import group_in
from puzzlemill.config.ranges import Range
from puzzlemill.config.rules import RuleSettings
from puzzlemill.config.section import KEYS_WITH, SectionSettings
from puzzlemill.config.settings import Config
from puzzlemill.keys.form import ABSENT, Control
from puzzlemill.keys.group import STAGE, Settings
from puzzlemill.kinds.registry import KINDS, settings_of

Schema = dict[str, Any]

_CONTROLS: dict[str, Control] = {"boolean": "switch", "integer": "number", "number": "number"}


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        return str(dft) if isinstance(dft, Unwritten) else super().encode_default(dft)


def schema() -> Schema:
    """Build the schema from the settings' types."""
    whole = Config.model_json_schema(schema_generator=_Generator)
    groups = whole["$defs"]
    _complete(Config, whole, groups)
    groups[Range.__name__]["type"] = ["object", "string"]  # as in 40-60
    kinds = {name: settings_of(name) for name in KINDS}
    _name_kinds(groups[SectionSettings.__name__], {name: kind.keys for name, kind in kinds.items()})
    _name_kinds(groups[RuleSettings.__name__], {name: kind.rules for name, kind in kinds.items()})
    _name_kinds(groups[Labels.__name__], {name: frozenset(kind.labels.by_key()) for name, kind in kinds.items()})
    _mark_keys_for_drawing(groups[SectionSettings.__name__])
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole, "title": "puzzlemill config"}


def _complete(model: type[Settings], group: Schema, groups: Schema) -> None:
    """Give every key of a group, and of the groups under it, its control and its other spellings."""
    for name, field in model.by_key().items():
        key = group["properties"][name]
        key["title"] = field.title  # pydantic leaves out one that is the same as its group's
        if inner := group_in(field.annotation):
            key["x-input"], key["x-group"] = "group", inner.__name__
            _complete(inner, groups[inner.__name__], groups)
            if STAGE in field.metadata:  # `book: true` asks for it with its defaults
                key["x-input"], groups[inner.__name__]["type"] = "optional group", ["object", "boolean"]
        key.setdefault("x-input", _control_of(key))
        if key.get("type") == "array":  # a list of one can be written without its brackets
            key["anyOf"] = [{"type": key.pop("type"), "items": key["items"]}, key.pop("items")]
            key["x-many"] = True


def _control_of(key: Schema) -> str:
    """The control that a key's type asks for. For a list, that of one entry."""
    if "x-input" in key:
        return str(key["x-input"])
    if "enum" in key:
        return "choice"
    if "anyOf" in key:
        return _control_of(key["anyOf"][0])
    if "items" in key:
        return _control_of(key["items"])
    return _CONTROLS.get(str(key.get("type")), "text")


def _name_kinds(group: Schema, keys_of: Mapping[str, frozenset[str]]) -> None:
    """Mark each key that only some kinds have."""
    for name, key in group["properties"].items():
        kinds = [kind for kind, keys in keys_of.items() if name in keys]
        if 0 < len(kinds) < len(keys_of):
            key["x-kinds"] = kinds


def _mark_keys_for_drawing(section: Schema) -> None:
    """Mark each key that a section cannot have when it takes its puzzles from elsewhere."""
    for name, key in section["properties"].items():
        if without := {origin: ABSENT for origin, keys in KEYS_WITH.items() if name not in keys}:
            key["x-when"] = [condition | without for condition in key.get("x-when", [{}])]
