"""A range of whole numbers in a config, written as `min` and `max` or as text."""

import re
from typing import Annotated, Any

from pydantic import model_validator

from puzzlemill.keys.group import KeyFault, Settings, key
from puzzlemill.keys.values import WHOLE
from puzzlemill.kinds.promises import UNBOUNDED, Band

RANGE = r"(\d+)\s*(?:-|–|to)\s*(\d+)"  # as in 40-60


class Range(Settings):
    min: Annotated[int, WHOLE] = key(0, "At least", "The least allowed.", ge=0, le=UNBOUNDED)
    max: Annotated[int | None, WHOLE] = key(None, "At most", "The most allowed.", ge=0, le=UNBOUNDED)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        found = re.fullmatch(RANGE, value) if isinstance(value, str) else None
        return {"min": found[1], "max": found[2]} if found else value

    @model_validator(mode="after")
    def _in_order(self) -> "Range":
        if self.max is not None and self.min > self.max:
            raise KeyFault(f"min {self.min} is more than max {self.max}; swap them", "min")
        return self

    @property
    def band(self) -> Band:
        return Band(self.min, UNBOUNDED if self.max is None else self.max)
