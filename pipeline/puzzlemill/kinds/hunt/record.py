"""A hunt's line of puzzles.jsonl."""

from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.solve import Findings
from puzzlemill.kinds.hunt.overrides import overrides
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.record import Record, new_record
from puzzlemill.kinds.section import Section

Paths = dict[str, list[list[int]]]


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
        del record["kind"]
    record["featured"], record["difficulty"] = featured, promises.difficulty
    record["hidden"] = sorted(promises.theme_set.intersection(found.common)) if promises.theme else hide
    record["planted"] = [{"word": word, "path": path} for word, path in paths.items()]
    record["common"], record["bonus"], record["common_score"] = found.common, found.bonus, found.common_score
    record["exceptions"] = [item for word in hide for item in overrides(word, promises, blocked)]
    return section.label(record)
