"""The checks that every kind's `faults` makes. No maker uses them but through `faults`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, product
from operator import itemgetter

from puzzlemill.errors import some
from puzzlemill.grids.grid import paths_of
from puzzlemill.grids.shape import Rows, Shape, places, shape_of, tiles_on
from puzzlemill.grids.solve import Findings
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import Record
from puzzlemill.words.lexicon import COMMON, Lexicon
from puzzlemill.words.spelling import masked
from puzzlemill.words.taste import unsightly_words


def wrong_basics(record: Record, puzzle_id: str, promises: Promises, found: Findings) -> Iterator[str]:
    if record["id"] != puzzle_id:
        yield "the id is not the grid's, so a letter or the id has changed"
    for tier, listed, traced in (("common", record["common"], found.common), ("bonus", record["bonus"], found.bonus)):
        if listed != traced:
            yield f"the {tier} words {_difference(set(listed), set(traced))}"
    if record["common_score"] != found.common_score:
        yield f"common_score is {record['common_score']}, but the common words score {found.common_score}"
    if (record["min_length"], record["difficulty"]) != (promises.min_length, promises.difficulty):
        yield "min_length or difficulty is not the section's"


def _difference(listed: set[str], traced: set[str]) -> str:
    parts = []
    if missing := sorted(traced - listed):
        parts.append(f"lack {some(missing)}")
    if extra := sorted(listed - traced):
        parts.append(f"wrongly include {some(extra)}")
    return " and ".join(parts) or "are repeated or out of order"


def tiles_under(word: str, record: Record) -> list[str]:
    """The tiles of a path that spells the word; none if there is no such path."""
    path = next(paths_of(word, record["grid"]), [])
    return [str(record["grid"][row][column]) for row, column in path]


def runs_along(tiles: list[str]) -> set[str]:
    """All that can be read along these tiles, either way."""
    runs = set[str]()
    for way in (tiles, tiles[::-1]):
        for start in range(len(way)):
            runs.update(accumulate(way[start:]))
    return runs


def traceable_blocked_words(record: Record, found: Findings) -> Iterator[str]:
    """A blocked word is excused only if it lies along a word that the record names in its exceptions."""
    if not found.blocked:
        return
    forcing = [item["word"] for item in record["exceptions"] if item["rule"] == "blocked"]
    excused = (runs_along(tiles_under(word, record)) for word in forcing)
    if blocked := sorted(set(found.blocked).difference(*excused)):
        yield f"no blocked word may be traceable, and the grid has {some(map(masked, blocked))}"


def straight_blocked_words(record: Record, found: Findings) -> Iterator[str]:
    """Reads every line of the grid, where the maker follows each word's paths."""
    if not found.blocked:
        return
    if straight := sorted({word for word, _ in _in_lines(frozenset(found.blocked), record["grid"])}):
        yield f"no blocked word may lie in a straight line, and {some(map(masked, straight))} does"


def unsightly_lines(record: Record, promises: Promises, lexicon: Lexicon) -> Iterator[str]:
    """No line may read an unsightly word, except along a word that was asked for. Such a word may itself be one."""
    words = unsightly_words(promises.clean_lines)
    if not words:
        return
    seen = {word for word, run in _in_lines(words, record["grid"]) if not _is_along_own_word(run, record, promises)}
    if unasked := sorted(word for word in seen if not lexicon.traits[lexicon.number(word)] & COMMON):
        yield f"no row, column or diagonal may read an unpleasant word, and one reads {some(map(masked, unasked))}"


def _in_lines(words: frozenset[str], rows: Rows) -> Iterator[tuple[str, list[list[int]]]]:
    """Each of these words that three or more tiles in a line read, either way, with the places of those tiles."""
    shape, tiles, suspects = shape_of(rows), tiles_on(rows), _either_way(words)
    texts = "".join(_reader(shape)([*tiles, "\n"])).split("\n")[:-1]
    if suspects.isdisjoint(texts) and "QU" not in tiles:
        return
    for run, text in zip(_straight_runs(shape), texts, strict=True):
        if text in suspects or "QU" in text:  # a Qu tile reads QU from either end
            backwards = "".join(str(rows[row][column]) for row, column in reversed(run))
            yield from ((word, run) for word in words & {text, backwards})


@lru_cache(maxsize=8)
def _either_way(words: frozenset[str]) -> frozenset[str]:
    """The words, and the same spelt backwards."""
    return words | {word[::-1] for word in words}


@cache
def _reader(shape: Shape) -> Callable[[list[str]], Sequence[str]]:
    """A function that lists the tiles of every straight run. Give it the tiles and a separator, to follow each run."""
    cells, picked = {place: cell for cell, place in enumerate(places(shape))}, []
    for run in _straight_runs(shape):
        picked += [*(cells[row, column] for row, column in run), shape.cells]
    return itemgetter(*picked) if picked else lambda tiles: []


@cache
def _straight_runs(shape: Shape) -> list[list[list[int]]]:
    """The places of every three or more tiles in a line, from one end."""
    cells, runs = set(places(shape)), []
    for (row, column), (down, across) in product(places(shape), [(0, 1), (1, -1), (1, 0), (1, 1)]):
        run: list[tuple[int, int]] = []
        while (place := (row + down * len(run), column + across * len(run))) in cells:
            run.append(place)
            if len(run) > 2:
                runs.append([list(one) for one in run])
    return runs


def _is_along_own_word(run: list[list[int]], record: Record, promises: Promises) -> bool:
    paths = [planted["path"] for planted in record["planted"] if planted["word"] in promises.asked_for]
    return any(path[start : start + len(run)] in (run, run[::-1]) for path in paths for start in range(len(path)))
