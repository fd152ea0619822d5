"""Solves a finished grid afresh and checks its record. Knows nothing of how the grid was made."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from puzzlemill.errors import some
from puzzlemill.grids.grid import LONG_BY, spells, turns
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import neighbours, shape_of, tiles_on
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.checks import (
    runs_along,
    straight_blocked_words,
    tiles_under,
    traceable_blocked_words,
    unsightly_lines,
    wrong_basics,
)
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.promises import ANY
from puzzlemill.kinds.record import Override, Record, featured_path
from puzzlemill.words.lexicon import BASIC, PLURAL


def faults(record: Record, promises: HuntPromises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its answers first, and if those are right, its promises."""
    return faults_of_each([record], promises, solver)[0]


def faults_of_each(records: Sequence[Record], promises: HuntPromises, solver: Solver) -> list[list[str]]:
    """The `faults` of many records, which are quicker to check a stage at a time."""
    findings = [solver.solve(record["grid"]) if _has_shape(record, promises) else None for record in records]
    wrong = [
        list(_wrong_answers(record, promises, solver, found)) if found else [f"the grid is not {promises.shape}"]
        for record, found in zip(records, findings, strict=True)
    ]
    for record, found, own in zip(records, findings, wrong, strict=True):
        if found and not own and not promises.own_grids:
            own.extend(_broken_promises(record, promises, solver, found))
    return wrong


def _has_shape(record: Record, promises: HuntPromises) -> bool:
    rows = record["grid"]
    return len(set(map(len, rows))) == 1 and shape_of(rows) == promises.shape


def _wrong_answers(record: Record, promises: HuntPromises, solver: Solver, found: Findings) -> Iterator[str]:
    yield from wrong_basics(record, grid_id(record["grid"]), promises, found)
    if "targets" in record and record["targets"] != _targets(found.common_score):
        yield "the targets are not a quarter, a half and three quarters of the score"
    for planted in record["planted"]:
        if not spells(planted["path"], planted["word"], record["grid"]) or planted["word"] not in found.common:
            yield f"the path of {planted['word']} does not spell that common word"
    planted_words = {planted["word"] for planted in record["planted"]}
    if record["featured"] not in planted_words:
        yield f"the featured word {record['featured']} is not planted"
    asked = promises.theme_set.intersection(found.common) | planted_words.intersection(promises.hide)
    if record["hidden"] != sorted(asked):
        yield f"the hidden words should be {some(sorted(asked)) or 'none'}"
    if record["exceptions"] != list(_needed_exceptions(record, promises, solver.lexicon.blocked)):
        yield "the exceptions are not those that its hidden words need"


def _targets(score: int) -> list[int]:
    return [min(score, max(quarters, (score * quarters + 2) // 4)) for quarters in (1, 2, 3)]


def _needed_exceptions(record: Record, promises: HuntPromises, blocked: frozenset[str]) -> Iterator[Override]:
    """Read off the tiles that each of the user's words lies on, where the maker works from its spelling."""
    for word in sorted(promises.asked_for.intersection([record["featured"], *record["hidden"]])):
        tiles = tiles_under(word, record)
        if runs_along(tiles) & blocked:
            yield {"rule": "blocked", "word": word}
        if word not in promises.hide:
            continue
        if sum(letter in promises.rare_letters for letter in word) > promises.max_rare:
            yield {"rule": "max_rare", "word": word}
        if promises.q == "tile" and "Q" in tiles:
            yield {"rule": "q", "word": word}


def _broken_promises(record: Record, promises: HuntPromises, solver: Solver, found: Findings) -> Iterator[str]:
    count, lexicon = len(found.common), solver.lexicon
    if not promises.common_words.holds(count):
        yield f"common_words must be {promises.common_words}, and the grid has {count}"
    if not promises.common_score.holds(found.common_score):
        yield f"common_score must be {promises.common_score}, and the grid scores {found.common_score}"
    if len(record["featured"]) < promises.featured_length:
        yield f"featured_length is {promises.featured_length}, and the featured word has {len(record['featured'])}"
    if promises.every_tile_used and (unused := promises.shape.cells - found.covered.bit_count()):
        yield f"every_tile_used is on, and no common word uses {unused} of the tiles"
    if promises.theme and len(record["hidden"]) < promises.theme_words:
        yield f"theme_words is {promises.theme_words}, and the grid has {len(record['hidden'])}"
    if promises.on_theme and record["featured"] not in promises.theme_set:
        yield f"its star word {record['featured']} is not on the theme"
    yield from traceable_blocked_words(record, found)
    if promises.forced_words_bend:
        yield from straight_blocked_words(record, found)
    yield from unsightly_lines(record, promises, lexicon)
    yield from _broken_letter_rules(record, promises)
    if promises.difficulty:
        traits, lengths = lexicon.traits[found.numbers], lexicon.lengths[found.numbers]
        for kind, band, chosen in (
            ("long", promises.long_share, lengths >= promises.min_length + LONG_BY),
            ("very familiar", promises.basic_share, traits & BASIC),
            ("another answer plus S", promises.plural_share, traits & PLURAL),
        ):
            if not band.holds(many := int(np.count_nonzero(chosen)), count):
                yield f"difficulty {promises.difficulty} wants {band}% of the words {kind}, and {many} of {count} are"
    if promises.gentle:
        yield from _ungentle_paths(record, promises)
    if promises.twist != ANY and record["featured"] not in promises.hide:
        path = featured_path(record)
        if not promises.twist.holds(turns(path), len(path) - 2):
            yield f"difficulty {promises.difficulty} wants the featured path to turn at {promises.twist}% of its joints"


def _ungentle_paths(record: Record, promises: HuntPromises) -> Iterator[str]:
    for planted in record["planted"]:
        word, path = planted["word"], planted["path"]
        steps = {(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)}
        if word in promises.hide and not steps.issubset(promises.gentle_steps(len(path))):
            yield f"level 1 has gentle paths, and that of {word} is not"


def _broken_letter_rules(record: Record, promises: HuntPromises) -> Iterator[str]:
    tiles = tiles_on(record["grid"])
    own = {rule: [item["word"] for item in record["exceptions"] if item["rule"] == rule] for rule in ("max_rare", "q")}
    rare = promises.rare_in("".join([tile[0] for tile in tiles]))
    if rare > max([promises.max_rare, *map(promises.rare_in, own["max_rare"])]):
        yield f"max_rare is {promises.max_rare}, and the grid has {rare} of {promises.rare_letters}"
    if "Q" in tiles:
        near = neighbours(promises.shape)
        if any(tile == "Q" and all(tiles[other] != "U" for other in near[cell]) for cell, tile in enumerate(tiles)):
            yield "a Q has no U beside it"
        if promises.q == "tile" and tiles.count("Q") > "".join(own["q"]).count("Q"):
            yield "rules.q is tile, and the grid has a plain Q"
    if promises.q == "adjacent" and "QU" in tiles:
        yield "rules.q is adjacent, and the grid has a Qu tile"
