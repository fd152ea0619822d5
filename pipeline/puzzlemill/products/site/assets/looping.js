// Marking a straight line: by dragging along it, or by picking its two ends with taps or keys.
/* global byId, label, board, say, isForGame, holdStill, PUZZLE, spelt, asOnTiles, zoom */
/* global facing, middleOf, distance, nearestCell, lineTowards, lineBetween */
/* exported startLooping */
"use strict";

const FINGER = 16; // pixels by which a finger may miss, however small the tiles
const TREMBLE = 10; // pixels by which a tap may move, and not be a drag

// `meant(line, from, to, reach)` gives the line that a pointer was aiming for. `drawLoop` gives a line's picture.
function startLooping({ isOver, meant, drawLoop, submit }) {
  let first = null; // the end that was picked, as {cell, point}
  let drag = null;

  const pitch = () => board.element.getBoundingClientRect().width / facing.columns;
  const reach = () => Math.max(0.9, FINGER / pitch());

  function pointOf(event) {
    const box = board.element.getBoundingClientRect();
    return { x: (event.clientX - box.left) / pitch(), y: (event.clientY - box.top) / pitch() };
  }

  function show(line) {
    board.mark("picked", line);
    byId("marking").replaceChildren(...(line.length ? [drawLoop(line)] : []));
    // A finger hides the letters under it.
    byId("spelling").textContent = line.length > 1 ? spelt(line) : "";
  }

  function setFirst(end) {
    if (first) board.tiles.get(first.cell).removeAttribute("aria-pressed");
    first = end;
    if (first) board.tiles.get(first.cell).setAttribute("aria-pressed", true);
    show(first ? [first.cell] : []);
  }

  function clear() {
    drag = null;
    setFirst(null);
  }

  function enter(line) {
    clear();
    if (line.length > 1) submit(line);
    else say("");
  }

  // A tile that is out of line with the first end starts again from there.
  function pick(end, within) {
    let line = first && lineBetween(first.cell, end.cell);
    if (first && first.cell !== end.cell) line = meant(line, first.point, end.point, within);
    if (line) {
      enter(line);
      return;
    }
    setFirst(end);
    say(label("site_other_end", { letter: PUZZLE.tiles[end.cell] }), "tip");
  }

  function preview(cell) {
    if (first && !drag) show(lineBetween(first.cell, cell) ?? [first.cell]);
  }

  board.element.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    const cell = nearestCell(point, reach());
    if (!event.isPrimary || event.button !== 0 || cell === undefined || isOver()) return;
    board.element.setPointerCapture(event.pointerId);
    drag = { cell, point, moved: false };
  });

  board.element.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (!drag) {
      preview(board.cellOf(event.target) ?? first?.cell);
      return;
    }
    const point = pointOf(event);
    drag.moved ||= distance(drag.point, point) > Math.max(0.7, TREMBLE / pitch());
    if (drag.moved) show(lineTowards(drag.cell, point));
  });

  board.element.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const [start, point] = [drag, pointOf(event)];
    drag = null;
    if (start.moved) enter(meant(lineTowards(start.cell, point), start.point, point, reach()));
    else pick(start, reach());
  });

  // The browser has taken the finger, to scroll. An end that was picked stays so.
  board.element.addEventListener("pointercancel", () => {
    drag = null;
    setFirst(first);
  });
  // In Chromium, a touch that cannot be cancelled is one that stops the grid gliding. It is aimed at no tile.
  board.element.addEventListener("touchstart", (event) => {
    if (zoom.isOn() && !event.cancelable) drag = null;
  }, { passive: false });
  holdStill(board.element, () => drag && !zoom.isOn());
  // A tap that ends a word must not go on to click the result that it opens.
  board.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Space, Enter or a screen reader clicks with no pointer, and so cannot miss.
  board.element.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (event.detail === 0 && cell !== null && !isOver()) pick({ cell, point: middleOf(cell) }, 0);
  });
  board.element.addEventListener("focusin", (event) => preview(board.cellOf(event.target)));

  byId("turn")?.addEventListener("click", clear);

  function goToLetter(letter) {
    const next = facing.cells.indexOf(board.cellOf(document.activeElement)) + 1;
    const cell = [...facing.cells.slice(next), ...facing.cells].find((one) => PUZZLE.tiles[one] === letter);
    if (cell !== undefined) board.focus(cell);
    else say(label("site_no_letter", { letter }), "bad");
  }

  document.addEventListener("keydown", (event) => {
    if (!isForGame(event) || isOver()) return;
    if (event.key === "Escape" || event.key === "Backspace") enter([]);
    else if (/^\p{L}$/u.test(event.key)) goToLetter(asOnTiles(event.key)[0]);
  });

  return { clear };
}
