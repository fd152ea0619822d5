"""A hunt's line of puzzles.jsonl."""

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import paths_of
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import shape_of
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.hunt.overrides import overrides
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.promises import Request
from puzzlemill.kinds.record import Record, new_record, planted_paths
from puzzlemill.kinds.section import Section
from puzzlemill.words.stars import star_clues

Paths = dict[str, list[list[int]]]
TARGET_SHARES = 25, 50, 75  # percentages of the grid's own score


def targets(score: int) -> list[int]:
    """Three scores that rise, as far as the grid's total allows."""
    return [min(score, max(step, (score * share + 50) // 100)) for step, share in enumerate(TARGET_SHARES, 1)]


def hunt_record(
    section: Section[HuntPromises],
    rows: list[list[str | None]],
    found: Findings,
    featured: str,
    paths: Paths,
    blocked: frozenset[str],
) -> Record:
    promises = section.promises
    hide = sorted(word for word in paths if word in promises.hide)
    record = new_record(section.kind, grid_id(rows), rows, promises.min_length)
    if not promises.holes:
        record["format"] = 1
    record["featured"], record["difficulty"] = featured, promises.difficulty
    record["hidden"] = sorted(promises.theme_set.intersection(found.common)) if promises.theme else hide
    record["planted"] = [{"word": word, "path": path} for word, path in paths.items()]
    record["common"], record["bonus"], record["common_score"] = found.common, found.bonus, found.common_score
    record["exceptions"] = [
        item for word in sorted({featured, *record["hidden"]}) for item in overrides(word, promises, blocked)
    ]
    record["targets"] = targets(found.common_score)
    return section.label(record)


def solved_again(record: Record, section: Section[HuntPromises], solver: Solver) -> Record:
    """A filler that no longer counts is forgotten. The featured word stays, for `faults` to judge."""
    found, featured = solver.solve(record["grid"]), record["featured"]
    paths = {word: path for word, path in planted_paths(record).items() if word == featured or word in found.common}
    revised = hunt_record(section, record["grid"], found, featured, paths, solver.lexicon.blocked)
    if "targets" not in record:  # a record without them gains nothing that its page did not have
        del revised["kind"], revised["targets"], revised["featured_clue"]
    else:
        revised["featured_clue"] = record["featured_clue"]
    return revised


def for_own_grid(rows: list[list[str | None]], request: Request, solver: Solver) -> tuple[HuntPromises, Record]:
    shape, found = shape_of(rows), solver.solve(rows)
    if not found.common:
        raise InputError("has no common word, so its page would have nothing to ask. Check its letters.")
    promises = HuntPromises(
        size=shape.size, holes=shape.holes, min_length=request.min_length, stars=request.stars, own_grids=True
    )
    clued = star_clues(request.stars)
    featured = max(found.common, key=lambda word: (word in clued, word[:-1] not in found.common, len(word)))
    paths = {featured: next(paths_of(featured, rows))}
    record = hunt_record(Section("hunt", promises), rows, found, featured, paths, solver.lexicon.blocked)
    record["featured_clue"] = None  # the section that takes it chooses one
    return promises, record
