"""`topics`: lists the bundled topics."""

from typing import Annotated

import typer

from puzzlemill.cli.console import print_json
from puzzlemill.errors import InputError, clipped, suggestion
from puzzlemill.words.language import ENGLISH, LANGUAGES
from puzzlemill.words.topics import ALL, topic_themes, topics_on


def topics(
    theme: Annotated[str, typer.Argument(help="Only this theme's, such as garden or 1950s.")] = ALL,
    children: Annotated[bool, typer.Option("--children", help="Only those that suit a child.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with each topic's words.")] = False,
    language: Annotated[str, typer.Option(metavar="CODE", help=f"One of {', '.join(LANGUAGES)}.")] = ENGLISH,
) -> None:
    """List the bundled topics: each one's title, name and themes."""
    name, names = theme.strip().lower(), (ALL, *topic_themes())
    if name not in names:
        raise InputError(f"No topic has the theme '{clipped(theme)}'; {suggestion(name, names)}")
    if language.lower() not in LANGUAGES:
        raise InputError(f"--language: '{clipped(language)}' is not known; {suggestion(language, LANGUAGES)}")
    found = topics_on([name], for_children=children, language=language.lower())
    if as_json:
        fields = "title", "name", "themes", "words"
        print_json([{field: getattr(topic, field) for field in fields} for topic in found])
        return
    title_width = max((len(topic.title) for topic in found), default=0)
    name_width = max((len(topic.name) for topic in found), default=0)
    for topic in found:
        print(f"{topic.title:{title_width}}  {topic.name:{name_width}}  {', '.join(topic.themes)}")
