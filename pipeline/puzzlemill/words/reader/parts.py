"""From an entry as typed to its tiles. Its article, endings, part of speech and punctuation are only printed."""

import re
from collections.abc import Iterator

from puzzlemill import limits
from puzzlemill.errors import clipped, some
from puzzlemill.problems import Problem
from puzzlemill.words.language import LANGUAGES, language_named
from puzzlemill.words.reader.marks import without_notes
from puzzlemill.words.reader.table import Entry, Table, Unused
from puzzlemill.words.spelling import Tiles, kept_for, spell

ANY_ARTICLE = frozenset(article for code in LANGUAGES for article in language_named(code).articles)
_ARTICLE = re.compile(r"(l['’]|\w+(?: ?/ ?\w+)?(?= )) ?(\w.*)", re.I)
_ENGLISH_ENDINGS = frozenset(["s", "es", "d", "ed", "ing", "ly", "er", "est", "ies", "ren"])


def _without_article(text: str, language: str) -> str:
    found = _ARTICLE.fullmatch(text)
    if not found or not set(re.split(" ?/ ?", found[1].lower())) <= set(language_named(language).articles):
        return text
    is_name = language != "de" and found[1][0].isupper() and found[2][0].isupper() and "/" not in found[1]  # El Paso
    return text if is_name or found[2].lower().split()[0] in ANY_ARTICLE else found[2]  # la la


def _language_of(texts: list[str]) -> str:
    """Find the language whose articles the list uses. `die cast` and `Die Hard` are no sign of one."""
    signs, telling = {}, [text for text in texts if not re.match("die [a-z]|D(?i:ie) ", text)]
    for language in LANGUAGES:
        led = [text for text in telling if _without_article(text, language) != text]
        is_marked = any(not text.isascii() or re.search("[/,]", text) for text in led)
        signs[language] = len(led) if is_marked or len(led) >= max(2, len(texts) / 3) else 0
    return max(signs, key=signs.__getitem__)


def _forms(text: str) -> list[str]:
    """The words that a school's list means by `sudden(ly)` or `happy/happiness`."""
    parts = [part.strip() for part in text.split("/")]
    is_one = parts[0].lower() in ANY_ARTICLE and " " in text.partition("/")[2].strip()
    if is_one or not re.search("[/(]", without_notes(text)) or _ENGLISH_ENDINGS.intersection(map(str.lower, parts[1:])):
        return [text]
    words: list[str] = []
    for part in parts:
        optional = re.fullmatch(r"(\w*)\((\w+)\)(\w*)", part)
        words += [optional[1] + optional[3], "".join(optional.groups())] if optional else [part]
    return words if all(words) else [text]


def _hidden_part(text: str, language: str) -> str:
    text = without_notes(re.sub('[¿¡…:"“”„«»]', "", text)).strip()
    languages = LANGUAGES if re.match(r"\w+ ?/", text) else [language]  # a pair such as el/la is an article in any list
    return min((_without_article(text, one) for one in languages), key=len)


def give_tiles(table: Table, accents: Tiles, kept: str, language: str = "") -> Table:
    """Give each entry its tiles, or make it a fault. With no language, the list's own articles show which it is."""
    forms = {text: [text] for text in table.whole}
    texts = [form for text in table.texts for form in forms.get(text) or _forms(text)]
    kept, language = kept_for(texts, accents, kept), language or _language_of(texts)

    def spelt(entries: list[Entry]) -> Iterator[Entry]:
        for line, group, typed, _, clue in entries:
            for at, form in enumerate(forms.get(typed) or _forms(typed)):
                yield Entry(line, group, form, spell(_hidden_part(form, language), accents, kept), "" if at else clue)

    if several := {f"'{text}'": None for text in table.texts if text not in forms and len(_forms(text)) > 1}:
        table.form += f"; counted each form of {some(several, 3)}"
    for reading in (reading for doubt in table.doubts for reading in doubt.readings):
        reading.entries[:] = list(spelt(reading.entries))
    entries, table.entries = list(spelt(table.entries)), []
    for entry in entries:
        if not entry.tiles.isalpha():
            why = f"tiles have only letters, so they cannot spell '{clipped(entry.typed)}'. Retype or remove it."
        elif without_notes(entry.typed).lower() in language_named(language).articles:
            why = f"'{entry.typed}' is an article, which is never hidden alone. Put it before its noun, or remove it."
        elif len(entry.tiles) > limits.LETTERS_IN_WORD:
            why = f"{clipped(entry.tiles)} is longer than the limit of {limits.LETTERS_IN_WORD} letters."
        else:
            table.entries.append(entry)
            continue
        table.faults.append(Unused(entry.line, entry.typed, why, entry))
    if phrases := {f"'{text}'": None for text in table.texts if " " in _hidden_part(text, language)}:
        each = " each" if len(phrases) > 1 else ""
        table.warnings.append(Problem("phrases", {"name": table.name, "words": some(phrases, 20), "each": each}))
    if (folded := {text: None for text in table.texts if "ñ" in text.lower()}) and spell("Ñ", accents, kept) == "N":
        table.warnings.append(Problem("folded_n", {"name": table.name, "words": some(folded)}))
    return table
