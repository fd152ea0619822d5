// A game of putting letters back, so that every word can be traced. No letter is on the grid twice.
/* global all, byId, label, make, board, say, CELLS, PUZZLE, placeOf, touch, pathOf */
/* global cased, faceOf, startPlacing */
/* exported startGame */
"use strict";

function startGame(changed) {
  const blanks = CELLS.filter((cell) => !board.tiles.get(cell).textContent);
  const letters = blanks.map((cell) => PUZZLE.tiles[cell]).sort();
  const lettersOf = (word) => pathOf(word).map((cell) => PUZZLE.tiles[cell]);
  // Letters that are side by side in a word, and so must touch.
  const links = PUZZLE.words.flatMap((word) =>
    lettersOf(word).slice(1).map((other, at) => ({ letter: lettersOf(word)[at], other, word })),
  );
  let placed, notes, hints, revealed; // the first two by cell; hints has how many were given for each letter
  let hasPencil = false;
  let tip = null; // the last hint, as {letter, step}, until its letter is moved
  let history = []; // the grid before each move
  let lit = null; // the word whose letters are lit up

  const letterAt = (cell) => (revealed || !blanks.includes(cell) ? PUZZLE.tiles[cell] : placed.get(cell));
  const cellOf = (letter) => CELLS.find((cell) => letterAt(cell) === letter);
  const isPlaced = (letter) => cellOf(letter) !== undefined;
  const isBroken = ({ letter, other }) => isPlaced(letter) && isPlaced(other) && !touch(cellOf(letter), cellOf(other));
  const isSolved = () => blanks.every((cell) => placed.get(cell) === PUZZLE.tiles[cell]);
  const isOver = () => revealed || isSolved();
  const isPencil = () => hasPencil;

  function drawTile(cell) {
    const letter = letterAt(cell);
    const pencilled = letter ? "" : [...(notes.get(cell) ?? [])].sort().join("");
    const text = letter ? faceOf(letter) : cased(pencilled);
    board.tiles.get(cell).replaceChildren(make("span", pencilled ? "notes" : "", text));
    const note = pencilled && label("site_pencilled", { letters: pencilled });
    board.describe(cell, letter ?? label("site_empty"), blanks.includes(cell) ? note : label("site_given"));
  }

  function drawWord(item, broken) {
    const { word } = item.dataset;
    const isBad = broken.some((link) => link.word === word);
    const isTraced = !isBad && lettersOf(word).every(isPlaced);
    item.classList.toggle("broken", isBad);
    item.classList.toggle("done", isTraced);
    item.lastChild.textContent = isBad || isTraced ? label(isBad ? "site_broken" : "site_traced") : "";
    item.firstChild.setAttribute("aria-pressed", word === lit);
  }

  function draw() {
    const broken = links.filter(isBroken);
    CELLS.forEach(drawTile);
    for (const item of all("[data-word]")) drawWord(item, broken);
    board.mark("given", CELLS.filter((cell) => !blanks.includes(cell)));
    board.mark("blank", CELLS.filter((cell) => !letterAt(cell)));
    board.mark("clash", broken.flatMap(({ letter, other }) => [cellOf(letter), cellOf(other)]));
    board.mark("hinted", tip && !isOver() ? explain(tip).cells : []);
    const litLetters = lit ? lettersOf(lit) : [];
    board.mark("shown", litLetters.map(cellOf));
    board.drawLine(litLetters.every(isPlaced) ? litLetters.map(cellOf) : []);
    for (const [letter, button] of placing.buttons) {
      button.classList.toggle("used", isPlaced(letter));
      button.classList.toggle("lit", litLetters.includes(letter));
    }
    byId("pencil").setAttribute("aria-pressed", hasPencil);
    byId("undo")?.setAttribute("aria-disabled", !history.length);
    byId("tray").hidden = isOver();
    if (isOver()) placing.clear();
  }

  const snapshot = () => JSON.stringify([[...placed], [...notes]]);
  const isFullButWrong = () => placed.size === blanks.length && !isOver();

  // Speaks of a full grid that is wrong, or of a word that the letter breaks. False if there is neither.
  function sayFault(letter) {
    const broken = links.filter(isBroken);
    const own = broken.find((link) => [link.letter, link.other].includes(letter));
    const link = own ?? (isFullButWrong() && broken[0]);
    const parts = [isFullButWrong() && label("site_full"), link && label("site_must_touch", link)].filter(Boolean);
    if (parts.length) say(parts.join(" · "), "bad");
    return parts.length > 0;
  }

  // Makes a change to the letters or the notes. It can be undone, unless it is itself an undoing.
  function move(change, canUndo = true) {
    const [before, tipWasAt] = [snapshot(), tip && cellOf(tip.letter)];
    change();
    if (canUndo && snapshot() !== before) history.push(before);
    if (tip && cellOf(tip.letter) !== tipWasAt) tip = null;
    say("");
    draw();
  }

  // A letter that comes from another tile changes places with the one that is here.
  function place(cell, letter) {
    const [from, displaced] = [cellOf(letter), placed.get(cell)];
    if (from === cell) return;
    placed.delete(from);
    if (from !== undefined && displaced) placed.set(from, displaced);
    placed.set(cell, letter);
  }

  function put(cell, letter) {
    const displaced = placed.get(cell);
    move(() => place(cell, letter));
    const isFault = sayFault(letter) || sayFault(displaced);
    if (!isFault) say(label("site_tile", { letter, ...placeOf(cell) }), "unseen");
    board.animate(isFault ? "shake" : "pop", [cell]);
    changed();
  }

  function pencil(cell, letter) {
    move(() => {
      const marks = notes.get(cell) ?? [];
      const others = marks.filter((other) => other !== letter);
      const wasFull = placed.delete(cell); // its letter would hide the note
      notes.set(cell, marks.includes(letter) && !wasFull ? others : [...others, letter]);
    });
    changed();
  }

  function rubOut(cell) {
    move(() => placed.delete(cell) || notes.delete(cell));
    sayFault();
    changed();
  }

  function undo() {
    if (!history.length) return;
    move(() => ([placed, notes] = JSON.parse(history.pop()).map((pairs) => new Map(pairs))), false);
    sayFault();
    changed();
  }

  function linkedTo(letter) {
    const own = links.filter((link) => link.letter === letter || link.other === letter);
    return [...new Set(own.map((link) => (link.letter === letter ? link.other : link.letter)))];
  }

  // The letter that has been hinted at already, or else the one with the fewest tiles to choose from.
  function easiestLetter() {
    const waiting = letters.filter((letter) => !isPlaced(letter));
    const fits = (letter, cell) => linkedTo(letter).filter(isPlaced).every((other) => touch(cell, cellOf(other)));
    const choices = (letter) => blanks.filter((cell) => !letterAt(cell) && fits(letter, cell)).length;
    const isSpare = (letter) => !linkedTo(letter).length;
    waiting.sort((one, other) => isSpare(one) - isSpare(other) || choices(one) - choices(other));
    return waiting.find((letter) => hints.has(letter)) ?? waiting[0];
  }

  // A hint's text, and the tiles that it marks.
  function explain({ letter, step }) {
    const home = PUZZLE.tiles.indexOf(letter);
    const text = (name, values) => label(name, { letter, ...placeOf(home), ...values });
    if (step === "wrong") return { text: text("site_hint_wrong"), cells: [cellOf(letter)] };
    if (step === "placed") return { text: text("site_hint_placed"), cells: [home] };
    if (step === "row") {
      const cells = blanks.filter((cell) => !letterAt(cell) && placeOf(cell).row === placeOf(home).row);
      return { text: text("site_hint_row"), cells };
    }
    const linked = linkedTo(letter);
    if (!linked.length) return { text: text("site_hint_spare"), cells: [] };
    const near = linked.some(isPlaced) ? linked.filter(isPlaced) : linked;
    const both = { others: near.slice(0, -1).join(", "), last: near.at(-1) };
    const others = near.length > 1 ? label("step_and", both) : near[0];
    return { text: text("site_hint_letter", { others }), cells: near.map(cellOf) };
  }

  // A wrong letter is named, and then moved. With none, a letter to think about, then its row, then its tile.
  function nextTip() {
    if (tip?.step === "wrong") return { letter: tip.letter, step: "placed" };
    const wrong = blanks.find((cell) => placed.has(cell) && placed.get(cell) !== PUZZLE.tiles[cell]);
    if (wrong !== undefined) return { letter: placed.get(wrong), step: "wrong" };
    const letter = easiestLetter();
    return { letter, step: ["letter", "row"][hints.get(letter) ?? 0] ?? "placed" };
  }

  function hint() {
    if (isOver()) return;
    const { letter, step } = nextTip();
    hints.set(letter, (hints.get(letter) ?? 0) + 1);
    if (step === "placed") move(() => place(PUZZLE.tiles.indexOf(letter), letter));
    tip = { letter, step };
    say(explain(tip).text, "tip");
    draw();
    changed();
  }

  function redraw() {
    draw();
    if (tip && !isOver()) say(explain(tip).text, "tip");
    else sayFault();
  }

  function result() {
    const square = (cell) => {
      if (PUZZLE.tiles[cell] === null) return "➖";
      if (!blanks.includes(cell)) return "⬛";
      if (!placed.has(cell)) return "⬜";
      return hints.has(placed.get(cell)) ? "🟨" : "🟩";
    };
    const squares = PUZZLE.tiles.map((_, cell) => (cell && cell % PUZZLE.columns === 0 ? "\n" : "") + square(cell));
    return {
      solved: isSolved(),
      goals: Number(isSolved()),
      counts: isSolved(),
      started: placed.size + notes.size + hints.size > 0,
      revealed,
      hints: [...hints.values()].reduce((sum, count) => sum + count, 0),
      figures: [["letters", `${placed.size}/${blanks.length}`]],
      picture: squares.join(""),
    };
  }

  const placing = startPlacing({ letters, blanks, letterAt, isOver, put, pencil, rubOut, undo, isPencil });
  byId("pencil").addEventListener("click", () => {
    hasPencil = !hasPencil;
    draw();
    changed();
  });
  byId("hint").addEventListener("click", hint);
  for (const item of all("[data-word]")) {
    item.addEventListener("click", () => {
      lit = lit === item.dataset.word ? null : item.dataset.word;
      draw();
    });
  }

  // What is stored, less anything that does not fit this puzzle.
  const entries = (stored, fits) =>
    new Map(Array.isArray(stored) ? stored.filter((one) => Array.isArray(one) && fits(...one)) : []);
  return {
    result,
    redraw,
    save: () => ({ placed: [...placed], notes: [...notes], hints: [...hints], revealed, tip, pencil: hasPencil }),
    load(state) {
      const before = placed && snapshot();
      placed = entries(state.placed, (cell, letter) => blanks.includes(cell) && letters.includes(letter));
      notes = entries(state.notes, (cell, marks) => blanks.includes(cell) && Array.isArray(marks));
      hints = entries(state.hints, (letter, count) => letters.includes(letter) && Number.isInteger(count));
      revealed = state.revealed === true;
      hasPencil = state.pencil === true;
      tip = letters.includes(state.tip?.letter) ? state.tip : null;
      if (snapshot() !== before) history = []; // another tab has moved, or the game begins again
      redraw();
    },
  };
}
