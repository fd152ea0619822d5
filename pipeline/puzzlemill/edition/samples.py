"""A few puzzles of each section of a feed, to measure and throw away."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from puzzlemill.edition.choose import RuledOut
from puzzlemill.edition.given import given_parts
from puzzlemill.edition.plan import SectionPlan
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.search import fresh_lines
from puzzlemill.errors import PuzzlemillError
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import AnySection
from puzzlemill.kinds.view import View, Wording

SAMPLES = 12
DATE = "2000-01-01"  # always the same, so that what passes tonight passes tomorrow


def sample_views(prepared: Prepared, plan: SectionPlan, wording: Wording) -> Iterator[View]:
    with contextlib.suppress(PuzzlemillError):  # a section that cannot be made says so on its own dates
        for section, line in islice(_lines(prepared, plan), SAMPLES):
            yield kind_named(section.kind).view(json.loads(line), section, wording)


def _lines(prepared: Prepared, plan: SectionPlan) -> Iterator[tuple[AnySection, bytes]]:
    if plan.settings.origin != "drawn":
        for part in given_parts(prepared, prepared.pool.makers, plan, DATE, Path()):
            yield from ((part.section, line) for line in part.given)
        return
    section = prepared.section(plan, DATE)
    if not section.promises.hide:  # where the count decides how many words a grid has
        section = replace(section, count=SAMPLES)
    yield from ((section, line) for line in fresh_lines([section], prepared.pool, RuledOut()))
