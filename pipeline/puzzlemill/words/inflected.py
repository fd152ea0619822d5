"""The bundled list of a language other than English: each form's level, its base form and its real spelling."""

import gzip
from bisect import bisect_left
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzlemill import bundled
from puzzlemill.words.language import folder_of
from puzzlemill.words.spelling import capitals

CHILDS_LEVEL = 10


class WordForms(NamedTuple):
    """Each is by the word as the tiles spell it. Of words with the same tiles, the most familiar speaks for all."""

    levels: dict[str, int]
    bases: dict[str, str]
    spellings: dict[str, str]  # only where they have more than the tiles: an accent, say


def list_file(code: str) -> Path:
    return folder_of(code) / "words.tsv.gz"


def language_file(code: str) -> Path:
    return folder_of(code) / "language.yaml"


@cache
def forms_of(code: str) -> WordForms:
    cells = gzip.decompress(list_file(code).read_bytes()).decode().split()
    texts, levels = cells[::3], list(map(int, cells[2::3]))
    words, bases = (capitals("\n".join(column), code).split("\n") for column in (texts, cells[1::3]))
    forms = WordForms({}, {}, {})
    for word, text, base, level in zip(words, texts, bases, levels, strict=True):
        is_plain = text.upper() == word and len(text) == len(word)
        known = forms.levels.get(word)
        if known is None or level < known or (level == known and is_plain):
            forms.levels[word], forms.bases[word] = level, base
            if is_plain:
                forms.spellings.pop(word, None)
            else:
                forms.spellings[word] = text
    return forms


class _Index(NamedTuple):
    """What printing needs of a list, which is quicker to load than the list."""

    words: list[str]  # sorted: those with a spelling of their own
    spellings: list[str]
    known: dict[str, int]  # the level of each common word


@cache
def _index(code: str) -> _Index:
    from puzzlemill.kernels.arrays import Array  # numpy, which reading a config must not wait for
    from puzzlemill.words.cache import cached, text_array

    def build() -> dict[str, Array]:
        forms = forms_of(code)
        words = sorted(forms.spellings)
        known = (f"{word} {level}" for word, level in forms.levels.items() if level <= bundled.TIERS["standard"])
        columns = {"words": words, "spellings": map(forms.spellings.__getitem__, words), "known": known}
        return {name: text_array(" ".join(column)) for name, column in columns.items()}

    arrays = cached([b"index", list_file(code).read_bytes(), language_file(code).read_bytes()], build)
    words, spellings, known = (arrays[name].tobytes().decode().split() for name in _Index._fields)
    return _Index(words, spellings, dict(zip(known[::2], map(int, known[1::2]), strict=True)))


def real_spelling(word: str, code: str) -> str | None:
    """None for a word that is spelt as its tiles are, or that the list lacks."""
    index = _index(code)
    at = bisect_left(index.words, word)
    return index.spellings[at] if at < len(index.words) and index.words[at] == word else None


def known_level(word: str, code: str) -> int | None:
    """The level of a common word; None for any other."""
    return _index(code).known.get(word)
