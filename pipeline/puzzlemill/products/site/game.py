"""What a page's script is told of a puzzle."""

import base64
import json
from collections.abc import Iterable

from puzzlemill.grids.grid import POINTS, points
from puzzlemill.kinds.view import Play, View, Wording, lowered
from puzzlemill.words.language import language_named
from puzzlemill.words.spelling import spell

# The controls that each way of playing needs. The templates choose their scripts and labels by these names.
CONTROLS: dict[Play, str] = {"collect": "trace", "list": "trace", "cover": "trace", "fill": "fill", "lines": "lines"}
EARNING_LENGTH = 4  # the fewest letters in a word that helps to earn a hint
MOST_EARNING_WORDS = 1500  # about 5 KB of a page


def answer_for(text: str, view: View, language: str) -> str:
    """The answer that an entry of a word bank stands for, which is written as its user typed it."""
    written = {view.spelt(word): word for word in view.words} | {one.typed: one.word for one in view.asked}
    if text in written:
        return written[text]
    kept = spell(text, "keep")
    return kept if kept in view.words else spell(text, language)


def points_table(view: View) -> list[tuple[int, int]]:
    """Each length that counts, and its points. The last stands for longer words too."""
    shortest = view.rules.min_length
    return [(length, points("A" * length)) for length in range(shortest, max(shortest + 1, len(POINTS)))]


def _packed(words: Iterable[str], wording: Wording) -> str:
    """Each word is a digit, for how much it shares with the one before, and the rest. A large grid has thousands."""
    parts, last = [], ""
    for word in sorted(words, key=wording.sort_key):
        shared = max(length for length in range(min(len(word), 10)) if last.startswith(word[:length]))
        parts.append(f"{shared}{word[shared:]}")
        last = word
    return "".join(parts)


def _message(view: View) -> dict[str, object] | None:
    """The message, and the cells that spell it: the first that no word uses. Any others are spare."""
    if not view.message:
        return None
    used = {(row, column) for path in view.solution for row, column in path}
    tiles = [(tile, (row, column)) for row, line in enumerate(view.tiles) for column, tile in enumerate(line)]
    unused = [number for number, (tile, cell) in enumerate(tiles) if tile and cell not in used]
    letters = sum(map(len, view.prompts[-1].blanks))
    return {"text": view.message, "cells": unused[:letters]}


def _spellings(view: View, wording: Wording) -> dict[str, str]:
    """The answers that are not written as their tiles are, in the grid's case."""
    cased = lowered if wording.lower else str.upper
    return {word: cased(view.spelt(word)) for word in (*view.words, *view.bonus) if view.spelt(word) != word}


def _typed(view: View, wording: Wording) -> dict[str, str]:
    """The user's words as they were typed, and a word search's as it lists them. A theme's take the grid's case."""
    typed = {**view.typed, **{one.word: one.typed for one in view.asked}}
    if view.is_own_list or view.in_lines or wording.lower:
        return typed
    return {word: text.upper() for word, text in typed.items()}


def earning_words(view: View, wording: Wording) -> list[str]:
    """The words that earn hints; the shortest, if there are too many. With none, hints are free."""
    if wording.for_children or not wording.scoring:
        return []
    words = [word for word in view.others if len(word) >= EARNING_LENGTH and word not in wording.blocked]
    return sorted(words, key=len)[:MOST_EARNING_WORDS]


def dictionary(wording: Wording) -> str | None:
    """The host on which a player can look words up. Children get none, as it explains every sense of a word."""
    return None if wording.for_children else f"{wording.words_language}.wiktionary.org"


def answers(view: View, wording: Wording) -> str:
    """Encode the puzzle and its answers for the script, in Base64 so that the page's source spoils nothing."""
    columns, language = len(view.tiles[0]), language_named(wording.words_language)
    is_list = view.play in ("list", "lines")
    words = set(view.hidden if is_list else view.words)
    host = dictionary(wording)
    game = {
        "tiles": [tile for row in view.tiles for tile in row],
        "columns": columns,
        "minLength": view.rules.min_length,
        "words": _packed(words, wording),
        "bonus": _packed({*view.words, *view.bonus} - words, wording),
        "others": _packed(earning_words(view, wording), wording),
        "featured": view.featured,
        "hidden": view.hidden,
        "asked": [one.word for one in view.asked],
        "star": view.star.word if view.star else None,
        "scoring": {"points": POINTS, "targets": view.scoring.targets} if view.scoring else None,
        "cover": view.play == "cover",
        "listOnly": is_list,
        "straight": view.play == "lines",
        "typed": _typed(view, wording),
        "spellings": _spellings(view, wording),
        "ownLetters": language.keep_letters,
        "spellAs": dict(language.spell_as),
        "dictionary": host and f"https://{host}/w/index.php?search=",  # a search forgives the wrong case
        "message": _message(view),
        "paths": {word: [row * columns + column for row, column in path] for word, path in view.planted.items()},
    }
    return base64.b64encode(json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()).decode()
