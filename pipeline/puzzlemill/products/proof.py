"""What a proofreader needs, as plain data: each puzzle's words and clues, and one list of them all."""

from collections.abc import Iterable
from typing import Any

from puzzlemill.kinds.record import Record
from puzzlemill.kinds.view import View
from puzzlemill.words.tiers import OWN_LEVEL, UNKNOWN_LEVEL, unfamiliarity


def clues_of(record: Record, view: View) -> dict[str, str]:
    """The clue of each word that can have one. A star word with none has an empty one."""
    return record["clues"] | ({view.star.word: view.star.clue or ""} if view.star else {})


def proof_of(record: Record, view: View) -> dict[str, Any]:
    """One puzzle. `asked` are the words that its page asks for, the star word first."""
    asked = [word for word in dict.fromkeys([view.featured, *view.hidden]) if word]
    return {
        "id": record["id"],
        "number": view.heading.number,
        "section": view.heading.section,
        **({"topic": record["topic"]} if "topic" in record else {}),
        "grid": view.tiles,
        **({"in_lines": True, "message": view.message} if view.in_lines else {}),
        "asked": asked,
        "common": [word for word in view.words if word not in asked],
        "bonus": view.bonus,
        "clues": clues_of(record, view),
        "paths": {word: view.path(word) for word in (*asked, *view.words, *view.bonus)},
    }


def printed_words(views: Iterable[View], language: str, with_bonus: bool = True) -> list[dict[str, Any]]:
    """Each word of the answers, the least familiar first, with the numbers of the puzzles that have it."""
    numbers, common, asked = dict[str, list[int]](), set[str](), set[str]()
    for view in views:
        common.update(view.words)
        asked.update(view.hidden)
        for word in (*view.words, *(view.bonus if with_bonus else ())):
            numbers.setdefault(word, []).append(view.heading.number)
    levels = {word: unfamiliarity(word, language) for word in numbers}
    levels |= {word: OWN_LEVEL for word in asked if levels.get(word) == UNKNOWN_LEVEL}  # names, such as NEPTUNE
    words = sorted(numbers, key=lambda word: (-levels[word], word in common, word))
    return [{"word": word, "puzzles": numbers[word], "is_bonus": word not in common} for word in words]
