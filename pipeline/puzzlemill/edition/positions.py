"""Fills each position with the first of its puzzles that is not vetoed and keeps its promises, or else a new one."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, zip_longest
from typing import BinaryIO, NamedTuple

from puzzlemill.edition.choose import Chooser, RuledOut
from puzzlemill.edition.clues import ClueTurns, without_own_clue
from puzzlemill.edition.kept_topics import in_users_order
from puzzlemill.edition.parts import Part, is_current
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.search import Taken, blaming
from puzzlemill.edition.vetoes import Vetoes
from puzzlemill.errors import InputError
from puzzlemill.kinds.record import Record, id_in, line_of, topic_of
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import AnySection, Tally
from puzzlemill.store.manifest import SavedWords
from puzzlemill.words.forms import Forms
from puzzlemill.words.topics import Topic

VETOED = "it is in `replace`"


class _Option(NamedTuple):
    line: bytes
    checked: bool  # against today's words and promises
    own_stars: tuple[str, ...] = ()  # of the edition that it is from
    own_clued: frozenset[str] = frozenset()  # likewise


class _Position(NamedTuple):
    options: list[_Option]
    topic: Topic | None = None  # as it now is
    is_new: bool = False


@dataclass
class Filled:
    tallies: list[Tally] = field(default_factory=list)
    rejected: list[bytes] = field(default_factory=list)
    drawn: dict[int, str] = field(default_factory=dict)  # why, by number; without those added to a section's end


class PositionFiller:
    def __init__(
        self,
        pool: WorkerPool,
        words: SavedWords,
        vetoes: Vetoes,
        ruled_out: RuledOut,
        taken: Callable[[], Taken],
        clues: ClueTurns,
    ) -> None:
        self.pool, self.words, self.vetoes, self.ruled_out, self.taken = pool, words, vetoes, ruled_out, taken
        self.clues = clues
        self._placed, self._filled, self._number = set[int](), Filled(), 0

    def fill(self, parts: Sequence[Part], tallies: Sequence[Tally], drawn: Iterator[bytes], file: BinaryIO) -> Filled:
        """`drawn` has the puzzles that were just made, for the positions that had none."""
        for at, (part, tally) in enumerate(zip(parts, tallies, strict=True)):
            featured = set[str]()
            for record in self._given(part) if part.given else self._chosen(at, part, tally, drawn):
                file.write(line_of(record))
                featured.add(record["featured"])
            # Puzzles of several editions may share a featured word, and `verify` must not take that for a fault.
            if len(featured) < tally.distinct_featured:
                tally = replace(tally, featured_supply=len(featured))
            self._filled.tallies.append(tally)
        return self._filled

    def _given(self, part: Part) -> Iterator[Record]:
        for line in part.given:
            self._number += 1
            if self.vetoes.claims(self._number, [id_in(line)]) or id_in(line) in self.vetoes.ids:
                mend = "Leave it out with `pick`" if part.section.origin == "from" else "Change it in `grids`"
                raise InputError(f"replace: puzzle {self._number} was not drawn here, so it cannot be again. {mend}.")
            yield json.loads(line) | {"number": self._number}

    def _chosen(self, at: int, part: Part, tally: Tally, drawn: Iterator[bytes]) -> Iterator[Record]:
        find = self._topic_positions if part.section.promises.topics else self._positions
        for place, position in enumerate(find(part, tally, drawn)):
            self._number += 1
            section = part.section.about(position.topic) if position.topic else part.section
            record = section.label(self._choose(at, part, section, tally, place, position))
            if position.is_new and part.is_reordered:
                self._filled.drawn[self._number] = part.why
            record["number"] = self._number
            self._placed.add(int(record["id"], 16))
            yield record

    def _positions(self, part: Part, tally: Tally, drawn: Iterator[bytes]) -> Iterator[_Position]:
        current = [is_current(stored, part.section, self.words) for stored in part.stored]
        for positions in islice(zip_longest(*(stored.positions() for stored in part.stored)), part.tally.count):
            options: dict[str, _Option] = {}
            for stored, lines, is_right in zip(part.stored, positions, current, strict=True):
                for line in lines or ():
                    # A vetoed puzzle is carried from one edition to the next as it was.
                    options.setdefault(
                        id_in(line),
                        _Option(line, is_right and line is lines[-1], stored.promises.own_stars, stored.own_clued),
                    )
            yield _Position(list(options.values()))
        for line in islice(drawn, tally.count - part.tally.count):
            yield _Position([_Option(line, True)], is_new=True)

    def _topic_positions(self, part: Part, tally: Tally, drawn: Iterator[bytes]) -> Iterator[_Position]:
        positions, deck = [], part.section.deck
        current = {stored: is_current(stored, part.section, self.words) for stored in part.stored}
        for topic, editions in part.kept:
            options: dict[str, _Option] = {}
            for stored, lines in editions:
                is_right = current[stored] and topic_of(json.loads(lines[-1])).tiles == topic.tiles
                for line in lines:
                    option = _Option(line, is_right and line is lines[-1], own_clued=stored.own_clued)
                    options.setdefault(id_in(line), option)
            positions.append((topic, _Position(list(options.values()), topic)))
        for line in islice(drawn, tally.count - part.tally.count):
            made = topic_of(json.loads(line))
            topic = deck.find(made) or made
            positions.append((topic, _Position([_Option(line, True)], topic, is_new=True)))
        return (position for _, position in (in_users_order(positions, deck) if part.is_reordered else positions))

    def _choose(
        self, at: int, part: Part, section: AnySection, tally: Tally, place: int, position: _Position
    ) -> Record:
        """`section` is the part's, narrowed to the position's topic if it has one."""
        options = position.options
        claims = self.vetoes.claims(self._number, (id_in(option.line) for option in options))
        first: Record = json.loads(options[0].line)
        why, times = "", 0
        while True:
            if times < len(options):
                record, fault = self._judged(options[times], first, section)
            else:
                record, fault = self._redrawn(at, part, tally, place, first, times, position.topic), None
            claims = [veto for veto in claims if record["id"] not in veto["ids"]]
            if claims and not fault and record["id"] not in self.vetoes.ids:
                self.vetoes.tie(claims.pop(0), record["id"])
            if record["id"] in self.vetoes.ids:
                record["number"] = self._number
                self._filled.rejected.append(line_of(section.label(record)))
                why = VETOED
            elif fault:
                if why in ("", VETOED):  # an old veto is not why the puzzle that took its place must go
                    why = fault
            else:
                if times >= len(options):
                    self._filled.drawn[self._number] = why
                return record
            times += 1

    def _judged(self, option: _Option, first: Record, section: AnySection) -> tuple[Record, str | None]:
        """The puzzle as it is under today's words, and why it cannot stay, if it cannot."""
        record = without_own_clue(json.loads(option.line), option.own_clued)
        if int(record["id"], 16) in self._placed:
            return record, "its grid repeats an earlier one"
        if section.promises.hide and record["hidden"] != first["hidden"]:
            return record, "it hides other words"
        if option.checked:
            return record, None
        if record["featured"] in option.own_stars and record["featured"] not in section.promises.own_stars:
            return record, f"its star word {record['featured']} is no longer in `featured`"
        kind, solver = kind_named(section.kind), self.pool.makers.solver_with(section.promises.own_words)
        revised = kind.solved_again(record, section, solver)
        if record["featured"] in record["common"] and record["featured"] not in revised["common"]:
            return record, f"its star word {record['featured']} no longer counts"
        faults = kind.faults(revised, section.promises, solver)
        return (record, faults[0]) if faults else (revised, None)

    def _redrawn(
        self, at: int, part: Part, tally: Tally, position: int, first: Record, times: int, topic: Topic | None
    ) -> Record:
        taken, barred = self.taken(), self.ruled_out.words
        if self.ruled_out.gap_days:
            barred = Forms(word for word in chain(barred, *taken.featured) if word != first["featured"])
        ruled_out = replace(self.ruled_out, ids=taken.ids, words=barred, elsewhere=taken.around(at))
        with blaming(part.section, lambda: self._number):
            candidate = Chooser(part.section, self.pool, ruled_out, tally, taken.featured[at]).redrawn(
                first, position, times, topic
            )
        taken.add(at, candidate.id, candidate.featured)
        record: Record = json.loads(self.clues.in_turn(part.section, candidate.line))
        return record
