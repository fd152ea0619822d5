words: {list: words.txt, family_safe: false}
nightly: {timezone: Europe/London, featured_gap_days: 30, first_date: 2029-12-20}
archive: {file: archive.sqlite, name: feed}
