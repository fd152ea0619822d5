"""One line of puzzles.jsonl."""

import json
import re
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from puzzlemill import limits
from puzzlemill.words.topics import Topic

FORMAT = 2  # the latest; a hunt on a full rectangle is still format 1
Rule = Literal["blocked", "max_rare", "q"]


class Planted(TypedDict):
    word: str
    path: list[Annotated[list[int], Field(min_length=2, max_length=2)]]


class Override(TypedDict):
    """A rule that a `hide` word overrode. It names the user's word, never the blocked one."""

    rule: Rule
    word: str


class PrintedTopic(TypedDict):
    title: str
    name: str
    text: str


class TopicWords(TypedDict):
    """The rest of a topic, so that its puzzle can be checked and replaced whatever becomes of the topic's source."""

    name: Annotated[str, Field(pattern=r"^\p{L}*$", max_length=limits.LETTERS_IN_WORD)]  # as on the tiles
    words: list[Annotated[str, Field(pattern=r"^\p{L}+$", max_length=limits.LETTERS_IN_WORD)]]
    spellings: dict[str, str]
    clues: dict[str, str]
    themes: list[str]  # none for the user's own topic


@with_config(ConfigDict(strict=True, extra="allow"))  # a kind may add fields of its own
class Record(TypedDict):
    format: int
    id: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    section: str
    number: int
    grid: Annotated[list[Annotated[list[str | None], Field(min_length=1)]], Field(min_length=1)]
    min_length: int
    featured: str
    hidden: list[str]
    planted: list[Planted]
    common: list[str]
    bonus: list[str]
    common_score: int
    date: str | None
    difficulty: str | None
    theme: str | None
    spellings: dict[str, str]
    clues: dict[str, str]
    exceptions: list[Override]
    kind: NotRequired[str]
    message: NotRequired[str | None]
    cramped: NotRequired[bool]
    targets: NotRequired[list[int]]
    featured_clue: NotRequired[str | None]
    given: NotRequired[list[Annotated[list[int], Field(min_length=2, max_length=2)]]]
    topic: NotRequired[PrintedTopic]
    topic_words: NotRequired[TopicWords]


def new_record(kind: str, puzzle_id: str, rows: list[list[str | None]], min_length: int) -> Record:
    """With no words yet, and no place in a section."""
    return {
        "format": FORMAT,
        "id": puzzle_id,
        "section": "",
        "number": 0,
        "grid": rows,
        "min_length": min_length,
        "featured": "",
        "hidden": [],
        "planted": [],
        "common": [],
        "bonus": [],
        "common_score": 0,
        "date": None,
        "difficulty": None,
        "theme": None,
        "spellings": {},
        "clues": {},
        "exceptions": [],
        "kind": kind,
        "featured_clue": None,
    }


def set_topic(record: Record, topic: Topic) -> None:
    record["topic"] = {"title": topic.title, "name": topic.name, "text": topic.text}
    record["topic_words"] = {
        "name": topic.name_tiles,
        "words": list(topic.words),
        "spellings": dict(topic.spellings),
        "clues": dict(topic.clues),
        "themes": list(topic.themes),
    }


def topic_of(record: Record) -> Topic:
    """The topic as it was when the record was written."""
    printed, rest, clue = record["topic"], record["topic_words"], record.get("featured_clue")
    return Topic(
        printed["title"],
        printed["name"],
        printed["text"],
        tuple(rest["words"]),
        rest["name"],
        rest["spellings"],
        rest["clues"],
        {record["featured"]: clue} if clue else {},
        tuple(rest["themes"]),
    )


_ENCODE = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_DECODE = json.JSONDecoder().raw_decode


def line_of(record: Record) -> bytes:
    return (_ENCODE(record) + "\n").encode()


def renumbered(line: bytes, number: int) -> bytes:
    """Number a candidate's line without parsing it. A title cannot hold the pattern, as its quotes are escaped."""
    return line.replace(b'", "number": 0,', b'", "number": %d,' % number, 1)


def id_in(line: bytes) -> str:
    """The id of a line that this package wrote, without parsing it."""
    start = line.index(b'"id": "') + 7
    return line[start : start + 16].decode()


def _value_of(key: str, text: str) -> Any:
    """A key's value in a record's line, or None. No user's text can pass for the key, as its quotes are escaped."""
    _, found, rest = text.partition(f'"{key}": ')
    return _DECODE(rest)[0] if found else None


_CLUE = re.compile(rb'"featured_clue": (null|"(?:[^"\\]|\\.)*")')


def star_in(line: bytes) -> tuple[str, str | None]:
    """The featured word of a line that this package wrote, and its clue, without parsing the rest."""
    text = line.decode()
    return _value_of("featured", text), _value_of("featured_clue", text)


def with_star_clue(line: bytes, clue: str) -> bytes:
    return _CLUE.sub(lambda _: f'"featured_clue": {_ENCODE(clue)}'.encode(), line, count=1)


def planted_paths(record: Record) -> dict[str, list[list[int]]]:
    return {item["word"]: item["path"] for item in record["planted"]}


def featured_path(record: Record) -> list[list[int]]:
    return next(planted["path"] for planted in record["planted"] if planted["word"] == record["featured"])
