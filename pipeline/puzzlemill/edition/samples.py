"""A few puzzles of each section of a feed, to measure and throw away."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from puzzlemill.edition.choose import RuledOut
from puzzlemill.edition.given import given_parts
from puzzlemill.edition.parts import Part
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.search import Taken, new_lines
from puzzlemill.errors import PuzzlemillError
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import Tally
from puzzlemill.kinds.view import View, Wording

SAMPLES = 12
DATE = "2000-01-01"  # always the same, so that what passes tonight passes tomorrow


def sample_views(prepared: Prepared, at: int, wording: Wording) -> Iterator[View]:
    with contextlib.suppress(PuzzlemillError):  # a section that cannot be made says so on its own dates
        for part, line in islice(_lines(prepared, at), SAMPLES):
            yield kind_named(part.section.kind).view(json.loads(line), part.section, wording)


def _lines(prepared: Prepared, at: int) -> Iterator[tuple[Part, bytes]]:
    if prepared.config.sections[at].origin != "drawn":
        for part in given_parts(prepared, prepared.pool.makers, at, DATE, Path()):
            yield from ((part, line) for line in part.given)
        return
    section = prepared.plan.section(at, prepared.promises(at, prepared.pool), DATE)
    # The count decides how many `hide` words a grid has.
    parts = [Part(section if section.promises.hide else replace(section, count=SAMPLES), {}, Tally())]
    for _, _, line in new_lines(parts, [Tally()], Taken.by(parts), prepared.pool, RuledOut()):
        yield parts[0], line
