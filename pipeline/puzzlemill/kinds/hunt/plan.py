"""From a request to its promises. Refuses, before any search, what no grid could do."""

from collections.abc import Iterable, Iterator

from puzzlemill.errors import InputError, counted, some
from puzzlemill.grids.grid import POINTS, points, tiles_of
from puzzlemill.grids.shape import SIDES, Shape, Size
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.hunt.featured import FeaturedOrder
from puzzlemill.kinds.hunt.overrides import WARNINGS, overrides
from puzzlemill.kinds.hunt.promises import HuntPromises, plenty_of, usual_theme_words, usual_topic_words, with_preset
from puzzlemill.kinds.promises import Request, blame
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import Section
from puzzlemill.problems import Problem, Warn
from puzzlemill.words.lexicon import BASIC, COMMON, Lexicon


def _tiles_needed(word: str, promises: HuntPromises) -> int:
    tiles = tiles_of(word, promises.q)
    return len(tiles) + 1 if "Q" in tiles and "U" not in tiles else len(tiles)


def _smallest_size(tiles: int) -> str:
    sizes = (Size(rows, columns) for rows in SIDES for columns in (rows, rows + 1) if columns in SIDES)
    size = next((size for size in sizes if Shape(size).cells >= tiles), None)
    if size is None:
        return "no grid holds it"
    square = "" if size.rows == size.columns else f", or {size.columns}x{size.columns} if square"
    return f"the smallest size that holds it is {size}{square}"


def plan(request: Request, solver: Solver, warn: Warn) -> HuntPromises:
    promises = _promises(request, solver.lexicon)
    _refuse_impossible(promises, solver)
    if not promises.hide and not promises.topics:
        FeaturedOrder(Section("hunt", promises), solver.lexicon).require_words()
    usual = _usual_asked(request)
    if request.theme and not request.theme_words and promises.theme_words < usual:
        warn(
            f"A theme of {counted(len(request.theme), 'usable word')} is small for {request.shape}, so a page may ask "
            f"for only {promises.theme_words}, where {usual} is usual. "
            f"Give it {4 * usual} words, or set theme_words."
        )
    _warn_of_overrides(promises, solver, warn)
    return promises


def check_topic(section: Section[HuntPromises], solver: Solver, warn: Warn) -> None:
    promises = section.promises
    fitting = [word for word in promises.theme if _tiles_needed(word, promises) <= promises.shape.cells]
    if not any(len(word) >= promises.featured_length for word in fitting):
        least = f" and has the {promises.featured_length} letters of featured_length" if fitting else ""
        raise InputError(f"none of its words fits on {promises.shape}{least}. Add others, or change the size.")
    _warn_of_overrides(promises, solver, warn)


def _warn_of_overrides(promises: HuntPromises, solver: Solver, warn: Warn) -> None:
    for word in dict.fromkeys(promises.own_words):
        for override in overrides(word, promises, solver.lexicon.blocked):
            warn(Problem(WARNINGS[override["rule"]], {"word": word}))


def _usual_asked(request: Request) -> int:
    """How many of its theme's or topic's words a grid usually has."""
    if request.has_topics or request.theme_is_topics:
        return usual_topic_words(request.shape)
    return usual_theme_words(request.shape)


def _promises(request: Request, lexicon: Lexicon) -> HuntPromises:
    theme_words = 0
    if request.theme is not None:
        theme_words = request.theme_words or max(1, min(_usual_asked(request), len(request.theme) // 4))
    if request.has_topics:
        theme_words = request.theme_words or _usual_asked(request)
    promises = HuntPromises(
        size=request.shape.size,
        holes=request.shape.holes,
        min_length=request.min_length,
        q=request.q,
        rare_letters=request.rare_letters,
        max_rare=request.max_rare,
        every_tile_used=request.every_tile_used,
        featured_length=request.featured_length or 0,
        common_words=request.common_words,
        common_score=request.common_score,
        hide=request.hide,
        theme=request.theme or (),
        theme_words=theme_words,
        stars=request.stars,
        own_stars=request.own_stars,
        on_theme=request.on_theme or request.has_topics,
        topics=request.has_topics,
        forced_words_bend=True,
        gentle=request.gentle,
    )
    if not request.difficulty:
        return promises
    # A preset's familiarity band suits a list in which a fair share of the common words are basic ones.
    common = lexicon.having(COMMON)
    tiered = 5 * int((lexicon.traits[common] & BASIC != 0).sum()) > len(common)
    plenty = plenty_of(len(common), request.min_length) if lexicon.is_tiered else 100
    return with_preset(promises, request.difficulty, tiered, request.for_children, plenty)


def _refuse_impossible(promises: HuntPromises, solver: Solver) -> None:
    lexicon, shape = solver.lexicon, promises.shape
    problems = []
    for word in promises.hide:
        if len(word) < promises.min_length:
            told = (
                f"{word} is shorter than words.min_length, {promises.min_length}: leave it out, or allow as few as 2."
            )
            problems.append(blame("hide", told))
        elif (needed := _tiles_needed(word, promises)) > shape.cells:
            told = f"{word} needs {needed} tiles and {shape} has {shape.cells}; {_smallest_size(needed)}."
            problems.append(blame("hide", told))
    numbers = lexicon.having(COMMON)
    numbers = numbers[lexicon.lengths[numbers] <= 2 * shape.cells]
    words, score = promises.common_words, promises.common_score
    least_score = max(words.min, 1) - 1 + points("?" * max(promises.featured_length, 1))
    if words.min > len(numbers):
        told = f"common_words must be {words}, but the list has only {len(numbers):,} common words."
        problems.append(blame("common_words", told))
    if score.min > (total := int(solver.points[numbers].sum())):
        told = f"common_score must be {score}, but all the list's common words score only {total:,}."
        problems.append(blame("common_score", told))
    if words.max < 1:
        problems.append(blame("common_words", "common_words must allow at least 1, the featured word."))
    if score.min > words.max * POINTS[-1]:
        told = f"common_score must be {score}, but common_words allows {words.max} words of 11 points at most."
        problems.append(blame("common_score", told))
    if score.max < least_score:
        told = f"common_score must be {score}, but common_words and featured_length need {least_score}."
        problems.append(blame("common_score", told))
    if not promises.topics and promises.theme_words > min(len(promises.theme), words.max):
        told = (
            f"theme_words is {promises.theme_words}, more than common_words allows or the theme can give: "
            f"its usable words are {some(promises.theme) or 'none'}."
        )
        problems.append(blame("theme_words", told))
    if problems:
        raise InputError(*problems)


def remarks(section: Section[HuntPromises], records: Iterable[Record]) -> Iterator[str]:
    """Where the star words are not the ones that the user was hoping for."""
    promises = section.promises
    if not promises.theme and not promises.own_stars:
        return
    featured = [record["featured"] for record in records]
    if promises.own_stars:
        others, unused = set(featured) - set(promises.own_stars), sorted(set(promises.own_stars) - set(featured))
        if others:
            told = f"{len(featured) - len(others):,} of {len(featured):,} star words are from `featured`."
            why = f" {some(unused)} gave no grid, or has been used elsewhere." if unused else " Add more to it."
            yield told + why
    elif (on_theme := sum(word in promises.theme_set for word in featured)) < len(featured):
        yield (
            f"{on_theme:,} of {len(featured):,} star words are on its theme, as the theme's long words ran out. "
            "`featured: theme` keeps them all on it, by repeating some."
        )
