# Every word of Ghost's pages and of ghost.md. Each language's folder has a file with the same names and {blanks}.
# *Stars* make a label's words bold. A text that depends on a number can be {one: ..., other: ...}.

# Titles
title_ghost: How to win at Ghost
title_superghost: How to win at Superghost
title_3_players: Ghost for three players
title_4_players: Ghost for four players
title_5_players: Ghost for five players
title_6_players: Ghost for six players

# The word list
edited_list: "{list}, as edited"
list_and_size: {one: "{list} ({count} word)", other: "{list} ({count} words)"}
page_holds_for: >-
  This holds only for the word list {list}, with words of {min_length} or more letters.
  Another list can have other winning moves.
seats_hold_for: This holds only for {list}, with words of {min_length} or more letters.
card_holds_for: For {list}, with words of {min_length} or more letters.
letters_kept: Accents do not count, but {letters} is a letter of its own.
letters_spelt_out: "Accents do not count, and some letters are spelt out: {letters}."

# The page for two
rules_ghost: >-
  Take turns adding a letter to the end of a fragment. You lose if you complete a word of {min_length} or more letters,
  or make a fragment that begins no such word.
rules_superghost: >-
  Take turns adding a letter to either end of a fragment. You lose if you complete a word of {min_length} or more
  letters, or make a fragment that is part of no such word.
first_wins: With perfect play the first player wins.
second_wins: With perfect play the second player wins.
how_to_use: >-
  Steer for the words below. Your letters are the bold ones. After a black tile, challenge any letter that fits none of
  its words: the other player is bluffing.
card_key: Your letters are bold. After a black tile, challenge a letter that fits none of its words.
mark_key: A line marked {mark} wins with {list} too, by the same words.
first_can_win: "*If you go first:* open with one of these"
first_must_lose: "*If you go first:* every opening loses to perfect play"
going_second: "*If you go second:* find their letter"
as_in: as in {word}
opening_wins: wins
best_try: "*Best try,*"
no_word: "Challenge: it leads to no word."
already_won: is a word, so you have won.
lost: "Lost. Best try: *{fragment}*"
make_unprinted: "*Make {fragment}.* Its sheet is too long to print."
play: "*Play {letter}:*"
play_brief: "*{letter}:*"

# Everyday sheets
everyday_how_to_use: "Steer for the words below: your letters are bold, and the other player completes the word. A black
  tile is a sure win.\nAn escape is a real word that your line does not cover, and a long shot covers only some words. If
  they head for an escape or leave a long shot, do not challenge: look for a word that they would complete, or
  bluff.\nWhen to challenge: if their letter fits neither your line nor an escape. If challenged, name your word."
everyday_card_key: "Your letters are bold. Black tiles are sure wins. If they head for an escape, or leave a long shot,
  play on by yourself. Challenge any other letter that fits none of your words."
everyday_mark_key: A line marked {mark} is a sure win with {list} too, by the same words.
learn_first: "*Learn these first:* the most wins for the fewest words"
other_openings: "*Other openings:* for a change"
learn_opening: "*Going first, open with {letter}:*"
learn_reply: "*If they open with {theirs}, play {letter}:*"
open: "*Open with {letter}:*"
open_brief: "*Open {letter}:*"
rare_opening: "To beat anyone, *open {letter}:*"
rare_reply: "To beat anyone, *play {letter}:*"
rare_reply_brief: "To beat anyone, *{letter}:*"
long_shot: Long shot, *play {letter}:*
long_shot_brief: Long shot, *{letter}:*
escapes: {one: "escape:", other: "escapes:"}
escape_beginning: "(a word that begins {fragment})"
two_player_gain: "In simulated games against a casual player, you lose {without} rounds in 100 with no sheet, {first}
  with the lines to learn first, and {whole} with the whole page."

# Superghost
super_how_to_use: "Under your first move, find their fragment in bold; the shortest come first. Add the shaded letter,
  and remember the word beside it. If their fragment is not listed, go on spelling your last word: add its next letter
  at the end or, once you have reached its end, at the start.\nWhen to challenge: if their fragment is neither listed
  nor part of your word. They have made a word already, or are bluffing. If they challenge you, name your word."
