"""What the page is told of a solved game: its words, the solver's values, the skills and the printed sheet."""

from collections.abc import Collection
from typing import Any

import numpy as np

from puzzlemill import limits
from puzzlemill.ghost.analysis import Analysis
from puzzlemill.ghost.drill import GAPS, questions_for
from puzzlemill.ghost.opponent import SHORTEST_TO_BLUFF, followers
from puzzlemill.ghost.players import SKILLS
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import unfamiliar
from puzzlemill.products.ghost.pieces import alphabet
from puzzlemill.products.ghost_site.packing import packed
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.spelling import capitals
from puzzlemill.words.trie import alphabet_of, branch, encode

TABLE_SIZES = range(2, limits.GHOST_PLAYERS + 1)
FIRST_VALUE = ord("0")
_LATIN = range(ord("A"), ord("ſ"))


def _values(solution: Solution) -> dict[str, Any]:
    """A character for each fragment that play can reach, in alphabetical order.

    `ranks` has each word's, from the most familiar. `safe` has the other fragments', with a bit for each size of table
    at which the fragment is safe to make.
    """
    _, firsts, ranks = np.unique(solution.strangeness >> 8, return_index=True, return_inverse=True)  # less the length
    safe = sum(Seats(solution, players).made_safely.astype(int) << bit for bit, players in enumerate(TABLE_SIZES))
    values = np.where(solution.moves.word, ranks[solution.moves.word], safe).tolist()
    kinds = np.where(solution.moves.word, "ranks", "safe").tolist()
    in_order: dict[str, list[str]] = {"ranks": [], "safe": []}
    waiting = [0]
    while waiting:
        position = waiting.pop()
        in_order[kinds[position]].append(chr(FIRST_VALUE + values[position]))
        waiting += reversed(solution.after(position))
    texts = {kind: "".join(characters) for kind, characters in in_order.items()}
    return texts | {"unfamiliar": unfamiliar(solution.words)[firsts].tolist()}


def _packed_words(words: Collection[str]) -> str:
    if not words:
        return ""
    listed = sorted(words)
    letters = alphabet_of(listed)
    return packed(branch(encode(listed, letters)), letters)


def _spellings(choice: WordChoice, letters: str) -> dict[str, str]:
    """The letters that a key types, wherever they are not simply its capital."""
    spelt = {key: capitals(key, choice.tiles, choice.kept) for key in map(chr, _LATIN)}
    return {key: tiles for key, tiles in spelt.items() if tiles != key.upper() and set(tiles) <= set(letters)}


def game_data(analysis: Analysis, choice: WordChoice) -> dict[str, Any]:
    words, letters = analysis.solution.words, alphabet(analysis)
    blocked = words.to_mask if choice.family_safe else choice.block
    return {
        "alphabet": letters,
        "spellings": _spellings(choice, letters),
        "players": analysis.players,
        "tableSizes": list(TABLE_SIZES),
        "skills": {level: skill._asdict() for level, skill in SKILLS.items()},
        "shortestToBluff": SHORTEST_TO_BLUFF,
        "followers": followers(words),
        "gaps": GAPS,
        "sheet": [[question.fragment, question.answers] for question in questions_for(analysis, "", None)],
        "blocked": _packed_words([word for word in blocked if set(word) <= set(letters)]),
        "words": packed(words.prefixes, words.letters),
        **_values(analysis.solution),
    }
