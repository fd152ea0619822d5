"""The keys under a section's `rules`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, field_validator

from puzzlemill.errors import clipped
from puzzlemill.grids.grid import QMode
from puzzlemill.keys.group import Settings, joined_by, key
from puzzlemill.keys.values import Text, one_of
from puzzlemill.kinds.registry import KINDS, settings_of
from puzzlemill.words.spelling import spell


def _letters(value: Any) -> Any:
    return "".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value


@joined_by(settings_of(kind).own_rules for kind in KINDS)
class RuleSettings(Settings):
    rare_letters: Annotated[Text, BeforeValidator(_letters)] = key(
        "auto",
        "Rare letters",
        "The letters to ration. Automatic is JQXZ in English, and elsewhere those under 0.5% of the list.",
        choices={"auto": "Automatic", "none": "None"},
    )
    max_rare: int = key(2, "Most rare letters", "The most rare tiles on a grid.", ge=0, le=64)
    q: Annotated[QMode, one_of(QMode, qu="tile")] = key(
        "tile", "The letter Q", "How a Q gets its U.", choices={"tile": "One Qu tile", "adjacent": "A U beside each Q"}
    )
    every_tile_used: bool = key(True, "Use every tile", "Every tile is in some common word.")

    @field_validator("rare_letters")
    @classmethod
    def _only_letters(cls, letters: str) -> str:
        if letters and not spell(letters, "keep").isalpha():
            raise ValueError(f"'{clipped(letters)}' should be auto, or letters such as JQXZ")
        return {"auto": "auto", "none": ""}.get(letters.lower(), letters)
