# Worksheets that hide your own words, with a teacher's key.
# Make them with:  puzzlemill run <this file>

seed: 1                   # another number gives other grids

words:
  list: en-US             # or en-GB
  common: kids            # the other words to find are ones that a child of 7 to 10 knows

puzzles:
  - title: Spelling words
    size: 5x5
    # count: 4            # without this, as few grids as hold the words
    # Type the words here, or name a file:  hide: week12.txt
    # A spreadsheet's second column gives clues. So does this:  - garden: Where flowers grow
    hide:
      - garden
      - window
      - pencil
      - rabbit
      - quiet
      - school
      - friend
      - because
      - picture
      - morning
      - teacher
      - winter

book:
  title: This week's words
  style: worksheet        # a name line on each sheet, and no front pages
  hints: auto             # bank shows the words; clues hides them; auto uses clues if you gave any
  trim: letter            # or a4
  bonus_words: true       # the key lists rarer words too, in case a pupil finds one
