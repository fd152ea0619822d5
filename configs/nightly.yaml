# Puzzles for each day: a newspaper slot, a page to print and a site to play.
#   puzzlemill run <this file>              today's, and the next two weeks'
#   puzzlemill run <this file> --days 365   a year's; --date starts on another day
#   puzzlemill run <this file> --preview    the next month, to read first
# A date that is already made stays as it is. --reprint gives it a new look, and keeps its puzzles.

seed: 1

nightly:
  timezone: UTC           # decides which day is today, such as America/New_York
  featured_gap_days: 90   # no star word comes again within this many days
  first_date: "2026-01-01" # the day of No. 1: put your own first day here
  # first_number: 1200    # the number of that day, to carry on a series
  days_ahead: 14          # each run makes today, and this many days after it
  publish_ahead: true     # they go into site/, and each opens at midnight. A determined player can look ahead
  slot: 3.5x5.5           # slot.pdf and slot.svg for a newspaper: width x height in inches, or 90x125mm

archive:
  file: archive.sqlite    # remembers every grid, so that none comes twice. Keep it off network disks
  # name: daily           # tells apart feeds that share the file; by default, this config's name

puzzles:                  # a day's second puzzle goes in slot-2.pdf
  - title: Daily
    difficulty: medium
  - title: Monday warm-up
    weekdays: [mon]
    difficulty: easy
  - title: Sunday special
    weekdays: [sun]
    topics: all           # a title and words of its own, with none again until all are used
    size: 5x5
    difficulty: hard
  - title: Christmas special
    dates: [12-25]        # also 2027-12-25, 2027-01 or 2027-01-01..2027-01-07
    instead: true         # takes the place of the others on its dates
    topics: christmas
    difficulty: medium

# To veto what you see in a preview:
# replace: [2030-01-05/1] # a date, and the puzzle's number on it
# words: {remove: [moist]}

export: [site, csv, svg, ipuz, html]  # site/ is a game for readers; the html is for you, and shows the answers

book:                     # a dated page to print; take this out if you need none
  title: Daily Word Hunt
