"""The fixed words of a book, which a config can put into another language."""

from typing import Annotated

from pydantic import Field

from puzzlemill.config.fields import Settings, Text
from puzzlemill.words.credit import SCOWL


class Labels(Settings):
    puzzle: Text = "Puzzle {number}"
    puzzles: Text = "Puzzles"
    puzzle_range: Text = "Puzzles {first} to {last}"
    easy: Text = "Easy"
    medium: Text = "Medium"
    hard: Text = "Hard"
    letters: Text = "Letters"
    words: Text = "Words"
    all: Text = "All"
    points: Text = "Points"
    featured: Text = "Star word"
    targets: Text = "Score targets"
    good: Text = "Good"
    great: Text = "Great"
    expert: Text = "Expert"
    find_theme: Text = "Find {count} {theme}"
    find_one: Text = "Find one of the {theme}"
    theme: Text = "theme"
    theme_words: Text = "{theme} words"
    find_words: Text = "Find these words"
    clues: Text = "Solve the clues, then find the words"
    answer_page: Text = "Answer on page {page}"
    puzzle_page: Text = "page {page}"
    answers: Text = "Answers"
    answers_note: Text = (
        "Follow a grey line from its ringed tile. The words that the page hinted at or asked for are in bold."
    )
    totals: Text = "{words} words, {points} points"
    bonus: Text = "Bonus words"
    continued: Text = "{title}, continued"
    how_to_play: Text = "How to play"
    how_to_play_kind: Text = "How to play: {kind}"
    hunt: Text = "Word hunt"
    example_word: Annotated[Text, Field(min_length=2, max_length=9)] = "PLANET"
    example_letters: Text = "SOW"
    example: Text = "Start at the ringed tile and follow the line to spell {word}."
    scoring: Text = "Scoring"
    scoring_note: Text = (
        "Each page counts its everyday words by length, and gives three scores to aim for. "
        "Rarer words are a bonus, and no target needs them. Each grid also has a long star word to discover."
    )
    qu_note: Text = "The Qu tile counts as two letters."
    contents: Text = "Contents"
    introduction: Text = "Introduction"
    notes: Text = "Notes"
    time_log: Text = "Your times"
    name: Text = "Name"
    date: Text = "Date"
    brief_rules: Text = (
        "Spell words of {min_length} or more letters by joining tiles that touch, even at a corner. "
        "Use each tile only once in a word. "
        "Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and longer words 11."
    )
    score_log: Text = "Your scores"
    teacher_key: Text = "Teacher's key"
    made_with: Text = "Every puzzle and answer was checked by puzzlemill."
    scowl_credit: Text = SCOWL
    list_credit: Text = "The words are from the list {name}."
    cover_count: Text = "{count} puzzles with answers"
    large_print: Text = "Large print"
    volume: Text = "Volume {number}"
