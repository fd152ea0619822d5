"""Writes the config's JSON Schema and the reference of keys from the settings' types: `make docs`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzlemill.config.labels import Labels
from puzzlemill.config.settings import Config

ROOT = Path(__file__).parents[1]
MARKER = "<!-- The rest of this page is written by `make docs`. -->\n"
STAGES = "BookSettings", "CoverSettings", "ArchiveSettings", "NightlySettings", "GhostSettings"
KINDS = {"integer": "whole number", "boolean": "true or false", "number": "number"}


def schema() -> dict[str, Any]:
    generated = Config.model_json_schema()
    for name, group in generated["$defs"].items():
        # `book: true` asks for a stage with its defaults, and a range can be written 40-60.
        group["type"] = (
            ["object", "boolean"] if name in STAGES else ["object", "string"] if name == "Range" else "object"
        )
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **generated, "title": "puzzlemill config"}


def _with_lone_entries(whole: dict[str, Any]) -> dict[str, Any]:
    """A list of one can be written without its brackets."""
    for group in (whole, *whole["$defs"].values()):
        for key in group["properties"].values():
            if key.get("type") == "array":
                key["anyOf"] = [{"type": key.pop("type"), "items": key["items"]}, key.pop("items")]
    return whole


def _kind(key: dict[str, Any]) -> tuple[str, str | None]:
    """What a key takes, and the group of keys under it, if any."""
    key = key.get("anyOf", [key])[0] | key
    if "items" in key:
        kind, group = _kind(key["items"])
        return f"list of: {kind}", group
    if "$ref" in key:
        group = key["$ref"].split("/")[-1]
        return ("`{min: , max: }`", None) if group == "Range" else ("keys", group)
    if "enum" in key:
        return ", ".join(f"`{option}`" for option in key["enum"]), None
    return key.get("x-kind") or KINDS[key["type"]], None


def _tables(group: dict[str, Any], groups: dict[str, Any], path: str) -> Iterator[str]:
    yield f"\n## `{path}`\n\n" if path else "\n## Top level\n\n"
    yield "| key | takes | default | meaning |\n| --- | --- | --- | --- |\n"
    inner = {}
    for name, key in group["properties"].items():
        kind, inner[name] = _kind(key)
        default = key.get("default")
        shown = (
            "" if default in (None, "", []) or isinstance(default, dict) else f"`{json.dumps(default).strip(chr(34))}`"
        )
        yield f"| `{name}` | {kind} | {shown} | {key['description']} |\n"
    for name, below in inner.items():
        if below and below != "Labels":
            yield from _tables(groups[below], groups, f"{path}.{name}".lstrip("."))


def generated() -> dict[Path, str]:
    whole, page = schema(), ROOT / "docs/config.md"
    fields = sorted(Labels.model_fields.items(), key=lambda item: item[0].startswith("site_"))
    defaults = {name: str(field.default).replace("\n", "<br>") for name, field in fields}
    labels = "".join(f"| `{name}` | {default} |\n" for name, default in defaults.items())
    reference = "".join(_tables(whole, whole["$defs"], ""))
    reference += f"\n## `book.labels`\n\nA name in braces is filled in.\n\n| key | default |\n| --- | --- |\n{labels}"
    return {
        ROOT / "configs/config.schema.json": json.dumps(_with_lone_entries(whole), indent=1) + "\n",
        page: page.read_text(encoding="utf-8").split(MARKER)[0] + MARKER + reference,
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
