// The tiles on the page, the lines through them, and the message above them.
/* global all, byId, label, make, CELLS, PUZZLE, placeOf */
/* exported board, say, isForGame, holdStill */
"use strict";

const board = {
  element: byId("board"),
  tiles: new Map(all(".tile").map((tile) => [Number(tile.dataset.cell), tile])),

  cellOf(element) {
    const tile = element?.closest(".tile");
    return tile ? Number(tile.dataset.cell) : null;
  },

  // The cell whose middle is within `reach` of a point, in tiles' widths.
  cellNear(x, y, reach) {
    const box = this.element.getBoundingClientRect();
    const pitch = box.width / PUZZLE.columns;
    const [across, down] = [(x - box.left) / pitch, (y - box.top) / pitch];
    const cell = Math.floor(down) * PUZZLE.columns + Math.floor(across);
    const isNear = Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) <= reach;
    return isNear && across >= 0 && across < PUZZLE.columns && this.tiles.has(cell) ? cell : null;
  },

  mark(className, cells) {
    for (const [cell, tile] of this.tiles) tile.classList.toggle(className, cells.includes(cell));
  },

  describe(cell, letter, ...notes) {
    const name = label("site_tile", { letter, ...placeOf(cell) });
    this.tiles.get(cell).setAttribute("aria-label", [name, ...notes].filter(Boolean).join(", "));
  },

  points: (path) => path.map(placeOf).map(({ row, column }) => `${column - 0.5},${row - 0.5}`).join(" "),

  drawLine(path) {
    byId("line").setAttribute("points", this.points(path));
  },

  // The grid is one stop for Tab, and this tile is it.
  makeCurrent(cell) {
    for (const [other, tile] of this.tiles) tile.tabIndex = other === cell ? 0 : -1;
  },

  focus(cell) {
    this.tiles.get(cell).focus({ preventScroll: true });
  },

  // The next tile in an arrow key's direction, over any holes.
  beyond(cell, key) {
    const from = placeOf(cell);
    const [along, across] = key === "ArrowUp" || key === "ArrowDown" ? ["row", "column"] : ["column", "row"];
    const inLine = CELLS.filter((other) => placeOf(other)[across] === from[across]);
    if (key === "ArrowUp" || key === "ArrowLeft") inLine.reverse();
    return inLine[inLine.findIndex((other) => placeOf(other)[along] === from[along]) + 1] ?? cell;
  },

  // Tells the style sheet how much of a screen's height is left for the grid, with its buttons in view.
  fit() {
    const table = this.element.parentElement;
    table.style.position = "static"; // not where it has stuck
    const bottom = table.getBoundingClientRect().bottom + scrollY;
    table.style.position = "";
    byId("game").style.setProperty("--around", `${bottom - this.element.offsetHeight + 8}px`);
  },

  // Plays one of the style sheet's animations along a path.
  animate(name, path) {
    for (const tile of this.tiles.values()) delete tile.dataset.move;
    this.element.getBoundingClientRect(); // or the same animation would not start again
    path.forEach((cell, step) => {
      this.tiles.get(cell).dataset.move = name;
      this.tiles.get(cell).style.setProperty("--step", step);
    });
  },
};

board.makeCurrent(CELLS[0]);
board.element.addEventListener("focusin", (event) => board.makeCurrent(board.cellOf(event.target)));
board.element.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  board.focus(board.beyond(board.cellOf(event.target), event.key));
});

// The tone is good, gold, bad, tip, or unseen for a screen reader alone.
function say(text, tone = "") {
  byId("message").replaceChildren(...(text ? [make("span", tone, text)] : []));
}

// Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
function holdStill(area, isDragging) {
  area.addEventListener("touchmove", (event) => isDragging() && event.preventDefault(), { passive: false });
}

// Not a browser's shortcut, nor a key pressed in a dialog. AltGr is Ctrl and Alt together.
function isForGame(event) {
  return !event.metaKey && event.ctrlKey === event.altKey && !document.querySelector("dialog[open]");
}
