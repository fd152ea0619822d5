// The word list, the positions that play can reach with the solver's values, and what may be shown of some letters.
/* global GHOST */
/* exported WORDS, BLOCKED, mostFamiliar, positionOf, judge, shown, shownExample */
"use strict";

// Reads the text that packing.py describes. A subtree is the place in the text at which it starts.
class WordTree {
  constructor(packed) {
    const text = packed.replace(/[a-z]/g, (letter) => `(${letter.toUpperCase()}`);
    this.text = text;
    this.shared = {}; // by letter, and then by number
    this.nextBranch = new Int32Array(text.length); // by the place of a branch's "("
    const open = [];
    for (const { 0: mark, index } of text.matchAll(/[( .]|\d+/g)) {
      if (mark === "(") open.push(index);
      else if (mark === " ") (this.shared[text[index + 1]] ??= []).push(index + 2);
      else if (open.length) this.nextBranch[open.pop()] = index + mark.length;
    }
  }

  // The subtree at this place, or the one whose number is there.
  subtreeAt(place) {
    let end = place;
    while (this.text[end] >= "0" && this.text[end] <= "9") end++;
    return end === place ? place : this.shared[this.text[place - 1]][Number(this.text.slice(place, end))];
  }

  endsWord(subtree) {
    return this.text[subtree] === "." || this.text[subtree] === "'";
  }

  // Each letter, with the subtree that it leads to.
  branches(subtree) {
    if (!this.text || this.text[subtree] === ".") return [];
    const found = [];
    let place = this.endsWord(subtree) ? subtree + 1 : subtree;
    for (; this.text[place] === "("; place = this.nextBranch[place]) {
      found.push([this.text[place + 1], this.subtreeAt(place + 2)]);
    }
    found.push([this.text[place], this.subtreeAt(place + 1)]);
    return found;
  }

  find(letters) {
    let subtree = 0;
    for (const wanted of letters) {
      subtree = this.branches(subtree).find(([letter]) => letter === wanted)?.[1];
      if (subtree === undefined) return null;
    }
    return subtree;
  }

  has(letters) {
    const subtree = this.find(letters);
    return subtree !== null && this.endsWord(subtree);
  }

  *beginningWith(letters, subtree = this.find(letters)) {
    if (subtree === null) return;
    if (this.endsWord(subtree)) yield letters;
    for (const [letter, inner] of this.branches(subtree)) yield* this.beginningWith(letters + letter, inner);
  }
}

const WORDS = new WordTree(GHOST.words);
const BLOCKED = new WordTree(GHOST.blocked);
const SHORTEST_INSIDE = 4; // a shorter blocked word is not seen among letters that begin no word

// Of positions that are words, the most familiar, then the shortest, then the first.
function mostFamiliar(words) {
  let best = null;
  for (const word of words) {
    if (word && (!best || (word.value - best.value || word.letters.length - best.letters.length) < 0)) best = word;
  }
  return best;
}

// A position's `value` is its rank or its safe bits: see data.py. Its `example` is a word's position, for a challenge.
const START = (() => {
  const read = { ranks: 0, safe: 0 };
  function positionAt(subtree, letters) {
    const isWord = WORDS.endsWord(subtree);
    const kind = isWord ? "ranks" : "safe";
    const value = GHOST[kind].charCodeAt(read[kind]++) - "0".charCodeAt(0);
    const after = isWord ? [] : WORDS.branches(subtree).map(([letter, inner]) => positionAt(inner, letters + letter));
    const position = { letters, isWord, value, after, example: mostFamiliar(after.map((next) => next.example)) };
    position.example ??= position;
    return position;
  }
  return positionAt(0, "");
})();

// Null if the letters begin no word, or if play would have ended before them.
function positionOf(letters) {
  let position = START;
  for (let length = 1; position && length <= letters.length; length++) {
    position = position.after.find((next) => next.letters === letters.slice(0, length));
  }
  return position ?? null;
}

// For letters past a word, where the page has no ranks. It is a blocked word only if no other begins so.
function shortestWord(letters) {
  const order = (one, other) => BLOCKED.has(one) - BLOCKED.has(other) || one.length - other.length;
  return [...WORDS.beginningWith(letters)].sort(order)[0] ?? null;
}

function judge(letters) {
  const shorter = [...letters].map((_, length) => letters.slice(0, length));
  return {
    isWord: WORDS.has(letters),
    isPrefix: WORDS.find(letters) !== null,
    endedAt: shorter.find((start) => WORDS.has(start)) ?? null,
    example: positionOf(letters)?.example.letters ?? shortestWord(letters),
  };
}

function beginsDecentWord(letters) {
  for (const word of WORDS.beginningWith(letters)) if (!BLOCKED.has(word)) return true;
  return false;
}

// The letters, with stars over any blocked word. One on the way to a decent word loses only its last letter.
function shown(letters) {
  if (BLOCKED.has(letters)) {
    const goesOn = !WORDS.has(letters) && beginsDecentWord(letters);
    return goesOn ? `${shown(letters.slice(0, -1))}*` : shownExample(letters);
  }
  if (beginsDecentWord(letters)) return letters;
  const [tiles, shortest] = [[...letters], WORDS.find(letters) === null ? SHORTEST_INSIDE : 1];
  for (let start = 0; start < letters.length; start++) {
    for (let end = start + shortest; end <= letters.length; end++) {
      if (BLOCKED.has(letters.slice(start, end))) tiles.fill("*", start + 1, end);
    }
  }
  return tiles.join("");
}

// A word that the page itself names. A blocked one keeps only its first letter.
function shownExample(word) {
  return BLOCKED.has(word) ? word[0].padEnd(word.length, "*") : word;
}
