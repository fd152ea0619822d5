// Entering a word: by dragging, by tapping, or by typing.
/* global byId, board, say, isForGame, holdStill, touch, spelt, pathsOf, asOnTiles */
/* exported startTracing */
"use strict";

// A drag must come this near a tile's middle. A diagonal passes its other neighbours at 0.71, so it can wander.
const REACH = 0.38;

function startTracing({ isFree, isOver, submit }) {
  const input = byId("word");
  let path = [];
  let drag = null;

  function show(cells, text = spelt(cells)) {
    path = cells;
    if (input.value !== text) input.value = text;
    if (text) say("");
    board.mark("picked", path);
    board.mark("shown", []);
    board.drawLine(path);
    for (const [cell, tile] of board.tiles) tile.setAttribute("aria-pressed", path.includes(cell));
  }

  function showTyped(text) {
    const word = asOnTiles(text);
    // A Q is on its way to being the Qu tile.
    show(pathsOf(word, isFree).next().value ?? pathsOf(word.replace(/Q$/, "QU"), isFree).next().value ?? [], text);
  }

  function enter() {
    const [word, traced] = [asOnTiles(input.value), path];
    show([]);
    if (word) submit(word, traced);
  }

  function rubOut() {
    if (path.length && spelt(path) === asOnTiles(input.value)) show(path.slice(0, -1));
    else showTyped(input.value.slice(0, -1));
  }

  function pick(cell) {
    if (path.includes(cell)) show(path.slice(0, path.indexOf(cell) + 1));
    else show(path.length && touch(path.at(-1), cell) ? [...path, cell] : [cell]);
  }

  function tapLast() {
    if (path.length > 1) enter();
    else show([]);
  }

  function dragOver(cell) {
    if (cell === null || cell === path.at(-1) || !isFree(cell) || !path.length) return;
    if (cell === path.at(-2)) show(path.slice(0, -1));
    else if (!path.includes(cell) && touch(path.at(-1), cell)) show([...path, cell]);
    else return;
    drag.moved = true;
  }

  board.element.addEventListener("pointerdown", (event) => {
    const cell = board.cellNear(event.clientX, event.clientY, 1);
    if (!event.isPrimary || event.button !== 0 || cell === null || !isFree(cell) || isOver()) return;
    board.element.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, moved: false, wasLast: cell === path.at(-1) };
    pick(cell);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    // A quick finger is reported only now and then, so look along the way that it came.
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const steps = Math.ceil(Math.hypot(across, down) / 4);
    for (let step = 1; step <= steps; step++) {
      dragOver(board.cellNear(drag.x + (across * step) / steps, drag.y + (down * step) / steps, REACH));
    }
    [drag.x, drag.y] = [event.clientX, event.clientY];
  });

  board.element.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { moved, wasLast } = drag;
    drag = null;
    if (moved || wasLast) tapLast();
  });
  board.element.addEventListener("pointercancel", () => (drag = null));
  holdStill(board.element, () => drag);
  // A tap that ends a word must not go on to click the result that it opens.
  board.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Space, or a screen reader, clicks with no pointer.
  board.element.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (event.detail > 0 || cell === null || !isFree(cell) || isOver()) return;
    if (cell === path.at(-1)) tapLast();
    else pick(cell);
  });

  input.addEventListener("input", () => showTyped(input.value));
  byId("enter").addEventListener("click", enter);
  byId("delete").addEventListener("click", rubOut);

  document.addEventListener("keydown", (event) => {
    if (!isForGame(event) || isOver() || event.isComposing) return;
    const onControl = event.target.closest("a, button:not(.tile)");
    if (event.key === "Enter" && input.value && !(onControl && event.target.matches(":focus-visible"))) {
      event.preventDefault();
      enter();
    } else if (event.key === "Escape") {
      show([]);
    } else if (event.target === input) {
      if (event.key === "ArrowDown") board.element.querySelector("[tabindex='0']").focus();
    } else if (event.key === "Backspace") {
      rubOut();
    } else if (/^(\p{L}|Dead|Process)$/u.test(event.key)) {
      input.focus({ preventScroll: true }); // and the letter lands there
      input.setSelectionRange(input.value.length, input.value.length);
    }
  });

  return { clear: () => show([]) };
}
