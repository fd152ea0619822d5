"""Making candidates. A kind says what to try and how; `runs/` shares the work out and turns repeats away."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from puzzlemill.errors import CheckError
from puzzlemill.kinds.record import Record, line_of
from puzzlemill.kinds.section import P, Section, Tally
from puzzlemill.words.forms import Forms
from puzzlemill.words.topics import Topic


class Task(NamedTuple):
    """With its section, all that decides a candidate."""

    number: int  # seeds its random numbers
    featured: str = ""
    share: Any = None  # its part of the `hide` words, in whatever form the kind likes
    patient: bool = True  # whether it is worth a long search, and counts against the section if it fails
    next_index: int | None = None  # where the section goes on from after it
    may_repeat: bool = False  # every featured word has had its turn, so its own may come again
    topic: Topic | None = None
    stale: tuple[str, ...] = ()  # those of the topic's words that have been featured, the least recent first
    insists: bool = False  # no other topic will do, so a plainer puzzle is better than none


class Avoid(NamedTuple):
    """Featured words that a section should not have."""

    barred: Forms  # by the archive, or by a feed's gap
    elsewhere: Forms  # in the run's other sections; they wait until every other word has had its turn
    endless: bool  # whether a word may then come again


class Cost(NamedTuple):
    attempts: int = 1
    moves: int = 0
    first_faults: Sequence[int] = ()  # how often a first draft broke each of the kind's `draft_faults`


class Candidate(NamedTuple):
    """A verified puzzle, not yet numbered. Its line is written in the worker, to spare the main process."""

    line: bytes
    id: str
    featured: str
    cost: Cost
    topic: Topic | None = None  # which whoever dealt it fills in

    @classmethod
    def of(cls, record: Record, cost: Cost) -> "Candidate":
        return cls(line_of(record), record["id"], record["featured"], cost)


class Miss(NamedTuple):
    """A search that spent its budget."""

    reason: str
    distance: int  # from keeping the promises; the nearest miss is the one reported
    cost: Cost


def require_no_faults(faults: Sequence[str]) -> None:
    """For what a kind's own check says of a grid that its maker has finished."""
    if faults:
        raise CheckError(f"A finished grid failed verification, which is a bug: {'; '.join(faults)}.")


def redraw_numbers(slot: int, times: int) -> Iterator[int]:
    """Task numbers that are one slot's own, so that drawing it again disturbs no other."""
    return itertools.count(times << 60 | slot << 30)


class Maker(ABC, Generic[P]):
    """Only `make` is needed. By default tasks are just numbered, and a featured word may come any number of times."""

    section: Section[P]

    @abstractmethod
    def make(self, task: Task) -> Candidate | Miss:
        """A pure function of the section and the task."""

    def make_all(self, tasks: Sequence[Task]) -> list[Candidate | Miss]:
        """Call `make` for each task, in order. A kind may override this with a quicker way to the same outcomes."""
        return [self.make(task) for task in tasks]

    def featured_supply(self) -> Sequence[str]:
        """The words that can be featured, for a kind that `rations_featured`."""
        return ()

    def tasks(self, start: int, avoid: Avoid) -> Iterator[Task]:
        """From this index on."""
        return (Task(index, next_index=index + 1) for index in itertools.count(start))

    def packings(self) -> Iterator[Sequence[Any]]:
        """Ways to share the `hide` words among grids, the best first. Each has a share for each grid."""
        return iter(())

    def hiding_tasks(self, share: Any, tally: Tally, avoid: Avoid) -> Iterator[Task]:
        """Tries at one grid of a packing. They are numbered below zero, apart from the section's other tasks."""
        return (Task(number, share=share) for number in itertools.count(-tally.candidates - 1, -1))

    def redraw_tasks(
        self, record: Record, slot: int, times: int, tally: Tally, avoid: Avoid, used: Forms
    ) -> Iterator[Task]:
        """Tries at a puzzle to take this one's place, hiding the same `hide` words."""
        share = tuple(record["hidden"]) if self.section.promises.hide else None
        return (Task(number, share=share) for number in redraw_numbers(slot, times))
