"""The bundled star words: long words that are a pleasure to find, each with its clues.

The files are in American English, and british.tsv has what differs for en-GB.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from puzzlemill import bundled
from puzzlemill.words.language import ENGLISH, folder_of
from puzzlemill.words.spelling import spell

Pool = str  # adults, kids or none; for another language than English, as in es-adults
STARS = bundled.DICTIONARIES / "stars"


def pool_for(language: str, for_children: bool) -> Pool:
    audience = "kids" if for_children else "adults"
    return audience if language == ENGLISH else f"{language}-{audience}"


def _rows_in(language: str) -> list[tuple[str, ...]]:
    """Each has a word and its clue, and a third cell if it suits a child."""
    path = folder_of(language) / "stars.txt"
    return bundled.rows_of(path) if path.exists() else []


def _file(name: str) -> Path:
    return STARS / f"{name}.txt" if name in ("adults", "kids") else bundled.DICTIONARIES / "themes" / f"{name}.txt"


def _british_rows() -> list[tuple[str, ...]]:
    return bundled.rows_of(STARS / "british.tsv")


@cache
def star_clues(pool: Pool, british: bool = False) -> Mapping[str, str]:
    """Each word of the pool, with its plain clue."""
    if pool == "none":
        return {}
    language, _, audience = pool.rpartition("-")
    if language:
        return {spell(row[0], language): row[1] for row in _rows_in(language) if audience == "adults" or row[2:]}
    clues = bundled.clued_words(_file(pool))
    return clues | british_clues(pool) if british else clues


@cache
def angled_clues(pool: Pool) -> Mapping[str, str]:
    """The second clue of each word that has one: a blank in a phrase, a picture or a pun."""
    if pool not in ("adults", "kids"):
        return {}
    rows = [*bundled.rows_of(_file(pool)), *(row[1:] for row in _british_rows() if row[0] == pool)]
    return {row[0].upper(): row[2] for row in rows if len(row) > 2}


@cache
def british_clues(name: str | None) -> dict[str, str]:
    """The plain clues that en-GB has in place of a pool's or a theme's, or besides them."""
    return {word.upper(): clue for file, word, clue, *_ in _british_rows() if file == name}


def is_bundled(word: str, clue: str) -> bool:
    """Whether any pool or theme has this clue for the word."""
    if clue in _every_clue().get(word, ()):
        return True
    return any(star_clues(pool_for(language, False)).get(word) == clue for language in bundled.OTHER_LANGUAGES)


@cache
def _every_clue() -> dict[str, set[str]]:
    rows = [row for name in ("adults", "kids", *bundled.themes()) for row in bundled.rows_of(_file(name))]
    clues = defaultdict[str, set[str]](set)
    for word, *texts in (*rows, *(row[1:] for row in _british_rows())):
        clues[word.upper()].update(texts)
    return clues
