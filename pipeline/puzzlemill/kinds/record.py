"""One line of puzzles.jsonl."""

import json
from typing import Literal, TypedDict

from puzzlemill.grids.grid import paths_of

FORMAT = 1
Rule = Literal["blocked", "max_rare", "q"]


class Planted(TypedDict):
    word: str
    path: list[list[int]]


class Override(TypedDict):
    """A rule that a `hide` word overrode. It names the user's word, never the blocked one."""

    rule: Rule
    word: str


class Record(TypedDict):
    format: int
    id: str
    section: str
    number: int
    grid: list[list[str]]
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


_ENCODE = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def line_of(record: Record) -> bytes:
    return (_ENCODE(record) + "\n").encode()


def renumbered(line: bytes, number: int) -> bytes:
    """Number a candidate's line without parsing it. A title cannot hold the pattern, as its quotes are escaped."""
    return line.replace(b'", "number": 0,', b'", "number": %d,' % number, 1)


def common_paths(record: Record) -> dict[str, list[list[int]]]:
    """A path for every common word: the planted one, where there is one."""
    planted = {item["word"]: item["path"] for item in record["planted"]}
    return {word: planted.get(word) or next(paths_of(word, record["grid"])) for word in record["common"]}


def featured_path(record: Record) -> list[list[int]]:
    return next(planted["path"] for planted in record["planted"] if planted["word"] == record["featured"])
