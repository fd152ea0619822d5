"""The fixed words of a book, which a config can put into another language."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from puzzlemill.config.site_labels import SiteLabels
from puzzlemill.keys.values import Text, listed, schema, text_of
from puzzlemill.words.credit import SCOWL

_NAMES = schema("names", ["string", "array"])


def _nine_letters(text: str) -> str:
    letters = text.upper()
    if not (letters.isalpha() and len(set(letters)) == len(letters) == 9):
        raise ValueError("should be nine different letters, of which the first six spell a word, as in PLANETSOW")
    return text


def _names(count: int) -> BeforeValidator:
    def check(value: Any) -> str:
        names = [text_of(name) for name in listed(value) or ()]
        if len(names) != count or any("," in name for name in names):
            raise ValueError(f"should be {count} names with commas between, and has {len(names)}")
        return ", ".join(names)

    return BeforeValidator(check)


class Labels(SiteLabels):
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
    among_all: Text = "{ask} among all {count}"
    find_one: Text = "Find one of the {theme}"
    theme: Text = "theme"
    theme_words: Text = "{theme} words"
    find_words: Text = "Find these words"
    clues: Text = "Solve the clues, then find the words"
    jumbles: Text = "Unscramble the letters, then find the words"
    jumble: Text = "Unscramble {letters}"
    grid_words: Text = "{count} words"
    grid_word: Text = "1 word"
    plain_rules: Text = "Join letters that touch, even at a corner, using each only once in a word."
    plain_example: Annotated[Text, Field(min_length=4, max_length=4)] = "frog"
    answer_page: Text = "Answer on page {page}"
    puzzle_page: Text = "page {page}"
    hint_page: Text = "Hint on page {page}"
    your_score: Text = "Your score"
    your_words: Text = "Words for puzzle {number}"
    belongs_to: Text = "This book belongs to"
    hints: Text = "Hints"
    hint_star: Text = "The star word starts in row {row}, column {column}."
    hint_word: Text = "A word of {length} letters starts in row {row}, column {column}."
    hint_long: Text = "Long words:"
    about_author: Text = "About the author"
    other_volumes: Text = "More books to enjoy"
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
    contents: Text = "Contents"
    introduction: Text = "Introduction"
    notes: Text = "Notes"
    time_log: Text = "Your times"
    name: Text = "Name"
    date: Text = "Date"
    running_number: Text = "No. {number}"
    date_in_words: Text = "{weekday} {day} {month} {year}"
    weekdays: Annotated[Text, _names(7), _NAMES] = "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"
    months: Annotated[Text, _names(12), _NAMES] = (
        "January, February, March, April, May, June, July, August, September, October, November, December"
    )
    yesterdays_answers: Text = "Yesterday’s answers"
    answers_for: Text = "Answers for {date}"
    more_words: Text = "and {count} more"
    brief_rules: Text = (
        "Spell words of {min_length} or more letters by joining tiles that touch, even at a corner. "
        "Use each tile only once in a word. "
        "Up to 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5, and longer words 11."
    )
    score_log: Text = "Your scores"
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
    teacher_key: Text = "Teacher's key"
    made_with: Text = "Every puzzle and answer was checked by puzzlemill."
    scowl_credit: Text = SCOWL
    list_credit: Text = "The words are from the list {name}."
    cover_count: Text = "{count} puzzles with answers"
    large_print: Text = "Large print"
    volume: Text = "Volume {number}"
