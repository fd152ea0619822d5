words: {list: words.txt, family_safe: false}
puzzles: [{topics: food}]
nightly: {first_date: 2024-01-01, slot: 3.5x5}
archive: {file: daily.sqlite}
export: [site]
