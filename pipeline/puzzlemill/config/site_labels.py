"""The fixed words of the playable site. They are set under `book.labels`, with the book's."""

from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import Text


class SiteLabels(Settings):
    site_language: Text = key(
        "en", "Language code", "Tells browsers and screen readers the site's language, such as en or fr."
    )
    site_needs_script: Text = key(
        "Turn on JavaScript to play.", "No JavaScript", "Shown by a browser that runs no scripts."
    )
    site_no_puzzles: Text = key("The first puzzle is on its way.", "No puzzles yet", "Shown before a feed's first day.")
    site_archive: Text = key("Archive", "Archive", "The link to a feed's calendar.")
    site_newest: Text = key("Play the latest", "Latest puzzle", "The link to a feed's newest day.")
    site_earlier: Text = key("Earlier", "Earlier puzzle", "The link to the puzzle before.")
    site_later: Text = key("Later", "Later puzzle", "The link to the puzzle after.")
    site_next: Text = key("Next puzzle", "Next puzzle", "The link that is offered with a result.")
    site_started: Text = key("Started", "Started", "Marks a puzzle that the player has begun.")
    site_solved: Text = key("Solved", "Solved", "Marks a puzzle that the player has finished.")
    site_close: Text = key("Close", "Close button", "Closes a box of help or results.")
    site_grid: Text = key("Grid", "The grid", "What a screen reader calls the grid.")
    site_tile: Text = key("{letter}, row {row}, column {column}", "A tile", "What a screen reader says of a tile.")
    site_empty: Text = key("Empty", "An empty tile", "What a screen reader says in place of a missing letter.")
    site_given: Text = key(
        "given", "A given tile", "What a screen reader adds for a letter that was there from the start."
    )
    site_spent: Text = key(
        "no words left", "A faded tile", "What a screen reader adds for a tile that no word still needs."
    )
    site_entry: Text = key("Your word", "The word box", "What a screen reader calls the box for typing a word.")
    site_trace_prompt: Text = key(
        "Drag, tap or type a word", "Prompt to trace", "Shown before the first word is entered."
    )
    site_trace_help: Text = key(
        "Drag through a word and let go. Or tap its tiles, then tap the last one again. Or type it and press Enter. "
        "On the grid, the arrow keys move and Space picks a tile.",
        "Help with tracing",
        "Explains how to enter a word.",
    )
    site_dim_help: Text = key(
        "A tile fades when no word that is left uses it.", "Help with faded tiles", "Explains why a tile fades."
    )
    site_enter: Text = key("Enter", "Enter button", "Submits a word.")
    site_delete: Text = key("Delete", "Delete button", "Takes back a letter.")
    site_clear: Text = later_key("Clear", "Clear button", "Takes back the whole of the word being entered.")
    site_undo: Text = later_key("Undo", "Undo button", "Takes back the last move in a rebuild.")
    site_turn: Text = later_key("Turn", "Turn button", "Gives the grid a quarter turn.")
    site_not_touching: Text = later_key(
        "{letter} does not touch {other}", "Tile does not touch", "Turns down a tile that is not beside the last."
    )
    site_hint: Text = key("Hint", "Hint button", "Asks for a hint.")
    site_found: Text = key("{word} +{points}", "Word found", "Shown for a word that scores.")
    site_found_bonus: Text = key(
        "Bonus word! {word} +{points}", "Bonus word found", "Shown for a rarer word that scores."
    )
    site_found_star: Text = key("Star word! {word} +{points}", "Star word found", "Shown for the star word.")
    site_found_plain: Text = key(
        "{word} found", "Word found, with no score", "Shown for a word in a puzzle without points."
    )
    site_found_plain_bonus: Text = key(
        "Bonus word! {word}", "Bonus word, with no score", "Shown for a bonus word in a puzzle without points."
    )
    site_found_asked: Text = key(
        "That is all the hidden words!", "All hidden words found", "Shown for the last word that the page asked for."
    )
    site_reached: Text = key("{target}!", "Target reached", "Shown when the score passes a target.")
    site_too_short: Text = key(
        "Too short: words need {length} letters", "Too short", "Turns down a word with too few letters."
    )
    site_no_letter: Text = key(
        "There is no {letter} on the grid", "No such letter", "Turns down a letter that the grid lacks."
    )
    site_no_path: Text = key(
        "{word} cannot be traced on the grid", "No path", "Turns down a word whose letters do not join up."
    )
    site_tiles_taken: Text = key(
        "{word} needs a tile that is taken", "Tile taken", "Turns down a word that needs another word's tile."
    )
    site_not_a_word: Text = key(
        "{word} is not in the word list", "Not a word", "Turns down a word that the list lacks."
    )
    site_not_asked: Text = key(
        "{word} is not one of this puzzle's words",
        "Not asked for",
        "Turns down a word that is not part of the solution.",
    )
    site_already: Text = key("You already have {word}", "Found already", "Turns down a word that was entered before.")
    site_reversed: Text = key(
        "Nearly! Try it the other way round",
        "A word backwards",
        "Turns down an answer that was entered from its last letter.",
    )
    site_task_asked: Text = key(
        "Find them all to solve the puzzle.", "A hunt's task: its words", "Says that a hunt's own words are its finish."
    )
    site_task_target: Text = key(
        "Reach {target} to solve the puzzle.", "A hunt's task: a score", "Says that a hunt's top target is its finish."
    )
    site_task_star: Text = key(
        "Find the star word to solve the puzzle.",
        "A hunt's task: its star word",
        "Says that the star word is the finish of a hunt with no scores.",
    )
    site_list_rules: Text = key(
        "Find each word that the page asks for. Any other word is a bonus.",
        "Rules of a list",
        "Begins How to play, where a list of words is the whole task.",
    )
    site_look_up: Text = key(
        "Look up a word on {site}",
        "Dictionary links",
        "Heads the links from found words to a dictionary. Children get none.",
    )
    site_your_words: Text = key("Your words", "Your words", "Heads the words that the player has found.")
    site_length: Text = key("{length} letters", "Word length", "Heads the found words of one length.")
    site_count: Text = key("{found} of {count}", "Progress", "Says how many words have been found so far.")
    site_missed: Text = key("missed", "A missed word", "What a screen reader adds for an answer that was not found.")
    site_hint_start: Text = key(
        "{length} letters, from row {row}, column {column}", "First hint", "Gives a word's length, and where it starts."
    )
    site_hint_letters: Text = key("{length} letters, starting {start}", "Second hint", "Gives a word's first letters.")
    site_hint_word: Text = key("Try {word}", "Last hint", "Gives the whole word.")
    site_other_word: Text = key(
        "{word} is not hidden here, but counts towards a hint: {found} of {count}",
        "Another word in trails",
        "Shown for a real word that is not an answer.",
    )
    site_hint_earned: Text = key(
        "{word} is not hidden here, but earns you a hint!",
        "Hint earned",
        "Shown for the word that earns a hint in trails.",
    )
    site_hint_to_earn: Text = key(
        "For a hint, find other words of {length}+ letters, or wait a minute",
        "Hint not yet earned",
        "Turns down a hint in trails.",
    )
    site_earning_help: Text = key(
        "Your first hint is free. Earn each further word's hints by finding three other words of {length} "
        "or more letters. If you are stuck, ask, wait a minute and ask again.",
        "Help with earning hints",
        "Explains how hints are earned in trails.",
    )
    site_lines_prompt: Text = key(
        "Drag along a word, or tap both ends", "Prompt to loop a word", "Shown before a word search's first move."
    )
    site_lines_help: Text = key(
        "Drag along a word and let go. Or tap its first letter, then its last. "
        "On a large grid, the magnifying glass makes the letters bigger: then swipe to move about, and tap both ends. "
        "With a keyboard, the arrow keys move, typing a letter jumps to it, and Space picks each end.",
        "Help with looping words",
        "Explains how to mark a word in a word search.",
    )
    site_other_end: Text = key(
        "From {letter}. Now pick the other end", "One end picked", "Shown once one end of a word has been picked."
    )
    site_elsewhere: Text = key(
        "Look for {word} in a place of its own",
        "Part of a longer word",
        "Turns down a listed word that was marked inside a longer one.",
    )
    site_zoom: Text = key("Bigger letters", "Zoom button", "What a screen reader calls the magnifying glass.")
    site_fill_prompt: Text = key(
        "Drag, tap or type a letter into place", "Prompt to place letters", "Shown before the first letter is placed."
    )
    site_fill_help: Text = key(
        "Drag a letter to a tile. Or tap a tile, then a letter. Or move with the arrow keys and type. "
        "Pencil notes the letters that might go on a tile. Pick a word to light up its letters.",
        "Help with placing letters",
        "Explains how to put a letter on a tile.",
    )
    site_pencil: Text = key("Pencil", "Pencil button", "Switches to noting possible letters.")
    site_pencilled: Text = key(
        "pencilled {letters}", "Pencil marks", "What a screen reader says of a tile's noted letters."
    )
    site_not_to_place: Text = key(
        "{letter} is not a letter to place", "Not a letter to place", "Turns down a letter that is not on offer."
    )
    site_is_given: Text = key("That tile is given", "Tile is given", "Turns down a change to a given tile.")
    site_must_touch: Text = key(
        "{letter} must touch {other}, for {word}",
        "Letters must touch",
        "Explains why a letter cannot stay where it is.",
    )
    site_traced: Text = key(
        "can be traced", "Word can be traced", "What a screen reader adds for a listed word that is complete."
    )
    site_broken: Text = key(
        "cannot be traced",
        "Word cannot be traced",
        "What a screen reader adds for a listed word whose letters are apart.",
    )
    site_hint_wrong: Text = key(
        "{letter} is in the wrong place", "Hint at a mistake", "Names a letter that is wrongly placed."
    )
    site_hint_letter: Text = key(
        "Try {letter} next. It must touch {others}", "Hint at a letter", "Names the letter to place next."
    )
    site_hint_spare: Text = later_key(
        "{letter} is in no word. It takes the tile that is left over",
        "Hint at a spare letter",
        "Names a letter that no listed word has.",
    )
    site_hint_placed: Text = later_key(
        "{letter} goes in row {row}, column {column}", "Hint that places a letter", "Shown as a hint places a letter."
    )
    site_full: Text = later_key("Full, but not right yet", "Full but wrong", "Shown when a full grid has a mistake.")
    site_hint_row: Text = key("{letter} goes in row {row}", "Hint at a row", "Says which row a letter goes in.")
    site_result: Text = key("Result", "Result button", "Opens the player's result.")
    site_won: Text = key("Solved!", "Result when solved", "Heads the result of a solved puzzle.")
    site_won_all: Text = key("Every word!", "Result with every word", "Heads the result when no word is left.")
    site_so_far: Text = key("So far", "Result so far", "Heads the result of an unfinished puzzle.")
    site_streak: Text = key("Day streak", "Streak", "Goes with the count of days played in a row.")
    site_new_day: Text = key("New puzzle!", "New day", "Offered on an earlier day's page once a new day is out.")
    site_countdown: Text = key("New puzzle in {time}", "Countdown", "Counts down to a feed's next day.")
    site_on_its_way: Text = key(
        "The next puzzle is on its way.", "No countdown", "Shown when the site does not have the next day yet."
    )
    site_overdue: Text = key(
        "No new puzzle yet. Waiting breaks no streak.",
        "Puzzle overdue",
        "Shown over the last day when the next is late.",
    )
    site_streak_rule: Text = key(
        "Finish a puzzle of the newest day, or reach its first target, to add to your streak.",
        "Rule of the streak",
        "Says how a streak grows.",
    )
    site_streak_help: Text = key(
        "A day with no puzzle never breaks it. If you miss a day, finish it in the archive to mend your streak.",
        "More on the streak",
        "Says what breaks a streak, and what mends it.",
    )
    site_best_streak: Text = key("Best streak", "Best streak", "Goes with the player's longest streak.")
    site_statistics: Text = key("Statistics", "Statistics", "Heads the player's statistics.")
    site_played: Text = key("Played", "Puzzles played", "Goes with the count of puzzles begun.")
    site_solved_count: Text = key("Solved", "Puzzles solved", "Goes with the count of puzzles finished.")
    site_carry: Text = key("Take them to another device", "Carrying statistics", "Heads the code and the file.")
    site_carry_help: Text = key(
        "Copy a code or save a file here, then add it on this page of the other device. A file also holds your "
        "games. Nothing is erased.",
        "Help with carrying",
        "Explains the code and the file.",
    )
    site_copy_code: Text = key("Copy a code", "Copy code button", "Copies the player's statistics as a code.")
    site_save_file: Text = key("Save a file", "Save file button", "Saves the player's statistics and games.")
    site_code: Text = key("Paste a code here", "The code box", "Names the box for a code.")
    site_add_code: Text = key("Add the code", "Add code button", "Adds a code from another device.")
    site_open_file: Text = key("Add a file", "Add file button", "Adds a file from another device.")
    site_added: Text = key("Added to your statistics.", "Code added", "Shown once a code or a file has been added.")
    site_not_added: Text = key(
        "This browser could not save it all. Keep your code or file.",
        "Code not saved",
        "Shown when storage is blocked or full.",
    )
    site_bad_code: Text = key(
        "That is not a whole code, so nothing was changed. Copy all of it, or save the file again.",
        "Bad code",
        "Turns down a damaged code or file.",
    )
    site_other_site: Text = key(
        "That is from another site’s puzzles, so nothing was changed.",
        "Another site's code",
        "Turns down a code or file from another site.",
    )
    site_begin: Text = key("Start playing", "Start button", "Opens a book's first puzzle.")
    site_continue: Text = key(
        "Continue with puzzle {number}", "Continue button", "Goes back to where the player stopped in a book."
    )
    site_copy: Text = key("Copy result", "Copy button", "Copies the result, for sharing.")
    site_copied: Text = key("Copied", "Copied", "Shown once the result has been copied.")
    site_copy_by_hand: Text = key(
        "Copy the selected text", "Could not copy", "Shown if the browser will not copy the result."
    )
    site_reveal: Text = key("Show answers", "Show answers button", "Gives up and shows the answers.")
    site_reveal_warning: Text = key(
        "This ends the puzzle.", "Warning before the answers", "Shown before the player gives up."
    )
    site_keep_playing: Text = key("Keep playing", "Keep playing button", "Goes back to the puzzle.")
    site_revealed: Text = key("Answers shown", "Answers shown", "Shown after the player gives up.")
    site_restart_warning: Text = key(
        "This clears the grid. A second game does not count as a new result.",
        "Warning before playing again",
        "Shown before a finished game is cleared.",
    )
    site_keep_game: Text = key("Keep my game", "Keep my game button", "Goes back without clearing a finished game.")
    site_after_solved: Text = key(
        "{result} (played again)", "Result of a second game", "Heads the result of a puzzle that was solved before."
    )
    site_after_revealed: Text = key(
        "{result} (after seeing the answers)",
        "Result after the answers",
        "Heads the result of a puzzle whose answers were shown before.",
    )
    site_not_kept: Text = key(
        "Your progress may not be kept here.",
        "Progress at risk",
        "Shown in another site's frame, or if the browser will not save.",
    )
    site_own_tab: Text = key("Play in a new tab", "Link out of a frame", "Opens a framed puzzle in a tab of its own.")
    site_restart: Text = key("Play again", "Play again button", "Starts the puzzle afresh.")
