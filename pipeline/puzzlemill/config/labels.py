"""The fixed words of a book, which a config can put into another language."""

import re
from typing import Annotated

from pydantic import Field

from puzzlemill.config.fields import Line, Settings


class Labels(Settings):
    puzzle: Line = "Puzzle {number}"
    puzzles: Line = "Puzzles"
    puzzle_range: Line = "Puzzles {first} to {last}"
    easy: Line = "Easy"
    medium: Line = "Medium"
    hard: Line = "Hard"
    letters: Line = "Letters"
    words: Line = "Words"
    all: Line = "All"
    points: Line = "Points"
    featured: Line = "Star word"
    targets: Line = "Score targets"
    good: Line = "Good"
    great: Line = "Great"
    expert: Line = "Expert"
    find_theme: Line = "Find {count} {theme}"
    theme_words: Line = "{theme} words"
    find_words: Line = "Find these words"
    clues: Line = "Solve the clues, then find the words"
    answer_page: Line = "Answer on page {page}"
    puzzle_page: Line = "page {page}"
    answers: Line = "Answers"
    answers_note: Line = (
        "Follow a grey line from its ringed tile. The words that the page hinted at or asked for are in bold."
    )
    totals: Line = "{words} words, {points} points"
    bonus: Line = "Bonus words"
    continued: Line = "{title}, continued"
    how_to_play: Line = "How to play"
    example_word: Annotated[Line, Field(min_length=2, max_length=9)] = "PLANET"
    example_letters: Line = "SOW"
    example: Line = "Start at the ringed tile and follow the line to spell {word}."
    scoring: Line = "Scoring"
    scoring_note: Line = (
        "Each page counts its everyday words by length, and gives three scores to aim for. "
        "Rarer words are a bonus, and no target needs them. The blanks are a clue to the grid's star word."
    )
    qu_note: Line = "The Qu tile counts as two letters."
    contents: Line = "Contents"
    introduction: Line = "Introduction"
    notes: Line = "Notes"
    name: Line = "Name"
    date: Line = "Date"
    brief_rules: Line = (
        "Spell words of {min_length} or more letters by joining tiles that touch, even at a corner. "
        "Use each tile only once in a word. "
        "Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and longer words 11."
    )
    score_log: Line = "Your scores"
    teacher_key: Line = "Teacher's key"
    made_with: Line = "Every puzzle and answer was checked by puzzlemill."
    scowl_credit: Line = (
        "The words are from SCOWL (Spell Checker Oriented Word Lists), copyright 2000-2011 by Kevin Atkinson "
        "and the others named in its notice, and used with the permission that it gives."
    )
    list_credit: Line = "The words are from the list {name}."
    cover_count: Line = "{count} puzzles with answers"
    large_print: Line = "Large print"


def filled(label: str, **values: object) -> str:
    """Put values into a label's {blanks}. Unlike str.format, any other braces are left as they were typed."""
    return re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), label)
