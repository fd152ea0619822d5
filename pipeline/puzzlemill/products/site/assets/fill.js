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
  let lit = null; // the word whose letters are lit up

  const letterAt = (cell) => (revealed || !blanks.includes(cell) ? PUZZLE.tiles[cell] : placed.get(cell));
  const cellOf = (letter) => CELLS.find((cell) => letterAt(cell) === letter);
  const isPlaced = (letter) => cellOf(letter) !== undefined;
  const isBroken = ({ letter, other }) => isPlaced(letter) && isPlaced(other) && !touch(cellOf(letter), cellOf(other));
  const isSolved = () => blanks.every((cell) => placed.get(cell) === PUZZLE.tiles[cell]);
  const isOver = () => revealed || isSolved();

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
    board.mark("hinted", []);
    const litLetters = lit ? lettersOf(lit) : [];
    board.mark("shown", litLetters.map(cellOf));
    board.drawLine(litLetters.every(isPlaced) ? litLetters.map(cellOf) : []);
    for (const [letter, button] of placing.buttons) {
      button.classList.toggle("used", isPlaced(letter));
      button.classList.toggle("lit", litLetters.includes(letter));
    }
    byId("tray").hidden = isOver();
    if (isOver()) placing.clear();
  }

  function put(cell, letter) {
    placed.delete(cellOf(letter));
    placed.set(cell, letter);
    const broken = links.find((link) => isBroken(link) && [link.letter, link.other].includes(letter));
    if (broken) say(label("site_must_touch", broken), "bad");
    else say(label("site_tile", { letter, ...placeOf(cell) }), "unseen");
    draw();
    board.animate(broken ? "shake" : "pop", [cell]);
    changed();
  }

  function pencil(cell, letter) {
    const marks = notes.get(cell) ?? [];
    notes.set(cell, marks.includes(letter) ? marks.filter((other) => other !== letter) : [...marks, letter]);
    draw();
    changed();
  }

  function rubOut(cell) {
    if (!placed.delete(cell)) notes.delete(cell);
    say("");
    draw();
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
    waiting.sort((one, other) => choices(one) - choices(other));
    return waiting.find((letter) => hints.has(letter)) ?? waiting[0];
  }

  // A wrong letter first. Otherwise a letter to think about, then its row, then its tile.
  function hint() {
    const wrong = blanks.find((cell) => placed.has(cell) && placed.get(cell) !== PUZZLE.tiles[cell]);
    const letter = wrong === undefined ? easiestLetter() : placed.get(wrong);
    const cell = PUZZLE.tiles.indexOf(letter);
    hints.set(letter, (hints.get(letter) ?? 0) + 1);
    if (wrong !== undefined) {
      say(label("site_hint_wrong", { letter }), "tip");
      board.mark("hinted", [wrong]);
    } else if (hints.get(letter) === 1) {
      const near = linkedTo(letter).some(isPlaced) ? linkedTo(letter).filter(isPlaced) : linkedTo(letter);
      const both = { others: near.slice(0, -1).join(", "), last: near.at(-1) };
      say(label("site_hint_letter", { letter, others: near.length > 1 ? label("step_and", both) : near[0] }), "tip");
      board.mark("hinted", near.map(cellOf));
    } else if (hints.get(letter) === 2) {
      say(label("site_hint_row", { letter, ...placeOf(cell) }), "tip");
      board.mark("hinted", blanks.filter((other) => !letterAt(other) && placeOf(other).row === placeOf(cell).row));
    } else {
      put(cell, letter);
      return;
    }
    changed();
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

  const placing = startPlacing({ letters, blanks, letterAt, isOver, put, pencil, rubOut });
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
    save: () => ({ placed: [...placed], notes: [...notes], hints: [...hints], revealed }),
    load(state) {
      placed = entries(state.placed, (cell, letter) => blanks.includes(cell) && letters.includes(letter));
      notes = entries(state.notes, (cell, marks) => blanks.includes(cell) && Array.isArray(marks));
      hints = entries(state.hints, (letter, count) => letters.includes(letter) && Number.isInteger(count));
      revealed = state.revealed === true;
      draw();
    },
  };
}
