// The tiles on the page, the lines through them, and the message above them.
/* global all, byId, label, make, CELLS, facing, placeOf, cellAt */
/* exported board, say, isForGame, holdStill */
"use strict";

// On a short screen these move below the buttons, one after another, to keep tiles this many pixels tall.
const GIVING_WAY = [
  [".trace .goals .card", 42], [".topic", 30], [".goals > *", 30], [".top .tabs", 24], [".heading", 20],
];
const [GOOD_TILE, FAIR_TILE, LEAST_TILE] = [38, 32, 20];
const GLIMPSE = 32; // pixels of a task that is below the buttons, so that the player knows to scroll

const board = {
  element: byId("board"),
  tiles: new Map(all(".tile").map((tile) => [Number(tile.dataset.cell), tile])),
  line: [],

  cellOf(element) {
    const tile = element?.closest(".tile");
    return tile ? Number(tile.dataset.cell) : null;
  },

  // The cell whose middle is within `reach` of a point, in tiles' widths.
  cellNear(x, y, reach) {
    const box = this.element.getBoundingClientRect();
    const pitch = box.width / facing.columns;
    const [across, down] = [(x - box.left) / pitch, (y - box.top) / pitch];
    const isNear = Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) <= reach;
    return isNear ? cellAt(across, down) : null;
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
    this.line = path;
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
    const inLine = facing.cells.filter((other) => this.tiles.has(other) && placeOf(other)[across] === from[across]);
    if (key === "ArrowUp" || key === "ArrowLeft") inLine.reverse();
    return inLine[inLine.findIndex((other) => placeOf(other)[along] === from[along]) + 1] ?? cell;
  },

  // A quarter turn clockwise. Each tile moves to its new place, so its letter stays upright.
  turn() {
    const before = new Map([...this.tiles].map(([cell, tile]) => [cell, tile.getBoundingClientRect()]));
    facing.turn();
    for (const [cell, tile] of this.tiles) tile.style.gridArea = `${placeOf(cell).row} / ${placeOf(cell).column}`;
    for (const side of ["rows", "columns"]) this.element.closest(".table").style.setProperty(`--${side}`, facing[side]);
    byId("lines").setAttribute("viewBox", `0 0 ${facing.columns} ${facing.rows}`);
    this.drawLine(this.line);
    this.fit();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const moves = [...this.tiles].map(([cell, tile]) => [tile, before.get(cell), tile.getBoundingClientRect()]);
    for (const [tile, from, to] of moves) {
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      // A moving tile is drawn as one piece, so the lines wait until it is still.
      tile.animate({ transform: [start, "none"] }, { duration: 250, easing: "ease-out" });
    }
    byId("lines").animate({ opacity: [0, 0] }, 250);
  },

  // Tells the style sheet how much of a screen's height is left for the grid, with its buttons in view.
  fit() {
    const [table, { style }] = [this.element.closest(".table"), byId("game")];
    const bottom = (element) => element.getBoundingClientRect().bottom + scrollY;
    const isInView = (element, spare = 0) => bottom(element) + spare <= document.documentElement.clientHeight;
    const fitsWith = (tile, spare = 0) => {
      const around = bottom(table) - (byId("frame") ?? this.element).offsetHeight + 8 + spare;
      style.setProperty("--least", `${tile}px`);
      style.setProperty("--around", `${around}px`);
      return isInView(table, spare);
    };
    const moveBelow = (selector) => all(selector).forEach((element) => element.classList.add("below"));
    table.style.position = "static"; // not where it has stuck
    for (const element of all(".below")) element.classList.remove("below");
    // A rebuild or a search cannot be played without its words, so they come before the date and the tabs.
    const [firstWord] = all("#game:not(.trace) .prompt li");
    for (const selector of firstWord ? [".heading", ".top .tabs"] : []) {
      if (!fitsWith(GOOD_TILE) || !isInView(firstWord)) moveBelow(selector);
    }
    for (const [selector, tile] of GIVING_WAY) {
      if (fitsWith(tile)) break;
      moveBelow(selector);
    }
    const isTaskBelow = all(".prompt.below, #game:not(.lines) .lists .prompt").length > 0;
    if (!isTaskBelow || !fitsWith(FAIR_TILE, GLIMPSE)) fitsWith(LEAST_TILE);
    table.style.position = "";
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
// What is above the grid can grow after the page has loaded. A frame later, or the observer would report a loop.
const aboveGrid = new ResizeObserver(() => requestAnimationFrame(() => board.fit()));
for (const element of all("body > :not(main, footer), .top > *")) aboveGrid.observe(element);
board.element.addEventListener("focusin", (event) => board.makeCurrent(board.cellOf(event.target)));
board.element.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  board.focus(board.beyond(board.cellOf(event.target), event.key));
});

// A click on a button under the grid leaves the keys with the game, or Enter would press that button again.
byId("game").addEventListener("mousedown", (event) => {
  if (!event.target.closest("#controls button, #tray button, #zoom")) return;
  event.preventDefault();
  if (!document.activeElement.matches(".tile, #word")) document.activeElement.blur();
  window.focus(); // for a page in a frame
});

// The tone is good, gold, bad, tip, or unseen for a screen reader alone.
function say(text, tone = "") {
  byId("message").replaceChildren(...(text ? [make("span", tone, text)] : []));
}

// Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
function holdStill(area, isDragging) {
  const hold = (event) => isDragging() && event.cancelable && event.preventDefault();
  area.addEventListener("touchmove", hold, { passive: false });
}

// Not a browser's shortcut, nor a key pressed in a dialog. AltGr is Ctrl and Alt together.
function isForGame(event) {
  return !event.metaKey && event.ctrlKey === event.altKey && !document.querySelector("dialog[open]");
}
