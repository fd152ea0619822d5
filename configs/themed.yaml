# A themed 6x9 paperback for Amazon KDP, with its cover.
# Make it with:  puzzlemill run <this file>
# Each puzzle has a topic of its own. `puzzlemill topics` lists them, with their themes.

seed: 69

puzzles:
  - {title: Birds, topics: birds, count: 11, difficulty: easy}
  - {title: In the garden, topics: garden, count: 11, difficulty: easy}
  - {title: Whatever the weather, topics: [weather, landscape], count: 11, difficulty: medium}
  - {title: Under the sea, topics: [ocean, beach], count: 11, size: 4x5, difficulty: medium}
  - {title: Animals, topics: animals, count: 11, size: 5x5, difficulty: medium}
  - {title: Skies and science, topics: [space, science], count: 11, size: 4x5, difficulty: hard}

book:
  title: The Great Outdoors Word Hunt
  subtitle: Letter grids from the garden to the stars
  author: Your Name       # goes on the cover, so put in your own
  dedication: For everyone who stops to look.
  introduction: |
    Every grid in this book hides a handful of words on the topic in its title, among dozens of everyday ones.
    Find those words first: each page gives you their first letters. Then go on, if you want more.
  printer: kdp
  trim: 6x9
  paper: cream
  writing: full
  cover:
    colour: forest
    back_text: |
      Birds, blossom, breezes and black holes: six themes, and a fresh set of words to track down on every page.
      Join the letters, count your score and check every word in the answers at the back.
