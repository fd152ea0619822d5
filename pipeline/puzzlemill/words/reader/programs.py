"""Forms that programs write, and that say what they are: JSON, Anki's export and hunspell's dictionary."""

import html
import json
import re
from typing import Any

from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.words.files import tidy
from puzzlemill.words.reader.entries import is_sentence, most
from puzzlemill.words.reader.found import Entry, Reading
from puzzlemill.words.reader.headers import CLUE_HEAD, WORD_HEAD
from puzzlemill.words.reader.text import split_rows

_ANKI_KEY = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:tags|notetype|deck|guid) column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_JSON_FORMS = 'Give a list of words, or of entries such as {"word": "otter", "clue": "It swims"}.'


def refuse_hunspell(text: str, name: str) -> None:
    """It starts with a count, and has stems with flags after a slash."""
    if not re.match(r"\s*\d+[ \t]*(?:#.*)?\n", text):
        return
    flags = r"\w/\S" if re.search(r"\.dic(\.gz)?$", name, re.I) else r"(?m)[a-z]/[A-Z\d][A-Za-z\d,]*$"
    if re.search(flags, text):
        raise InputError(
            f"{name}: this is a hunspell dictionary, which has stems and rules in place of whole words. "
            "Write the words out with hunspell's `unmunch`, or use a plain list with a word on each line."
        )


def _plain(text: str) -> str:
    return " ".join(tidy(re.sub("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]", "", text)).split())


def is_anki(text: str) -> bool:
    return bool(re.match(r"(?:#.*\n){0,8}#(?:separator|html):\S", text))


def read_anki(text: str, reading: Reading) -> None:
    reading.form = "from Anki cards"
    lines, keys = text.split("\n"), {}
    for at, line in enumerate(lines):
        if key := _ANKI_KEY.fullmatch(line):
            keys[key[1]] = key[2].strip()
        if line.startswith("#"):
            lines[at] = ""
    named = keys.get("separator", "tab").lower()
    separator = named if named in _ANKI_SEPARATORS.values() else _ANKI_SEPARATORS.get(named, "\t")
    not_fields = {value for key, value in keys.items() if key.endswith(" column")}
    cards = []
    for row in split_rows(lines, separator, reading):
        fields = [cell for at, cell in enumerate(row.cells, 1) if str(at) not in not_fields]
        if keys.get("html") != "false":
            fields = list(map(_without_markup, fields))
        front, back, *_ = (_plain(re.sub(r"\[sound:[^\]\[]*\]", "", field)) for field in [*fields, "", ""])
        if front or back:
            cards.append(Entry(row.line, front, back))
    if most(is_sentence(card.text) and not is_sentence(card.clue) for card in cards):
        cards = [Entry(card.line, card.clue, card.text) for card in cards]
    reading.entries = [card for card in cards if card.text]
    if blank := len(cards) - len(reading.entries):
        reading.warn(f"no word on {blank:,} of the cards.")


def _without_markup(field: str) -> str:
    spaced = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>", " ", field)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced))


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*["}]|\[\s*["{\[]|\[\s*\]\s*$)', text))


def read_json(text: str, reading: Reading) -> None:
    reading.form = "from JSON"
    # Unpacked, a bracket takes forty times its size.
    if text.count("[") + text.count("{") > limits.WORDS_IN_FILE:
        raise InputError(f"{reading.name}: more entries than the limit of {limits.WORDS_IN_FILE:,}. {_JSON_FORMS}")
    try:
        # A comma after the last item is common in a list that was edited by hand.
        data = json.loads(re.sub(r",(\s*[\]}]\s*)$", r"\1", text))
    except json.JSONDecodeError as error:
        raise reading.refusal(error.lineno, f"this is not valid JSON ({error.msg}). {_JSON_FORMS}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{reading.name}: this JSON is not a list of words. {_JSON_FORMS}") from None
    if isinstance(data, list):
        data = {"": data}
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    if not lists:
        is_entry = any(map(WORD_HEAD.fullmatch, data)) and any(map(CLUE_HEAD.fullmatch, data))
        lists = {"": [data] if is_entry else [{"word": key, "clue": value} for key, value in data.items()]}
    else:
        lists = {key: value for key, value in lists.items() if WORD_HEAD.fullmatch(key)} or lists
        for key in data:
            if key not in lists:
                reading.skip("key", _plain(key))
    for title, items in lists.items():
        reading.entries += [_json_entry(item, _plain(title), reading.name) for item in items]
    reading.entries = [entry for entry in reading.entries if entry.text]


def _json_entry(item: Any, group: str, name: str) -> Entry:
    word, clue = item, None
    if isinstance(item, dict):
        word = next((value for key, value in item.items() if WORD_HEAD.fullmatch(key)), None)
        clue = next((value for key, value in item.items() if CLUE_HEAD.fullmatch(key)), None)
    if not isinstance(word, str) or isinstance(clue, list | dict):
        raise InputError(f"{name}: this JSON is not a list of words. {_JSON_FORMS}")
    return Entry(0, _plain(word), _plain(clue) if isinstance(clue, str) else "", group)
