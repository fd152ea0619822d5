"""Trails, as the rest of the package meets it."""

from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.trails import plan, verify, view
from puzzlemill.kinds.trails.maker import TrailsMaker
from puzzlemill.kinds.trails.promises import TrailsPromises


class Trails(Kind[TrailsPromises]):
    name = "trails"
    promises = TrailsPromises

    check_topic = staticmethod(plan.check_topic)
    plan = staticmethod(plan.plan)
    maker = staticmethod(TrailsMaker)
    faults = staticmethod(verify.faults)
    view = staticmethod(view.view)


KIND = Trails()
