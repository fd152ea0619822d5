"""Solves a finished grid afresh and checks its record. Knows nothing of how the grid was made."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from puzzlemill.errors import some
from puzzlemill.grids.grid import forced_words, grid_id, neighbours, size_of, turns
from puzzlemill.grids.solve import Findings, Solver
from puzzlemill.kinds.hunt.promises import ANY, LONG_BY, Promises
from puzzlemill.kinds.record import Override, Planted, Record, featured_path
from puzzlemill.words.lexicon import BASIC, PLURAL
from puzzlemill.words.spelling import has_bare_q, masked


def overrides(word: str, promises: Promises, blocked: frozenset[str]) -> list[Override]:
    """The rules that no grid with this word can keep."""
    found: list[Override] = []
    if forced_words(word, promises.q, blocked):
        found.append({"rule": "blocked", "word": word})
    if promises.rare_in(word) > promises.max_rare:
        found.append({"rule": "max_rare", "word": word})
    if promises.q == "tile" and has_bare_q(word):
        found.append({"rule": "q", "word": word})
    return found


def faults(record: Record, promises: Promises, solver: Solver) -> list[str]:
    """All that is wrong with a record: its answers first, and if those are right, its promises."""
    rows = record["grid"]
    if size_of(rows) != promises.size or len(set(map(len, rows))) > 1:
        return [f"the grid is not {promises.size}"]
    found = solver.solve(rows)
    return list(_wrong_answers(record, promises, solver, found)) or list(
        _broken_promises(record, promises, solver, found)
    )


def _wrong_answers(record: Record, promises: Promises, solver: Solver, found: Findings) -> Iterator[str]:
    if record["id"] != grid_id(record["grid"]):
        yield "the id is not the grid's, so a letter or the id has changed"
    for tier, listed, traced in (("common", record["common"], found.common), ("bonus", record["bonus"], found.bonus)):
        if listed != traced:
            missing, extra = sorted(set(traced) - set(listed)), sorted(set(listed) - set(traced))
            lacks, adds = f"lack {some(missing)}" * bool(missing), f"wrongly include {some(extra)}" * bool(extra)
            yield f"the {tier} words {' and '.join(filter(None, (lacks, adds))) or 'are repeated or out of order'}"
    if record["common_score"] != found.common_score:
        yield f"common_score is {record['common_score']}, but the common words score {found.common_score}"
    if (record["min_length"], record["difficulty"]) != (promises.min_length, promises.difficulty):
        yield "min_length or difficulty is not the section's"
    for planted in record["planted"]:
        if not _spells(planted, record) or planted["word"] not in found.common:
            yield f"the path of {planted['word']} does not spell that common word"
    planted_words = {planted["word"] for planted in record["planted"]}
    if record["featured"] not in planted_words:
        yield f"the featured word {record['featured']} is not planted"
    asked = set(promises.theme).intersection(found.common) | planted_words.intersection(promises.hide)
    if record["hidden"] != sorted(asked):
        yield f"the hidden words should be {some(sorted(asked)) or 'none'}"
    hidden = [] if promises.theme else record["hidden"]
    if record["exceptions"] != [item for word in hidden for item in overrides(word, promises, solver.lexicon.blocked)]:
        yield "the exceptions are not those that its hidden words need"


def _spells(planted: Planted, record: Record) -> bool:
    rows, size = record["grid"], size_of(record["grid"])
    cells = [
        row * size.columns + column
        for row, column in planted["path"]
        if 0 <= row < size.rows and 0 <= column < size.columns
    ]
    near = neighbours(size)
    return (
        len(set(cells)) == len(planted["path"])
        and all(after in near[before] for before, after in pairwise(cells))
        and "".join([rows[row][column] for row, column in planted["path"]]) == planted["word"]
    )


def _broken_promises(record: Record, promises: Promises, solver: Solver, found: Findings) -> Iterator[str]:
    count, lexicon = len(found.common), solver.lexicon
    if not promises.common_words.holds(count):
        yield f"common_words must be {promises.common_words}, and the grid has {count}"
    if not promises.common_score.holds(found.common_score):
        yield f"common_score must be {promises.common_score}, and the grid scores {found.common_score}"
    if len(record["featured"]) < promises.featured_length:
        yield f"featured_length is {promises.featured_length}, and the featured word has {len(record['featured'])}"
    if promises.every_tile_used and (unused := promises.size.cells - found.covered.bit_count()):
        yield f"every_tile_used is on, and no common word uses {unused} of the tiles"
    if promises.theme and len(record["hidden"]) < promises.theme_words:
        yield f"theme_words is {promises.theme_words}, and the grid has {len(record['hidden'])}"
    if found.blocked:
        excused = (forced_words(item["word"], promises.q, lexicon.blocked) for item in record["exceptions"])
        if blocked := sorted(set(found.blocked).difference(*excused)):
            yield f"no blocked word may be traceable, and the grid has {some(map(masked, blocked))}"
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
    if promises.twist != ANY and record["featured"] not in promises.hide:
        path = featured_path(record)
        if not promises.twist.holds(turns(path), len(path) - 2):
            yield f"difficulty {promises.difficulty} wants the featured path to turn at {promises.twist}% of its joints"


def _broken_letter_rules(record: Record, promises: Promises) -> Iterator[str]:
    tiles = [tile for row in record["grid"] for tile in row]
    own = {rule: [item["word"] for item in record["exceptions"] if item["rule"] == rule] for rule in ("max_rare", "q")}
    rare = promises.rare_in("".join([tile[0] for tile in tiles]))
    if rare > max([promises.max_rare, *map(promises.rare_in, own["max_rare"])]):
        yield f"max_rare is {promises.max_rare}, and the grid has {rare} of {promises.rare_letters}"
    if "Q" in tiles:
        near = neighbours(promises.size)
        if any(tile == "Q" and all(tiles[other] != "U" for other in near[cell]) for cell, tile in enumerate(tiles)):
            yield "a Q has no U beside it"
        if promises.q == "tile" and tiles.count("Q") > "".join(own["q"]).count("Q"):
            yield "rules.q is tile, and the grid has a plain Q"
    if promises.q == "adjacent" and "QU" in tiles:
        yield "rules.q is adjacent, and the grid has a Qu tile"
