words: {list: words.txt, family_safe: false}
nightly: {timezone: Europe/London, featured_gap_days: 30, first_date: 2030-01-01}
archive: {file: archive.sqlite, name: feed}
