# A plain book of word hunts, from easy to hard.
# Make it with:  puzzlemill run <this file>
# Every setting is optional. A # starts a note: take it away to switch a setting on.
# Keep the spaces at the start of each line. Files that you name are looked for beside this one.

seed: 1                   # another number gives other puzzles

# language: es            # or fr, or de: the pages and the words

words:
  min_length: 3           # the fewest letters in a word that counts
  # list: en-GB           # or en-large, or a file of your own
  # add: [emoji]          # count these too
  # remove: [tare]        # never count these
  # block: [darn]         # never traceable on a grid

puzzles:                  # one entry for each section
  - title: Warm-up
    count: 11
    size: 4x4             # 3x3 to 8x8
    difficulty: easy      # easy, medium or hard
  - title: Getting going
    count: 11
    difficulty: medium
  - title: The big ones
    count: 8
    size: 5x5
    difficulty: hard

# replace: [17]           # draw puzzle 17 again, and leave the others as they are

book:                     # changing these never changes a grid
  title: Word Hunt
  subtitle: Letter-grid puzzles, from easy to hard
  author: ""
  look: modern            # modern, classic or playful
  printer: home           # home, kdp or lulu
  trim: letter            # letter, a4, or inches such as 6x9
  per_page: 1             # 1, 2 or 4
  writing: full           # a blank for every word; or page, for as many lines as fit
  hint_pages: true
  large_print: false
  cover: false            # true writes cover.pdf
