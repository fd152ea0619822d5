"""What a kind of puzzle must say about itself. The rest of the package knows kinds by this file and `view.py` alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic

from puzzlemill.errors import InputError
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Maker
from puzzlemill.kinds.promises import Request
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import P, Section
from puzzlemill.kinds.view import View, Wording
from puzzlemill.problems import Warn


class Kind(ABC, Generic[P]):
    name: str
    promises: type[P]
    rations_featured = False  # whether each featured word has its turn before any comes again
    has_blank_tiles = False  # which some formats cannot hold
    has_straight_words = False  # on single letters, so that a bare Q will do, and a blocked word inside is harmless
    open_ended = False  # whether every word on the grid is an answer, or only the hidden ones
    draft_faults: tuple[str, ...] = ()  # a name for each count in `Cost.first_faults`

    @abstractmethod
    def plan(self, request: Request, solver: Solver, warn: Warn) -> P:
        """The promises that meet a request. Raises InputError, before any search, where no grid could keep them."""

    def check_topic(self, section: Section[P], solver: Solver, warn: Warn) -> None:
        """Raise InputError, before any search, if no puzzle could be made of `section.topic`, which is the user's."""
        return

    @abstractmethod
    def maker(self, section: Section[P], solver: Solver) -> Maker[P]:
        """Made once for a section in each process, or once for a puzzle if it is `about` a topic."""

    @abstractmethod
    def faults(self, record: Record, promises: P, solver: Solver) -> list[str]:
        """All that is wrong with a record, found without the maker's code."""

    @abstractmethod
    def view(self, record: Record, section: Section[P], wording: Wording) -> View:
        """The puzzle as its solver meets it, and its answer."""

    def remarks(self, section: Section[P], records: Iterable[Record]) -> Iterator[str]:
        """Warnings about a finished section as a whole."""
        return iter(())

    def solved_again(self, record: Record, section: Section[P], solver: Solver) -> Record:
        """The same puzzle under other words. `faults` then says whether it can stay."""
        found, revised = solver.solve(record["grid"]), record.copy()
        revised["common"], revised["bonus"], revised["common_score"] = found.common, found.bonus, found.common_score
        return revised

    def for_own_grid(self, rows: list[list[str | None]], request: Request, solver: Solver) -> tuple[P, Record]:
        """A puzzle on a grid that the user typed."""
        raise InputError(f"cannot be a {self.name} puzzle, which is made from its solution. Take out `kind`.")

    def with_later_fields(self, stored: Record) -> Record:
        """A record of any release, with the fields that records have gained since."""
        completed = stored.copy()
        completed.setdefault("kind", self.name)
        completed.setdefault("featured_clue", None)
        return completed
