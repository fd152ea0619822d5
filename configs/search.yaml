# A 100-puzzle large-print paperback of word searches, each on its own topic.
# Make it with:  puzzlemill run <this file>
# `puzzlemill topics` lists the topics. In place of `all`, name some themes, such as [garden, 1950s], or your own file.

seed: 1                   # another number gives other puzzles

puzzles:
  - title: Easy does it
    kind: search
    topics: all
    count: 40
    difficulty: easy      # words run across and down
  - title: A little harder
    kind: search
    topics: all
    count: 35
    difficulty: medium    # and diagonally
  - title: Real challenges
    kind: search
    topics: all
    count: 25
    difficulty: hard      # and backwards
    # message: topic      # the unused letters spell the topic's name

book:                     # changing these never changes a grid
  title: Word Search
  subtitle: Big, clear letters and a new topic on every page
  author: Your Name       # goes on the cover, so put in your own
  printer: kdp
  trim: 8.5x11
  paper: white
  large_print: true
  cover:
    colour: navy          # teal, navy, berry, forest, sunshine or charcoal
    back_text: |
      One hundred word searches, and no two on the same topic.
      Each has a page to itself, with large letters and a list to tick off. They start gently and grow harder, and every answer is at the back.
