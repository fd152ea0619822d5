"""What a section can have under `topics`: themes of bundled topics, files of them, and topics written in place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, SerializationInfo, ValidationInfo

from puzzlemill import limits
from puzzlemill.config.fields import Entry, dumped_entry, dumped_path, entries_of, existing_file
from puzzlemill.errors import suggestion
from puzzlemill.keys.group import KeyFault
from puzzlemill.keys.values import line_of_text, listed, takes, text_of
from puzzlemill.words.topics import ALL, topic_themes


class WrittenTopic(NamedTuple):
    title: str
    name: str
    words: tuple[Entry, ...]
    text: str
    picture: Path | None


@dataclass(frozen=True)
class TopicFile:
    """A file of topics. It is read when a run is planned, and the pictures that it names are held to the same rules."""

    path: Path
    context: Mapping[str, Any] | None = field(compare=False, repr=False)
    field_name: str = "topics"

    def picture(self, typed: str) -> Path:
        return existing_file(typed, self)


Source = str | TopicFile | WrittenTopic


def _line(value: Any, most: int) -> str:
    text = line_of_text(value)
    if len(text) > most:
        raise ValueError(f"is longer than the limit of {most:,} characters; shorten it")
    return text


def _value_of(key: str, value: Any, info: ValidationInfo) -> Any:
    if key == "words":
        return entries_of(value)
    if key == "picture":
        return existing_file(value, info) if value != "" else None
    if key not in WrittenTopic._fields:
        raise ValueError(f"unknown key; {suggestion(key, WrittenTopic._fields)}")
    return _line(value, limits.CHARACTERS_IN_TOPIC_TEXT if key == "text" else limits.CHARACTERS_IN_LINE)


def _written(keys: dict[str, Any], info: ValidationInfo) -> WrittenTopic:
    values: dict[str, Any] = {"title": "", "name": "", "words": (), "text": "", "picture": None}
    for key, value in keys.items():
        try:
            values[key] = _value_of(key, value, info)
        except ValueError as error:
            raise KeyFault(str(error), key) from None
    if not values["words"]:
        raise ValueError("a topic needs its words, as in {title: Dig it, words: [spade, rake, trowel]}")
    return WrittenTopic(**values)


def _source(item: Any, info: ValidationInfo) -> Source:
    if isinstance(item, dict):
        return _written(item, info)
    typed = text_of(item, "a theme's name, a file, or a topic such as {title: Dig it, words: [spade, rake]}")
    names = (ALL, *topic_themes())
    if typed.strip().lower() in names:
        return typed.strip().lower()
    return TopicFile(existing_file(typed, info, names), info.context)


def _sources(value: Any, info: ValidationInfo) -> tuple[Source, ...]:
    is_one_file = isinstance(value, str) and "." in value
    items, sources = [value] if is_one_file else listed(value), []
    for at, item in enumerate(items):
        place = (at,) if isinstance(value, list) else ()
        try:
            sources.append(_source(item, info))
        except KeyFault as fault:
            raise KeyFault(str(fault), *place, *fault.key) from None
        except ValueError as error:
            raise KeyFault(str(error), *place) from None
    return tuple(sources)


def _dumped(source: Source, info: SerializationInfo) -> Any:
    if isinstance(source, str):
        return source
    if isinstance(source, TopicFile):
        return dumped_path(source.path, info)
    keys = source._asdict() | {"words": [dumped_entry(entry, info) for entry in source.words]}
    if source.picture:
        keys["picture"] = dumped_path(source.picture, info)
    return {key: value for key, value in keys.items() if value}


def _all_dumped(sources: tuple[Source, ...], info: SerializationInfo) -> list[Any]:
    return [_dumped(source, info) for source in sources]


Topics = Annotated[
    tuple[Source, ...],
    PlainValidator(_sources),
    PlainSerializer(_all_dumped),
    takes("theme names, `all`, a file or a list of topics", "topics", ["array", "string", "object"]),
]
