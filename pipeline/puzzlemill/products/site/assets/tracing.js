// Entering a word: by dragging, by tapping, or by typing.
/* global byId, label, board, say, isForGame, holdStill, touch, spelt, pathsOf, asOnTiles */
/* exported startTracing */
"use strict";

// A drag must come this near a tile's middle. A diagonal passes its other neighbours at 0.71, so it can wander.
const REACH = 0.38;

function startTracing({ isFree, isOver, submit }) {
  const input = byId("word");
  let path = [];
  let drag = null;

  function show(cells, text = spelt(cells)) {
    if (text || input.value) say("");
    path = cells;
    if (input.value !== text) input.value = text;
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

  const canPick = (cell) => !path.length || path.includes(cell) || touch(path.at(-1), cell);

  // A tile that is out of reach is turned down, and the word stays as it was.
  function pick(cell) {
    if (canPick(cell)) {
      show(path.includes(cell) ? path.slice(0, path.indexOf(cell) + 1) : [...path, cell]);
      return;
    }
    say(label("site_not_touching", { letter: spelt([cell]), other: spelt(path.slice(-1)) }), "bad");
    board.animate("shake", [cell]);
  }

  function tapLast() {
    if (path.length > 1) enter();
    else show([]);
  }

  // A drag is a word of its own, whatever was tapped before it.
  function dragOver(cell) {
    const dragged = drag.moved ? path : [drag.start];
    if (cell === null || !isFree(cell) || !dragged.length) return;
    if (cell === dragged.at(-2)) show(dragged.slice(0, -1));
    else if (!dragged.includes(cell) && touch(dragged.at(-1), cell)) show([...dragged, cell]);
    else return;
    drag.moved = true;
  }

  board.element.addEventListener("pointerdown", (event) => {
    const cell = board.cellNear(event.clientX, event.clientY, 1);
    if (!event.isPrimary || event.button !== 0 || cell === null || !isFree(cell) || isOver()) return;
    board.element.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, start: cell, moved: false, wasLast: cell === path.at(-1) };
    if (canPick(cell)) pick(cell); // or else it may yet be the start of a drag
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
    const { start, moved, wasLast } = drag;
    drag = null;
    if (moved || wasLast) tapLast();
    else if (!canPick(start)) pick(start);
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
  byId("clear")?.addEventListener("click", () => show([]));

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
