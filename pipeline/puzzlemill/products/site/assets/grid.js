// The puzzle, and paths on its grid. A cell is row * columns + column; a hole's tile is null.
/* global byId, cased */
/* exported PUZZLE, CELLS, NEIGHBOURS, facing, placeOf, cellAt, touch, spelt, faceOf */
/* exported pathsOf, pathOf, written, asOnTiles */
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
  const plain = { typed: {}, spellings: {}, ownLetters: "", spellAs: {} };
  const [words, bonus, others] = [puzzle.words, puzzle.bonus, puzzle.others ?? ""].map(unpacked);
  return { ...plain, ...puzzle, words, bonus, others };
})();

const CELLS = [...PUZZLE.tiles.keys()].filter((cell) => PUZZLE.tiles[cell] !== null);

// The grid as it lies before the player, who may have given it some quarter turns clockwise.
const facing = {
  rows: PUZZLE.tiles.length / PUZZLE.columns,
  columns: PUZZLE.columns,
  cells: [...PUZZLE.tiles.keys()], // in reading order

  turn() {
    const { rows, columns, cells } = this;
    this.cells = cells.map((_, at) => cells[(rows - 1 - (at % rows)) * columns + Math.floor(at / rows)]);
    [this.rows, this.columns] = [columns, rows];
  },
};

// Where a cell is seen, counted from 1 as a player is told it.
function placeOf(cell) {
  const at = facing.cells.indexOf(cell);
  return { row: Math.floor(at / facing.columns) + 1, column: (at % facing.columns) + 1 };
}

// The cell that is seen at a point, in tiles' widths from the top left corner. Null at a hole, or off the grid.
function cellAt(x, y) {
  const cell = facing.cells[Math.floor(y) * facing.columns + Math.floor(x)];
  return x >= 0 && x < facing.columns && PUZZLE.tiles[cell] ? cell : null;
}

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
const written = (word) => PUZZLE.typed[word] ?? PUZZLE.spellings[word] ?? cased(word);

// Typed text in capitals, with only those accents that the tiles have, or that make a letter of the language's.
function asOnTiles(text) {
  const folded = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ħ: "H", ...PUZZLE.spellAs };
  const onTiles = spelt(CELLS) + PUZZLE.ownLetters;
  const letters = text.toUpperCase().normalize("NFC").match(/[\p{L}\p{M}]/gu) ?? [];
  const plain = (letter) => folded[letter] ?? letter.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
  return letters.map((letter) => (onTiles.includes(letter) ? letter : plain(letter))).join("");
}
