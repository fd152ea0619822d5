"""The word search, as the rest of the package meets it."""

from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.search import plan, verify, view
from puzzlemill.kinds.search.maker import SearchMaker
from puzzlemill.kinds.search.promises import SearchPromises
from puzzlemill.kinds.section import Section


class Search(Kind[SearchPromises]):
    name = "search"
    promises = SearchPromises
    has_straight_words = True

    remarks = staticmethod(plan.remarks)
    check_topic = staticmethod(plan.check_topic)
    plan = staticmethod(plan.plan)
    maker = staticmethod(SearchMaker)
    faults = staticmethod(verify.faults)
    view = staticmethod(view.view)

    def solved_again(self, record: Record, section: Section[SearchPromises], solver: Solver) -> Record:
        """Only the listed words count, whatever the word list is."""
        return record


KIND = Search()
