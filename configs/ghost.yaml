# Solves the word game Ghost and prints how to win.
# Make the sheets with:  puzzlemill run <this file>

words:
  # A sheet holds for one word list only, so use the one that you play by.
  # For ENABLE, save enable2k.txt beside this file and write:  list: enable2k.txt
  # The manual's page on word lists says where to get it, and gives its checksum.
  list: en-US

ghost:
  variant: ghost          # or superghost, where a letter goes on either end
  min_length: 4           # shorter words do not end the game
  depth: 3                # the opening table goes to fragments of this length
  sheets: fewest          # or easiest: more words, but familiar ones
  # also_check: en-GB     # mark the moves that win with a second list too
  trim: letter            # or a4
