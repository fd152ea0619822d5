"""The game's choices, kept apart so that a config can name them without loading the solver."""

from typing import Literal

Variant = Literal["ghost", "superghost"]
SheetKind = Literal["fewest", "easiest", "everyday"]
Player = Literal["first", "second"]
