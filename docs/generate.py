"""Writes the config's JSON Schema, and from it the reference of keys: `make docs`."""

import json
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.config.schema import Schema, schema

ROOT = Path(__file__).parents[1]
MARKER = "<!-- The rest of this page is written by `make docs`. -->\n"
TYPES = {"integer": "whole number", "boolean": "true or false", "number": "number"}
FEW_CHOICES = 7  # up to so many are explained; of more, only the values are listed


def _takes(key: Schema) -> str:
    if "x-group" in key:
        keys = "`{min: , max: }`" if key["x-group"] == "Range" else "keys"
        return f"list of: {keys}" if key.get("x-many") else keys
    key = key.get("anyOf", [key])[0] | key
    if "items" in key:
        return f"list of: {_takes(key['items'])}"
    if "enum" in key:
        return ", ".join(map(_code, key["enum"]))
    return key.get("x-kind") or TYPES[key["type"]]


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _condition(condition: Schema) -> str:
    parts = []
    for path, wanted in condition.items():
        name = path.removeprefix("/")
        if wanted == "present":
            parts.append(f"`{name}`")
        elif wanted != "absent":
            parts.append(" or ".join(f"`{name}: {value}`" for value in wanted))
    return " and ".join(parts)


def _meaning(key: Schema) -> str:
    parts, choices = [f"**{key['title']}.**", key["description"]], key.get("x-choices", [])
    if len(choices) > FEW_CHOICES or (choices and key["x-input"] == "size"):
        parts.append(f"Choices: {', '.join(_code(choice['value']) for choice in choices)}.")
    elif any(not choice["title"].lower().startswith(str(choice["value"])) for choice in choices):
        parts += [f"{_code(one['value'])}: {one.get('description') or one['title'] + '.'}" for one in choices]
    if needs := ", or with ".join(filter(None, map(_condition, key.get("x-when", [])))):
        parts.append(f"Only with {needs}.")
    if "x-kinds" in key:
        parts.append(f"Only for {' and '.join(map(_code, key['x-kinds']))}.")
    if "x-see" in key:
        parts.append(f"[More]({key['x-see']}).")
    return " ".join(parts)


def _tables(group: Schema, groups: Schema, path: str) -> Iterator[str]:
    yield f"\n## `{path}`\n\n" if path else "\n## Top level\n\n"
    yield "| key | takes | default | meaning |\n| --- | --- | --- | --- |\n"
    for name, key in group["properties"].items():
        default = key.get("default")
        shown = "" if default in (None, "", []) or isinstance(default, dict) else _code(default)
        yield f"| `{name}` | {_takes(key)} | {shown} | {_meaning(key)} |\n"
    for name, key in group["properties"].items():
        if key.get("x-group") not in (None, "Labels", "Range"):
            yield from _tables(groups[key["x-group"]], groups, f"{path}.{name}".lstrip("."))


def _labels(group: Schema) -> Iterator[str]:
    yield "\n## `book.labels`\n\nA name in braces is filled in.\n\n| key | default | meaning |\n| --- | --- | --- |\n"
    for name, key in sorted(group["properties"].items(), key=lambda item: item[0].startswith("site_")):
        default = key["default"].replace("\n", "<br>")
        yield f"| `{name}` | {default} | **{key['title']}.** {key['description']} |\n"


def generated() -> dict[Path, str]:
    whole, page = schema(), ROOT / "docs/config.md"
    reference = "".join([*_tables(whole, whole["$defs"], ""), *_labels(whole["$defs"]["Labels"])])
    return {
        ROOT / "configs/config.schema.json": json.dumps(whole, indent=1) + "\n",
        page: page.read_text(encoding="utf-8").split(MARKER)[0] + MARKER + reference,
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
