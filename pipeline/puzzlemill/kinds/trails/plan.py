"""From a request to its promises. What counting cannot refuse, a short trial does."""

from dataclasses import replace
from itertools import permutations

from puzzlemill.errors import InputError, counted, some
from puzzlemill.grids.grid import forced_words
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Candidate, Task
from puzzlemill.kinds.promises import Request, blame
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.trails.maker import TrailsMaker
from puzzlemill.kinds.trails.pack import FEWEST_TILES
from puzzlemill.kinds.trails.promises import TrailsPromises
from puzzlemill.kinds.trails.spans import shortest_span
from puzzlemill.kinds.trails.topic import TopicHands
from puzzlemill.problems import Problem, Warn
from puzzlemill.words.forms import lies_within

TRIALS = 4
SHORT_LIST = 100  # words, among which it is quick to look at every pair
MOST_WITHOUT_DECOYS = 500  # words in a theme; a longer one has many on every grid


def plan(request: Request, solver: Solver, warn: Warn) -> TrailsPromises:
    shape = request.shape
    if not request.hide and request.theme is None and not request.has_topics:
        told = "trails need words. Add a theme, such as `theme: animals`, or `topics: all`, or your own under `hide`."
        raise InputError(blame("theme", told))
    if request.theme == ():
        raise InputError(blame("theme", "none of the theme's words can be used. Add others."))
    promises = TrailsPromises(
        size=shape.size,
        holes=shape.holes,
        min_length=request.min_length,
        difficulty=request.difficulty,
        hide=request.hide,
        theme=request.theme or (),
        fitted=bool(request.hide) and not shape.holes,
        gentle=request.gentle,
    )
    if request.has_topics:
        return replace(promises, topics=True, no_decoys=True, fitted=request.any_size)
    maker = TrailsMaker(Section("trails", promises, count=request.count, taste=request.taste), solver)
    if promises.hide:
        _refuse_hide_words(promises)
        _refuse_hide_list(promises, request.count, maker)
    else:
        promises = _without_decoys_if_possible(promises, maker, solver)
    _warn_of_blocked(promises, solver, warn)
    return promises


def check_topic(section: Section[TrailsPromises], solver: Solver, warn: Warn) -> None:
    promises, shape = section.promises, section.promises.shape
    name, hands = promises.spanning, TopicHands(promises, is_own=True)
    letters, cut = len("".join([name, *hands.words])), "or take out `size` and `shape`, and its grid will be cut to fit"
    if len(name) > shape.cells:
        raise InputError(f"its name needs {len(name)} tiles and {shape} has {shape.cells}. Shorten it.")
    if promises.fitted and letters < FEWEST_TILES:
        raise InputError(f"it has {letters} letters, and a grid has {FEWEST_TILES} tiles or more. Add words.")
    if not promises.fitted and letters < shape.cells:
        raise InputError(f"{shape} has {shape.cells} tiles, and it has only {letters} letters. Add words, {cut}.")
    if not promises.fitted and not any(map(hands.can_span, [name] if name else hands.words)):
        what = "its name" if name else "one of its words"
        needs = f"must touch two opposite sides of {shape}, which takes {shortest_span(shape)} letters"
        raise InputError(f"{what} {needs}. Give it a longer name, {cut}.")
    _warn_of_blocked(promises, solver, warn)


def _warn_of_blocked(promises: TrailsPromises, solver: Solver, warn: Warn) -> None:
    for word in promises.own_words:
        if forced_words(word, "adjacent", solver.lexicon.blocked):
            warn(Problem("blocked_inside", {"word": word}))


def _can_make(maker: TrailsMaker) -> bool:
    return any(isinstance(maker.make(Task(number)), Candidate) for number in range(TRIALS))


