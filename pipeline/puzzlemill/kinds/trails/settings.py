"""What a config can say about trails."""

from typing import Annotated

from pydantic import Field

from puzzlemill.grids.shape import Size
from puzzlemill.keys.group import Settings
from puzzlemill.keys.values import Text
from puzzlemill.kinds.settings import KindSettings


class TrailsLabels(Settings):
    trails: Text = "Trails"
    trails_rules: Text = (
        "Find the words that fill the grid. Spell each one by moving from tile to touching tile: "
        "across, up, down or diagonally. Draw a line through it as you go.\n"
        "Every tile belongs to exactly one word, and lines never cross. "
        "One word touches two opposite sides of the grid. There is only one solution."
    )
    trails_brief_rules: Text = (
        "Spell each word by joining tiles that touch, even at a corner. "
        "Every tile belongs to exactly one word, and lines never cross."
    )
    trails_example_spanning: Annotated[Text, Field(min_length=5, max_length=5)] = "PLUTO"
    trails_example_other: Annotated[Text, Field(min_length=4, max_length=4)] = "MARS"
    trails_example: Text = "{spanning} and {other} use every tile once. {spanning} touches the left and right sides."
    trails_find: Text = "Find {count} words"
    trails_find_one: Text = "Find one word"
    trails_span: Text = "A word of {length} letters touches two opposite sides."


SETTINGS = KindSettings(
    title="Trails",
    description="Find a theme's words, which between them use every tile exactly once.",
    sides=range(4, 9),
    size_rule="trails are 4x4 to 8x8",
    default_size=Size(8, 6),
    shared_keys=frozenset(
        {"size", "shape", "difficulty", "theme", "theme_name", "hide", "groups", "versions", "hints"}
    ),
    labels=TrailsLabels,
    labels_after={"trails": "qu_note"},
)
