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
  - title: Remember when
    kind: trails
    difficulty: easy
    topics:               # a puzzle for each memory, with its own words, story and photo
      - title: Wish you were here
        name: summer holiday
        words: [deckchair, sandcastle, picnic, paddling]
        text: Every August, rain or shine, and always the same hut.
        # picture: beach.jpg    # put your photo beside this file, and take away the first #
      - title: All present and correct
        name: our family
        words: [Anna, Jo, Peter, Margaret, Biscuit]
        text: We never once all looked at the camera.
        # picture: family.jpg
      - title: The big day
        name: our wedding
        words: [confetti, bouquet, speeches, bells, cake]
        text: The car broke down, so you came on the bus.
        # picture: wedding.jpg
  - title: Your favourite things
    kind: search
    size: 11x11
    difficulty: easy
    topics:
      - title: Elevenses
        words: [coffee, scones, gossip, saucer, sugar, Friday, window, friends, teapot, jam]
        text: The table by the window, every Friday for thirty years. They still save it for you.
        # picture: cafe.jpg
      - title: Best in show
        words: [dahlia, rosette, marquee, judges, compost, trowel, petals, ribbon, village, cup]
        text: You said that you had only entered to make up the numbers.
        # picture: flowers.jpg
      - title: Walkies
        words: [Biscuit, lead, puddle, stick, squirrel, towpath, boots, whistle, muddy, towel]
        text: He was only supposed to stay for the weekend.
        # picture: dog.jpg
  - title: From the heart
    shape: heart
    topics: birthday
    count: 3
    difficulty: easy
  - title: In the garden
    kind: trails
    topics: garden
    pictures: garden
    size: 6x6
    count: 4
    difficulty: easy

book:
  title: Happy Birthday, Margaret
  subtitle: A book of puzzles, all about you
  author: With love from all of us
  copyright_notice: false
  dedication: |
    For Margaret, who always has a pencil to hand.
    Every one of these puzzles has a little of you in it.
  # dedication_picture: margaret.jpg
  colour_pictures: true   # false prints your photos in grey
  look: classic
  trim: letter            # or a4
  writing: full
  bonus_words: false
  pictures: birthday
  cover:
    layout: photo
    badges: false
    colour: berry
    front_alone: true     # front.pdf, to print at home
    # image: photo.jpg    # a picture of your own, beside this file