super_card_key: >-
  Find their fragment in bold, and add the shaded letter. If it is not listed, spell on your last word: to its end
  first, then to its start. If it is not in that word either, challenge.
super_mark_key: A sheet marked {mark} wins with {list} too, by the same steps.
super_only_opening: "*If you go first:* only this opening wins"
super_best_opening: "*If you go first:* of the winning openings, {letters}, this is the one to learn"
super_open: "*Open with {fragment}*"
super_make: "*Make {fragment}*"
steps: {one: "({count} step)", other: "({count} steps)"}
steps_on_page: {one: "({count} step: see the page)", other: "({count} steps: see the page)"}

# Everyday Superghost
lesson_rules_title: "*Rules of thumb*"
lesson_count: "*Count the letters.* If you went first, aim for a word of even length. If you went second, aim for an odd
  one."
lesson_narrow: "*Leave them little choice.* Put letters together that few words have, at whichever end you can."
lesson_ends: "*Look at both ends.* One more letter, such as a plural’s, changes who completes a word."
lesson_lines_title: "*How to follow a line:* each beats all common words, and a black tile beats anyone"
lesson_example: "For example, with your turns in bold:"
lesson_how_to_use: "Make its fragment, and remember its word. Then spell on that word: add its next letter at the end
  or, once you have reached its end, at the start. If the line lists their fragment, follow that instead. If they
  challenge you, name your word."
lesson_left: "If they leave your word and have not completed another, look at the tile. Black: challenge. White: they
  may have an escape, a real word that the line does not cover. Play on by the rules of thumb, and challenge only if you
  can think of no word."
lesson_card_key: "Make the fragment, then spell on its word: to its end first, then to its start. If they leave your
  line, challenge after a black tile. After a white one, play on by yourself."
lesson_gain: "In simulated games against a casual player, you lose {without} rounds in 100 with no sheet, and {whole}
  with these lines."
lesson_first: "*If you go first, open with {letter},* then find their reply"
lesson_open: "Open with *{letter}*"
lesson_step: "After *{theirs},* make *{fragment},* as in"
lesson_otherwise: "After anything else, go by the rules of thumb."
common_tables_title: "Superghost in common words"
common_tables_key: "These sheets beat anyone who keeps to common words, and a black tile beats anyone at all. An escape
  is a real word that a sheet does not cover. If they head for one, do not challenge: look for a word that they would
  complete, or bluff."
common_tables_steps: "Under your first move, find their fragment in bold, add the shaded letter, and remember the word
  beside it. If their fragment is not listed, spell on your last word: to its end first, then to its start."
common_tables_first: "*If you go first:* this opening has an answer to every reply"
common_tables_lesson: "*The opening {letter}:* the lines of the first page, with their escapes"
common_tables_none: "No sheet here. Go by the rules of thumb."
escape_within: "(a word with {fragment} in it)"
more_escapes: "and {count} more"
whole_list_title: "Superghost on the whole word list"

# The card for two
card_title: Pocket card
card_folding: Cut along the solid line, and fold back and forth along the dotted ones.
card_mark_key: Lines marked {mark} hold with {list} too.
card_first: Going first
card_second: Going second
card_second_hint: Their letter, then yours

# Three or more players
seats_rules: "You lose the round if you complete a word of {min_length} or more letters, or make a fragment that begins
  no such word."
seats_how_to_use: "Whoever starts has seat 1. On your turn, find a word under your seat that begins with the letters so
  far, and play its next letter, which is bold. If you are challenged, name that word.\nWords outside brackets are safe
  whatever the others do: if none fits, someone has finished a word or is bluffing, so challenge. Words in brackets are
  a best try: if none fits later, aim for a length on which you do not lose. Their figures are your chances, with those
  words alone, of not losing to computer players of skills 1 to 5, or the least of the five. Letters that are also safe
  need other words."
later_seats_follow: The later seats follow.
later_seats_title: The later seats
later_seats_how_to_use: >-
  These seats can face thousands of fragments, so here are those that begin the most familiar words. If no word fits at
  your first turn, that is no reason to challenge: aim for a length on which you do not lose.
