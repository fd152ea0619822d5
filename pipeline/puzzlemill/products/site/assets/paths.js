// Words that wind from tile to tile: what the grid shows of them, and why one cannot be traced.
/* global byId, label, board, CELLS, PUZZLE, spelt, pathsOf, pathOf, startTracing, colourOf */
/* exported startGrid */
"use strict";

function startGrid({ found, left, isOver, submit }) {
  const cellsOf = new Map(PUZZLE.words.map((word) => [word, new Set([...pathsOf(word)].flat())]));
  const isFree = (cell) => !PUZZLE.cover || !found().some((word) => pathOf(word).includes(cell));
  const { clear } = startTracing({ isFree, isOver, submit });

  function drawTrails(words) {
    byId("trails").replaceChildren();
    for (const word of words) {
      const line = byId("line").cloneNode();
      line.removeAttribute("id");
      line.setAttribute("points", board.points(pathOf(word)));
      line.style.stroke = colourOf(word);
      byId("trails").append(line);
      for (const cell of pathOf(word)) {
        board.tiles.get(cell).style.setProperty("--trail", colourOf(word));
        board.describe(cell, PUZZLE.tiles[cell], word);
      }
    }
    board.mark("taken", words.flatMap(pathOf));
  }

  function draw(revealed) {
    const remaining = left();
    const uses = (words, cell) => words.some((word) => cellsOf.get(word)?.has(cell));
    // A list's spare tiles stay lit, or they would give its words away.
    const isSpent = (cell) => !uses(remaining, cell) && (!PUZZLE.listOnly || uses(found(), cell));
    const spent = PUZZLE.cover || isOver() ? [] : CELLS.filter(isSpent);
    board.mark("spent", spent);
    for (const cell of CELLS) board.describe(cell, PUZZLE.tiles[cell], spent.includes(cell) && label("site_spent"));
    if (PUZZLE.cover) drawTrails(revealed ? PUZZLE.words : found());
    byId("word").disabled = isOver();
  }

  function whyNot(word) {
    if (PUZZLE.words.includes(word) || PUZZLE.bonus.includes(word)) return null;
    if (word.length < PUZZLE.minLength) return label("site_too_short", { length: PUZZLE.minLength });
    const letter = [...word].find((one) => !spelt(CELLS).includes(one));
    if (letter) return label("site_no_letter", { letter });
    if (pathsOf(word).next().done) return label("site_no_path", { word });
    if (pathsOf(word, isFree).next().done) return label("site_tiles_taken", { word });
    return label(PUZZLE.cover ? "site_not_asked" : "site_not_a_word", { word });
  }

  return { clear, draw, whyNot };
}
