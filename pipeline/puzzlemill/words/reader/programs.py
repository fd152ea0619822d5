"""Forms that programs write, and that say what they are: JSON, Anki's export and hunspell's dictionary."""

import html
import json
import re

from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.words.files import check_count, tidy
from puzzlemill.words.reader.marks import CLUE_HEAD, WORD_HEAD, is_sentence, most
from puzzlemill.words.reader.table import Entry, Table, Unused
from puzzlemill.words.reader.text import split_rows

_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_JSON_FORMS = 'Give a list of words, or of entries such as {"word": "otter", "clue": "It swims"}.'


def read_export(text: str, table: Table) -> bool:
    """Read the text if it has one of these forms, and say whether it had."""
    flags = r"\w/\S" if re.search(r"\.dic(\.gz)?$", table.name, re.I) else r"(?m)[a-z]/[A-Z\d][A-Za-z\d,]*$"
    if re.match(r"\s*\d+[ \t]*(?:#.*)?\n", text) and re.search(flags, text):
        why = "this is a hunspell dictionary, which has stems and rules in place of whole words"
        raise InputError(f"{table.name}: {why}. Write the words out with hunspell's `unmunch`, or use a plain list.")
    if re.match(r'\s*(?:\{\s*["}]|\[\s*["{\[]|\[\s*\]\s*$)', text):
        _read_json(text, table)
    elif re.match(r"(?:#.*\n){0,8}#(?:separator|html):\S", text):
        _read_anki(text, table)
    return bool(table.form)


def _plain(text: str) -> str:
    return " ".join(tidy(re.sub("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]", "", text)).split())


def _read_anki(text: str, table: Table) -> None:
    table.form = "from Anki cards"
    lines, keys = text.split("\n"), dict(re.findall(r"(?m)^#([a-z ]+):(.*)", text))
    table.skipped += [Unused(at, line, "a comment") for at, line in enumerate(lines, 1) if line.startswith("#")]
    named = keys.get("separator", "tab").strip().lower()
    separator = _ANKI_SEPARATORS.get(named, named[:1] or "\t")
    not_fields = {value.strip() for key, value in keys.items() if key.endswith(" column")}
    cards, rows = [], split_rows(["" if line.startswith("#") else line for line in lines], separator, table)
    for row in rows:
        fields = [cell for at, cell in enumerate(row.cells, 1) if str(at) not in not_fields]
        front, back, *_ = map(_without_markup, [*fields, "", ""])
        if front or back:
            cards.append(Entry(row.line, "", front, "", back))
    if most(is_sentence(card.typed) and not is_sentence(card.clue) for card in cards):
        cards = [card._replace(typed=card.clue, clue=card.typed) for card in cards]
    table.entries = [card for card in cards if card.typed]
    table.finish(rows)


def _without_markup(field: str) -> str:
    spaced = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>|\[sound:[^\]\[]*\]", " ", field)
    return _plain(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced)))


def _read_json(text: str, table: Table) -> None:
    table.form = "from JSON"
    # Unpacked, a bracket takes forty times its size.
    check_count(text.count("[") + text.count("{"), "entries", table.name, limits.WORDS_IN_FILE)
    try:
        # A comma after the last item is common in a list that was edited by hand.
        data = json.loads(re.sub(r",(\s*[\]}]\s*)$", r"\1", text))
    except json.JSONDecodeError as error:
        where = f"{table.name}, line {error.lineno}"
        raise InputError(f"{where}: this is not valid JSON ({error.msg}). {_JSON_FORMS}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{table.name}: this JSON is not a list of words. {_JSON_FORMS}") from None
    if isinstance(data, list):
        data = {"": data}
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    if lists := {key: value for key, value in lists.items() if WORD_HEAD.fullmatch(key)} or lists:
        table.skipped += [Unused(0, _plain(key), "a key") for key in data if key not in lists]
    else:
        is_entry = any(map(WORD_HEAD.fullmatch, data)) and any(map(CLUE_HEAD.fullmatch, data))
        lists = {"": [data] if is_entry else [{"word": key, "clue": value} for key, value in data.items()]}
    for title, item in ((title, item) for title, items in lists.items() for item in items):
        keys = item if isinstance(item, dict) else {"word": item}
        word, clue = (next(map(keys.get, filter(head.fullmatch, keys)), None) for head in (WORD_HEAD, CLUE_HEAD))
        if not isinstance(word, str) or isinstance(clue, list | dict):
            raise InputError(f"{table.name}: this JSON is not a list of words. {_JSON_FORMS}")
        if typed := _plain(word):
            table.entries.append(Entry(0, _plain(title), typed, "", _plain(clue) if isinstance(clue, str) else ""))
