format: 1
seed: 7
words: {list: words.txt, family_safe: false, block: [tin], add: [otter]}
puzzles:
  - {title: Plain, count: 3, common_words: {min: 8, max: 30}, featured_length: 6}
  - {title: Hidden, hide: ["café": It has coffee, Iraq, tinsel], size: 5x5, rules: {every_tile_used: false}}
  - {theme: birds, rules: {q: adjacent, max_rare: 1}}
replace: [2]
export: [csv]
