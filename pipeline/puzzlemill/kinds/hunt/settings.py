"""What a config can say about a hunt."""

from typing import Annotated

from pydantic import Field

from puzzlemill.grids.shape import SIDES, Size
from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import Prose, Text
from puzzlemill.kinds.settings import KindSettings


class HuntLabels(Settings):
    plain_rules: Text = key(
        "Join letters that touch, even at a corner, using each only once in a word.",
        "Short rules, with no score",
        "A hunt's rules on a sheet without points.",
    )
    hunt: Text = key("Word hunt", "Name of a hunt", "What the pages call this kind of puzzle.")
    hunt_rules: Prose = later_key(
        "Find as many words as you can in each grid. Start on any tile, then move to a tile that touches it: "
        "across, up, down or diagonally. You may change direction at every step.\n"
        "Use each tile only once in a word. A word needs at least {min_length} letters, and counts once, "
        "however many ways you can trace it.",
        "Rules of a hunt",
        "The full rules, under How to play.",
    )
    hunt_asked_rules: Prose = later_key(
        "Where a page asks for certain words, such as those of its theme, find those first. Their blanks show how "
        "each begins and how long it is, unless they have a list or clues instead. Find them all and the puzzle is "
        "solved. The grid’s other words are there for when you want more.",
        "Rules for a hunt's own words",
        "Follows the full rules, in a book whose hunts ask for a theme's words or yours.",
    )
    target_points: Text = later_key("{count} points", "A target's points", "A score to aim for, with its unit.")
    example_word: Annotated[Text, Field(min_length=2, max_length=9)] = key(
        "PLANET", "Example's word", "The word that a hunt's worked example traces, of two to nine letters."
    )
    example_letters: Text = key("SOW", "Example's other letters", "Fill the rest of the example's nine tiles.")
    example: Text = key(
        "Start at the ringed tile and follow the line to spell {word}.",
        "Example's caption",
        "Explains a hunt's worked example.",
    )
    brief_rules: Text = key(
        "Spell words of {min_length} or more letters by joining tiles that touch, even at a corner. "
        "Use each tile only once in a word. "
        "Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and longer words 11.",
        "Short rules",
        "A hunt's rules and points, where there is little room.",
    )


SETTINGS = KindSettings(
    title="Word hunt",
    description="Find as many words as you can in a grid of letters, and a long star word with a clue.",
    sides=SIDES,
    size_rule="a hunt is 3x3 to 8x8",
    default_size=Size(4, 4),
    shared_keys=frozenset(
        {"size", "shape", "difficulty", "common_words", "common_score", "featured_length", "featured", "grids"}
        | {"hide", "groups", "versions", "levels", "hints", "topics", "theme", "theme_name", "theme_words"}
    ),
    shared_rules=frozenset({"rare_letters", "max_rare", "q", "every_tile_used"}),
    labels=HuntLabels,
    labels_after={"plain_rules": "grid_word", "hunt": "how_to_play_kind", "brief_rules": "more_words"},
)