def _without_decoys_if_possible(promises: TrailsPromises, maker: TrailsMaker, solver: Solver) -> TrailsPromises:
    """Refuses a theme that gives no grid even with them."""
    shape, words = promises.shape, maker.dealer.words
    if (letters := len("".join(words))) < shape.cells:
        told = (
            f"{shape} has {shape.cells} tiles, and the theme's usable words have only {letters} letters. "
            "Add words, use a smaller size, or put them under `hide`, which cuts the grid to fit."
        )
        raise InputError(blame("theme", told))
    if not maker.dealer.long_enough:
        raise InputError(blame("theme", _no_spanning_word(promises, words)))
    strict = replace(promises, no_decoys=True)
    if len(words) <= MOST_WITHOUT_DECOYS and _can_make(TrailsMaker(replace(maker.section, promises=strict), solver)):
        return strict
    if not _can_make(maker):
        mend = "Add words of other lengths" if len(words) < SHORT_LIST else "Take out the theme's shortest words"
        told = (
            f"no choice of the theme's words was found that fills {shape} exactly, with one solution. "
            f"{mend}, or change the size or shape."
        )
        raise InputError(blame("theme", told))
    return promises


def _no_spanning_word(promises: TrailsPromises, words: list[str]) -> str:
    return (
        f"one word must touch two opposite sides of {promises.shape}, which takes {shortest_span(promises.shape)} "
        f"letters, and the longest has {max(map(len, words))}. Add a longer word, or use a narrower grid."
    )


def _refuse_hide_words(promises: TrailsPromises) -> None:
    shape, problems = promises.shape, []
    for word in promises.hide:
        if len(word) < promises.min_length:
            told = (
                f"{word} is shorter than words.min_length, {promises.min_length}: leave it out, or allow as few as 2."
            )
            problems.append(blame("hide", told))
        elif len(word) > shape.cells:
            told = f"{word} needs {len(word)} tiles and {shape} has {shape.cells}. Use a larger size."
            problems.append(blame("hide", told))
        elif word == word[::-1]:
            told = f"{word} reads the same backwards, so it would have two paths. Leave it out."
            problems.append(blame("hide", told))
    if problems:
        raise InputError(*problems)


def _refuse_hide_list(promises: TrailsPromises, count: int | None, maker: TrailsMaker) -> None:
    shape, words = promises.shape, promises.hide
    letters, grids = len("".join(words)), count or 1
    if not promises.fitted:
        grids = count or max(1, round(letters / shape.cells))
        if letters != grids * shape.cells:
            told = (
                f"{counted(grids, 'grid')} of {shape} must have exactly {grids * shape.cells} letters, and the words "
                f"have {letters}. Change the words, or take out `shape`, and each grid will be cut to fit."
            )
            raise InputError(blame("hide", told))
        if max(map(len, words)) < shortest_span(shape):
            raise InputError(blame("hide", _no_spanning_word(promises, list(words))))
    if count and letters > count * shape.cells:
        told = (
            f"the words have {letters} letters, and {counted(count, 'grid')} of {shape} cannot hold more than "
            f"{count * shape.cells}. Raise count, take it out, or use a larger size."
        )
        raise InputError(blame("count", told))
    if grids > len(words) or letters < grids * FEWEST_TILES:
        mend = "Add words, or lower count." if grids > 1 else "Add words."
        told = (
            f"{counted(len(words), 'word')} of {letters} letters in all cannot fill {counted(grids, 'grid')}, as each "
            f"word is used once and a grid has {FEWEST_TILES} tiles or more. {mend}"
        )
        raise InputError(blame("hide", told))
    if next(maker.packings(), None) is None:
        raise InputError(blame("hide", _why_no_packing(promises, count)))


def _why_no_packing(promises: TrailsPromises, count: int | None) -> str:
    mend = "Change count, take it out, or add longer words." if count else "Add longer words, or leave some out."
    pairs = permutations(promises.hide[:SHORT_LIST], 2)
    if inside := [f"{word} in {other}" for word, other in pairs if lies_within(word, other)]:
        return f"a word inside another would have two paths, so they need separate grids: {some(inside)}. {mend}"
    return f"the words cannot be shared out so that each grid is full and has one long enough to span it. {mend}"
