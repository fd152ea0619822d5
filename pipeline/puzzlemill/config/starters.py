"""The configs that a new project starts from."""

import datetime
import re
import shlex
from typing import Any

import yaml

from puzzlemill import bundled
from puzzlemill.config.actions import free_id
from puzzlemill.config.values import value_at
from puzzlemill.kinds.registry import KINDS, settings_of

# One for each sort of project, in the order in which they are offered. Every other starter is a sort of book.
SORTS = {
    "variety": "A puzzle book",
    "gift": "A gift",
    "classroom": "Worksheets",
    "nightly": "A daily feed",
    "ghost": "A Ghost sheet",
}


def starters() -> dict[str, str]:
    """The text of each, by its name."""
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(bundled.CONFIGS.glob("*.yaml"))}


def summary_of(starter: str) -> str:
    """What it makes, which it says in its first line."""
    return starter.splitlines()[0].removeprefix("# ")


def filled_in(starter: str, file_name: str) -> str:
    """The starter with commands that can be copied, an id for each section, and today as a feed's first day."""
    today = datetime.datetime.now(datetime.UTC).date()
    text = re.sub(r'(?<=first_date: ")[\d-]+', today.isoformat(), _with_ids(starter))
    return text.replace("<this file>", shlex.quote(file_name)) if file_name.isprintable() else text


def _with_ids(text: str) -> str:
    """Each section is named after its title."""
    root = yaml.compose(text)
    assert root
    sections: list[yaml.MappingNode] = next((value.value for key, value in root.value if key.value == "puzzles"), [])
    for section in reversed(sections):  # so that an insertion moves no place that is still to be used
        title = next((value.value for key, value in section.value if key.value == "title"), "words")
        first = section.value[0][0].start_mark
        after = ", " if section.flow_style else "\n" + " " * first.column
        text = f"{text[: first.index]}id: {free_id(title, ())}{after}{text[first.index :]}"
    return text


def title_of(name: str) -> str:
    titles = {kind: settings_of(kind).title for kind in KINDS} | SORTS | {"book": "Plain word hunts"}
    return titles.get(name, name.replace("-", " ").capitalize())


def title_in(values: dict[str, Any]) -> str:
    """What a config's book is called, if it says."""
    title = value_at(values, ("book", "title"))
    return title if isinstance(title, str) else ""
