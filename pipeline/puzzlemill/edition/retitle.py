"""Today's section titles, on the puzzles that a folder already has."""

import json
from collections.abc import Sequence
from dataclasses import replace

from puzzlemill.edition.matching import streams_for
from puzzlemill.edition.parts import Part
from puzzlemill.edition.plan import SectionPlan
from puzzlemill.kinds.record import line_of
from puzzlemill.store.editions import Edition


def retitled(parts: Sequence[Part], plans: Sequence[SectionPlan], edition: Edition) -> list[Part]:
    """Give each part the title of the section that it still is. One that the config no longer has keeps its own."""
    drawn = [plan for plan in plans if plan.settings.origin == "drawn"]
    by_stream = dict(zip(streams_for(drawn, [edition], edition), drawn, strict=True))
    by_chapter = {plan.chapter: plan for plan in plans}
    named = []
    for part in parts:
        section = part.section
        plan = by_stream.get(section.stream) if section.origin == "drawn" else by_chapter.get(section.chapter)
        named.append(_with_title(part, plan) if plan and _is_same(part, plan) else part)
    return named


def _is_same(part: Part, plan: SectionPlan) -> bool:
    section, settings = part.section, plan.settings
    if section.origin != settings.origin:
        return False
    if section.origin == "from":  # without a title, its puzzles have those of the folder that they came from
        return bool(settings.title)
    # A feed's special may have the very settings of the everyday section that outlives it.
    return section.date is None or section.chapter == plan.chapter or bool(part.id and part.id == settings.id)


def _with_title(part: Part, plan: SectionPlan) -> Part:
    section = replace(part.section, title=plan.title)
    if section.theme_title == part.section.title[:1].upper() + part.section.title[1:]:  # it was named for the section
        section = replace(section, theme_title=plan.section(section.promises, section.seed).theme_title)
    given = [line_of(json.loads(line) | {"section": plan.title}) for line in part.given]
    return replace(part, section=section, given=given)
