# Worksheets that hide your own words, with a teacher's key.
# Make them with:  puzzlemill run <this file>

seed: 1                   # another number gives other grids

words:
  # list: en-GB           # or es, fr or de, for a language class
  common: kids            # any other words on a grid are ones that a child of 7 to 10 knows
  min_length: 2

puzzles:
  - size: 4x4             # 5x5 for long words
    groups: true          # a sheet for each week or heading, if you name a file that has them
    levels: 1             # 3 gives sheets for three abilities; only the key says which is which
    versions: 1           # 4 gives neighbours different grids, marked A to D
    # Type the words here, or name a file:  hide: term1.txt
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
  look: playful           # or modern, or classic
  letters: lower          # or upper
  handwriting: true       # false gives a plain line for each word
  scoring: false          # true gives each grid a page, with word counts and scores to aim for
  hints: auto             # bank shows the words; or clues, jumbles, or both (bank and clues); auto uses clues if you gave any
  trim: letter            # or a4
