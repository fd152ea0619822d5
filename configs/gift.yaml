# A small book for one person, made from the words of your life together.
# Make it with:  puzzlemill run <this file>

seed: 1                   # another number gives other puzzles

puzzles:
  - title: All about you
    size: 5x5
    hide:                 # put in your own words, each with a clue that only they would get
      - Margaret: The guest of honour
      - Brighton: Where we spent every August
      - marmalade: You make it each January
      - Biscuit: The best dog in the world
      - allotment: Where to look for you on Sundays
      - crossword: Done by ten every morning
      - tango: You danced it at our wedding
      - bluebells: Your favourite walk in May
  - title: From the heart
    shape: heart
    topics: birthday
    count: 4
    difficulty: easy
  - title: Remember when
    kind: trails
    difficulty: easy
    topics:               # a puzzle for each memory
      - title: Wish you were here
        name: summer holiday
        words: [deckchair, sandcastle, picnic, paddling]
        text: Every August, rain or shine, and always the same hut.
        # picture: beach.jpg
      - title: All present and correct
        name: our family
        words: [Anna, Jo, Peter, Margaret, Biscuit]
        text: We never once all looked at the camera.
  - title: In the garden
    kind: trails
    topics: garden
    size: 6x6
    count: 4
    difficulty: easy

book:
  title: Happy Birthday, Margaret
  subtitle: A book of puzzles, all about you
  dedication: With love from all of us.
  look: classic
  trim: letter            # or a4
  writing: full
  pictures: birthday
  cover:
    layout: frame
    colour: berry
    badges: false
    # image: photo.jpg    # a picture of your own, beside this file
