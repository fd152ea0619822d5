"""Which clue a star word gets: a stored puzzle keeps the one that it printed, and a word that returns takes another."""

import json
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import cached_property

from puzzlemill.edition.parts import Part
from puzzlemill.kinds.record import Record, line_of, star_in, topic_of, with_star_clue
from puzzlemill.kinds.section import AnySection
from puzzlemill.store.editions import Edition


class ClueTurns:
    """The clue that each star word had last: in these parts, or else `elsewhere` in the series or the feed."""

    def __init__(self, parts: Sequence[Part], elsewhere: Callable[[str], str | None] = lambda word: None) -> None:
        self._parts, self._elsewhere = parts, elsewhere

    @cached_property
    def _last(self) -> dict[str, str | None]:
        """Reads every stored puzzle, so only if one is to be drawn."""
        lines = (line for part in self._parts for line in (part.stored[0].lines() if part.stored else part.given))
        return dict(map(star_in, lines))

    def note(self, record: Record) -> None:
        self._last[record["featured"]] = record.get("featured_clue")

    def in_turn(self, section: AnySection, line: bytes) -> bytes:
        """A new puzzle's line, with its word's other clue if it has the same one as last time."""
        word, clue = star_in(line)
        if clue is None:
            return line
        last = self._last[word] if word in self._last else self._elsewhere(word)
        if clue == last:
            if section.promises.topics:
                topic = topic_of(json.loads(line))
                section = section.about(section.deck.find(topic) or topic)
            clue = next((other for other in section.clues_for(word) if other != clue), clue)
            line = with_star_clue(line, clue)
        self._last[word] = clue
        return line


def without_own_clue(record: Record, own_clued: Container[str]) -> Record:
    """A stored record less the user's clue to its star word, which only the config can say is still wanted."""
    if "featured_clue" in record and (record["featured"] in own_clued or record["featured"] in record["clues"]):
        record["featured_clue"] = None
    return record


def with_printed_clues(parts: list[Part], printed: Edition | None) -> list[Part]:
    """The user's own grids are solved afresh in each run. Give them back the clues that they were printed with."""
    if printed is None or all(part.section.origin != "grids" for part in parts):
        return parts
    clues = {
        (record["id"], record["featured"]): without_own_clue(record, stored.own_clued).get("featured_clue")
        for stored in printed.sections
        if stored.saved["origin"] == "grids"
        for record in stored.records()
    }

    def as_printed(part: Part) -> Part:
        lines = []
        for record in map(json.loads, part.given):
            record["featured_clue"] = clues.get((record["id"], record["featured"]))
            lines.append(line_of(part.section.label(record)))
        return replace(part, given=lines)

    return [as_printed(part) if part.section.origin == "grids" else part for part in parts]
