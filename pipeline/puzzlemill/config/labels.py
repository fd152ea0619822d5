"""The fixed words of the pages, which a config can reword. Each kind adds its own to these."""

from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field, create_model

from puzzlemill.config.ghost_labels import GhostLabels
from puzzlemill.config.site_labels import SiteLabels
from puzzlemill.keys.group import Group, Settings, key, later_key
from puzzlemill.keys.values import Text, listed, takes, text_of
from puzzlemill.kinds.registry import KINDS, settings_of
from puzzlemill.words.credit import CRYPTICS, SCOWL

_NAMES = takes("names", "text", ["string", "array"])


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
class Labels(GhostLabels, SiteLabels):
    puzzle: Text = key("Puzzle {number}", "Puzzle's heading", "Over each puzzle and its answer.")
    puzzles: Text = key(
        "Puzzles", "Puzzles", "The name of a section that has no other, and the site's list of puzzles."
    )
    puzzle_range: Text = key("Puzzles {first} to {last}", "Range of puzzles", "Says which puzzles a section holds.")
    easy: Text = key("Easy", "Easy", "The name of the lowest difficulty.")
    medium: Text = key("Medium", "Medium", "The name of the middle difficulty.")
    hard: Text = key("Hard", "Hard", "The name of the highest difficulty.")
    letters: Text = key("Letters", "Letters", "Heads the word lengths in the tables of counts and points.")
    words: Text = key("Words", "Words", "Heads the counts of words.")
    all: Text = key("All", "All lengths", "Heads the total in the table of counts.")
    points: Text = key("Points", "Points", "Heads the points in the scoring table, and follows the score on the site.")
    featured: Text = key("Star word", "Star word", "The name of the long word that a page hints at.")
    targets: Text = key("Score targets", "Score targets", "Heads the three scores to aim for.")
    good: Text = key("Good", "First target", "The lowest score to aim for.")
    great: Text = key("Great", "Second target", "The middle score to aim for.")
    expert: Text = key("Expert", "Third target", "The highest score to aim for.")
    find_theme: Text = key("Find {count} {theme}", "Find the theme's words", "Asks for several words of a theme.")
    find_topic: Text = later_key(
        "{name}: find {count} words", "Find the topic's words", "Asks for the words of a topic that has a name."
    )
    find_unnamed: Text = later_key(
        "Find {count} words that go with the title", "Find the title's words", "Asks for those of a topic with no name."
    )
    titled: Text = later_key("{number}. {title}", "Heading with a title", "Over a puzzle with a topic, and its answer.")
    among_all: Text = key(
        "Want more? There are {count} words in all.",
        "Among all the words",
        "Leads from the words that a hunt asks for to the rest. Add {ask} to repeat what it asks.",
    )
    find_one: Text = key("Find one of the {theme}", "Find one theme word", "Asks for a single word of a theme.")
    theme: Text = key("theme", "Unnamed theme", "Stands for the name of a theme that has none.")
    theme_words: Text = key(
        "{theme} words", "A theme's words", "What a theme's words are called, if the section does not say."
    )
    find_words: Text = key("Find these words", "Word bank's heading", "Over a list of words to find.")
    clues: Text = key("Solve the clues, then find the words", "Clues' heading", "Over a list of clues.")
    jumbles: Text = key(
        "Unscramble the letters, then find the words", "Jumbles' heading", "Over a list of scrambled words."
    )
    jumble: Text = key("Unscramble {letters}", "One jumble", "A scrambled word in a list of clues.")
    grid_words: Text = key("{count} words", "Words in a grid", "Says how many of a sheet's words one grid hides.")
    grid_word: Text = key("1 word", "One word in a grid", "Says that a grid hides just one of a sheet's words.")
    grid: Text = later_key("Grid {letter}", "Grid's name", "Under each of several grids on one sheet.")
    which_grid: Text = later_key(
        "The black box by each word says which grid it is in.",
        "Note on the grids",
        "Explains the letter beside each word, on a sheet with several grids.",
    )
    bank_and_clues: Text = later_key(
        "Match the words to the clues, then find them", "Heading of a bank and clues", "Over a word bank with clues."
    )
    ringed_note: Text = later_key(
        "Each word starts on a letter with a ring.", "Note on the rings", "On the sheets of level 1."
    )
    level: Text = later_key("Level {number}", "Level of ability", "Names a sheet's level, in the key alone.")
    plain_example: Annotated[Text, Field(min_length=4, max_length=4)] = key(
        "frog", "Worksheet's example", "The word of four letters that a worksheet's small example traces."
    )
    answer_page: Text = key("Answer on page {page}", "Where the answer is", "Points from a puzzle to its answer.")
    puzzle_page: Text = key("page {page}", "Where the puzzle is", "Points from an answer back to its puzzle.")
    hint_page: Text = key("Hint on page {page}", "Where the hint is", "Points from a puzzle to its hint.")
    your_score: Text = key("Your score", "Your score", "Beside the space for the solver's score.")
    your_words: Text = key(
        "Words for puzzle {number}", "Writing page's heading", "Over the lines on which a puzzle's words are written."
    )
    belongs_to: Text = key("This book belongs to", "Owner's name", "Over the line for the name of the book's owner.")
    hints: Text = key("Hints", "Hints' heading", "Over the hint pages.")
    hint_star: Text = key(
        "The star word starts in row {row}, column {column}.",
        "Hint for the star word",
        "Says where the star word starts.",
    )
    hint_word: Text = key(
        "A word of {length} letters starts in row {row}, column {column}.",
        "Hint for a word",
        "Says where another word starts.",
    )
    hint_listed: Text = later_key(
        "{word} starts in row {row}, column {column}.",
        "Hint for a listed word",
        "Says where a word search's word starts.",
    )
    hint_long: Text = key("Long words:", "Hint for long words", "Goes before the hints for a grid's long words.")
    about_author: Text = key("About the author", "Author's page", "The heading of the page about the author.")
    other_volumes: Text = key("More books to enjoy", "Other books", "The heading of the list of other books.")
    answers: Text = key("Answers", "Answers' heading", "Over the answer key.")
    answers_note: Text = key(
        "Follow each line from its ring or black disc. The words that the page hinted at or asked for are in bold.",
        "Note on the answers",
        "Explains how to read the answer key.",
    )
    answer_start: Text = later_key(
        "row {row}, column {column}", "Where an answer starts", "Follows each word in the key to trails."
    )
    totals: Text = key("{words} words, {points} points", "Totals", "A puzzle's words and points, in the answer key.")
    bonus: Text = key("Bonus words", "Bonus words", "Heads the rarer words in an answer.")
    bonus_word: Text = later_key("A bonus word", "A bonus word", "What an ipuz app says of a rarer word.")
    continued: Text = key("{title}, continued", "Continued", "The heading of a page that carries on from another.")
    how_to_play: Text = key("How to play", "How to play", "The heading of the rules.")
    how_to_play_kind: Text = key(
        "How to play: {kind}",
        "How to play one kind",
        "The heading of the rules, in a book with several kinds of puzzle.",
    )
    scoring: Text = key("Scoring", "Scoring's heading", "Over the table of points.")
    scoring_note: Text = key(
        "Each page counts its everyday words by length, and gives three scores to aim for. "
        "Rarer words are a bonus, and no target needs them. Each grid also has a long star word to discover.",
        "Note on scoring",
        "Explains the counts, targets and bonus words.",
    )
    qu_note: Text = key("The Qu tile counts as two letters.", "Note on Qu", "Explains how the Qu tile counts.")
    contents: Text = key("Contents", "Contents", "The heading of the table of contents.")
    introduction: Text = key("Introduction", "Introduction", "The heading of the introduction.")
    notes: Text = key("Notes", "Notes", "The heading of a spare page.")
    time_log: Text = key("Your times", "Table of times", "The heading of the page for noting solving times.")
    name: Text = key("Name", "Name line", "Beside the line for a pupil's name.")
    date: Text = key("Date", "Date line", "Beside the line for the date.")
    running_number: Text = key("No. {number}", "Running number", "A day's number in a daily feed.")
    date_in_words: Text = key("{weekday} {day} {month} {year}", "Date", "The order in which a date is written out.")
    weekdays: Annotated[Text, _names(7), _NAMES] = key(
        "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday",
        "Days of the week",
        "Seven names, from Monday, with commas between.",
    )
    months: Annotated[Text, _names(12), _NAMES] = key(
        "January, February, March, April, May, June, July, August, September, October, November, December",
        "Months",
        "Twelve names, from January, with commas between.",
    )
    yesterdays_answers: Text = key(
        "Yesterday’s answers", "Yesterday's answers", "Over the answers in a newspaper slot."
    )
    answers_for: Text = key(
        "Answers for {date}",
        "An earlier day's answers",
        "Over the answers in a newspaper slot, when they are not yesterday's.",
    )
    more_words: Text = key("and {count} more", "More words", "Ends a list of answers that is cut short.")
    score_log: Text = key("Your scores", "Table of scores", "The heading of the page for noting scores.")
    teacher_key: Text = key("Teacher's key", "Teacher's key", "Over the answers to worksheets.")
    made_with: Text = key(
        "Every puzzle and answer was checked by puzzlemill.", "Checked by", "Says that the puzzles were checked."
    )
    scowl_credit: Text = key(SCOWL, "Bundled list's credit", "The notice that comes with a bundled word list.")
    cryptics_credit: Text = later_key(CRYPTICS, "Large list's credit", "Follows that notice, for the list en-large.")
    list_credit: Text = key(
        "The words are from the list {name}.", "Your list's credit", "Names a word list of your own."
    )
    cover_count: Text = key("{count} puzzles with answers", "Count on the cover", "Says how many puzzles the book has.")
    cover_words: Text = later_key(
        "puzzles, letters, puzzle, search, riddle, wonder, answer, solve, think, words, trace, relax, smile, "
        "find, play, seek, word, clue, grid",
        "Words in the cover's grids",
        "For a book with no theme: words of four to seven letters, with commas between them.",
    )
    listing_description: Text = later_key("Description", "Shop: description", "A heading in the shop's text file.")
    listing_keywords: Text = later_key("Keywords", "Shop: keywords", "A heading in the shop's text file.")
    listing_themes: Text = later_key("Themes: {themes}", "Shop: themes", "A line of the description.")
    listing_titles: Text = later_key("Among the puzzles: {titles}", "Shop: titles", "A line of the description.")
    listing_themed: Text = later_key("{theme} puzzle book", "Shop: a theme's keyword", "A phrase to search for.")
    listing_general: Text = later_key(
        "word puzzles with answers, letter grid games, word games activity book, vocabulary brain teasers, "
        "puzzle book gift, pencil and paper games",
        "Shop: general keywords",
        "Phrases to search for, with commas between them.",
    )
    art_credit: Text = later_key(
        "The drawings are from Fluent Emoji, copyright Microsoft Corporation, and used under the MIT License.",
        "Drawings' credit",
        "The notice that comes with the bundled drawings.",
    )
    large_print: Text = key("Large print", "Large print badge", "Marks the cover of a book in large print.")
    volume: Text = key("Volume {number}", "Volume", "The book's number in its series.")
