"""Rebuild, as the rest of the package meets it."""

from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.rebuild import plan, verify, view
from puzzlemill.kinds.rebuild.maker import RebuildMaker
from puzzlemill.kinds.rebuild.promises import NAME, RebuildPromises


class Rebuild(Kind[RebuildPromises]):
    name = NAME
    promises = RebuildPromises
    has_blank_tiles = True

    check_topic = staticmethod(plan.check_topic)
    plan = staticmethod(plan.plan)
    maker = staticmethod(RebuildMaker)
    faults = staticmethod(verify.faults)
    view = staticmethod(view.view)


KIND = Rebuild()
