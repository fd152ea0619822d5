"""What a config can say about a hunt."""

from typing import Annotated

from pydantic import Field

from puzzlemill.grids.shape import SIDES, Size
from puzzlemill.keys.group import Settings
from puzzlemill.keys.values import Text
from puzzlemill.kinds.settings import KindSettings


class HuntLabels(Settings):
    plain_rules: Text = "Join letters that touch, even at a corner, using each only once in a word."
    hunt: Text = "Word hunt"
    example_word: Annotated[Text, Field(min_length=2, max_length=9)] = "PLANET"
    example_letters: Text = "SOW"
    example: Text = "Start at the ringed tile and follow the line to spell {word}."
    brief_rules: Text = (
        "Spell words of {min_length} or more letters by joining tiles that touch, even at a corner. "
        "Use each tile only once in a word. "
        "Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and longer words 11."
    )


SETTINGS = KindSettings(
    title="Word hunt",
    description="Find as many words as you can in a grid of letters, and a long star word with a clue.",
    sides=SIDES,
    size_rule="a hunt is 3x3 to 8x8",
    default_size=Size(4, 4),
    shared_keys=frozenset(
        {"size", "shape", "difficulty", "common_words", "common_score", "featured_length", "featured", "grids"}
        | {"hide", "groups", "versions", "hints", "theme", "theme_name", "theme_words"}
    ),
    shared_rules=frozenset({"rare_letters", "max_rare", "q", "every_tile_used"}),
    labels=HuntLabels,
    labels_after={"plain_rules": "grid_word", "hunt": "how_to_play_kind", "brief_rules": "more_words"},
)
