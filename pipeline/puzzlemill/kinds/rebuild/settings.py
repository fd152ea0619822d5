"""What a config can say about a rebuild."""

from typing import Annotated

from pydantic import AfterValidator

from puzzlemill.grids.shape import Size
from puzzlemill.keys.group import Settings
from puzzlemill.keys.values import Text
from puzzlemill.kinds.settings import KindSettings


def _nine_letters(text: str) -> str:
    letters = text.upper()
    if not (letters.isalpha() and len(set(letters)) == len(letters) == 9):
        raise ValueError("should be nine different letters, of which the first six spell a word, as in PLANETSOW")
    return text


class RebuildLabels(Settings):
    rebuild: Text = "Rebuild"
    rebuild_rules: Text = (
        "Put the letters back, one to a tile, so that every listed word can be traced by moving from tile to "
        "touching tile: across, up, down or diagonally. No letter is on the grid twice. There is one solution, "
        "and you never need to guess.\n"
        "Letters that are side by side in a word are neighbours, and must touch. Look for a letter with only one "
        "free tile that touches all its placed neighbours, or a tile where only one letter can go."
    )
    rebuild_medium_rules: Text = (
        "In a medium puzzle, look ahead too. A letter needs a free tile beside it for each neighbour still to be "
        "placed, and must touch a tile where that neighbour can go."
    )
    rebuild_hard_rules: Text = (
        "In a hard one, pencil in where each letter can go. Cross off a mark that touches no mark of one of its "
        "neighbours. If two letters have only the same two tiles, cross the others off those tiles."
    )
    rebuild_brief_rules: Text = (
        "Put each letter on an empty tile, so that every word can be traced through tiles that touch, even at a "
        "corner. Start with a letter that must touch tiles already placed. You never need to guess."
    )
    rebuild_example_letters: Annotated[Text, AfterValidator(_nine_letters)] = "PLANETSOW"
    rebuild_example: Text = "The word is {word}, and the letters to place are {letters}."
    rebuild_letters: Text = "Letters to place"
    rebuild_words: Text = "Words to trace"
    step_cell: Text = "row {row}, column {column}"
    step_and: Text = "{others} and {last}"
    step_or: Text = "{others} or {last}"
    step_only_cell: Text = "{letter} must touch {placed}, so it goes in {cell}."
    step_only_letter: Text = "Only {letter} can go in {cell}."
    step_touches: Text = "{letter} must touch {placed}. {step}"
    step_room: Text = "{letter} needs room beside it for {waiting}, so it goes in {cell}."
    step_reach: Text = "{letter} must have {waiting} beside it, and only {cell} allows that."
    step_no_rival: Text = "Only {letter} could touch all its neighbours from {cell}, so it goes there."
    step_chain: Text = "{letter} could not touch {other} from {cells}, so cross {letter} off there."
    step_pair: Text = "{pair} can go only in {cells}, so cross the other letters off there."
    step_last_mark: Text = "The only tile left for {letter} is {cell}."
    step_last_letter: Text = "The only letter left for {cell} is {letter}."


SETTINGS = KindSettings(
    title="Rebuild",
    description="Put the letters back on the grid, so that every listed word can be traced.",
    sides=range(3, 6),
    size_rule="a rebuild is 3x3 to 5x5, as no letter is on it twice",
    default_size=Size(4, 4),
    shared_keys=frozenset({"size", "difficulty"}),
    labels=RebuildLabels,
    labels_after={"rebuild": "score_log"},
)
