# A cheat sheet, a pocket card and a page to play on, for the word game Ghost.
# Make them with:  puzzlemill run <this file>

words:
  # A sheet holds for one word list only, so use the one that you play by.
  # For ENABLE, save enable2k.txt beside this file and write:  list: enable2k.txt
  # The manual's page on word lists says where to get it, and gives its checksum.
  # list: en-GB
  common: standard        # the everyday words: basic, standard, wide, or a file; all, for a list that is not English

export: [site]            # site/ghost.html: play the computer, referee a table, and learn the sheet

ghost:
  variant: ghost          # or superghost, where a letter goes on either end
  min_length: 4           # shorter words do not end the game
  players: 2              # up to 6, for a page and a card with the words for each seat
  sheets: everyday        # common words only; or fewest or easiest, which beat an expert too, with rare words
  # also_check: en-GB     # mark the lines whose words win with a second list too
  depth: 3                # the opening table goes to fragments of this length
  full_pdf: false         # true adds a chart, every winning move and the opening table to the PDF
  trim: letter            # or a4
