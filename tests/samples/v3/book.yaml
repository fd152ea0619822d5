format: 1
seed: 7
words: {list: words.txt, family_safe: false, block: [tin], add: [otter]}
puzzles:
  - {id: shaped, title: Shaped, count: 3, shape: [.xxx, xxxx, xxxx, xxx.], common_words: {min: 8, max: 30}, featured_length: 6}
  - {id: space, kind: trails, hide: ["café": It has coffee, planet, comet]}
  - {kind: rebuild, size: 3x4, difficulty: easy}
replace: [2]
export: [csv]