seat: "*Seat {seat}* loses on words of {lengths} letters"
seat_brief: "*Seat {seat}* loses at lengths {lengths}"
seat_continued: Seat {seat}, continued
seat_has_no_words: There are no words for this seat.
bluff: "({fragment}: bluff)"
bluff_any_letter: "(Any letter: bluff)"
chances: "{chances}%"
safe: "safe:"
also_safe: "also safe:"
seats_card_key: >-
  Seat 1 starts. Under your seat, find a word that begins with the letters so far, and play its bold letter. If none
  fits, challenge. Words in brackets are only a best try, with the least chance that they give: after one of them, or in
  a seat with no words, aim for a length on which you do not lose.
seats_card_folding: >-
  Cut along the solid line. Fold the lower half behind, then fold back and forth along the other dotted lines.

# Everyday sheets for three or more
table_gain: "*With this page you lose about {helped} rounds in 100.* Without it, about {unhelped}."
table_gain_source: >-
  Those figures are from {rounds} simulated rounds, against players who have no sheet, know only common words and make
  mistakes.
table_thumb_title: "*Four rules of thumb*"
table_thumb_seat: "*Know your seat.* Whoever starts the round has seat 1, the next player seat 2, and so on."
table_thumb_count: "*Count first.* Think of a word, and count its letters. Avoid the lengths on which your seat loses."
table_thumb_short: "*Mind the short word.* The round ends at the first word, even on the way to a longer one."
table_thumb_stuck: >-
  *Stuck?* If every letter completes a word, bluff with one that looks right. If no word seems to begin that way,
  challenge the last player: if they name a word you lose, and if not, they do.
table_learn_title: "*The lines to learn*"
table_learn_key: >-
  Under your seat, find the letters so far, and add the letter on the tile. On later turns, keep spelling a word of that
  line: your letters are bold. A black tile is safe against all common words. A white one says how often you get
  through. If no line fits, count. An expert can still escape by a less common word: the tables that follow name those.
table_open: Open
table_count_only: No line to learn here. Think of a word, and count its letters.
table_odds: "{count} in 10"
table_lines_title: Lines to look up
table_lines_key: >-
  There is no need to learn these. Read them as you do the first page. After “escapes” come the less common words by
  which an expert can escape from a safe line: do not challenge those, and count the letters instead. Beginnings with no
  good line are left out.
table_lines_later: From seat 4 on, only the most frequent beginnings are here.
table_escapes: "escapes:"
table_safe_after: This seat has a safe letter after {safe} of the {all} beginnings of common words.
table_card_key: >-
  Seat 1 starts. Find the letters so far, add the one on the tile, and keep spelling that line. Black is safe against
  common words. If no line fits, think of a word and count its letters.

# The pages to look things up in
chart_bookmark: Chart
chart_title: The first two letters
chart_key: >-
  Find the first letter down the side and the second along the top. Black: the second player wins by making this
  fragment. Grey: it is legal, but the first player can win. White: it leads to no word.
chart_ring_key: A ring marks a move that also wins with {list}, perhaps by other words.
moves_title: Every winning move
moves_key: A black tile is a winning opening. After a white one come all the replies that beat it.
moves_sheets_key: Each has the sheet with the fewest words and, if it differs, the one with the fewest unfamiliar words.
easiest: "Easiest{mark}:"
is_a_word: is a word
table_bookmark: Opening table
table_title: {one: "Opening table, to {count} letter", other: "Opening table, to {count} letters"}
table_key: >-
  For each fragment: which player wins, the winning letters for the player to move, a word that answers a challenge, and
  how many more letters best play lasts.
table_ends_key: A_ goes at the start, and _A at the end.
# These six go in narrow columns, and can have about five letters.
table_wins: Wins
table_with: With
table_word: Word
table_left: Left
table_first: 1st
table_second: 2nd

# ghost.md
md_title_ghost: Ghost opening table
md_title_superghost: Superghost opening table
md_holds_for: For {list}, with words of {min_length} or more letters.
md_first_wins: This table is for two players. The first player wins.
md_second_wins: This table is for two players. The second player wins.
md_skills_key: "Each skill column is the chance that whoever made the fragment beats a player of that skill,\ngiven the
  best move at every later turn. This table does not have all of those moves."
md_fragment: fragment
md_winner: winner
md_winning_letters: winning letters
md_challenge_word: challenge word
md_length_of_play: length of play
md_beats_skill: beats skill {skill}
md_first: first
md_second: second
