"""Which stored section each section of a config is, after an edit.

A section with an `id` is the stored one of that id. Any other is the closest: the stored section that differs from it
in the fewest of its settings, title, count and edition. Only one whose grids could still serve is considered.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from puzzlemill.config.recipes import fixed_part
from puzzlemill.edition.plan import SectionPlan
from puzzlemill.store.editions import Edition, StoredSection


def streams_for(sections: Sequence[SectionPlan], editions: Sequence[Edition], current: Edition | None) -> list[int]:
    """Each section's random stream, which is its identity in a folder. `editions` has the newest first."""
    stored = [one for edition in editions for one in edition.drawn_sections]
    latest = _put_back(sections, editions) or current
    ids = {one.stream: one.saved.get("id", "") for one in reversed(stored)}
    claimed = {section.settings.id for section in sections}
    alike = defaultdict(list)
    for one in stored:
        alike[fixed_part(one.saved["recipe"])].append(one)

    pairs = []
    for at, section in enumerate(sections):
        own_id = section.settings.id
        for order, one in enumerate(alike[fixed_part(section.recipe)]):
            its_id = ids[one.stream]
            is_another = its_id not in ("", own_id) and (own_id or its_id in claimed)
            if not is_another:
                is_named = bool(own_id) and its_id == own_id
                pairs.append((not is_named, _distance(section, one, latest), at, order, one.stream))

    streams, taken = dict[int, int](), set[int]()
    for *_, at, _, stream in sorted(pairs):
        if at not in streams and stream not in taken:
            streams[at] = stream
            taken.add(stream)
    taken.update(ids)
    for at, section in enumerate(sections):
        if at not in streams:
            streams[at] = _free_stream(section.chapter, taken)
            taken.add(streams[at])
    return [streams[at] for at in range(len(sections))]


def _free_stream(stream: int, taken: set[int]) -> int:
    while stream in taken:
        stream += 1
    return stream


def _distance(section: SectionPlan, stored: StoredSection, latest: Edition | None) -> tuple[int, ...]:
    """How many things differ; then, to settle a tie, each of them, the weightiest first."""
    is_older = stored.edition is not latest
    is_retitled = section.title != stored.saved["title"]
    is_adjusted = section.recipe != stored.saved["recipe"]
    is_recounted = (section.settings.count or 1) != stored.count
    one, other = _words_in(section.title), _words_in(stored.saved["title"])
    is_unlike = not (one <= other or other <= one)  # a title that only gained or lost words is nearer
    return is_older + is_retitled + is_adjusted + is_recounted, is_older, is_unlike, is_retitled, is_adjusted


@lru_cache(maxsize=4096)
def _words_in(title: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", title.casefold()))


def _put_back(sections: Sequence[SectionPlan], editions: Sequence[Edition]) -> Edition | None:
    """The newest edition that had exactly these sections. A config that is put back carries on from that one."""
    wanted = [(section.title, section.recipe, section.settings.count or 1) for section in sections]
    for edition in editions:
        had = [(one.saved["title"], one.saved["recipe"], one.count) for one in edition.drawn_sections]
        if len(had) == len(wanted) and all(section in had for section in wanted):
            return edition
    return None
