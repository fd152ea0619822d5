# A book of all four kinds of puzzle, some on shaped grids.
# Make it with:  puzzlemill run <this file>
# Every setting is optional. Keep the spaces at the start of each line. `puzzlemill topics` lists the topics.

seed: 1                   # another number gives other puzzles

puzzles:                  # one entry for each section
  - title: Word hunts     # find as many words as you can
    count: 7
    difficulty: easy      # easy, medium or hard
  - title: Garden trails  # a topic's words use every tile exactly once
    kind: trails
    topics: garden        # a title and words of its own for each puzzle
    count: 5
    size: 6x6
    difficulty: easy
  - title: Rebuilds       # put the letters back, so that every word can be traced
    kind: rebuild
    count: 5
    difficulty: easy
  - title: From the heart
    shape: heart          # or tree, star, ring...; or rows, such as [.xx., xxxx, xxxx, .xx.]
    topics: valentines
    count: 3
    difficulty: easy
  - title: Ocean trails
    kind: trails
    topics: ocean
    count: 5
    difficulty: medium
  - title: Harder rebuilds
    kind: rebuild
    count: 5
    difficulty: medium
    tougher: true         # the solver must look ahead again and again
  - title: Word searches  # find the listed words, each in a straight line
    kind: search
    topics: [travel, food]  # `puzzlemill topics` lists them
    count: 5
    difficulty: medium

book:                     # changing these never changes a grid
  title: Word Trails and Hunts
  subtitle: Four kinds of letter-grid puzzle
  author: ""
  look: modern            # modern, classic or playful
  printer: home           # home, kdp or lulu
  trim: letter            # letter, a4, or inches such as 6x9
  writing: full           # a blank for every word
  hint_pages: true
  cover: true
