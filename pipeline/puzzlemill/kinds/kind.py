"""What a kind of puzzle must say about itself. The rest of the package knows kinds by this file and `view.py` alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.shape import Rows
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Maker
from puzzlemill.kinds.promises import Request
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.section import P, Section
from puzzlemill.kinds.view import View, Wording

Warn = Callable[[str], None]


class Kind(ABC, Generic[P]):
    name: str
    promises: type[P]
    rations_featured = False  # whether each featured word has its turn before any comes again
    draft_faults: tuple[str, ...] = ()  # a name for each count in `Cost.first_faults`

    @abstractmethod
    def plan(self, request: Request, solver: Solver, warn: Warn) -> P:
        """The promises that meet a request. Raises InputError, before any search, where no grid could keep them."""

    @abstractmethod
    def maker(self, section: Section[P], solver: Solver) -> Maker:
        """Made once for a section in each process."""

    @abstractmethod
    def faults(self, record: Record, promises: P, solver: Solver) -> list[str]:
        """All that is wrong with a record, found without the maker's code."""

    @abstractmethod
    def view(self, record: Record, section: Section[P], wording: Wording) -> View:
        """The puzzle as its solver meets it, and its answer."""

    def puzzle_id(self, rows: Rows) -> str:
        """The same for every turn and reflection, and another for another kind on the same letters."""
        return grid_id(rows, f"{self.name}:")
