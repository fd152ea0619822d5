// Words that lie in straight lines: their loops, and the message that the other letters spell.
/* global all, byId, label, board, CELLS, PUZZLE, spelt, pathOf, written, colourOf, zoom */
/* global startLooping, middleOf, distance, lineNear */
/* exported startGrid */
"use strict";

const LOOP_WIDTH = 0.78; // of a tile, so that loops side by side keep apart

function drawLoop(line) {
  const [from, to] = [middleOf(line[0]), middleOf(line.at(-1))];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const loop = document.createElementNS(byId("lines").namespaceURI, "rect");
  const shape = {
    x: -LOOP_WIDTH / 2,
    y: -LOOP_WIDTH / 2,
    width: distance(from, to) + LOOP_WIDTH,
    height: LOOP_WIDTH,
    rx: LOOP_WIDTH / 2,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  };
  for (const [name, value] of Object.entries(shape)) loop.setAttribute(name, value);
  return loop;
}

// The word that was placed on this line, read from either end.
function wordOn(line) {
  const hasEnds = (path, one, other) => path[0] === one && path.at(-1) === other;
  const ends = [line[0], line.at(-1)];
  return PUZZLE.words.find((word) => hasEnds(pathOf(word), ...ends) || hasEnds(pathOf(word), ends[1], ends[0]));
}

// The listed word that the line spells from either end, which may be only a part of a longer one.
function wordSpeltBy(line) {
  return [spelt(line), spelt([...line].reverse())].find((word) => PUZZLE.words.includes(word));
}

function showMessage(isShown) {
  if (!PUZZLE.message) return;
  for (const element of all(".secret")) {
    element.textContent = isShown ? PUZZLE.message.text : "";
    element.hidden = !isShown;
  }
  byId("secret-blanks").hidden = isShown;
  board.mark("unused", isShown ? PUZZLE.message.cells : []);
}

function startGrid({ found, left, isOver, submit }) {
  const { clear } = startLooping({
    isOver,
    drawLoop,
    meant: (line, from, to, reach) => (line && wordSpeltBy(line) ? line : (lineNear(left(), from, to, reach) ?? line)),
    submit: (line) => submit(wordOn(line) ?? wordSpeltBy(line) ?? spelt(line), line),
  });

  function draw(revealed) {
    const words = revealed ? PUZZLE.words : found();
    const loops = words.map((word) => {
      const loop = drawLoop(pathOf(word));
      loop.style.setProperty("--trail", colourOf(word));
      loop.classList.toggle("missed", !found().includes(word));
      return loop;
    });
    byId("trails").replaceChildren(...loops);
    for (const cell of CELLS) {
      board.describe(cell, PUZZLE.tiles[cell], ...words.filter((word) => pathOf(word).includes(cell)).map(written));
    }
    showMessage(isOver());
    if (isOver()) zoom.set(false);
  }

  function whyNot(word, line) {
    if (wordOn(line)) return null;
    return wordSpeltBy(line) ? label("site_elsewhere", { word }) : label("site_not_asked", { word });
  }

  // After the game's own listener, which marks the tiles.
  byId("controls").addEventListener("click", () => {
    const hinted = board.element.querySelector(".hinted");
    if (hinted) zoom.bringIntoView(hinted);
  });

  return { clear, draw, whyNot };
}
