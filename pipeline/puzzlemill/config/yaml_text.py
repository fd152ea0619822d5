"""Writes a value as YAML, the way a person would, so that it reads back as it was."""

import json
import re
from typing import Any

import yaml

from puzzlemill.keys.scalars import Bare

LINE = 80  # a longer list has an item to a line
_PLAIN = re.compile(r"\w[\w .'/!()-]*(?<! )")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def inline(value: Any) -> str:
    """The value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str) and _is_plain(value):
        return value
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _is_plain(text: str) -> bool:
    """Whether any YAML reader takes it for text without quotes. `no`, `2027` and `null` need them."""
    if isinstance(text, Bare) and _PLAIN.fullmatch(text):  # the user wrote it so
        return True
    try:
        return bool(_PLAIN.fullmatch(text)) and yaml.safe_load(text) == text
    except ValueError:  # it looks like a date, and is none
        return False


def below(value: Any, column: int) -> list[str]:
    """The lines of a collection that goes under its key; none if it is better on the key's own line."""
    if isinstance(value, dict):
        return [line for key, item in value.items() for line in entry_lines(key, item, column)]
    if isinstance(value, list) and (len(inline(value)) > LINE or any(isinstance(item, dict) for item in value)):
        return [line for item in value for line in entry_lines(None, item, column)]
    return []


def paragraphs(value: Any, column: int) -> list[str]:
    """The lines of text that has several, to follow `|-`; none for any other value."""
    lines = value.split("\n") if isinstance(value, str) else []
    is_simple = all(line == line.strip() and line.isprintable() for line in lines)
    if len(lines) > 1 and is_simple and lines[0] and lines[-1]:
        return [" " * column + line if line else "" for line in lines]
    return []


def entry_lines(key: str | None, value: Any, column: int) -> list[str]:
    """A key with its value, or with no key an item of a list."""
    head = " " * column + ("-" if key is None else f"{inline(key)}:")
    if lines := below(value, column + 2):
        return [f"{head} {lines[0].lstrip()}", *lines[1:]] if key is None else [head, *lines]
    return [f"{head} {inline(value)}"]
