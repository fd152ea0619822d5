"""The rules that give way to a word that the user asked for."""

from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.record import Override
from puzzlemill.words.spelling import has_bare_q

WARNINGS = {"blocked": "blocked_inside", "max_rare": "too_many_rare", "q": "bare_q"}  # each rule's problem code


def overrides(word: str, promises: HuntPromises, blocked: frozenset[str]) -> list[Override]:
    """The rules that no grid with this word can keep."""
    found: list[Override] = []
    if word not in promises.asked_for:
        return found
    if forced_words(word, promises.q, blocked):
        found.append({"rule": "blocked", "word": word})
    if word not in promises.hide:
        return found
    if promises.rare_in(word) > promises.max_rare:
        found.append({"rule": "max_rare", "word": word})
    if promises.q == "tile" and has_bare_q(word):
        found.append({"rule": "q", "word": word})
    return found
