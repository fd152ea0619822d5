"""The fixed words of the pages, which a config can reword. Each kind adds its own to these."""

from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field, create_model

from puzzlemill.config.site_labels import SiteLabels
from puzzlemill.keys.group import Group, Settings
from puzzlemill.keys.values import Text, listed, schema, text_of
from puzzlemill.kinds.registry import KINDS, settings_of
from puzzlemill.words.credit import SCOWL

_NAMES = schema("names", ["string", "array"])


def _names(count: int) -> BeforeValidator:
    def check(value: Any) -> str:
        names = [text_of(name) for name in listed(value) or ()]
        if len(names) != count or any("," in name for name in names):
            raise ValueError(f"should be {count} names with commas between, and has {len(names)}")
        return ", ".join(names)

    return BeforeValidator(check)


def _with_kinds_labels(shared: type[Group]) -> type[Group]:
    """Make the class again with every kind's labels in it, in the order in which manifests list them."""
    fields, order = dict(shared.model_fields), list(shared.model_fields)
    for kind in map(settings_of, KINDS):
        fields |= kind.labels.model_fields
        at = len(order)
        for name in kind.labels.model_fields:
            if name in kind.labels_after:
                at = order.index(kind.labels_after[name]) + 1
            order.insert(at, name)
            at += 1
    declared: dict[str, Any] = {name: (fields[name].annotation, fields[name]) for name in order}
    return cast(type[Group], create_model(shared.__name__, __base__=Settings, __module__=__name__, **declared))


@_with_kinds_labels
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
    running_number: Text = "No. {number}"
    date_in_words: Text = "{weekday} {day} {month} {year}"
    weekdays: Annotated[Text, _names(7), _NAMES] = "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"
    months: Annotated[Text, _names(12), _NAMES] = (
        "January, February, March, April, May, June, July, August, September, October, November, December"
    )
    yesterdays_answers: Text = "Yesterday’s answers"
    answers_for: Text = "Answers for {date}"
    more_words: Text = "and {count} more"
    score_log: Text = "Your scores"
    teacher_key: Text = "Teacher's key"
    made_with: Text = "Every puzzle and answer was checked by puzzlemill."
    scowl_credit: Text = SCOWL
    list_credit: Text = "The words are from the list {name}."
    cover_count: Text = "{count} puzzles with answers"
    large_print: Text = "Large print"
    volume: Text = "Volume {number}"
