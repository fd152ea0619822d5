# English: the titles, and the labels whose wording depends on a number. Every other label is its key's default.
titles:
  hunt: Word Hunt
  trails: Word Trails
  rebuild: Rebuild Puzzles
  search: Word Search
  mixed: Word Puzzles
  worksheet: Spelling words

points: {one: Point, other: Points}
words: {one: Word, other: Words}
hints: {one: Hint, other: Hints}
bonus: {one: Bonus word, other: Bonus words}
totals:
  one: {one: "{words} word, {points} point", other: "{words} word, {points} points"}
  other: "{words} words, {points} points"
target_points: {one: "{count} point", other: "{count} points"}
find_topic: {one: "{name}: find {count} word", other: "{name}: find {count} words"}
find_unnamed:
  one: "Find {count} word that goes with the title"
  other: "Find {count} words that go with the title"
cover_count: {one: "{count} puzzle with answers", other: "{count} puzzles with answers"}
search_message_first:
  one: The first unused letter spells it.
  other: "The first {count} unused letters spell it, row by row."
