"""Writes the config's JSON Schema, and from it the references of keys and of labels: `make docs`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from puzzlemill.config.schema import Schema, schema
from puzzlemill.kinds.registry import KINDS

ROOT = Path(__file__).parents[1]
MARKER = "<!-- The rest of this page is written by `make docs`. -->\n"
TYPES = {"integer": "whole number", "boolean": "true or false", "number": "number"}
FEW_CHOICES = 7  # a key with more leaves them to the page that it links to
LABEL_HEADINGS = {
    "trails": "Trails",
    "rebuild": "Rebuild",
    "step": "A rebuild's worked answer",
    "search": "Word searches",
    "listing": "The shop's listing",
    "site": "The site",
    "ghost": "Ghost in a browser",
}
# These must be written in a certain way, which their descriptions give.
LABELS_WITH_RULES = {
    "among_all",
    "cover_words",
    "example_letters",
    "example_word",
    "listing_general",
    "months",
    "plain_example",
    "rebuild_example_letters",
    "search_direction_names",
    "search_example_first",
    "search_example_second",
    "search_example_spare",
    "site_language",
    "trails_example_other",
    "trails_example_spanning",
    "weekdays",
}
SENTENCE = 4  # words, from which a label's text says what it is for
SAYS_LITTLE = "a an the of on to for with s button heading caption name short"  # in a label's title


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", text.lower()))


def _takes(key: Schema) -> str:
    if "x-group" in key:
        keys = "`min` and `max`" if key["x-group"] == "Range" else "keys"
        return f"list of {keys}" if key.get("x-many") else keys
    key = key.get("anyOf", [key])[0] | key
    if "items" in key:
        return f"list: {_takes(key['items'] | {'x-choices': key.get('x-choices', [])})}"
    explained = {str(choice["value"]) for choice in _explained_choices(key)}
    if "enum" in key:
        return "choice" if explained else ", ".join(map(_code, key["enum"]))
    forms = (key.get("x-kind") or TYPES[key["type"]]).split(", ")
    others = [form for form in forms if form.strip("`") not in explained]
    return ", ".join(forms if others == forms else ["choice", *others])


def _explained_choices(key: Schema) -> list[Schema]:
    """Return the key's choices, unless they are many or their values speak for themselves."""
    choices: list[Schema] = key.get("x-choices", [])
    if len(choices) > FEW_CHOICES:
        return []
    says_more = any(not one["title"].lower().startswith(str(one["value"])) for one in choices)
    return choices if says_more else []


def _condition(condition: Schema) -> str:
    parts = []
    for path, wanted in condition.items():
        name = path.removeprefix("/")
        if wanted == "present":
            parts.append(f"`{name}`")
        elif wanted != "absent":
            parts.append(" or ".join(f"`{name}: {value}`" for value in wanted))
    return " and ".join(parts)


def _where_it_applies(key: Schema) -> Iterator[str]:
    if needs := ", or ".join(filter(None, map(_condition, key.get("x-when", [])))):
        yield f"Needs {needs}."
    kinds = key.get("x-kinds", KINDS)
    others = [kind for kind in KINDS if kind not in kinds]
    if len(others) == 1:
        yield f"Not for `{others[0]}`."
    elif others:
        yield f"For {' and '.join(map(_code, kinds))}."


def _entry(name: str, key: Schema) -> str:
    takes, default = _takes(key), key.get("default")
    if default not in (None, "", []) and not isinstance(default, dict):
        takes += f"; default {_code(default)}"
    title = f"[{key['title']}]({key['x-see']})" if "x-see" in key else key["title"]
    parts = [f"- `{name}` **{title}** ({takes}).", key["description"]]
    parts += [f"{_code(choice['value'])}: {choice['title']}." for choice in _explained_choices(key)]
    return " ".join([*parts, *_where_it_applies(key)]) + "\n"


def _keys(group: Schema, groups: Schema, path: str, kinds: object = None) -> Iterator[str]:
    """List a group's keys, and then the groups under it. `kinds` are those that the whole group is for."""
    yield f"\n## `{path}`\n\n" if path else "\n## Top level\n\n"
    for name, key in group["properties"].items():
        yield _entry(name, key | {"x-kinds": KINDS} if key.get("x-kinds") == kinds else key)
    for name, key in group["properties"].items():
        if key.get("x-group") not in (None, "Labels", "Range"):
            yield from _keys(groups[key["x-group"]], groups, f"{path}.{name}".lstrip("."), key.get("x-kinds"))


def _label(name: str, key: Schema) -> str:
    """Give its name and its text, and its meaning too if those do not already say it."""
    meaning = key["title"].removeprefix("Ghost: ").removeprefix("Shop: ").removeprefix("Step: ")
    default = key["default"].replace("\n", "<br>")
    if name in LABELS_WITH_RULES:
        meaning = key["description"].removesuffix(".")
    elif default.endswith((".", "!", "?")) and len(default.split()) >= SENTENCE:
        meaning = ""
    is_obvious = _words(meaning) <= _words(f"{name} {default} {SAYS_LITTLE}")
    return f"- `{name}`: {default}\n" if is_obvious else f"- `{name}` (*{meaning}*): {default}\n"


def _labels(group: Schema) -> Iterator[str]:
    lines: dict[str, list[str]] = {heading: [] for heading in ("Pages and covers", *LABEL_HEADINGS.values())}
    for name, key in group["properties"].items():
        lines[LABEL_HEADINGS.get(name.split("_")[0], "Pages and covers")].append(_label(name, key))
    for heading, entries in lines.items():
        yield f"\n## {heading}\n\n"
        yield from entries


def _after_introduction(page: Path, lines: Iterator[str]) -> str:
    return page.read_text(encoding="utf-8").split(MARKER)[0] + MARKER + "".join(lines)


def generated() -> dict[Path, str]:
    whole, keys, labels = schema(), ROOT / "docs/config.md", ROOT / "docs/labels.md"
    return {
        ROOT / "configs/config.schema.json": json.dumps(whole, indent=1) + "\n",
        keys: _after_introduction(keys, _keys(whole, whole["$defs"], "")),
        labels: _after_introduction(labels, _labels(whole["$defs"]["Labels"])),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
