"""What a config may say, and surely does not mean. Configs with these slips have run before, so each is a warning."""

import re
from collections.abc import Iterator

from puzzlemill import bundled
from puzzlemill.config.labels import Labels
from puzzlemill.config.settings import Config
from puzzlemill.errors import some
from puzzlemill.problems import Problem

_BLANK = re.compile(r"\{\w+\}")


def slips_in(config: Config) -> Iterator[Problem]:
    for key, code in config.lost_colours.items():
        if key[-1:] == ("colour",):
            yield config.problem(f'without quotes, {code} is a comment and sets no colour. Write it as "{code}".', *key)
    for entry, section in enumerate(config.sections):
        words = [word.text.lower() for word in section.theme] if isinstance(section.theme, tuple) else []
        themes = [word for word in words if word in bundled.themes()] if len(words) < 10 else []
        if 2 * len(themes) > len(words):
            told = (
                f"this list has the names of themes ({some(themes)}), but a list is taken as the very words to use. "
                f"For a bundled theme, write `theme: {themes[0]}`, and give each theme a section of its own."
            )
            yield config.problem(told, "puzzles", entry, "theme")
    if config.book:
        yield from _unknown_blanks(config, config.book.labels)


def _unknown_blanks(config: Config, labels: Labels) -> Iterator[Problem]:
    for name in sorted(labels.model_fields_set):
        known = dict.fromkeys(_BLANK.findall(Labels.model_fields[name].default))
        if name.endswith("find_one"):
            known["{count}"] = None  # it is filled in as the label for several is
        if unknown := [blank for blank in _BLANK.findall(getattr(labels, name)) if blank not in known]:
            blanks = f"Its blanks are {some(known, 10)}." if known else "It has no blanks."
            told = f"{some(unknown)} is not filled in, and prints as it is. {blanks}"
            yield config.problem(told, "book", "labels", name)
