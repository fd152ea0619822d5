# A 120-puzzle large-print paperback for Amazon KDP, with its cover.
# Make it with:  puzzlemill run <this file>

seed: 120

puzzles:
  - {title: Easy does it, count: 41, difficulty: easy}
  - {title: A little harder, count: 41, difficulty: medium}
  - {title: Real challenges, count: 38, difficulty: hard}

book:
  title: Word Hunt
  subtitle: Big, clear letter grids for an unhurried hour
  author: Your Name       # goes on the cover, so put in your own
  printer: kdp
  trim: 8.5x11
  paper: white
  large_print: true
  writing: full           # a blank for every word, on the facing page if need be
  bonus_words: false      # at this size they would double the answer key
  cover:
    colour: teal          # teal, navy, berry, forest, sunshine or charcoal
    back_text: |
      Sixteen letters, dozens of words. How many can you find?
      Each puzzle has a page to itself, with three scores to aim for, a long star word to discover and room to write. They start gently and grow harder, and the answers are as easy to read as the puzzles.
