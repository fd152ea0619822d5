"""What a config can say about a rebuild."""

from typing import Annotated

from pydantic import AfterValidator

from puzzlemill.grids.shape import Size
from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import Text
from puzzlemill.kinds.settings import KindSettings


def _nine_letters(text: str) -> str:
    letters = text.upper()
    if not (letters.isalpha() and len(set(letters)) == len(letters) == 9):
        raise ValueError("should be nine different letters, of which the first six spell a word, as in PLANETSOW")
    return text


class RebuildKeys(Settings):
    tougher: bool = later_key(
        False,
        "Tougher puzzles",
        "A medium or hard puzzle makes the solver look ahead again and again, where otherwise once may do.",
        see="rebuild.md#levels",
    )


class RebuildLabels(Settings):
    rebuild: Text = key("Rebuild", "Name of a rebuild", "What the pages call this kind of puzzle.")
    rebuild_rules: Text = key(
        "Put the letters back, one to a tile, so that every listed word can be traced by moving from tile to "
        "touching tile: across, up, down or diagonally. No letter is on the grid twice. There is one solution, "
        "and you never need to guess.\n"
        "Letters that are side by side in a word are neighbours, and must touch. Look for a letter with only one "
        "free tile that touches all its placed neighbours, or a tile where only one letter can go.",
        "Rules of a rebuild",
        "The full rules, under How to play.",
    )
    rebuild_medium_rules: Text = key(
        "In a medium puzzle, look ahead too. A letter needs a free tile beside it for each neighbour still to be "
        "placed, and must touch a tile where that neighbour can go.",
        "Advice for medium rebuilds",
        "Follows the rules, for medium and hard puzzles.",
    )
    rebuild_hard_rules: Text = key(
        "In a hard one, pencil in where each letter can go. Cross off a mark that touches no mark of one of its "
        "neighbours. If two letters have only the same two tiles, cross the others off those tiles.",
        "Advice for hard rebuilds",
        "Comes last in the rules, for hard puzzles.",
    )
    rebuild_brief_rules: Text = key(
        "Put each letter on an empty tile, so that every word can be traced through tiles that touch, even at a "
        "corner. Start with a letter that must touch tiles already placed. You never need to guess.",
        "Short rules of a rebuild",
        "The rules where there is little room.",
    )
    rebuild_example_letters: Annotated[Text, AfterValidator(_nine_letters)] = key(
        "PLANETSOW", "Letters of the rebuild example", "Nine different letters, of which the first six spell a word."
    )
    rebuild_example: Text = key(
        "The word is {word}, and the letters to place are {letters}.",
        "Caption of the rebuild example",
        "Opens the worked example.",
    )
    rebuild_letters: Text = key(
        "Letters to place", "Letters to place", "Heads the letters that are missing from the grid."
    )
    rebuild_reminder: Text = later_key(
        "Letters that are side by side in a word must touch on the grid.",
        "Reminder of a rebuild's rule",
        "One line, over each grid in a book.",
    )
    rebuild_touching: Text = later_key(
        "Note which letters each must touch", "Heading for notes", "Over the letters to place, if each has a line."
    )
    rebuild_words: Text = key("Words to trace", "Words to trace", "Heads the words that the grid must spell.")
    step_cell: Text = key("row {row}, column {column}", "A tile's position", "Names a tile in a worked answer.")
    step_and: Text = key("{others} and {last}", "A list with and", "Joins the last item to a list.")
    step_or: Text = key("{others} or {last}", "A list with or", "Joins the last choice to a list.")
    step_only_cell: Text = key(
        "{letter} must touch {placed}, so it goes in {cell}.",
        "Step: one tile fits",
        "A letter has only one tile that touches its neighbours.",
    )
    step_only_letter: Text = key(
        "Only {letter} can go in {cell}.", "Step: one letter fits", "A tile can take only one letter."
    )
    step_touches: Text = key(
        "{letter} must touch {placed}. {step}",
        "Step: must touch",
        "Goes before another step, to name the letter's placed neighbours.",
    )
    step_room: Text = key(
        "{letter} needs room beside it for {waiting}, so it goes in {cell}.",
        "Step: needs room",
        "A letter needs free tiles beside it.",
    )
    step_reach: Text = key(
        "{letter} must have {waiting} beside it, and only {cell} allows that.",
        "Step: within reach",
        "A letter must touch tiles where its neighbours can go.",
    )
    step_no_rival: Text = key(
        "Only {letter} could touch all its neighbours from {cell}, so it goes there.",
        "Step: no other letter",
        "No other letter could touch its neighbours from a tile.",
    )
    step_chain: Text = key(
        "{letter} could not touch {other} from {cells}, so cross {letter} off there.",
        "Step: cross off a mark",
        "A pencil mark touches no mark of a neighbour.",
    )
    step_pair: Text = key(
        "{pair} can go only in {cells}, so cross the other letters off there.",
        "Step: a pair",
        "Two letters share the same two tiles.",
    )
    step_last_mark: Text = key(
        "The only tile left for {letter} is {cell}.", "Step: last tile", "A letter has one pencil mark left."
    )
    step_last_letter: Text = key(
        "The only letter left for {cell} is {letter}.", "Step: last letter", "A tile has one pencil mark left."
    )


SETTINGS = KindSettings(
    title="Rebuild",
    description="Put the letters back on the grid, so that every listed word can be traced.",
    sides=range(3, 6),
    size_rule="a rebuild is 3x3 to 5x5, as no letter is on it twice",
    default_size=Size(4, 4),
    shared_keys=frozenset({"size", "difficulty", "topics", "theme"}),
    own_keys=RebuildKeys,
    labels=RebuildLabels,
    labels_after={"rebuild": "score_log"},
)
