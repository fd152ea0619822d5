# A paperback for children of 7 to 10, for Amazon KDP, with its cover.
# Make it with:  puzzlemill run <this file>

seed: 710

words:
  common: kids            # every word to find is one that a child knows

puzzles:
  - {title: On the farm, topics: farm, count: 9, difficulty: easy}
  - {title: Animal trails, kind: trails, topics: animals, size: 6x6, count: 9, difficulty: easy}
  - {title: Mend the grid, kind: rebuild, size: 3x3, count: 9, difficulty: easy, topics: house, pictures: tools}
  - {title: Under the sea, kind: trails, topics: [ocean, beach], shape: fish, count: 7, difficulty: easy}
  - {title: Blast off, topics: [space, science], count: 8, difficulty: medium}

book:
  title: Word Adventures
  subtitle: Letter puzzles for ages 7 to 10
  author: Your Name       # goes on the cover, so put in your own
  look: playful           # classic, modern or playful
  printer: kdp
  trim: 8x10
  writing: full           # a blank for every word
  hint_pages: true
  bonus_words: false
  cover:
    layout: banner        # tiles, banner or frame
    colour: sunshine
    back_text: |
      Hunt for words on the farm, follow trails under the sea and blast off into space!
      There are three kinds of puzzle, a hint for when you are stuck, and all the answers at the back.
