"""The size of a newspaper's slot, in the unit that its editor works in."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, SerializationInfo

from puzzlemill import limits
from puzzlemill.config.fields import sides_of
from puzzlemill.keys.values import takes, text_of

_POINTS = {"": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_STEPS = {"": 0.25, "mm": 5, "cm": 0.5}


@dataclass(frozen=True)
class Slot:
    width: float
    height: float
    unit: str = ""  # inches

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g}{self.unit}"

    @property
    def points(self) -> tuple[float, float]:
        return self.width * _POINTS[self.unit], self.height * _POINTS[self.unit]

    @property
    def step(self) -> float:
        """The round amount, in its unit, that a message adds when it advises a larger slot."""
        return _STEPS[self.unit]


def _slot(value: Any) -> Slot:
    example = "3.5x5, width x height in inches, or 90x125mm"
    metric = re.search("mm|cm", text_of(value, f"like {example}").lower())
    unit = metric[0] if metric else ""
    slot = Slot(*sides_of(value, example, f"(?:{unit})?" if unit else r'(?:in\.?|inch|inches|["”″])?'), unit)
    if not all(0 < side <= limits.SLOT_INCHES * 72 for side in slot.points):
        raise ValueError(
            f"each side should be above 0 and at most {limits.SLOT_INCHES} inches; write millimetres as 90x125mm"
        )
    return slot


def _dumped(slot: Slot, info: SerializationInfo) -> str:
    """`str` rounds to six digits, and a config can give eight."""
    return f"{slot.width:.8g}x{slot.height:.8g}{slot.unit}" if info.round_trip else str(slot)


SlotSize = Annotated[Slot, PlainValidator(_slot), PlainSerializer(_dumped), takes("width x height", "size")]
