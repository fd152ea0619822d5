"""Says when a section's topics start to come again."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from puzzlemill.errors import counted
from puzzlemill.kinds.record import topic_of
from puzzlemill.kinds.section import AnySection, Tally
from puzzlemill.problems import Problem
from puzzlemill.store.manifest import read_records
from puzzlemill.words.topics import Topic


def repeats_in(
    path: Path, made: Sequence[tuple[AnySection, Tally]], elsewhere: Sequence[Topic]
) -> Iterator[tuple[AnySection, Problem]]:
    """A warning for each section that has a topic which an earlier puzzle, or another book or date, has too."""
    records, seen = read_records(path), dict.fromkeys(elsewhere)
    for section, tally in made:
        deck, first = section.deck, None
        used = {deck.place_of(topic) for topic in seen} if deck else set()
        for record in islice(records, tally.count):
            if "topic" in record:
                topic = topic_of(record)
                place, seen[topic] = deck.place_of(topic), None
                if first is None and place is not None and place in used:
                    first = section.date or f"puzzle {record['number']:,}"
                used.add(place)
        if first:
            told = (
                f"topics start to repeat at {first}, as every one that suits has been used. The section has "
                f"{counted(len(deck.topics), 'topic')}, and the one used longest ago comes first. "
                "For more, add a theme or your own under `topics`."
            )
            yield section, Problem("stated", {"text": told}, ("puzzles", section.entry), section=section.title)
