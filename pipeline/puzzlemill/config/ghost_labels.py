"""The fixed words of a site's Ghost page. They are set under `book.labels`, with the book's."""

from typing import Annotated, Any

from pydantic import Field

from puzzlemill.keys.form import PRESENT
from puzzlemill.keys.group import Settings, later_key
from puzzlemill.keys.values import Text


def _label(default: str, title: str, description: str) -> Any:
    return later_key(default, f"Ghost: {title}", description, when={"/ghost": PRESENT})


class GhostLabels(Settings):
    ghost_name: Text = _label("Ghost", "the game's name", "Heads its page.")
    ghost_link: Text = _label("Play Ghost", "link to the game", "At the foot of the site's other pages.")
    ghost_letters: Annotated[Text, Field(min_length=1)] = _label(
        "GHOST", "penalty word", "A player takes one of its letters for each lost round."
    )
    ghost_rules: Text = _label(
        "Take turns to add a letter. If you complete a word of {length} or more letters, you lose the round "
        "and take a letter of {word}. Whoever has them all loses the game.",
        "rules",
        "Under How to play.",
    )
    ghost_bluffing: Text = _label(
        "Anyone may bluff, and the next player may challenge. Whoever is challenged must name a word that "
        "begins with the letters so far. If they can, the challenger loses the round instead.",
        "rules of a challenge",
        "Under How to play.",
    )
    ghost_play: Text = _label("Play", "tab for playing", "Leads to a game against the computer.")
    ghost_referee: Text = _label("Referee", "tab for the referee", "Leads to the judge of a game at a table.")
    ghost_drill: Text = _label("Learn", "tab for the drill", "Leads to the drill of the printed sheet.")
    ghost_players: Text = _label("Players", "players", "Heads the choice of how many play.")
    ghost_skill: Text = _label("Skill", "skill", "Heads the choice of how well the computer plays.")
    ghost_skill_note: Text = _label("1 often blunders, and 5 never", "note on skills", "Follows that heading.")
    ghost_everyday: Text = _label(
        "Robots keep to everyday words", "everyday words", "Keeps the computer from heading for rare words."
    )
    ghost_start: Text = _label("Start the game", "start button", "Begins a game.")
    ghost_new_game: Text = _label("New game", "new game button", "Leads to the choice of players and skill.")
    ghost_next_round: Text = _label("Next round", "next round button", "Offered when a round ends.")
    ghost_you: Text = _label("You", "the player", "Over the player's own score.")
    ghost_your_seat: Text = _label("You (seat {number})", "the player's seat", "Over that score, at a larger table.")
    ghost_computer: Text = _label("Robot", "the computer", "Its name in a game for two.")
    ghost_computer_number: Text = _label("Robot {number}", "one of the computers", "Its name at a larger table.")
    ghost_lost: Text = _label("Rounds lost: {count} of {total}", "a score", "What a screen reader says of it.")
    ghost_so_far: Text = _label("Letters so far: {letters}", "the letters so far", "What a screen reader says of them.")
    ghost_star: Text = _label(
        "The star stands for {letter}.",
        "a starred letter",
        "Shown where the letters so far would spell a blocked word.",
    )
    ghost_you_start: Text = _label("You start. Pick a letter.", "first turn", "Shown when the player opens a round.")
    ghost_your_turn: Text = _label(
        "Your turn: add a letter, or challenge.", "later turns", "Shown at the player's other turns."
    )
    ghost_thinking: Text = _label("{name} is thinking…", "the computer's turn", "Shown until it moves.")
    ghost_played: Text = _label("{name} played {letter}.", "the computer's letter", "Shown once it has moved.")
    ghost_challenge: Text = _label("Challenge", "challenge button", "Asks the last player for a word.")
    ghost_you_challenge: Text = _label("You challenge {name}.", "the player challenges", "Goes before the outcome.")
    ghost_challenges_you: Text = _label(
        "{name} challenges you!", "the player is challenged", "Goes before the outcome."
    )
    ghost_challenges: Text = _label("{name} challenges {rival}.", "another is challenged", "Goes before the outcome.")
    ghost_name_word: Text = _label(
        "Finish a word that begins with {start}.", "asking for a word", "Shown to a player who is challenged."
    )
    ghost_not_listed: Text = _label(
        "{word} is not in the word list.", "an unknown word", "Shown for an answer that will not do."
    )
    ghost_give_up: Text = _label("Give up", "give up button", "Leaves a challenge unanswered.")
    ghost_gave_up: Text = _label("You named no word.", "no answer", "The outcome of giving up.")
    ghost_named: Text = _label("{word} answers the challenge.", "a good answer", "The outcome of naming a word.")
    ghost_is_word: Text = _label("{word} is a word.", "a finished word", "Ends a round.")
    ghost_no_word: Text = _label("No word begins with {start}.", "a bluff", "Said of letters that lead nowhere.")
    ghost_you_lose_round: Text = _label("You lose the round.", "a lost round", "Shown when the player loses one.")
    ghost_loses_round: Text = _label(
        "{name} loses the round.", "a round survived", "Shown when the computer loses one."
    )
    ghost_you_lose: Text = _label(
        "You are the ghost, and lose the game.", "a lost game", "Shown at the player's last letter."
    )
    ghost_you_win: Text = _label("{name} is the ghost. You win!", "a won game", "Shown at the computer's last letter.")
    ghost_wrong_move: Text = _label(
        "It went wrong when you played {start}.", "a wrong letter", "Shown after a lost round."
    )
    ghost_wrong_challenge: Text = _label(
        "It went wrong when you challenged {start}.", "a wrong challenge", "Shown after a lost round."
    )
    ghost_wrong_pass: Text = _label(
        "It went wrong when you let {start} pass. It begins no word, so you could have challenged.",
        "a missed bluff",
        "Shown after a lost round.",
    )
    ghost_wrong_naming: Text = _label(
        "It went wrong at the challenge: {word} would have done.", "a missed word", "Shown after a lost round."
    )
    ghost_could_win: Text = _label(
        "You could have won with {moves}.", "a missed win", "Follows a mistake, in a game for two."
    )
    ghost_could_be_safe: Text = _label(
        "You would have been safe with {moves}.", "a missed safe letter", "Follows a mistake, at a larger table."
    )
    ghost_no_blame: Text = _label(
        "No move of yours was to blame: you never had a safe one.", "no mistake", "Shown after a lost round."
    )
    ghost_as_in: Text = _label("{letter} (as in {word})", "a move", "Names a letter, and a word to aim for.")
    ghost_or: Text = _label("{first} or {second}", "two moves", "Joins moves that are as good as each other.")
    ghost_wins: Text = _label("You can win with {moves}.", "winning moves", "A hint in a game for two.")
    ghost_safe: Text = _label("You are safe with {moves}.", "safe moves", "A hint at a larger table.")
    ghost_best_try: Text = _label(
        "No letter is safe. Your best chance is {moves}.", "a best try", "A hint where every letter can lose."
    )
    ghost_only_bluff: Text = _label(
        "Every word ends on you. Only a bluff can save you.", "no word will do", "A hint where every word loses."
    )
    ghost_do_challenge: Text = _label(
        "No word begins like that. Challenge!", "a bluff to call", "A hint after a bluff."
    )
    ghost_referee_prompt: Text = _label(
        "Enter the letters played at your table.", "the referee's prompt", "Shown before the first letter."
    )
    ghost_goes_on: Text = _label("Play goes on.", "letters in play", "The referee's verdict.")
    ghost_begins: Text = _label("These letters begin {word}.", "a word that fits", "Follows the referee's verdict.")
    ghost_ended_at: Text = _label(
        "Play had already ended at {word}.", "letters past a word", "The referee's verdict, with that word."
    )
    ghost_best_move: Text = _label("Best move", "best move button", "Asks the referee for advice.")
    ghost_clear: Text = _label("Clear", "clear button", "Takes back all the letters.")
    ghost_seat: Text = _label("Seat", "seat", "Chooses whose moves to drill. Seat 1 starts.")
    ghost_first_letter: Text = _label("First letter", "first letter", "Chooses which words to drill.")
    ghost_any: Text = _label("Any", "no choice", "Drills every seat, or every first letter.")
    ghost_ask: Text = _label("Which letter does your sheet play?", "the drill's question", "Under the letters so far.")
    ghost_show: Text = _label("Show me", "show button", "Gives the drill's answer.")
    ghost_right: Text = _label("Yes: {moves}.", "a right answer", "Shown in the drill.")
    ghost_sheet_plays: Text = _label("Your sheet plays {moves}.", "a missed answer", "Shown in the drill.")
    ghost_play_it: Text = _label("Play it to go on.", "after a missed answer", "Asks for the letter just shown.")
    ghost_learnt: Text = _label("Learnt: {count} of {total}", "progress", "Counts the drill's moves.")
    ghost_all_learnt: Text = _label("You know all these moves!", "the drill's end", "Shown when nothing is left.")
    ghost_no_moves: Text = _label(
        "The sheet has no moves for that.", "nothing to drill", "Shown for a seat and letter with none."
    )
    ghost_forget: Text = _label("Learn these again", "restart button", "Starts the chosen moves afresh.")
    ghost_forget_warning: Text = _label(
        "These moves will no longer count as learnt.", "before a restart", "Asks the player to be sure."
    )
    ghost_keep: Text = _label("Keep my progress", "keep button", "Goes back to the drill.")
