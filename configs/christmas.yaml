# A large-print Christmas gift book for Amazon KDP, with pictures for a shop.
# Make it with:  puzzlemill run <this file>

seed: 1225

puzzles:                  # each puzzle has a topic of its own: `puzzlemill topics christmas` lists them
  - {title: Deck the halls, topics: christmas, count: 15, difficulty: easy}
  - {title: Let it snow, topics: winter, count: 15, difficulty: easy}
  - {title: Tinsel trails, kind: trails, topics: christmas, size: 6x6, count: 11, difficulty: easy}
  - {title: From the oven, topics: baking, count: 12, difficulty: medium}
  - {title: Round the tree, kind: trails, topics: christmas, shape: tree, count: 7, difficulty: medium}

book:
  title: Christmas Word Hunt
  subtitle: Festive letter grids for the fireside
  author: Your Name       # goes on the cover, so put in your own
  # series: Fireside Puzzles
  # volume: 1
  look: classic           # classic, modern or playful
  pictures: christmas     # a theme's art, or files of your own
  printer: kdp
  trim: 8.5x11
  large_print: true
  writing: full           # a blank for every word
  hint_pages: true
  bonus_words: false      # at this size they would double the answer key
  # about_author: A few lines about you, for a page at the back.
  cover:
    layout: frame         # tiles, banner or frame
    colour: "#a3141c"
    back_text: |
      Holly, carols, snow and something warm from the oven.
      Join the letters to track down the words of the season, in big, clear type with room to write. There is a gentle hint for every puzzle, and all the answers are at the back.

export: [listing]
