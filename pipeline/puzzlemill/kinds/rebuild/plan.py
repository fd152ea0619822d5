"""From a request to its promises. Refuses, before any search, what no grid could do."""

from dataclasses import replace

from puzzlemill.errors import InputError, counted
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.promises import Request, blame
from puzzlemill.kinds.rebuild.promises import RebuildPromises
from puzzlemill.kinds.rebuild.words import vocabulary
from puzzlemill.kinds.section import Section
from puzzlemill.problems import Warn

TIMES_STUCK = {9: 3, 12: 4, 15: 5, 16: 5, 20: 5, 25: 6}  # of a tougher puzzle, by the number of tiles
_NONE_LISTABLE = "a rebuild lists words of three letters or more that repeat no letter, and it has none. Add some."


def plan(request: Request, solver: Solver, warn: Warn) -> RebuildPromises:
    shape = request.shape
    promises = RebuildPromises(
        size=shape.size, min_length=request.min_length, difficulty=request.difficulty or "medium"
    )
    if request.own["tougher"] and promises.difficulty != "easy":
        promises = replace(promises, times_stuck=TIMES_STUCK[shape.cells])
    known = vocabulary(solver.lexicon.plain, request.taste)
    if len(known.alphabet) < shape.cells:
        told = (
            f"{shape} needs {shape.cells} different letters, and the word list has {len(known.alphabet)}. "
            "Lower size, or use a list with more letters."
        )
        raise InputError(blame("size", told))
    words = [word for word in known.names if len(word) <= shape.cells]
    # One letter can follow by elimination.
    if (letters := len(set("".join(words)))) < (needed := shape.cells - promises.most_given - 1):
        raise InputError(
            f"a rebuild lists common words that repeat no letter, and {shape} needs {needed} letters among them. "
            f"The list has {counted(len(words), 'such word')}, with {counted(letters, 'letter')}. "
            "Widen words.common, lower words.min_length, or use a longer list."
        )
    usual = 2 if shape.cells > 12 else 1
    if request.has_topics:
        return replace(promises, topics=True, theme_words=usual)
    if request.theme is None:
        return promises
    promises = replace(promises, theme=request.theme)
    if not promises.listable:
        raise InputError(blame("theme", _NONE_LISTABLE))
    return replace(promises, theme_words=usual if len(promises.listable) >= 10 else 1)


def check_topic(section: Section[RebuildPromises], solver: Solver, warn: Warn) -> None:
    if not section.promises.listable:
        raise InputError(_NONE_LISTABLE)
