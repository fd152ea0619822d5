from typing import Annotated, Literal

from puzzlemill.grids.shape import Size
from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import Text, one_of
from puzzlemill.kinds.settings import KindSettings

Turn = Literal["clockwise", "anticlockwise"]


class RingKeys(Settings):
    ending: Text = later_key("Y", "Ending", "The letters that each word ends with.")


class RingRules(Settings):
    turn: Annotated[Turn, one_of(Turn)] = later_key(
        "clockwise",
        "Turn",
        "The way round that the word reads.",
        choices={"clockwise": "Right", "anticlockwise": "Left"},
    )


class RingLabels(Settings):
    ring_question: Text = key("What goes round?", "Question", "Asks for the ring's word.")


SETTINGS = KindSettings(
    title="Ring",
    description="Read one word round a ring of tiles.",
    sides=range(3, 4),
    size_rule="a ring is 3x3",
    default_size=Size(3, 3),
    shared_keys=frozenset({"size", "difficulty"}),
    own_keys=RingKeys,
    own_rules=RingRules,
    labels=RingLabels,
)
