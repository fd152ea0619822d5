// The puzzle, and paths on its grid. A cell is row * columns + column; a hole's tile is null.
/* global byId, cased */
/* exported PUZZLE, CELLS, placeOf, touch, spelt, faceOf, pathsOf, pathOf, written, asTyped, asOnTiles */
"use strict";

const PUZZLE = (() => {
  const bytes = Uint8Array.from(atob(byId("game").dataset.answers), (byte) => byte.charCodeAt(0));
  const puzzle = JSON.parse(new TextDecoder().decode(bytes));
  // Each word is a digit, for how many letters it shares with the one before, and then the rest.
  const unpacked = (text) => {
    let word = "";
    const parts = text.match(/\d\D+/g) ?? [];
    return parts.map((part) => (word = [...word].slice(0, Number(part[0])).join("") + part.slice(1)));
  };
  // A feed keeps the pages of days whose folders are gone, and an old page lacks these.
  const plain = { spellings: {}, ownLetters: "", spellAs: {} };
  return { ...plain, ...puzzle, words: unpacked(puzzle.words), bonus: unpacked(puzzle.bonus) };
})();

const CELLS = [...PUZZLE.tiles.keys()].filter((cell) => PUZZLE.tiles[cell] !== null);

// Counted from 1, as a player is told them.
const placeOf = (cell) => ({ row: Math.floor(cell / PUZZLE.columns) + 1, column: (cell % PUZZLE.columns) + 1 });

function touch(one, other) {
  const [from, to] = [placeOf(one), placeOf(other)];
  return one !== other && Math.abs(from.row - to.row) <= 1 && Math.abs(from.column - to.column) <= 1;
}

const NEIGHBOURS = PUZZLE.tiles.map((_, cell) => {
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => cell + down * PUZZLE.columns + across));
  return [...new Set(around)].filter((other) => PUZZLE.tiles[other] && touch(cell, other));
});
const spelt = (path) => path.map((cell) => PUZZLE.tiles[cell]).join("");
const faceOf = (tile) => cased(tile.replace("QU", "Qu"));

function* pathsOf(word, isFree = () => true, path = []) {
  if (!word) {
    yield path;
    return;
  }
  for (const cell of path.length ? NEIGHBOURS[path.at(-1)] : CELLS) {
    const tile = PUZZLE.tiles[cell];
    if (word.startsWith(tile) && isFree(cell) && !path.includes(cell)) {
      yield* pathsOf(word.slice(tile.length), isFree, [...path, cell]);
    }
  }
}

const pathOf = (word) => PUZZLE.paths[word] ?? pathsOf(word).next().value;
const written = (word) => PUZZLE.spellings[word] ?? cased(word);
const asTyped = (word) => PUZZLE.typed[word] ?? written(word);

// Typed text in capitals, with only those accents that the tiles have, or that make a letter of the language's.
function asOnTiles(text) {
  const folded = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ħ: "H", ...PUZZLE.spellAs };
  const onTiles = spelt(CELLS) + PUZZLE.ownLetters;
  const letters = text.toUpperCase().normalize("NFC").match(/[\p{L}\p{M}]/gu) ?? [];
  const plain = (letter) => folded[letter] ?? letter.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
  return letters.map((letter) => (onTiles.includes(letter) ? letter : plain(letter))).join("");
}
