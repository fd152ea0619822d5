// Putting letters on tiles: by dragging, by tapping a tile and a letter in either order, or by typing.
/* global byId, label, make, board, say, isForGame, holdStill, asOnTiles, faceOf */
/* exported startPlacing */
"use strict";

const DRAG_FROM = 8; // pixels, below which a press is a tap
const DOUBLE_TAP = 400; // milliseconds
const MOST_ACROSS = 9; // letters in a row of the tray

function startPlacing({ letters, blanks, letterAt, isOver, put, pencil, rubOut, undo, isPencil }) {
  const buttons = new Map(letters.map((letter) => [letter, make("button", "", faceOf(letter))]));
  let cursor = null; // the tile that the next letter goes on
  let held = null; // or the letter that goes on the next tile
  let isTypedOn = false; // the cursor stays on a typed letter, for the keys alone
  let drag = null;
  let latest = null; // the tile that was last written on, which Delete falls back on
  let placedBy = null; // the tile or letter whose tap last placed one, and when

  function choose(cell, letter = null) {
    [cursor, held, isTypedOn] = [cell, letter, false];
    board.mark("cursor", [cursor]);
    for (const [other, button] of buttons) button.setAttribute("aria-pressed", other === held);
  }

  function write(cell, letter, how = isPencil() ? pencil : put) {
    if (!blanks.includes(cell)) {
      say(label("site_is_given"), "bad");
      return;
    }
    latest = cell;
    how(cell, letter);
  }

  // The second half of a double tap would pick up what the first put down, and the next tap would then move it.
  const isEcho = (tapped) => placedBy?.tapped === tapped && Math.abs(Date.now() - placedBy.time) < DOUBLE_TAP;

  // Once a letter is placed nothing is chosen, so the next move can begin with a tile or with a letter.
  function writeByTap(cell, letter, tapped) {
    write(cell, letter);
    if (isPencil()) return;
    choose(null);
    placedBy = { tapped, time: Date.now() };
  }

  function tapTile(cell) {
    if (held !== null) writeByTap(cell, held, cell);
    else if (!isEcho(cell)) choose(cell);
  }

  function tapLetter(letter) {
    if (blanks.includes(cursor) && !isTypedOn) writeByTap(cursor, letter, letter);
    else if (!isEcho(letter)) choose(null, letter === held ? null : letter);
  }

  function startDrag(event) {
    const from = board.cellOf(event.target);
    const letter = from === null ? event.target.dataset.letter : blanks.includes(from) && letterAt(from);
    const canDrag = letter && event.isPrimary && event.button === 0 && !isOver();
    drag = canDrag ? { letter, from, x: event.clientX, y: event.clientY, ghost: null } : null;
  }

  function moveDrag(event) {
    if (!drag || !event.isPrimary) return;
    if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_FROM) return;
    drag.ghost ??= byId("game").appendChild(make("div", "ghost", faceOf(drag.letter)));
    drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    choose(board.cellNear(event.clientX, event.clientY, 1));
  }

  function endDrag(event) {
    if (!drag || !event.isPrimary) return;
    const { letter, from, ghost } = drag;
    drag = null;
    if (!ghost) return;
    ghost.remove();
    if (event.type === "pointercancel") return;
    if (from === null) {
      if (cursor !== null) write(cursor, letter);
    } else if (cursor === null) {
      rubOut(from);
    } else {
      write(cursor, letter, put); // a letter on the grid is moved, even with the pencil on
    }
    choose(null);
  }

  for (const [letter, button] of buttons) button.dataset.letter = letter;
  byId("tray").append(...buttons.values());
  byId("tray").style.setProperty("--across", Math.ceil(letters.length / Math.ceil(letters.length / MOST_ACROSS)));
  byId("tray").addEventListener("click", ({ target }) => {
    if (target.dataset.letter && !isOver()) tapLetter(target.dataset.letter);
  });
  board.element.addEventListener("click", ({ target }) => {
    if (board.cellOf(target) !== null && !isOver()) tapTile(board.cellOf(target));
  });
  board.element.addEventListener("focusin", ({ target }) => {
    if (held === null && !isOver()) choose(board.cellOf(target));
  });
  for (const area of [byId("tray"), board.element]) {
    area.addEventListener("pointerdown", startDrag);
    holdStill(area, () => drag?.ghost);
  }
  document.addEventListener("pointermove", moveDrag);
  document.addEventListener("pointerup", endDrag);
  document.addEventListener("pointercancel", endDrag);
  byId("undo")?.addEventListener("click", undo);
  byId("delete").addEventListener("click", () => rubOut(cursor ?? latest));

  function focusCursor() {
    choose(cursor ?? blanks.find((cell) => !letterAt(cell)) ?? blanks[0]);
    board.focus(cursor);
  }

  document.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && /^z$/i.test(event.key);
    if (isUndo && !isOver() && !document.querySelector("dialog[open]")) undo();
    if (!isForGame(event) || isOver()) return;
    if (/^\p{L}$/u.test(event.key)) {
      const typed = asOnTiles(event.key);
      const letter = letters.find((one) => one.startsWith(typed));
      focusCursor();
      if (letter) write(cursor, letter);
      else say(label("site_not_to_place", { letter: typed }), "bad");
      isTypedOn = Boolean(letter) && !isPencil();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      rubOut(cursor ?? latest);
    } else if (event.key === "Escape") {
      choose(null);
    } else if (event.key.startsWith("Arrow") && !event.defaultPrevented) {
      event.preventDefault();
      const letter = held;
      focusCursor();
      if (letter) choose(null, letter); // still in hand, for Space to put down
    }
  });

  return { buttons, clear: () => choose(null) };
}
