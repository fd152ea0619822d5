words: {list: words.txt, family_safe: false}
puzzles:
  - {kind: trails, topics: garden}
  - {kind: trails, topics: [{title: All of us, name: our family, words: [Anna, "Jo: The youngest"], text: One tent.}]}
  - {topics: food}
  - {kind: rebuild, size: 3x4, difficulty: easy, topics: animals}
