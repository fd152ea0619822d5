"""Hunt, as the rest of the package meets it."""

from puzzlemill.kinds.hunt import plan, record, verify, view
from puzzlemill.kinds.hunt.maker import HuntMaker
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.hunt.validate import FAULTS
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.record import Record


class Hunt(Kind[HuntPromises]):
    name = "hunt"
    promises = HuntPromises
    rations_featured = open_ended = True
    draft_faults = FAULTS

    remarks = staticmethod(plan.remarks)
    check_topic = staticmethod(plan.check_topic)
    plan = staticmethod(plan.plan)
    maker = staticmethod(HuntMaker)
    faults = staticmethod(verify.faults)
    solved_again = staticmethod(record.solved_again)
    for_own_grid = staticmethod(record.for_own_grid)
    view = staticmethod(view.view)

    def with_later_fields(self, stored: Record) -> Record:
        completed = super().with_later_fields(stored)
        completed.setdefault("targets", record.targets(stored["common_score"]))
        return completed


KIND = Hunt()
