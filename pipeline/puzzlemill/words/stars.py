"""The bundled star words: long words that are a pleasure to find, each with its clue."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from puzzlemill import bundled

Pool = Literal["adults", "kids", "none"]


@cache
def star_clues(pool: Pool) -> Mapping[str, str]:
    return {} if pool == "none" else bundled.clued_words(bundled.DICTIONARIES / "stars" / f"{pool}.txt")
